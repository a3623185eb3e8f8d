"""Totals over windows, reserved under lock and unreadable in the database.

An operation leaves one sealed reservation in each of its scopes: requester, groups, connector. It counts
for as long as it is open or unknown, and then for one window from its success.

SQL cannot add sealed amounts, so each scope and window keeps a sealed running tally of the reservations
after `since`. A check subtracts those that have aged out since the last one, and so costs the same however
many the window holds. A tally is only a cache: whoever changes a scope's reservations either updates its
tallies under the scope's lock, or drops them under the shared lock. A missing one is added up afresh.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

import structlog

from akcept_security.gate.contract import Refusal
from akcept_security.gate.policy.file import Limit
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.spending import Spending, require_room
from akcept_security.gate.policy.terms import Call, Remaining
from akcept_security.gate.policy.values import MAX_PERIOD, matches
from akcept_security.identity.actor import Person
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Reader, Transaction

log = structlog.get_logger()

_LOCK = """
SELECT CASE WHEN alone THEN pg_advisory_xact_lock(scope) ELSE pg_advisory_xact_lock_shared(scope) END
FROM unnest(%s::bigint[], %s::boolean[]) AS wanted (scope, alone)"""
_LOCK_ALL = """SELECT pg_advisory_xact_lock(scope) FROM (
    SELECT DISTINCT scope FROM reservations
    WHERE operation_id IN (SELECT id FROM operations WHERE id = ANY(%s) OR batch_id = ANY(%s)) ORDER BY scope
) AS ordered"""
_READ = """
SELECT wanted.scope, wanted.span, tally.since, tally.sealed, edge, passed.ids, passed.entries
-- Behind subqueries the arrays' lengths are unknown to the planner, which then keeps one plan for all calls.
FROM unnest((SELECT %s::bigint[]), (SELECT %s::interval[])) AS wanted (scope, span)
-- A tally that is a whole window behind is no cheaper than a fresh count.
LEFT JOIN limit_tallies tally ON (tally.scope, tally.span) = (wanted.scope, wanted.span)
    AND tally.since > statement_timestamp() - 2 * wanted.span,
