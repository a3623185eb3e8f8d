"""The only code that sends a signed operation. It does so at most once."""

import asyncio
import time
from contextlib import suppress
from contextvars import Context
from datetime import timedelta
from uuid import UUID

import psycopg
import structlog

from akcept_security.errors import NotFound, Text, Unavailable
from akcept_security.gate import metrics
from akcept_security.gate.catalogue import Catalogue, GatedTool
from akcept_security.gate.contract import Caller, Money, Preview, Receipt, Refusal
from akcept_security.gate.ledger import Damaged, Ledger
from akcept_security.gate.operation import Operation, State
from akcept_security.gate.outcomes import QUEUE, Outcomes, idempotency_key
from akcept_security.gate.policy.terms import Terms
from akcept_security.gate.settings import GateSettings
from akcept_security.gate.signers import Signers, caller_for, parties
from akcept_security.gate.targets import Targets, storable
from akcept_security.storage.database import Transaction
from akcept_security.storage.jobs import Jobs
from akcept_security.storage.process import Process

log = structlog.get_logger()

_EXECUTE = "execute_operation"
NOT_SENT_IN_TIME = Text("Время на исполнение вышло, ничего не отправлено.", "Time ran out; nothing was sent.")
# How long a late reply is still waited for.
_LATE_REPLY = timedelta(minutes=10)
_RETRY_SECONDS = 0.5
_HOLD_JOB_SECONDS = 1
_STRANDED_AFTER = timedelta(seconds=2)
_STRANDED = f"""SELECT id FROM operations
    WHERE state IN ('approved', 'executing') AND (state = 'approved' OR sender = %s)
        AND batch_id IS NULL AND changed_at < %s
        AND id::text NOT IN (
            SELECT args ->> 'operation' FROM procrastinate_jobs
            WHERE task_name = '{_EXECUTE}' AND status IN ('todo', 'doing'))"""


