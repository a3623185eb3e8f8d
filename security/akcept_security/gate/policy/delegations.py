"""Lending one's signing roles to a deputy for a time."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from hmac import compare_digest
from uuid import UUID, uuid4

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden, Invalid, NotFound
from akcept_security.gate.policy.naming import person_named
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.quorum import Seat
from akcept_security.gate.policy.terms import Clock, in_units
from akcept_security.gate.policy.values import NON_SIGNING_ROLES
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.people import People, report_forged
from akcept_security.identity.rights import OFFICERS, OVERSEERS, require_session
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Reader, Transaction

MAX_PER_DELEGATOR = 10


@dataclass(frozen=True)
class Delegation:
    id: UUID
    delegator: Person
    delegate: Person
    roles: tuple[str, ...]
    starts_at: datetime
    ends_at: datetime

    def seats(self, now: datetime) -> list[Seat]:
        """Only roles that are the delegator's own right now, so none is lent on or outlives its source."""
        if (
            not self.starts_at <= now < self.ends_at
            or self.delegator.disabled
            or not _may_deputise(self.delegate)
        ):
            return []
        return [
            Seat(role, self.delegate, self.delegator) for role in self.roles if role in self.delegator.roles
        ]


def _may_deputise(person: Person) -> bool:
    return not person.disabled and bool(person.roles - NON_SIGNING_ROLES)


