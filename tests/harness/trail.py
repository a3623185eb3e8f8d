"""Writing audit entries, and reading them back as a reviewer would."""

from uuid import uuid4

from akcept_security.audit.trail import Audit
from akcept_security.identity.actor import Actor, Person
from akcept_security.storage.database import Database


def someone(*roles: str) -> Actor:
    return Actor(Person(uuid4(), "reviewer", "Reviewer", frozenset(roles)), session_id=uuid4())


async def write_entries(database: Database, audit: Audit, count: int, action="test.step", **about) -> None:
    """Their facts number them from 1. They are left unlinked."""
    for start in range(0, count, 50):
        async with database.transaction() as tx:
            for n in range(start, min(start + 50, count)):
                audit.record(tx, action, **{"facts": {"n": n + 1}} | about)
