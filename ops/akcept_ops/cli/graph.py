"""`akcept graph check`."""

from typing import TYPE_CHECKING

import typer

from akcept_ops.cli.running import Config, with_services

if TYPE_CHECKING:
    from akcept_service.services import Services

app = typer.Typer(help="Your own graphs.", no_args_is_help=True)


@app.command()
def check(config: Config = None) -> None:
    """Find faults in the graphs, and parked threads that they cannot resume. Run it before a rollout."""

    async def work(services: Services) -> int:
        from akcept_graphs.workflows.checks import faults_in, stranded_threads

        assistants = services.chat.assistants
        found = faults_in(assistants)
        found += [each async for each in stranded_threads(assistants, services.database, services.keys)]
        for finding in found:
            typer.echo(f"{finding.assistant}: {finding.text}")
        graphs = sum(bool(each.settings.graph) for each in assistants.by_name.values())
        typer.echo(f"Graphs checked: {graphs}. Findings: {len(found)}.")
        return len(found)

    if with_services(config, work):
        raise typer.Exit(1)
