"""One real PostgreSQL for a test session, and a migrated database for whoever asks."""

import asyncio
import itertools
import subprocess
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path

import psycopg

from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from akcept_security.gate.policy.stop_switch import prepare_keys_and_switch
from akcept_security.sealing.cipher import AesGcm
from akcept_security.sealing.keyring import Keyring
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, DatabaseSettings
from akcept_security.storage.schema import migrate
from tests.harness.markers import find_markers

# The machine does not lose power during a test, and a killed server loses nothing without fsync.
_PARAMETERS = {"fsync": "off", "full_page_writes": "off", "max_connections": "400"}


class Postgres:
    """Its databases belong to a role that is no superuser, and all open with `keyring_file`."""

    def __init__(self, folder: Path, server: EmbeddedPostgres) -> None:
        self.server = server
        self.keyring_file = folder / "keyring"
        self._keyring = Keyring.create(self.keyring_file)
        self._numbers = itertools.count(1)
        with ThreadPoolExecutor(1) as thread:
            finish = partial(prepare_keys_and_switch, self._locked_keys())
            thread.submit(asyncio.run, migrate(server.url(), finish)).result()

    def create_database(self, *, migrated: bool = True, copy_of: str | None = None) -> str:
        """Returns the URL. Nobody may be connected to `copy_of`."""
        name = f"test_{next(self._numbers)}"
        template = _name(copy_of) if copy_of else "akcept" if migrated else "template0"
        self.administer(f"CREATE DATABASE {name} OWNER akcept TEMPLATE {template}")
        return self.server.url(name)

    def administer(self, sql: str) -> None:
        with psycopg.connect(self.server.url("postgres", user="postgres"), autocommit=True) as connection:
            connection.execute(sql)

    @asynccontextmanager
    async def database(self, **settings: object) -> AsyncIterator[Database]:
        url = self.create_database()
        database = Database(DatabaseSettings(url=url, **settings))
        await database.open()
        try:
            yield database
        finally:
            await database.close()
            self.administer(f"DROP DATABASE {_name(url)} WITH (FORCE)")

    async def keys(self, database: Database) -> Keys:
        keys = self._locked_keys()
        await keys.unlock(database)
        return keys

    def dump(self, url: str) -> str:
        return subprocess.check_output([self.server.programs() / "pg_dump", url], encoding="utf-8")

    async def scan_for(self, markers: list[str], url: str, **other_places: str) -> list[str]:
        """Where the markers can be read in a dump, PostgreSQL's log or the other places. Empty if nowhere."""
        dump = await asyncio.to_thread(self.dump, url)
        log = self.server.log_file.read_text(errors="replace")
        return find_markers(markers, {"pg_dump": dump, "PostgreSQL's log": log, **other_places})

    def _locked_keys(self) -> Keys:
        return Keys(self._keyring, AesGcm())


@contextmanager
def running_postgres(folder: Path) -> Iterator[Postgres]:
    """A test that restarts PostgreSQL starts one of its own with this."""
    with EmbeddedPostgres(EmbeddedSettings(data_dir=folder / "data"), _PARAMETERS) as server:
        yield Postgres(folder, server)


def _name(url: str) -> str:
    return psycopg.conninfo.conninfo_to_dict(url)["dbname"]
