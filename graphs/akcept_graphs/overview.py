"""Figures for those who oversee. They come from the readable columns, and hold no sums and nobody's words."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median
from uuid import UUID
from zoneinfo import ZoneInfo

from akcept_security.errors import Invalid
from akcept_security.gate.operation import REPORTED_STATES, ReportedState
from akcept_security.identity.actor import Actor
from akcept_security.identity.people import People
from akcept_security.identity.rights import OVERSEERS, require_role
from akcept_security.storage.database import Database, Row

MAX_DAYS = 90
# Times and signers are judged on this many of the period's latest operations.
SAMPLE = 1000
# Too short to read a card in.
HASTY = timedelta(seconds=15)
_ENOUGH_TO_JUDGE = 10
_SPANS = [HASTY, *(timedelta(minutes=minutes) for minutes in (1, 5, 30, 120)), None]

# One count for each day and state reads the indexes on (state, created_at) and (shortfall, created_at).
_OUTCOMES = """SELECT d.n, s.state, (
    SELECT count(*) FROM operations o
    WHERE o.state = s.state AND o.created_at >= d.since AND o.created_at < d.until AND o.batch_id IS NULL
        AND o.shortfall IS NULL
) + (
    SELECT count(*) FROM operations o
    WHERE o.shortfall = s.state AND o.created_at >= d.since AND o.created_at < d.until
) AS count FROM unnest(%s::timestamptz[], %s::timestamptz[]) WITH ORDINALITY d (since, until, n),
    unnest(%s::text[]) s (state)"""
# A signer's time runs from the act before theirs, which is when the operation reached them.
_DECISIONS = """SELECT d.person_id, d.verdict, d.seconds
FROM (
    SELECT id, requester_id, created_at FROM operations
    WHERE created_at >= %s AND batch_id IS NULL ORDER BY created_at DESC LIMIT %s
) o, LATERAL (
    SELECT person_id, verdict,
        date_part('epoch', decided_at - lag(decided_at, 1, o.created_at) OVER (ORDER BY decided_at))
            AS seconds
    FROM decisions WHERE operation_id = o.id
) d WHERE d.person_id <> o.requester_id AND d.verdict IN ('approve', 'reject', 'return', 'edit')"""
# A group's row repeats what its members have spent.
_TOKENS = """SELECT day, sum(tokens)::bigint AS tokens FROM token_usage
WHERE day >= %s AND NOT starts_with(spender, 'group:') GROUP BY day"""
_RATINGS = """SELECT count(*) FILTER (WHERE helpful) AS helpful, count(*) AS rated
FROM feedback WHERE given_at >= %s"""


@dataclass(frozen=True)
class Day:
    day: date
    # The operations created that day, by their present state.
    operations: dict[ReportedState, int]
    tokens: int


@dataclass(frozen=True)
class Span:
    up_to: timedelta | None
    decisions: int


@dataclass(frozen=True)
class Signer:
    id: UUID
    name: str | None
    decisions: int
    approved: int
    hasty: int
    median_time: timedelta
    # Signs nearly everything, and most of it hastily.
    rubber_stamps: bool


@dataclass(frozen=True)
class Figures:
    days: list[Day]
    median_time: timedelta | None
    times: list[Span]
    signers: list[Signer]
    rated: int
    helpful: int


class Overview:
    def __init__(self, database: Database, people: People) -> None:
        self._database = database
        self._people = people

    async def figures(self, actor: Actor, days: int, zone: ZoneInfo) -> Figures:
        """Of the last `days` days in this zone, today included. Tokens go by the days of their budgets."""
        require_role(actor, *OVERSEERS)
        if not 1 <= days <= MAX_DAYS:
            raise Invalid(
                "invalid_period", f"Период: от 1 до {MAX_DAYS} дней.", f"Give 1 to {MAX_DAYS} days."
            )
        database, today = self._database, datetime.now(zone).date()
        edges = [
            datetime.combine(today - timedelta(days=ago), time(), zone) for ago in range(days - 1, -2, -1)
        ]
        tokens = {row["day"]: row["tokens"] for row in await database.all(_TOKENS, (edges[0].date(),))}
        listed = [Day(edge.date(), {}, tokens.get(edge.date(), 0)) for edge in edges[:-1]]
        states = {str(state): state for state in REPORTED_STATES}
        for row in await database.all(_OUTCOMES, (edges[:-1], edges[1:], list(states))):
            listed[row["n"] - 1].operations[states[row["state"]]] = row["count"]
        decisions = await database.all(_DECISIONS, (edges[0], SAMPLE))
        spans = Counter(_span_of(row["seconds"]) for row in decisions)
        return Figures(
            days=listed,
            median_time=_median_time(decisions) if decisions else None,
            times=[Span(span, spans[span]) for span in _SPANS],
            signers=await self._signers(decisions),
            **await database.one(_RATINGS, (edges[0],)),
        )

    async def _signers(self, decisions: list[Row]) -> list[Signer]:
        by_person = defaultdict(list)
        for row in decisions:
            by_person[row["person_id"]].append(row)
        people = await self._people.many(self._database, list(by_person))
        signers = []
        for id, own in by_person.items():
            approved = [row for row in own if row["verdict"] == "approve"]
            hasty = sum(_span_of(row["seconds"]) == HASTY for row in approved)
            suspect = (
                len(own) >= _ENOUGH_TO_JUDGE and len(approved) >= 0.95 * len(own) and hasty > len(own) / 2
            )
            name = people[id].display_name if id in people else None
            signers.append(Signer(id, name, len(own), len(approved), hasty, _median_time(own), suspect))
        return sorted(signers, key=lambda signer: (not signer.rubber_stamps, -signer.decisions))


def _span_of(seconds: float) -> timedelta | None:
    return next(span for span in _SPANS if span is None or seconds <= span.total_seconds())


def _median_time(decisions: list[Row]) -> timedelta:
    return timedelta(seconds=median(row["seconds"] for row in decisions))