class Delegations:
    def __init__(
        self, database: Database, keys: Keys, audit: Audit, people: People, policy: Policy, clock: Clock
    ) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit
        self._people = people
        self._policy = policy
        self._now = clock

    def lendable_roles(self, person: Person) -> list[str]:
        return sorted(person.roles & self._policy.signer_roles)

    async def create(
        self,
        actor: Actor,
        delegate: str,
        ends_at: datetime,
        *,
        roles: Collection[str] = (),
        starts_at: datetime | None = None,
    ) -> Delegation:
        """`delegate` is a name or an id. With no `roles`, all of the actor's signing roles are lent."""
        require_session(actor)
        now = self._now()
        starts_at = max(starts_at or now, now)
        self._check_period(now, starts_at, ends_at)
        async with self._database.transaction() as tx:
            deputy = await person_named(self._people, tx, delegate)
            # The row lock orders this against a change of roles and against another delegation.
            account = await self._people.account(tx, actor.person.id, lock=True)
            own = self.lendable_roles(account.person) if account and not account.person.disabled else []
            lent = tuple(sorted(set(roles or own)))
            if not lent or not set(lent) <= set(own):
                raise Forbidden(
                    "role_not_held",
                    "Передать можно только собственные роли подписанта.",
                    "You can delegate only signing roles of your own.",
                )
            if deputy.id == actor.person.id or not _may_deputise(deputy):
                raise Invalid(
                    "unfit_delegate",
                    "Заместитель — другой действующий сотрудник. Быть администратором или аудитором мало.",
                    "A deputy must be another active person. The roles admin and auditor are not enough.",
                )
            if len(await self._find(tx, "delegator_id = %s", actor.person.id)) >= MAX_PER_DELEGATOR:
                raise Conflict(
                    "too_many_delegations",
                    f"У вас уже {MAX_PER_DELEGATOR} замещений. Сначала завершите одно из них.",
                    f"You already have {MAX_PER_DELEGATOR} delegations. End one first.",
                )
            made = Delegation(uuid4(), actor.person, deputy, lent, starts_at, ends_at)
            row = (made.id, actor.person.id, deputy.id, list(lent), starts_at, ends_at)
            tx.write("INSERT INTO delegations VALUES (%s, %s, %s, %s, %s, %s, %s)", (*row, self._mac(*row)))
            facts = {"delegation": made.id, "roles": lent, "starts_at": starts_at, "ends_at": ends_at}
            self._audit.record(
                tx, "delegation.created", actor=actor.person.id, subject=deputy.id, facts=facts
            )
        return made

    async def visible_to(self, actor: Actor) -> list[Delegation]:
        """Present and future ones: a person's own, or everybody's for those who oversee."""
        if actor.person.roles.intersection(OVERSEERS):
            return await self.of_everybody()
        return await self.of(actor.person.id)

    async def of(self, person_id: UUID) -> list[Delegation]:
        return await self._find(self._database, "%s IN (delegator_id, delegate_id)", person_id)

    async def of_everybody(self) -> list[Delegation]:
        return await self._find(self._database, "%s", True)

    async def end(self, actor: Actor, id: UUID) -> None:
        """Either party may end it, and so may security or an administrator."""
        if actor.person.roles.intersection(OFFICERS):
            await self._end_one(id, actor.person.id, None)
        else:
            await self._end_one(id, actor.person.id, actor.person.id)

    async def end_from_console(self, id: UUID) -> None:
        await self._end_one(id, None, None)

    async def end_for(self, tx: Transaction, person: Person) -> None:
        """When a person is disabled. Enabling them again brings nothing back."""
        await self._end(tx, "%s IN (delegator_id, delegate_id)", (person.id,), None, "person_disabled")

    async def end_expired(self) -> None:
        async with self._database.transaction() as tx:
            await self._end(tx, "ends_at <= %s", (self._now(),), None, "expired")

    async def lent_to(self, reader: Reader, people: Iterable[Person]) -> list[Seat]:
        found = await self._find(reader, "delegate_id = ANY(%s)", [person.id for person in people])
        return self._seats(found)

    async def lent_as(self, reader: Reader, roles: Iterable[str]) -> list[Seat]:
        """The deputies who stand in for these roles now."""
        wanted = list(roles)
        return [
            seat
            for seat in self._seats(await self._find(reader, "roles && %s::text[]", wanted))
            if seat.place in wanted
        ]

    def _seats(self, delegations: list[Delegation]) -> list[Seat]:
        now = self._now()
        return [seat for delegation in delegations for seat in delegation.seats(now)]

    def _check_period(self, now: datetime, starts_at: datetime, ends_at: datetime) -> None:
        longest = self._policy.file.longest_delegation
        if not starts_at < ends_at or ends_at - starts_at > longest or (starts_at - now).days > 366:
            most = in_units(longest)
            raise Invalid(
                "invalid_period",
                f"Замещение начинается в течение года, кончается в будущем и длится не дольше {most.ru}",
                f"A delegation starts within a year, ends in the future and lasts at most {most.en}.",
            )

    async def _end_one(self, id: UUID, by: UUID | None, party: UUID | None) -> None:
        async with self._database.transaction() as tx:
            condition = "id = %s AND coalesce(%s::uuid IN (delegator_id, delegate_id), true)"
            if not await self._end(tx, condition, (id, party), by, "ended"):
                raise NotFound("unknown_delegation", "Такого замещения нет.", "There is no such delegation.")

    async def _end(
        self, tx: Transaction, condition: str, values: tuple[object, ...], by: UUID | None, cause: str
    ) -> int:
        rows = await tx.all(f"DELETE FROM delegations WHERE {condition} RETURNING id, delegate_id", values)
        for row in rows:
            facts = {"delegation": row["id"], "cause": cause}
            self._audit.record(tx, "delegation.ended", actor=by, subject=row["delegate_id"], facts=facts)
        return len(rows)

    async def _find(self, reader: Reader, condition: str, value: object) -> list[Delegation]:
        rows = []
        for row in await reader.all(
            f"""SELECT id, delegator_id, delegate_id, roles, starts_at, ends_at, mac FROM delegations
            WHERE {condition} AND ends_at > %s ORDER BY starts_at, id""",
            (value, self._now()),
        ):
            *fields, mac = row.values()
            if compare_digest(mac, self._mac(*fields)):
                rows.append(row)
            else:
                report_forged("delegations", row["id"])
        if not rows:
            return []
        people = await self._people.many(
            reader, {row[side] for row in rows for side in ("delegator_id", "delegate_id")}
        )
        return [
            Delegation(row["id"], delegator, delegate, tuple(row["roles"]), row["starts_at"], row["ends_at"])
            for row in rows
            if (delegator := people.get(row["delegator_id"])) and (delegate := people.get(row["delegate_id"]))
        ]

    def _mac(self, *fields: object) -> bytes:
        parts = (field.timestamp() if isinstance(field, datetime) else field for field in fields)
        return self._keys.authenticator("delegation").of(*parts)
