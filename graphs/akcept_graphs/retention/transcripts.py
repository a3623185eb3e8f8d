"""Threads as a person's data: their export, their erasure and their retention."""

import json
from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from langchain_core.messages import AIMessage, BaseMessage

from akcept_graphs.checkpoints.saver import SealedSaver
from akcept_graphs.runs.chat import Chat
from akcept_graphs.threads.directory import Thread
from akcept_graphs.threads.memo import Memo
from akcept_security.errors import Text
from akcept_security.privacy.holding import Holding
from akcept_security.privacy.holds import require_no_hold
from akcept_security.privacy.operations import OPEN_STATES
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Row, Transaction

_BATCH = 20
_PAGE = 100
_IDLE = """
SELECT id, owner_id FROM threads t
WHERE updated_at < now() - %s AND owner_id <> ALL(%s::uuid[])
    AND NOT EXISTS (SELECT FROM runs WHERE thread_id = t.id AND state IN ('queued', 'running'))
    -- Its owner has yet to hear how that ends.
    AND NOT EXISTS (SELECT FROM operations WHERE thread_id = t.id AND state = ANY(%s::text[]))
LIMIT %s FOR UPDATE SKIP LOCKED"""


class Transcripts(Holding):
    name = "threads"
    title = Text("чаты: сообщения, ответы и состояние помощника", "threads: messages, answers, checkpoints")
    tables = ("threads", "events", "runs", "checkpoints", "checkpoint_blobs", "checkpoint_writes")

    def __init__(self, chat: Chat, saver: SealedSaver, period: timedelta | None) -> None:
        self._chat = chat
        self._saver = saver
        self._period = period
        chat.threads.on_delete.insert(0, lambda tx, owner_id, _: require_no_hold(tx, owner_id))

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        after = UUID(int=0)
        while rows := await self._chat.database.all(
            """SELECT t.*, k.keyring_key, k.wrapped FROM threads t JOIN data_keys k USING (id)
            WHERE t.owner_id = %s AND t.id > %s ORDER BY t.id LIMIT %s""",
            (person_id, after, _PAGE),
        ):
            after = rows[-1]["id"]
            for row in rows:
                try:
                    async for record in self._thread(row):
                        yield record
                except BrokenSeal:
                    yield {"type": "damaged", "thread": row["id"]}

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        rows = await tx.all("SELECT id FROM threads WHERE owner_id = %s LIMIT %s", (person_id, _BATCH))
        if ids := [row["id"] for row in rows]:
            # Without its thread a run can write nothing. This only saves it from asking the model again.
            running = "SELECT id FROM runs WHERE thread_id = ANY(%s) AND state = 'running'"
            for run in await tx.all(running, (ids,)):
                self._chat.runner.ask_all_to_stop(tx, run["id"])
            await self._chat.threads.destroy(tx, person_id, ids)
        return len(ids)

    async def age_out(self, tx: Transaction, spared: Sequence[UUID]) -> int:
        if self._period is None:
            return 0
        rows = await tx.all(_IDLE, (self._period, list(spared), OPEN_STATES, _BATCH))
        for owner_id, own in groupby(rows, lambda row: row["owner_id"]):
            await self._chat.threads.destroy(tx, owner_id, [row["id"] for row in own])
        return len(rows)

    async def _thread(self, row: Row) -> AsyncIterator[Mapping[str, Any]]:
        thread, seq = self._chat.threads.opened(row), 0
        yield {
            "type": "thread",
            "thread": thread.id,
            "title": thread.title,
            "assistant": thread.assistant,
            "created_at": thread.created_at,
            "metadata": dict(thread.labels),
        }
        memo = Memo.opened(thread.key, row["memo"])
        for step in memo.plan:
            yield {"type": "plan_step", "thread": thread.id, **step.model_dump()}
        for name, text in memo.files.items():
            yield {"type": "working_file", "thread": thread.id, "name": name, "text": text}
        while events := await self._chat.log.after(self._chat.database, thread.id, thread.key, seq):
            seq = events[-1].seq or 0
            for event in events:
                if event.kind == "message":
                    yield {"type": "message", "thread": thread.id, **event.data}
        async for record in self._state(thread):
            yield record

    async def _state(self, thread: Thread) -> AsyncIterator[Mapping[str, Any]]:
        """Only the checkpoint has tools' results, summaries and the history that a client sent."""
        assistant = self._chat.assistants.by_name.get(thread.assistant)
        saver = self._saver.with_allowlist(assistant.state_classes if assistant else ())
        latest = await saver.aget_tuple({"configurable": {"thread_id": str(thread.id)}})
        values = latest.checkpoint["channel_values"] if latest else {}
        messages = values.get("messages")
        for each in messages if isinstance(messages, list) else ():
            if isinstance(each, BaseMessage):
                record = {
                    "type": "state_message",
                    "thread": thread.id,
                    "role": each.type,
                    "text": str(each.text),
                }
                if isinstance(each, AIMessage) and each.tool_calls:
                    record["calls"] = _as_text(each.tool_calls)
                yield record
        if assistant and (shown := assistant.shown(values)):
            yield {"type": "state", "thread": thread.id, "values": _as_text(shown)}


def _as_text(value: object) -> str:
    """A number here may be too long for the export's JSON writer, as an account's 20 digits are."""
    return json.dumps(value, ensure_ascii=False, default=str)
