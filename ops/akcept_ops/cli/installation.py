"""Commands that set an installation up and run it."""

from typing import TYPE_CHECKING

import typer

from akcept_ops.cli.running import Config, with_settings

if TYPE_CHECKING:
    from akcept_ops.settings import Settings

app = typer.Typer()


@app.command()
def migrate(config: Config = None) -> None:
    """Create the database schema, or bring it up to date."""
    from akcept_ops import storage
    from akcept_security.storage.schema import VERSION

    found = with_settings(config, storage.migrate)
    typer.echo(f"Schema {VERSION} is up to date." if found == VERSION else f"Migrated to schema {VERSION}.")


@app.command()
def serve(config: Config = None) -> None:
    """Run the service until SIGTERM or Ctrl-C."""

    async def work(settings: "Settings") -> None:
        from akcept_ops.serve import serve

        await serve(settings)

    with_settings(config, work)
