"""`akcept restored`."""

import typer

from akcept_ops.cli.running import Config, with_services

app = typer.Typer()


@app.command()
def restored(config: Config = None) -> None:
    """Run after every restore of the database, before `serve`."""
    count = with_services(config, lambda services: services.gate.upkeep.restored())
    typer.echo(
        f"The stop switch is set. Open operations whose outcome is now unknown: {count}.\n"
        "Check the targets' statements for whatever was sent after the backup. "
        "Then two people with the role `security` restart."
    )
