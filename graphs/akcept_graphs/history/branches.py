"""The place in a thread from which another version of it goes on.

A branch starts from a copy of a checkpoint without its pending writes, and always with new input. So no
parked task wakes up in it, and no resume value reaches it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, cast
from uuid import UUID, uuid4

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, Checkpoint, CheckpointTuple
from langgraph.checkpoint.base.id import uuid6

from akcept_graphs.assistant.assistants import MADE_BY, Assistant
from akcept_graphs.checkpoints.lease import Lease
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Memo
from akcept_security.errors import Conflict, NotFound
from akcept_security.sealing.keys import DataKey
from akcept_security.storage.database import Reader, Transaction

_READ_AT_ONCE = 20
_REMEMBERED_OPERATIONS = 200
# A subgraph compiled with `checkpointer=True` keeps its state between turns, under a name with no task's id.
_LASTING_SUBGRAPHS = """SELECT DISTINCT checkpoint_ns FROM checkpoints
    WHERE thread_id = %s AND checkpoint_ns <> '' AND strpos(checkpoint_ns, ':') = 0"""


class Transcript:
    """All of a thread's present messages, oldest first."""

    def __init__(self, messages: Sequence[Event]) -> None:
        self.messages = messages
        # A person's messages, without their answers to a graph's questions.
        self.requests = [
            each for each in messages if each.data["role"] == "user" and "answers" not in each.data
        ]

    def find(self, id: UUID) -> Event:
        if found := next((each for each in self.messages if each.id == id), None):
            return found
        raise message_not_found()

    def before(self, request: Event | None) -> list[Event]:
        """The messages of the runs that came first. A message that waited is stored before their answers."""
        if request is None:
            return list(self.messages)
        ends = {each.run_id: at for at, each in enumerate(self.messages)}
        later = {each.run_id for each in self.requests[self.requests.index(request) :]}
        end = ends[request.run_id]
        return [each for each in self.messages if each.run_id not in later and ends[each.run_id] < end]

    def request_after(self, message: Event) -> Event | None:
        """The first request that comes after this message's turn."""
        own = next((each for each in self.requests if each.run_id == message.run_id), message)
        return next((each for each in self.requests if (each.seq or 0) > (own.seq or 0)), None)

    def request_behind(self, message: Event) -> Event:
        following = self.request_after(message)
        earlier = self.requests[: self.requests.index(following) if following else None]
        if not earlier:
            raise message_not_found()
        return earlier[-1]

    def operations(self) -> dict[UUID, str]:
        """The ledger's last word on each, the latest last."""
        words: dict[UUID, str] = {}
        for each in self.messages:
            if each.data["role"] == "operation":
                id = UUID(each.data["operation"]["id"])
                words.pop(id, None)
                words[id] = each.data["text"]
        return dict(list(words.items())[-_REMEMBERED_OPERATIONS:])


def message_not_found() -> NotFound:
    return NotFound("message_not_found", "Такого сообщения в чате нет.", "The thread has no such message.")


def branched(memo: Memo, transcript: Transcript) -> Memo:
    """Operations cannot be taken back, so the model hears of them whatever else it forgets."""
    memo = memo.model_copy(
        update={"parked": [], "questions": [], "plan": [], "told": [], "notes": []}, deep=True
    )
    for words in transcript.operations().values():
        memo.note(words)
    return memo


