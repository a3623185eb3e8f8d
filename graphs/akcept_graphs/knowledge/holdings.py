"""A person's own documents and attachments, for export and erasure. The company's are nobody's."""

from collections.abc import AsyncIterator, Mapping
from typing import Any
from uuid import UUID

from akcept_graphs.knowledge.attachments import Attachment, attachments_of
from akcept_graphs.knowledge.collections import destroy
from akcept_graphs.knowledge.records import COLLECTIONS, Document, FileFacts, each_document, open_collection
from akcept_security.errors import Text
from akcept_security.privacy.holding import ExportedFile, Holding, whole
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Transaction

_BATCH = 100
_OWN = "SELECT id FROM collections WHERE owner_id = %s"
_IN_OWN_THREADS = "FROM attachments a JOIN threads t ON t.id = a.thread_id WHERE t.owner_id = %s"


class _FileHolding(Holding):
    def __init__(self, database: Database, keys: Keys) -> None:
        self._database = database
        self._keys = keys


class OwnDocuments(_FileHolding):
    name = "documents"
    title = Text("Документы в личных коллекциях", "Documents in personal collections")
    tables = ("collections", "documents", "document_files", "passages")

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        for row in await self._database.all(COLLECTIONS + "WHERE c.owner_id = %s", (person_id,)):
            if collection := open_collection(self._keys, row):
                yield {"type": "collection", "id": collection.id, "name": collection.facts.name}
        async for document in self._all(person_id):
            yield {
                "type": "document",
                "collection": document.collection_id,
                **_described(document.id, document.facts),
            }

    async def files(self, person_id: UUID) -> AsyncIterator[ExportedFile]:
        async for document in self._all(person_id):
            kept = "SELECT sealed FROM document_files WHERE document_id = %s"
            if row := await self._database.first(kept, (document.id,)):
                yield ExportedFile(
                    document.id, document.facts.name, whole(document.open(row["sealed"], "file"))
                )

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        await tx.execute(f"{_OWN} FOR UPDATE", (person_id,))
        some = f"id IN (SELECT id FROM documents WHERE collection_id IN ({_OWN}) LIMIT {_BATCH})"
        return await destroy(tx, "documents", some, person_id) or await destroy(
            tx, "collections", "owner_id = %s", person_id
        )

    def _all(self, person_id: UUID) -> AsyncIterator[Document]:
        return each_document(self._database, self._keys, "k.owner_id", person_id)


class OwnAttachments(_FileHolding):
    name = "attachments"
    title = Text("Вложения в чатах", "Attachments in chats")
    tables = ("attachments",)

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        async for attachment in self._all(person_id):
            yield {"thread": attachment.key.id, **_described(attachment.id, attachment.facts)}

    async def files(self, person_id: UUID) -> AsyncIterator[ExportedFile]:
        async for each in self._all(person_id):
            yield ExportedFile(each.id, each.facts.name, whole(await each.part(self._database, "file")))

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        some = f"SELECT a.id {_IN_OWN_THREADS} LIMIT {_BATCH}"
        return await tx.execute(f"DELETE FROM attachments WHERE id IN ({some})", (person_id,))

    async def _all(self, person_id: UUID) -> AsyncIterator[Attachment]:
        threads = f"SELECT * FROM data_keys WHERE id IN (SELECT t.id {_IN_OWN_THREADS})"
        for row in await self._database.all(threads, (person_id,)):
            key = self._keys.unwrap(row["id"], person_id, row)
            for attachment in (await attachments_of(self._database, key)).values():
                yield attachment


def _described(id: UUID, facts: FileFacts) -> dict[str, Any]:
    return {"id": id, "name": facts.name, "size": facts.size, "sha256": facts.sha256, "at": facts.at}
