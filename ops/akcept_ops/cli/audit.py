"""`akcept audit`: verify the trail, and export it or its head."""

import sys
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import UUID

import typer

from akcept_ops.cli.running import Config, with_storage

if TYPE_CHECKING:
    from akcept_ops.storage import Storage
    from akcept_security.audit.review import AuditReview
    from akcept_security.audit.verify import Verification

app = typer.Typer(help="Verify and export the audit trail.", no_args_is_help=True)


class ExportFormat(StrEnum):
    jsonl = "jsonl"
    cef = "cef"
    csv = "csv"


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise typer.BadParameter("write it as 2027-01-31 or 2027-01-31T09:00+03:00") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC)


def _review(storage: Storage) -> AuditReview:
    from akcept_security.audit.review import AuditReview
    from akcept_security.audit.trail import Audit

    return AuditReview(storage.database, storage.keys, Audit(storage.database, storage.keys))


@app.command()
def verify(
    head: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Output of `audit head`, an export, or a SIEM's lines."),
    ] = None,
    config: Config = None,
) -> None:
    """Check every entry and link. Exits with 1 if anything was forged, edited, removed or reordered."""
    from akcept_security.audit.verify import read_heads

    heads = read_heads(head) if head else ()
    result = with_storage(config, lambda storage: _review(storage).verify(None, heads))
    for line in _report(result):
        typer.echo(line)
    raise typer.Exit(1 if result.faults else 0)


def _report(result: Verification) -> list[str]:
    lines = [
        f"{'Not yet linked' if each.position is None else f'Position {each.position}'}: {each.text.en}."
        for each in result.findings
    ]
    if result.faults > len(result.findings):
        lines.append(f"And {result.faults - len(result.findings)} more.")
    verdict = f"FAILED, faults: {result.faults}" if result.faults else "Intact"
    lines.append(f"{verdict}. Entries in the chain: {result.entries}; not yet linked: {result.unlinked}.")
    if result.tail_checked_to is None:
        lines.append("The tail is unchecked: pass --head FILE, saved earlier from `akcept audit head`.")
    elif not result.faults:
        newer = result.head.position - result.tail_checked_to
        lines.append(
            f"It matches the exported head at position {result.tail_checked_to}; newer entries: {newer}."
        )
    return lines


@app.command()
def head(config: Config = None) -> None:
    """Print the head of the chain. Keep it outside the database, for `verify --head`."""
    from akcept_security.errors import SetupError
    from akcept_security.sealing.cipher import BrokenSeal

    try:
        typer.echo(str(with_storage(config, lambda storage: _review(storage).head(None))))
    except BrokenSeal:
        raise SetupError("The end of the chain was altered. Run `akcept audit verify`.") from None


@app.command()
def export(
    format: ExportFormat = ExportFormat.jsonl,
    since: Annotated[
        datetime | None,
        typer.Option(parser=_moment, metavar="TIME", help="Included. UTC unless it has a zone."),
    ] = None,
    until: Annotated[
        datetime | None, typer.Option(parser=_moment, metavar="TIME", help="Not included.")
    ] = None,
    action: Annotated[str | None, typer.Option(help="Such as operation.approved, or operation.")] = None,
    actor: UUID | None = None,
    operation: UUID | None = None,
    subject: UUID | None = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file, instead of stdout.")
    ] = None,
    config: Config = None,
) -> None:
    """Write entries, oldest first, without their sealed details."""
    from contextlib import nullcontext

    from akcept_security.audit.review import AuditFilter
    from akcept_security.errors import SetupError

    which = AuditFilter(
        action=action, actor=actor, operation=operation, subject=subject, since=since, until=until
    )

    async def work(storage: Storage) -> None:
        pieces = await _review(storage).export(None, which, format.value)
        with output.open("xb") if output else nullcontext(sys.stdout.buffer) as file:
            async for piece in pieces:
                file.write(piece)
            file.flush()

    try:
        with_storage(config, work)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SetupError(f"Cannot write {output or 'the export'}: {error.strerror}.") from None
