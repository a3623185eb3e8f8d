"""Who may see an operation and who may act on it, by the roles and delegations of this moment."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from uuid import UUID

from akcept_security.errors import Conflict, Forbidden, NotFound, Problem
from akcept_security.gate.catalogue import Catalogue, GatedTool
from akcept_security.gate.contract import Caller, Refusal
from akcept_security.gate.ledger import Damaged, Ledger, not_found
from akcept_security.gate.operation import REQUESTER, Decision, Operation, State
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.quorum import Seat, Seating, can_be_met
from akcept_security.gate.policy.terms import Call, Terms
from akcept_security.gate.targets import unreachable
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.people import People
from akcept_security.identity.rights import REVIEWERS
from akcept_security.storage.database import Reader

# More holders of one role than any quorum needs.
_ENOUGH = 32


class Signers:
    def __init__(self, ledger: Ledger, catalogue: Catalogue, controls: Controls, people: People) -> None:
        self._ledger = ledger
        self._catalogue = catalogue
        self._controls = controls
        self._people = people

    async def people(
        self, reader: Reader, ids: Iterable[UUID | None], known: Person | None = None
    ) -> dict[UUID, Person]:
        found = {known.id: known} if known else {}
        if missing := {id for id in ids if id and id not in found}:
            found |= await self._people.many(reader, missing)
        return found

    async def roles(self, reader: Reader, person: Person) -> frozenset[str]:
        return frozenset(await self._controls.roles_of(reader, person)) - {REQUESTER}

    async def is_party(self, reader: Reader, operation: Operation, person: Person) -> bool:
        """The requester, or somebody in a role that signs this operation."""
        if person.id == operation.requester_id:
            return True
        roles = set(operation.places) - {REQUESTER}
        return bool(roles & person.roles or (roles and roles & await self.roles(reader, person)))

    async def require_free(self, reader: Reader, person: Person) -> None:
        await self._controls.require_free(reader, person)

    async def require_visible(self, reader: Reader, operation: Operation, actor: Actor) -> None:
        roles = actor.person.roles
        if roles.intersection(REVIEWERS) or (
            roles.intersection(operation.terms.escalate_to) and self._escalated(operation)
        ):
            return
        if await self.is_party(reader, operation, actor.person):
            return
        if operation.revision.batch is None:
            raise not_found()
        await self.require_visible(
            reader, await self._ledger.get(reader, operation.revision.batch.batch_id), actor
        )

    def _escalated(self, operation: Operation) -> bool:
        """Whether it waited long enough for the policy to tell further roles, who may then open it."""
        terms = operation.terms
        if terms.escalate_after is None:
            return False
        waiting = operation.state in (State.PENDING, State.EXPIRED)
        until = (
            self._ledger.now() if waiting else max((each.at for each in operation.decisions), default=None)
        )
        since = operation.revision.decide_by - terms.decide_within
        return until is not None and until >= since + terms.escalate_after

    async def rights_to_settle(self, reader: Reader, operation: Operation, person: Person) -> list[set[UUID]]:
        """For each right by which the person may vote, whom it uses up: themselves, and any delegator."""
        roles = set(operation.places) - {REQUESTER}
        if person.disabled:
            return []
        if person.id == operation.requester_id or person.roles & {"security", *roles}:
            rights = [{person.id}]
        else:
            lent = await self._controls.delegations.lent_to(reader, [person])
            rights = [{person.id, (seat.on_behalf_of or person).id} for seat in lent if seat.place in roles]
        switch = await self._controls.switch.state(reader)
        return [right for right in rights if not any(map(switch.holds, right))]

    async def can_be_met(self, reader: Reader, operation: Operation) -> bool:
        """Whether enough people hold the roles."""
        roles = set(operation.terms.signers) - {REQUESTER}
        holders = [
            person for role in roles for person in await self._people.with_role(reader, role, limit=_ENOUGH)
        ]
        return can_be_met(operation.terms.signers, operation.requester_id, holders)

    def can_look_up(self, operation: Operation) -> bool:
        tool = self._catalogue.get(operation.tool)
        return operation.followed and tool is not None and tool.tool.can_look_up

    def tool(self, operation: Operation) -> GatedTool:
        """The tool, if it is still the one that was shown for signing."""
        tool, revision = self._catalogue.get(operation.tool), operation.revision
        if tool is None and self._catalogue.awaited(operation.tool):
            raise unreachable(operation.connector)
        if tool is None or (tool.definition, tool.target) != (revision.definition, revision.target):
            raise Refusal(
                "tool_changed",
                "С момента запроса инструмент выключен или изменён. Нужна новая операция.",
                "The tool was switched off or changed after the request. A new operation is needed.",
            )
        return tool

    async def terms_now(self, reader: Reader, operation: Operation, people: dict[UUID, Person]) -> Terms:
        """The stricter of the policy then and now. Raises `Refusal` if the operation may no longer go."""
        requester = people.get(operation.requester_id)
        if requester is None or requester.disabled:
            raise requester_disabled()
        call = Call(
            name=operation.tool,
            tool=self.tool(operation).tool,
            arguments=operation.arguments,
            amount=operation.amount,
            requester=requester,
            items=len(operation.revision.items),
        )
        return await self._controls.recheck(reader, call, operation.terms)

    async def signed_as(self, reader: Reader, operation: Operation) -> Operation:
        """What people signed for it: itself, or the batch whose digest binds it. Raises `Refusal`."""
        if operation.revision.batch is None:
            return operation
        with suppress(Damaged, NotFound):
            batch = await self._ledger.get(reader, operation.revision.batch.batch_id)
            if batch.holds(operation):
                return batch
        raise Refusal("operation_damaged", *Damaged().text)

    def signatures(self, operation: Operation) -> list[Decision]:
        return [each for each in operation.signatures if self._ledger.is_authentic(operation, each)]

    async def seating(
        self,
        reader: Reader,
        operation: Operation,
        places: Sequence[str],
        people: dict[UUID, Person],
        *more: Person,
    ) -> Seating:
        signed = [people[each.person_id] for each in self.signatures(operation) if each.person_id in people]
        return await self._controls.seat(reader, places, operation.requester_id, [*signed, *more])

    async def seat(
        self,
        reader: Reader,
        operation: Operation,
        places: Sequence[str],
        people: dict[UUID, Person],
        person: Person,
    ) -> tuple[Seat, Seating]:
        """The place that this person's signature would fill, or a `Problem` that says why there is none."""
        signed = self.signatures(operation)
        if any(each.person_id == person.id for each in signed):
            raise Conflict("already_signed", "Вы уже подписали эту операцию.", "You have already signed it.")
        revision, is_requester = operation.revision, person.id == operation.requester_id
        seating = await self.seating(reader, operation, places, people, person)
        seat = next((each for each in seating.seats if each.person.id == person.id), None)
        if seat and len(seating.seats) <= len(signed):
            # Somebody was left without a place: either they have lost their role, or this person took it.
            before = await self.seating(reader, operation, places, people)
            seat = seat if len(seating.seats) > len(before.seats) else None
        if seat is None:
            await self.require_free(reader, person)
            if not is_requester and await self.is_party(reader, operation, person):
                raise await self._place_taken(reader, operation)
            raise not_a_signer()
        stands_for = (seat.on_behalf_of or person).id
        if len(places) == 1 and operation.editors & {person.id, stands_for}:
            raise Forbidden(
                "editor_cannot_sign_alone",
                "Тот, кто исправил операцию, и его заместитель не подписывают её в одиночку.",
                "Neither the editor of an operation nor their deputy may be its only signer.",
            )
        # Others must see the requester's ticks, and the requester's answer to a return, before they sign.
        if REQUESTER in seating.open and (revision.consents or revision.returned):
            raise Conflict(
                "requester_first",
                "Сначала операцию должен подтвердить инициатор.",
                "The requester must confirm the operation first.",
            )
        return seat, seating

    async def _place_taken(self, reader: Reader, operation: Operation) -> Problem:
        names = await self._names(reader, [each for each in operation.signatures if each.place != REQUESTER])
        return Conflict(
            "place_taken",
            f"Подпись в вашей роли уже есть: {names}." if names else "Ваша подпись не требуется.",
            f"Your place has been signed by {names}." if names else "Your signature is not needed.",
        )

    async def require_open(self, reader: Reader, operation: Operation, digest: str | None) -> None:
        """Raises `Conflict`, naming whoever was first, unless this digest is still there to be decided."""
        require_whole(operation)
        if operation.state is not State.PENDING:
            names = await self._names(reader, operation.decisions[-1:])
            ru, en = operation.outcome
            raise Conflict(
                "already_decided",
                f"{ru} Последнее решение: {names}." if names else ru,
                f"{en} Last decision: {names}." if names else en,
            )
        if self._ledger.now() >= operation.revision.decide_by:
            raise too_late()
        if digest is not None and digest != operation.digest:
            raise Conflict(
                "stale_digest",
                "Операция изменилась с тех пор, как вы её открыли. Откройте её заново и проверьте.",
                "The operation has changed since you opened it. Open it again and check it.",
            )

    async def _names(self, reader: Reader, decisions: Sequence[Decision]) -> str:
        people = await self.people(reader, [each.person_id for each in decisions])
        return ", ".join(person.display_name for person in people.values())


def parties(operation: Operation) -> list[UUID]:
    return [operation.requester_id, *(each.person_id for each in operation.signatures)]


def caller_for(signed: Operation, people: dict[UUID, Person]) -> Caller:
    if signed.requester_id not in people:
        raise requester_disabled()
    signers = [people[each.person_id] for each in signed.signatures if each.person_id in people]
    return Caller(people[signed.requester_id], signers)


def require_whole(operation: Operation) -> None:
    if membership := operation.revision.batch:
        raise Conflict(
            "part_of_batch",
            f"Это часть пакета № {membership.batch_number}. Решение принимают по пакету целиком.",
            f"This is an item of batch no. {membership.batch_number}, which is decided as a whole.",
        )


def too_late() -> Conflict:
    return Conflict("expired", "Срок для решения истёк.", "The time to decide has run out.")


def not_a_signer() -> Forbidden:
    return Forbidden(
        "not_a_signer", "У вас нет права подписи по этой операции.", "You are not a signer of this operation."
    )


def requester_disabled() -> Refusal:
    return Refusal("requester_disabled", "Учётная запись инициатора отключена.", "The requester is disabled.")
