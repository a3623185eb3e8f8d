"""`akcept user` and `akcept token`. Whoever runs them holds the keyring, so no second person is asked."""

import sys
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from uuid import UUID

import typer

from akcept_ops.cli.running import Config, with_services, with_storage
from akcept_security.errors import SetupError
from akcept_security.identity.actor import BUILT_IN_ROLES, Level, Person

if TYPE_CHECKING:
    from pydantic import BaseModel

    from akcept_ops.storage import Storage
    from akcept_security.identity.identity import Identity
    from akcept_security.storage.database import Database
    from akcept_service.services import Services

users = typer.Typer(help="Add, list and change the people who may sign in.", no_args_is_help=True)
tokens = typer.Typer(help="Make, list and revoke API tokens.", no_args_is_help=True)

Who = Annotated[str, typer.Argument(metavar="NAME", help="The user's name, or their id.")]
FromStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]
_ROLE_HELP = "employee, operator, security, auditor, admin, or a role that the policy names. Repeat for more."


@users.command(context_settings={"allow_extra_args": True})
def add(
    context: typer.Context,
    name: str,
    role: Annotated[list[str], typer.Option(help=_ROLE_HELP)],
    group: Annotated[list[str] | None, typer.Option(help="Repeat for more.")] = None,
    display_name: Annotated[str | None, typer.Option(help="As colleagues see it on cards.")] = None,
    email: Annotated[str | None, typer.Option(help="Where notices go.")] = None,
    password_stdin: FromStdin = False,
    config: Config = None,
) -> None:
    """Add a local account."""
    from akcept_security.identity.changes import NewAccount

    if context.args and (group or display_name or email):
        raise SetupError(f"Cannot tell what {context.args[0]!r} belongs to. Quote it, or repeat its option.")
    # `--role employee operator` means both.
    fields = {"name": name, "roles": role + context.args, "groups": group}
    new = _valid(
        NewAccount, **fields, display_name=display_name, email=email, password=read_password(password_stdin)
    )
    _with_identity(config, lambda identity, _: identity.accounts.add(None, new))
    typer.echo(f"Added {new.name}: {', '.join(sorted(new.roles or ()))}.")
    _note_further_roles(new.roles or ())


@users.command("list")
def list_users(
    text: Annotated[str, typer.Argument(help="A part of a name, address, role or group.")] = "",
    config: Config = None,
) -> None:
    """One line for each person, with tabs between the columns."""

    async def work(identity: Identity, database: Database) -> None:
        _row("NAME", "DISPLAY NAME", "ROLES", "GROUPS", "STATE", "SECOND FACTOR", "ACCOUNT", "ID")
        people = (await identity.accounts.search(None, text, limit=sys.maxsize)).items
        factors = await identity.second_factor.states(database, [person.id for person in people])
        for person in people:
            _row(
                person.name,
                person.display_name,
                ",".join(sorted(person.roles)),
                ",".join(sorted(person.groups)),
                "disabled" if person.disabled else "active",
                factors[person.id],
                "provider" if person.external else "local",
                person.id,
            )

    _with_identity(config, work)


@users.command()
def roles(name: Who, roles: Annotated[list[str], typer.Argument()], config: Config = None) -> None:
    """Replace a person's roles."""
    _change(config, name, roles=roles)
    _note_further_roles(roles)


@users.command()
def groups(
    name: Who, groups: Annotated[list[str] | None, typer.Argument()] = None, config: Config = None
) -> None:
    """Replace a person's groups. With none given, they leave all."""
    _change(config, name, groups=groups or [])


@users.command()
def edit(name: Who, display_name: str | None = None, email: str | None = None, config: Config = None) -> None:
    """Change a person's display name or address."""
    if display_name is None and email is None:
        raise SetupError("Say what to change: --display-name or --email.")
    _change(config, name, display_name=display_name, email=email)


@users.command()
def password(name: Who, password_stdin: FromStdin = False, config: Config = None) -> None:
    """Set a password. It ends the person's sessions and tokens."""
    _change(config, name, password=read_password(password_stdin))


@users.command()
def disable(name: Who, config: Config = None) -> None:
    """End a person's sessions, tokens and delegations, and void their signatures on what is unsent."""
    from akcept_security.identity.changes import Change

    # The whole wiring, because other features hang their part of this on `People.on_disabled`.
    async def work(services: Services) -> None:
        person = await find_person(services.identity, services.database, name)
        await services.identity.accounts.change(None, person.id, Change(disabled=True))

    with_services(config, work)


@users.command()
def enable(name: Who, config: Config = None) -> None:
    """Let a disabled person sign in again."""
    _change(config, name, disabled=False)


