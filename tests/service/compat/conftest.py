import pytest

from tests.harness.adapters import langgraph_client, token_of


@pytest.fixture
async def employee(server):
    return await server.user("employee")


@pytest.fixture(scope="session")
async def operator(server):
    return await server.user("operator")


@pytest.fixture
async def token(server, employee):
    return await token_of(server, employee)


@pytest.fixture
async def langgraph(server, token):
    async with langgraph_client(server, token) as client:
        yield client
