"""`akcept connector`: draft a connector's settings, and check them."""

import shlex
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from akcept_ops.cli.running import Config, run, with_services, with_settings
from akcept_security.errors import SetupError

if TYPE_CHECKING:
    from akcept_ops.settings import Settings
    from akcept_service.services import Services

app = typer.Typer(help="Connect other systems.", no_args_is_help=True)


@app.command()
def init(
    name: str,
    spec: Annotated[Path | None, typer.Option(metavar="FILE", help="An OpenAPI 3 spec.")] = None,
    url: Annotated[
        str | None, typer.Option(help="The system's address. Without --spec, an MCP server's.")
    ] = None,
    command: Annotated[str | None, typer.Option(help="Starts an MCP server on stdio.")] = None,
    spec_root: Annotated[Path | None, typer.Option(metavar="DIR", help="Holds all the spec's files.")] = None,
    token_file: Annotated[Path | None, typer.Option(metavar="FILE", help="A bearer token.")] = None,
    ca_file: Annotated[Path | None, typer.Option(metavar="FILE", help="The CA of its certificate.")] = None,
) -> None:
    """Print a draft of the settings, with every tool off, for a person to classify. No tool is called."""
    from pydantic import TypeAdapter, ValidationError

    from akcept_graphs.connectors.openapi.spec import Spec
    from akcept_graphs.connectors.settings import ConnectorName, ConnectorSettings
    from akcept_ops.connectors.draft import draft_from_server, draft_from_spec

    if bool(url) == bool(command) or (spec and command):
        raise SetupError("Give --spec with --url (OpenAPI), --url alone (MCP) or --command (MCP on stdio).")
    given: dict[str, Any] = {
        "kind": "openapi" if spec else "mcp",
        "spec": spec and str(spec),
        "spec_root": spec_root and str(spec_root),
        "url": url,
        "command": command and shlex.split(command),
        "auth": token_file and {"kind": "token", "token_file": str(token_file)},
        "tls": ca_file and {"ca_file": str(ca_file)},
    }
    written = {key: value for key, value in given.items() if value}
    try:
        settings = TypeAdapter(dict[ConnectorName, ConnectorSettings]).validate_python({name: written})[name]
    except ValidationError as error:
        fault = error.errors()[0]
        what = "NAME" if fault["loc"][-1] == "[key]" else fault["loc"][-1]
        raise SetupError(f"{what}: {fault['msg'].removeprefix('Value error, ')}.") from None
    if settings.kind == "mcp":
        typer.echo(run(lambda: draft_from_server(name, settings, written)), nl=False)
    elif spec:
        typer.echo(draft_from_spec(name, Spec(spec, spec_root), written), nl=False)


@app.command()
def check(name: str, config: Config = None) -> None:
    """Try each layer and each tool's schema. No tool is called but one audited read."""
    from akcept_graphs.connectors import checks
    from akcept_graphs.connectors.building import build_connector
    from akcept_graphs.connectors.configured import no_such
    from akcept_ops.storage import open_storage
    from akcept_security.audit.trail import Audit
    from akcept_security.gate.trials import Trials

    async def work(settings: Settings) -> int:
        @asynccontextmanager
        async def trials() -> AsyncIterator[Trials]:
            async with open_storage(settings) as storage:
                yield Trials(storage.database, Audit(storage.database, storage.keys))

        if name not in settings.connectors:
            raise SetupError(f"In the settings {no_such('connector', name, list(settings.connectors))}")
        connector, failures = build_connector(name, settings.connectors[name]), 0
        try:
            async for finding in checks.check(connector, thorough=True, trials=trials):
                failures += finding.verdict == "failed"
                typer.echo(f"{finding.verdict:<7}{finding.layer}: {finding.detail}")
        finally:
            await connector.close()
        return failures

    if failures := with_settings(config, work):
        raise SetupError(f"Checks of {name} that failed: {failures}.")


@app.command()
def pin(name: str, config: Config = None) -> None:
    """Accept the connector's changed tool definitions, which switches those tools on again."""

    async def work(services: Services) -> None:
        catalogue = services.gate.catalogue
        names = [status.name for status in catalogue.status()]
        if name not in names:
            raise SetupError(f"There is no connector `{name}`. Connectors: {', '.join(names) or 'none'}.")
        changed = await catalogue.pin(name)
        status = catalogue.status()[names.index(name)]
        if not status.reachable:
            raise SetupError(f"The connector `{name}` does not answer. Run `akcept connector check {name}`.")
        typer.echo(f"Pinned again: {', '.join(changed)}." if changed else "No definition has changed.")
        for tool, cause in status.off.items():
            typer.echo(f"{tool} stays off: {cause}.")

    with_services(config, work)
