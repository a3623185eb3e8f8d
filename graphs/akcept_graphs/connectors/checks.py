"""Trying each layer between Akcept and a system, so that a fault has a name. Nothing is changed there."""

import asyncio
import os
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Literal

import aiohttp
from yarl import URL

from akcept_graphs.connectors.configured import ConfiguredConnector
from akcept_graphs.connectors.link import Channel, TargetFault
from akcept_graphs.connectors.settings import McpSettings, NoAuth
from akcept_graphs.models.schemas import function_for
from akcept_security.errors import Problem, SetupError
from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.catalogue import model_name
from akcept_security.gate.contract import Refusal, Tool
from akcept_security.gate.trials import Trials
from akcept_security.identity.actor import Level
from akcept_security.settings import read_secret

# GigaChat starts to drop required fields from larger functions.
_EASY_FIELDS = 8
_MAX_MODEL_NAME = 64
_REFUSED = {
    "target_forbids": "401 or 403. Check `auth`.",
    "target_not_found": "404. Does `url` include the base path of the spec's `servers`?",
}

OpenTrials = Callable[[], AbstractAsyncContextManager[Trials]]


@dataclass(frozen=True)
class Finding:
    layer: str
    verdict: Literal["ok", "note", "failed"]
    detail: str


async def check(
    connector: ConfiguredConnector, *, thorough: bool, trials: OpenTrials | None = None
) -> AsyncIterator[Finding]:
    """`thorough` also opens the write credentials. Only with `trials` is a tool called: one read."""
    settings, tools = connector.settings, list[Tool]()
    seconds = settings.timeout.total_seconds()

    async def listing() -> str:
        tools.extend(await connector.tools())
        return f"{len(tools)} on, {len(connector.faults)} off"

    layers: list[tuple[str, Callable[[], Awaitable[str]]]] = []
    if settings.url:
        url = URL(settings.url)
        layers.append(("network", lambda: _connect(url, None)))
        layers += [("TLS", lambda: _connect(url, connector.link.reads.tls.context()))] * (
            url.scheme == "https"
        )
        if not isinstance(settings.auth, NoAuth):
            layers.append(("credentials", lambda: _sign_in(connector.link.reads)))
    sound = True
    for layer, attempt in layers:
        yield (finding := await _tried(layer, attempt, seconds, connector.target))
        if not (sound := finding.verdict == "ok"):
            break
    if thorough and (settings.write_auth or settings.write_tls or getattr(settings, "write_secrets", None)):
        yield await _write_credentials(connector, seconds)
    if sound or not isinstance(settings, McpSettings):
        yield await _tried("tools", listing, seconds, connector.target)
    for name, cause in connector.faults.items():
        yield Finding(f"{connector.name}.{name}", "failed", cause)
    uses = Counter(model_name(tool.name) for tool in tools)
    for tool in tools:
        # Hundreds of schemas take about a second, for which chats must not stand still.
        shared = uses[model_name(tool.name)] > 1
        yield await asyncio.to_thread(_schema, f"{connector.name}.{tool.name}", tool, name_is_shared=shared)
    trial = next(
        (tool for tool in tools if connector.is_harmless(tool) and not tool.schema.get("required")), None
    )
    if trials and sound and trial:
        yield await _trial_read(connector, trial, trials, seconds)
    elif trials and sound and not isinstance(settings, McpSettings):
        yield Finding("trial read", "note", "no read can be tried without arguments, so no request was sent")


async def is_reached(connector: ConfiguredConnector) -> bool:
    url = connector.settings.url
    return not url or (await _tried("network", lambda: _connect(URL(url), None), 3, url)).verdict == "ok"


async def _tried(layer: str, attempt: Callable[[], Awaitable[str]], seconds: float, target: str) -> Finding:
    try:
        async with asyncio.timeout(seconds):
            return Finding(layer, "ok", await attempt())
    except SetupError as error:
        return Finding(layer, "failed", str(error))
    except Exception as error:
        return Finding(layer, "failed", f"{target}: {cause_of(error)}")


