"""Data keys: one for each thread, operation or document, stored wrapped by the keyring."""

import hmac
import os
from typing import Any
from uuid import UUID

import orjson

from akcept_security.errors import SetupError, Unavailable
from akcept_security.sealing.cipher import KEY_BYTES, BrokenSeal, Cipher
from akcept_security.sealing.keyring import Keyring
from akcept_security.storage.connection import Connection
from akcept_security.storage.database import Reader, Row, Transaction

# Made with the schema. Every key for signatures and hashes is derived from it, and rotation only rewraps
# it, so what was signed long ago still verifies.
ROOT_KEY_ID = UUID(int=0)
_FORMAT = b"\x01"
_HEADER_BYTES = len(_FORMAT) + 16
# A retired key gives NULL, which the column refuses: a replica that slept through a rotation cannot use it.
_INSERT = """INSERT INTO data_keys (id, purpose, owner_id, keyring_key, wrapped)
    VALUES (%s, %s, %s, (SELECT name FROM keyring_keys WHERE name = %s AND retired_at IS NULL), %s)"""
ROOT_ROW = f"SELECT keyring_key, wrapped FROM data_keys WHERE id = '{ROOT_KEY_ID}'"


class KeyDestroyed(BrokenSeal):
    """The data key is gone, as after an erasure."""


class KeyringOutdated(Unavailable):
    """A data key is wrapped by a keyring key that this process does not hold."""

    def __init__(self) -> None:
        super().__init__(
            "keyring_outdated",
            "Этот сервер ещё не получил нужный ключ. Повторите через несколько секунд.",
            "This server has not received a key that it needs. Try again in a few seconds.",
        )


def key_id_of(sealed: bytes) -> UUID:
    if len(sealed) < _HEADER_BYTES:
        raise BrokenSeal
    return UUID(bytes=sealed[len(_FORMAT) : _HEADER_BYTES])


def canonical(*parts: object) -> bytes:
    """One unambiguous encoding of JSON values, ids and times. Sets and decimals must be converted first."""
    return orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)


class DataKey:
    """`row` names the table, the primary key and the column: a value opens only where it was written."""

    def __init__(self, id: UUID, secret: bytes, cipher: Cipher) -> None:
        self.id = id
        self._secret = secret
        self._cipher = cipher
        self._header = _FORMAT + id.bytes

    def seal(self, plain: bytes, table: str, *row: object) -> bytes:
        return self._header + self._cipher.encrypt(self._secret, plain, self._bound(table, row))

    def open(self, sealed: bytes, table: str, *row: object) -> bytes:
        if not sealed.startswith(self._header):
            raise BrokenSeal
        return self._cipher.decrypt(self._secret, sealed[len(self._header) :], self._bound(table, row))

    def seal_json(self, value: object, table: str, *row: object) -> bytes:
        return self.seal(orjson.dumps(value), table, *row)

    def open_json(self, sealed: bytes, table: str, *row: object) -> Any:
        return orjson.loads(self.open(sealed, table, *row))

    def _bound(self, table: str, row: tuple[object, ...]) -> bytes:
        return self._header + canonical(table, *row)


class Authenticator:
    """A keyed hash for one purpose. Somebody who holds only the database cannot compute it."""

    def __init__(self, secret: bytes, cipher: Cipher) -> None:
        self._secret = secret
        self._cipher = cipher

    def of_bytes(self, message: bytes) -> bytes:
        return self._cipher.mac(self._secret, message)

    def of(self, *parts: object) -> bytes:
        return self.of_bytes(canonical(*parts))

    def matches(self, mac: bytes, *parts: object) -> bool:
        return hmac.compare_digest(mac, self.of(*parts))


