"""`akcept privacy`: export or erase a person's data, and place or lift a legal hold."""

import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import UUID

import typer

from akcept_ops.cli.people import find_person
from akcept_ops.cli.running import Config, with_services
from akcept_security.errors import NotFound, SetupError

if TYPE_CHECKING:
    from akcept_security.privacy.privacy import Privacy
    from akcept_service.services import Services

app = typer.Typer(help="Export or erase a person's data; legal holds.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="A user's name or id. An erased person has only the id.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why. It is kept, sealed.")]
By = Annotated[str, typer.Option(metavar="TEXT", help="Your name and position, for the record.")]

_STILL_WAITING = 3


@app.command()
def export(
    name: Name,
    output: Annotated[Path, typer.Option(metavar="FILE", help="A new ZIP file.")],
    reason: Reason,
    by: By,
    config: Config = None,
) -> None:
    """Write everything about a person, unsealed, to a file that only you can read."""

    async def work(privacy: Privacy, person_id: UUID) -> None:
        try:
            file = os.fdopen(os.open(output, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb")
            try:
                with file:
                    async for piece in await privacy.exports.from_console(person_id, reason, by):
                        file.write(piece)
            except BaseException:
                output.unlink()
                raise
        except OSError as error:
            raise SetupError(f"Cannot write {output}: {error.strerror}.") from None

    _about(config, name, work)
    typer.echo(f"Wrote {output}.")


@app.command()
def erase(
    name: Name,
    reason: Reason,
    by: By,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    config: Config = None,
) -> None:
    """Destroy a person's data for good, and print the act. Run it again to go on after a kill."""
    from akcept_security.privacy.grounds import stated

    stated(reason), stated(by)
    if not yes:
        typer.confirm(f"Erase {name}? This cannot be undone.", abort=True, err=True)

    async def work(privacy: Privacy, person_id: UUID) -> None:
        erasures = privacy.erasures
        try:
            await erasures.get(None, person_id)
        except NotFound:
            await erasures.request(None, person_id, reason)
        await erasures.confirm(None, person_id, by=by)
        erasure = await erasures.eraser.advance(person_id)
        if erasure.waiting_for:
            typer.echo(f"{erasure.waiting_for.en} The service will finish it for {person_id}.", err=True)
            raise typer.Exit(_STILL_WAITING)
        typer.echo(await erasures.paper(None, person_id, "act"), nl=False)

    _about(config, name, work)


@app.command()
def act(
    name: Name,
    log: Annotated[bool, typer.Option("--log", help="The log extract instead.")] = False,
    config: Config = None,
) -> None:
    """Print the act of a finished erasure."""
    text = _about(config, name, lambda privacy, id: privacy.erasures.paper(None, id, "log" if log else "act"))
    typer.echo(text, nl=False)


@app.command()
def hold(name: Name, reason: Reason, config: Config = None) -> None:
    """Keep a person's data from erasure, from retention and from their own deletions."""
    _about(config, name, lambda privacy, id: privacy.holds.place(None, id, reason))
    typer.echo("The hold is in force.")


@app.command()
def lift(name: Name, reason: Reason, config: Config = None) -> None:
    """Lift a legal hold. What is past its retention period is then deleted."""
    _about(config, name, lambda privacy, id: privacy.holds.lift(None, id, reason))
    typer.echo("The hold is lifted.")


@app.command()
def status(config: Config = None) -> None:
    """Legal holds, then erasures with the newest first, one to a line."""

    async def work(services: Services) -> None:
        for each in await services.privacy.holds.all(None):
            typer.echo(f"{each.person_id}\theld\t{each.reason if each.authentic else 'NOT AUTHENTIC'}")
        after: str | None = ""
        while after is not None:
            page = await services.privacy.erasures.page(None, after=after)
            for erasure in page.items:
                waiting = f"\t{erasure.waiting_for.en}" if erasure.waiting_for else ""
                typer.echo(f"{erasure.person_id}\t{erasure.state}\t{erasure.subject}{waiting}")
            after = page.next

    with_services(config, work)


def _about[Result](
    config: Path | None, name: str, work: Callable[[Privacy, UUID], Awaitable[Result]]
) -> Result:
    async def found(services: Services) -> Result:
        person_id = None
        with suppress(ValueError):
            person_id = UUID(name)
        person_id = person_id or (await find_person(services.identity, services.database, name)).id
        return await work(services.privacy, person_id)

    return with_services(config, found)
