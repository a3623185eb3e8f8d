"""Carries out a confirmed erasure. Each batch commits with its count, so a kill loses and repeats nothing."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import UUID

from akcept_security.audit.entry import COLUMNS
from akcept_security.audit.formats import Entry
from akcept_security.audit.trail import Audit
from akcept_security.errors import NotFound, Text
from akcept_security.identity.changes import Change
from akcept_security.identity.identity import Identity
from akcept_security.privacy.account import Account
from akcept_security.privacy.act import Papers
from akcept_security.privacy.holding import Holding
from akcept_security.privacy.holds import held_people
from akcept_security.privacy.operations import Operations
from akcept_security.privacy.register import DamagedErasure, Erasure, Record, Register
from akcept_security.storage.database import Database, Transaction
from akcept_security.storage.jobs import Jobs

JOB = "erase person"
# A request that was let in before its sender was disabled, such as a slow upload, can write after the end.
_LOOK_AGAIN_FOR = timedelta(hours=1)
_HELD = Text("Действует запрет на удаление.", "A legal hold is in force.")
_ENABLED = Text("Учётную запись снова включили.", "The account was enabled again.")


class _Waiting(Exception):
    def __init__(self, reason: Text) -> None:
        self.reason = reason


@dataclass(frozen=True)
class Eraser:
    database: Database
    audit: Audit
    identity: Identity
    jobs: Jobs
    register: Register
    papers: Papers
    holdings: Sequence[Holding]
    operations: Operations
    account: Account
    pause: timedelta

    def enqueue(self, tx: Transaction, person_id: UUID, after: timedelta | None = None) -> None:
        self.jobs.enqueue(tx, JOB, after=after, person=person_id)

    async def job(self, person: str) -> None:
        with suppress(NotFound, DamagedErasure):
            erasure = await self.advance(UUID(person))
            ended = erasure.finished_at
            if erasure.state == "erasing" or (ended and datetime.now(UTC) < ended + _LOOK_AGAIN_FOR):
                async with self.database.transaction() as tx:
                    self.enqueue(tx, erasure.person_id, self.pause)

    async def advance(self, person_id: UUID) -> Erasure:
        """Go as far as is possible now. Any number of processes may do so at once."""
        record, _ = await self.register.get(self.database, person_id)
        if record.erasure.state == "requested":
            return record.erasure
        try:
            await self._disable(person_id)
            for holding in self.holdings:
                while await self._batch(person_id, holding):
                    pass
            # With the threads gone no run can propose anything, so this list can only get shorter.
            if record.erasure.state != "done" and (open := await self.operations.awaited(person_id)):
                raise _Waiting(open)
            await self._finish(person_id)
        except _Waiting as waiting:
            async with self.database.transaction() as tx:
                record, key = await self.register.get(tx, person_id, lock=True)
                if record.erasure.state == "erasing":
                    record.erasure.waiting_for = waiting.reason
                    self.register.save(tx, record, key)
        return (await self.register.get(self.database, person_id))[0].erasure

    async def _disable(self, person_id: UUID) -> None:
        person = await self.identity.people.get(self.database, person_id)
        if person and not person.disabled:
            await self.identity.accounts.change(None, person_id, Change(disabled=True))

    @asynccontextmanager
    async def _step(self, person_id: UUID) -> AsyncIterator[tuple[Transaction, Record]]:
        async with self.database.transaction() as tx:
            if person_id in await held_people(tx):
                raise _Waiting(_HELD)
            record, key = await self.register.get(tx, person_id, lock=True)
            account = await self.identity.people.account(tx, person_id, lock=True)
            if record.erasure.state == "requested" or (account and not account.person.disabled):
                raise _Waiting(_ENABLED)
            before = dict(record.erasure.erased), record.erasure.state
            yield tx, record
            if before != (record.erasure.erased, record.erasure.state):
                self.register.save(tx, record, key)

    async def _batch(self, person_id: UUID, holding: Holding) -> int:
        async with self._step(person_id) as (tx, record):
            return await self._erase(tx, record.erasure, holding)

    async def _erase(self, tx: Transaction, erasure: Erasure, holding: Holding) -> int:
        if count := await holding.erase(tx, erasure.person_id):
            erasure.erased[holding.name] = erasure.erased.get(holding.name, 0) + count
            facts = {"category": holding.name, "count": count}
            self.audit.record(tx, "erasure.destroyed", subject=erasure.person_id, facts=facts)
        return count

    async def _finish(self, person_id: UUID) -> None:
        async with self._step(person_id) as (tx, record):
            erasure = record.erasure
            await self._erase(tx, erasure, self.account)
            if erasure.state == "done":
                return
            erasure.state, erasure.finished_at, erasure.waiting_for = "done", datetime.now(UTC), None
            kept = await self.operations.count(tx, person_id)
            facts = {"act": erasure.number, "erased": erasure.erased, "operations_kept": kept}
            self.audit.record(tx, "erasure.finished", subject=person_id, facts=facts)
            rows = await tx.all(
                f"SELECT {COLUMNS} FROM audit_entries"
                " WHERE subject = %s AND starts_with(action, 'erasure.') ORDER BY id",
                (person_id,),
            )
            titles = {holding.name: holding.title for holding in (*self.holdings, self.account)}
            record.act = self.papers.act(erasure, titles, kept)
            record.log = self.papers.log(erasure, titles, [Entry.of(row, self.audit) for row in rows])
