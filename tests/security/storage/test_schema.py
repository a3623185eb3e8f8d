import asyncio

import pytest

from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import AesGcm
from akcept_security.sealing.keyring import Keyring
from akcept_security.sealing.keys import Keys
from akcept_security.storage import schema
from akcept_security.storage.database import Database, DatabaseSettings


@pytest.fixture
async def empty(postgres):
    database = Database(DatabaseSettings(url=postgres.create_database(migrated=False)))
    await database.open()
    yield database
    await database.close()


def migrate(url, keyring_file):
    return schema.migrate(url, Keys(Keyring.load(keyring_file), AesGcm()).prepare)


async def test_of_simultaneous_migrations_exactly_one_does_the_work(postgres, empty):
    with pytest.raises(SetupError, match="akcept migrate"):
        await schema.require_current(empty)
    found = await asyncio.gather(*(migrate(empty.direct_url, postgres.keyring_file) for _ in range(6)))
    assert sorted(found) == [0] + [schema.VERSION] * 5
    await schema.require_current(empty)
    assert len(await empty.all("SELECT FROM data_keys")) == 1


async def test_a_failed_migration_leaves_nothing(empty):
    async def fail(connection, found):
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await schema.migrate(empty.direct_url, fail)
    assert await empty.all("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


async def test_a_newer_schema_is_refused(postgres, database):
    await database.execute("INSERT INTO schema_version VALUES (%s)", (schema.VERSION + 1,))
    for attempt in (schema.require_current(database), migrate(database.direct_url, postgres.keyring_file)):
        with pytest.raises(SetupError, match="Install a newer Akcept"):
            await attempt


async def test_a_database_that_cannot_hold_russian_is_refused(postgres):
    postgres.administer("CREATE DATABASE latin OWNER akcept ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(SetupError, match="LATIN1"):
        await migrate(postgres.server.url("latin"), postgres.keyring_file)


async def test_a_role_that_may_not_create_tables_is_sent_to_the_owner(postgres):
    postgres.administer("CREATE DATABASE not_its_own TEMPLATE template0")
    with pytest.raises(SetupError, match="role akcept may not create tables"):
        await migrate(postgres.server.url("not_its_own"), postgres.keyring_file)
