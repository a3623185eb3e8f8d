"""Thumbs up or down on an answer. Those who oversee read the comment, but never the thread or its owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from akcept_graphs.threads.directory import Thread, Threads, checked_text
from akcept_graphs.threads.events import EventLog
from akcept_security.errors import NotFound
from akcept_security.identity.actor import Actor
from akcept_security.identity.rights import OVERSEERS, require_role
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Database, Row

MAX_COMMENT_CHARACTERS = 2000

# Selecting from the thread stores nothing, instead of failing, if it has just been deleted.
_SAVE = """INSERT INTO feedback SELECT id, %s, %s, %s, now(), %s FROM threads WHERE id = %s FOR KEY SHARE
ON CONFLICT (thread_id, message_id) DO UPDATE
SET helpful = excluded.helpful, comment = excluded.comment, given_at = excluded.given_at,
    shared = excluded.shared"""
_LATEST = """SELECT f.*, t.owner_id, k.keyring_key, k.wrapped
FROM feedback f JOIN threads t ON t.id = f.thread_id JOIN data_keys k ON k.id = t.id
WHERE f.comment IS NOT NULL ORDER BY f.given_at DESC LIMIT %s"""


@dataclass(frozen=True)
class Rating:
    helpful: bool
    comment: str
    given_at: datetime
    shared: bool


class Feedback:
    def __init__(self, database: Database, keys: Keys, threads: Threads, log: EventLog) -> None:
        self._database = database
        self._keys = keys
        self._threads = threads
        self._log = log

    async def give(
        self,
        actor: Actor,
        thread_id: UUID,
        message_id: UUID,
        *,
        helpful: bool,
        comment: str = "",
        share: bool = False,
    ) -> None:
        """A second rating of the same answer replaces the first. Only a thumbs-down can be shared."""
        comment = comment.strip() and checked_text(comment, MAX_COMMENT_CHARACTERS).strip()
        thread = await self._threads.get(actor, thread_id)
        row = await self._database.first(
            "SELECT * FROM events WHERE thread_id = %s AND id = %s", (thread_id, message_id)
        )
        if row is None or self._log.opened(thread_id, thread.key, row).data.get("role") != "assistant":
            raise NotFound("answer_not_found", "Такого ответа в чате нет.", "The thread has no such answer.")
        sealed = thread.key.seal(comment.encode(), "feedback", thread_id, message_id) if comment else None
        await self._database.execute(_SAVE, (message_id, helpful, sealed, share and not helpful, thread_id))

    async def on(self, thread: Thread, message_ids: Sequence[UUID]) -> dict[UUID, Rating]:
        rows = await self._database.all(
            "SELECT * FROM feedback WHERE thread_id = %s AND message_id = ANY(%s)",
            (thread.id, list(message_ids)),
        )
        return {row["message_id"]: opened_rating(thread.key, row) for row in rows}

    async def latest_comments(self, actor: Actor, limit: int = 10) -> list[Rating]:
        require_role(actor, *OVERSEERS)
        rows = await self._database.all(_LATEST, (limit,))
        return [opened_rating(self._keys.unwrap(row["thread_id"], row["owner_id"], row), row) for row in rows]


def opened_rating(key: DataKey, row: Row) -> Rating:
    comment = row["comment"] and key.open(row["comment"], "feedback", row["thread_id"], row["message_id"])
    return Rating(row["helpful"], comment.decode() if comment else "", row["given_at"], row["shared"])
