"""`akcept knowledge`: fill the company's collections from folders, and say who reads them."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from akcept_ops.cli.running import Config, with_services
from akcept_security.errors import SetupError

if TYPE_CHECKING:
    from akcept_graphs.knowledge.audiences import Named
    from akcept_service.services import Services

app = typer.Typer(help="The company's documents.", no_args_is_help=True)

Users = Annotated[list[str] | None, typer.Option("--user", metavar="NAME", help="A reader. May be repeated.")]
Groups = Annotated[list[str] | None, typer.Option("--group", metavar="NAME", help="A group of readers.")]
Everyone = Annotated[bool, typer.Option("--everyone", help="Whoever can sign in reads it.")]


@app.command()
def sync(
    folder: Annotated[Path, typer.Argument(metavar="DIR", exists=True, file_okay=False, resolve_path=True)],
    collection: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default the folder's name.")
    ] = None,
    users: Users = None,
    groups: Groups = None,
    everyone: Everyone = False,
    config: Config = None,
) -> None:
    """Add new files, replace changed ones and delete those that are gone. Exits with 1 if any file failed.

    Readers, if any are named, replace the collection's. A new collection has none but administrators.
    """
    from akcept_graphs.knowledge.audiences import Named
    from akcept_graphs.knowledge.sync import Outcome, Sync, files_in

    readers = _readers(users, groups, everyone)

    async def work(services: Services) -> int:
        collections = services.knowledge.collections
        target = await collections.for_upload(None, collection or folder.name)
        if readers != Named():
            target = await collections.share(None, target.id, readers)
        total = sum(1 for _ in files_in(folder))
        on_terminal = sys.stderr.isatty()
        with typer.progressbar(length=total, show_pos=True, file=sys.stderr, hidden=not on_terminal) as bar:

            def report(name: str, outcome: Outcome, remark: str | None) -> None:
                if remark:
                    # Over the bar, which is drawn again below it.
                    start = "\r\033[K" if on_terminal else ""
                    shown = "".join(each if each.isprintable() else "?" for each in name)
                    state = "not read" if outcome == "failed" else "read in part"
                    typer.echo(f"{start}{shown}: {state}. {remark}", err=True)
                bar.update(outcome != "deleted")

            counts = await Sync(services.knowledge.documents, target, folder, report).run()
        outcomes: tuple[Outcome, ...] = ("added", "replaced", "unchanged", "deleted", "failed")
        typer.echo(f"{target.facts.name}: {', '.join(f'{counts[each]} {each}' for each in outcomes)}.")
        if target.facts.readers.is_empty:
            typer.echo("Only administrators read it. Name readers with --group, --user or --everyone.")
        return counts["failed"]

    raise typer.Exit(1 if with_services(config, work) else 0)


@app.command()
def share(
    collection: Annotated[str, typer.Argument(help="A collection of the company, by name.")],
    users: Users = None,
    groups: Groups = None,
    everyone: Everyone = False,
    nobody: Annotated[
        bool, typer.Option("--nobody", help="Leave it to its editors and administrators.")
    ] = False,
    config: Config = None,
) -> None:
    """Replace the readers of a collection."""
    if nobody == bool(users or groups or everyone):
        raise SetupError("Name the readers with --group, --user or --everyone, or else say --nobody.")
    readers = _readers(users, groups, everyone)

    async def work(services: Services) -> None:
        collections = services.knowledge.collections
        if (found := await collections.own(None, collection)) is None:
            raise SetupError(f"The company has no collection named {collection}.")
        await collections.share(None, found.id, readers)

    with_services(config, work)
    typer.echo("The readers are replaced.")


def _readers(users: list[str] | None, groups: list[str] | None, everyone: bool) -> Named:
    from akcept_graphs.knowledge.audiences import listed

    return listed(users or [], groups or [], everyone=everyone)
