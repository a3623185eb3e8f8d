"""An operation: what was proposed, who decided what, and how it ended."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal
from uuid import UUID

from akcept_security.errors import Text
from akcept_security.gate.arguments import with_value
from akcept_security.gate.contract import Arguments, Money, Preview, Receipt
from akcept_security.gate.policy.terms import Terms
from akcept_security.gate.policy.values import REQUESTER as REQUESTER
from akcept_security.identity.actor import Level
from akcept_security.sealing.keys import DataKey


class State(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    EXECUTING = "executing"
    UNKNOWN = "unknown"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    REJECTED = "rejected"
    EXPIRED = "expired"
    WITHDRAWN = "withdrawn"
    BLOCKED = "blocked"

    @property
    def unsent(self) -> bool:
        return self in (State.PENDING, State.APPROVED)

    @property
    def final(self) -> bool:
        return not self.unsent and self not in (State.EXECUTING, State.UNKNOWN)

    @property
    def label(self) -> Text:
        return _STATE_LABELS[self]


# What people and programs are told. Only a batch can be `partial`.
ReportedState = State | Literal["partial"]
REPORTED_STATES: tuple[ReportedState, ...] = (*State, "partial")

_STATE_LABELS = {
    State.PENDING: Text("ожидает подписи", "awaiting signature"),
    State.APPROVED: Text("подписана", "signed"),
    State.EXECUTING: Text("исполняется", "being sent"),
    State.UNKNOWN: Text("исход неизвестен", "outcome unknown"),
    State.SUCCEEDED: Text("исполнена", "executed"),
    State.FAILED: Text("не исполнена", "failed"),
    State.REJECTED: Text("отклонена", "rejected"),
    State.EXPIRED: Text("просрочена", "expired"),
    State.WITHDRAWN: Text("отозвана", "withdrawn"),
    State.BLOCKED: Text("заблокирована", "blocked"),
}
_ACCEPTED = Text("принята системой", "accepted by the system")
_UNDONE = Text("принята, а затем отменена системой", "accepted, then cancelled by the system")
_PARTIAL = Text("исполнена частично", "executed in part")
# By `reason_code`, for a batch that has succeeded with less than a plain "executed".
_BATCH_LABELS = {"some_items_done": _PARTIAL, "items_accepted": _ACCEPTED, "items_undone": _UNDONE}


def label_of(state: ReportedState) -> Text:
    return state.label if isinstance(state, State) else _PARTIAL


class Verdict(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    RETURN = "return"
    EDIT = "edit"
    WITHDRAW = "withdraw"
    SETTLE_SUCCEEDED = "settle_succeeded"
    SETTLE_FAILED = "settle_failed"


@dataclass(frozen=True)
class Origin:
    """The call that proposed an operation. One call makes one operation, however often it is repeated.

    Without a thread, `call_id` must be unique among all people: put the requester's id in it.
    """

    thread_id: UUID | None
    call_id: str
    # The model, the prompt version and the channel. They are stored readable in the audit trail.
    facts: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Enclosure:
    """A file that came with the request. Its copy is sealed with the operation's key."""

    id: UUID
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Membership:
    """Where an item stands in its batch, counted from 1."""

    batch_id: UUID
    batch_number: int
    position: int


@dataclass(frozen=True, kw_only=True)
class Revision:
    """What people sign. The digest covers every field, including any that is added later."""

    number: int
    origin: Origin
    tool: str
    target: str
    # A keyed hash of the tool's schema, description and level.
    definition: str
    level: Level
    title: Text
    labels: Mapping[str, Text]
    # The arguments that are decimal numbers, though they may be kept as text.
    decimals: tuple[str, ...] = ()
    consents: Mapping[str, Text]
    arguments: Arguments
    amount: Money | None
    preview: Preview
    request: str
    explanation: str
    enclosures: tuple[Enclosure, ...] = ()
    terms: Terms
    decide_by: datetime
    # A keyed hash of the business fields, and the number of a recent success that had the same.
    twin: str
    repeats: int | None = None
    editor_id: UUID | None = None
    arguments_before_edit: Arguments | None = None
    returned: bool = False
    # Of a batch: the digests of its items, in order. Of an item: its batch, whose signatures it goes by.
    items: tuple[str, ...] = ()
    batch: Membership | None = None


