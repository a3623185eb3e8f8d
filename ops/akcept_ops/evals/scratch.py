"""A throwaway installation: the site's model and assistant, with a database and keyring of its own.

Its proposals go into its own ledger, which nobody can sign and no executor reads.
"""

import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any
from uuid import uuid4

from psycopg.conninfo import make_conninfo

from akcept_ops import storage
from akcept_ops.postgres.embedded import EmbeddedPostgres
from akcept_ops.sandbox.hosting import running_sandbox
from akcept_ops.settings import Settings
from akcept_ops.wiring import wire
from akcept_security.errors import SetupError
from akcept_security.sealing.keyring import Keyring
from akcept_security.storage.database import connect
from akcept_service.services import Services

# Only what is named here comes from the site, so no notice, SIEM feed or export is ever set off.
_OF_THE_ASSISTANT = ("model", "assistant", "knowledge", "limits")
_OF_THE_SYSTEMS = ("connectors", "policy", "assistants")
_INSTALLED = """SELECT 1 FROM pg_tables
WHERE tablename = 'data_keys' AND NOT starts_with(schemaname, 'akcept_eval_')"""


@asynccontextmanager
async def scratch_installation(
    site: Settings, *, sandbox: bool, database_url: str | None
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="akcept-eval-")))
        values: dict[str, Any] = {name: getattr(site, name) for name in _OF_THE_ASSISTANT}
        if sandbox:
            stand_ins = await stack.enter_async_context(running_sandbox())
            values["connectors"] = stand_ins.settings()["connectors"]
            (folder / "policy.yaml").write_bytes((files("akcept_ops.demo") / "policy.yaml").read_bytes())
        else:
            values |= {name: getattr(site, name) for name in _OF_THE_SYSTEMS}
        unlimited: dict[str, Any] = {
            "tokens_per_day": None,
            "group_tokens_per_day": {},
            "messages_per_minute": 1000,
        }
        values |= {
            "limits": site.limits.model_copy(update=unlimited),
            "gate": site.gate.model_copy(update={"execute": False}),
            "embedded_postgres": {"programs": site.embedded_postgres.programs},
            "drain_within": "1s",
        }
        if database_url:
            values["database"] = {"url": await stack.enter_async_context(_schema_in(database_url))}
        settings = Settings.model_validate(values, context={"folder": folder})
        Keyring.create(settings.keyring)
        if not database_url:
            try:
                stack.enter_context(EmbeddedPostgres(settings.embedded_postgres, {"fsync": "off"}))
            except SetupError as error:
                raise SetupError(
                    f"{error}\nFor an eval, name an empty database: --scratch-database URL."
                ) from None
        await storage.migrate(settings)
        yield await stack.enter_async_context(wire(settings))


@asynccontextmanager
async def _schema_in(url: str) -> AsyncIterator[str]:
    """Never beside an installation: the locks and signals of a database are shared by all of its schemas."""
    name = f"akcept_eval_{uuid4().hex}"
    async with await connect(url) as connection:
        if await (await connection.execute(_INSTALLED)).fetchone():
            raise SetupError(
                "--scratch-database names a database that holds an installation. Name an empty one."
            )
        await connection.execute(f"CREATE SCHEMA {name}")
    try:
        yield make_conninfo(url, options=f"-c search_path={name}")
    finally:
        async with await connect(url) as connection:
            await connection.execute(f"DROP SCHEMA {name} CASCADE")
