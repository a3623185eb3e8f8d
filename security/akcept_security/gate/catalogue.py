"""The tools that are on: each has a level, a valid schema, and the definition that was pinned."""

import asyncio
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass

import structlog

from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.errors import Text
from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.contract import Connector, Tool
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database

log = structlog.get_logger()

_LISTING_SECONDS = 10
_RETRY_SECONDS = 3
_REFRESH_SECONDS = 60
_MODEL_NAME_LENGTH = 64
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
CHANGED = "its schema or description changed since it was pinned"


@dataclass(frozen=True, eq=False)
class GatedTool:
    name: str
    model_name: str
    tool: Tool
    connector_name: str
    target: str
    definition: str
    schema: ArgumentSchema

    @property
    def title(self) -> Text:
        return self.tool.title or Text(self.name, self.name)


@dataclass(frozen=True)
class ConnectorStatus:
    name: str
    reachable: bool
    tools: tuple[GatedTool, ...]
    # The tools that are off, each with the cause, for an administrator.
    off: Mapping[str, str]


def model_name(name: str) -> str:
    """`bank.createPayment` becomes `bank_create_payment`."""
    return re.sub(r"[\W_]+", "_", _WORD_START.sub("_", name)).strip("_").lower()


class Catalogue:
    def __init__(
        self, connectors: Mapping[str, Connector], database: Database, keys: Keys, audit: Audit
    ) -> None:
        self._connectors = connectors
        self._database = database
        self._audit = audit
        self._mac = keys.authenticator("tool definition")
        self._status = {name: ConnectorStatus(name, False, (), {}) for name in connectors}
        self._listed_at: dict[str, float] = {}
        self._by_name: dict[str, GatedTool] = {}
        self.tools: tuple[GatedTool, ...] = ()

    def get(self, name: str) -> GatedTool | None:
        """Takes either name of a tool."""
        return self._by_name.get(name)

    def connector(self, tool: GatedTool) -> Connector:
        """For the gate's own use: a call made around it has no signature and no audit entry."""
        return self._connectors[tool.connector_name]

    def status(self) -> list[ConnectorStatus]:
        return list(self._status.values())

    def awaited(self, tool: str) -> str | None:
        """The connector that a tool of this name would belong to, if it has not answered since the start."""
        silent = self._connectors.keys() - self._listed_at.keys()
        return next((name for name in silent if tool.startswith((f"{name}.", f"{model_name(name)}_"))), None)

    async def start(self, background: Background) -> None:
        await self.refresh()
        background.every(_RETRY_SECONDS, "tool catalogue", self._refresh_due)

    async def refresh(self) -> None:
        await asyncio.gather(*map(self._refresh, self._connectors))

    async def pin(self, connector: str) -> list[str]:
        """Accept the connector's present definitions, and return the names of those that had changed."""
        await self._refresh(connector)
        changed = [name for name, cause in self._status[connector].off.items() if cause == CHANGED]
        await self._refresh(connector, pin_again=changed)
        return changed

    async def _refresh_due(self) -> None:
        def due(status: ConnectorStatus) -> bool:
            # A changed tool is looked at often, since it may be pinned again from another process.
            if not status.reachable or CHANGED in status.off.values():
                return True
            return time.monotonic() - self._listed_at[status.name] > _REFRESH_SECONDS

        await asyncio.gather(*(self._refresh(status.name) for status in self.status() if due(status)))

    async def _refresh(self, name: str, pin_again: list[str] | None = None) -> None:
        before = self._status[name]
        try:
            async with asyncio.timeout(_LISTING_SECONDS):
                listed = await self._connectors[name].tools()
        except Exception as error:
            if before.reachable or not before.off:
                log.warning("connector_unreachable", connector=name, error=type(error).__name__)
            # Tools that were known stay on: an outage must not block what people have signed.
            off = {**before.off, name: "the connector does not answer"}
            self._status[name] = ConnectorStatus(name, False, before.tools, off)
            return
        known = {tool.name: tool for tool in before.tools}
        usable = []
        off = {f"{name}.{tool}": cause for tool, cause in self._connectors[name].faults.items()}
        for tool in listed:
            full_name = f"{name}.{tool.name}"
            try:
                same = known.get(full_name)
                usable.append(same if same and same.tool == tool else self._gated(name, tool))
            except (ValueError, TypeError) as error:
                off[full_name] = str(error)
        pinned = await self._pinned(usable, pin_again or [])
        taken = {tool.model_name for tool in self.tools if tool.connector_name != name}
        on = []
        for gated in usable:
            if gated.name not in pinned:
                off[gated.name] = CHANGED
            elif gated.model_name in taken:
                off[gated.name] = f"another tool is already called {gated.model_name} for the model"
            else:
                taken.add(gated.model_name)
                on.append(gated)
        for tool_name in off.keys() - before.off.keys():
            log.warning("tool_off", tool=tool_name, cause=off[tool_name])
        self._status[name] = ConnectorStatus(name, True, tuple(on), off)
        self._listed_at[name] = time.monotonic()
        if tuple(on) != before.tools:
            self.tools = tuple(tool for status in self._status.values() for tool in status.tools)
            self._by_name = {each: tool for tool in self.tools for each in (tool.name, tool.model_name)}

    def _gated(self, connector: str, tool: Tool) -> GatedTool:
        name = f"{connector}.{tool.name}"
        for_model = model_name(name)
        if not for_model.isascii() or len(for_model) > _MODEL_NAME_LENGTH:
            raise ValueError(f"its name must be Latin and at most {_MODEL_NAME_LENGTH} characters long")
        definition = self._mac.of(
            name, tool.level, tool.description, dict(tool.schema), dict(tool.sent_with)
        ).hex()
        target = self._connectors[connector].target
        return GatedTool(name, for_model, tool, connector, target, definition, ArgumentSchema(tool))

    async def _pinned(self, tools: list[GatedTool], pin_again: list[str]) -> set[str]:
        """The names of the tools that match their pins. A tool seen for the first time is pinned as it is."""
        pins = {
            each.name: self._mac.of(each.name, each.tool.description, dict(each.tool.schema))
            for each in tools
        }
        async with self._database.transaction() as tx:
            written = await tx.all(
                """INSERT INTO tool_pins SELECT * FROM unnest(%s::text[], %s::bytea[]) ORDER BY 1
                   ON CONFLICT (tool) DO UPDATE SET pin = excluded.pin WHERE tool_pins.tool = ANY(%s::text[])
                   RETURNING tool""",
                (list(pins), list(pins.values()), pin_again),
            )
            if written:
                names = [row["tool"] for row in written]
                self._audit.record(tx, "tool.pinned", facts={"tools": names})
            stored = await tx.all(
                "SELECT tool, pin FROM tool_pins WHERE tool = ANY(%s::text[])", (list(pins),)
            )
        return {row["tool"] for row in stored if row["pin"] == pins[row["tool"]]}
