"""Commands that act on the gate: `restored`, and `connector pin`."""

from typing import TYPE_CHECKING

import typer

from akcept_ops.cli.running import Config, with_services
from akcept_security.errors import SetupError

if TYPE_CHECKING:
    from akcept_service.services import Services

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


def pin(name: str, config: Config = None) -> None:
    """Accept the connector's changed tool definitions, which switches those tools on again."""

    async def work(services: "Services") -> None:
        catalogue = services.gate.catalogue
        names = [status.name for status in catalogue.status()]
        if name not in names:
            raise SetupError(f"There is no connector `{name}`. Connectors: {', '.join(names) or 'none'}.")
        changed = await catalogue.pin(name)
        status = catalogue.status()[names.index(name)]
        if not status.reachable:
            raise SetupError(f"The connector `{name}` does not answer. Run `akcept connector check {name}`.")
        typer.echo(f"Pinned again: {', '.join(changed)}." if changed else "No definition has changed.")
        for tool, cause in status.off.items():
            typer.echo(f"{tool} stays off: {cause}.")

    with_services(config, work)
