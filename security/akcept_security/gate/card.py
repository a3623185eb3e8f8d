"""The card that one person sees. Code draws all of it from the ledger; the model draws none."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from akcept_security.errors import Problem, Text
from akcept_security.gate.batches.items import items_of
from akcept_security.gate.batches.listing import Listing, listing_of
from akcept_security.gate.ledger import Damaged, Ledger
from akcept_security.gate.operation import REQUESTER, Decision, Operation, State
from akcept_security.gate.policy.quorum import Seat
from akcept_security.gate.sheet import Flag, Sheet, exposed, place_label, sheet_of
from akcept_security.gate.signers import Signers
from akcept_security.identity.actor import Actor, Level, Person

_NO_QUORUM = Text(
    "Людей с нужными ролями не хватает, чтобы собрать все подписи. Сообщите администратору.",
    "Too few people hold the roles to complete the signatures. Tell an administrator.",
)


class Action(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    RETURN = "return"
    EDIT = "edit"
    WITHDRAW = "withdraw"
    SETTLE = "settle"
    LOOK_UP = "look_up"


@dataclass(frozen=True)
class Place:
    name: str
    label: Text
    signature: Decision | None


@dataclass(frozen=True)
class Consent:
    flag: str
    text: Text
    needed: bool
    given: bool


@dataclass(frozen=True)
class Card:
    operation: Operation
    title: Text
    sheet: Sheet
    # The sheet's flags, and those that depend on the present moment.
    flags: list[Flag]
    places: list[Place]
    consents: list[Consent]
    # The requester and everybody in `operation.decisions`, but for the erased.
    people: Mapping[UUID, Person]
    actions: frozenset[Action]
    # The place that the viewer would sign in, or why they cannot sign now.
    seat: Seat | None
    obstacle: Text | None
    needs_code: bool
    # Of a batch.
    listing: Listing | None = None

    def name_of(self, id: UUID | None) -> str:
        return self.people[id].display_name if id and id in self.people else "—"


class Cards:
    def __init__(self, ledger: Ledger, signers: Signers) -> None:
        self._ledger = ledger
        self._signers = signers

    async def draw(self, actor: Actor, operation: Operation) -> Card:
        """For an operation that `Queue` or a decision has just given to this actor."""
        database, person, revision = self._ledger.database, actor.person, operation.revision
        ids = [id for each in operation.decisions for id in (each.person_id, each.on_behalf_of)]
        people = await self._signers.people(database, [operation.requester_id, *ids], person)
        sheet = sheet_of(revision)
        flags, seat, obstacle = list(sheet.flags), None, None
        listing = None
        if operation.is_batch:
            items = await items_of(self._ledger, database, operation)
            if operation.state.unsent and len(items) != len(revision.items):
                raise Damaged
            listing = listing_of(operation, items)
            flags = list(listing.flags)
        actions = await self._actions(actor, operation)
        if Action.REJECT in actions:
            try:
                terms = await self._signers.terms_now(database, operation, people)
                seat, _ = await self._signers.seat(database, operation, terms.signers, people, person)
                actions.add(Action.APPROVE)
            except Problem as problem:
                obstacle = problem.text
        if operation.awaiting and not await self._signers.can_be_met(database, operation):
            flags.append(Flag("no_quorum", _NO_QUORUM))
        needed, given = revision.preview.consents_needed, operation.consents_given
        return Card(
            operation=operation,
            title=exposed(operation.title),
            sheet=sheet,
            flags=flags,
            places=[
                *(
                    Place(each.place or "", place_label(each.place or ""), each)
                    for each in operation.signatures
                ),
                *(Place(name, place_label(name), None) for name in operation.progress.open_places),
            ],
            consents=[
                Consent(flag, text, flag in needed, flag in given) for flag, text in revision.consents.items()
            ],
            people=people,
            actions=frozenset(actions),
            seat=seat,
            obstacle=obstacle,
            needs_code=revision.level is Level.TRANSFER,
            listing=listing,
        )

    async def _actions(self, actor: Actor, operation: Operation) -> set[Action]:
        database, person, actions = self._ledger.database, actor.person, set()
        own = person.id == operation.requester_id
        if own and operation.is_withdrawable and actor.level.covers(operation.revision.level):
            actions.add(Action.WITHDRAW)
        if self._signers.can_look_up(operation):
            actions.add(Action.LOOK_UP)
        if actor.session_id is None:
            return actions
        unsettled = operation.state is State.UNKNOWN and not operation.is_batch
        if unsettled and await self._signers.rights_to_settle(database, operation, person):
            actions.add(Action.SETTLE)
        in_time = operation.state is State.PENDING and self._ledger.now() < operation.revision.decide_by
        if (
            in_time
            and not operation.revision.batch
            and await self._signers.is_party(database, operation, person)
        ):
            actions |= {Action.REJECT} if operation.is_batch else {Action.REJECT, Action.EDIT}
            if not own and not (operation.revision.returned and REQUESTER in operation.awaiting):
                actions.add(Action.RETURN)
        return actions