class Keys:
    """The primary keyring key is the one that wraps the root key, so the database names it for everyone."""

    def __init__(self, keyring: Keyring, cipher: Cipher) -> None:
        self.primary = keyring.newest
        self._wrapping = dict(keyring.keys)
        self._cipher = cipher
        self._root = b""
        self._derived: dict[tuple[str, str], bytes] = {}

    async def prepare(self, connection: Connection, schema_found: int) -> None:
        """The last step of a migration: make the root key of a new database, or prove the keyring."""
        if schema_found == 0:
            await connection.execute("INSERT INTO keyring_keys (name) VALUES (%s)", (self.primary,))
            await connection.execute(_INSERT, self._row(ROOT_KEY_ID, "root", None, os.urandom(KEY_BYTES)))
        self._unlock(await (await connection.execute(ROOT_ROW)).fetchone())

    async def unlock(self, reader: Reader) -> None:
        """Open the root key, and from now on wrap with the key that wraps it."""
        self._unlock(await reader.first(ROOT_ROW))

    def learn(self, keyring: Keyring) -> None:
        """Nothing is forgotten: a row that was read just before it was rewrapped must still open."""
        self._wrapping.update(keyring.keys)

    def rewrap(self, id: UUID, owner_id: UUID | None, row: Row, name: str) -> bytes:
        return self._wrap(id, owner_id, self._secret(id, owner_id, row), name)

    def authenticator(self, purpose: str) -> Authenticator:
        return Authenticator(self._derive("authenticate", purpose), self._cipher)

    def derived(self, purpose: str) -> DataKey:
        """A key for values that belong to nobody in particular. It cannot be destroyed."""
        return DataKey(ROOT_KEY_ID, self._derive("seal", purpose), self._cipher)

    def create(self, tx: Transaction, id: UUID, purpose: str, owner_id: UUID | None) -> DataKey:
        secret = os.urandom(KEY_BYTES)
        tx.write(_INSERT, self._row(id, purpose, owner_id, secret))
        return DataKey(id, secret, self._cipher)

    def unwrap(self, id: UUID, owner_id: UUID | None, row: Row) -> DataKey:
        """Open the key of a row that was joined with `data_keys` for `keyring_key` and `wrapped`.

        The owner is part of the wrapping, so giving a row to another person in SQL gives them nothing.
        """
        return DataKey(id, self._secret(id, owner_id, row), self._cipher)

    async def load(self, reader: Reader, id: UUID) -> DataKey:
        row = await reader.look_up("SELECT owner_id, keyring_key, wrapped FROM data_keys WHERE id = %s", id)
        if row is None:
            raise KeyDestroyed
        return self.unwrap(id, row["owner_id"], row)

    def _row(self, id: UUID, purpose: str, owner_id: UUID | None, secret: bytes) -> tuple[object, ...]:
        return id, purpose, owner_id, self.primary, self._wrap(id, owner_id, secret, self.primary)

    def _wrap(self, id: UUID, owner_id: UUID | None, secret: bytes, name: str) -> bytes:
        return self._cipher.encrypt(self._wrapping[name], secret, canonical("data_keys", id, owner_id))

    def _secret(self, id: UUID, owner_id: UUID | None, row: Row) -> bytes:
        if row["wrapped"] is None:
            raise KeyDestroyed
        wrapping = self._wrapping.get(row["keyring_key"])
        if wrapping is None:
            raise KeyringOutdated
        return self._cipher.decrypt(wrapping, row["wrapped"], canonical("data_keys", id, owner_id))

    def _unlock(self, row: Row | None) -> None:
        if row is None:
            raise SetupError("The database has lost its root key. Restore it from a backup.")
        try:
            self._root = self._secret(ROOT_KEY_ID, None, row)
        except BrokenSeal:
            raise SetupError(
                f"Key {row['keyring_key']} does not open the database. It was sealed with another "
                "`sealing.cipher`, or its root key is damaged. Nothing was written."
            ) from None
        except KeyringOutdated:
            raise SetupError(
                f"This keyring does not open the database, which was sealed with key {row['keyring_key']}. "
                "Point `keyring` at the one that belongs to it. Nothing was written."
            ) from None
        self._derived.clear()
        self.primary = row["keyring_key"]

    def _derive(self, use: str, purpose: str) -> bytes:
        if not self._root:
            raise RuntimeError("the keys are locked")
        if (use, purpose) not in self._derived:
            self._derived[use, purpose] = self._cipher.mac(self._root, canonical(use, purpose))
        return self._derived[use, purpose]
