"""A bank's payment tool, people and calls, for tests of the policy."""

from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from uuid import uuid4

import pytest

from akcept_security.amounts import Money
from akcept_security.audit.trail import Audit
from akcept_security.errors import Problem
from akcept_security.gate.contract import Tool
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.terms import Call
from akcept_security.identity.actor import Actor, Level, Person
from akcept_security.identity.identity import Identity
from akcept_security.identity.settings import IdentitySettings

GRANT = "grants: [{to: employee, connectors: [bank, broker], level: transfer}]\n"
MONDAY_NOON_IN_MOSCOW = datetime(2027, 1, 11, 9, tzinfo=UTC)
PAY = Tool(
    "pay",
    Level.TRANSFER,
    "Pay",
    {"type": "object", "properties": {"payee": {"type": "string"}, "amount": {"type": "string"}}},
    amount_field="amount",
    payee_fields=("payee",),
)


def person(*roles, groups=(), name=None):
    id = uuid4()
    return Person(id, name or id.hex, "", frozenset(roles or ["employee"]), frozenset(groups))


def signed_in(who):
    return Actor(who, session_id=uuid4())


def call(amount=100, by=None, *, currency="RUB", name="bank.pay", tool=PAY, **arguments):
    money = None if amount is None else Money(Decimal(amount), currency)
    return Call(name, tool, arguments or {"payee": "Ромашка"}, money, by or person())


def terms(text, made=None, *, at=MONDAY_NOON_IN_MOSCOW, **options):
    return Policy(GRANT + text).terms(made or call(), at, **options)


@contextmanager
def refused(code):
    with pytest.raises(Problem) as caught:
        yield caught
    assert caught.value.code == code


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
