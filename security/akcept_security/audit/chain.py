"""Links written entries into one chain, in batches, from any replica."""

import asyncio
import time
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

import structlog
from prometheus_client import Counter

from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Authenticator, Keys
from akcept_security.storage.database import Database, Row

log = structlog.get_logger()

LINKED = Counter("akcept_audit_linked_total", "Audit entries that this process linked into the chain")
TAMPERED = Counter("akcept_audit_tampering_total", "Signs of a changed audit trail met while serving")

_BATCH = 1000
# Between passes, so that a busy process links many operations' entries in each.
_PAUSE_SECONDS = 0.04
HEAD = """SELECT head.position, head.link, head.mac,
    (SELECT coalesce(max(position), 0) FROM audit_entries) AS last_position
    FROM (SELECT) AS always LEFT JOIN audit_head AS head ON true"""
_WAITING = f"SELECT * FROM ({HEAD}) AS head, unlinked_audit_entries({_BATCH})"
# One statement that commits by itself, so a paused replica holds no lock. Of two that read the same
# head, only the first moves it, and only the one that moves it numbers the entries.
_APPEND = """WITH moved AS (
    INSERT INTO audit_head AS head (position, link, mac) VALUES (%s, %s, %s)
    ON CONFLICT (single) DO UPDATE SET position = excluded.position, link = excluded.link, mac = excluded.mac
    WHERE head.mac = %s RETURNING true
)
UPDATE audit_entries AS entry SET position = %s + batch.n, link = batch.link
FROM unnest(%s::uuid[], %s::bytea[]) WITH ORDINALITY AS batch (id, link, n)
-- Not `IS NULL`, which would draw the planner from the primary key to the index of unlinked entries.
WHERE entry.id = batch.id AND num_nulls(entry.position) = 1 AND EXISTS (SELECT FROM moved)"""


class Head(NamedTuple):
    position: int
    link: bytes

    def __str__(self) -> str:
        """One word that can be found again in a note, an export or a SIEM's log."""
        return f"akcept-head:{self.position}:{self.link.hex()}"


START = Head(0, b"")


class Chain:
    def __init__(self, database: Database, keys: Keys) -> None:
        self._database = database
        self._keys = keys
        self._linking = asyncio.Lock()
        self._passes_begun = 0
        self._last_pass_done = 0
        self._rested_at = 0.0

    @cached_property
    def _links(self) -> Authenticator:
        return self._keys.authenticator("audit link")

    @cached_property
    def _heads(self) -> Authenticator:
        return self._keys.authenticator("audit head")

    def link_after(self, previous: bytes, position: int, mac: bytes) -> bytes:
        return self._links.of_bytes(b"%d %d %b%b" % (position, len(previous), previous, mac))

    def stored_head(self, row: Row) -> Head | None:
        """The head in a row of `HEAD`, or None if Akcept did not leave it so."""
        if row["position"] is None:
            return START if row["last_position"] == 0 else None
        head = Head(row["position"], row["link"])
        genuine = self._heads.matches(row["mac"], head.position, head.link.hex())
        return head if genuine and head.position >= row["last_position"] else None

    async def head(self) -> Head:
        await self.link()
        head = self.stored_head(await self._database.one(HEAD))
        if head is None:
            raise BrokenSeal
        return head

    async def link(self) -> None:
        """Returns once all that was committed before the call is linked. Callers share one pass."""
        needed = self._passes_begun + 1
        async with self._linking:
            if self._last_pass_done < needed:
                await asyncio.sleep(self._rested_at - time.monotonic())
                self._passes_begun += 1
                self._rested_at = time.monotonic() + _PAUSE_SECONDS
                await self._link_waiting()
                self._last_pass_done = self._passes_begun

    async def _link_waiting(self) -> None:
        owed: set[UUID] | None = None
        while True:
            row = await self._database.one(_WAITING)
            ids = row["ids"] or []
            if len(ids) < _BATCH:
                # What arrives later is for the next pass, or a replica that keeps losing would never end.
                owed = set(ids) if owed is None else owed.intersection(ids)
                if not owed or await self._append(row):
                    return
            else:
                await self._append(row)

    async def _append(self, row: Row) -> bool:
        # After a forged head the chain goes on from a link that no entry has. Work continues, and the
        # break stays for `verify` to find, where trusting the head would have mended it.
        genuine = self.stored_head(row)
        start, link = genuine or Head(row["last_position"], b"forged head")
        links = []
        for position, mac in enumerate(row["macs"], start + 1):
            link = self.link_after(link, position, mac)
            links.append(link)
        end = start + len(links)
        linked = await self._database.execute(
            _APPEND, (end, link, self._heads.of(end, link.hex()), row["mac"], start, row["ids"], links)
        )
        LINKED.inc(linked)
        if linked and not (genuine and genuine.position == row["last_position"]):
            TAMPERED.inc()
            log.error("audit_chain_broken", position=start + 1)
        return linked > 0
