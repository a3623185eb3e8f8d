"""The register of erasures: one sealed record for each, from its request to its act."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID, uuid4

from pydantic import TypeAdapter

from akcept_security.errors import Conflict, NotFound, Text
from akcept_security.identity.people import report_forged
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Reader, Row, Transaction

_SELECT = "SELECT e.*, k.keyring_key, k.wrapped FROM erasures e LEFT JOIN data_keys k ON k.id = e.key_id"
_REMOVE = """WITH gone AS (DELETE FROM erasures WHERE {} RETURNING key_id)
    DELETE FROM data_keys WHERE id IN (SELECT key_id FROM gone) AND purpose = 'erasure'"""


@dataclass(kw_only=True)
class Erasure:
    person_id: UUID
    number: int = 0
    state: Literal["requested", "erasing", "done"] = "requested"
    subject: str
    reason: str
    # Nobody for the command line.
    requested_by: UUID | None
    confirmed_by: UUID | None = None
    # Their names as they were then, for the act.
    officers: list[str]
    requested_at: datetime
    finished_at: datetime | None = None
    waiting_for: Text | None = None
    # How many things of each category have been destroyed.
    erased: dict[str, int] = field(default_factory=dict)


@dataclass
class Record:
    erasure: Erasure
    act: str = ""
    log: str = ""


_RECORD = TypeAdapter(Record)


class DamagedErasure(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "erasure_damaged",
            "Запись об уничтожении данных изменена в обход Акцепта. Отмените её и создайте заново.",
            "The erasure's record was changed outside Akcept. Cancel it and request it again.",
        )


def no_erasure() -> NotFound:
    return NotFound(
        "erasure_not_found", "Уничтожение этих данных не запрашивали.", "No such erasure was requested."
    )


class Register:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    async def add(self, tx: Transaction, erasure: Erasure) -> DataKey:
        key_id = uuid4()
        row = await tx.first(
            """INSERT INTO erasures (person_id, key_id, state, sealed) VALUES (%s, %s, 'requested', '')
            ON CONFLICT DO NOTHING RETURNING number""",
            (erasure.person_id, key_id),
        )
        if row is None:
            raise Conflict(
                "erasure_exists",
                "Уничтожение данных этого человека уже запрошено.",
                "This person's erasure has already been requested.",
            )
        erasure.number = row["number"]
        return self._keys.create(tx, key_id, "erasure", None)

    async def get(self, reader: Reader, person_id: UUID, *, lock: bool = False) -> tuple[Record, DataKey]:
        locking = " FOR UPDATE OF e" if lock else ""
        row = await reader.first(f"{_SELECT} WHERE e.person_id = %s{locking}", (person_id,))
        if row is None:
            raise no_erasure()
        return self.open(row)

    async def before(self, reader: Reader, number: int | None, limit: int) -> list[Row]:
        return await reader.all(
            f"{_SELECT} WHERE coalesce(e.number < %s::bigint, true) ORDER BY e.number DESC LIMIT %s",
            (number, limit),
        )

    def open(self, row: Row) -> tuple[Record, DataKey]:
        try:
            key = self._keys.unwrap(row["key_id"], None, row)
            plain = key.open(row["sealed"], "erasures", row["person_id"], row["number"], row["state"])
        except BrokenSeal:
            report_forged("erasures", row["person_id"])
            raise DamagedErasure from None
        return _RECORD.validate_json(plain), key

    def save(self, tx: Transaction, record: Record, key: DataKey) -> None:
        erasure = record.erasure
        bound = (erasure.person_id, erasure.number, erasure.state)
        tx.write(
            "UPDATE erasures SET state = %s, finished_at = %s::timestamptz, sealed = %s WHERE person_id = %s",
            (
                *(erasure.state, erasure.finished_at),
                *(key.seal(_RECORD.dump_json(record), "erasures", *bound), erasure.person_id),
            ),
        )

    async def remove(self, tx: Transaction, person_id: UUID) -> None:
        await tx.execute(_REMOVE.format("person_id = %s"), (person_id,))

    async def age_out(self, tx: Transaction, spared: Sequence[UUID], period: timedelta) -> int:
        old = "finished_at < now() - %s AND person_id <> ALL(%s::uuid[])"
        return await tx.execute(_REMOVE.format(old), (period, list(spared)))
