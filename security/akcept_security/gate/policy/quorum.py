"""Matching signers to the places of a quorum."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from uuid import UUID

from akcept_security.gate.policy.values import NON_SIGNING_ROLES, REQUESTER
from akcept_security.identity.actor import Person


@dataclass(frozen=True)
class Seat:
    place: str
    person: Person
    on_behalf_of: Person | None = None


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    open: tuple[str, ...]

    @property
    def complete(self) -> bool:
        return bool(self.seats) and not self.open


def seat(
    places: Sequence[str], requester_id: UUID | None, signers: Sequence[Person], lent: Iterable[Seat] = ()
) -> Seating:
    """Fill as many places as can be filled. `lent` are the seats that delegations offer.

    A seat uses up the signer and also the person they stand in for. So nobody counts twice: not in two
    roles, not beside their own deputy, not through two deputies.
    """
    people = {person.id: person for person in signers if not person.disabled}
    own = [
        Seat(place, person)
        for person in people.values()
        for place in ([REQUESTER] if person.id == requester_id else sorted(person.roles - {REQUESTER}))
    ]
    borrowed = [
        offer
        for offer in lent
        if offer.person.id in people and offer.place != REQUESTER and requester_id not in _used_by(offer)
    ]
    offers = [offer for offer in (*own, *borrowed) if offer.place not in NON_SIGNING_ROLES]
    choices = [[offer for offer in offers if offer.place == place] for place in places]

    @cache
    def best(index: int, used: frozenset[UUID]) -> tuple[Seat, ...]:
        if index == len(places):
            return ()
        most = min(len(places) - index, len(people.keys() - used))
        found: tuple[Seat, ...] = ()
        for offer in choices[index]:
            if used.isdisjoint(_used_by(offer)):
                found = max(found, (offer, *best(index + 1, used | _used_by(offer))), key=len)
                if len(found) == most:
                    return found
        return max(found, best(index + 1, used), key=len)

    seats = best(0, frozenset())
    return Seating(seats, tuple((Counter(places) - Counter(taken.place for taken in seats)).elements()))


def _used_by(offer: Seat) -> set[UUID]:
    return {offer.person.id, (offer.on_behalf_of or offer.person).id}


def can_be_met(places: Sequence[str], requester_id: UUID | None, people: Iterable[Person]) -> bool:
    """Whether these people, however many, could fill every place but the requester's in their own right."""
    others = [person for person in people if person.id != requester_id and not person.disabled]
    wanted = Counter(place for place in places if place != REQUESTER)
    holders = {role: {person.id for person in others if role in person.roles} for role in wanted}
    # Hall's theorem: every set of roles needs as many different holders as it has places.
    sets: list[tuple[set[UUID], int]] = [(set(), 0)]
    for role, count in wanted.items():
        sets += [(ids | holders[role], needed + count) for ids, needed in sets]
    return all(len(ids) >= needed for ids, needed in sets)
