"""Files in a chat. They are sealed with the thread's key, and copied under an operation's for its signers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID, uuid4

import orjson
import psycopg
from pydantic import TypeAdapter

from akcept_graphs.knowledge.documents import facts_of
from akcept_graphs.knowledge.reading.passages import Passage, whole_text
from akcept_graphs.knowledge.reading.readers import Readers
from akcept_graphs.knowledge.reading.tables import Table
from akcept_graphs.knowledge.records import File, FileFacts
from akcept_graphs.threads.directory import Thread, Threads, thread_not_found
from akcept_graphs.threads.memo import Attached, Memo
from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, NotFound, Text
from akcept_security.gate.enclosures import enclosed_content
from akcept_security.gate.gate import Gate
from akcept_security.gate.operation import Enclosure, Operation
from akcept_security.gate.proposals import Proposal
from akcept_security.identity.actor import Actor
from akcept_security.sealing.keys import DataKey
from akcept_security.storage.database import Database, Reader, Transaction

MOST_PER_THREAD = 30
# The model cannot read these, but a signer can.
_KEPT_UNREAD = ("scan", "garbled_text")
_DETAIL = re.compile(r"\d{9,}")
_FACTS = TypeAdapter(FileFacts)


def attachment_not_found() -> NotFound:
    return NotFound("attachment_not_found", "Такого вложения нет.", "There is no such attachment.")


@dataclass(frozen=True, repr=False)
class Attachment:
    id: UUID
    facts: FileFacts
    # The thread's.
    key: DataKey

    async def part(self, reader: Reader, column: str) -> bytes:
        row = await reader.first(f"SELECT {column} FROM attachments WHERE id = %s", (self.id,))
        if row is None:
            raise attachment_not_found()
        return self.key.open(row[column], "attachments", self.id, column)

    async def passages(self, reader: Reader) -> list[Passage]:
        return [Passage(*each) for each in orjson.loads(await self.part(reader, "passages"))]


async def attachments_of(reader: Reader, key: DataKey) -> dict[UUID, Attachment]:
    """Of the thread whose key this is."""
    rows = await reader.all("SELECT id, facts FROM attachments WHERE thread_id = %s", (key.id,))
    found = (
        Attachment(id, _FACTS.validate_json(key.open(sealed, "attachments", id, "facts")), key)
        for id, sealed in (row.values() for row in rows)
    )
    return {each.id: each for each in sorted(found, key=lambda each: each.facts.at)}


async def to_send(reader: Reader, thread: Thread, ids: Sequence[UUID]) -> list[Attached]:
    known = await attachments_of(reader, thread.key) if ids else {}
    if not known.keys() >= set(ids):
        raise attachment_not_found()
    return [
        Attached(id=id, name=known[id].facts.name, size=known[id].facts.size) for id in dict.fromkeys(ids)
    ]


async def with_enclosures(reader: Reader, proposal: Proposal, key: DataKey, memo: Memo) -> Proposal:
    """Signers get the files of this request, and earlier ones that the payment's details come from.

    They do not get the rest: a payslip that was discussed earlier is none of their business.
    """
    if not memo.attachments:
        return proposal
    known = await attachments_of(reader, key)
    details = set(_DETAIL.findall(str(proposal.revision.arguments)))
    enclosures = []
    for sent in memo.attachments:
        if (file := known.get(sent.id)) and (sent.in_request or await _is_source(reader, file, details)):
            enclosures.append(Enclosure(file.id, file.facts.name, file.facts.size, file.facts.sha256))
    return replace(proposal, revision=replace(proposal.revision, enclosures=tuple(enclosures)))


async def _is_source(reader: Reader, file: Attachment, details: set[str]) -> bool:
    if len(details) < 2:
        return False
    text = (await file.part(reader, "passages")).replace(b" ", b"")
    # All but one: an invoice may leave out a number that the bank asks for.
    return sum(detail.encode() in text for detail in details) >= max(2, len(details) - 1) and (
        max(details, key=len).encode() in text
    )


async def enclose(tx: Transaction, operation: Operation, thread_key: DataKey) -> None:
    """In the transaction that records the operation."""
    if not operation.revision.enclosures:
        return
    # The operation's key is among the held writes, and a copy refers to it.
    await tx.flush()
    known = await attachments_of(tx, thread_key)
    for id in (enclosure.id for enclosure in operation.revision.enclosures):
        if id not in known:
            raise attachment_not_found()
        copy = operation.key.seal(await known[id].part(tx, "file"), "enclosures", operation.id, id)
        await tx.execute(
            "INSERT INTO enclosures VALUES (%s, %s, %s) ON CONFLICT DO NOTHING", (operation.id, id, copy)
        )


@dataclass(frozen=True)
class Attachments:
    database: Database
    audit: Audit
    threads: Threads
    gate: Gate
    readers: Readers

    async def add(self, actor: Actor, thread_id: UUID, name: str, content: bytes) -> Attachment:
        """The model learns of it once a message names its id."""
        key = (await self.threads.get(actor, thread_id)).key
        known = await attachments_of(self.database, key)
        reading = await self.readers.read(name, content)
        if reading.problem and reading.problem.code not in _KEPT_UNREAD:
            raise reading.problem
        for earlier in known.values():
            if (earlier.facts.name, earlier.facts.sha256) == (reading.name, reading.sha256):
                return earlier
        if len(known) >= MOST_PER_THREAD:
            raise Conflict(
                "too_many_attachments",
                f"В этом чате уже {MOST_PER_THREAD} вложений. Начните новый чат.",
                f"This thread already has {MOST_PER_THREAD} attachments. Start a new one.",
            )
        attachment = Attachment(uuid4(), FileFacts(**facts_of(reading)), key)
        parts = {
            "facts": _FACTS.dump_json(attachment.facts),
            "passages": orjson.dumps(list(map(tuple, reading.passages))),
            "postings": reading.postings,
            "file": content,
        }
        sealed = [key.seal(plain, "attachments", attachment.id, column) for column, plain in parts.items()]
        try:
            await self.database.execute(
                "INSERT INTO attachments VALUES (%s, %s, %s, %s, %s, %s)", (attachment.id, thread_id, *sealed)
            )
        except psycopg.errors.ForeignKeyViolation:
            raise thread_not_found() from None
        return attachment

    async def all(self, actor: Actor, thread_id: UUID) -> dict[UUID, Attachment]:
        return await attachments_of(self.database, (await self.threads.get(actor, thread_id)).key)

    async def get(self, actor: Actor, thread_id: UUID, id: UUID) -> Attachment:
        if (attachment := (await self.all(actor, thread_id)).get(id)) is None:
            raise attachment_not_found()
        return attachment

    async def file(self, actor: Actor, thread_id: UUID, id: UUID) -> File:
        attachment = await self.get(actor, thread_id, id)
        return File(attachment.facts.name, await attachment.part(self.database, "file"))

    async def text(self, actor: Actor, thread_id: UUID, id: UUID) -> str:
        attachment = await self.get(actor, thread_id, id)
        attachment.facts.require_read()
        return whole_text(await attachment.passages(self.database))

    async def tables(self, actor: Actor, thread_id: UUID, id: UUID) -> tuple[list[Table], Text | None]:
        return await self.readers.tables(*await self.file(actor, thread_id, id))

    async def enclosure(self, actor: Actor, operation_id: UUID, id: UUID) -> File:
        """For anybody who may see the operation. It is the very file whose hash is in what they sign."""
        operation = await self.gate.queue.get(actor, operation_id)
        if (signed := next((each for each in operation.revision.enclosures if each.id == id), None)) is None:
            raise attachment_not_found()
        content = await enclosed_content(self.database, operation, signed)
        async with self.database.transaction() as tx:
            self.audit.record(
                tx, "enclosure.opened", actor=actor.person.id, operation=operation_id, facts={"file": id}
            )
        return File(signed.name, content)
