"""The audit trail: an entry commits together with what it records."""

import hmac
from collections.abc import Mapping, Set
from decimal import Decimal
from functools import cached_property
from typing import Any
from uuid import UUID

import orjson

from akcept_security.audit.chain import Chain
from akcept_security.audit.entry import Moments, StoredEntry
from akcept_security.background import Background
from akcept_security.sealing.keys import Authenticator, DataKey, Keys
from akcept_security.storage.database import Database, Transaction

_LINK_EVERY_SECONDS = 1
_INSERT = """INSERT INTO audit_entries (id, at, action, actor, operation, subject, facts, details, mac)
    VALUES (%s, %s, %s, %s::uuid, %s::uuid, %s::uuid, %s::json, %s::bytea, %s)"""


class Audit:
    def __init__(self, database: Database, keys: Keys) -> None:
        self._keys = keys
        self._moments = Moments()
        self.chain = Chain(database, keys)

    @cached_property
    def _entries(self) -> Authenticator:
        return self._keys.authenticator("audit entry")

    def record(
        self,
        tx: Transaction,
        action: str,
        *,
        actor: UUID | None = None,
        operation: UUID | None = None,
        subject: UUID | None = None,
        facts: Mapping[str, Any] | None = None,
        details: tuple[DataKey, Mapping[str, Any]] | None = None,
    ) -> None:
        """`facts` stay readable and go to the SIEM: states, codes, tool names, versions and ids.

        Whatever a person wrote or a tool returned belongs in `details`, which are sealed with the given
        key: a stored data key, or `keys.derived("audit")` for what must never be erased.
        """
        id, at = self._moments.next()
        sealed = details[0].seal(_json(details[1]), "audit_entries", id) if details else None
        rest = (action, actor, operation, subject, _json(facts or {}).decode(), sealed)
        content = StoredEntry(id, at.replace(tzinfo=None), *rest).content()
        tx.write(_INSERT, (id, at, *rest, self._entries.of_bytes(content)))

    def is_authentic(self, entry: StoredEntry) -> bool:
        return hmac.compare_digest(entry.mac, self._entries.of_bytes(entry.content()))

    async def link_operation(self, operation_id: UUID) -> None:
        """Returns once the operation's committed entries are in the chain. Hold no transaction.

        Everything else that waits is linked with them: the batch costs the same two statements.
        """
        await self.chain.link()

    def start(self, background: Background) -> None:
        background.every(_LINK_EVERY_SECONDS, "link audit entries", self.chain.link)


def _json(value: Mapping[str, Any]) -> bytes:
    return orjson.dumps(value, default=_plain)


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Set):
        return sorted(value)
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError
