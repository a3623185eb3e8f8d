"""What a policy would do, tried without proposing anything: to one call, or to the operations of the past."""

import heapq
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count

from akcept_security.gate.contract import Refusal, Tool
from akcept_security.gate.ledger import SELECT, Damaged, Ledger
from akcept_security.gate.operation import Operation, State
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.file import Limit
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.quorum import can_be_met
from akcept_security.gate.policy.spending import Spending, require_room
from akcept_security.gate.policy.terms import Call, Remaining, Terms
from akcept_security.gate.policy.values import REQUESTER
from akcept_security.gate.proposals import with_requester
from akcept_security.identity.actor import Person
from akcept_security.identity.people import People
from akcept_security.storage.database import Reader

_BATCH = 500
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass
class Explanation:
    limits_now: list[Remaining]
    terms: Terms | None = None
    refusal: Refusal | None = None
    # For each role among the signers, those who could sign in it.
    candidates: dict[str, list[str]] = field(default_factory=dict)
    quorum_can_be_met: bool = False


async def explain(
    reader: Reader,
    controls: Controls,
    people: People,
    call: Call,
    at: datetime,
    *,
    new_payee: bool,
    lists: bool,
) -> Explanation:
    """Stops, limits and people are as they are now; `at` serves only the hours."""
    found = Explanation(await controls.limits.standing(reader, call.requester, call.name))
    try:
        found.terms = controls.policy.terms(call, at, new_payee=new_payee, lists=lists)
        (await controls.switch.state(reader)).require_running(call.connector, call.requester.id)
        await controls.limits.left(reader, call)
    except Refusal as refusal:
        found.refusal = refusal
    if found.terms:
        roles = [role for role in dict.fromkeys(found.terms.signers) if role != REQUESTER]
        holders = {role: await people.with_role(reader, role) for role in roles}
        for role, members in holders.items():
            found.candidates[role] = [person.name for person in members if person.id != call.requester.id]
        for seat in await controls.delegations.lent_as(reader, roles):
            if seat.on_behalf_of and call.requester.id not in (seat.person.id, seat.on_behalf_of.id):
                found.candidates[seat.place].append(f"{seat.person.name} (for {seat.on_behalf_of.name})")
        everyone = [person for members in holders.values() for person in members]
        found.quorum_can_be_met = can_be_met(found.terms.signers, call.requester.id, everyone)
    return found


@dataclass(frozen=True)
class Replayed:
    operation: Operation
    requester: Person
    result: Terms | Refusal

    @property
    def change(self) -> str:
        if isinstance(self.result, Refusal):
            return "refused"
        before, after = Counter(self.operation.terms.signers), Counter(self.result.signers)
        if before == after:
            return "unchanged"
        return "more signers" if after > before else "fewer signers" if after < before else "other signers"


class _Windows:
    """Limits as they would have filled up, in memory. Only what is inside a window is kept."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._spent: dict[tuple[Limit, str], Spending] = {}
        self._leaving: list[tuple[datetime, int, Spending, Spending]] = []
        self._order = count()

    def reserve(self, call: Call, operation: Operation, *, enforced: bool) -> None:
        while self._leaving and self._leaving[0][0] <= operation.created_at:
            _, _, total, part = heapq.heappop(self._leaving)
            total.add(part.stored, -1)
        spent = Spending.of(call)
        totals = {each: self._spent.setdefault(each, Spending()) for each in self._policy.limits_on(call)}
        for (limit, whose), total in totals.items() if enforced else ():
            require_room(Spending([*total.stored, *spent.stored]), limit, whose, call)
        for (limit, _), total in totals.items():
            total.add(spent.stored)
            heapq.heappush(self._leaving, (_counted_until(operation, limit), next(self._order), total, spent))


def _counted_until(operation: Operation, limit: Limit) -> datetime:
    if not operation.state.final:
        return _NEVER
    if operation.contradicted:
        return operation.changed_at + limit.window
    if operation.state is State.SUCCEEDED and (operation.receipt is None or operation.receipt.effective):
        return (operation.progress.sent_at or operation.changed_at) + limit.window
    return operation.changed_at


class Replay:
    """Past operations in their last revision, judged as of their proposal, with today's roles and groups."""

    def __init__(self, ledger: Ledger, people: People, policy: Policy) -> None:
        self._ledger = ledger
        self._people = people
        self._policy = policy
        # Operations that were erased or damaged, or whose requester was erased.
        self.unreadable = 0

    async def since(self, start: datetime) -> AsyncIterator[Replayed]:
        windows = _Windows(self._policy)
        # What came shortly before the start had already used up part of each limit.
        run_up = max((limit.window for limit in self._policy.file.limits), default=timedelta())
        async for operation, requester in self._operations(start - run_up):
            tool = Tool(operation.tool, operation.revision.level, "", {})
            items = len(operation.revision.items)
            call = Call(operation.tool, tool, operation.arguments, operation.amount, requester, items)
            judged = operation.created_at >= start
            try:
                if operation.revision.batch:
                    # Its batch answers for the tier and the limits. An item can only be refused.
                    self._policy.terms(call, operation.created_at)
                    continue
                if not judged:
                    windows.reserve(call, operation, enforced=False)
                    continue
                terms = self._policy.terms(call, operation.created_at, new_payee=operation.terms.new_payee)
                windows.reserve(call, operation, enforced=True)
            except Refusal as refusal:
                if judged:
                    yield Replayed(operation, requester, refusal)
                continue
            if operation.revision.preview.consents_needed or operation.revision.returned:
                terms = with_requester(terms)
            yield Replayed(operation, requester, terms)

    async def _operations(self, start: datetime) -> AsyncIterator[tuple[Operation, Person]]:
        database, number = self._ledger.database, 0
        while rows := await database.all(
            SELECT.format(rows="operations")
            + " WHERE o.number > %s AND o.created_at >= %s ORDER BY o.number LIMIT %s",
            (number, start, _BATCH),
        ):
            number = rows[-1]["number"]
            people = await self._people.many(database, {row["requester_id"] for row in rows})
            for row in rows:
                try:
                    found = self._ledger.open(row), people[row["requester_id"]]
                except Damaged, KeyError:
                    self.unreadable += 1
                else:
                    yield found
