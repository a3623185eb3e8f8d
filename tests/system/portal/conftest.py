from contextlib import AsyncExitStack

import pytest

from tests.harness.browser import running_chromium, visiting


@pytest.fixture(scope="session")
async def chromium():
    async with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
async def office(new_server):
    """For the tests that count what is in a queue or stop everything. They leave nothing waiting."""
    async with new_server() as server:
        yield server


@pytest.fixture
async def visit(chromium, server):
    """`page = await visit(await server.user(), "/chat")`. `at` names another server."""
    async with AsyncExitStack() as stack:

        async def visit(user, path, *, at=server, **options):
            token = user and user.token
            page = await stack.enter_async_context(visiting(chromium, at.url, token, **options))
            await page.goto(path)
            return page

        yield visit
