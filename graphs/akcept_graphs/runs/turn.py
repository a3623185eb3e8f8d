"""One run from its claim to its commit. Only here does an interrupt become an operation."""

import asyncio
from dataclasses import dataclass
from typing import Any

import psycopg
import structlog
from langgraph.errors import GraphRecursionError
from langgraph.types import Command, Interrupt
from prometheus_client import Counter, Histogram

from akcept_graphs.assistant.assistants import Assistant, Assistants
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.operations import graph_changed
from akcept_graphs.assistant.prompts import NOT_PROPOSED
from akcept_graphs.checkpoints.lease import FENCE_LOST
from akcept_graphs.runs.budgets import Budgets
from akcept_graphs.runs.parking import Parking
from akcept_graphs.runs.run import Run, RunInput
from akcept_graphs.runs.settings import LimitSettings
from akcept_graphs.runs.told_history import with_history
from akcept_graphs.threads.draft import Draft
from akcept_graphs.threads.events import Event, EventLog, message, numbered
from akcept_graphs.threads.feed import Feed
from akcept_graphs.threads.memo import Memo
from akcept_graphs.traces.tracer import Ending, Tracer
from akcept_security.errors import Forbidden, Problem
from akcept_security.gate.gate import Gate
from akcept_security.identity.actor import Actor
from akcept_security.identity.people import People
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Database, Transaction

log = structlog.get_logger()

RUNS = Counter("akcept_runs", "Runs that ended", ["state"])
FIRST_TOKEN = Histogram(
    "akcept_first_token_seconds",
    "From the start of a run to its first token",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 30, 60, 120),
)

# A run that takes its process down with it must not go on to do so for ever.
_MAX_ATTEMPTS = 10


@dataclass(frozen=True)
class TurnParts:
    database: Database
    people: People
    gate: Gate
    assistants: Assistants
    log: EventLog
    feed: Feed
    budgets: Budgets
    limits: LimitSettings
    tracer: Tracer


