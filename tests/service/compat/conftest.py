import pytest

from tests.harness.adapters import token_of


@pytest.fixture
async def employee(server):
    return await server.user("employee")


@pytest.fixture(scope="session")
async def operator(server):
    return await server.user("operator")


@pytest.fixture
async def token(server, employee):
    return await token_of(server, employee)
