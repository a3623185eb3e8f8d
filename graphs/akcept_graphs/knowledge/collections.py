"""Making, sharing and deleting collections. An actor of None is the command line."""

from dataclasses import dataclass, replace
from uuid import UUID, uuid4

import psycopg

from akcept_graphs.knowledge.audiences import Named, as_id, by_id, by_name
from akcept_graphs.knowledge.reading.names import checked_name
from akcept_graphs.knowledge.records import (
    COLLECTIONS,
    Collection,
    CollectionFacts,
    collection_not_found,
    open_collection,
)
from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden, Invalid
from akcept_security.identity.actor import Actor, id_of
from akcept_security.identity.people import People
from akcept_security.identity.rights import require_role
from akcept_security.privacy.holds import require_no_hold
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Reader, Transaction

LONGEST_NAME = 100
MOST_PER_PERSON = 100


@dataclass(frozen=True)
class Collections:
    database: Database
    keys: Keys
    audit: Audit
    people: People

    async def create(self, actor: Actor | None, name: str, *, company: bool = False) -> Collection:
        """Nobody but its creator can read it, or for one of the company, nobody but administrators."""
        if company and actor:
            require_role(actor, "admin")
        id, name, owner_id = uuid4(), checked_name(name, LONGEST_NAME), None if company else id_of(actor)
        if "/" in name or name.casefold() == "search" or as_id(name):
            raise Invalid(
                "invalid_name",
                "Название не может содержать «/», быть словом search или идентификатором.",
                "A name cannot hold a slash, be the word search, or be an id.",
            )
        try:
            async with self.database.transaction() as tx:
                owned = await tx.one("SELECT count(*) FROM collections WHERE owner_id = %s", (owner_id,))
                if owned["count"] >= MOST_PER_PERSON:
                    raise Conflict(
                        "too_many_collections",
                        f"У вас уже {MOST_PER_PERSON} коллекций. Удалите ненужные.",
                        f"You already have {MOST_PER_PERSON} collections. Delete some.",
                    )
                key = self.keys.create(tx, id, "collection", owner_id)
                collection = Collection(id, owner_id, CollectionFacts(name), key)
                tx.write(
                    "INSERT INTO collections VALUES (%s, %s, %s, %s)",
                    (id, owner_id, self._mark(owner_id, name), collection.sealed()),
                )
                self.audit.record(tx, "collection.created", actor=id_of(actor), facts={"collection": id})
        except psycopg.errors.UniqueViolation:
            raise Conflict(
                "collection_exists", "Коллекция с таким названием уже есть.", "A collection has this name."
            ) from None
        return collection

    async def for_upload(self, actor: Actor | None, name_or_id: str) -> Collection:
        """A name never leads into another person's collection: they could choose it to catch uploads."""
        if id := as_id(name_or_id):
            return await self.editable(self.database, actor, id)
        name = checked_name(name_or_id, LONGEST_NAME)
        if found := await self.own(actor, name):
            return found
        for row in await self.database.all(COLLECTIONS) if actor else ():
            other = open_collection(self.keys, row)
            if actor and other and other.facts.name.casefold() == name.casefold():
                if other.managed_by(actor.person) or (not other.owner_id and other.edited_by(actor.person)):
                    return other
                if other.read_by(actor.person):
                    raise Conflict(
                        "collection_is_anothers",
                        f"Это имя чужой коллекции. Укажите её идентификатор {other.id} или другое имя.",
                        f"Another's collection has this name. Give its id, {other.id}, or another name.",
                    )
        try:
            return await self.create(actor, name)
        except Conflict:
            # Another upload has just made it.
            if found := await self.own(actor, name):
                return found
            raise

    async def editable(self, reader: Reader, actor: Actor | None, id: UUID) -> Collection:
        """In a transaction it locks the collection: its changes take turns, and none outruns a revocation."""
        lock = " FOR NO KEY UPDATE OF c" if isinstance(reader, Transaction) else ""
        row = await reader.first(COLLECTIONS + "WHERE c.id = %s" + lock, (id,))
        collection = open_collection(self.keys, row) if row else None
        if collection is None or (actor and not collection.read_by(actor.person)):
            raise collection_not_found()
        if actor and not collection.edited_by(actor.person):
            raise read_only()
        return collection

    async def access(self, actor: Actor, id: UUID) -> tuple[Named, Named]:
        """Its readers and its editors."""
        facts = (await self.editable(self.database, actor, id)).facts
        return (
            await by_name(self.people, self.database, facts.readers),
            await by_name(self.people, self.database, facts.editors),
        )

    async def share(
        self, actor: Actor | None, id: UUID, reading: Named, editing: Named | None = None
    ) -> Collection:
        """Without `editing`, the editors stay as they are."""
        async with self.database.transaction() as tx:
            before = await self._managed_by(tx, actor, id)
            readers = await by_id(self.people, tx, reading)
            editors = await by_id(self.people, tx, editing) if editing else before.facts.editors
            before.require_fit(readers, editors)
            after = replace(before, facts=replace(before.facts, readers=readers, editors=editors))
            tx.write("UPDATE collections SET facts = %s WHERE id = %s", (after.sealed(), id))
            access = {"readers": readers.model_dump(mode="json"), "editors": editors.model_dump(mode="json")}
            self.audit.record(
                tx,
                "collection.shared",
                actor=id_of(actor),
                facts={"collection": id},
                details=(after.key, access),
            )
        return after

    async def delete(self, actor: Actor | None, id: UUID) -> None:
        async with self.database.transaction() as tx:
            collection = await self._managed_by(tx, actor, id)
            await require_free(tx, collection)
            await destroy(tx, "documents", "collection_id = %s", id)
            await destroy(tx, "collections", "id = %s", id)
            self.audit.record(tx, "collection.deleted", actor=id_of(actor), facts={"collection": id})

    async def _managed_by(self, tx: Transaction, actor: Actor | None, id: UUID) -> Collection:
        collection = await self.editable(tx, actor, id)
        if actor and not collection.managed_by(actor.person):
            raise Forbidden(
                "owner_required",
                "Это может сделать только владелец коллекции.",
                "Only the collection's owner can do this.",
            )
        return collection

    async def own(self, actor: Actor | None, name: str) -> Collection | None:
        """The person's collection of this name, or for the command line, the company's."""
        row = await self.database.first(
            COLLECTIONS + "WHERE name_mark = %s", (self._mark(id_of(actor), name),)
        )
        found = open_collection(self.keys, row) if row else None
        # The mark only finds the row. What it is, its sealed facts say.
        fits = found and found.owner_id == id_of(actor) and found.facts.name.casefold() == name.casefold()
        return found if fits else None

    def _mark(self, owner_id: UUID | None, name: str) -> bytes:
        return self.keys.authenticator("collection name").of(owner_id, name.casefold())


async def destroy(tx: Transaction, table: str, condition: str, value: object) -> int:
    """Delete rows with their data keys."""
    return await tx.execute(
        f"""WITH gone AS (DELETE FROM {table} WHERE {condition} RETURNING id),
            keys AS (DELETE FROM data_keys WHERE id IN (SELECT id FROM gone))
        SELECT FROM gone""",
        (value,),
    )


async def require_free(tx: Transaction, collection: Collection) -> None:
    if collection.owner_id:
        await require_no_hold(tx, collection.owner_id)


def read_only() -> Forbidden:
    return Forbidden(
        "read_only", "Эта коллекция доступна вам только для чтения.", "You may only read this collection."
    )
