"""What became of an operation after it was sent: replies, silence, look-ups, and the target's own status."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

import structlog

from akcept_security.errors import NotFound, Text
from akcept_security.gate import metrics
from akcept_security.gate.catalogue import Catalogue
from akcept_security.gate.contract import Receipt, Refusal, Tool
from akcept_security.gate.ledger import Damaged, Ledger
from akcept_security.gate.operation import Evidence, Operation, State
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.terms import Call
from akcept_security.gate.settings import GateSettings
from akcept_security.gate.signers import Signers, caller_for, parties
from akcept_security.gate.targets import Targets, cut, unreachable
from akcept_security.identity.actor import Person
from akcept_security.storage.database import Transaction
from akcept_security.storage.jobs import Jobs

log = structlog.get_logger()

# Only processes that work this queue call a target's writing side.
QUEUE = "execute"
_LOOK_UP = "look_up_operation"
_KEPT_EVIDENCE = 50
# The first, frequent look-ups of accepted items would compete with the sending of the rest of their batch.
_ITEMS_SKIP = 6
_DO_NOT_REPEAT = Text(
    "Не повторяйте операцию, пока исход не выяснится.", "Do not repeat it until it is settled."
)
_LOSSES = {
    "no_reply": Text("Запрос отправлен, но понятного ответа нет.", "It was sent, but no clear reply came."),
    "sender_lost": Text("Процесс-отправитель остановился.", "The sending process stopped."),
    "restored": Text(
        "База восстановлена из копии: операция могла быть отправлена после её создания.",
        "The database was restored from a backup, and the operation may have been sent since.",
    ),
}
_NOT_FOUND = Text("Система не нашла операцию по её ключу.", "The system found no operation with its key.")
_CONTRADICTED = Text(
    "Внимание: поздний ответ системы противоречит этому исходу. Сверьте с выпиской.",
    "Warning: a late reply from the system contradicts this outcome. Check the statement.",
)


def idempotency_key(ledger: Ledger, operation: Operation, tool: Tool) -> str:
    """It follows from the operation's id, so a restored database can look up what it forgot sending."""
    stored = operation.progress.idempotency_key
    return stored or tool.key_from(ledger.keyed_hash("idempotency key", operation.id))


