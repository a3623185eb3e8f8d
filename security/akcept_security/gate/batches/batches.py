"""A batch after its proposal: its items follow it until it is signed, and then it follows them.

Only the executor sends an item. Whoever needs both locks takes the batch's first, so an item's own
transaction never touches its batch: it leaves that to a job.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from akcept_security.errors import NotFound
from akcept_security.gate.batches.items import concluded, items_of
from akcept_security.gate.contract import Refusal
from akcept_security.gate.executor import Executor
from akcept_security.gate.ledger import Damaged, Ledger
from akcept_security.gate.operation import Operation, State
from akcept_security.gate.outcomes import QUEUE
from akcept_security.gate.policy.controls import WITHOUT_EFFECT
from akcept_security.gate.settings import GateSettings
from akcept_security.gate.signers import Signers
from akcept_security.storage.database import Row, Transaction
from akcept_security.storage.jobs import Jobs

_ADVANCE, _RECOUNT = "advance_batch", "recount_batch"
# A job is short, so that a process that is stopping hands the batch on.
_TURN_SECONDS = 2
_PAUSE = timedelta(seconds=1)
# With this many outcomes unknown the target is taken to be in trouble, and the other items wait.
MAX_UNKNOWN = 5
_STANDING = """SELECT
    ARRAY(SELECT id FROM operations WHERE batch_id = %s AND state = 'approved'
          ORDER BY number LIMIT %s) AS next,
    (SELECT count(*) FROM operations WHERE batch_id = %s AND state = 'executing') AS executing,
    (SELECT count(*) FROM operations WHERE batch_id = %s AND state = 'unknown') AS unknown"""


class Batches:
    def __init__(
        self, ledger: Ledger, signers: Signers, executor: Executor, jobs: Jobs, settings: GateSettings
    ) -> None:
        self._ledger = ledger
        self._signers = signers
        self._executor = executor
        self._jobs = jobs
        self._at_once = settings.batch_items_at_once
        ledger.observers.append(self._observe)
        jobs.register(_ADVANCE, self._advance_job, queue=QUEUE)
        jobs.register(_RECOUNT, self._recount_job, queue=QUEUE)

    async def items(self, batch: Operation) -> list[Operation]:
        """Whoever may see a batch may see its items. Any other operation has none."""
        return await items_of(self._ledger, self._ledger.database, batch) if batch.is_batch else []

    async def _observe(self, tx: Transaction, operation: Operation) -> None:
        if membership := operation.revision.batch:
            if _has_late_news(operation):
                self._jobs.enqueue(tx, _RECOUNT, after=_PAUSE, batch=membership.batch_id)
        elif not operation.is_batch:
            return
        elif operation.state is State.APPROVED:
            self._jobs.enqueue(tx, _ADVANCE, batch=operation.id)
        elif operation.state in WITHOUT_EFFECT and operation.state is not State.FAILED:
            await self._end_items(tx, operation, State.PENDING, operation.state)
        elif operation.state is State.EXECUTING and not operation.is_withdrawable:
            await self._end_items(tx, operation, State.APPROVED, State.WITHDRAWN)
        elif operation.progress.reason_code == "restored":
            # The backup may have caught it between its last item's outcome and its own.
            self._jobs.enqueue(tx, _RECOUNT, batch=operation.id)

    async def _end_items(self, tx: Transaction, batch: Operation, old: State, new: State) -> None:
        ending = {"state": new, "reason_code": batch.progress.reason_code, "reason": batch.progress.reason}
        items = await self._lock_items(tx, batch, old)
        if new is State.BLOCKED:
            # They were signed with their batch, and only what is signed can be blocked.
            items = await self._ledger.save_unsent(tx, [item.moved(state=State.APPROVED) for item in items])
        await self._ledger.save_unsent(tx, [item.moved(**ending) for item in items])

    async def _lock_items(self, tx: Transaction, batch: Operation, state: State) -> list[Operation]:
        await tx.execute(
            "SELECT FROM operations WHERE batch_id = %s AND state = %s ORDER BY number FOR NO KEY UPDATE",
            (batch.id, state.value),
        )
        return await items_of(self._ledger, tx, batch, [state])

    async def _advance_job(self, batch: str) -> None:
        with suppress(Damaged, NotFound):
            if (pause := await self.advance(UUID(batch))) is not None:
                async with self._ledger.database.transaction() as tx:
                    self._jobs.enqueue(tx, _ADVANCE, after=pause, batch=batch)

    async def advance(self, id: UUID) -> timedelta | None:
        """Send items for one turn, and return the pause before the next, if one is needed.

        Safe to call at any time and from any process: all that it knows, it reads from the ledger.
        """
        batch = await self._ledger.get(self._ledger.database, id)
        if batch.state is State.APPROVED:
            batch = await self._release(id)
        if batch.state is not State.EXECUTING:
            return None
        until = time.monotonic() + _TURN_SECONDS
        while time.monotonic() < until:
            standing = await self._standing(id)
            if not standing["next"] and not standing["executing"]:
                return None if await self.recount(id) else _PAUSE
            room = self._at_once - standing["executing"] if standing["unknown"] < MAX_UNKNOWN else 0
            if room <= 0 or not standing["next"] or not await self._send(standing["next"][:room]):
                return _PAUSE
        return timedelta()

    async def _standing(self, id: UUID) -> Row:
        return await self._ledger.database.one(_STANDING, (id, self._at_once, id, id))

    async def _send(self, ids: Sequence[UUID]) -> bool:
        """Whether all are done with. The executor goes on with one that is slow, and logs one that raises."""
        sending = asyncio.gather(*map(self._executor.execute, ids), return_exceptions=True)
        with suppress(TimeoutError):
            return not any(await asyncio.wait_for(sending, _TURN_SECONDS))
        return False

    async def _release(self, id: UUID) -> Operation:
        """The signed batch begins, and its items become signed. Each is still checked before it is sent."""
        ledger = self._ledger
        async with ledger.database.transaction() as tx:
            batch = await ledger.lock(tx, id)
            if batch.state is not State.APPROVED:
                return batch
            items = await self._lock_items(tx, batch, State.PENDING)
            try:
                await self._signers.terms_now(tx, batch, await self._signers.people(tx, [batch.requester_id]))
                if len(items) != len(batch.revision.items):
                    raise Refusal("operation_damaged", *Damaged().text)
            except Refusal as refusal:
                blocked = batch.ended(State.BLOCKED, refusal.code, refusal.text)
                return await ledger.save(tx, batch, blocked, "blocked", facts={"code": refusal.code})
            execute_by = batch.progress.execute_by
            await ledger.save_unsent(
                tx, [item.moved(state=State.APPROVED, execute_by=execute_by) for item in items]
            )
            begun = batch.moved(state=State.EXECUTING, sent_at=ledger.now())
            return await ledger.save(tx, batch, begun, "executing", facts={"digest": batch.digest})

    async def _recount_job(self, batch: str) -> None:
        with suppress(Damaged, NotFound):
            standing = await self._standing(UUID(batch))
            if not (standing["next"] or standing["executing"] or standing["unknown"]):
                await self.recount(UUID(batch))

    async def recount(self, id: UUID) -> bool:
        """Give the batch the outcome of its items. False while one of them is on its way."""
        async with self._ledger.database.transaction() as tx:
            before = await self._ledger.lock(tx, id)
            items = await items_of(self._ledger, tx, before)
            if before.state.unsent or any(
                item.state.unsent or item.state is State.EXECUTING for item in items
            ):
                return False
            after = concluded(before, items)
            if after.progress != before.progress and (after.state is before.state or not before.state.final):
                action = (
                    "status" if after.reported_state == before.reported_state else str(after.reported_state)
                )
                facts, details = {"code": after.progress.reason_code}, {"text": after.progress.reason}
                await self._ledger.save(tx, before, after, action, facts=facts, details=details)
            return True


def _has_late_news(item: Operation) -> bool:
    """Whether the item got its outcome, or lost its effect, after the batch may have been concluded."""
    evidence = item.progress.evidence
    if not item.state.final or not evidence:
        return False
    if evidence[-1].kind == "status":
        return item.receipt is not None and not item.receipt.effective
    return len(evidence) > 1 or item.progress.reason_code == "settled"
