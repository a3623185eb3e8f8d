"""A thread's runs one by one, for clients that address a run and not only its thread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from akcept_graphs.runs.chat import Accepted, Chat
from akcept_graphs.runs.run import RunInput
from akcept_graphs.threads.directory import Thread
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Memo
from akcept_security.errors import NotFound
from akcept_security.storage.database import Row

_RUNS = "SELECT id, kind, state, after_event, input, created_at, finished_at FROM runs WHERE thread_id = %s "
_STANDINGS = """
SELECT t.id AS thread_id, t.memo, first.*,
    EXISTS (SELECT FROM runs WHERE thread_id = t.id AND state IN ('queued', 'running')) AS busy,
    (SELECT state FROM runs WHERE thread_id = t.id ORDER BY after_event DESC LIMIT 1) = 'failed' AS failed
FROM threads t LEFT JOIN LATERAL (
    SELECT id, seq, run_id, kind, sealed FROM events
    WHERE thread_id = t.id AND kind = 'message' AND NOT replaced ORDER BY seq LIMIT 1
) first ON true
WHERE t.id = ANY(%s)
"""


@dataclass(frozen=True)
class RunRecord:
    # Give it to `Chat.follow` to hear the run from its start.
    accepted: Accepted
    kind: str
    state: str
    labels: Mapping[str, Any]
    created_at: datetime
    finished_at: datetime | None


@dataclass(frozen=True)
class Standing:
    """How a thread stands now."""

    busy: bool
    failed: bool
    memo: Memo
    first_message: Event | None


@dataclass(frozen=True)
class RunRecords:
    """A `Thread` must be one that the directory has just given to the person who asks."""

    chat: Chat

    async def get(self, thread: Thread, id: UUID) -> RunRecord:
        row = await self.chat.database.first(_RUNS + "AND id = %s", (thread.id, id))
        if row is None:
            raise NotFound("run_not_found", "Такого запуска нет.", "There is no such run.")
        return _record(thread, row)

    async def latest(self, thread: Thread, states: Sequence[str], limit: int, offset: int) -> list[RunRecord]:
        rows = await self.chat.database.all(
            _RUNS + "AND state = ANY(%s::text[]) ORDER BY after_event DESC LIMIT %s OFFSET %s",
            (thread.id, list(states), limit, offset),
        )
        return [_record(thread, row) for row in rows]

    async def standings(self, threads: Sequence[Thread]) -> dict[UUID, Standing]:
        keys = {thread.id: thread.key for thread in threads}
        found = {}
        for row in await self.chat.database.all(_STANDINGS, (list(keys),)):
            id = row["thread_id"]
            first = self.chat.log.opened(id, keys[id], row) if row["id"] else None
            found[id] = Standing(row["busy"], bool(row["failed"]), Memo.opened(keys[id], row["memo"]), first)
        return found


def _record(thread: Thread, row: Row) -> RunRecord:
    labels = RunInput.opened(thread.key, row["id"], row["input"]).labels
    accepted = Accepted(thread, row["id"], row["after_event"])
    return RunRecord(accepted, row["kind"], row["state"], labels, row["created_at"], row["finished_at"])
