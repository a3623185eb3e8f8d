"""Rotation while replicas serve: stage a key, make it primary, rewrap, retire.

Each step finds its place from the keyring file and the database, so after a kill it is simply run again.
"""

import asyncio
import fcntl
import os
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID

import psycopg

from akcept_security.audit.trail import Audit
from akcept_security.errors import SetupError
from akcept_security.rotation.status import Replica, live_replicas
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keyring import Keyring, KeyringFile
from akcept_security.sealing.keys import ROOT_KEY_ID, ROOT_ROW, KeyringOutdated, Keys
from akcept_security.sealing.source import KeyringSource
from akcept_security.storage.database import Database, Transaction

_BATCH = 500
_POLL_SECONDS = 0.2
_DAMAGED_NAMED = 10
# Writers queue behind a waiting table lock, so it gives up soon and asks again.
_BRIEFLY = "SET LOCAL lock_timeout = '250ms'"
_STALE = "FROM data_keys WHERE keyring_key <> %s"
# Locked rows are left for the next pass: rewrapping never waits for people's work, so it cannot deadlock.
_NEXT = f"""SELECT id, owner_id, keyring_key, wrapped {_STALE} AND id > %s
    ORDER BY id LIMIT {_BATCH} FOR NO KEY UPDATE SKIP LOCKED"""
_REWRAP = """UPDATE data_keys SET keyring_key = %s, wrapped = batch.wrapped
    FROM unnest(%s::uuid[], %s::bytea[]) AS batch (id, wrapped) WHERE data_keys.id = batch.id"""


class _NotYet(Exception):
    """What a step is waiting for."""


