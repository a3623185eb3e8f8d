from uuid import uuid4

import pytest

from akcept_security.audit.trail import Audit
from akcept_security.errors import Problem
from akcept_security.identity.actor import Actor
from akcept_security.identity.changes import NewAccount
from akcept_security.identity.identity import Identity
from akcept_security.identity.settings import IdentitySettings


class Office:
    """One database for all tests of this folder; each brings its own people."""

    def __init__(self, database, keys):
        self.database = database
        self.keys = keys
        self.identity = self.replica()

    def replica(self, **settings) -> Identity:
        return Identity(
            self.database, self.keys, Audit(self.database, self.keys), IdentitySettings(**settings)
        )

    async def hire(self, *roles, **fields) -> Actor:
        new = NewAccount(**{"name": f"user-{uuid4().hex[:12]}", "roles": roles, **fields})
        return Actor(await self.identity.accounts.add(None, new), session_id=uuid4())

    async def session_of(self, actor: Actor, identity: Identity | None = None) -> str:
        identity = identity or self.identity
        async with self.database.transaction() as tx:
            account = await identity.people.account(tx, actor.person.id)
            return (await identity.sessions.open(tx, account, "password")).token

    async def audit_of(self, actor: Actor) -> list[dict]:
        return await self.database.all(
            "SELECT action, actor, facts FROM audit_entries WHERE %s IN (actor, subject) ORDER BY id",
            (actor.person.id,),
        )

    @staticmethod
    async def refusal(attempt) -> str | None:
        """The code of the problem that the attempt ends in, or None if it succeeds."""
        try:
            await attempt
        except Problem as problem:
            return problem.code
        return None


@pytest.fixture(scope="session")
async def office(postgres):
    async with postgres.database(pool_size=4) as database:
        yield Office(database, await postgres.keys(database))
