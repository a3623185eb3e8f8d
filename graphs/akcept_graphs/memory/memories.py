"""What the assistant remembers about each person, sealed with a key of that person's own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4, uuid5

import orjson
import structlog

from akcept_graphs.threads.directory import checked_text
from akcept_security.background import Background
from akcept_security.errors import Conflict, Invalid, NotFound, TooLarge
from akcept_security.identity.actor import Actor
from akcept_security.privacy.holds import require_no_hold
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import KeyDestroyed, Keys
from akcept_security.storage.database import Database, Transaction
from akcept_security.storage.signals import Signals

log = structlog.get_logger()

# Where the assistant's own tools and the portal keep what they write, as {"text": …}.
NOTES = ("notes",)
LONGEST_NOTE = 2000
MOST_ITEMS = 1000
MOST_ITEM_BYTES = 32 * 1024
_ID = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True, repr=False)
class Remembered:
    id: str
    namespace: tuple[str, ...]
    key: str
    value: dict[str, Any]
    created_at: datetime
    updated_at: datetime

    @property
    def is_note(self) -> bool:
        return self.value.keys() == {"text"} and isinstance(self.value["text"], str)

    @property
    def text(self) -> str:
        """What a graph stored in another shape is shown as JSON."""
        return str(self.value["text"]) if self.is_note else orjson.dumps(self.value).decode()


def memory_not_found() -> NotFound:
    return NotFound("memory_not_found", "Такой записи нет.", "There is no such item.")


def key_id_of(person_id: UUID) -> UUID:
    return uuid5(person_id, "memory")


class Memories:
    def __init__(self, database: Database, keys: Keys, signals: Signals) -> None:
        self._database = database
        self._keys = keys
        self._signals = signals
        self._marks = keys.authenticator("memory")
        # Who has anything remembered, so that a turn need not ask. It may be briefly out of date.
        self.holders: set[UUID] = set()
        signals.subscribe("memory", lambda id: self.holders.add(UUID(id)))

    def start(self, background: Background) -> None:
        background.every(60, "list memory holders", self._list_holders)

    async def all(self, actor: Actor) -> list[Remembered]:
        return await self.read(actor.person.id)

    async def note(self, actor: Actor, text: str) -> Remembered:
        text = checked_text(text, LONGEST_NOTE).strip()
        same = next((each for each in await self.all(actor) if each.text == text), None)
        return same or await self.write(actor.person.id, NOTES, uuid4().hex, {"text": text})

    async def edit(self, actor: Actor, id: str, text: str) -> Remembered:
        item = await self._own(actor, id)
        value = {"text": checked_text(text, LONGEST_NOTE).strip()} if item.is_note else _as_object(text)
        return await self.write(actor.person.id, item.namespace, item.key, value)

    async def forget(self, actor: Actor, id: str) -> None:
        item = await self._own(actor, id)
        await self.remove(actor.person.id, item.namespace, item.key)

    async def forget_all(self, actor: Actor) -> None:
        async with self._database.transaction() as tx:
            await require_no_hold(tx, actor.person.id)
            await self.destroy(tx, actor.person.id)

    async def read(self, person_id: UUID, only: tuple[Sequence[str], str] | None = None) -> list[Remembered]:
        """The latest first. This and the methods below check no rights."""
        return await self._read(person_id, self._mark(person_id, *only) if only else None)

    async def _read(self, person_id: UUID, mark: bytes | None) -> list[Remembered]:
        rows = await self._database.all(
            """SELECT m.*, k.keyring_key, k.wrapped FROM memories m JOIN data_keys k ON k.id = %s
            WHERE m.person_id = %s AND m.mark = coalesce(%s, m.mark) ORDER BY m.updated_at DESC, m.mark""",
            (key_id_of(person_id), person_id, mark),
        )
        items, key = [], None
        for row in rows:
            try:
                key = key or self._keys.unwrap(key_id_of(person_id), person_id, row)
                namespace, name, value = key.open_json(row["sealed"], "memories", row["mark"].hex())
            except BrokenSeal:
                log.error("forged_row", table="memories", person=str(person_id))
                continue
            times = row["created_at"], row["updated_at"]
            items.append(Remembered(row["mark"].hex(), tuple(namespace), name, value, *times))
        return items

    async def write(self, person_id: UUID, namespace: Sequence[str], name: str, value: Any) -> Remembered:
        plain = orjson.dumps([namespace, name, dict(value)])
        if len(plain) > MOST_ITEM_BYTES:
            size = MOST_ITEM_BYTES // 1024
            raise TooLarge("memory_too_large", f"Запись больше {size} КБ.", f"The item is over {size} KB.")
        mark = self._mark(person_id, namespace, name)
        async with self._database.transaction() as tx:
            await _take_turn(tx, person_id)
            stored = "SELECT count(*), bool_or(mark = %s) AS replaces FROM memories WHERE person_id = %s"
            if (found := await tx.one(stored, (mark, person_id)))["replaces"]:
                await require_no_hold(tx, person_id)
            elif found["count"] >= MOST_ITEMS:
                raise Conflict(
                    "memory_full",
                    f"В памяти уже {MOST_ITEMS} записей. Удалите ненужные на странице «Память».",
                    f"The memory already holds {MOST_ITEMS} items. Delete some on the Memory page.",
                )
            try:
                key = await self._keys.load(tx, key_id_of(person_id))
            except KeyDestroyed:
                key = self._keys.create(tx, key_id_of(person_id), "memory", person_id)
            self._signals.send_with(tx, "memory", str(person_id))
            row = await tx.last(
                """INSERT INTO memories (person_id, mark, sealed) VALUES (%s, %s, %s)
                ON CONFLICT (person_id, mark) DO UPDATE SET sealed = excluded.sealed, updated_at = now()
                RETURNING created_at, updated_at""",
                (person_id, mark, key.seal(plain, "memories", mark.hex())),
            )
        self.holders.add(person_id)
        return Remembered(mark.hex(), tuple(namespace), name, value, row["created_at"], row["updated_at"])

    async def remove(self, person_id: UUID, namespace: Sequence[str], name: str) -> None:
        async with self._database.transaction() as tx:
            await require_no_hold(tx, person_id)
            mark = self._mark(person_id, namespace, name)
            tx.write("DELETE FROM memories WHERE person_id = %s AND mark = %s", (person_id, mark))

    async def destroy(self, tx: Transaction, person_id: UUID) -> int:
        await _take_turn(tx, person_id)
        tx.write("DELETE FROM data_keys WHERE id = %s", (key_id_of(person_id),))
        tx.after_commit(lambda: self.holders.discard(person_id))
        return await tx.execute("DELETE FROM memories WHERE person_id = %s", (person_id,))

    async def _own(self, actor: Actor, id: str) -> Remembered:
        if _ID.fullmatch(id) and (found := await self._read(actor.person.id, bytes.fromhex(id))):
            return found[0]
        raise memory_not_found()

    async def _list_holders(self) -> None:
        before = set(self.holders)
        rows = await self._database.all("SELECT DISTINCT person_id FROM memories")
        self.holders = {row["person_id"] for row in rows} | (self.holders - before)

    def _mark(self, person_id: UUID, namespace: Sequence[str], name: str) -> bytes:
        return self._marks.of(person_id, namespace, name)[:16]


async def _take_turn(tx: Transaction, person_id: UUID) -> None:
    await tx.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", (f"memory {person_id}",))


def _as_object(text: str) -> dict[str, Any]:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        value = None
    if not isinstance(value, dict):
        raise Invalid(
            "invalid_memory",
            "Эту запись сделала программа: она должна остаться объектом JSON.",
            "A program wrote this item, so it must stay a JSON object.",
        )
    return value
