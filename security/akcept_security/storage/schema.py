"""Migrations: numbered folders of SQL files, applied in one transaction under one lock."""

from collections.abc import Awaitable, Callable
from importlib.resources import files

from procrastinate.schema import SchemaManager
from psycopg.errors import InsufficientPrivilege

from akcept_security.errors import SetupError
from akcept_security.storage.connection import Connection
from akcept_security.storage.database import Reader, connect

_MIGRATIONS = sorted((files(__package__) / "migrations").iterdir(), key=lambda folder: folder.name)
VERSION = len(_MIGRATIONS)
_CREATE_VERSIONS = "CREATE TABLE IF NOT EXISTS schema_version (version integer PRIMARY KEY)"


async def migrate(direct_url: str, finish: Callable[[Connection, int], Awaitable[None]]) -> int:
    """Bring the schema up to date and return the version that it had.

    `finish` gets that version in the same transaction, so nothing is written if it raises.
    """
    async with await connect(direct_url) as connection, connection.transaction():
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            raise SetupError(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.")
        await connection.execute("SELECT pg_advisory_xact_lock(hashtext('akcept migrate'))")
        try:
            await connection.execute(_CREATE_VERSIONS)
        except InsufficientPrivilege:
            raise SetupError(
                f"The role {connection.info.user} may not create tables. Migrate as the database's owner."
            ) from None
        rows = await (await connection.execute("SELECT version FROM schema_version")).fetchall()
        found: int = max((row["version"] for row in rows), default=0)
        _refuse_newer(found)
        if found == 0:
            await connection.execute(SchemaManager.get_schema().encode())
        for version, folder in enumerate(_MIGRATIONS[found:], start=found + 1):
            for script in sorted(folder.iterdir(), key=lambda file: file.name):
                await connection.execute(script.read_bytes())
            await connection.execute("INSERT INTO schema_version VALUES (%s)", (version,))
        await finish(connection, found)
    return found


async def require_current(reader: Reader) -> None:
    found = 0
    if (await reader.one("SELECT to_regclass('schema_version') IS NOT NULL AS present"))["present"]:
        found = (await reader.one("SELECT coalesce(max(version), 0) AS n FROM schema_version"))["n"]
    _refuse_newer(found)
    if found < VERSION:
        raise SetupError(f"The database has schema {found} and needs {VERSION}. Run `akcept migrate`.")


def _refuse_newer(found: int) -> None:
    if found > VERSION:
        raise SetupError(
            f"The database has schema {found}, but this Akcept knows only {VERSION}. Install a newer Akcept."
        )