@dataclass(frozen=True)
class Start:
    saver: BaseCheckpointSaver[Any]
    checkpoint: Checkpoint
    metadata: dict[str, Any]
    parent_id: str | None = None
    namespace: str = ""
    subgraphs: Sequence[Start] = ()

    @classmethod
    def at(cls, assistant: Assistant, saved: CheckpointTuple) -> Start:
        parent = saved.parent_config["configurable"]["checkpoint_id"] if saved.parent_config else None
        namespace = saved.config["configurable"]["checkpoint_ns"]
        return cls(saver_of(assistant), saved.checkpoint, dict(saved.metadata), parent, namespace)

    @classmethod
    async def after(cls, assistant: Assistant, thread_id: UUID, kept: Sequence[Event]) -> Start:
        """The state that these messages left. If it has been pruned, their words may stand in for it."""
        if saved := await _latest_of(kept, saver_of(assistant), _place(thread_id)):
            return cls.at(assistant, saved)
        values = assistant.state_from([_as_message(each) for each in kept]) if kept else {}
        if values is None:
            raise Conflict(
                "history_expired",
                "Состояние помощника на тот момент уже не хранится. Начните новый чат.",
                "The assistant's state at that point is no longer kept. Start a new thread.",
            )
        made_by = {MADE_BY: str(kept[-1].run_id)} if kept else {}
        return cls(saver_of(assistant), _holding(values), {"step": -1, "parents": {}, **made_by})

    async def with_subgraphs(
        self, reader: Reader, assistant: Assistant, thread_id: UUID, kept: Sequence[Event]
    ) -> Start:
        """Those with a state of their own go back too, or they would act on words that were replaced."""
        subgraphs = []
        moment = _place(thread_id, self.checkpoint["id"]) if "id" in self.checkpoint else None
        for row in await reader.all(_LASTING_SUBGRAPHS, (str(thread_id),)):
            namespace = row["checkpoint_ns"]
            saved = await _latest_of(kept, self.saver, _place(thread_id, namespace=namespace), moment)
            blank = Start(self.saver, _holding({}), {"step": -1, "parents": {}}, namespace=namespace)
            subgraphs.append(Start.at(assistant, saved) if saved else blank)
        return replace(self, subgraphs=subgraphs)

    async def write(self, tx: Transaction, key: DataKey, *, elsewhere: bool = False) -> None:
        """As the latest checkpoint of the key's thread, whose row the caller has locked or just made."""
        # First, so that they are older than the copy that they belong to.
        for subgraph in self.subgraphs:
            await subgraph.write(tx, key, elsewhere=elsewhere)
        lease = Lease(key.id, uuid4(), 0, key)
        place = _place(key.id, None if elsewhere else self.parent_id, self.namespace)
        copy: Any = {**self.checkpoint, "id": str(uuid6()), "ts": datetime.now(UTC).isoformat()}
        metadata: Any = {**self.metadata, "source": "fork"}
        with lease.in_force():
            await self.saver.aput(place, copy, metadata, {})
        await lease.write_held(tx)


def saver_of(assistant: Assistant) -> BaseCheckpointSaver[Any]:
    return cast(BaseCheckpointSaver[Any], assistant.graph.checkpointer)


async def checkpoint_of(assistant: Assistant, thread_id: UUID, id: UUID) -> CheckpointTuple:
    if saved := await saver_of(assistant).aget_tuple(_place(thread_id, str(id))):
        return saved
    raise NotFound("checkpoint_not_found", "Такой контрольной точки нет.", "There is no such checkpoint.")


async def _latest_of(
    kept: Sequence[Event],
    saver: BaseCheckpointSaver[Any],
    place: RunnableConfig,
    before: RunnableConfig | None = None,
) -> CheckpointTuple | None:
    runs = {str(each.run_id) for each in kept}
    # It is nearly always the latest or the one before, and each may hold a whole window of messages.
    limit = 2
    while runs and (page := [each async for each in saver.alist(place, before=before, limit=limit)]):
        for saved in page:
            if saved.metadata.get(MADE_BY) in runs:
                return saved
        before, limit = page[-1].config, _READ_AT_ONCE
    return None


def _holding(values: dict[str, Any]) -> Checkpoint:
    blank = {"v": 4, "channel_values": values, "channel_versions": dict.fromkeys(values, 1)}
    return cast(Checkpoint, blank | {"versions_seen": {}, "updated_channels": None})


def _place(thread_id: UUID, checkpoint_id: str | None = None, namespace: str = "") -> RunnableConfig:
    at = {"checkpoint_id": checkpoint_id} if checkpoint_id else {}
    return {"configurable": {"thread_id": str(thread_id), "checkpoint_ns": namespace, **at}}


def _as_message(event: Event) -> AnyMessage:
    kind = HumanMessage if event.data["role"] == "user" else AIMessage
    return kind(event.data["text"], id=str(event.id))
