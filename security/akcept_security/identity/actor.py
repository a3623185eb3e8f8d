"""Who is asking, and how far their credential reaches."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID


class Level(StrEnum):
    READ = "read"
    OPERATE = "operate"
    TRANSFER = "transfer"

    def covers(self, other: Level) -> bool:
        return _RANK[self] >= _RANK[other]


_RANK = {level: rank for rank, level in enumerate(Level)}

BUILT_IN_ROLES = frozenset({"employee", "operator", "security", "auditor", "admin"})


@dataclass(frozen=True)
class Person:
    id: UUID
    name: str
    display_name: str
    roles: frozenset[str]
    groups: frozenset[str] = frozenset()
    email: str | None = None
    disabled: bool = False
    # The account, its name, roles and groups come from the identity provider.
    external: bool = False


@dataclass(frozen=True)
class Actor:
    person: Person
    level: Level = Level.TRANSFER
    # Set only for a person who signed in. API tokens, runs and schedules have none, so they cannot sign.
    session_id: UUID | None = None
    # Set only for a request that brought an API token.
    token_id: UUID | None = None


def id_of(actor: Actor | None) -> UUID | None:
    """No actor means the command line."""
    return actor.person.id if actor else None
