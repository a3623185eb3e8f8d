"""Copies the first part of a thread into a new one, under a key of its own."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4

import orjson

from akcept_graphs.history.branches import Start
from akcept_graphs.knowledge.attachments import attachments_of
from akcept_graphs.runs.chat import Chat
from akcept_graphs.threads.directory import Thread
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Memo
from akcept_security.sealing.keys import DataKey
from akcept_security.storage.database import Transaction

_MESSAGES = """INSERT INTO events (thread_id, run_id, id, kind, sealed, seq)
SELECT %s, * FROM unnest(%s::uuid[], %s::uuid[], %s::text[], %s::bytea[]) WITH ORDINALITY"""
_FILE_PARTS = ("facts", "passages", "postings", "file")


async def copy_thread(chat: Chat, source: Thread, kept: Sequence[Event], memo: Memo, start: Start) -> UUID:
    id = uuid4()
    sent = {UUID(file["id"]): uuid4() for each in kept for file in each.data.get("attachments", ())}
    memo.attachments = [file for file in memo.attachments if file.id in sent]
    memo = Memo.model_validate(_renamed(memo.model_dump(mode="json"), sent))
    async with chat.database.transaction() as tx:
        key = chat.keys.create(tx, id, "thread", source.owner_id)
        title = source.title and key.seal(source.title.encode(), "threads", id, "title")
        await tx.execute(
            """INSERT INTO threads (id, owner_id, assistant, title, memo, last_event)
            VALUES (%s, %s, %s, %s, %s, %s)""",
            (id, source.owner_id, source.assistant, title, memo.sealed(key), len(kept)),
        )
        # The runs keep their ids, by which a checkpoint is matched with its messages.
        copies = chat.log.sealed(id, key, [_copied(each, sent) for each in kept])
        await tx.execute(_MESSAGES, (id, [each.run_id for each in kept], *copies))
        await _copy_files(tx, source.key, key, sent)
        await start.write(tx, key, elsewhere=True)
    return id


def _copied(message: Event, files: dict[UUID, UUID]) -> Event:
    id = uuid4()
    data = {name: value for name, value in _renamed(message.data, files).items() if name != "question"}
    return Event("message", data | {"id": str(id)}, id=id)


def _renamed(value: dict[str, Any], ids: dict[UUID, UUID]) -> Any:
    text = orjson.dumps(value).decode()
    for old, new in ids.items():
        text = text.replace(str(old), str(new))
    return orjson.loads(text)


async def _copy_files(tx: Transaction, source: DataKey, key: DataKey, ids: dict[UUID, UUID]) -> None:
    for old, file in (await attachments_of(tx, source) if ids else {}).items():
        if new := ids.get(old):
            parts = [key.seal(await file.part(tx, part), "attachments", new, part) for part in _FILE_PARTS]
            await tx.execute("INSERT INTO attachments VALUES (%s, %s, %s, %s, %s, %s)", (new, key.id, *parts))
