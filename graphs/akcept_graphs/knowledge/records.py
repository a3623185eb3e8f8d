"""Collections and documents as their sealed rows describe them, and who may do what with them."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple
from uuid import UUID

import structlog
from prometheus_client import Counter
from pydantic import BaseModel, ConfigDict, TypeAdapter

from akcept_graphs.knowledge.reading.passages import Passage
from akcept_security.errors import Conflict, Forbidden, NotFound, Text
from akcept_security.identity.actor import Person
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Reader, Row

log = structlog.get_logger()

FORGED = Counter("akcept_knowledge_forged_rows", "Collections and documents that failed authentication")
State = Literal["indexing", "ready", "failed"]
_PAGE = 100


class Audience(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    people: frozenset[UUID] = frozenset()
    groups: frozenset[str] = frozenset()
    everyone: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.everyone or self.people or self.groups)

    def includes(self, person: Person) -> bool:
        return self.everyone or person.id in self.people or not self.groups.isdisjoint(person.groups)


NOBODY = Audience()


@dataclass(frozen=True, slots=True)
class CollectionFacts:
    name: str
    readers: Audience = NOBODY
    editors: Audience = NOBODY


@dataclass(frozen=True, slots=True, repr=False)
class Collection:
    id: UUID
    # None for a collection of the company.
    owner_id: UUID | None
    facts: CollectionFacts
    key: DataKey

    def managed_by(self, person: Person) -> bool:
        return person.id == self.owner_id if self.owner_id else "admin" in person.roles

    def edited_by(self, person: Person) -> bool:
        return self.managed_by(person) or self.facts.editors.includes(person)

    def read_by(self, person: Person, own_readers: Audience | None = None) -> bool:
        """A document's own readers replace the collection's, so they can both narrow and widen its access."""
        return self.edited_by(person) or (own_readers or self.facts.readers).includes(person)

    def require_fit(self, *audiences: Audience | None) -> None:
        if self.owner_id and any(each and each.everyone for each in audiences):
            raise Forbidden(
                "company_collection_required",
                "Открыть для всех можно только коллекцию компании. Выберите людей или группы.",
                "Only a collection of the company can be open to everyone. Name people or groups.",
            )

    def sealed(self) -> bytes:
        return self.key.seal(_COLLECTION.dump_json(self.facts), "collections", self.id)


class Fault(NamedTuple):
    code: str
    text: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class FileFacts:
    name: str
    size: int
    sha256: str
    passages: int
    at: datetime
    problem: Fault | None = None
    notice: Text | None = None

    @property
    def version(self) -> str:
        return self.sha256[:12]

    def require_read(self) -> None:
        if self.problem:
            raise Conflict(self.problem.code, *self.problem.text)


@dataclass(frozen=True, slots=True, kw_only=True)
class DocumentFacts(FileFacts):
    readers: Audience | None = None
    # The address of the file that `akcept knowledge sync` took it from.
    origin: str | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Document:
    id: UUID
    collection_id: UUID
    facts: DocumentFacts
    key: DataKey
    # It is found by its words already, and its vectors are being made.
    embedding: bool = field(default=False, compare=False)

    @property
    def state(self) -> State:
        return "failed" if self.facts.problem else "indexing" if self.embedding else "ready"

    def sealed(self) -> bytes:
        return self.key.seal(_DOCUMENT.dump_json(self.facts), "documents", self.id, self.collection_id)

    def seal(self, plain: bytes, *part: object) -> bytes:
        """Bound to the content, so that no part of a replaced file passes for the new one's."""
        return self.key.seal(plain, "documents", self.id, self.facts.sha256, *part)

    def open(self, sealed: bytes, *part: object) -> bytes:
        return self.key.open(sealed, "documents", self.id, self.facts.sha256, *part)

    async def passages(self, reader: Reader, start: int, count: int) -> list[Passage]:
        rows = await reader.all(
            "SELECT * FROM passages WHERE document_id = %s AND number >= %s ORDER BY number LIMIT %s",
            (self.id, start, count),
        )
        try:
            if [row["number"] for row in rows] == [*range(start, min(start + count, self.facts.passages))]:
                return [self.passage(row) for row in rows]
        except BrokenSeal:
            pass
        raise document_changed()

    def passage(self, row: Row) -> Passage:
        return PASSAGE.validate_json(self.open(row["sealed"], "passage", row["number"]))


class File(NamedTuple):
    name: str
    content: bytes


_COLLECTION, _DOCUMENT, PASSAGE = (
    TypeAdapter(CollectionFacts),
    TypeAdapter(DocumentFacts),
    TypeAdapter(Passage),
)

COLLECTIONS = """SELECT c.id, c.owner_id, c.facts, k.keyring_key, k.wrapped
    FROM collections c JOIN data_keys k USING (id) """
DOCUMENTS = """SELECT d.id, d.collection_id, d.name_mark, d.facts, k.owner_id, k.keyring_key, k.wrapped
    FROM documents d JOIN data_keys k USING (id) """


def open_collection(keys: Keys, row: Row) -> Collection | None:
    """None for a row that was changed outside Akcept."""
    try:
        key = keys.unwrap(row["id"], row["owner_id"], row)
        facts = _COLLECTION.validate_json(key.open(row["facts"], "collections", row["id"]))
    except BrokenSeal:
        note_forged("collections", row["id"])
        return None
    return Collection(row["id"], row["owner_id"], facts, key)


def open_document(keys: Keys, row: Row, *, embedding: bool = False) -> Document | None:
    try:
        key = keys.unwrap(row["id"], row["owner_id"], row)
        facts = _DOCUMENT.validate_json(key.open(row["facts"], "documents", row["id"], row["collection_id"]))
    except BrokenSeal:
        note_forged("documents", row["id"])
        return None
    return Document(row["id"], row["collection_id"], facts, key, embedding)


async def each_document(reader: Reader, keys: Keys, column: str, id: UUID) -> AsyncIterator[Document]:
    """Of one collection or owner, a page at a time."""
    page = f"{DOCUMENTS} WHERE {column} = %s AND d.id > %s ORDER BY d.id LIMIT {_PAGE}"
    after = UUID(int=0)
    while rows := await reader.all(page, (id, after)):
        after = rows[-1]["id"]
        for row in rows:
            if document := open_document(keys, row):
                yield document


def note_forged(table: str, id: UUID) -> None:
    FORGED.inc()
    log.error("forged_row", table=table, id=str(id))


def document_not_found() -> NotFound:
    return NotFound(
        "document_not_found",
        "Такого документа нет, или у вас нет к нему доступа.",
        "There is no such document, or you have no access to it.",
    )


def document_changed() -> Conflict:
    return Conflict(
        "document_changed",
        "Документ только что заменили или удалили. Откройте его снова.",
        "The document has just been replaced or deleted. Open it again.",
    )


def collection_not_found() -> NotFound:
    return NotFound(
        "collection_not_found",
        "Такой коллекции нет, или у вас нет к ней доступа.",
        "There is no such collection, or you have no access to it.",
    )
