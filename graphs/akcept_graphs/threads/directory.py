"""A person's threads. Nobody else reads them, whatever their role."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

import orjson
from psycopg.errors import UniqueViolation

from akcept_graphs.checkpoints.saver import delete_checkpoints
from akcept_graphs.threads.events import Event, EventLog
from akcept_security.errors import Conflict, Invalid, NotFound, TooLarge
from akcept_security.identity.actor import Actor
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.characters import UNSTORABLE
from akcept_security.storage.database import Database, Row, Transaction
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page, cursor_number

DEFAULT_ASSISTANT = "default"
MAX_TITLE_CHARACTERS = 200
MAX_LABEL_BYTES = 16 * 1024
# Content is sealed, so a search opens it. It covers every title, and this many of the latest messages.
_SEARCHED_MESSAGES = 3000
_LAST_SEQ = 2**62

_THREADS = """
SELECT t.id, t.owner_id, t.assistant, t.title, t.labels, t.last_event, t.created_at, t.updated_at,
    k.keyring_key, k.wrapped
FROM threads t JOIN data_keys k USING (id)
"""
_OWN = _THREADS + "WHERE t.owner_id = %s "


@dataclass(frozen=True)
class Thread:
    id: UUID
    owner_id: UUID
    assistant: str
    title: str | None
    last_event: int
    created_at: datetime
    updated_at: datetime
    key: DataKey
    # Whatever a client wants back with the thread.
    labels: Mapping[str, Any]


def thread_not_found() -> NotFound:
    return NotFound("thread_not_found", "Такого чата нет.", "There is no such thread.")


def sealed_title(thread: Thread, title: str) -> bytes:
    return thread.key.seal(title.encode(), "threads", thread.id, "title")


class Threads:
    def __init__(self, database: Database, keys: Keys, log: EventLog) -> None:
        self._database = database
        self._keys = keys
        self._log = log
        # Called before a person's threads are deleted, in the same transaction. Raising keeps them.
        self.on_delete: list[Callable[[Transaction, UUID, Sequence[UUID]], Awaitable[None]]] = []

    async def create(
        self, actor: Actor, assistant: str, *, id: UUID | None = None, labels: Mapping[str, Any] | None = None
    ) -> UUID:
        """An id of the caller's choosing must never have been in use."""
        chosen, id = id is not None, id or uuid4()
        # Akcept works out such ids for other keys, and a thread must not take one before its time.
        if id.version == 5:
            raise Invalid(
                "reserved_thread_id",
                "UUID версии 5 зарезервированы. Возьмите версию 4 или 7.",
                "UUIDs of version 5 are reserved. Use version 4 or 7.",
            )
        try:
            async with self._database.transaction() as tx:
                key = self._keys.create(tx, id, "thread", actor.person.id)
                tx.write(
                    "INSERT INTO threads (id, owner_id, assistant, labels) VALUES (%s, %s, %s, %s)",
                    (id, actor.person.id, assistant, _sealed_labels(key, labels)),
                )
                if chosen:
                    # After the inserts, which wait for any deletion of this id that is under way.
                    await tx.flush()
                    tx.write("SELECT require_unretired(%s)", (id,))
        except UniqueViolation:
            raise Conflict(
                "thread_id_taken",
                "Этот идентификатор чата занят или уже использовался.",
                "This thread id is in use, or has been.",
            ) from None
        return id

    async def ensure(
        self, actor: Actor, assistant: str, id: UUID, *, labels: Mapping[str, Any] | None = None
    ) -> UUID:
        """Create it, unless this person has it already."""
        try:
            return await self.create(actor, assistant, id=id, labels=labels)
        except Conflict:
            if await self._database.first(_OWN + "AND t.id = %s", (actor.person.id, id)):
                return id
            raise

    async def label(self, thread: Thread, labels: Mapping[str, Any]) -> None:
        await self._database.execute(
            "UPDATE threads SET labels = %s WHERE id = %s", (_sealed_labels(thread.key, labels), thread.id)
        )

    async def hand_to(self, thread: Thread, assistant: str) -> Thread:
        """Only an empty thread changes its assistant: one graph cannot take over another's state."""
        if thread.assistant != assistant and not await self._database.execute(
            "UPDATE threads SET assistant = %s WHERE id = %s AND last_event = 0", (assistant, thread.id)
        ):
            raise Conflict(
                "other_assistant",
                "Этот чат ведёт другой помощник. Начните новый чат.",
                "This thread belongs to another assistant. Start a new thread.",
            )
        return replace(thread, assistant=assistant)

    async def get(self, actor: Actor, id: UUID) -> Thread:
        row = await self._database.look_up(_THREADS + "WHERE t.id = %s", id)
        if row is None or row["owner_id"] != actor.person.id:
            raise thread_not_found()
        return self.opened(row)

    async def find(
        self, actor: Actor, *, search: str = "", limit: int = DEFAULT_PAGE_SIZE, cursor: str | None = None
    ) -> Page[Thread]:
        """The most recently used first."""
        skip = _number(cursor) or 0
        rows = await self._database.all(
            _OWN + "ORDER BY t.updated_at DESC, t.id LIMIT %s OFFSET %s",
            (actor.person.id, *((None, 0) if search.strip() else (limit + 1, skip))),
        )
        threads = [self.opened(row) for row in rows]
        if search.strip():
            threads = (await self._matching(threads, _folded(search).split()))[skip:]
        return Page(threads[:limit], str(skip + limit) if len(threads) > limit else None)

    async def rename(self, actor: Actor, id: UUID, title: str) -> None:
        title = " ".join(checked_text(title, MAX_TITLE_CHARACTERS).split())
        thread = await self.get(actor, id)
        await self._database.execute(
            "UPDATE threads SET title = %s WHERE id = %s", (sealed_title(thread, title), id)
        )

    async def destroy(self, tx: Transaction, owner_id: UUID, ids: Sequence[UUID]) -> None:
        """Delete the rows and the keys. Operations have keys of their own, and live on."""
        for hook in self.on_delete:
            await hook(tx, owner_id, ids)
        # First and alone: once the row is gone, no run can add a checkpoint behind our back.
        await tx.execute("DELETE FROM threads WHERE id = ANY(%s)", (list(ids),))
        tx.write("DELETE FROM data_keys WHERE id = ANY(%s)", (list(ids),))
        delete_checkpoints(tx, [str(id) for id in ids])

    async def messages(
        self, thread: Thread, *, limit: int = DEFAULT_PAGE_SIZE, cursor: str | None = None
    ) -> Page[Event]:
        """The latest messages, oldest first. `next` leads to the ones before them."""
        rows = await self._database.all(
            """SELECT seq, id, run_id, kind, sealed FROM events
            WHERE thread_id = %s AND kind = 'message' AND NOT replaced AND seq < %s
            ORDER BY seq DESC LIMIT %s""",
            (thread.id, _number(cursor) or _LAST_SEQ, limit + 1),
        )
        items = [self._log.opened(thread.id, thread.key, row) for row in reversed(rows[:limit])]
        return Page(items, str(items[0].seq) if len(rows) > limit else None)

    async def _matching(self, threads: list[Thread], words: list[str]) -> list[Thread]:
        keys = {thread.id: thread.key for thread in threads}
        rows = await self._database.all(
            """SELECT e.* FROM unnest(%s::uuid[]) AS t (id), LATERAL (
                SELECT * FROM events WHERE thread_id = t.id AND kind = 'message' AND NOT replaced
                ORDER BY seq DESC
            ) e LIMIT %s""",
            (list(keys), _SEARCHED_MESSAGES),
        )
        texts = {thread.id: [thread.title or ""] for thread in threads}
        for row in rows:
            id = row["thread_id"]
            texts[id].append(self._log.opened(id, keys[id], row).data["text"])
        folded = {id: _folded("\n".join(parts)) for id, parts in texts.items()}
        return [thread for thread in threads if all(word in folded[thread.id] for word in words)]

    def opened(self, row: Row) -> Thread:
        id = row["id"]
        key = self._keys.unwrap(id, row["owner_id"], row)
        title = row["title"] and key.open(row["title"], "threads", id, "title").decode()
        return Thread(
            id,
            row["owner_id"],
            row["assistant"],
            title,
            row["last_event"],
            row["created_at"],
            row["updated_at"],
            key,
            key.open_json(row["labels"], "threads", id, "labels") if row.get("labels") else {},
        )


