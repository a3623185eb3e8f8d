"""`akcept keys`: rotate the keyring while the service runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from akcept_ops.cli.running import Config, with_storage

if TYPE_CHECKING:
    from akcept_ops.storage import Storage
    from akcept_security.rotation.rotation import Rotation

app = typer.Typer(
    help="Rotate the keyring online: rotate, rewrap, retire. Each can be run again after a kill.",
    no_args_is_help=True,
)

Wait = Annotated[float, typer.Option(metavar="SECONDS", min=0, max=86400, help="Time to wait for replicas.")]
Output = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="For a read-only keyring: write the changed one to this new file."),
]
_WAIT_SECONDS = 300


def _rotation(storage: Storage, wait: float) -> Rotation:
    from akcept_security.audit.trail import Audit
    from akcept_security.rotation.rotation import Rotation

    database, keys = storage.database, storage.keys
    return Rotation(
        database, keys, Audit(database, keys), storage.keyring, say=typer.echo, patience_seconds=wait
    )


@app.command()
def rotate(output: Output = None, wait: Wait = _WAIT_SECONDS, config: Config = None) -> None:
    """Add a key to the keyring, and make it primary once every replica has loaded it."""

    async def work(storage: Storage) -> None:
        rotation = _rotation(storage, wait)
        name = await rotation.stage(output)
        if output:
            typer.echo("Put it in place of the keyring, then run `akcept keys rotate` without --output.")
            return
        await rotation.activate(name)
        typer.echo(f"Key {name} is primary. Back up the keyring now, then run `akcept keys rewrap`.")

    with_storage(config, work)


@app.command()
def rewrap(wait: Wait = _WAIT_SECONDS, config: Config = None) -> None:
    """Move every data key to the primary key."""
    with_storage(config, lambda storage: _rotation(storage, wait).rewrap())
    typer.echo("Every data key is wrapped with the primary key. The others can be retired.")


@app.command()
def retire(name: str, output: Output = None, wait: Wait = _WAIT_SECONDS, config: Config = None) -> None:
    """Forbid the key NAME and take it out of the keyring. A key in use is refused."""
    with_storage(config, lambda storage: _rotation(storage, wait).retire(name, output))


@app.command()
def status(config: Config = None) -> None:
    """Show each key, what it wraps, and what each replica holds."""

    async def work(storage: Storage) -> None:
        from akcept_security.rotation.status import KeyReport

        here = (await storage.keyring.load()).keys
        report = await KeyReport(storage.database).status(None, also_held=here)
        typer.echo(f"{'KEY':<14}{'STATE':<10}{'DATA KEYS':>10}  {'PRIMARY FROM':<14}IN THIS KEYRING")
        for key in report.keys:
            since = f"{key.activated_at:%Y-%m-%d}" if key.activated_at else "-"
            kept = (
                "wrapped by Vault"
                if key.name in storage.keyring.guarded
                else "yes"
                if key.name in here
                else "no"
            )
            typer.echo(f"{key.name:<14}{key.state:<10}{key.data_keys:>10}  {since:<14}{kept}")
        typer.echo(f"Data keys to rewrap: {report.to_rewrap}. Live replicas: {len(report.replicas)}.")
        for replica in report.replicas:
            held = f"holds {', '.join(replica.keys)}; wraps with {replica.wraps_with}"
            typer.echo(f"  {replica.host}: {held}. {replica.problem or ''}".rstrip())

    with_storage(config, work)
