from contextlib import asynccontextmanager
from uuid import uuid4

import httpx
import pytest

from akcept_ops.listening import LOOPBACK, Address, address_of, bind, serving
from akcept_security.identity.actor import Person
from akcept_service.app import create_app


class Site:
    def __init__(self, services, app, http):
        self.services, self.identity, self.app, self.http = services, services.identity, app, http

    async def hire(self, *roles):
        name = f"user-{uuid4().hex[:12]}"
        async with self.services.database.transaction() as tx:
            return await self.identity.people.insert(tx, Person(uuid4(), name, name, frozenset(roles)))

    async def session(self, account) -> str:
        async with self.services.database.transaction() as tx:
            return (await self.identity.sessions.open(tx, account, "password")).token

    async def bearer(self, *roles) -> dict[str, str]:
        return {"Authorization": f"Bearer {await self.session(await self.hire(*roles))}"}

    @staticmethod
    @asynccontextmanager
    async def serving(services, app):
        listener = bind(Address(LOOPBACK, 0))
        url = f"http://{address_of(listener)}"
        async with (
            serving(app, listener),
            httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http,
        ):
            yield Site(services, app, http)


@pytest.fixture(scope="session")
async def site(new_services):
    """The whole application on a socket, with a database that only the tests of this folder use."""
    settings = {"identity": {"recheck_streams_every": "50ms"}}
    async with new_services(settings) as services, Site.serving(services, create_app(services)) as site:
        yield site
