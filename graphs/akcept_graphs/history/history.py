"""A thread's past: its checkpoints, and other versions of it by an edit, a new answer or a fork."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from langchain_core.runnables import RunnableConfig
from langgraph.channels import DeltaChannel
from langgraph.types import StateSnapshot

from akcept_graphs.assistant.assistants import MADE_BY, Assistant
from akcept_graphs.assistant.long_tasks import file_not_found
from akcept_graphs.history.branches import Start, Transcript, branched, checkpoint_of, message_not_found
from akcept_graphs.history.forks import copy_thread
from akcept_graphs.knowledge.records import File
from akcept_graphs.runs.chat import Accepted, Chat, Rewind
from akcept_graphs.runs.questions import described
from akcept_graphs.threads.directory import Thread, thread_busy
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Memo, PlanStep
from akcept_security.errors import Conflict, Invalid
from akcept_security.identity.actor import Actor
from akcept_security.storage.database import Transaction
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page

_EVERY_MESSAGE = 2**31
_IDLE = """SELECT fence, memo FROM threads t WHERE id = %s
    AND NOT EXISTS (SELECT FROM runs WHERE thread_id = t.id AND state IN ('queued', 'running'))"""


@dataclass(frozen=True)
class CheckpointView:
    id: str
    parent_id: str | None
    run_id: str | None
    created_at: str
    step: int
    next: tuple[str, ...]
    values: dict[str, Any]


@dataclass(frozen=True)
class WorkingFile:
    name: str
    characters: int


@dataclass(frozen=True)
class ThreadState:
    checkpoint_id: str | None
    # Only the keys that the assistant's `shows` names.
    values: dict[str, Any]
    next: tuple[str, ...]
    questions: list[dict[str, Any]]
    # Those that the graph is parked on.
    operations: list[UUID]
    plan: list[PlanStep]
    files: list[WorkingFile]


@dataclass(frozen=True)
class History:
    chat: Chat

    async def state(self, actor: Actor, thread_id: UUID) -> ThreadState:
        thread, assistant = await self._opened(actor, thread_id)
        memo = await self.chat.memo_of(thread)
        latest = await assistant.graph.aget_state(_at(thread.id))
        return ThreadState(
            latest.config["configurable"].get("checkpoint_id"),
            assistant.shown(latest.values),
            latest.next,
            [described(each) for each in memo.questions],
            [each.operation_id for each in memo.parked],
            memo.plan,
            [WorkingFile(name, len(text)) for name, text in memo.files.items()],
        )

    async def working_file(self, actor: Actor, thread_id: UUID, name: str) -> File:
        memo = await self.chat.memo_of(await self.chat.threads.get(actor, thread_id))
        if name not in memo.files:
            raise file_not_found()
        return File(name, memo.files[name].encode())

    async def checkpoints(
        self,
        actor: Actor,
        thread_id: UUID,
        *,
        limit: int = DEFAULT_PAGE_SIZE,
        cursor: UUID | str | None = None,
    ) -> Page[CheckpointView]:
        """Newest first, with those of replaced turns."""
        thread, assistant = await self._opened(actor, thread_id)
        before = _at(thread.id, checkpoint_id=str(cursor)) if cursor else None
        states = assistant.graph.aget_state_history(_at(thread.id), before=before, limit=limit + 1)
        views = [_view(assistant, each) async for each in states]
        return Page(views[:limit], views[limit - 1].id if len(views) > limit else None)

    async def edit(self, actor: Actor, thread_id: UUID, message_id: UUID, text: str, **how: Any) -> Accepted:
        """Replace a request, and all that was said after it. `how` goes to `Chat.send`."""
        thread, assistant = await self._opened(actor, thread_id)
        transcript = await self._transcript(thread)
        request = transcript.find(message_id)
        if request not in transcript.requests:
            raise Invalid(
                "not_a_request",
                "Изменить можно только свой запрос, но не ответ.",
                "Only a request of yours can be edited, not an answer.",
            )
        return await self._ask_again(actor, thread, assistant, transcript, request, text, how)

    async def regenerate(
        self, actor: Actor, thread_id: UUID, message_id: UUID | None = None, **how: Any
    ) -> Accepted:
        """Answer anew the request that led to this message, or the latest."""
        thread, assistant = await self._opened(actor, thread_id)
        transcript = await self._transcript(thread)
        if not transcript.requests:
            raise message_not_found()
        request = transcript.request_behind(
            transcript.find(message_id) if message_id else transcript.requests[-1]
        )
        return await self._ask_again(actor, thread, assistant, transcript, request, request.data["text"], how)

    async def fork(
        self,
        actor: Actor,
        thread_id: UUID,
        message_id: UUID | None = None,
        checkpoint_id: UUID | str | None = None,
    ) -> UUID:
        """A new thread that goes as far as the turn of this message or checkpoint, or all the way."""
        thread, assistant = await self._opened(actor, thread_id)
        if any(isinstance(channel, DeltaChannel) for channel in assistant.graph.channels.values()):
            raise Conflict(
                "cannot_fork",
                "Чат этого помощника нельзя ответвить: его граф хранит состояние в DeltaChannel.",
                "This assistant's threads cannot be forked: its graph keeps state in a DeltaChannel.",
            )
        _, memo = await self._idle(thread)
        transcript = await self._transcript(thread)
        last, start = message_id and transcript.find(message_id), None
        if checkpoint_id:
            start = Start.at(assistant, await checkpoint_of(assistant, thread.id, UUID(str(checkpoint_id))))
            own = [each for each in transcript.messages if str(each.run_id) == start.metadata.get(MADE_BY)]
            if not own:
                raise Conflict(
                    "checkpoint_replaced",
                    "Сообщения этой контрольной точки заменены. Выберите другую.",
                    "This checkpoint's messages have been replaced. Choose another.",
                )
            last = own[-1]
        kept = transcript.before(transcript.request_after(last) if last else None)
        memo = branched(memo, transcript)
        memo.inherited = [*memo.inherited, *transcript.operations()]
        start = start or await Start.after(assistant, thread.id, kept)
        start = await start.with_subgraphs(self.chat.database, assistant, thread.id, kept)
        return await copy_thread(self.chat, thread, kept, memo, start)

    async def _ask_again(
        self,
        actor: Actor,
        thread: Thread,
        assistant: Assistant,
        transcript: Transcript,
        request: Event,
        text: str,
        how: Mapping[str, Any],
    ) -> Accepted:
        fence, memo = await self._idle(thread)
        kept = transcript.before(request)
        start = await Start.after(assistant, thread.id, kept)
        start = await start.with_subgraphs(self.chat.database, assistant, thread.id, kept)
        staying = {each.id for each in kept}
        # What the ledger said stays in the transcript: it has happened.
        replaced = [
            each.seq
            for each in transcript.messages
            if each.id not in staying and each.data["role"] != "operation"
        ]

        async def write(tx: Transaction) -> None:
            # Any run since the transcript was read would have moved one of these numbers.
            if not await tx.execute(
                """UPDATE threads SET memo = %s, holds_messages = false
                WHERE id = %s AND fence = %s AND last_event = %s""",
                (branched(memo, transcript).sealed(thread.key), thread.id, fence, thread.last_event),
            ):
                raise thread_busy()
            tx.write(
                "UPDATE events SET replaced = true WHERE thread_id = %s AND seq = ANY(%s)",
                (thread.id, replaced),
            )
            await start.write(tx, thread.key)

        files = [UUID(file["id"]) for file in request.data.get("attachments", ())]
        rewind = Rewind(request.id, [*memo.inherited, *transcript.operations()], write)
        return await self.chat.send(actor, thread, text, **{"attachments": files, **how}, rewind=rewind)

    async def _opened(self, actor: Actor, thread_id: UUID) -> tuple[Thread, Assistant]:
        thread = await self.chat.threads.get(actor, thread_id)
        return thread, self.chat.assistants.usable(actor, thread.assistant)

    async def _transcript(self, thread: Thread) -> Transcript:
        return Transcript((await self.chat.threads.messages(thread, limit=_EVERY_MESSAGE)).items)

    async def _idle(self, thread: Thread) -> tuple[int, Memo]:
        row = await self.chat.database.first(_IDLE, (thread.id,))
        if row is None:
            raise thread_busy()
        return row["fence"], Memo.opened(thread.key, row["memo"])


def _at(thread_id: UUID, **more: str) -> RunnableConfig:
    return {"configurable": {"thread_id": str(thread_id), "checkpoint_ns": "", **more}}


def _view(assistant: Assistant, state: StateSnapshot) -> CheckpointView:
    metadata: Mapping[str, Any] = state.metadata or {}
    return CheckpointView(
        state.config["configurable"]["checkpoint_id"],
        state.parent_config["configurable"]["checkpoint_id"] if state.parent_config else None,
        metadata.get(MADE_BY),
        state.created_at or "",
        metadata.get("step", -1),
        state.next,
        assistant.shown(state.values),
    )