class Executor:
    def __init__(
        self,
        ledger: Ledger,
        catalogue: Catalogue,
        targets: Targets,
        signers: Signers,
        outcomes: Outcomes,
        process: Process,
        jobs: Jobs,
        settings: GateSettings,
    ) -> None:
        self._ledger = ledger
        self._catalogue = catalogue
        self._targets = targets
        self._signers = signers
        self._outcomes = outcomes
        self._process = process
        self._reply_within = settings.reply_within
        self._in_flight: dict[UUID, asyncio.Task[None]] = {}
        self._claimed: set[UUID] = set()
        self._jobs = jobs
        jobs.register(_EXECUTE, self._job, queue=QUEUE)

    def follow(self, tx: Transaction, approved: Operation) -> None:
        """Have it sent once the last signature commits: at once if this process sends, else by a job."""
        if self._jobs.works(QUEUE):
            tx.after_commit(lambda: self._task(approved.id, approved))
        else:
            self._jobs.enqueue(tx, _EXECUTE, operation=approved.id)

    async def pick_up_stranded(self) -> None:
        """What was to be sent at once and was not, as its process died or its target is down, gets a job."""
        if not self._jobs.works(QUEUE):
            return
        database = self._ledger.database
        for row in await database.all(_STRANDED, (self._process.id, self._ledger.now() - _STRANDED_AFTER)):
            if row["id"] not in self._in_flight:
                async with database.transaction() as tx:
                    self._jobs.enqueue(tx, _EXECUTE, operation=row["id"])

    async def _job(self, operation: str) -> None:
        id = UUID(operation)
        task = self._task(id)
        # Past the claim the sweep watches over it, and a target that hangs must not use up the job worker.
        while not (await asyncio.wait([task], timeout=_HOLD_JOB_SECONDS))[0]:
            if id in self._claimed:
                return
        task.result()

    async def execute(self, id: UUID) -> None:
        """Safe to call at any time and from any process. Raises while the database or the target is down."""
        await asyncio.shield(self._task(id))

    def _task(self, id: UUID, known: Operation | None = None) -> asyncio.Task[None]:
        """A task of its own, so that a request that is on its way does not stop with the job worker."""

        def forget(task: asyncio.Task[None]) -> None:
            del self._in_flight[id]
            self._claimed.discard(id)
            if not task.cancelled() and (error := task.exception()):
                log.warning("execution_interrupted", operation=str(id), exc_info=error)

        if id not in self._in_flight:
            # A fresh context: it outlives the request that brought the last signature.
            self._in_flight[id] = asyncio.create_task(self._execute(id, known), context=Context())
            self._in_flight[id].add_done_callback(forget)
        return self._in_flight[id]

    async def drain(self, seconds: float) -> None:
        """Wait for replies. What has none by then becomes unknown when this process is seen to be gone."""
        if self._in_flight:
            _, late = await asyncio.wait(self._in_flight.values(), timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _execute(self, id: UUID, known: Operation | None) -> None:
        try:
            # If it has changed since it was known, its version refuses the claim.
            operation = known or await self._ledger.get(self._ledger.database, id)
        except Damaged:
            await self._ledger.set_aside(id)
            return
        except NotFound:
            return
        if operation.is_batch:
            # It sends nothing itself. `Batches` brings its items here one by one.
            return
        if operation.state is State.EXECUTING and operation.progress.sender == self._process.id:
            # This process moved it, and lost the database before it heard so.
            await self._outcomes.lose(id, "sender_lost")
        elif operation.state is State.APPROVED:
            # If it was withdrawn or taken by another process meanwhile, nothing is left to do.
            with suppress(psycopg.errors.SerializationFailure):
                await self._claim_and_send(operation)

    async def _claim_and_send(self, operation: Operation) -> None:
        try:
            tool, caller, checked_at = await self._check(operation)
        except Refusal as refusal:
            state = State.EXPIRED if refusal.code == "not_sent_in_time" else State.BLOCKED
            async with self._ledger.database.transaction() as tx:
                ended = operation.ended(state, refusal.code, refusal.text)
                await self._ledger.save(tx, operation, ended, state.value, facts={"code": refusal.code})
            return
        key = idempotency_key(self._ledger, operation, tool.tool)
        claimed = operation.moved(
            state=State.EXECUTING, idempotency_key=key, sender=self._process.id, sent_at=self._ledger.now()
        )
        async with self._ledger.database.transaction() as tx:
            facts = {"digest": operation.digest, "process": self._process.id}
            claimed = await self._ledger.save(
                tx, operation, claimed, "executing", facts=facts, details={"key": key}
            )
        self._claimed.add(claimed.id)
        try:
            await self._clear_to_send(claimed, checked_at)
        except Refusal as refusal:
            await self._record(claimed, refusal, sent=False)
            return
        await self._record(claimed, await self._send(claimed, tool, key, caller), sent=True)

    async def _check(self, operation: Operation) -> tuple[GatedTool, Caller, float]:
        """Everything that allowed the signatures must still hold. Raises `Refusal` if it does not."""
        database, started = self._ledger.database, _uptime()
        self._require_time(operation, operation.terms)
        tool = self._signers.tool(operation)
        whole = await self._signers.signed_as(database, operation)
        people = await self._signers.people(database, parties(whole))
        caller = caller_for(whole, people)
        preview, amount = await self._targets.preview(tool, operation.arguments, caller)
        if _uptime() - started > 1:
            started = _uptime()
            people = await self._signers.people(database, parties(whole))
        terms = await self._signers.terms_now(database, operation, people)
        if whole is not operation:
            terms = terms.tightened(await self._signers.terms_now(database, whole, people))
        if not (await self._signers.seating(database, whole, terms.signers, people)).complete:
            raise Refusal(
                "signatures_missing",
                "Подписей больше недостаточно: изменились роли подписантов или политика.",
                "The signatures no longer suffice: the signers' roles or the policy have changed.",
            )
        self._require_time(whole, terms)
        _require_as_shown(operation, preview, amount, terms)
        return tool, caller, started

    def _require_time(self, operation: Operation, terms: Terms) -> None:
        signed_at = [signature.at for signature in operation.signatures]
        limits = [max(signed_at) + terms.execute_within] if signed_at else []
        if operation.progress.execute_by:
            limits.append(operation.progress.execute_by)
        if limits and self._ledger.now() >= min(limits):
            raise Refusal("not_sent_in_time", *NOT_SENT_IN_TIME)

    async def _clear_to_send(self, operation: Operation, checked_at: float) -> None:
        """Return only with the audit entries linked, and while no other process can have taken over.

        Nobody takes over within half of `takeover_after` from the claim. A process that has been slower than
        that, or paused, asks again. Raises `Refusal` if the operation must stay unsent.
        """
        database = self._ledger.database
        safe_seconds = database.takeover_after.total_seconds() / 4
        while True:
            try:
                await self._ledger.audit.link_operation(operation.id)
                if _uptime() - checked_at < safe_seconds:
                    return
                await self._check(operation)
                checked_at = _uptime()
                if not await self._renew(operation):
                    raise Refusal(
                        "taken_over", "Процесс-отправитель опоздал.", "The sending process was too late."
                    )
                if _uptime() - checked_at < safe_seconds:
                    return
            except Refusal:
                raise
            except Exception as error:
                log.warning("send_delayed", operation=str(operation.id), error=type(error).__name__)
                self._require_time(operation, operation.terms)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _renew(self, claimed: Operation) -> bool:
        async with self._ledger.database.transaction() as tx:
            operation = await self._ledger.lock(tx, claimed.id)
            if operation.state is not State.EXECUTING:
                return False
            await self._ledger.save(tx, operation, operation, "send_delayed")
            return True

    async def _send(
        self, operation: Operation, tool: GatedTool, key: str, caller: Caller
    ) -> Receipt | Refusal | None:
        """None means that nobody knows what happened."""
        connector = self._catalogue.connector(tool)
        try:
            with metrics.SENDING.labels(operation.connector).time():
                async with asyncio.timeout((self._reply_within + _LATE_REPLY).total_seconds()):
                    return storable(
                        await connector.execute(tool.tool.name, operation.sent_arguments, key, caller)
                    )
        except Refusal as refusal:
            return refusal
        except Exception as error:
            log.warning("no_reply", operation=str(operation.id), error=type(error).__name__)
            return None

    async def _record(self, operation: Operation, reply: Receipt | Refusal | None, *, sent: bool) -> None:
        """Only this process knows the reply, so it keeps trying through any outage."""
        while True:
            try:
                await self._outcomes.record_reply(operation, reply, sent=sent)
                return
            except (psycopg.Error, Unavailable, OSError) as error:
                log.warning("outcome_not_recorded", operation=str(operation.id), error=type(error).__name__)
                await asyncio.sleep(_RETRY_SECONDS)


def _require_as_shown(operation: Operation, preview: Preview, amount: Money | None, terms: Terms) -> None:
    shown = operation.revision.preview.price
    if shown is not None and (
        preview.price is None or abs(preview.price - shown) > shown * terms.price_drift
    ):
        raise Refusal(
            "price_drift",
            f"Цена изменилась после подписи: была {shown}, стала {preview.price or '—'}.",
            f"The price has moved since signing, from {shown} to {preview.price or '—'}.",
        )
    signed = operation.amount
    if signed and (
        amount is None
        or amount.currency != signed.currency
        or amount.amount > signed.amount * (1 + terms.price_drift)
    ):
        raise Refusal("amount_drift", "Сумма выросла после подписи.", "The amount has grown since signing.")
    if set(preview.consents_needed) - operation.consents_given:
        raise Refusal(
            "consent_required",
            "Система требует согласия, которого инициатор не давал. Нужна новая операция.",
            "The system asks for a consent that the requester did not give. A new operation is needed.",
        )


def _uptime() -> float:
    # Unlike the monotonic clock, this one runs on while the machine is suspended.
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))
