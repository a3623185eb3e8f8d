"""A schedule, and its sealed row."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import takewhile
from typing import Any, Literal
from uuid import UUID

import structlog
from pydantic import TypeAdapter

from akcept_graphs.schedules.cron import ticks
from akcept_graphs.threads.directory import DEFAULT_ASSISTANT
from akcept_security.errors import Text
from akcept_security.identity.actor import Level
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Reader, Row, Transaction

log = structlog.get_logger()

Outcome = Literal["started", "missed", "skipped", "refused"]

_SELECT = """SELECT s.id, s.owner_id, s.sealed, k.keyring_key, k.wrapped
    FROM schedules s LEFT JOIN data_keys k USING (id) WHERE """
_LOCK = " ORDER BY s.id FOR NO KEY UPDATE OF s"


@dataclass(frozen=True, kw_only=True, repr=False)
class Plan:
    """What a person asks for."""

    text: str
    cron: str
    # None is the installation's. A stored plan always names one.
    time_zone: str | None = None
    assistant: str = DEFAULT_ASSISTANT
    # None is a new thread at each firing.
    thread_id: UUID | None = None
    enabled: bool = True
    ends_at: datetime | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)

    def ticks(self, after: datetime) -> Iterator[datetime]:
        found = ticks(self.cron, self.time_zone or "UTC", after) if self.enabled else ()
        return takewhile(lambda tick: self.ends_at is None or tick <= self.ends_at, found)


@dataclass(frozen=True, kw_only=True)
class Firing:
    # The tick, which may be earlier than the run.
    at: datetime
    outcome: Outcome
    thread_id: UUID | None = None
    run_id: UUID | None = None
    code: str | None = None
    reason: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Schedule:
    id: UUID
    owner_id: UUID
    plan: Plan
    # The reach of the credential that made it. Its runs have no more.
    level: Level
    # The API token that saved it last, if a token did. It fires only while that token works.
    token_id: UUID | None = None
    created_at: datetime
    updated_at: datetime
    # None while it is paused, and after its end.
    next_at: datetime | None
    # A tick that has come, and whose job has not finished.
    due: datetime | None = None
    last: Firing | None = None
    last_run_id: UUID | None = None

    def paused(self) -> Schedule:
        return replace(self, plan=replace(self.plan, enabled=False), next_at=None, due=None)


_SCHEDULE = TypeAdapter(Schedule)
type Keyed = tuple[Schedule, DataKey]


class Records:
    """A row that does not open with its key is no schedule."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    async def get(self, reader: Reader, id: UUID, *, lock: bool = False) -> Keyed | None:
        found = self._opened(await reader.all(f"{_SELECT} s.id = %s{_LOCK if lock else ''}", (id,)))
        return found[0] if found else None

    async def of(self, reader: Reader, owner_id: UUID, *, lock: bool = False) -> list[Keyed]:
        rows = await reader.all(f"{_SELECT} s.owner_id = %s{_LOCK if lock else ''}", (owner_id,))
        return sorted(self._opened(rows), key=lambda each: each[0].created_at)

    def insert(self, tx: Transaction, schedule: Schedule) -> DataKey:
        key = self._keys.create(tx, schedule.id, "schedule", schedule.owner_id)
        tx.write(
            "INSERT INTO schedules (id, owner_id, next_at, sealed) VALUES (%s, %s, %s::timestamptz, %s)",
            (schedule.id, schedule.owner_id, schedule.next_at, _sealed(schedule, key)),
        )
        return key

    def save(self, tx: Transaction, schedule: Schedule, key: DataKey) -> None:
        """For one that this transaction read with `lock`."""
        tx.write(
            "UPDATE schedules SET next_at = %s::timestamptz, changed_at = now(), sealed = %s WHERE id = %s",
            (schedule.next_at, _sealed(schedule, key), schedule.id),
        )

    async def destroy(self, tx: Transaction, condition: str, *parameters: object) -> int:
        rows = await tx.all(f"DELETE FROM schedules WHERE {condition} RETURNING id", parameters)
        tx.write("DELETE FROM data_keys WHERE id = ANY(%s::uuid[])", ([row["id"] for row in rows],))
        return len(rows)

    def _opened(self, rows: list[Row]) -> list[Keyed]:
        found = []
        for row in rows:
            with suppress(BrokenSeal):
                key = self._keys.unwrap(row["id"], row["owner_id"], row)
                found.append((_SCHEDULE.validate_json(key.open(row["sealed"], "schedules", row["id"])), key))
                continue
            log.error("forged_row", table="schedules", id=str(row["id"]))
        return found


def _sealed(schedule: Schedule, key: DataKey) -> bytes:
    return key.seal(_SCHEDULE.dump_json(schedule), "schedules", schedule.id)
