"""A thread's stored events: messages, operations and the states of runs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any
from uuid import UUID, uuid4

from akcept_security.errors import Text
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Reader, Row

READ_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    data: dict[str, Any]
    run_id: UUID | None = None
    # None for an event that is only relayed, such as a token.
    seq: int | None = None
    id: UUID = field(default_factory=uuid4)


def message(role: str, text: str | Text, **more: object) -> Event:
    """A sentence written by code comes in both languages."""
    id = uuid4()
    words = {"text": text.ru, "text_en": text.en} if isinstance(text, Text) else {"text": text}
    at = datetime.now(UTC).isoformat(timespec="milliseconds")
    return Event("message", {"id": str(id), "role": role, **words, "at": at, **more}, id=id)


def numbered(events: Sequence[Event], run_id: UUID, newest: int) -> list[Event]:
    first = newest - len(events) + 1
    return [replace(event, run_id=run_id, seq=first + n) for n, event in enumerate(events)]


class EventLog:
    def __init__(self, keys: Keys) -> None:
        # An `operation` event holds only ids and states. Sealing it with a key that is always at hand saves
        # the gate a query at every transition.
        self._operation_key = keys.derived("operation events")

    def sealed(
        self, thread_id: UUID, key: DataKey | None, events: Sequence[Event]
    ) -> tuple[list[UUID], list[str], list[bytes]]:
        """The last three arguments of `append_events`."""
        bodies = [
            self._key_for(event.kind, key).seal_json(event.data, "events", thread_id, event.id, event.kind)
            for event in events
        ]
        return [event.id for event in events], [event.kind for event in events], bodies

    def opened(self, thread_id: UUID, key: DataKey, row: Row) -> Event:
        kind, id = row["kind"], row["id"]
        data = self._key_for(kind, key).open_json(row["sealed"], "events", thread_id, id, kind)
        return Event(kind, data, row["run_id"], row["seq"], id)

    async def after(self, reader: Reader, thread_id: UUID, key: DataKey, seq: int) -> list[Event]:
        """The next few events, in order."""
        rows = await reader.all(
            "SELECT * FROM events WHERE thread_id = %s AND seq > %s ORDER BY seq LIMIT %s",
            (thread_id, seq, READ_AT_ONCE),
        )
        return [self.opened(thread_id, key, row) for row in rows]

    def _key_for(self, kind: str, key: DataKey | None) -> DataKey:
        if kind == "operation":
            return self._operation_key
        if key is None:
            raise ValueError(f"a {kind} event needs its thread's key")
        return key
