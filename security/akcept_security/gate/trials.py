"""A read that the command line makes to test a connector. Like any other, it is in the audit trail."""

from dataclasses import dataclass
from uuid import UUID

from akcept_security.audit.trail import Audit
from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.contract import Caller, Connector, Tool
from akcept_security.identity.actor import Level, Person
from akcept_security.storage.database import Database

_CHECKER = Caller(Person(UUID(int=0), "akcept-connector-check", "akcept connector check", frozenset()))


@dataclass(frozen=True)
class Trials:
    """It needs no grant and pins nothing: a connector is tried while its settings are being written."""

    database: Database
    audit: Audit

    async def read(self, name: str, connector: Connector, tool: Tool) -> None:
        """The entry is committed before the request leaves. The result is shown to nobody."""
        if tool.level is not Level.READ:
            raise ValueError("only a read can be tried")
        arguments = await connector.validate(tool.name, ArgumentSchema(tool).check({}))
        async with self.database.transaction() as tx:
            self.audit.record(tx, "tool.read", facts={"tool": f"{name}.{tool.name}", "outcome": "trial"})
        await connector.read(tool.name, arguments, _CHECKER)
