"""A replica's copy of what collections and documents exist. Every read first brings it up to date."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from uuid import UUID

from akcept_graphs.knowledge.index import Entry, Index
from akcept_graphs.knowledge.lazy_numpy import load_numpy, np
from akcept_graphs.knowledge.postings import MOST_PASSAGES, STORED
from akcept_graphs.knowledge.ranking import Mask
from akcept_graphs.knowledge.records import (
    Audience,
    Collection,
    Document,
    note_forged,
    open_collection,
    open_document,
)
from akcept_security.background import Background
from akcept_security.identity.actor import Person
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Row
from akcept_security.storage.signals import Signals

_CHANGES_AT_ONCE = 1000
_BYTES_AT_ONCE = 4 * 1024 * 1024
_QUIET_SECONDS = 15
_LATEST = "SELECT coalesce(max(number), 0) AS number FROM knowledge_changes"
_CHANGES = """
    SELECT c.number, c.id, k.owner_id, k.keyring_key, k.wrapped, coalesce(d.facts, s.facts) AS facts,
        d.collection_id, d.postings, d.embedded_with,
        CASE WHEN d.embedded_with = %s THEN d.vectors END AS vectors
    FROM (
        -- The bytes that come before each row, so that a batch of large documents stays small.
        SELECT n.*, sum(coalesce(length(d.postings), 0) + coalesce(length(d.vectors), 0))
            OVER (ORDER BY n.number ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS before
        FROM (SELECT * FROM knowledge_changes WHERE number > %s ORDER BY number LIMIT %s) n
        LEFT JOIN documents d USING (id)
    ) c
    LEFT JOIN documents d USING (id) LEFT JOIN collections s USING (id) LEFT JOIN data_keys k USING (id)
    WHERE coalesce(c.before, 0) < %s ORDER BY c.number"""

# The documents of one collection that have the same readers of their own, or none.
type _Circle = tuple[UUID, Audience | None]


class Catalogue:
    def __init__(self, database: Database, keys: Keys, signals: Signals, embeddings: str | None) -> None:
        self._database = database
        self._keys = keys
        self._embeddings = embeddings
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        signals.subscribe("knowledge", self._hear)
        self._signals_heard = self._signals_followed = 0
        self.loading = False
        self._clear()

    def _clear(self) -> None:
        self.collections: dict[UUID, Collection] = {}
        self.documents: dict[UUID, Document] = {}
        self.index = Index()
        self._circles: dict[_Circle, int] = {}
        self._sizes: Counter[_Circle] = Counter()
        # For each person's rights, the collections in which they can read something.
        self._reach: dict[Person, list[Collection]] = {}
        self._seen = 0

    async def start(self, background: Background) -> None:
        # A large index takes seconds to load, and the replica serves meanwhile. A search waits for it.
        self.loading = bool((await self._database.one(_LATEST))["number"])
        background.every(0.05, "follow the knowledge base", self._follow)

    async def catch_up(self) -> None:
        """Whatever was committed before this call is known after it. With no news, it costs one query."""
        seen, heard = self._seen, self._signals_heard
        latest = (await self._database.one(_LATEST))["number"]
        if latest != seen or self._turn.locked():
            # A cancelled request must not leave a batch half applied.
            await asyncio.shield(self._advance(latest, rewound=latest < seen))
        self._signals_followed = max(self._signals_followed, heard)

    @property
    def behind(self) -> bool:
        """There is word of a change that has not been read yet."""
        return self._signals_followed < self._signals_heard

    def reach(self, person: Person, within: frozenset[str] | None = None) -> list[Collection]:
        """The collections in which the person can read at least one document."""
        if person not in self._reach:
            if len(self._reach) > 10_000:
                self._reach.clear()
            self._reach[person] = list({each.id: each for each, _ in self._readable(person)}.values())
        return [each for each in self._reach[person] if _is_among(each, within)]

    def counts(self, person: Person) -> Counter[UUID]:
        """How many documents of each collection the person may know of."""
        counts: Counter[UUID] = Counter()
        for collection, circle in self._readable(person):
            counts[collection.id] += self._sizes[circle]
        return counts

    def circles(self, person: Person, within: frozenset[str] | None = None) -> Mask:
        readable = np.zeros(len(self._circles) + 1, np.bool_)
        for collection, circle in self._readable(person):
            readable[self._circles[circle]] = _is_among(collection, within)
        return readable

    def readable(self, person: Person, id: UUID) -> Document | None:
        document = self.documents.get(id)
        collection = document and self.collections.get(document.collection_id)
        return (
            document
            if document and collection and collection.read_by(person, document.facts.readers)
            else None
        )

    def _readable(self, person: Person) -> Iterator[tuple[Collection, _Circle]]:
        for circle in self._sizes:
            if (collection := self.collections.get(circle[0])) and collection.read_by(person, circle[1]):
                yield collection, circle

    def _hear(self, _: str) -> None:
        self._signals_heard += 1
        self._changed.set()

    async def _follow(self) -> None:
        self._changed.clear()
        try:
            await self.catch_up()
            self.loading = False
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _QUIET_SECONDS)

    async def _advance(self, latest: int, *, rewound: bool) -> None:
        async with self._turn:
            # After a failover, the database may have lost its last commits.
            if rewound:
                self._clear()
            while self._seen < latest:
                asked = (self._embeddings, self._seen, _CHANGES_AT_ONCE, _BYTES_AT_ONCE)
                if not (rows := await self._database.all(_CHANGES, asked)):
                    return
                await self._apply(rows)
                self._seen = rows[-1]["number"]

    async def _apply(self, rows: Sequence[Row]) -> None:
        await load_numpy()
        entries = []
        for row in rows:
            self._forget(row["id"])
            if row["collection_id"]:
                entries += self._learn(row)
            elif row["facts"] and (collection := open_collection(self._keys, row)):
                self.collections[collection.id] = collection
        self._reach = {}
        await asyncio.to_thread(self.index.update, [row["id"] for row in rows], entries)

    def _forget(self, id: UUID) -> None:
        self.collections.pop(id, None)
        if document := self.documents.pop(id, None):
            circle = document.collection_id, document.facts.readers
            self._sizes[circle] -= 1
            if not self._sizes[circle]:
                del self._sizes[circle]

    def _learn(self, row: Row) -> list[Entry]:
        embedding = self._embeddings is not None and row["embedded_with"] is None
        if (document := open_document(self._keys, row, embedding=embedding)) is None:
            return []
        try:
            postings = row["postings"] and document.open(row["postings"], "postings")
            vectors = row["vectors"] and document.open(row["vectors"], "vectors", self._embeddings)
        except BrokenSeal:
            note_forged("documents", document.id)
            return []
        circle = document.collection_id, document.facts.readers
        number = self._circles.setdefault(circle, len(self._circles) + 1)
        self.documents[document.id] = document
        self._sizes[circle] += 1
        if postings is None or not 0 < (passages := document.facts.passages) < MOST_PASSAGES:
            return []
        matrix = np.frombuffer(vectors, np.int8).reshape(passages, -1) if vectors else None
        return [Entry(document.id, number, passages, np.frombuffer(postings, STORED), matrix)]


def _is_among(collection: Collection, names: frozenset[str] | None) -> bool:
    return names is None or collection.facts.name in names or str(collection.id) in names
