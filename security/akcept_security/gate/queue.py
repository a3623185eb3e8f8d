"""Finding operations. Everybody gets only those that they may see."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal
from uuid import UUID

from akcept_security.background import Background
from akcept_security.gate.ledger import SELECT, Damaged, Ledger
from akcept_security.gate.operation import Operation, ReportedState, State
from akcept_security.gate.signers import Signers
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.rights import REVIEWERS
from akcept_security.storage.database import Row, Transaction
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, Page, invalid_cursor
from akcept_security.storage.signals import Signals

View = Literal["all", "mine", "awaiting"]
type Condition = tuple[str, Sequence[object]]

# A count stops here: "1000+" says enough, and costs the same however long the queue is.
MAX_COUNT = 1000
_TOPIC = "operations"
_HINT_SECONDS = 0.5
_QUIET_SECONDS = 15
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})\.([0-9]{1,18})")
# The index behind the function gathers every match before it gives one, and a busy role has very many.
# So the newest operations are asked first.
_EVER_HAD_A_PLACE = """(SELECT EXISTS (
        SELECT FROM (SELECT places FROM operations ORDER BY created_at DESC, number DESC LIMIT 100) newest
        WHERE places && %s::text[]
    ) OR ever_had_a_place(%s::text[]))"""


@dataclass(frozen=True, kw_only=True)
class Filter:
    view: View = "all"
    states: Sequence[ReportedState] = ()
    # A tool's full name, or a connector's.
    tool: str | None = None
    requester_id: UUID | None = None
    thread_id: UUID | None = None
    number: int | None = None
    since: datetime | None = None
    until: datetime | None = None

    @property
    def by_deadline(self) -> bool:
        """What can still expire is listed by deadline, and anything else newest first."""
        unsent = [isinstance(state, State) and state.unsent for state in self.states]
        return self.view == "awaiting" or (bool(unsent) and all(unsent))


class Queue:
    def __init__(self, ledger: Ledger, signers: Signers, signals: Signals) -> None:
        self._ledger = ledger
        self._signers = signers
        self._signals = signals
        self._to_hint = asyncio.Event()
        self._hinted = asyncio.Event()
        ledger.observers.append(self._observe)
        signals.subscribe(_TOPIC, self._hear)

    async def get(self, actor: Actor, id: UUID) -> Operation:
        operation = await self._ledger.get(self._ledger.database, id)
        await self._signers.require_visible(self._ledger.database, operation, actor)
        return operation

    async def many(self, actor: Actor, ids: Iterable[UUID]) -> dict[UUID, Operation]:
        rows = await self._ledger.database.all(
            SELECT.format(rows="operations") + " WHERE o.id = ANY(%s)", (list(ids),)
        )
        roles = await self._signers.roles(self._ledger.database, actor.person)
        return {operation.id: operation for operation in self._visible(rows, actor.person, roles)}

    async def page(
        self, actor: Actor, filter: Filter, *, after: str | None = None, limit: int = DEFAULT_PAGE_SIZE
    ) -> Page[Operation]:
        limit = max(1, min(limit, MAX_PAGE_SIZE))
        roles = await self._signers.roles(self._ledger.database, actor.person)
        conditions = _conditions(filter)
        column, beyond, direction = (
            ("deadline", ">", "") if filter.by_deadline else ("created_at", "<", "DESC")
        )
        if after is not None:
            conditions.append((f"({column}, number) {beyond} (%s, %s)", _position(after)))
        order = f"ORDER BY {column} {direction}, number {direction}"
        first = f"{order} LIMIT {limit + 1}"
        ways = _ways(actor.person, roles, filter)
        selects, parameters = _united("SELECT * FROM operations", ways, conditions, first)
        page = f"(SELECT * FROM ({selects}) AS seen {first})"
        rows = await self._planned_afresh(f"{SELECT.format(rows=page)} {order}", parameters)
        last = rows[limit - 1] if len(rows) > limit else None
        following = f"{(last[column] - _EPOCH) // _MICROSECOND}.{last['number']}" if last else None
        return Page(self._visible(rows[:limit], actor.person, roles), following)

    async def count(self, actor: Actor, filter: Filter | None = None) -> int:
        """By default, of what awaits this person's signature. At most `MAX_COUNT`."""
        roles = await self._signers.roles(self._ledger.database, actor.person)
        filter = filter or Filter(view="awaiting")
        ways, conditions = _ways(actor.person, roles, filter), _conditions(filter)
        selects, parameters = _united("SELECT FROM operations", ways, conditions)
        sql = f"SELECT count(*) AS count FROM ({selects} LIMIT {MAX_COUNT}) found"
        count: int = (await self._planned_afresh(sql, parameters))[0]["count"]
        return count

    async def requesters(
        self, operations: Iterable[Operation], known: Person | None = None
    ) -> dict[UUID, Person]:
        return await self._signers.people(
            self._ledger.database, [each.requester_id for each in operations], known
        )

    async def changes(self, until: asyncio.Event) -> AsyncIterator[None]:
        """Yields at once, then when an operation has changed on any replica, and at least every 15 s."""
        while not until.is_set():
            hinted = self._hinted
            yield
            for _ in range(int(_QUIET_SECONDS / _HINT_SECONDS)):
                await asyncio.sleep(_HINT_SECONDS)
                if hinted.is_set() or until.is_set():
                    break

    def start(self, background: Background) -> None:
        background.every(_HINT_SECONDS, "hint of changed operations", self._hint)

    async def _observe(self, tx: Transaction, _: Operation) -> None:
        # A NOTIFY inside the transaction would make all commits of the database take turns.
        tx.after_commit(self._to_hint.set)

    async def _hint(self) -> None:
        await self._to_hint.wait()
        self._to_hint.clear()
        await self._signals.send(_TOPIC)

    def _hear(self, _: str) -> None:
        self._hinted.set()
        self._hinted = asyncio.Event()

    def _visible(self, rows: list[Row], person: Person, roles: frozenset[str]) -> list[Operation]:
        operations = []
        for row in rows:
            with suppress(Damaged):
                operations.append(self._ledger.open(row))
        if person.roles.intersection(REVIEWERS):
            return operations
        # The readable columns found the rows. What is sealed decides who sees them.
        return [
            each for each in operations if each.requester_id == person.id or roles.intersection(each.places)
        ]

    async def _planned_afresh(self, sql: str, parameters: list[object]) -> list[Row]:
        # The best index depends on who asks: one person has ten operations, another may see them all.
        async with self._ledger.database.pool.connection() as connection:
            return await (await connection.execute(sql, parameters, prepare=False, binary=True)).fetchall()