class Turn:
    def __init__(self, parts: TurnParts, run: Run) -> None:
        self._parts = parts
        self._run = run
        self._draft = Draft(parts.feed, run.thread_id, run.id, run.lease.fence)
        self._context: RunContext | None = None
        self._parking: Parking | None = None
        self._more_are_waiting = False
        self._recording = parts.tracer.begin()
        # Whether the run got as far as a graph on which messages wait.
        self._holds_messages = False

    async def play(self) -> bool:
        """Returns whether other runs wait on the thread."""
        began = asyncio.get_running_loop().time()
        try:
            with self._recording.in_force():
                await self._play_or_fail()
        except psycopg.Error as error:
            # Nothing of it was committed. Whoever holds the thread next runs the turn again.
            log.warning("run_lost_its_thread" if error.sqlstate == FENCE_LOST else "run_lost_the_database")
            self._draft.discard()
            self._parts.feed.stored(self._run.thread_id)
        finally:
            self._draft.flush()
            self._parts.feed.end(self._run.thread_id, self._run.id)
        if self._draft.first_token_at:
            FIRST_TOKEN.observe(self._draft.first_token_at - began)
        return self._more_are_waiting

    async def _play_or_fail(self) -> None:
        if self._run.attempt > 1:
            self._draft.discard()
        try:
            await self._play()
            return
        except Exception as error:
            if _is_database_fault(error):
                raise
            stopped = isinstance(error, TimeoutError) and self._run.stop_requested
            cause, problem = error, _problem_of(error)
            failure = [] if stopped else [_error_event(problem, self._run)]
        if not stopped:
            self._draft.discard_unsettled()
        noted = self._parking is not None and self._parking.abandon(whole_task=self._holds_messages)
        async with self._parts.database.transaction() as tx:
            await self._finish(tx, "stopped" if stopped else "failed", failure, keep_memo=noted)
        # Only once it is committed: a run that has lost its thread fails on what its successor has done.
        if not stopped:
            log.error("run_failed", code=problem.code, exc_info=None if cause is problem else cause)

    async def _play(self) -> None:
        run, parts = self._run, self._parts
        if run.attempt > _MAX_ATTEMPTS:
            raise RuntimeError("the run was interrupted too many times")
        given = RunInput.opened(run.lease.key, run.id, run.sealed_input)
        memo = Memo.opened(run.lease.key, run.sealed_memo)
        if given.operation_id is None:
            if run.stop_requested and not run.checkpointed:
                raise TimeoutError
            given.enter_in(memo)
        actor = run.actor or await self._owner(memo)
        assistant = parts.assistants.usable(actor, run.assistant)
        context = self._context = RunContext(
            actor, run.thread_id, run.id, run.lease.key, parts.gate, self._draft, memo
        )
        context.reach, context.collections = assistant.settings.tools, assistant.settings.searched
        parking = self._parking = Parking(context, assistant.prompt_version)

        step: Any
        if given.question:
            step = parking.answer(given.question, given.answer)
        elif given.operation_id is None:
            step = with_history(assistant.input_for(given.text, context), given.history)
        else:
            self._holds_messages = assistant.holds_messages
            step = await parking.deliver(given.operation_id, run.just_saved, whole_task=self._holds_messages)
            if step is None:
                async with parts.database.transaction() as tx:
                    return await self._finish(tx, "finished", [], keep_memo=True)
        self._recording.prompt_version = assistant.prompt_version
        run.lease.commits_each_step = assistant.durability == "sync"
        self._holds_messages = assistant.holds_messages
        if run.checkpointed:
            step = None
        elif isinstance(step, Command) and not await assistant.can_resume(run.thread_id, memo):
            raise graph_changed()
        while True:
            interrupts = await self._invoke(assistant, context, step)
            if context.delivered and not (context.outcome_heard or run.checkpointed):
                # The graph went another way, so neither its words nor its new proposals can be trusted.
                self._draft.discard()
                raise graph_changed()
            if context.refused and not interrupts:
                # A refusal leaves no card that would contradict a model which calls it done.
                self._draft.say(NOT_PROPOSED.in_language(context.language))
            await parking.prepare(interrupts, resumed=step is None or isinstance(step, Command))
            self._draft.settle()
            async with parts.database.transaction() as tx:
                answers = await parking.record(tx)
                if not answers:
                    state = "parked" if memo.interrupts else "finished"
                    return await self._finish(tx, state, parking.events)
                await run.lease.write_progress(tx)
            run.checkpointed = True
            step = Command(resume=answers)

    async def _invoke(self, assistant: Assistant, context: RunContext, step: object) -> tuple[Interrupt, ...]:
        run = self._run
        if run.stop_requested:
            raise TimeoutError
        try:
            async with asyncio.timeout(self._parts.limits.run_deadline.total_seconds()) as run.deadline:
                with run.lease.in_force():
                    interrupts = await assistant.invoke(step, context)
        finally:
            run.deadline = None
        if run.stop_requested and interrupts:
            raise TimeoutError
        return interrupts

    async def _owner(self, memo: Memo) -> Actor:
        person = await self._parts.people.get(self._parts.database, self._run.owner_id)
        if person is None or person.disabled:
            raise Forbidden("account_disabled", "Учётная запись отключена.", "The account is disabled.")
        return Actor(person, memo.level)

    async def _finish(
        self, tx: Transaction, state: str, events: list[Event], *, keep_memo: bool = False
    ) -> None:
        run, parts, context = self._run, self._parts, self._context
        self._draft.settle()
        marks = {"stopped": state == "stopped", "citations": context and context.citations()}
        marks |= context.marks if context else {}
        said = [message("assistant", self._draft.text, **{name: v for name, v in marks.items() if v})]
        usage = context.usage if context else {}
        done = Event("done", {"run": str(run.id), "state": state, "usage": usage})
        events = [*(said if self._draft.text else ()), *events, done]
        memo = None
        # A graph that cannot even be reached must not hold its thread for ever.
        holds = False if state == "failed" and not context else None
        if context:
            parts.budgets.spend_tokens(tx, context.actor.person, sum(usage.values()))
            # The memo describes the checkpoint, so it changes only if the graph got as far as making one.
            if keep_memo or run.lease.held or run.checkpointed or run.lease.commits_each_step:
                memo = context.closing_memo().sealed(run.lease.key)
            if self._holds_messages:
                holds = bool(context.memo.interrupts)
        await run.lease.write_held(tx)
        error = next((event.data["code"] for event in events if event.kind == "error"), None)
        ending = Ending(run.owner_id, run.assistant, run.attempt, state, error)
        parts.tracer.finish(tx, self._recording, run.lease, ending)
        row = await tx.last(
            "SELECT * FROM finish_run(%s, %s, %s, %s, %s, %s, %s, %s, %s)",
            (
                run.thread_id,
                run.lease.fence,
                run.id,
                state,
                memo,
                holds,
                *parts.log.sealed(run.thread_id, run.lease.key, events),
            ),
        )

        def announce() -> None:
            RUNS.labels(state).inc()
            self._more_are_waiting = row["more"]
            parts.feed.stored(run.thread_id, numbered(events, run.id, row["newest"]))

        tx.after_commit(announce)


def _is_database_fault(error: Exception) -> bool:
    passing = psycopg.OperationalError | psycopg.errors.IdleInTransactionSessionTimeout
    return isinstance(error, passing) or (isinstance(error, psycopg.Error) and error.sqlstate == FENCE_LOST)


def _problem_of(error: Exception) -> Problem:
    match error:
        case Problem():
            problem = error
        case TimeoutError():
            problem = Problem(
                "run_deadline",
                "Ответ занял слишком много времени и был прерван. Попробуйте разбить задачу на части.",
                "The answer took too long and was cut off. Try splitting the task.",
            )
        case GraphRecursionError():
            problem = Problem(
                "recursion_limit",
                "Помощник зациклился и был остановлен. Попробуйте сформулировать иначе.",
                "The assistant went round in circles and was stopped. Try putting it another way.",
            )
        case BrokenSeal():
            problem = Problem(
                "broken_seal",
                "Сохранённые данные чата не прошли проверку подлинности. Сообщите службе безопасности.",
                "This thread's stored data failed its authenticity check. Tell your security officer.",
            )
        case _:
            problem = Problem(
                "run_failed",
                "Не удалось ответить. Повторите вопрос или назовите поддержке код обращения.",
                "The answer failed. Ask again, or give the support id to your helpdesk.",
            )
    return problem


def _error_event(problem: Problem, run: Run) -> Event:
    text = problem.text
    return Event(
        "error", {"code": problem.code, "text": text.ru, "text_en": text.en, "support_id": str(run.id)}
    )
