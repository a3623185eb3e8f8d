"""Reading the knowledge base. What a person may not read does not exist for them, here or in any count."""

import asyncio
import time
from dataclasses import dataclass
from uuid import UUID

from prometheus_client import Histogram

from akcept_graphs.knowledge.catalogue import Catalogue
from akcept_graphs.knowledge.embeddings import Embeddings
from akcept_graphs.knowledge.lazy_numpy import load_numpy
from akcept_graphs.knowledge.postings import Tokens
from akcept_graphs.knowledge.ranking import rank
from akcept_graphs.knowledge.reading.passages import Passage, whole_text
from akcept_graphs.knowledge.records import (
    Collection,
    Document,
    File,
    collection_not_found,
    document_changed,
    document_not_found,
)
from akcept_graphs.threads.directory import checked_text
from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, NotFound
from akcept_security.identity.actor import Actor
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Database
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page, cursor_number

SEARCHES = Histogram("akcept_search_seconds", "Searches of the knowledge base")
LONGEST_QUESTION = 2000
MOST_HITS = 100


@dataclass(frozen=True, repr=False)
class Hit:
    document: Document
    number: int
    passage: Passage
    score: float


@dataclass(frozen=True)
class Shelf:
    """A collection as one person sees it."""

    collection: Collection
    documents: int


@dataclass(frozen=True)
class Library:
    database: Database
    audit: Audit
    catalogue: Catalogue
    tokens: Tokens
    embeddings: Embeddings

    async def search(
        self,
        actor: Actor,
        question: str,
        limit: int = 10,
        *,
        within: frozenset[str] | None = None,
        least_match: float = 0,
    ) -> list[Hit]:
        """`within` names collections, by name or id."""
        began = time.perf_counter()
        catalogue, person = self.catalogue, actor.person
        meaning = await self.embeddings.meaning_of(checked_text(question, LONGEST_QUESTION))
        await load_numpy()
        await catalogue.catch_up()
        ranked = await asyncio.to_thread(
            rank,
            *(catalogue.index.segments, catalogue.circles(person, within), self.tokens, question),
            min(limit, MOST_HITS),
            meaning=meaning,
            least_match=least_match,
        )
        rows = await self.database.all(
            """SELECT p.*, wanted.place FROM unnest(%s::uuid[], %s::integer[])
                WITH ORDINALITY AS wanted (document_id, number, place)
            JOIN passages p USING (document_id, number) ORDER BY wanted.place""",
            ([each.id for each in ranked], [each.passage for each in ranked]),
        )
        hits = []
        for row in rows:
            if document := catalogue.readable(person, row["document_id"]):
                try:
                    passage = document.passage(row)
                except BrokenSeal:
                    # It was replaced during the search.
                    continue
                hits.append(Hit(document, row["number"], passage, ranked[row["place"] - 1].score))
        SEARCHES.observe(time.perf_counter() - began)
        return hits

    async def shelves(self, actor: Actor) -> list[Shelf]:
        await self.catalogue.catch_up()
        counts = self.catalogue.counts(actor.person)
        known = [c for c in self.catalogue.collections.values() if c.id in counts or c.read_by(actor.person)]
        known.sort(key=lambda each: (each.facts.name.casefold(), each.id))
        return [Shelf(collection, counts[collection.id]) for collection in known]

    async def shelf(self, actor: Actor, name_or_id: str | UUID) -> Shelf:
        """A name stands for a collection that the person manages. Any other is known by its id."""
        shelves = await self.shelves(actor)
        for shelf in sorted(shelves, key=lambda each: each.collection.owner_id is None):
            collection = shelf.collection
            named = collection.managed_by(actor.person) and collection.facts.name.casefold()
            if str(name_or_id).casefold() in (str(collection.id), named):
                return shelf
        raise collection_not_found()

    async def documents(
        self,
        actor: Actor,
        collection: str | UUID,
        *,
        named: str = "",
        limit: int = DEFAULT_PAGE_SIZE,
        cursor: str | None = None,
    ) -> Page[Document]:
        """In the order of their names, with those that could not be read first."""
        found = (await self.shelf(actor, collection)).collection
        skip, named = cursor_number(cursor or "0", digits=9), named.strip().casefold()
        documents = [
            each
            for each in self.catalogue.documents.values()
            if each.collection_id == found.id
            and found.read_by(actor.person, each.facts.readers)
            and named in each.facts.name.casefold()
        ]
        documents.sort(key=lambda each: (each.facts.problem is None, each.facts.name.casefold()))
        return Page(
            documents[skip : skip + limit], str(skip + limit) if len(documents) > skip + limit else None
        )

    async def document(self, actor: Actor, id: UUID) -> Document:
        await self.catalogue.catch_up()
        if (document := self.catalogue.readable(actor.person, id)) is None:
            raise document_not_found()
        return document

    async def text(self, actor: Actor, id: UUID) -> str:
        document = await self.document(actor, id)
        document.facts.require_read()
        return whole_text(await document.passages(self.database, 0, document.facts.passages))

    async def passage(
        self, actor: Actor, id: UUID, number: int, version: str | None = None
    ) -> tuple[Document, Passage]:
        document = await self.document(actor, id)
        if version not in (None, document.facts.version):
            raise Conflict(
                "document_replaced",
                "После этого ответа документ заменили, и цитата к нему больше не относится.",
                "The document was replaced after this answer, so the citation no longer applies.",
            )
        if not 0 <= number < document.facts.passages:
            raise NotFound("passage_not_found", "Такого фрагмента нет.", "There is no such passage.")
        return document, (await document.passages(self.database, number, 1))[0]

    async def file(self, actor: Actor, id: UUID) -> File:
        document = await self.document(actor, id)
        row = await self.database.first("SELECT sealed FROM document_files WHERE document_id = %s", (id,))
        document.facts.require_read()
        try:
            content = document.open(row["sealed"] if row else b"", "file")
        except BrokenSeal:
            raise document_changed() from None
        async with self.database.transaction() as tx:
            self.audit.record(tx, "document.downloaded", actor=actor.person.id, facts={"document": id})
        return File(document.facts.name, content)
