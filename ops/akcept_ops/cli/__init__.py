"""The `akcept` command. Its files import what a command needs inside the command, so help is quick."""

import gc
import io
import sys
from typing import Annotated

import typer

from akcept_ops.cli import (
    audit,
    connector,
    evals,
    gate,
    graph,
    installation,
    keys,
    knowledge,
    notices,
    people,
    policy,
    postgres,
    privacy,
    switch,
)
from akcept_ops.environment import scrub_environment
from akcept_security.errors import Problem, SetupError

app = typer.Typer(
    help="An assistant whose every operation is signed by people and executed once.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # They would print local variables.
    pretty_exceptions_enable=False,
)
app.add_typer(installation.app)
app.add_typer(postgres.app)
app.add_typer(gate.app)
app.add_typer(evals.app)
app.add_typer(people.users, name="user")
app.add_typer(people.tokens, name="token")
app.add_typer(policy.app, name="policy")
app.add_typer(switch.switch, name="switch")
app.add_typer(switch.delegations, name="delegation")
app.add_typer(audit.app, name="audit")
app.add_typer(connector.app, name="connector")
app.add_typer(graph.app, name="graph")
app.add_typer(knowledge.app, name="knowledge")
app.add_typer(privacy.app, name="privacy")
app.add_typer(keys.app, name="keys")
app.add_typer(notices.app, name="notices")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"akcept {version('akcept')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    scrub_environment()
    # Imports leave no garbage, and most of a request's objects die with it, so collecting at Python's pace is
    # wasted. Full collections must still come soon: a turn that outlives the young ones leaves cycles.
    gc.set_threshold(50_000, 2, 1)
    # Russian text must not end a command on a terminal that has no letters for it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="akcept")
    except SetupError as error:
        sys.exit(str(error))
    except Problem as problem:
        sys.exit(problem.text.en)