@dataclass(frozen=True, kw_only=True)
class Decision:
    """One person's act on one revision. An approval is a signature."""

    position: int
    verdict: Verdict
    person_id: UUID
    at: datetime
    revision: int
    digest: str
    place: str | None = None
    on_behalf_of: UUID | None = None
    consents: tuple[str, ...] = ()
    second_factor: bool = False
    comment: str = ""
    mac: str = ""


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """Something learned about an operation after it was sent."""

    at: datetime
    kind: str
    text: Text
    reference: str | None = None


@dataclass(frozen=True, kw_only=True)
class Progress:
    """All that changes about an operation. It is sealed; the readable columns are only an index to it."""

    state: State = State.PENDING
    # The MACs of the decisions that count now. A decision that is not listed here is only history.
    standing: tuple[str, ...] = ()
    decisions_made: int = 0
    # `requester` or a role, once for each signature that is missing.
    open_places: tuple[str, ...] = ()
    execute_by: datetime | None = None
    idempotency_key: str | None = None
    sender: UUID | None = None
    sent_at: datetime | None = None
    receipt: Receipt | None = None
    reason_code: str | None = None
    reason: Text | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Operation:
    id: UUID
    number: int
    requester_id: UUID
    created_at: datetime
    changed_at: datetime
    # Grows by one with every change.
    version: int
    digest: str
    revision: Revision
    progress: Progress
    decisions: tuple[Decision, ...]
    key: DataKey = field(repr=False, compare=False)

    def __repr__(self) -> str:
        return f"Operation({self.id}, {self.state})"

    @property
    def state(self) -> State:
        return self.progress.state

    @property
    def tool(self) -> str:
        return self.revision.tool

    @property
    def connector(self) -> str:
        return self.tool.partition(".")[0]

    @property
    def arguments(self) -> Arguments:
        return self.revision.arguments

    @property
    def thread_id(self) -> UUID | None:
        return self.revision.origin.thread_id

    @property
    def terms(self) -> Terms:
        return self.revision.terms

    @property
    def amount(self) -> Money | None:
        return self.revision.amount

    @property
    def title(self) -> Text:
        return self.revision.preview.summary or self.revision.title

    @property
    def receipt(self) -> Receipt | None:
        return self.progress.receipt

    @property
    def is_batch(self) -> bool:
        return bool(self.revision.items)

    @property
    def is_withdrawable(self) -> bool:
        """While a batch is being sent, its unsent items can be withdrawn."""
        if self.is_batch and self.state is State.EXECUTING:
            return self.progress.reason_code != "withdrawn"
        return self.state.unsent and self.revision.batch is None

    @property
    def contradicted(self) -> bool:
        """Whether the target has said the opposite of the state, after it was final."""
        return self.progress.reason_code == "contradicted"

    @property
    def counts_as_done(self) -> bool:
        """Whether doing the same again may be doing it twice."""
        return self.state is State.SUCCEEDED or self.contradicted

    @property
    def fell_short(self) -> bool:
        """Whether it has succeeded, yet the target has undone it, or only part of a batch took effect."""
        if self.is_batch:
            return self.progress.reason_code in ("some_items_done", "items_undone")
        return self.state is State.SUCCEEDED and self.receipt is not None and not self.receipt.effective

    @property
    def reported_state(self) -> ReportedState:
        """For programs and models, which take `succeeded` to mean that all of a batch was done."""
        if not (self.is_batch and self.fell_short):
            return self.state
        return "partial" if self.progress.reason_code == "some_items_done" else State.FAILED

    @property
    def editors(self) -> set[UUID]:
        """Those who have edited it since the requester last gave its arguments."""
        editors: set[UUID] = set()
        for each in self.decisions:
            if each.verdict is Verdict.EDIT:
                editors = set() if each.person_id == self.requester_id else editors | {each.person_id}
        return editors

    def holds(self, item: Operation) -> bool:
        """Whether this batch's digest binds exactly that item."""
        place = item.revision.batch
        return place is not None and self.revision.items[place.position - 1 : place.position] == (
            item.digest,
        )

    @property
    def deadline(self) -> datetime | None:
        """When it expires, for as long as it can."""
        if self.state is State.APPROVED:
            return self.progress.execute_by
        return self.revision.decide_by if self.state is State.PENDING else None

    @property
    def standing(self) -> list[Decision]:
        listed = self.progress.standing
        return [each for each in self.decisions if each.mac in listed and each.digest == self.digest]

    @property
    def signatures(self) -> list[Decision]:
        return [each for each in self.standing if each.verdict is Verdict.APPROVE]

    @property
    def votes(self) -> list[Decision]:
        """For settling an unknown outcome."""
        return [each for each in self.standing if each.verdict is not Verdict.APPROVE]

    @property
    def consents_given(self) -> set[str]:
        return {
            flag for each in self.signatures if each.person_id == self.requester_id for flag in each.consents
        }

    @property
    def sent_arguments(self) -> Arguments:
        """A copy of the signed arguments, with the consents that the requester ticked."""
        arguments = deepcopy(self.arguments)
        for flag in sorted(self.consents_given):
            arguments = with_value(arguments, flag, True)
        return arguments

    @property
    def followed(self) -> bool:
        """Whether the target may still have news of it."""
        if self.state is State.SUCCEEDED and self.receipt:
            return self.receipt.effective and not self.receipt.final
        return self.state is State.UNKNOWN and not self.is_batch

    @property
    def places(self) -> list[str]:
        """Every place that is or was to be filled. A stricter policy may have added some to the terms."""
        filled = [signature.place for signature in self.signatures if signature.place]
        return list(dict.fromkeys([*self.terms.signers, *filled, *self.progress.open_places]))

    @property
    def awaiting(self) -> tuple[str, ...]:
        """The places whose turn it is. Others are asked once the requester has confirmed."""
        places = self.progress.open_places if self.state is State.PENDING else ()
        return (REQUESTER,) if REQUESTER in places else places

    @property
    def status(self) -> Text:
        """The state in a word or two. Accepted is not yet done."""
        label = self.state.label
        if self.revision.returned and REQUESTER in self.awaiting:
            label = Text("возвращена на доработку", "returned for correction")
        elif self.state is State.SUCCEEDED and self.receipt and not self.receipt.effective:
            label = _UNDONE
        elif self.state is State.SUCCEEDED and self.receipt and not self.receipt.final:
            label = _ACCEPTED
        elif self.is_batch:
            label = _BATCH_LABELS.get(self.progress.reason_code or "", label)
        return label

    @property
    def outcome(self) -> Text:
        """Where the operation stands, in the ledger's words. Never show the model's account in its place."""
        label = self.status
        ru, en = f"Операция № {self.number}: {label.ru}.", f"Operation no. {self.number}: {label.en}."
        if receipt := self.receipt:
            reference = f" ({receipt.reference})" if receipt.reference else ""
            ru += f" Ответ системы: {receipt.status.ru.rstrip('.')}{reference}."
            en += f" The system reports: {receipt.status.en.rstrip('.')}{reference}."
        if reason := self.progress.reason:
            ru, en = f"{ru} {reason.ru}", f"{en} {reason.en}"
        return Text(ru, en)

    def moved(self, **progress: Any) -> Operation:
        """A copy with other progress. Only the ledger makes it real."""
        return replace(self, progress=replace(self.progress, **progress))

    def ended(self, state: State, code: str, reason: Text) -> Operation:
        return self.moved(state=state, reason_code=code, reason=reason)
