"""A conversation whose client keeps the history and names no thread. Each request is led to its own.

A request is known by a digest of all that was said in it. The next one begins with the same words, so it
finds the run that answered them, and goes on in that thread, where the tools' true results are.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from akcept_graphs.runs.chat import Accepted, Chat
from akcept_graphs.runs.told_history import Told, bounded
from akcept_graphs.threads.directory import Thread, checked_text
from akcept_security.errors import Conflict
from akcept_security.gate.gate import Gate
from akcept_security.gate.operation import Operation
from akcept_security.gate.outside_calls import answers_a_repeat
from akcept_security.identity.actor import Actor
from akcept_security.storage.database import Row

_EARLIER_RUNS = """
SELECT r.id AS run_id, r.request_key, r.state, r.after_event, said.*,
    NOT EXISTS (
        SELECT FROM runs WHERE thread_id = t.id AND after_event > r.after_event AND kind <> 'delivery'
    ) AS latest,
    t.id, t.owner_id, t.assistant, t.title, t.last_event, t.created_at, t.updated_at, k.keyring_key, k.wrapped
FROM (
    (SELECT * FROM runs WHERE request_key = %s ORDER BY created_at DESC LIMIT 1)
    -- Several chats may have begun with the same words. The answer that the client quotes tells them apart.
    UNION ALL (SELECT * FROM runs WHERE request_key = %s ORDER BY created_at DESC LIMIT 10)
) r
JOIN threads t ON t.id = r.thread_id AND t.owner_id = %s
JOIN data_keys k ON k.id = t.id,
LATERAL (
    SELECT array_agg(id ORDER BY seq) AS message_ids, array_agg(sealed ORDER BY seq) AS messages
    FROM events WHERE thread_id = t.id AND seq > r.after_event AND run_id = r.id AND kind = 'message'
) said
ORDER BY r.created_at DESC
"""


@dataclass(frozen=True)
class Repeated:
    """The same request has already made these operations, so nothing ran."""

    run_id: UUID
    answer: str
    operations: Sequence[Operation]


@dataclass(frozen=True)
class Conversations:
    chat: Chat
    gate: Gate

    async def say(
        self, actor: Actor, assistant: str, history: Sequence[Told], text: str, *, scope: str, channel: str
    ) -> Accepted | Repeated:
        """Requests with different `scope`, such as the client's id for its chat, never meet."""
        chat = self.chat
        checked_text(text, chat.limits.message_characters)
        graph = chat.assistants.usable(actor, assistant)
        notes = [each for each in history if each.role == "note"]
        turns = [each for each in history if each.role != "note"]
        asked = max((n + 1 for n, each in enumerate(turns) if each.role == "user"), default=0)
        before, key = _keys(f"{assistant} {scope}", turns[:asked], [*turns[asked:], Told("user", text)])
        this = chat.request_hash(actor, key)
        rows = await chat.database.all(
            _EARLIER_RUNS, (this, chat.request_hash(actor, before), actor.person.id)
        )
        same = next((row for row in rows if row["request_key"] == this), None)
        if same and (again := await self._again(actor, same)):
            return again
        thread: Thread | UUID | None = None
        quoted = "\n".join(each.text for each in turns[asked:])
        if same is None and (thread := self._continued(rows, quoted)) and graph.holds_messages:
            await self._require_free(thread, quoted)
        told = bounded(notes if thread else history)
        thread = thread or await self._new_thread(actor, assistant, this, same and same["run_id"])
        return await chat.send(actor, thread, text, request_key=key, channel=channel, history=told)

    async def _again(self, actor: Actor, row: Row) -> Accepted | Repeated | None:
        """A retry cannot be told from "regenerate". Both get a new answer, unless that could make a twin."""
        thread = self.chat.threads.opened(row)
        if row["state"] in ("queued", "running"):
            return Accepted(thread, row["run_id"], row["after_event"])
        said = self._said(thread, row)
        ids = [UUID(each["operation"]["id"]) for each in said if each["role"] == "operation"]
        operations = list((await self.gate.queue.many(actor, ids)).values()) if ids else []
        if not any(answers_a_repeat(each, self.gate.ledger.now()) for each in operations):
            return None
        answer = "".join(each["text"] for each in said if each["role"] == "assistant")
        return Repeated(row["run_id"], answer, sorted(operations, key=lambda each: each.number))

    def _continued(self, rows: Sequence[Row], quoted: str) -> Thread | None:
        """The thread that ends with the answer that the client quotes."""
        for row in rows:
            if row["latest"] and row["state"] in ("finished", "parked"):
                thread = self.chat.threads.opened(row)
                marks = [
                    each["operation"]["id"] if each["role"] == "operation" else each["text"].strip()
                    for each in self._said(thread, row)
                    if each["role"] != "user"
                ]
                if all(mark in quoted for mark in marks):
                    return thread
        return None

    async def _require_free(self, thread: Thread, quoted: str) -> None:
        """A customer's graph goes on by itself after an operation, and this client hears nothing of that."""
        memo = await self.chat.memo_of(thread)
        if memo.questions and memo.questions[0].text.strip() not in quoted:
            raise Conflict(
                "question_unseen",
                "Помощник задал вопрос, которого здесь не видно. Ответьте на него в портале Akcept.",
                "The assistant has asked a question that is not shown here. Answer it in Akcept's portal.",
            )
        if memo.parked and not memo.questions:
            number = memo.parked[0].number
            raise Conflict(
                "awaiting_operation",
                f"Помощник ждёт исхода операции № {number}. Повторите сообщение, когда она завершится.",
                f"The assistant is waiting for operation no. {number}. Send this again when it has ended.",
            )

    async def _new_thread(self, actor: Actor, assistant: str, request: bytes, after: object) -> UUID:
        """Two copies of a request that arrive together work out the same id, and so share one run."""
        threads = self.chat.threads
        id = UUID(bytes=self.chat.keys.authenticator("conversation").of(request.hex(), after)[:16], version=4)
        try:
            return await threads.ensure(actor, assistant, id)
        except Conflict:
            # The person has deleted the thread that had it.
            return await threads.create(actor, assistant)

    def _said(self, thread: Thread, row: Row) -> list[dict[str, Any]]:
        return [
            self.chat.log.opened(
                thread.id,
                thread.key,
                {"kind": "message", "id": id, "sealed": sealed, "run_id": None, "seq": None},
            ).data
            for id, sealed in zip(row["message_ids"] or (), row["messages"] or (), strict=True)
        ]


def _keys(scope: str, *parts: Sequence[Told]) -> list[str]:
    """A key for the conversation as it stood at the end of each part."""
    digest, keys = hashlib.sha256(f"{len(scope)} {scope}".encode()), []
    for part in parts:
        for role, text in part:
            words = text.strip().encode()
            digest.update(b"%b %d %b" % (role.encode(), len(words), words))
        keys.append(digest.hexdigest())
    return keys
