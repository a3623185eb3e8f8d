"""A person's ratings of answers. They have no period of their own: each goes with its thread."""

from collections.abc import AsyncIterator, Mapping
from typing import Any
from uuid import UUID

from akcept_graphs.threads.feedback import opened_rating
from akcept_security.errors import Text
from akcept_security.privacy.holding import Holding
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Transaction

_BATCH = 500
_OWN = """
SELECT f.*, k.keyring_key, k.wrapped
FROM feedback f JOIN threads t ON t.id = f.thread_id JOIN data_keys k ON k.id = t.id
WHERE t.owner_id = %s AND (f.thread_id, f.message_id) > (%s, %s)
ORDER BY f.thread_id, f.message_id LIMIT %s"""
_ERASE = """
DELETE FROM feedback WHERE (thread_id, message_id) IN (
    SELECT thread_id, message_id FROM feedback JOIN threads t ON t.id = thread_id
    WHERE t.owner_id = %s LIMIT %s)"""


class Ratings(Holding):
    name = "feedback"
    title = Text("оценки ответов и комментарии к ним", "ratings of answers, with comments")
    tables = ("feedback",)

    def __init__(self, database: Database, keys: Keys) -> None:
        self._database = database
        self._keys = keys

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        after = UUID(int=0), UUID(int=0)
        while rows := await self._database.all(_OWN, (person_id, *after, _BATCH)):
            for row in rows:
                after = thread, message = row["thread_id"], row["message_id"]
                try:
                    rating = vars(opened_rating(self._keys.unwrap(thread, person_id, row), row))
                except BrokenSeal:
                    rating = {"type": "damaged"}
                yield {"thread": thread, "message": message, **rating}

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        return await tx.execute(_ERASE, (person_id, _BATCH))
