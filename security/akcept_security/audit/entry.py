"""An audit entry as it is stored, and the bytes that its MAC covers."""

import os
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from akcept_security.sealing.keys import canonical

_EPOCH = datetime.fromtimestamp(0, UTC)
_TICK = timedelta(microseconds=1)

# In the order of `StoredEntry`. A time that Python cannot hold is clamped: the entry must fail its MAC,
# not the query that reads it.
COLUMNS = """id, least(greatest(at AT TIME ZONE 'UTC', '2000-01-01'), '9000-01-01') AS at, action,
    actor, operation, subject, facts::text AS facts, details, mac, position, link"""


class StoredEntry(NamedTuple):
    id: UUID
    at: datetime  # UTC, without a zone
    action: str
    actor: UUID | None
    operation: UUID | None
    subject: UUID | None
    facts: str
    details: bytes | None
    mac: bytes = b""
    position: int | None = None
    link: bytes | None = None

    def content(self) -> bytes:
        """The details count as ciphertext, so the entry still verifies once their key is destroyed."""
        return canonical(*self[:7], self.details is None) + (self.details or b"")


def id_at(moment: datetime, random_bits: int = 0) -> UUID:
    """A version 7 UUID with the microseconds in its sub-millisecond field. No id of that moment is lower."""
    milliseconds, rest = divmod(max(moment - _EPOCH, timedelta()) // _TICK, 1000)
    return UUID(int=milliseconds << 80 | 7 << 76 | rest * 4 << 64 | 2 << 62 | random_bits)


class Moments:
    """Times and ids that only grow, so that the entries of one process keep their order."""

    def __init__(self) -> None:
        self._last = _EPOCH

    def next(self) -> tuple[UUID, datetime]:
        self._last = max(datetime.now(UTC), self._last + _TICK)
        return id_at(self._last, int.from_bytes(os.urandom(8)) >> 2), self._last
