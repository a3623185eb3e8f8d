"""A person's schedules, for export, erasure and retention."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any
from uuid import UUID

from akcept_graphs.schedules.records import Records
from akcept_security.errors import Text
from akcept_security.privacy.holding import Holding
from akcept_security.storage.database import Database, Transaction

_IDLE = """id IN (SELECT id FROM schedules
    WHERE next_at IS NULL AND changed_at < now() - %s AND owner_id <> ALL(%s::uuid[])
    LIMIT 200 FOR UPDATE SKIP LOCKED)"""


class OwnSchedules(Holding):
    name = "schedules"
    title = Text("расписания", "schedules")
    tables = ("schedules",)

    def __init__(self, database: Database, records: Records, period: timedelta | None) -> None:
        self._database = database
        self._records = records
        self._period = period

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        for schedule, _ in await self._records.of(self._database, person_id):
            yield {"id": schedule.id, "created_at": schedule.created_at, **asdict(schedule.plan)}

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        return await self._records.destroy(tx, "owner_id = %s", person_id)

    async def age_out(self, tx: Transaction, spared: Sequence[UUID]) -> int:
        """One that is paused or has ended goes when an unused thread would."""
        return await self._records.destroy(tx, _IDLE, self._period, list(spared)) if self._period else 0
