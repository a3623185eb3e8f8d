from uuid import uuid4

import pytest

from akcept_security.audit.trail import Audit
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.policy import Policy
from akcept_security.identity.identity import Identity
from akcept_security.identity.settings import IdentitySettings
from tests.security.gate.policy.examples import GRANT, person


class Office:
    """One database, and as many replicas with policies of their own as a test likes."""

    def __init__(self, database, keys):
        self.database = database
        self.keys = keys
        self.audit = Audit(database, keys)
        self.identity = Identity(database, keys, self.audit, IdentitySettings())

    def controls(self, text="", grant=GRANT, **options):
        policy, people = Policy(grant + text), self.identity.people
        return Controls(self.database, self.keys, self.audit, people, policy, ["bank", "broker"], **options)

    async def hire(self, *roles, **details):
        async with self.database.transaction() as tx:
            return (await self.identity.people.insert(tx, person(*roles, **details))).person

    async def admit(self, controls, call, *, edit=None, thread=None):
        id = edit or uuid4()
        async with self.database.transaction() as tx:
            return id, await controls.admit(tx, id, call, thread, edit=bool(edit))

    async def move(self, controls, admitted, state, thread=None):
        async with self.database.transaction() as tx:
            await controls.follow(tx, admitted[0], state, admitted[1], thread)

    async def actions(self, prefix):
        rows = await self.database.all("SELECT action FROM audit_entries ORDER BY id")
        return [row["action"] for row in rows if row["action"].startswith(prefix)]


@pytest.fixture
def office(database, keys):
    return Office(database, keys)
