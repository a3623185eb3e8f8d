import pytest

from tests.security.gate.desk import Desk
from tests.security.gate.target import Target


@pytest.fixture
async def target():
    async with Target().running() as target:
        yield target


@pytest.fixture
async def desk(postgres, target):
    """Under the default rule: the requester, then one operator."""
    async with postgres.database(takeover_after="4s") as database:
        desk = Desk(database, await postgres.keys(database), target)
        await desk.deploy()
        desk.ann, desk.oleg = await desk.person("employee"), await desk.person("operator")
        yield desk
