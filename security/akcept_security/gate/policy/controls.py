"""What the gate asks of the policy at each step of an operation."""

from collections.abc import Callable, Collection, Mapping, Sequence
from uuid import UUID

from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.errors import Forbidden
from akcept_security.gate.batch import refuse_items
from akcept_security.gate.contract import Refusal
from akcept_security.gate.policy import quorum
from akcept_security.gate.policy.coverage import Misfit
from akcept_security.gate.policy.delegations import Delegations
from akcept_security.gate.policy.file import Throttle
from akcept_security.gate.policy.limits import Limits
from akcept_security.gate.policy.lists import values_at
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.quorum import Seating
from akcept_security.gate.policy.stop_switch import SEALED_STATE, StopSwitch
from akcept_security.gate.policy.terms import Call, Clock, Terms, every_place, wall_clock
from akcept_security.gate.policy.values import REQUESTER, matches
from akcept_security.gate.policy.versions import Versions
from akcept_security.identity.actor import Person
from akcept_security.identity.people import People
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Reader, Row, Transaction

WITHOUT_EFFECT = frozenset({"rejected", "expired", "withdrawn", "blocked", "failed"})

_STANDING = f"""
SELECT {SEALED_STATE},
    EXISTS (SELECT FROM known_payees WHERE hash = %s) AS payee_known,
    (SELECT count(*) FROM operations
     WHERE requester_id = %s AND state = 'pending' AND batch_id IS NULL) AS pending,
    (SELECT count(*) FROM operations
     WHERE requester_id = %s AND created_at > %s - interval '1 minute' AND batch_id IS NULL) AS recent,
    (SELECT count(*) FROM thread_rejections WHERE thread_id = %s) AS rejections"""
# Rows that another transaction holds are being deleted by it, and waiting could close a circle of locks.
_FORGIVE = """DELETE FROM thread_rejections
WHERE ctid = ANY(ARRAY(SELECT ctid FROM thread_rejections WHERE thread_id = %s FOR UPDATE SKIP LOCKED))"""


