"""Adding, replacing, sharing and deleting documents. An actor of None is the command line."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any
from uuid import UUID, uuid4

import orjson

from akcept_graphs.knowledge.audiences import Named, by_id, by_name
from akcept_graphs.knowledge.collections import Collections, destroy, read_only, require_free
from akcept_graphs.knowledge.reading.readers import Readers, Reading
from akcept_graphs.knowledge.records import (
    DOCUMENTS,
    Collection,
    Document,
    DocumentFacts,
    Fault,
    document_not_found,
    open_document,
)
from akcept_graphs.knowledge.settings import MEGABYTE
from akcept_security.audit.trail import Audit
from akcept_security.errors import Forbidden, Invalid, NotFound, TooLarge
from akcept_security.identity.actor import Actor, id_of
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Reader, Transaction

_UPSERT = """INSERT INTO documents (collection_id, id, name_mark, facts, postings)
    SELECT %s, * FROM unnest(%s::uuid[], %s::bytea[], %s::bytea[], %s::bytea[])
    ON CONFLICT (id) DO UPDATE SET name_mark = excluded.name_mark, facts = excluded.facts,
        postings = excluded.postings, vectors = NULL, embedded_with = NULL, embed_after = now()"""
_TAKEN = """SELECT coalesce(sum(length(f.sealed) + length(d.postings)), 0) AS bytes
    FROM collections c JOIN documents d ON d.collection_id = c.id
    JOIN document_files f ON f.document_id = d.id
    WHERE c.owner_id = %s"""
_FILES = "INSERT INTO document_files SELECT * FROM unnest(%s::uuid[], %s::bytea[])"
_PASSAGES = "INSERT INTO passages SELECT * FROM unnest(%s::uuid[], %s::integer[], %s::bytea[])"


def facts_of(reading: Reading) -> dict[str, Any]:
    return {
        "name": reading.name,
        "size": len(reading.content),
        "sha256": reading.sha256,
        "passages": len(reading.passages),
        "at": datetime.now(UTC),
        "problem": reading.problem and Fault(reading.problem.code, reading.problem.text),
        "notice": reading.notice,
    }


@dataclass(frozen=True)
class Documents:
    database: Database
    keys: Keys
    audit: Audit
    collections: Collections
    readers: Readers

    async def upload(self, actor: Actor | None, collection: str, name: str, content: bytes) -> Document:
        """A document of the same name is replaced, and keeps its id and its readers."""
        target = await self.collections.for_upload(actor, collection)
        reading = await self.readers.read(name, content)
        (document,) = await self.store(actor, target.id, [reading])
        if reading.problem and not document.facts.problem:
            code, (ru, en) = reading.problem.code, reading.problem.text
            raise Invalid(code, f"{ru} Прежняя версия сохранена.", f"{en} The earlier version is kept.")
        return document

    async def store(
        self,
        actor: Actor | None,
        collection_id: UUID,
        readings: Sequence[Reading],
        origins: Mapping[str, str] | None = None,
    ) -> list[Document]:
        """One transaction for files of different names. An unreadable one never replaces a readable one."""
        async with self.database.transaction() as tx:
            collection = await self.collections.editable(tx, actor, collection_id)
            present = await self.named(tx, collection_id, [reading.name for reading in readings])
            stored, changed = [], []
            for reading in readings:
                before = present.get(reading.name)
                if before and reading.problem and not before.facts.problem:
                    stored.append(before)
                    continue
                facts = DocumentFacts(
                    **facts_of(reading),
                    readers=before.facts.readers if before else None,
                    origin=(origins or {}).get(reading.name),
                )
                id = before.id if before else uuid4()
                key = before.key if before else self.keys.create(tx, id, "document", collection.owner_id)
                stored.append(Document(id, collection_id, facts, key))
                changed.append((stored[-1], reading))
            if replaced := [document.id for document, reading in changed if reading.name in present]:
                await require_free(tx, collection)
                tx.write("DELETE FROM passages WHERE document_id = ANY(%s)", (replaced,))
                tx.write("DELETE FROM document_files WHERE document_id = ANY(%s)", (replaced,))
                await tx.flush()
            if changed:
                await self._require_room(tx, collection, [reading for _, reading in changed])
                await self._write(tx, collection_id, changed)
                told = {"collection": collection_id, "documents": [document.id for document, _ in changed]}
                self.audit.record(tx, "documents.stored", actor=id_of(actor), facts=told)
        return stored

    async def named(self, reader: Reader, collection_id: UUID, names: Sequence[str]) -> dict[str, Document]:
        rows = await reader.all(
            DOCUMENTS + "WHERE collection_id = %s AND name_mark = ANY(%s)",
            (collection_id, [self._mark(collection_id, name) for name in names]),
        )
        opened = [(row, open_document(self.keys, row)) for row in rows]
        # A forged row would hold its name for ever.
        if (forged := [row["id"] for row, each in opened if not each]) and isinstance(reader, Transaction):
            await destroy(reader, "documents", "id = ANY(%s)", forged)
        return {document.facts.name: document for _, document in opened if document}

    async def access(self, actor: Actor, id: UUID) -> Named | None:
        _, document = await self._editable(self.database, actor, id)
        own = document.facts.readers
        return await by_name(self.collections.people, self.database, own) if own else None

    async def share(self, actor: Actor, id: UUID, reading: Named | None) -> None:
        """None gives the document back to the readers of its collection."""
        async with self.database.transaction() as tx:
            collection, before = await self._editable(tx, actor, id)
            readers = await by_id(self.collections.people, tx, reading) if reading else None
            collection.require_fit(readers)
            after = replace(before, facts=replace(before.facts, readers=readers))
            tx.write(
                "UPDATE documents SET facts = %s, embed_after = now() WHERE id = %s", (after.sealed(), id)
            )
            details = after.key, {"readers": readers and readers.model_dump(mode="json")}
            self.audit.record(
                tx, "document.shared", actor=actor.person.id, facts={"document": id}, details=details
            )

    async def delete(self, actor: Actor | None, id: UUID) -> None:
        async with self.database.transaction() as tx:
            collection, _ = await self._editable(tx, actor, id)
            await require_free(tx, collection)
            await destroy(tx, "documents", "id = %s", id)
            self.audit.record(tx, "document.deleted", actor=id_of(actor), facts={"document": id})

    async def _editable(self, tx: Reader, actor: Actor | None, id: UUID) -> tuple[Collection, Document]:
        document = await self._get(tx, id)
        try:
            collection = await self.collections.editable(tx, actor, document.collection_id)
        except (NotFound, Forbidden) as error:
            # Only somebody who can read the document may learn that it exists.
            own = document.facts.readers
            reads = own.includes(actor.person) if own and actor else isinstance(error, Forbidden)
            raise read_only() if reads else document_not_found() from None
        return collection, await self._get(tx, id)

    async def _get(self, reader: Reader, id: UUID) -> Document:
        row = await reader.first(DOCUMENTS + "WHERE d.id = %s", (id,))
        if row is None or (document := open_document(self.keys, row)) is None:
            raise document_not_found()
        return document

    async def _require_room(self, tx: Transaction, collection: Collection, readings: list[Reading]) -> None:
        """Every replica holds the index in memory, so one person must not be able to fill it."""
        if collection.owner_id:
            megabytes = self.readers.settings.personal_megabytes
            coming = sum(len(each.content) + len(each.postings) for each in readings)
            if (await tx.one(_TAKEN, (collection.owner_id,)))["bytes"] + coming > megabytes * MEGABYTE:
                raise TooLarge(
                    "collections_full",
                    f"Личные коллекции одного человека могут занимать до {megabytes} МБ. Удалите ненужное.",
                    f"One person's collections may take up to {megabytes} MB. Delete some documents.",
                )

    async def _write(
        self, tx: Transaction, collection_id: UUID, changed: list[tuple[Document, Reading]]
    ) -> None:
        large = sum(len(reading.content) + len(reading.postings) for _, reading in changed) > MEGABYTE
        tables = await asyncio.to_thread(self._rows, changed) if large else self._rows(changed)
        for sql, first, rows in zip(
            (_UPSERT, _FILES, _PASSAGES), ([collection_id], [], []), tables, strict=True
        ):
            if rows:
                tx.write(sql, [*first, *map(list, zip(*rows, strict=True))])

    def _rows(self, changed: list[tuple[Document, Reading]]) -> tuple[list[tuple[object, ...]], ...]:
        documents: list[tuple[object, ...]] = []
        files: list[tuple[object, ...]] = []
        passages: list[tuple[object, ...]] = []
        for document, reading in changed:
            id, mark = document.id, self._mark(document.collection_id, reading.name)
            postings = None if reading.problem else document.seal(reading.postings, "postings")
            documents.append((id, mark, document.sealed(), postings))
            if not reading.problem:
                files.append((id, document.seal(reading.content, "file")))
            for number, passage in enumerate(reading.passages):
                passages.append((id, number, document.seal(orjson.dumps(tuple(passage)), "passage", number)))
        return documents, files, passages

    def _mark(self, collection_id: UUID, name: str) -> bytes:
        return self.keys.authenticator("document name").of(collection_id, name)
