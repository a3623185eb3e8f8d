"""Turns a graph's interrupts into operations and questions, and outcomes and answers back into resumes."""

from collections.abc import Sequence
from uuid import UUID

from langgraph.types import Command, Interrupt

from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.operations import Wanted, answer_with, refuse_with
from akcept_graphs.knowledge.attachments import enclose, with_enclosures
from akcept_graphs.runs.news import DAMAGE, has_outcome, operation_event, operation_message
from akcept_graphs.runs.questions import question_closed, question_in, question_message
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Parked
from akcept_security.errors import NotFound, Problem, Text
from akcept_security.gate.batches.items import items_of
from akcept_security.gate.contract import Refusal
from akcept_security.gate.ledger import Damaged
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
        # What this run came to resume the graph with.
        self._brought: dict[str, object] = {}
        # To be stored as the run ends, after the assistant's own words.
        self.events: list[Event] = []

    async def deliver(
        self, operation_id: UUID, known: Operation | None, *, whole_task: bool
    ) -> Command[str] | None:
        """Resume the operation's own interrupt if it is still open. Otherwise leave a note for the model."""
        memo = self._context.memo
        parked = next((each for each in memo.parked if each.operation_id == operation_id), None)
        try:
            # A slow claim may get a later delivery than the one that it was woken for.
            operation = (
                known
                if known and known.id == operation_id and known.state.final
                else await self._context.gate.outcome(operation_id)
            )
        except Damaged:
            # It will never have an outcome, so nothing may go on waiting for one.
            if parked:
                memo.parked.remove(parked)
                self.abandon(whole_task=whole_task)
            memo.note(DAMAGE.ru)
            return None
        if parked and has_outcome(operation):
            self._context.delivered = operation
            return self._resume(parked.interrupt_id, answer_with(operation_id))
        memo.note(operation.outcome.ru)
        return None

    def answer(self, question: str, value: object) -> Command[str]:
        if all(each.interrupt_id != question for each in self._context.memo.questions):
            raise question_closed()
        return self._resume(question, value)

    def _resume(self, interrupt_id: str, value: object) -> Command[str]:
        # By its id: a plain resume would wake whichever interrupt is open now.
        self._brought = {interrupt_id: value}
        return Command(resume=dict(self._brought))

    def abandon(self, *, whole_task: bool) -> bool:
        """The run has failed or was stopped. Returns whether the memo has changed.

        With `whole_task` the graph's other branches end too. Their operations live on in the ledger.
        """
        memo, delivered = self._context.memo, self._context.delivered
        if whole_task:
            memo.parked, memo.questions = [], []
        if delivered:
            memo.parked = [each for each in memo.parked if each.operation_id != delivered.id]
            memo.note(delivered.outcome.ru)
        return whole_task or delivered is not None

    async def prepare(self, interrupts: Sequence[Interrupt], *, resumed: bool) -> None:
        """The part that needs the network: validation, the preview and the first checks.

        Only a graph that has `resumed` from a checkpoint can raise an interrupt that it raised before.
        """
        context = self._context
        memo, still_open = context.memo, {each.id for each in interrupts}
        announced = {each.interrupt_id for each in memo.interrupts}
        memo.parked = [each for each in memo.parked if each.interrupt_id in still_open]
        memo.questions = [each for each in memo.questions if each.interrupt_id in still_open]
        for interrupt in interrupts:
            if interrupt.id in self._brought:
                # A takeover went on from a checkpoint that the resume had not reached yet.
                self._answers[interrupt.id] = self._brought.pop(interrupt.id)
            if interrupt.id in announced:
                continue
            wanted = Wanted.within(interrupt.value)
            if wanted is None:
                memo.questions.append(question := question_in(interrupt))
                self.events.append(question_message(question))
                continue
            facts = {
                "model": context.model_name,
                "prompt": self._prompt_version,
                "channel": context.memo.channel,
            }
            # An interrupt's id stands for its task and its place there, so one call makes one operation.
            origin = Origin(context.thread_id, interrupt.id, facts)
            if resumed and (existing := await context.gate.find(origin)):
                self._wait_for(interrupt.id, wanted, existing)
                continue
            context.draft.activity(_CHECKING)
            try:
                await context.require_reach(wanted.tool, wanted.reach)
                proposal = await context.gate.prepare(
                    *(context.actor, wanted.tool, wanted.arguments, origin),
                    request=context.memo.request,
                    explanation=wanted.explanation,
                )
                await self._refuse_a_replay(proposal)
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

    async def _refuse_a_replay(self, proposal: Proposal) -> None:
        """Item by item: a batch with one row more or less would repeat all the others."""
        twins = {each.revision.twin for each in proposal.items or [proposal]}
        for id in self._context.memo.past:
            for past in await self._singly(id):
                had_no_effect = past.state.final and not past.counts_as_done
                if past.revision.twin in twins and not had_no_effect:
                    raise Refusal(
                        "replayed",
                        f"Эта операция уже была в чате. {past.outcome.ru} "
                        "Если нужна ещё одна такая же, попросите новым сообщением.",
                        f"This thread has had this operation already. {past.outcome.en} "
                        "If you want another like it, ask in a new message.",
                    )

    async def _singly(self, id: UUID) -> list[Operation]:
        gate = self._context.gate
        try:
            past = await gate.outcome(id)
        except NotFound:
            return []
        return await items_of(gate.ledger, gate.ledger.database, past) if past.is_batch else [past]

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
                place=wanted.place,
            )
        )