def _ways(person: Person, roles: frozenset[str], filter: Filter) -> list[Condition]:
    """They do not overlap. Each is asked for by itself: joined by OR, they can cost a walk of the table."""
    return [
        (f"{seen} AND {state}", (*who, *which))
        for seen, who in _ways_to_see(person, roles, filter)
        for state, which in _ways_to_stand(filter)
    ]


def _opaque(pending: str) -> str:
    """Hides a test of the state from the planner, so that it reads the index of deadlines in order.

    Nearly all that has a deadline is pending. The planner takes the two for independent, expects few rows,
    and would sort the whole queue.
    """
    return f"CASE WHEN {pending} THEN true END"


def _ways_to_stand(filter: Filter) -> list[Condition]:
    if not filter.states:
        return [("true", ())]
    names = sorted(map(str, set(filter.states)))
    # With a plain equality the index also gives the order.
    among, value = ("%s", names[0]) if len(names) == 1 else ("ANY(%s::text[])", names)
    whole = f"state = {among} AND shortfall IS NULL"
    ways: list[Condition] = [
        (_opaque(whole) if filter.by_deadline and "pending" in names else whole, (value,))
    ]
    if "partial" in names or "failed" in names:
        ways.append((f"shortfall = {among}", (value,)))
    return ways


def _ways_to_see(person: Person, roles: frozenset[str], filter: Filter) -> list[Condition]:
    own = ("requester_id = %s", (person.id,))
    if filter.view == "mine":
        return [own]
    if filter.view != "awaiting" and person.roles.intersection(REVIEWERS):
        return [("true", ())]
    others, values = "requester_id <> %s AND places && %s::text[]", (person.id, sorted(roles))
    if filter.view == "awaiting":
        turn = _opaque("state = 'pending' AND awaiting && %s::text[] AND %s <> ALL(signers)")
        return [
            ("requester_id = %s AND state = 'pending' AND 'requester' = ANY(awaiting)", (person.id,)),
            (f"{others} AND {turn}", (*values, sorted(roles), person.id)),
        ]
    if filter.by_deadline:
        return [own, (others, values)]
    return [own, (f"{others} AND {_EVER_HAD_A_PLACE}", (*values, sorted(roles), sorted(roles)))]


def _conditions(filter: Filter) -> list[Condition]:
    conditions: list[Condition] = []
    if filter.number is None:
        # A batch stands for its items, but for those whose outcome somebody must find out.
        conditions.append(("(batch_id IS NULL OR state = 'unknown')", ()))
    if filter.by_deadline:
        conditions.append(("deadline IS NOT NULL", ()))
    tool = (filter.tool or "").replace("\0", " ")
    optional = {
        "tool = %s": tool if "." in tool else None,
        "starts_with(tool, %s)": f"{tool}." if filter.tool and "." not in tool else None,
        "requester_id = %s": filter.requester_id,
        "thread_id = %s": filter.thread_id,
        "number = %s": filter.number,
        "created_at >= %s": filter.since,
        "created_at < %s": filter.until,
    }
    return conditions + [(sql, (value,)) for sql, value in optional.items() if value is not None]


def _united(
    select: str, ways: list[Condition], conditions: list[Condition], ending: str = ""
) -> tuple[str, list[object]]:
    where = "".join(f" AND {sql}" for sql, _ in conditions)
    selects = " UNION ALL ".join(f"({select} WHERE {way}{where} {ending})" for way, _ in ways)
    return selects, [value for way in ways for _, values in (way, *conditions) for value in values]


def _position(cursor: str) -> tuple[datetime, int]:
    found = _CURSOR.fullmatch(cursor)
    if found is None:
        raise invalid_cursor()
    return _EPOCH + int(found[1]) * _MICROSECOND, int(found[2])
