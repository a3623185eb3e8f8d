"""An operation and its card as JSON. Sentences come in the language of the request."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import BaseModel, Field

from akcept_security.errors import Text
from akcept_security.gate.card import Action, Card
from akcept_security.gate.operation import Decision, Enclosure, Operation, ReportedState, Verdict
from akcept_security.gate.sheet import Flag, Sheet, exposed
from akcept_security.identity.actor import Level, Person


class Named(BaseModel):
    id: UUID
    name: str | None


class Amount(BaseModel):
    amount: str = Field(description="A decimal number")
    currency: str


class ReceiptBody(BaseModel):
    status: str
    reference: str | None
    final: bool
    effective: bool
    data: dict[str, Any]


class OperationBody(BaseModel):
    id: UUID
    number: int
    state: ReportedState = Field(description="`partial`: only some items of a batch took effect")
    tool: str
    arguments: dict[str, Any]
    digest: str
    revision: int
    level: Level
    title: str
    outcome: str = Field(description="Where it stands, in the ledger's words")
    reason_code: str | None
    amount: Amount | None
    requester: Named
    thread_id: UUID | None
    awaiting: list[str] = Field(description="The places whose turn it is: `requester`, or roles")
    created_at: datetime
    changed_at: datetime
    deadline: datetime | None
    policy_version: str
    receipt: ReceiptBody | None
    batch_size: int | None = Field(description="Of a batch: how many items it has. `amount` is their total")
    batch_id: UUID | None = Field(description="Of an item: its batch")


class FieldBody(BaseModel):
    path: str
    label: str
    shown: str | None = Field(description="Invisible characters and foreign letters stand in ⟨brackets⟩")
    changed: bool
    before: str | None


class Line(BaseModel):
    label: str
    value: str


class FlagBody(BaseModel):
    code: str
    text: str


class ConsentBody(BaseModel):
    flag: str
    text: str
    needed: bool
    given: bool


class DecisionBody(BaseModel):
    verdict: Verdict
    person: Named
    on_behalf_of: Named | None
    place: str | None
    revision: int
    at: datetime
    comment: str
    counts: bool


class EvidenceBody(BaseModel):
    at: datetime
    kind: str
    text: str
    reference: str | None


class ItemBody(OperationBody):
    position: int = Field(description="Counted from 1")
    fields: list[FieldBody]
    lines: list[Line]
    flags: list[FlagBody]


class CardBody(OperationBody):
    items: list[ItemBody] = Field(description="Every item of a batch, in order")
    fields: list[FieldBody]
    lines: list[Line]
    amount_in_figures: str | None
    amount_in_words: str | None
    flags: list[FlagBody]
    why: str
    limits: list[str]
    request: str = Field(description="The message that led to it")
    model_explanation: str = Field(description="The model's own words. Nothing has checked them")
    enclosures: list[Enclosure] = Field(
        description="Files that came with the request. The digest covers them"
    )
    consents: list[ConsentBody]
    signatures: list[DecisionBody]
    open_places: list[str]
    decisions: list[DecisionBody]
    evidence: list[EvidenceBody]
    idempotency_key: str | None
    actions: list[Action] = Field(description="What the caller may do now")
    obstacle: str | None = Field(description="Why the caller, though a signer, cannot approve now")
    needs_code: bool


def _named(id: UUID, people: Mapping[UUID, Person]) -> Named:
    return Named(id=id, name=people[id].display_name if id in people else None)


def operation_body(operation: Operation, people: Mapping[UUID, Person], language: str) -> OperationBody:
    amount, receipt = operation.amount, operation.receipt
    return OperationBody(
        id=operation.id,
        number=operation.number,
        state=operation.reported_state,
        tool=operation.tool,
        arguments=operation.arguments,
        digest=operation.digest,
        revision=operation.revision.number,
        level=operation.revision.level,
        title=exposed(operation.title).in_language(language),
        outcome=operation.outcome.in_language(language),
        reason_code=operation.progress.reason_code,
        amount=Amount(amount=f"{amount.amount:f}", currency=amount.currency) if amount else None,
        requester=_named(operation.requester_id, people),
        thread_id=operation.thread_id,
        awaiting=list(operation.awaiting),
        created_at=operation.created_at,
        changed_at=operation.changed_at,
        deadline=operation.deadline,
        policy_version=operation.terms.version,
        receipt=ReceiptBody(
            status=receipt.status.in_language(language),
            reference=receipt.reference,
            final=receipt.final,
            effective=receipt.effective,
            data=dict(receipt.data),
        )
        if receipt
        else None,
        batch_size=len(operation.revision.items) or None,
        batch_id=operation.revision.batch.batch_id if operation.revision.batch else None,
    )


def _shown(sheet: Sheet, flags: Sequence[Flag], language: str) -> dict[str, Any]:
    def say(text: Text) -> str:
        return text.in_language(language)

    return {
        "fields": [
            FieldBody(
                path=f.path, label=say(f.label), shown=f.shown, changed=f.changed, before=f.shown_before
            )
            for f in sheet.fields
        ],
        "lines": [Line(label=say(label), value=say(value)) for label, value in sheet.lines],
        "flags": [FlagBody(code=flag.code, text=say(flag.text)) for flag in flags],
    }


def card_body(card: Card, language: str) -> CardBody:
    operation, sheet = card.operation, card.sheet

    def say(text: Text) -> str:
        return text.in_language(language)

    def decision_body(decision: Decision) -> DecisionBody:
        return DecisionBody(
            verdict=decision.verdict,
            person=_named(decision.person_id, card.people),
            on_behalf_of=_named(decision.on_behalf_of, card.people) if decision.on_behalf_of else None,
            place=decision.place,
            revision=decision.revision,
            at=decision.at,
            comment=decision.comment,
            counts=decision.mac in operation.progress.standing,
        )

    return CardBody(
        **dict(operation_body(operation, card.people, language)),
        **_shown(sheet, card.flags, language),
        items=[
            ItemBody(
                **dict(operation_body(item.operation, card.people, language)),
                **_shown(item.sheet, item.sheet.flags, language),
                position=item.position,
            )
            for item in (card.listing.items if card.listing else ())
        ],
        amount_in_figures=say(sheet.amount) if sheet.amount else None,
        amount_in_words=say(sheet.amount_in_words) if sheet.amount_in_words else None,
        why=say(sheet.why),
        limits=[say(limit) for limit in sheet.limits],
        request=operation.revision.request,
        model_explanation=operation.revision.explanation,
        enclosures=list(operation.revision.enclosures),
        consents=[
            ConsentBody(flag=c.flag, text=say(c.text), needed=c.needed, given=c.given) for c in card.consents
        ],
        signatures=[decision_body(each) for each in operation.signatures],
        open_places=list(operation.progress.open_places),
        decisions=[decision_body(each) for each in operation.decisions],
        evidence=[
            EvidenceBody(at=each.at, kind=each.kind, text=say(each.text), reference=each.reference)
            for each in operation.progress.evidence
        ],
        idempotency_key=operation.progress.idempotency_key,
        actions=[action for action in Action if action in card.actions],
        obstacle=say(card.obstacle) if card.obstacle else None,
        needs_code=card.needs_code,
    )
