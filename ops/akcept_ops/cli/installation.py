"""Commands that set an installation up and run it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from akcept_ops.cli.running import Config, lasting, run, with_settings
from akcept_security.errors import SetupError

if TYPE_CHECKING:
    from akcept_ops.settings import Settings

app = typer.Typer()


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    data_dir: Annotated[Path, typer.Option(metavar="DIR", help="It is kept between runs.")] = Path(
        "data/demo"
    ),
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Settings whose `model` replaces the stand-in.")
    ] = None,
) -> None:
    """Try Akcept on this machine, with a stand-in model, broker and bank."""
    typer.echo("Starting the demo...", err=True)
    with lasting():
        from akcept_ops.demo.run import run_demo

    run(lambda: run_demo(data_dir.absolute(), port, config, typer.echo))


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write akcept.yaml, policy.yaml and a new keyring into DIR."""
    import shlex

    from akcept_ops.first_files import write_first_files

    for name, written in write_first_files(folder).items():
        typer.echo(f"{'Wrote' if written else 'Kept'} {folder / name}")
    typer.echo(
        "\nBack up the keyring apart from the database: without it the data cannot be read.\n"
        "Set model.url in akcept.yaml, then:\n"
        f"  cd {shlex.quote(str(folder))}\n"
        "  akcept migrate\n  akcept user add NAME --role admin\n  akcept doctor\n  akcept serve"
    )


@app.command()
def doctor(config: Config = None) -> None:
    """Try the keys, the database, the policy, the model and the connectors, and name the layer that fails."""

    async def work(settings: Settings) -> list[str]:
        with lasting():
            from akcept_ops.doctor import examine

        failed = []
        async for layer, ok, detail in examine(settings):
            typer.echo(f"{'ok' if ok else 'FAILED':<7}{layer}: {detail}")
            failed += [] if ok else [layer]
        return failed

    if failed := with_settings(config, work):
        raise SetupError(f"Not in order: {', '.join(failed)}.")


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

    async def work(settings: Settings) -> None:
        with lasting():
            from akcept_ops.serve import serve

        await serve(settings)

    with_settings(config, work)


@app.command()
def execute(config: Config = None) -> None:
    """Run only the executor, which sends signed operations and alone needs the write credentials."""

    async def work(settings: Settings) -> None:
        with lasting():
            from akcept_ops.serve import serve

        await serve(settings, executor=True)

    with_settings(config, work)