class Outcomes:
    def __init__(
        self,
        ledger: Ledger,
        catalogue: Catalogue,
        targets: Targets,
        signers: Signers,
        controls: Controls,
        jobs: Jobs,
        settings: GateSettings,
    ) -> None:
        self._ledger = ledger
        self._catalogue = catalogue
        self._targets = targets
        self._signers = signers
        self._controls = controls
        self._jobs = jobs
        self._settings = settings
        jobs.register(_LOOK_UP, self._job, queue=QUEUE)

    async def record_reply(self, claimed: Operation, reply: Receipt | Refusal | None, *, sent: bool) -> None:
        try:
            await self._ledger.change(claimed, lambda tx, before: self._apply_reply(tx, before, reply, sent))
        except Damaged:
            # The row can take nothing more, but whoever writes it off needs the target's word.
            receipt = reply if isinstance(reply, Receipt) else None
            effect = None if reply is None else bool(receipt and receipt.effective)
            async with self._ledger.database.transaction() as tx:
                self._ledger.audit.record(
                    tx,
                    "operation.damaged",
                    operation=claimed.id,
                    facts={"number": claimed.number, "sent": sent, "had_effect": effect},
                    details=(claimed.key, {"reference": receipt and receipt.reference}),
                )

    async def _apply_reply(
        self, tx: Transaction, before: Operation, reply: Receipt | Refusal | None, sent: bool
    ) -> None:
        if reply is None:
            if before.state is State.EXECUTING:
                await self.make_unknown(tx, before, "no_reply")
            return
        kind = "not_sent" if not sent else "reply" if before.state is State.EXECUTING else "late_reply"
        if isinstance(reply, Receipt):
            after = await self._conclude(tx, before, kind, reply.status, receipt=reply)
            if not reply.final and after.state is State.SUCCEEDED and before.state is State.EXECUTING:
                self.schedule(tx, after, _ITEMS_SKIP if after.revision.batch else 0)
            return
        text = cut(reply.text)
        if not sent and reply.code != "not_sent_in_time":
            text = Text(f"{text.ru} Ничего не отправлено.", f"{text.en} Nothing was sent.")
        await self._conclude(tx, before, kind, text, code=reply.code)

    async def _conclude(
        self,
        tx: Transaction,
        before: Operation,
        kind: str,
        text: Text,
        *,
        receipt: Receipt | None = None,
        code: str | None = None,
    ) -> Operation:
        """Take the target's word. It decides an open outcome; of a closed one it is evidence."""
        state = State.SUCCEEDED if receipt and receipt.effective else State.FAILED
        after, action = self._noted(before, kind, text, receipt), kind
        if not before.state.final:
            action = state.value
            after = after.moved(
                state=state, receipt=receipt, reason_code=code, reason=None if receipt else text
            )
        elif kind == "status" and receipt:
            after = after.moved(receipt=receipt)
            if not receipt.effective:
                await self._controls.release(tx, before.id)
        elif state is not before.state:
            action = "contradicted"
            after = after.moved(receipt=receipt or before.receipt, reason_code=action, reason=_CONTRADICTED)
            if state is State.SUCCEEDED:
                await self._count_again(tx, before)
            tx.after_commit(metrics.CONTRADICTED.inc)
            log.error("outcome_contradicted", operation=str(before.id))
        elif before.receipt is None:
            after = after.moved(receipt=receipt)
        details: dict[str, object] = {"text": text, "code": code}
        if receipt:
            details |= {"reference": receipt.reference, "data": receipt.data, "final": receipt.final}
        return await self._ledger.save(tx, before, after, action, facts={"evidence": kind}, details=details)

    async def _count_again(self, tx: Transaction, operation: Operation) -> None:
        """Limits need no more of the tool than its name, and it may have been switched off since."""
        people = await self._signers.people(tx, [operation.requester_id])
        requester = people.get(operation.requester_id) or Person(operation.requester_id, "", "", frozenset())
        tool = Tool(operation.tool, operation.revision.level, "", {})
        call = Call(operation.tool, tool, operation.arguments, operation.amount, requester)
        await self._controls.limits.count_again(tx, operation.id, call)

    def _noted(
        self, operation: Operation, kind: str, text: Text, receipt: Receipt | None = None
    ) -> Operation:
        reference = receipt.reference if receipt else None
        evidence = Evidence(at=self._ledger.now(), kind=kind, text=text, reference=reference)
        return operation.moved(evidence=(*operation.progress.evidence, evidence)[-_KEPT_EVIDENCE:])

    async def lose(self, id: UUID, cause: str, *, version: int | None = None) -> None:
        """Give up waiting for the sender, unless it has been heard from since that version."""
        async with self._ledger.database.transaction() as tx:
            operation = await self._ledger.lock(tx, id)
            if operation.state is State.EXECUTING and version in (None, operation.version):
                await self.make_unknown(tx, operation, cause)

    async def make_unknown(self, tx: Transaction, before: Operation, cause: str) -> None:
        text = _LOSSES[cause]
        reason = Text(f"{text.ru} {_DO_NOT_REPEAT.ru}", f"{text.en} {_DO_NOT_REPEAT.en}")
        after = self._noted(before, cause, text).ended(State.UNKNOWN, cause, reason)
        self.schedule(tx, await self._ledger.save(tx, before, after, "unknown", facts={"code": cause}))

    def schedule(self, tx: Transaction, operation: Operation, attempt: int = 0) -> None:
        pause = min(self._settings.first_look_up * 2 ** min(attempt, 24), self._settings.look_up_every)
        self._jobs.enqueue(tx, _LOOK_UP, after=pause, operation=operation.id, attempt=attempt)

    def ask_now(self, tx: Transaction, operation: Operation) -> None:
        self._jobs.enqueue(tx, _LOOK_UP, operation=operation.id)

    async def _job(self, operation: str, attempt: str | None = None) -> None:
        with suppress(Damaged, NotFound):
            unfinished = await self.look_up(UUID(operation))
            if unfinished and attempt is not None:
                async with self._ledger.database.transaction() as tx:
                    self.schedule(tx, unfinished, int(attempt) + 1)

    async def look_up(self, id: UUID) -> Operation | None:
        """Ask the target once. Returns the operation if it is worth asking again."""
        database = self._ledger.database
        operation = await self._ledger.get(database, id)
        tool = self._catalogue.get(operation.tool)
        if not operation.followed or (tool and not tool.tool.can_look_up):
            return None
        try:
            # Another address knows nothing of this key, and its "not found" would be false.
            if tool is None or tool.target != operation.revision.target:
                raise unreachable(operation.connector)
            whole = await self._signers.signed_as(database, operation)
            caller = caller_for(whole, await self._signers.people(database, parties(whole)))
            key = idempotency_key(self._ledger, operation, tool.tool)
            receipt = await self._targets.look_up(tool, operation.sent_arguments, key, caller)
        except Exception as error:
            log.warning("look_up_failed", operation=str(id), error=type(error).__name__)
        else:
            async with database.transaction() as tx:
                operation = await self._apply_look_up(tx, await self._ledger.lock(tx, id), tool.tool, receipt)
        age: timedelta = self._ledger.now() - (operation.progress.sent_at or operation.changed_at)
        return operation if operation.followed and age < self._settings.look_up_for else None

    async def _apply_look_up(
        self, tx: Transaction, before: Operation, tool: Tool, receipt: Receipt | None
    ) -> Operation:
        if receipt is not None:
            if receipt == before.receipt or (before.receipt and before.receipt.final):
                return before
            kind = "status" if before.state is State.SUCCEEDED and before.receipt else "look_up"
            return await self._conclude(tx, before, kind, receipt.status, receipt=receipt)
        if before.state is not State.UNKNOWN:
            return before
        if tool.not_found_is_final:
            return await self._conclude(tx, before, "not_found", _NOT_FOUND, code="not_found")
        if before.progress.evidence and before.progress.evidence[-1].kind == "not_found":
            return before
        # No proof: the request may still be on its way, or the target may have forgotten the key.
        return await self._ledger.save(tx, before, self._noted(before, "not_found", _NOT_FOUND), "not_found")
