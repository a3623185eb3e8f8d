from contextlib import asynccontextmanager

import pytest

from tests.harness.cluster import own_postgres, pgbouncer, started_together
from tests.harness.server import Server


@pytest.fixture(scope="session")
async def pair(new_server, postgres, tmp_path_factory):
    """Two replicas behind PgBouncer in transaction mode. Leave both running."""
    async with pgbouncer(postgres.create_database(), tmp_path_factory.mktemp("pgbouncer")) as database:
        first = new_server({"database": database | {"takeover_after": "4s"}})
        async with started_together(first, first.replica()) as servers:
            yield servers


@pytest.fixture
def server_with_own_postgres(sandbox, tmp_path):
    @asynccontextmanager
    async def start(settings=None, **parameters):
        with own_postgres(tmp_path, **parameters) as postgres:
            async with Server(postgres, tmp_path / "server", *sandbox.complete(settings, None)) as server:
                yield server

    return start