class Rotation:
    def __init__(
        self,
        database: Database,
        keys: Keys,
        audit: Audit,
        source: KeyringSource,
        *,
        say: Callable[[str], object],
        patience_seconds: float,
    ) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit
        self._source = source
        self._say = say
        self._patience_seconds = patience_seconds

    async def stage(self, output: Path | None = None) -> str:
        """Add a key to the keyring, or to a copy of it, unless an earlier run left one there unused."""
        with self._sole_writer():
            keyring = await self._load()
            if (
                await self._database.first("SELECT FROM keyring_keys WHERE name = %s", (keyring.newest,))
                is None
            ):
                self._say(f"Key {keyring.newest} is already in the keyring and has never been primary.")
                if output is None:
                    return keyring.newest
            else:
                keyring = keyring.with_new_key()
            _write(await self._source.as_file(keyring), output or self._source.path, replace=output is None)
        self._say(f"Wrote the keyring with the new key {keyring.newest} to {output or self._source.path}.")
        return keyring.newest

    async def activate(self, name: str) -> None:
        """Make a staged key primary, once every live replica has loaded it."""
        await self._load()

        async def switch(tx: Transaction) -> None:
            await tx.execute("LOCK TABLE keyring_holders IN SHARE MODE")
            _wait_for(f"load key {name}", [r for r in await live_replicas(tx) if name not in r.keys])
            root = await tx.one(f"{ROOT_ROW} FOR NO KEY UPDATE")
            if await tx.execute(
                "INSERT INTO keyring_keys (name) VALUES (%s) ON CONFLICT DO NOTHING", (name,)
            ):
                tx.write(_REWRAP, (name, [ROOT_KEY_ID], [self._keys.rewrap(ROOT_KEY_ID, None, root, name)]))
                self._audit.record(tx, "keys.rotated", facts={"key": name, "previous": root["keyring_key"]})

        await self._persist(switch)
        await self._keys.unlock(self._database)

    async def rewrap(self) -> int:
        """Move every data key to the primary key, and return how many were moved. Sealed values stay."""
        await self._load()
        await self._keys.unlock(self._database)
        primary = self._keys.primary

        async def all_switched(tx: Transaction) -> None:
            _wait_for(f"switch to {primary}", [r for r in await live_replicas(tx) if r.wraps_with != primary])

        await self._persist(all_switched)
        moved, deadline = 0, time.monotonic() + self._patience_seconds
        damaged: set[UUID] = set()
        while left := await self._count_stale(primary, damaged):
            passed = await self._rewrap_pass(primary, damaged, moved, moved + left)
            if passed > moved:
                moved, deadline = passed, time.monotonic() + self._patience_seconds
            elif time.monotonic() > deadline and await self._count_stale(primary, damaged):
                raise SetupError(f"{left} data keys stay locked by other work. Run the command again.")
            await asyncio.sleep(_POLL_SECONDS)
        async with self._database.transaction() as tx:
            facts = {"key": primary, "moved": moved, "damaged": len(damaged)}
            self._audit.record(tx, "keys.rewrapped", facts=facts)
        if damaged:
            raise SetupError(
                f"{len(damaged)} rows of data_keys do not open with this keyring, so they were left as they "
                f"are: {', '.join(str(id) for id in sorted(damaged)[:_DAMAGED_NAMED])}. They were changed "
                "outside Akcept, or their key was removed from the keyring. All others were rewrapped."
            )
        return moved

    async def retire(self, name: str, output: Path | None = None) -> None:
        """Forbid a key that wraps nothing, then take it out of the keyring or of a copy of it."""

        async def forbid(tx: Transaction) -> None:
            # No data key is being written while this is held, and later ones will see the key retired.
            await tx.execute("LOCK TABLE data_keys IN SHARE MODE")
            known = await tx.first("SELECT retired_at FROM keyring_keys WHERE name = %s", (name,))
            if known is None:
                raise SetupError(f"No key {name} has ever been in use here. See `akcept keys status`.")
            if (await tx.one(ROOT_ROW))["keyring_key"] == name:
                raise SetupError(f"Key {name} is the primary key. Run `akcept keys rotate` first.")
            if await tx.first("SELECT FROM data_keys WHERE keyring_key = %s LIMIT 1", (name,)) is not None:
                raise SetupError(f"Key {name} is in use: it still wraps data keys. Run `akcept keys rewrap`.")
            _wait_for(f"stop using {name}", [r for r in await live_replicas(tx) if r.wraps_with == name])
            if known["retired_at"] is None:
                tx.write("UPDATE keyring_keys SET retired_at = now() WHERE name = %s", (name,))
                self._audit.record(tx, "keys.retired", facts={"key": name})

        await self._persist(forbid)
        self._say(f"Key {name} is retired: nothing is wrapped with it, and nothing can be.")
        with self._sole_writer():
            await self._remove(name, output)

    async def _remove(self, name: str, output: Path | None) -> None:
        keyring, path = await self._load(), self._source.path
        await self._keys.unlock(self._database)
        if name not in keyring.keys:
            return
        kept = {other: secret for other, secret in keyring.keys.items() if other != name}
        newest = keyring.newest if keyring.newest in kept else self._keys.primary
        stored = await self._source.as_file(Keyring(newest, kept))
        # Database backups from before the rewrap open only with this key, so it is never just dropped.
        archive = (output or path).with_name(f"{(output or path).name}.with-{name}")
        if not archive.exists():
            _write(await self._source.as_file(keyring), archive, replace=False)
        _write(stored, output or path, replace=output is None)
        self._say(f"Wrote the keyring without it to {output or path}.")
        self._say(f"Older backups need {archive}. Move it off this machine, and destroy it after them.")

    async def _rewrap_pass(self, primary: str, damaged: set[UUID], moved: int, total: int) -> int:
        after, said_at = ROOT_KEY_ID, 0.0
        while True:
            async with self._database.transaction() as tx:
                # Held to the commit, so no rotation and retirement can pass this batch by.
                if (await tx.one(f"{ROOT_ROW} FOR SHARE"))["keyring_key"] != primary:
                    raise SetupError("The primary key has changed meanwhile. Run the command again.")
                rows = await tx.all(_NEXT, (primary, after))
                fresh = {}
                for row in rows:
                    try:
                        fresh[row["id"]] = self._keys.rewrap(row["id"], row["owner_id"], row, primary)
                    except BrokenSeal, KeyringOutdated:
                        damaged.add(row["id"])
                tx.write(_REWRAP, (primary, list(fresh), list(fresh.values())))
            moved += len(fresh)
            if len(rows) < _BATCH or time.monotonic() - said_at > 1:
                self._say(f"Rewrapped {moved} of {max(total, moved)} data keys.")
                said_at = time.monotonic()
            if len(rows) < _BATCH:
                return moved
            after = rows[-1]["id"]

    async def _count_stale(self, primary: str, damaged: set[UUID]) -> int:
        sql = f"SELECT count(*) AS n {_STALE} AND id <> ALL (%s::uuid[])"
        count: int = (await self._database.one(sql, (primary, list(damaged))))["n"]
        return count

    async def _persist(self, step: Callable[[Transaction], Awaitable[None]]) -> None:
        """Try a transaction again while it waits for replicas or for a lock."""
        deadline, said = time.monotonic() + self._patience_seconds, ""
        while True:
            try:
                async with self._database.transaction() as tx:
                    await tx.execute(_BRIEFLY)
                    return await step(tx)
            except _NotYet as reason:
                waiting = str(reason)
            except psycopg.errors.LockNotAvailable:
                waiting = "Waiting for a pause in other work."
            if time.monotonic() > deadline:
                raise SetupError(f"Gave up. {waiting} Nothing is lost: run the command again to go on.")
            if waiting != said:
                self._say(said := waiting)
            await asyncio.sleep(_POLL_SECONDS)

    async def _load(self) -> Keyring:
        keyring = await self._source.load()
        self._keys.learn(keyring)
        return keyring

    @contextmanager
    def _sole_writer(self) -> Iterator[None]:
        """Two commands that each added a key to the file would lose one of them."""
        folder = os.open(self._source.path.resolve().parent, os.O_RDONLY)
        try:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise SetupError("Another `akcept keys` command is changing the keyring.") from None
            yield
        finally:
            os.close(folder)


def _wait_for(step: str, behind: list[Replica]) -> None:
    if behind:
        names = ", ".join(f"{r.host} ({r.problem})" if r.problem else r.host for r in behind)
        raise _NotYet(f"Waiting for replicas to {step}: {names}.")


def _write(stored: KeyringFile, path: Path, *, replace: bool) -> None:
    try:
        stored.write(path, replace=replace)
    except FileExistsError:
        raise SetupError(f"{path} exists, and a keyring is never written over. Name another file.") from None
    except OSError as error:
        raise SetupError(
            f"Cannot write {path}: {error.strerror}. If the keyring is mounted read-only, give --output "
            "with a writable path, put that file in its place, and run the command again once it has arrived."
        ) from None