def _sealed_labels(key: DataKey, labels: Mapping[str, Any] | None) -> bytes | None:
    return key.seal_json(checked_labels(labels), "threads", key.id, "labels") if labels else None


def checked_labels(labels: Mapping[str, Any]) -> dict[str, Any]:
    try:
        size = len(orjson.dumps(labels))
    except orjson.JSONEncodeError:
        raise Invalid(
            "invalid_metadata",
            "В метаданных есть повреждённый символ, слишком большое число или слишком глубокая вложенность.",
            "The metadata holds a broken character or too large a number, or is nested too deeply.",
        ) from None
    if size > MAX_LABEL_BYTES:
        raise TooLarge(
            "metadata_too_large",
            f"Метаданные больше {MAX_LABEL_BYTES} байт.",
            f"The metadata is larger than {MAX_LABEL_BYTES} bytes.",
        )
    return dict(labels)


def thread_busy() -> Conflict:
    return Conflict(
        "thread_busy",
        "В этом чате ещё идёт ответ. Дождитесь его или нажмите «Стоп».",
        "This thread is still answering. Wait for the answer, or stop it.",
    )


def checked_text(text: str, most: int) -> str:
    if len(text) > most:
        raise TooLarge(
            "text_too_long",
            f"Текст длиннее {most} знаков. Сократите его.",
            f"The text is longer than {most} characters. Shorten it.",
        )
    if not text.strip():
        raise Invalid("empty_text", "Введите текст.", "The text is empty.")
    if UNSTORABLE.search(text):
        raise Invalid(
            "invalid_text",
            "В тексте есть нулевой или повреждённый символ. Удалите его или наберите текст заново.",
            "The text holds a NUL or half of a surrogate pair. Remove it, or type the text again.",
        )
    return text


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def _number(cursor: str | None) -> int | None:
    return None if cursor is None else cursor_number(cursor, digits=17)
