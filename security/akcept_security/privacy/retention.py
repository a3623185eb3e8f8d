"""Deletes what is past its retention period, a bounded batch to a transaction."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

import structlog
from prometheus_client import Counter

from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.privacy.holds import held_people
from akcept_security.storage.database import Database, Transaction

log = structlog.get_logger()

AGED_OUT = Counter("akcept_retention_deleted", "Things deleted at the end of their period", ["category"])
FAILURES = Counter("akcept_retention_failures", "Retention passes that failed", ["category"])

type AgeOut = Callable[[Transaction, Sequence[UUID]], Awaitable[int]]


@dataclass(frozen=True)
class Retention:
    database: Database
    audit: Audit
    categories: Mapping[str, AgeOut]
    # It runs its own transactions, and goes first because it finds threads by runs that may be next to go.
    prune_checkpoints: Callable[[], Awaitable[None]]
    pause: timedelta

    def start(self, background: Background) -> None:
        background.every(self.pause.total_seconds(), "retention", self.sweep)

    async def sweep(self) -> None:
        with _apart("checkpoints"):
            await self.prune_checkpoints()
        for name, age_out in self.categories.items():
            with _apart(name):
                while await self._batch(name, age_out):
                    pass

    async def _batch(self, name: str, age_out: AgeOut) -> int:
        async with self.database.transaction() as tx:
            # One replica at a time: two would only wait for each other's rows.
            if not (await tx.one("SELECT pg_try_advisory_xact_lock(179, 1) AS ours"))["ours"]:
                return 0
            if count := await age_out(tx, await held_people(tx)):
                self.audit.record(tx, "retention.applied", facts={"category": name, "count": count})
        AGED_OUT.labels(name).inc(count)
        return count


@contextmanager
def _apart(category: str) -> Iterator[None]:
    """One category that cannot be cleared must not hold up the others."""
    try:
        yield
    except Exception:
        FAILURES.labels(category).inc()
        log.exception("retention_failed", category=category)
