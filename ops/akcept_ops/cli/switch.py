"""`akcept switch` and `akcept delegation`. They need only the database, so a broken policy stops nobody."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import UUID

import typer

from akcept_ops.cli.people import FromStdin, read_password
from akcept_ops.cli.running import Config, with_storage
from akcept_security.errors import NotFound, SetupError

if TYPE_CHECKING:
    from akcept_ops.storage import Storage
    from akcept_security.gate.policy.controls import Controls
    from akcept_security.gate.policy.stop_switch import Scope
    from akcept_security.identity.identity import Identity
    from akcept_security.storage.database import Database

switch = typer.Typer(help="Stop operations, and restart them.", no_args_is_help=True)
delegations = typer.Typer(help="List and end delegations of the right to sign.", no_args_is_help=True)

Connector = Annotated[str | None, typer.Option(metavar="NAME", help="Only this connector's operations.")]
User = Annotated[str | None, typer.Option(metavar="NAME", help="Only this user's requests and signatures.")]


@switch.command()
def stop(connector: Connector = None, user: User = None, reason: str = "", config: Config = None) -> None:
    """Stop everything, one connector or one user. It takes two security officers to restart."""
    scope, target = _scope(connector, user)
    _with_controls(config, lambda controls, *_: controls.switch.stop_from_console(scope, target, reason))
    typer.echo(f"Stopped: {scope} {target}".rstrip() + ".")


@switch.command()
def restart(
    by: Annotated[str, typer.Option(metavar="NAME", help="The security officer who votes.")],
    connector: Connector = None,
    user: User = None,
    password_stdin: FromStdin = False,
    config: Config = None,
) -> None:
    """Cast one of the two votes that lift a stop. The officer signs in with their password."""
    scope, target = _scope(connector, user)
    password = read_password(password_stdin, twice=False)

    async def vote(controls: Controls, identity: Identity, _: Database) -> None:
        session = await identity.sessions.sign_in(by, password, client="command line")
        actor = await identity.authenticate(session.token)
        try:
            waiting = await controls.switch.restart(actor, scope, target)
        except NotFound as absent:
            advice = "See `akcept switch status`, and name a narrower stop with --connector or --user."
            raise SetupError(f"{absent.text.en} {advice}") from None
        finally:
            await identity.sessions.sign_out(actor)
        typer.echo(
            "The vote is counted. A second security officer must vote too." if waiting else "Restarted."
        )

    _with_controls(config, vote)


@switch.command()
def status(config: Config = None) -> None:
    """The stops in force, one to a line."""

    async def work(controls: Controls, identity: Identity, database: Database) -> None:
        stops = (await controls.switch.state(database)).stops
        for each in stops:
            person = await identity.people.get(database, UUID(each.target)) if each.scope == "user" else None
            cells = [
                f"Stopped: {each.scope} {person.name if person else each.target}".rstrip(),
                _time(each.stopped_at),
                f"cause: {each.cause}",
                f"votes to restart: {len(each.restart_votes)} of 2",
                repr(each.reason) if each.reason else "",
            ]
            typer.echo("\t".join(cells).rstrip())
        if not stops:
            typer.echo("Nothing is stopped.")

    _with_controls(config, work)


@delegations.command("list")
def list_delegations(config: Config = None) -> None:
    """Present and future delegations, with tabs between the columns."""

    async def work(controls: Controls, *_: object) -> None:
        typer.echo("ID\tFROM\tTO\tROLES\tSTARTS\tENDS")
        for each in await controls.delegations.of_everybody():
            people = [each.delegator.name, each.delegate.name, ",".join(each.roles)]
            typer.echo("\t".join([str(each.id), *people, _time(each.starts_at), _time(each.ends_at)]))

    _with_controls(config, work)


@delegations.command()
def end(
    id: Annotated[UUID, typer.Argument(help="From `akcept delegation list`.")], config: Config = None
) -> None:
    """End a delegation at once. Only the person who holds a right can lend it, so there is no `add`."""
    _with_controls(config, lambda controls, *_: controls.delegations.end_from_console(id))


def _scope(connector: str | None, user: str | None) -> tuple[Scope, str]:
    if connector is not None and user is not None:
        raise SetupError("Give --connector or --user, not both.")
    if connector is not None:
        return "connector", connector
    return ("all", "") if user is None else ("user", user)


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M}Z"


def _with_controls(
    config: Path | None, work: Callable[[Controls, Identity, Database], Awaitable[object]]
) -> None:
    from akcept_security.audit.trail import Audit
    from akcept_security.gate.policy.controls import Controls
    from akcept_security.gate.policy.policy import Policy
    from akcept_security.identity.identity import Identity

    async def opened(storage: Storage) -> None:
        database, keys, settings = storage.database, storage.keys, storage.settings
        audit = Audit(database, keys)
        identity = Identity(database, keys, audit, settings.identity.model_copy(update={"oidc": None}))
        controls = Controls(database, keys, audit, identity.people, Policy(""), settings.connectors)
        await work(controls, identity, database)

    with_storage(config, opened)
