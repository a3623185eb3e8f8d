"""The counts behind a person's budgets."""

from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from akcept_security.errors import Text
from akcept_security.privacy.holding import Holding
from akcept_security.storage.database import Database, Transaction

_BATCH = 2000


class Usage(Holding):
    name = "usage"
    title = Text("счётчики сообщений и токенов", "counts of messages and tokens")
    tables = ("message_counts", "token_usage")

    def __init__(self, database: Database, period: timedelta | None) -> None:
        self._database = database
        self._period = period

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        days = "SELECT day, tokens FROM token_usage WHERE spender = %s ORDER BY day"
        for row in await self._database.all(days, (str(person_id),)):
            yield row

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        minutes = await tx.execute("DELETE FROM message_counts WHERE person_id = %s", (person_id,))
        return minutes + await tx.execute("DELETE FROM token_usage WHERE spender = %s", (str(person_id),))

    async def age_out(self, tx: Transaction, spared: Sequence[UUID]) -> int:
        if self._period is None:
            return 0
        # Two days more, so that today's budget is safe in any time zone and under any period.
        return await tx.execute(
            """DELETE FROM token_usage WHERE (day, spender) IN (
                SELECT day, spender FROM token_usage
                WHERE day < (now() - %s)::date - 2 AND spender <> ALL(%s::text[]) LIMIT %s)""",
            (self._period, [str(id) for id in spared], _BATCH),
        )