def cause_of(error: BaseException) -> str:
    """For an administrator. It quotes no reply, since a reply may hold anybody's data."""
    match error:
        case SetupError() | TargetFault():
            return str(error)
        case Problem():
            return f"refused ({error.code})" if error.code == "target_refused" else error.text.en
        case TimeoutError():
            return "no answer within `timeout`"
        case ssl.SSLCertVerificationError():
            return (
                f"its certificate is not trusted: {getattr(error, 'verify_message', '')}. See `tls.ca_file`."
            )
        case ssl.SSLError():
            return f"TLS failed: {getattr(error, 'reason', '')}. It may want a client certificate, or no TLS."
        case aiohttp.ServerDisconnectedError():
            return "it closed the connection without a reply. It may want a client certificate, or TLS."
        case OSError(errno=int(number)) if not isinstance(error.__cause__, ssl.SSLError):
            return os.strerror(number) if number > 0 else "the name does not resolve"
    if deeper := error.__cause__ or error.__context__:
        return cause_of(deeper)
    return f"it does not answer as expected ({type(error).__name__})"


async def _connect(url: URL, tls: ssl.SSLContext | None) -> str:
    _, writer = await asyncio.open_connection(url.host, url.port, ssl=tls)
    secured = writer.get_extra_info("ssl_object")
    writer.transport.abort()
    return f"{secured.version()}, certificate trusted" if secured else f"{url.host}:{url.port} is reached"


async def _sign_in(channel: Channel) -> str:
    channel.credentials.forget()
    return f"ready, sent in {', '.join(await channel.credentials.headers()) or 'the TLS handshake'}"


async def _write_credentials(connector: ConfiguredConnector, seconds: float) -> Finding:
    async def opened() -> str:
        connector.link.writes.tls.context()
        files = getattr(connector.settings, "write_secrets", {})
        for file in files.values():
            read_secret(file)
        return f"ready, passed in {', '.join(files)}" if files else await _sign_in(connector.link.writes)

    finding = await _tried("write credentials", opened, seconds, connector.target)
    if finding.verdict == "failed" and finding.detail.startswith(("Cannot read", "Cannot load")):
        return Finding(finding.layer, "note", f"{finding.detail} That is right only where no executor runs.")
    return finding


def _schema(name: str, tool: Tool, *, name_is_shared: bool) -> Finding:
    for_model = model_name(name)
    try:
        ArgumentSchema(tool)
        fields = function_for(for_model, tool.description, tool.schema)["parameters"]["properties"]
    except (ValueError, SetupError) as error:
        return Finding(name, "failed", str(error))
    if name_is_shared or len(for_model) > _MAX_MODEL_NAME:
        cause = f"{for_model} is too long, or is another tool's name for the model too"
        return Finding(name, "failed", f"{cause}: rename it, and keep this name under `operation`")
    facts, notes = [f"{tool.level}", f"{for_model}({', '.join(fields)})"], []
    if len(fields) > _EASY_FIELDS:
        notes.append(f"GigaChat copes best with up to {_EASY_FIELDS} arguments: use `hidden` and `fixed`")
    if tool.level is not Level.READ and not tool.can_look_up:
        notes.append("no look-up, so people must settle a lost reply")
    return Finding(name, "note" if notes else "ok", "; ".join([", ".join(facts), *notes]))


async def _trial_read(
    connector: ConfiguredConnector, tool: Tool, trials: OpenTrials, seconds: float
) -> Finding:
    try:
        async with trials() as opened:
            return await _tried(
                "trial read", lambda: _read(connector, tool, opened), seconds, connector.target
            )
    except (SetupError, Problem) as error:
        cause = f"not sent, as it cannot be audited, so `auth` and the path are untested. {cause_of(error)}"
        return Finding("trial read", "note", cause)


async def _read(connector: ConfiguredConnector, tool: Tool, trials: Trials) -> str:
    try:
        await trials.read(connector.name, connector, tool)
    except Refusal as refusal:
        # Any other refusal concerns the arguments or this made-up person, and so has passed sign-in.
        if refusal.code in _REFUSED:
            raise TargetFault(f"{tool.name} got {_REFUSED[refusal.code]}") from None
        return f"{tool.name} is answered, though with a refusal"
    return f"{tool.name} is answered"
