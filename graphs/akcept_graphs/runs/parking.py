"""Turns a graph's interrupts into operations, and an operation's outcome back into a resume."""

from collections.abc import Sequence
from uuid import UUID

from langgraph.types import Command, Interrupt

from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.operations import Wanted, answer_with, refuse_with
from akcept_graphs.knowledge.attachments import enclose, with_enclosures
from akcept_graphs.runs.news import has_outcome, operation_event, operation_message
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Parked
from akcept_security.errors import Problem, Text
from akcept_security.gate.contract import Refusal
from akcept_security.gate.operation import Operation, Origin
from akcept_security.gate.proposals import Proposal
from akcept_security.storage.database import Transaction

_CHECKING = Text("Проверяю заявку", "Checking the request")


class Parking:
    def __init__(self, context: RunContext, prompt_version: str) -> None:
        self._context = context
        self._prompt_version = prompt_version
        self._proposals: list[tuple[str, Wanted, Proposal]] = []
        self._answers: dict[str, object] = {}
        # To be stored as the run ends, after the assistant's own words.
        self.events: list[Event] = []

    async def deliver(self, operation_id: UUID) -> Command[str] | None:
        """Resume the operation's own interrupt if it is still open. Otherwise leave a note for the model."""
        memo = self._context.memo
        operation = await self._context.gate.outcome(operation_id)
        parked = next((each for each in memo.parked if each.operation_id == operation_id), None)
        if parked and has_outcome(operation):
            self._context.delivered = operation
            # By its id: a plain resume would wake whichever interrupt is open now.
            return Command(resume={parked.interrupt_id: answer_with(operation_id)})
        memo.note(operation.outcome.ru)
        return None

    def abandon(self) -> bool:
        """The run has failed or was stopped. Returns whether an outcome had to be kept as a note."""
        memo, delivered = self._context.memo, self._context.delivered
        if delivered:
            memo.parked = [each for each in memo.parked if each.operation_id != delivered.id]
            memo.note(delivered.outcome.ru)
        return delivered is not None

    async def prepare(self, interrupts: Sequence[Interrupt]) -> None:
        """The part that needs the network: validation, the preview and the first checks."""
        context = self._context
        announced = {parked.interrupt_id: parked for parked in context.memo.parked}
        context.memo.parked = [announced[each.id] for each in interrupts if each.id in announced]
        for interrupt in interrupts:
            if interrupt.id in announced:
                continue
            wanted = Wanted.within(interrupt.value)
            if wanted is None:
                raise RuntimeError("the graph interrupted with something that is not an operation")
            facts = {
                "model": context.model_name,
                "prompt": self._prompt_version,
                "channel": context.memo.channel,
            }
            # An interrupt's id stands for its task and its place there, so one call makes one operation.
            origin = Origin(context.thread_id, interrupt.id, facts)
            if existing := await context.gate.find(origin):
                self._wait_for(interrupt.id, wanted, existing)
                continue
            context.draft.activity(_CHECKING)
            try:
                proposal = await context.gate.prepare(
                    *(context.actor, wanted.tool, wanted.arguments, origin),
                    request=context.memo.request,
                    explanation=wanted.explanation,
                )
            except Problem as problem:
                self._answers[interrupt.id] = refuse_with(problem)
            else:
                database = context.gate.ledger.database
                proposal = await with_enclosures(database, proposal, context.key, context.memo)
                self._proposals.append((interrupt.id, wanted, proposal))

    async def record(self, tx: Transaction) -> dict[str, object]:
        """Put the proposals in the ledger. Returns what to resume the graph with at once, if anything."""
        proposals, self._proposals = self._proposals, []
        for interrupt_id, wanted, proposal in proposals:
            try:
                operation = await self._context.gate.record(tx, proposal)
            except Refusal as refusal:
                self._answers[interrupt_id] = refuse_with(refusal)
            else:
                await enclose(tx, operation, self._context.key)
                self._wait_for(interrupt_id, wanted, operation)
        answers, self._answers = self._answers, {}
        return answers

    def _wait_for(self, interrupt_id: str, wanted: Wanted, operation: Operation) -> None:
        if has_outcome(operation):
            self._answers[interrupt_id] = answer_with(operation.id)
            return
        self.events += [operation_event(operation), operation_message(operation)]
        self._context.memo.parked.append(
            Parked(
                interrupt_id=interrupt_id,
                operation_id=operation.id,
                number=operation.number,
                call_id=wanted.call_id,
                call_name=wanted.call_name,
            )
        )