-- The edge never moves back, even if the clock does.
LATERAL (SELECT greatest(
    tally.since, (statement_timestamp() AT TIME ZONE 'UTC' - wanted.span) AT TIME ZONE 'UTC'
) AS edge) AS moment,
LATERAL (
    -- With a tally: what has aged out of it. With none: all that the window holds.
    SELECT array_agg(operation_id) AS ids, array_agg(sealed) AS entries FROM reservations
    WHERE scope = wanted.scope AND counts_from > coalesce(tally.since, edge)
        AND counts_from <= CASE WHEN tally.since IS NULL THEN 'infinity' ELSE edge END
) AS passed"""
_SAVE_TALLY = """
INSERT INTO limit_tallies VALUES (%s, %s, %s, %s)
ON CONFLICT (scope, span) DO UPDATE SET since = excluded.since, sealed = excluded.sealed"""
_DROP_OTHER_TALLIES = """
DELETE FROM limit_tallies WHERE scope = ANY(%s::bigint[])
    AND (scope, span) NOT IN (SELECT * FROM unnest(%s::bigint[], %s::interval[]))"""
_RESERVE = """
INSERT INTO reservations (operation_id, scope, sealed)
SELECT * FROM unnest(%s::uuid[], %s::bigint[], %s::bytea[])"""
_COUNT_AGAIN = """
INSERT INTO reservations (operation_id, counts_from, scope, sealed)
SELECT %s, clock_timestamp(), * FROM unnest(%s::bigint[], %s::bytea[]) ON CONFLICT DO NOTHING"""
_RELEASE = "DELETE FROM reservations WHERE operation_id = ANY(%s::uuid[])"
# The shared locks keep a tally from passing the new time before this commits.
_START_AGEING = """
UPDATE reservations SET counts_from = clock_timestamp()
WHERE operation_id = %s AND counts_from = 'infinity' AND (
    SELECT count(pg_advisory_xact_lock_shared(scope))
    FROM (SELECT scope FROM reservations WHERE operation_id = %s ORDER BY scope) AS own
) > 0 RETURNING 1"""


@dataclass
class _Tally:
    since: datetime
    spending: Spending


_Tallies = dict[tuple[int, timedelta], _Tally]
# By scope, for each: when it began to age, if it has, and what it spent.
_Reservations = dict[int, list[tuple[datetime | None, Any]]]


class Limits:
    def __init__(self, keys: Keys, policy: Policy) -> None:
        self._keys = keys
        self._policy = policy

    def lock(self, tx: Transaction, call: Call) -> None:
        """Hold the call's scopes from the transaction's next read until its end."""
        self._lock(tx, self._scopes(call), self._alone(call))

    def lock_all(self, tx: Transaction, operation_ids: list[UUID]) -> None:
        """Before ending several operations: taken one operation at a time, the locks are out of order."""
        tx.write(_LOCK_ALL, (operation_ids, operation_ids))

    async def left(self, reader: Reader, call: Call, *, counted: bool = False) -> tuple[Remaining, ...]:
        """What the call would leave of each limit, or `Refusal`. `counted`: it is already reserved."""
        windows = {self._window(limit, whose) for limit, whose in self._policy.limits_on(call)}
        tallies = await self._read(reader, windows)
        if not counted:
            for tally in tallies.values():
                tally.spending.add(Spending.of(call).stored)
        return self._require_room(call, tallies)

    async def standing(self, reader: Reader, person: Person, tool: str) -> list[Remaining]:
        """What is left now of each limit on this person's use of a tool."""
        limits = self._policy.limits_of(person, tool.partition(".")[0])
        limits = [(limit, whose) for limit, whose in limits if matches(limit.tools, tool)]
        tallies = await self._read(reader, {self._window(*each) for each in limits})
        found = (tallies[self._window(*each)].spending.left(*each, None) for each in limits)
        return [left for left in found if left]

    async def reserve(
        self, tx: Transaction, call: Call, parts: Mapping[UUID, Call], *, replace: bool = False
    ) -> tuple[Remaining, ...]:
        """Count the call, or raise `Refusal` having changed nothing. Call `lock` first, unless replacing.

        `parts` are the operations that it is counted under: itself alone, or the items of a batch.
        """
        scopes, windows, spent = self._scopes(call), self._windows(call), Spending.of(call).stored
        old = await self._reservations(tx, list(parts)) if replace else {}
        if replace:
            self._lock(tx, scopes | old.keys(), self._alone(call))
        tallies = await self._read(tx, windows)
        _take_out(tallies, old)
        for tally in tallies.values():
            tally.spending.add(spent)
        remaining = self._require_room(call, tallies)
        if old:
            await tx.execute(_RELEASE, (list(parts),))
        key = self._keys.derived("limits")
        rows = [
            (id, scope, key.seal_json(stored, "reservations", id, scope))
            for id, stored in ((id, Spending.of(part).stored) for id, part in parts.items())
            for scope in sorted(scopes)
        ]
        tx.write(_RESERVE, [list(column) for column in zip(*rows, strict=True)])
        self._save(tx, scopes | old.keys(), tallies)
        return remaining

    async def release(self, tx: Transaction, *operation_ids: UUID) -> None:
        """The operations had no effect. Releasing one again does nothing."""
        ids = list(operation_ids)
        found = await tx.all(
            """SELECT DISTINCT scope, span FROM reservations LEFT JOIN limit_tallies USING (scope)
            WHERE operation_id = ANY(%s::uuid[])""",
            (ids,),
        )
        scopes = {row["scope"] for row in found}
        if not scopes:
            return
        windows = {(row["scope"], row["span"]) for row in found if row["span"]}
        self._lock(tx, scopes, {scope for scope, _ in windows})
        try:
            old = await self._reservations(tx, ids)
            tallies = await self._read(tx, windows)
            _take_out(tallies, old)
        except Refusal:
            # A damaged row must not keep an operation from ending. Its scopes are added up afresh.
            tallies = {}
        tx.write(_RELEASE, (ids,))
        self._save(tx, scopes, tallies)

    async def count_again(self, tx: Transaction, operation_id: UUID, call: Call) -> None:
        """A released operation had its effect after all. It counts from now, even past a limit."""
        scopes, key = sorted(self._scopes(call)), self._keys.derived("limits")
        self._lock(tx, set(scopes), set())
        # Only a later statement sees a tally that was saved during the wait for the locks.
        await tx.flush()
        spent = Spending.of(call).stored
        sealed = [key.seal_json(spent, "reservations", operation_id, scope) for scope in scopes]
        tx.write(_COUNT_AGAIN, (operation_id, scopes, sealed))
        self._save(tx, set(scopes), {})

    def start_ageing(self, tx: Transaction, operation_id: UUID) -> None:
        tx.write(_START_AGEING, (operation_id, operation_id))

    async def forget_old(self, reader: Reader) -> None:
        """Keep what any window of any later policy can reach. A tally in use is at most two windows old."""
        longest = max((limit.window for limit in self._policy.file.limits), default=MAX_PERIOD / 2)
        kept = max(MAX_PERIOD, 2 * longest) + timedelta(days=1)
        await reader.execute("DELETE FROM reservations WHERE counts_from < now() - %s", (kept,))
        await reader.execute("DELETE FROM limit_tallies WHERE since < now() - %s", (kept,))

    def _scope(self, per: str, whose: str) -> int:
        return int.from_bytes(self._keys.authenticator("limit scope").of(per, whose)[:8], signed=True)

    def _window(self, limit: Limit, whose: str) -> tuple[int, timedelta]:
        return self._scope(limit.per, whose), limit.window

    def _scopes(self, call: Call) -> set[int]:
        groups = {self._scope("group", group.casefold()) for group in call.requester.groups or [""]}
        return {
            self._scope("user", str(call.requester.id)),
            self._scope("connector", call.connector),
            *groups,
        }

    def _windows(self, call: Call) -> set[tuple[int, timedelta]]:
        limits = self._policy.limits_of(call.requester, call.connector)
        return {self._window(limit, whose) for limit, whose in limits}

    def _alone(self, call: Call) -> set[int]:
        # The requester's lock also guards the throttles.
        return {self._scope("user", str(call.requester.id)), *(scope for scope, _ in self._windows(call))}

    def _lock(self, tx: Transaction, scopes: set[int], alone: set[int]) -> None:
        # One order for everybody, so that nobody waits in a circle.
        ordered = sorted(scopes)
        tx.write(_LOCK.strip(), (ordered, [scope in alone for scope in ordered]))

    def _require_room(self, call: Call, tallies: _Tallies) -> tuple[Remaining, ...]:
        found = (
            require_room(tallies[self._window(limit, whose)].spending, limit, whose, call)
            for limit, whose in self._policy.limits_on(call)
        )
        return tuple(left for left in found if left)

    async def _reservations(self, tx: Transaction, ids: Sequence[UUID]) -> _Reservations:
        key = self._keys.derived("limits")
        rows = await tx.all(
            """SELECT operation_id, scope, nullif(counts_from, 'infinity') AS counts_from, sealed
            FROM reservations WHERE operation_id = ANY(%s::uuid[])""",
            (ids,),
        )
        found: _Reservations = {}
        for row in rows:
            spent = _open(key, row["sealed"], "reservations", row["operation_id"], row["scope"])
            found.setdefault(row["scope"], []).append((row["counts_from"], spent))
        return found

    async def _read(self, reader: Reader, windows: set[tuple[int, timedelta]]) -> _Tallies:
        if not windows:
            return {}
        key, tallies = self._keys.derived("limits"), {}
        for row in await reader.all(_READ, _columns(windows)):
            scope, span, spending, sign = row["scope"], row["span"], Spending(), 1
            if row["since"]:
                spending.add(
                    _open(key, row["sealed"], "limit_tallies", *_identity(scope, span, row["since"]))
                )
                sign = -1
            for operation_id, sealed in zip(row["ids"] or (), row["entries"] or (), strict=True):
                spending.add(_open(key, sealed, "reservations", operation_id, scope), sign)
            tallies[scope, span] = _Tally(row["edge"], spending)
        return tallies

    def _save(self, tx: Transaction, scopes: set[int], tallies: _Tallies) -> None:
        key = self._keys.derived("limits")
        for (scope, span), tally in tallies.items():
            sealed = key.seal_json(
                tally.spending.stored, "limit_tallies", *_identity(scope, span, tally.since)
            )
            tx.write(_SAVE_TALLY, (scope, span, tally.since, sealed))
        tx.write(_DROP_OTHER_TALLIES, (sorted(scopes), *_columns(tallies)))


def _open(key: DataKey, sealed: bytes, table: str, *row: object) -> Any:
    try:
        return key.open_json(sealed, table, *row)
    except BrokenSeal:
        log.error("forged_row", table=table)
        raise Refusal(
            "limits_damaged",
            "Учёт лимитов изменён в обход Акцепта. Обратитесь в службу безопасности.",
            "The record of limits was changed outside Akcept. Contact security.",
        ) from None


def _take_out(tallies: _Tallies, reservations: _Reservations) -> None:
    for (scope, _), tally in tallies.items():
        for counts_from, spent in reservations.get(scope, ()):
            if counts_from is None or counts_from > tally.since:
                tally.spending.add(spent, -1)


def _columns(windows: Iterable[tuple[int, timedelta]]) -> tuple[list[int], list[timedelta]]:
    pairs = sorted(windows)
    return [scope for scope, _ in pairs], [span for _, span in pairs]


def _identity(scope: int, span: timedelta, since: datetime) -> tuple[object, ...]:
    return scope, span.total_seconds(), since.timestamp()
