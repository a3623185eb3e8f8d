"""The database and the keys that the settings name. Enough for a command that needs no model or connector."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from akcept_ops.postgres.embedded import EmbeddedPostgres
from akcept_ops.settings import Settings
from akcept_security.background import Background
from akcept_security.gate.policy.stop_switch import prepare_keys_and_switch
from akcept_security.sealing.keys import Keys
from akcept_security.sealing.source import KeyringSource, load_cipher
from akcept_security.storage import schema
from akcept_security.storage.database import Database

_REVIVE_SECONDS = 2


@dataclass(frozen=True)
class Storage:
    settings: Settings
    database: Database
    keys: Keys
    keyring: KeyringSource


async def load_keys(settings: Settings, keyring: KeyringSource | None = None) -> Keys:
    keyring = keyring or KeyringSource(settings.keyring, settings.sealing.vault)
    return Keys(await keyring.load(), load_cipher(settings.sealing.cipher))


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        section = settings.database
        if section.url is None:
            embedded = stack.enter_context(EmbeddedPostgres(settings.embedded_postgres))
            section = section.model_copy(update={"url": embedded.url(), "direct_url": None})
            watch = Background()
            stack.push_async_callback(watch.close)
            watch.every(_REVIVE_SECONDS, "embedded postgres", lambda: asyncio.to_thread(embedded.revive))
        database = Database(section)
        await database.open()
        stack.push_async_callback(database.close)
        yield database


@asynccontextmanager
async def open_storage(settings: Settings) -> AsyncIterator[Storage]:
    """Refuses a schema of another version, and a keyring that is not the database's."""
    keyring = KeyringSource(settings.keyring, settings.sealing.vault)
    keys = await load_keys(settings, keyring)
    async with open_database(settings) as database:
        await schema.require_current(database)
        await keys.unlock(database)
        yield Storage(settings, database, keys, keyring)


async def migrate(settings: Settings) -> int:
    """Returns the schema version that the database had."""
    keys = await load_keys(settings)
    async with open_database(settings) as database:
        return await schema.migrate(database.direct_url, partial(prepare_keys_and_switch, keys))
