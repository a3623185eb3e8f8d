"""From a tool call to a pending operation: every check that comes before a card exists."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from akcept_security.gate import metrics
from akcept_security.gate.arguments import amount_of, value_at, with_value
from akcept_security.gate.catalogue import Catalogue, GatedTool
from akcept_security.gate.contract import Caller, Refusal
from akcept_security.gate.ledger import Ledger
from akcept_security.gate.lookalikes import without_hidden
from akcept_security.gate.operation import REQUESTER, Operation, Origin, Revision
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.terms import Call, Terms
from akcept_security.gate.sheet import as_shown
from akcept_security.gate.targets import Targets, unreachable
from akcept_security.identity.actor import Actor, Level, Person
from akcept_security.storage.database import Transaction

# Of the request and of the model's explanation, this much is kept for the signers.
MAX_CONTEXT = 8000


@dataclass(frozen=True)
class Proposal:
    """A call that has passed its checks. Nobody can see or sign it until it is recorded."""

    id: UUID
    call: Call
    revision: Revision
    # Of a batch.
    items: tuple[Proposal, ...] = ()

    def __repr__(self) -> str:
        return f"Proposal({self.id})"


class Proposals:
    def __init__(self, ledger: Ledger, catalogue: Catalogue, targets: Targets, controls: Controls) -> None:
        self._ledger = ledger
        self._catalogue = catalogue
        self._targets = targets
        self._controls = controls

    def may_use(self, actor: Actor, tool: GatedTool) -> bool:
        level = tool.tool.level
        return actor.level.covers(level) and self._controls.policy.allows(actor.person, tool.name, level)

    def tool_for(self, actor: Actor, name: str, *, reading: bool) -> GatedTool:
        tool = self._catalogue.get(name)
        if tool is None and (connector := self._catalogue.awaited(name)):
            raise unreachable(connector)
        if tool is None or not self.may_use(actor, tool):
            raise Refusal(
                "not_granted",
                "Такого инструмента нет, он выключен или на него нет права.",
                "The tool does not exist, is off, or is not granted.",
            )
        if reading != (tool.tool.level is Level.READ):
            raise Refusal(
                "wrong_level",
                "Чтение выполняется сразу, а всё остальное — только через подпись.",
                "A read runs at once, and anything else only through a signature.",
            )
        return tool

    async def prepare(
        self, actor: Actor, name: str, arguments: object, origin: Origin, *, request: str, explanation: str
    ) -> Proposal:
        try:
            tool = self.tool_for(actor, name, reading=False)
            call, draft = await self.draft(tool, actor.person, arguments)
            terms = self._controls.assess(call)
        except Refusal as refusal:
            async with self._ledger.database.transaction() as tx:
                self.audit_refusal(tx, actor.person.id, name, refusal, origin)
            raise
        revision = Revision(
            number=1,
            origin=replace(origin, facts=dict(origin.facts)),
            request=kept(request),
            explanation=kept(explanation),
            terms=terms,
            decide_by=self._ledger.now() + terms.decide_within,
            **draft,
        )
        return Proposal(uuid4(), call, revision)

    async def draft(self, tool: GatedTool, requester: Person, given: object) -> tuple[Call, dict[str, Any]]:
        """The call as the policy sees it, and the fields of a revision that come from the tool."""
        arguments = await self._targets.canonical(tool, given)
        preview, amount = await self._targets.preview(tool, arguments, Caller(requester))
        call = Call(name=tool.name, tool=tool.tool, arguments=arguments, amount=amount, requester=requester)
        return call, {
            "tool": tool.name,
            "target": tool.target,
            "definition": tool.definition,
            "level": tool.tool.level,
            "title": tool.title,
            "labels": dict(tool.tool.labels),
            "decimals": tool.schema.decimals(arguments),
            "consents": dict(tool.tool.consents),
            "arguments": arguments,
            "amount": amount,
            "preview": preview,
            "twin": self._twin(call).hex(),
        }

    async def record(self, tx: Transaction, proposal: Proposal) -> Operation:
        requester, revision = proposal.call.requester, proposal.revision
        try:
            found = await self._twins(tx, revision)
            if found["repeated"]:
                return await self._ledger.get(tx, found["repeated"])
            revision = await self._admit(tx, proposal.id, proposal.call, revision, found)
        except Refusal as refusal:
            self.audit_refusal(tx, requester.id, revision.tool, refusal, revision.origin)
            raise
        return await self.enter(tx, proposal.id, found["number"], requester.id, revision)

    async def enter(
        self, tx: Transaction, id: UUID, number: int, requester_id: UUID, revision: Revision
    ) -> Operation:
        """Write down what has passed every check under lock."""
        operation = self._ledger.begin(tx, id, number, requester_id, revision)
        self._ledger.insert(tx, operation)
        facts = {**revision.origin.facts, **signed_under(operation), "thread": operation.thread_id}
        await self._ledger.announce(
            tx, operation, "proposed", actor=requester_id, facts=facts, details=as_shown(operation)
        )
        tx.after_commit(metrics.MOVES.labels(operation.connector, operation.state.value).inc)
        return operation

    async def admit_edit(self, tx: Transaction, id: UUID, call: Call, revision: Revision) -> Revision:
        return await self._admit(tx, id, call, revision, await self._twins(tx, revision, editing=id))

    async def _twins(
        self, tx: Transaction, revision: Revision, editing: UUID | None = None
    ) -> Mapping[str, Any]:
        since: datetime = self._ledger.now() - revision.terms.twin_window
        return await tx.one(
            """SELECT CASE WHEN %s THEN nextval('operation_numbers') END AS number,
                      (array_agg(id) FILTER (WHERE same_origin))[1] AS repeated,
                      max(number) FILTER (WHERE NOT same_origin AND state NOT IN ('succeeded', 'failed'))
                          AS open,
                      max(number) FILTER (WHERE NOT same_origin AND state IN ('succeeded', 'failed')) AS done,
                      bool_or(NOT same_origin AND state = 'unknown') AS unknown
               FROM operation_twins(%s, %s, %s) WHERE id IS DISTINCT FROM %s::uuid""",
            (
                editing is None,
                bytes.fromhex(revision.twin),
                self._ledger.origin_hash(revision.origin),
                since,
                editing,
            ),
        )

    async def _admit(
        self, tx: Transaction, id: UUID, call: Call, revision: Revision, twins: Mapping[str, Any]
    ) -> Revision:
        refuse_twin(twins)
        terms = await self._controls.admit(tx, id, call, revision.origin.thread_id, edit=revision.number > 1)
        if revision.preview.consents_needed:
            terms = with_requester(terms)
        decide_by = self._ledger.now() + terms.decide_within
        return replace(revision, terms=terms, decide_by=decide_by, repeats=twins["done"])

    def _twin(self, call: Call) -> bytes:
        tool, arguments = call.tool, call.arguments
        if tool.amount_field and (stated := amount_of(tool, arguments)):
            arguments = with_value(arguments, tool.amount_field, f"{stated.amount.normalize():f}")
        fields = [value_at(arguments, path) for path in tool.business_fields] or arguments
        owner = call.requester.id if tool.personal else None
        return self._ledger.keyed_hash("twin", call.name, owner, _as_read(fields))

    def audit_refusal(
        self, tx: Transaction, person_id: UUID, name: str, refusal: Refusal, origin: Origin | None
    ) -> None:
        # A name that is no tool's is the model's text, and stays out of the readable facts.
        tool = self._catalogue.get(name)
        facts = {
            **(origin.facts if origin else {}),
            "tool": tool.name if tool else None,
            "code": refusal.code,
            "policy_version": self._controls.policy.version,
        }
        self._ledger.audit.record(tx, "operation.refused", actor=person_id, subject=person_id, facts=facts)
        tx.after_commit(metrics.REFUSED.inc)


def refuse_twin(twins: Mapping[str, Any]) -> None:
    if twins["unknown"]:
        raise Refusal(
            "twin",
            f"Исход такой же операции № {twins['open']} неизвестен. Сначала выясните его.",
            f"The same operation, no. {twins['open']}, has an unknown outcome. It must be settled first.",
        )
    if twins["open"]:
        raise Refusal(
            "twin",
            f"Такая же операция № {twins['open']} ещё не завершена.",
            f"The same operation, no. {twins['open']}, is still open.",
        )


def with_requester(terms: Terms) -> Terms:
    """For what only the requester can do: tick a consent, or answer a return."""
    if REQUESTER in terms.signers:
        return terms
    return terms.model_copy(update={"signers": (REQUESTER, *terms.signers)})


def signed_under(operation: Operation) -> dict[str, object]:
    terms = operation.terms
    return {"digest": operation.digest, "policy_version": terms.version, "places": terms.signers}


def _as_read(value: Any) -> Any:
    """Case, spacing and invisible characters do not make another operation."""
    if isinstance(value, dict):
        return {name: _as_read(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [_as_read(inner) for inner in value]
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFKC", without_hidden(value)).casefold().split())
    return value


def kept(text: str) -> str:
    if len(text) > MAX_CONTEXT:
        text = f"{text[: MAX_CONTEXT // 2]} […] {text[-MAX_CONTEXT // 2 :]}"
    return text.encode(errors="replace").decode()
