import signal

import pytest

from tests.harness import waiting
from tests.harness.postgres import running_postgres

# A run that is told to stop still tears its fixtures down, and so leaves no server behind.
signal.signal(signal.SIGTERM, signal.default_int_handler)


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with running_postgres(tmp_path_factory.mktemp("postgres")) as postgres:
        yield postgres


@pytest.fixture
async def database(postgres):
    async with postgres.database() as database:
        yield database


@pytest.fixture
async def keys(postgres, database):
    return await postgres.keys(database)


@pytest.fixture(scope="session")
def eventually():
    return waiting.eventually
