"""Data keys: one for each thread, operation or document, stored wrapped by the keyring."""

import hmac
import os
from typing import Any
from uuid import UUID

import orjson

from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import KEY_BYTES, BrokenSeal, Cipher
from akcept_security.sealing.keyring import Keyring
from akcept_security.storage.database import Connection, Reader, Row, Transaction

# Made with the schema. Every key for signatures and hashes is derived from it, and rotation only rewraps
# it, so what was signed long ago still verifies.
ROOT_KEY_ID = UUID(int=0)
_FORMAT = b"\x01"
_INSERT = "INSERT INTO data_keys (id, purpose, owner_id, keyring_key, wrapped) VALUES (%s, %s, %s, %s, %s)"


class KeyDestroyed(BrokenSeal):
    """The data key is gone, as after an erasure."""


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
    def __init__(self, keyring: Keyring, cipher: Cipher) -> None:
        self._keyring = keyring
        self._cipher = cipher
        self._root = b""

    async def prepare(self, connection: Connection, schema_found: int) -> None:
        """The last step of a migration: make the root key of a new database, or prove the keyring."""
        if schema_found == 0:
            await connection.execute(_INSERT, self._row(ROOT_KEY_ID, "root", None, os.urandom(KEY_BYTES)))
        cursor = await connection.execute("SELECT * FROM data_keys WHERE id = %s", (ROOT_KEY_ID,))
        self._unlock(await cursor.fetchone())

    async def unlock(self, reader: Reader) -> None:
        self._unlock(await reader.first("SELECT * FROM data_keys WHERE id = %s", (ROOT_KEY_ID,)))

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
        row = await reader.first("SELECT owner_id, keyring_key, wrapped FROM data_keys WHERE id = %s", (id,))
        if row is None:
            raise KeyDestroyed
        return self.unwrap(id, row["owner_id"], row)

    def _row(self, id: UUID, purpose: str, owner_id: UUID | None, secret: bytes) -> tuple[object, ...]:
        name = self._keyring.primary
        wrapped = self._cipher.encrypt(self._keyring.keys[name], secret, canonical("data_keys", id, owner_id))
        return id, purpose, owner_id, name, wrapped

    def _secret(self, id: UUID, owner_id: UUID | None, row: Row) -> bytes:
        if row["wrapped"] is None:
            raise KeyDestroyed
        wrapping = self._keyring.keys.get(row["keyring_key"])
        if wrapping is None:
            raise BrokenSeal
        return self._cipher.decrypt(wrapping, row["wrapped"], canonical("data_keys", id, owner_id))

    def _unlock(self, row: Row | None) -> None:
        if row is None:
            raise SetupError("The database has lost its root key. Restore it from a backup.")
        try:
            self._root = self._secret(ROOT_KEY_ID, None, row)
        except BrokenSeal:
            raise SetupError(
                f"This keyring does not open the database, which was sealed with key {row['keyring_key']}. "
                "Point `keyring` at the one that belongs to it. Nothing was written."
            ) from None

    def _derive(self, use: str, purpose: str) -> bytes:
        if not self._root:
            raise RuntimeError("the keys are locked")
        return self._cipher.mac(self._root, canonical(use, purpose))