@users.command()
def unlock(name: Who, config: Config = None) -> None:
    """Lift a lock after wrong passwords or wrong one-time codes."""
    _with_person(config, name, lambda identity, person: identity.accounts.unlock(None, person.id))


@users.command()
def reset_totp(name: Who, config: Config = None) -> None:
    """Remove a person's second factor, so that they can set up another."""
    _with_person(
        config, name, lambda identity, person: identity.accounts.reset_second_factor(None, person.id)
    )


@tokens.command()
def create(
    name: Who,
    level: Annotated[Level, typer.Option(help="The most that the assistant may do for this token.")],
    days: Annotated[int | None, typer.Option(min=1, max=36500, help="90 unless given.")] = None,
    label: Annotated[str, typer.Option(help="What it is for.")] = "",
    config: Config = None,
) -> None:
    """Print a new token for user NAME, and nothing else. It cannot be shown again."""
    from datetime import timedelta

    from akcept_security.identity.changes import Label

    label = _valid(Label, label=label).label

    async def work(identity: Identity, person: Person) -> None:
        lifetime = timedelta(days=days) if days else None
        typer.echo((await identity.tokens.issue(person.id, level, label=label, lifetime=lifetime)).token)

    _with_person(config, name, work)


@tokens.command("list")
def list_tokens(name: Who, config: Config = None) -> None:
    """The working tokens of user NAME. Times are in UTC."""
    from datetime import UTC

    async def work(identity: Identity, person: Person) -> None:
        _row("ID", "LEVEL", "EXPIRES", "LAST USED", "LABEL")
        for token in await identity.tokens.of(None, person.id):
            times = (f"{at.astimezone(UTC):%Y-%m-%d %H:%M}" for at in (token.expires_at, token.seen_at))
            _row(token.id, token.level, *times, token.label)

    _with_person(config, name, work)


@tokens.command()
def revoke(
    id: Annotated[UUID, typer.Argument(help="From `akcept token list`.")], config: Config = None
) -> None:
    """End a token at once."""
    _with_identity(config, lambda identity, _: identity.tokens.revoke(None, id))


def _with_identity(config: Path | None, work: Callable[[Identity, Database], Awaitable[object]]) -> None:
    from akcept_security.audit.trail import Audit
    from akcept_security.identity.identity import Identity

    async def opened(storage: Storage) -> None:
        database, keys = storage.database, storage.keys
        settings = storage.settings.identity.model_copy(update={"oidc": None})
        await work(Identity(database, keys, Audit(database, keys), settings), database)

    with_storage(config, opened)


def _with_person(
    config: Path | None, name: str, work: Callable[[Identity, Person], Awaitable[object]]
) -> None:
    async def found(identity: Identity, database: Database) -> None:
        await work(identity, await find_person(identity, database, name))

    _with_identity(config, found)


def _change(config: Path | None, name: str, **fields: object) -> None:
    from akcept_security.identity.changes import Change

    change = _valid(Change, **fields)
    _with_person(config, name, lambda identity, person: identity.accounts.change(None, person.id, change))


async def find_person(identity: Identity, database: Database, name: str) -> Person:
    try:
        found = list((await identity.people.many(database, [UUID(name)])).values())
    except ValueError:
        found = []
    found = found or await identity.people.named(database, name)
    if not found:
        raise SetupError(f"There is no user {name!r}. See `akcept user list`.")
    if len(found) > 1:
        choices = ", ".join(f"{p.id} ({'provider' if p.external else 'local'})" for p in found)
        raise SetupError(f"Several accounts are named {name!r}. Give an id instead: {choices}.")
    return found[0]


def read_password(from_stdin: bool, *, twice: bool = True) -> str:
    if not from_stdin:
        if not sys.stdin.isatty():
            raise SetupError("There is no terminal to ask for the password. Pass --password-stdin.")
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=twice))
    try:
        lines = sys.stdin.buffer.read(4096).decode("utf-8-sig").strip("\r\n").splitlines()
    except UnicodeDecodeError:
        raise SetupError("The password is not UTF-8 text. Save its file as UTF-8.") from None
    if len(lines) != 1 or "\0" in lines[0]:
        raise SetupError("Standard input must hold the password and nothing else, on one line of UTF-8 text.")
    return lines[0]


def _valid[Model: BaseModel](model: type[Model], **fields: Any) -> Model:
    from pydantic import ValidationError

    try:
        return model.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise SetupError(f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}.") from None


def _note_further_roles(roles: Iterable[str]) -> None:
    for role in sorted(set(roles) - BUILT_IN_ROLES):
        typer.echo(f"{role} is not a built-in role. It counts only where the policy names it.", err=True)


def _row(*cells: object) -> None:
    typer.echo("\t".join(map(str, cells)))
