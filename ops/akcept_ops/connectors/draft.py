"""Settings drafted from a spec or an MCP server. Every tool is commented out until a person classifies it."""

import asyncio
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from akcept_graphs.connectors.checks import cause_of
from akcept_graphs.connectors.offer import Definition
from akcept_graphs.connectors.openapi.route import Route
from akcept_graphs.connectors.openapi.spec import Spec
from akcept_graphs.connectors.settings import McpSettings
from akcept_graphs.models.schema_shapes import BadSchema, shape_of
from akcept_graphs.models.schemas import function_for
from akcept_security.errors import SetupError

_AMOUNT = re.compile(r"(total_?)?(amount|sum)|total|сумма(документа)?", re.IGNORECASE)
_READING_WORD = re.compile(r"(^|[_.-])([Gg]et|[Ll]ist|[Ff]ind|[Ss]earch)(?![a-z])")
_HEADING = """\
    # A tool is off until a person has read what it does, uncommented it and given it a level:
    #   read      changes nothing, and runs with no signature
    #   operate   changes something, once it is signed
    #   transfer  moves money out, and needs a second factor too
    # A verb or a server's hint proves nothing, so each guess below is only a guess."""


@dataclass(frozen=True)
class _Candidate:
    operation: str
    origin: str
    looks_like_read: bool
    # Or why it cannot be a tool.
    definition: Definition | str


def draft_from_spec(name: str, spec: Spec, written: Mapping[str, Any]) -> str:
    candidates = []
    for entry in spec.entries:
        try:
            definition: Definition | str = Route(entry, None).definition
        except BadSchema as error:
            definition = str(error)
        reads = entry.method == "GET" or bool(_READING_WORD.search(entry.name))
        candidates.append(_Candidate(entry.name, entry.route, reads, definition))
    servers = [server.get("url") for server in spec.document.get("servers") or () if isinstance(server, dict)]
    notes = [f"`url` replaces the spec's own address, base path included: {url}" for url in servers[:3]]
    notes += [f"Not read: {path}" for path in spec.unreadable]
    schemes = (spec.document.get("components") or {}).get("securitySchemes") or {}
    return _draft(name, written, [*notes, *filter(None, map(_auth_hint, schemes.values()))], candidates)


async def draft_from_server(name: str, settings: McpSettings, written: Mapping[str, Any]) -> str:
    from akcept_graphs.connectors.mcp import McpConnector, definition_of

    connector = McpConnector(name, settings)
    try:
        async with asyncio.timeout(settings.timeout.total_seconds()):
            served = await connector.served()
    except Exception as error:
        raise SetupError(f"Cannot list the tools of {connector.target}: {cause_of(error)}") from None
    finally:
        await connector.close()
    candidates = []
    for tool in served:
        hint = tool.annotations.read_only_hint if tool.annotations else None
        reads = bool(_READING_WORD.search(tool.name)) if hint is None else hint
        candidates.append(_Candidate(tool.name, tool.name, reads, definition_of(tool)))
    return _draft(name, written, [], candidates)


def _draft(name: str, written: Mapping[str, Any], notes: Iterable[str], candidates: list[_Candidate]) -> str:
    lines = ["connectors:", f"  {name}:"]
    lines += [f"    {key}: {_quoted(value)}" for key, value in written.items()]
    lines += [f"    # {_one_line(note)}" for note in notes]
    lines += [_HEADING, "    tools:"]
    taken: set[str] = set()
    for number, candidate in enumerate(candidates, start=1):
        alias = re.sub(r"[^A-Za-z0-9_-]+", "_", candidate.operation).strip("_")[:48]
        alias = (
            f"{alias or 'tool'}_{number}" if alias in taken or not candidate.operation.isascii() else alias
        )
        taken.add(alias)
        lines += ["", *(f"      # {_one_line(line)}" for line in _tool(alias, candidate))]
    return "\n".join(lines) + "\n"


def _tool(alias: str, candidate: _Candidate) -> Iterator[str]:
    definition = candidate.definition
    try:
        if isinstance(definition, str):
            raise BadSchema(definition)
        function_for("tool", definition.description, definition.schema)
    except BadSchema as error:
        yield f"{candidate.origin} cannot be a tool: {error}"
        return
    fields = shape_of(definition.schema, definition.schema).get("properties", {})
    yield f"{candidate.origin}: {definition.description[:160] or 'no description'}"
    guess = "read" if candidate.looks_like_read else "operate or transfer"
    yield f"Arguments: {', '.join(fields)[:300] or 'none'}. Guess: {guess}."
    keys = ["level: CHOOSE"]
    keys += [f"operation: {_quoted(candidate.operation)}"] if alias != candidate.operation else []
    amount = None if candidate.looks_like_read else next(filter(_AMOUNT.fullmatch, fields), None)
    keys += [f"amount: {amount}"] if amount else []
    yield f"{alias}: {{{', '.join(keys)}}}"


def _auth_hint(scheme: Any) -> str | None:
    match scheme:
        case {"type": "apiKey", "in": "header", "name": header}:
            return f"auth: {{kind: token, token_file: ./token, header: {header}}}"
        case {"type": "http", "scheme": str(name)} if name.lower() == "basic":
            return "auth: {kind: password, username: NAME, password_file: ./password}"
        case {"type": "http"}:
            return "auth: {kind: token, token_file: ./token}"
        case {"type": "oauth2"}:
            return "auth: {kind: oauth, token_url: URL, client_id: ID, client_secret_file: ./secret}"
    return None


def _quoted(value: Any) -> str:
    plain = isinstance(value, str) and re.fullmatch(r"[\w./][\w./-]*(://[\w./:-]*\w)?", value)
    return value if plain else json.dumps(value, ensure_ascii=False)


def _one_line(text: str) -> str:
    """A line break in a description would end the comment, and the rest would be read as settings."""
    return "".join(character if character.isprintable() else " " for character in text)
