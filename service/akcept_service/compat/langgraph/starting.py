"""A request for a run, as one of the things that a person can do in a chat."""

from dataclasses import replace
from typing import Annotated, Any, Literal
from uuid import UUID

import orjson
from fastapi import Request
from pydantic import BaseModel, BeforeValidator, Field

from akcept_graphs.runs.chat import Accepted
from akcept_graphs.threads.directory import checked_labels
from akcept_graphs.threads.events import Event
from akcept_security.errors import Conflict, Invalid, NotFound, Text
from akcept_security.identity.actor import Actor
from akcept_service.compat.langgraph.forms import Form
from akcept_service.compat.langgraph.inputs import Input
from akcept_service.compat.langgraph.states import MAX_MESSAGES, View
from akcept_service.compat.langgraph.streams import MODES
from akcept_service.compat.wording import operation_link, refused
from akcept_service.services import services_of

_CHANNEL = "langgraph"
_ONE_AT_A_TIME = Text(
    "уже принятое сообщение не отменяется молча. Используйте reject или enqueue, либо отмените запуск.",
    "a message that was accepted is never dropped silently. Use reject or enqueue, or cancel the run.",
)
_KEPT = Text(
    "в чат приходит исход операции, поэтому он сохраняется. Удалите его сами.",
    "an operation's outcome comes to its thread, so the thread is kept. Delete it yourself.",
)
_ONE_ANSWER = Text(
    "один запуск несёт один ответ на открытый вопрос, и больше ничего.",
    "a run carries one answer to a question that is open now, and nothing else.",
)


def checked_modes(given: object) -> object:
    modes = [given] if isinstance(given, str) else given
    if isinstance(modes, list) and any(mode not in MODES for mode in modes):
        listed = ", ".join(MODES)
        raise refused("`stream_mode`", Text(f"есть только {listed}.", f"the modes are {listed}."))
    return modes


class Checkpoint(BaseModel):
    checkpoint_id: UUID | None = None


class Command(Form):
    resume: Any = None


class NewRun(Form):
    harmless = frozenset({"stream_subgraphs", "stream_resumable", "strict_resume"})

    assistant_id: str = Field(max_length=200)
    input: Input | None = None
    command: Command = Command()
    metadata: dict[str, Any] = Field(default_factory=dict)
    stream_mode: Annotated[list[str], BeforeValidator(checked_modes)] = Field(default_factory=list)
    checkpoint: Checkpoint = Checkpoint()
    checkpoint_id: UUID | None = None
    multitask_strategy: Literal["reject", "enqueue", "interrupt", "rollback"] = "enqueue"
    if_not_exists: Literal["create", "reject"] = "reject"
    on_disconnect: Literal["cancel", "continue"] = "continue"
    on_completion: Literal["delete", "keep"] = "keep"

    @property
    def modes(self) -> list[str]:
        return sorted(set(self.stream_mode)) or ["values"]

    @property
    def options(self) -> dict[str, Any]:
        """For `Chat.send`. The labels come back with the run's record."""
        labels = {"metadata": self.metadata, "modes": self.modes, "strategy": self.multitask_strategy}
        return {"channel": _CHANNEL, "labels": labels, "only_if_idle": self.multitask_strategy == "reject"}


async def start(request: Request, actor: Actor, thread_id: UUID | None, run: NewRun) -> tuple[View, Accepted]:
    if run.multitask_strategy not in ("reject", "enqueue"):
        raise refused(f"`multitask_strategy: {run.multitask_strategy}`", _ONE_AT_A_TIME)
    if run.on_completion == "delete":
        raise refused("`on_completion: delete`", _KEPT)
    said = run.input.said() if run.input and run.input.messages else None
    checkpoint = run.checkpoint.checkpoint_id or run.checkpoint_id
    if not (said or checkpoint or run.command.resume is not None):
        raise _nothing_to_run()
    view = await _view(request, actor, thread_id, run)
    events = await view.transcript(limit=MAX_MESSAGES + 1) if checkpoint else []
    place = view.place(view.points(events), checkpoint) if checkpoint else 0
    if run.command.resume is not None:
        if said or events[place:]:
            raise refused("`resume` + `input`" if said else "`resume` + `checkpoint`", _ONE_ANSWER)
        return view, await _answer(view, run)
    services, thread = view.services, view.thread
    if said is None:
        # From a checkpoint, the turn that its next message belongs to is run again.
        if following := events[place:] or _from_the_person(events[-1:]):
            return view, await services.history.regenerate(actor, thread.id, following[0].id, **run.options)
        raise _nothing_to_run()
    if replaced := _from_the_person(events[place:]):
        return view, await services.history.edit(actor, thread.id, replaced[0].id, said.text, **run.options)
    # A thread that has a past does not need the client's copy of it.
    told = [each for each in said.history if each.role == "note" or thread.last_event == 0]
    key = request.headers.get("idempotency-key") or (said.id and f"{said.id} {said.text}")
    return view, await services.chat.send(
        actor, thread, said.text, request_key=key, history=told, **run.options
    )


async def _view(request: Request, actor: Actor, thread_id: UUID | None, run: NewRun) -> View:
    services = services_of(request)
    services.chat.assistants.usable(actor, run.assistant_id)
    if thread_id is None:
        thread_id = await services.threads.create(actor, run.assistant_id)
    try:
        view = await View.open(request, actor, thread_id)
    except NotFound:
        if run.if_not_exists == "reject":
            raise
        await services.threads.ensure(actor, run.assistant_id, thread_id)
        view = await View.open(request, actor, thread_id)
    return replace(view, thread=await services.threads.hand_to(view.thread, run.assistant_id))


async def _answer(view: View, run: NewRun) -> Accepted:
    memo = await view.services.chat.memo_of(view.thread)
    value = checked_labels({"resume": run.command.resume})["resume"]
    questions = [each.interrupt_id for each in memo.questions]
    known = {each["id"] for each in view.interrupts(memo)}
    # As in LangGraph, the value is either the answer itself or a map from interrupt ids to answers.
    question = next(iter(questions), None)
    if isinstance(value, dict) and value and all(key in known or _is_interrupt_id(key) for key in value):
        if len(value) > 1:
            raise refused("`resume`", _ONE_ANSWER)
        [(question, value)] = value.items()
    if question not in questions:
        links = "".join(f" {operation_link(view.site, each.operation_id)}" for each in memo.parked)
        raise Conflict(
            "resume_never_approves",
            f"Открытого вопроса нет. resume не подписывает операции: это делает человек в Akcept.{links}",
            f"No such question is open. resume never approves: a person signs in Akcept.{links}",
        )
    text = value if isinstance(value, str) and value.strip() else orjson.dumps(value).decode()
    return await view.services.chat.send(
        view.actor, view.thread, text, question=question, value=value, **run.options
    )


def _is_interrupt_id(key: str) -> bool:
    return len(key.replace("-", "")) == 32 and not key.strip("0123456789abcdef-")


def _from_the_person(events: list[Event]) -> list[Event]:
    return [each for each in events if each.data["role"] == "user"]


def _nothing_to_run() -> Invalid:
    return Invalid(
        "nothing_to_run",
        "Нужно сообщение в input, ответ в command.resume или checkpoint, после которого был ответ.",
        "Give a message in input, an answer in command.resume, or a checkpoint that has a turn to run again.",
    )
