"""A bank's payment tool, people and calls, for tests of the policy."""

from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from uuid import uuid4

import pytest

from akcept_security.amounts import Money
from akcept_security.errors import Problem
from akcept_security.gate.contract import Tool
from akcept_security.gate.policy.policy import Call, Policy
from akcept_security.identity.actor import Actor, Level, Person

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