class Controls:
    """A method that raises `Refusal` has written nothing, and leaves the transaction usable."""

    def __init__(
        self,
        database: Database,
        keys: Keys,
        audit: Audit,
        people: People,
        policy: Policy,
        connectors: Collection[str],
        clock: Clock = wall_clock,
    ) -> None:
        self._database = database
        self._keys = keys
        self._now = clock
        self.policy = policy
        self.limits = Limits(keys, policy)
        self.versions = Versions(database, keys, audit, policy)
        self.switch = StopSwitch(database, keys, audit, people, connectors, clock)
        self.delegations = Delegations(database, keys, audit, people, policy, clock)
        # A connector that was down at start, or has changed since, may not have the fields that are named.
        self.misfits: Callable[[], Sequence[Misfit]] = list
        people.on_disabled.append(self.delegations.end_for)

    async def start(self, background: Background) -> None:
        await self.versions.activate()
        background.every(10, "watch the stop switch", self.switch.report)
        background.every(60, "end delegations", self.delegations.end_expired)
        background.every(86400, "forget old reservations", self._forget_old)

    def assess(self, call: Call) -> Terms:
        """The rules that need no database. `admit` applies them all, and gives the true terms."""
        self._require_fit(call)
        return self.policy.terms(call, self._now(), new_payee=False)

    async def admit(
        self,
        tx: Transaction,
        operation_id: UUID,
        call: Call,
        thread_id: UUID | None = None,
        *,
        edit: bool = False,
    ) -> Terms:
        """Every rule under lock, and the reservation. Call it before inserting a new operation's row."""
        if not edit:
            self.limits.lock(tx, call)
        terms = await self._terms(tx, call, thread_id, throttled=not edit)
        remaining = await self.limits.reserve(tx, call, {operation_id: call}, replace=edit)
        self.versions.ensure_stored(tx)
        return terms.model_copy(update={"remaining": remaining})

    async def batch_terms(
        self, reader: Reader, whole: Call, calls: Sequence[Call], thread_id: UUID | None
    ) -> tuple[Terms, list[Terms]]:
        """The terms of a batch and of each item: the total's quorum, and at least that of every item."""
        await self._terms(reader, whole, thread_id, throttled=True)
        payees, now = [self._payee_hash(call) for call in calls], self._now()
        rows = await reader.all("SELECT hash FROM known_payees WHERE hash = ANY(%s::bytea[])", (payees,))
        known = {None, *(row["hash"] for row in rows)}
        terms = self.policy.terms(whole, now, new_payee=not known.issuperset(payees))
        signers, faults = terms.signers, {}
        for position, (call, payee) in enumerate(zip(calls, payees, strict=True), 1):
            try:
                signers = every_place(
                    signers, self.policy.terms(call, now, new_payee=payee not in known).signers
                )
            except Refusal as refusal:
                faults[position] = refusal
        refuse_items(faults)
        terms = terms.model_copy(update={"signers": signers})
        own = [{"new_payee": payee not in known, "payee": payee and payee.hex()} for payee in payees]
        return terms, [terms.model_copy(update=each) for each in own]

    async def admit_batch(
        self, tx: Transaction, whole: Call, calls: Mapping[UUID, Call], thread_id: UUID | None
    ) -> tuple[Terms, list[Terms]]:
        """Like `admit`. Limits judge the total, and each item holds its own part of it."""
        self.limits.lock(tx, whole)
        terms, each = await self.batch_terms(tx, whole, list(calls.values()), thread_id)
        remaining = await self.limits.reserve(tx, whole, calls)
        self.versions.ensure_stored(tx)
        return terms.model_copy(update={"remaining": remaining}), each

    async def recheck(self, reader: Reader, call: Call, agreed: Terms) -> Terms:
        """At signing and before sending: the stricter of the operation's policy and today's.

        `call.requester` must be the person as they are now.
        """
        (await self.switch.state(reader)).require_running(call.connector, call.requester.id)
        now = self._now()
        self._require_fit(call)
        present = self.policy.terms(call, now, new_payee=agreed.new_payee)
        if agreed.version != self.policy.version:
            earlier = await self.versions.get(reader, agreed.version)
            if earlier is None:
                raise Refusal(
                    "policy_lost",
                    "Политика, по которой создана операция, не найдена. Создайте операцию заново.",
                    "The policy under which the operation was proposed is missing. Propose it again.",
                )
            earlier.terms(call, now, new_payee=agreed.new_payee)
            await self.limits.left(reader, call, counted=True)
        return agreed.tightened(present)

    async def seat(
        self, reader: Reader, places: Sequence[str], requester_id: UUID, signers: Sequence[Person]
    ) -> Seating:
        """Match the signers, as they are now, to the places. A stopped person fills and lends none."""
        others = [person for person in signers if person.id != requester_id]
        if not others:
            return quorum.seat(places, requester_id, signers)
        switch = await self.switch.state(reader)
        free = [person for person in signers if not switch.holds(person.id)]
        seating = quorum.seat(places, requester_id, free)
        if not seating.open or len(seating.seats) == len(free):
            return seating
        lent = await self.delegations.lent_to(reader, others)
        lent = [seat for seat in lent if seat.on_behalf_of and not switch.holds(seat.on_behalf_of.id)]
        return quorum.seat(places, requester_id, free, lent)

    async def require_free(self, reader: Reader, person: Person) -> None:
        if (await self.switch.state(reader)).holds(person.id):
            raise Forbidden(
                "stopped",
                "Служба безопасности приостановила ваше право подписывать и исправлять операции.",
                "Security has suspended your right to sign and edit operations.",
            )

    async def roles_of(self, reader: Reader, person: Person) -> frozenset[str]:
        """A person's own roles, and those lent to them now."""
        lent = await self.delegations.lent_to(reader, [person])
        return (person.roles | {seat.place for seat in lent}) - {REQUESTER}

    async def follow(
        self, tx: Transaction, operation_id: UUID, state: str, terms: Terms, thread_id: UUID | None
    ) -> None:
        """Call it when an operation enters `state`, holding its row and before locking its thread."""
        if state in WITHOUT_EFFECT:
            await self.release(tx, operation_id)
        if state == "succeeded":
            self.limits.start_ageing(tx, operation_id)
            if terms.new_payee and terms.payee:
                tx.write(
                    "INSERT INTO known_payees VALUES (%s) ON CONFLICT DO NOTHING",
                    (bytes.fromhex(terms.payee),),
                )
        if thread_id and state == "rejected":
            tx.write(
                "INSERT INTO thread_rejections VALUES (%s, %s) ON CONFLICT DO NOTHING",
                (thread_id, operation_id),
            )
        if thread_id and state == "approved":
            tx.write(_FORGIVE, (thread_id,))

    async def release(self, tx: Transaction, operation_id: UUID) -> None:
        await self.limits.release(tx, operation_id)

    def person_wrote(self, tx: Transaction, thread_id: UUID) -> None:
        tx.write(_FORGIVE, (thread_id,))

    def _payee_hash(self, call: Call) -> bytes | None:
        """Of the exact values, so that a look-alike of a known payee is a new one."""
        if not call.tool.payee_fields or call.items:
            return None
        values = [list(values_at(call.arguments, field.split("."))) for field in call.tool.payee_fields]
        return self._keys.authenticator("payee").of(call.connector, values)

    async def is_new_payee(self, reader: Reader, call: Call) -> bool:
        payee = self._payee_hash(call)
        return bool(payee) and not await reader.execute("SELECT FROM known_payees WHERE hash = %s", (payee,))

    async def _terms(self, reader: Reader, call: Call, thread_id: UUID | None, *, throttled: bool) -> Terms:
        payee, requester_id, now = self._payee_hash(call), call.requester.id, self._now()
        newest = self.switch.newest
        row = await reader.one(_STANDING, (payee, requester_id, requester_id, now, thread_id))
        self.switch.open(row["switch"], newest).require_running(call.connector, requester_id)
        self._require_fit(call)
        terms = self.policy.terms(call, now, new_payee=payee is not None and not row["payee_known"])
        if throttled:
            _check_throttles(self.policy.file.throttle, row)
        return terms.model_copy(update={"payee": payee and payee.hex()})

    def _require_fit(self, call: Call) -> None:
        if any(matches(misfit.tools, call.name) for misfit in self.misfits()):
            raise Refusal(
                "policy_misfit",
                "Политика проверяет поле, которого у этой операции нет. Сообщите администратору.",
                "The policy checks a field that this operation does not have. Tell an administrator.",
            )

    async def _forget_old(self) -> None:
        await self.limits.forget_old(self._database)
        await self._database.execute("DELETE FROM thread_rejections WHERE at < now() - interval '1 year'")


def _check_throttles(throttle: Throttle, standing: Row) -> None:
    if standing["rejections"] >= throttle.rejections_in_a_row:
        raise Refusal(
            "rejected_in_a_row",
            "Несколько операций подряд отклонены. Новых не будет до следующего сообщения человека.",
            "Several operations in a row were rejected. No more are proposed until the person writes.",
        )
    if standing["pending"] >= throttle.pending_per_user:
        raise Refusal(
            "too_many_pending",
            f"Подписи уже ожидает операций: {standing['pending']}. Сначала подпишите или отзовите их.",
            f"Operations already awaiting signature: {standing['pending']}. Sign or withdraw some first.",
        )
    if standing["recent"] >= throttle.proposals_per_minute:
        raise Refusal(
            "too_many_proposals",
            "Слишком много операций за минуту. Повторите позже.",
            "Too many operations in one minute. Try again later.",
            retry_after=60,
        )
