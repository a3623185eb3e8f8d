"""The gate: the one way to a tool. A read runs at once; anything else waits for signatures."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.errors import Unavailable
from akcept_security.gate import metrics
from akcept_security.gate.batch import is_batch
from akcept_security.gate.batches.batches import Batches
from akcept_security.gate.batches.proposing import BatchProposals
from akcept_security.gate.card import Card, Cards
from akcept_security.gate.catalogue import Catalogue, GatedTool
from akcept_security.gate.contract import Caller, Connector, Refusal
from akcept_security.gate.decisions import Decisions
from akcept_security.gate.executor import Executor
from akcept_security.gate.ledger import Ledger
from akcept_security.gate.operation import Operation, Origin
from akcept_security.gate.outcomes import Outcomes
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.terms import Clock, wall_clock
from akcept_security.gate.proposals import Proposal, Proposals
from akcept_security.gate.queue import Queue
from akcept_security.gate.settings import GateSettings
from akcept_security.gate.settlement import Settlement
from akcept_security.gate.signers import Signers
from akcept_security.gate.targets import Targets
from akcept_security.gate.upkeep import Upkeep
from akcept_security.identity.actor import Actor
from akcept_security.identity.identity import Identity
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.spans import Kind, Span
from akcept_security.storage.database import Database, Transaction
from akcept_security.storage.jobs import Jobs
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals

_MEASURE_SECONDS = 10


class Gate:
    def __init__(
        self,
        settings: GateSettings,
        connectors: Mapping[str, Connector],
        *,
        database: Database,
        keys: Keys,
        audit: Audit,
        identity: Identity,
        controls: Controls,
        jobs: Jobs,
        process: Process,
        signals: Signals,
        clock: Clock = wall_clock,
    ) -> None:
        self._sweep_seconds = min(process.pulse_seconds, 1)
        self.ledger = ledger = Ledger(database, keys, audit, controls, clock)
        # Each is called inside the transaction that creates an operation, and of every later change.
        self.observers = ledger.observers
        self.catalogue = catalogue = Catalogue(connectors, database, keys, audit)
        self._targets = targets = Targets(catalogue, settings)
        self.proposals = Proposals(ledger, catalogue, targets, controls)
        signers = Signers(ledger, catalogue, controls, identity.people)
        self._cards = Cards(ledger, signers)
        self.queue = Queue(ledger, signers, signals)
        self.outcomes = Outcomes(ledger, catalogue, targets, signers, controls, jobs, settings)
        self.executor = Executor(ledger, catalogue, targets, signers, self.outcomes, process, jobs, settings)
        self.decisions = Decisions(ledger, signers, self.proposals, identity.second_factor, self.executor)
        self._batch_proposals = BatchProposals(ledger, self.proposals, controls)
        self.batches = Batches(ledger, signers, self.executor, jobs, settings)
        self.settlement = Settlement(ledger, signers, self.outcomes)
        self.upkeep = Upkeep(ledger, signers, self.outcomes, controls, settings)
        identity.people.on_disabled.append(self.upkeep.void)

    async def start(self, background: Background) -> None:
        await self.catalogue.start(background)
        self.queue.start(background)
        background.every(self._sweep_seconds, "expire and take over operations", self.upkeep.sweep)
        background.every(2 * self._sweep_seconds, "stranded operations", self.executor.pick_up_stranded)
        background.every(_MEASURE_SECONDS, "measure the queue", self._measure)

    def tools_for(self, actor: Actor) -> Sequence[GatedTool]:
        return tuple(tool for tool in self.catalogue.tools if self.proposals.may_use(actor, tool))

    async def read(self, actor: Actor, name: str, arguments: object, *, key: DataKey | None = None) -> Any:
        """Run a `read` tool. Given a key, such as the thread's, the audit entry keeps the arguments."""
        with self._span("tool", name) as span:
            span.keep("input", arguments)
            result = await self._read(actor, name, arguments, key)
            span.keep("output", result)
        return result

    async def _read(self, actor: Actor, name: str, arguments: object, key: DataKey | None) -> Any:
        database = self.ledger.database
        try:
            tool = self.proposals.tool_for(actor, name, reading=True)
            checked = await self._targets.canonical(tool, arguments)
        except Refusal as refusal:
            async with database.transaction() as tx:
                self.proposals.audit_refusal(tx, actor.person.id, name, refusal, None)
            raise
        outcome = "interrupted"
        try:
            result = await self._targets.read(tool, checked, Caller(actor.person))
            outcome = "ok"
        except (Refusal, Unavailable) as problem:
            outcome = "refused" if isinstance(problem, Refusal) else "unavailable"
            raise
        finally:
            metrics.READS.labels(tool.connector_name, outcome).inc()
            async with database.transaction() as tx:
                self.ledger.audit.record(
                    tx,
                    "tool.read",
                    actor=actor.person.id,
                    facts={"tool": tool.name, "outcome": outcome},
                    details=(key, {"arguments": checked}) if key else None,
                )
        return result

    async def find(self, origin: Origin) -> Operation | None:
        return await self.ledger.find(self.ledger.database, origin)

    async def prepare(
        self, actor: Actor, name: str, arguments: object, origin: Origin, *, request: str, explanation: str
    ) -> Proposal:
        """Validate, preview and check a call, or a batch of them. It creates nothing that can be signed."""
        with self._span("check", name) as span:
            span.keep("input", arguments)
            proposals = self._batch_proposals if is_batch(arguments) else self.proposals
            return await proposals.prepare(
                actor, name, arguments, origin, request=request, explanation=explanation
            )

    async def record(self, tx: Transaction, proposal: Proposal) -> Operation:
        """Make it a pending operation, or return the one that its origin has already made.

        After a `Refusal` the transaction holds only the audit entry of that refusal, and should be committed.
        """
        proposals = self._batch_proposals if proposal.items else self.proposals
        with Span("proposal", proposal.revision.tool) as span:
            operation = await proposals.record(tx, proposal)
            span.facts |= {"operation": str(operation.id), "number": operation.number}
        return operation

    async def propose(
        self,
        actor: Actor,
        name: str,
        arguments: object,
        origin: Origin,
        *,
        request: str = "",
        explanation: str = "",
    ) -> Operation:
        """`find`, `prepare` and `record`, for a caller that has no transaction of its own."""
        if existing := await self.find(origin):
            await self.queue.get(actor, existing.id)
            return existing
        proposal = await self.prepare(
            actor, name, arguments, origin, request=request, explanation=explanation
        )
        async with self.ledger.database.transaction() as tx:
            try:
                return await self.record(tx, proposal)
            except Refusal as error:
                refusal = error
        raise refusal

    async def outcome(self, operation_id: UUID) -> Operation:
        """It checks no rights. For a person, use `queue.get`."""
        return await self.ledger.get(self.ledger.database, operation_id)

    async def card(self, actor: Actor, operation: UUID | Operation) -> Card:
        """An `Operation` must be one that the queue or a decision has just given to this actor."""
        if isinstance(operation, UUID):
            operation = await self.queue.get(actor, operation)
        return await self._cards.draw(actor, operation)

    def _span(self, kind: Kind, name: str) -> Span:
        # A name that is no tool's is the model's text.
        return Span(kind, name if self.catalogue.get(name) else "unknown")

    async def _measure(self) -> None:
        for status in self.catalogue.status():
            metrics.CONNECTOR_UP.labels(status.name).set(status.reachable)
            metrics.TOOLS_OFF.labels(status.name).set(len(status.off.keys() - {status.name}))
        await metrics.measure_queue(self.ledger.database)
