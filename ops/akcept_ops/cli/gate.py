"""`akcept restored` and `akcept write-off`."""

from typing import Annotated, Literal

import typer

from akcept_ops.cli.running import Config, with_services

app = typer.Typer()


@app.command()
def restored(
    nothing_lost: Annotated[
        bool, typer.Option("--nothing-lost", help="A move: no process ran after the dump began.")
    ] = False,
    config: Config = None,
) -> None:
    """Run after every restore of the database, before `serve`."""
    if nothing_lost:
        with_services(config, lambda services: services.gate.upkeep.moved())
        typer.echo("The copy is accepted as it is. Never start Akcept on the original again.")
        return
    count = with_services(config, lambda services: services.gate.upkeep.restored())
    typer.echo(
        f"The stop switch is set. Open operations whose outcome is now unknown: {count}.\n"
        "Check the targets' statements for whatever was sent after the backup. "
        "Then two people with the role `security` restart."
    )


@app.command()
def write_off(
    number: Annotated[int, typer.Argument(min=1, max=10**15)],
    outcome: Annotated[Literal["succeeded", "failed"], typer.Option(help="As the target's statement shows.")],
    note: Annotated[str, typer.Option(help="The evidence, for the audit trail.")],
    config: Config = None,
) -> None:
    """Close an operation that was damaged in the database while its outcome was unknown."""
    from akcept_security.gate.operation import State

    with_services(config, lambda services: services.gate.upkeep.write_off(number, State(outcome), note))
    typer.echo(f"Operation {number} is written off as {outcome}.")
