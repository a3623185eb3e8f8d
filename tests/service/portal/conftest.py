import json

import pytest

from akcept_ops.sandbox.bank.server import PAYEES
from tests.harness.sandbox import OPEN_POLICY
from tests.harness.visitor import Visitor


@pytest.fixture(scope="session")
async def portal(new_server):
    """Its lists hold only what the tests of this folder put there."""
    own_role = {"to": ["treasurer", "group:treasury"], "connectors": ["bank"], "level": "read"}
    async with new_server(policy={"grants": [*OPEN_POLICY["grants"], own_role]}) as server:
        yield server


@pytest.fixture
def visit(portal):
    """`await visit("/queue", "operator")` opens a page as a new person."""

    async def visit(path, *roles, **fields):
        return await Visitor(portal, await portal.user(*roles, **fields)).open(path)

    return visit


@pytest.fixture
async def ask_for_payment():
    asked = []

    async def ask(visitor, request="", **changes):
        arguments = PAYEES[0]._asdict() | {"amount": "1500.50", "purpose": "Бумага"} | changes
        text = f"{request}\n/call bank_create_payment {json.dumps(arguments)}"
        operation = (await visitor.user.say(await visitor.user.new_thread(), text)).operation
        await visitor.open(f"/operations/{operation['id']}")
        asked.append((visitor.user, operation))
        return operation

    yield ask
    # Or the next test's payment would be refused as a twin.
    for user, operation in asked:
        await user.post(f"/operations/{operation['id']}/withdrawal", json={})
