"""Which keyring keys exist, what they wrap, and which replicas hold them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from akcept_security.identity.actor import Actor
from akcept_security.identity.rights import require_role
from akcept_security.sealing.keys import ROOT_ROW
from akcept_security.storage.database import Database, Reader

# staged: in a keyring, but never primary. previous: was primary, and can still open its data keys.
KeyState = Literal["staged", "primary", "previous", "retired"]

_KEYS = """SELECT name, activated_at, retired_at, coalesce(data_keys, 0) AS data_keys
    FROM keyring_keys
    FULL JOIN (SELECT keyring_key AS name, count(*) AS data_keys FROM data_keys GROUP BY 1) AS used
    USING (name) ORDER BY activated_at"""


@dataclass(frozen=True)
class Replica:
    process: UUID
    host: str
    keys: list[str]
    wraps_with: str
    problem: str | None


@dataclass(frozen=True)
class KeyStatus:
    name: str
    state: KeyState
    data_keys: int = 0
    activated_at: datetime | None = None
    retired_at: datetime | None = None


@dataclass(frozen=True)
class KeyringStatus:
    primary: str
    # Data keys that `akcept keys rewrap` has still to move to the primary key.
    to_rewrap: int
    keys: list[KeyStatus]
    replicas: list[Replica]


async def live_replicas(reader: Reader) -> list[Replica]:
    rows = await reader.all("SELECT * FROM keyring_holders WHERE process_is_alive(process) ORDER BY host")
    return [Replica(**row) for row in rows]


class KeyReport:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def status(self, actor: Actor | None, *, also_held: Iterable[str] = ()) -> KeyringStatus:
        """No actor means the command line, where holding the keyring is the right."""
        if actor is not None:
            require_role(actor, "security")
        primary = (await self._database.one(ROOT_ROW))["keyring_key"]
        keys = []
        for row in await self._database.all(_KEYS):
            state: KeyState = "retired" if row["retired_at"] else "previous"
            keys.append(KeyStatus(state="primary" if row["name"] == primary else state, **row))
        replicas = await live_replicas(self._database)
        staged = set(also_held).union(*(replica.keys for replica in replicas)) - {key.name for key in keys}
        keys += [KeyStatus(name, "staged") for name in sorted(staged)]
        return KeyringStatus(
            primary, sum(key.data_keys for key in keys if key.name != primary), keys, replicas
        )
