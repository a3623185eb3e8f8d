"""Claims runs for this process: those that waited their turn, and those whose process has died."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from uuid import UUID

import structlog
from prometheus_client import Counter, Gauge

from akcept_graphs.checkpoints.lease import Lease
from akcept_graphs.runs.run import Run
from akcept_graphs.runs.turn import Turn, TurnParts
from akcept_security.background import Background
from akcept_security.errors import Unavailable
from akcept_security.gate.operation import Operation
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Transaction
from akcept_security.storage.pool import giving_way
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals

log = structlog.get_logger()

ACTIVE = Gauge("akcept_runs_active", "Runs in this process")
TAKEOVERS = Counter("akcept_run_takeovers", "Runs that were started again after their process was lost")

_CLAIM = """SELECT * FROM claim_run(%s, %s, %s),
    read_checkpoint(CASE WHEN fence IS NOT NULL THEN %s END, '', NULL)"""
_NEEDS_ATTENTION = """
SELECT r.id, r.thread_id, r.state = 'running' AND r.process_id = %s AS mine, r.stop_requested
FROM runs r
WHERE r.state IN ('queued', 'running') AND CASE
    -- A waiting run is started by the one before it, so it is ours to start only if there is none.
    WHEN r.state = 'queued'
        THEN NOT EXISTS (SELECT FROM runs WHERE thread_id = r.thread_id AND state = 'running')
            AND NOT is_held_back(r)
    -- Our own may have been dropped in a database outage. A fresh one may just not have begun yet.
    WHEN r.process_id = %s THEN r.claimed_at < now() - make_interval(secs => %s)
    ELSE NOT process_is_alive(r.process_id)
END
"""


class Runner:
    def __init__(self, parts: TurnParts, keys: Keys, process: Process, signals: Signals) -> None:
        self.process_id = process.id
        self._parts = parts
        self._keys = keys
        self._pulse_seconds = process.pulse_seconds
        self._signals = signals
        self._background: Background | None = None
        self._active: dict[UUID, tuple[Run, asyncio.Task[None]]] = {}
        self._arriving = 0
        self._draining = False

    def start(self, background: Background) -> None:
        self._background = background
        self._signals.subscribe("stop", lambda id: self._stop_here(UUID(id)))
        self._signals.subscribe("wake", lambda id: self.wake(UUID(id)))
        background.every(self._pulse_seconds, "run takeover", self._sweep)

    async def drain(self, seconds: float) -> None:
        """Let the runs finish for a while. The rest are taken over once this process has left."""
        self._draining = True
        if self._active:
            await asyncio.wait([task for _, task in self._active.values()], timeout=seconds)

    @property
    def is_working(self) -> bool:
        return self._background is not None and not self._draining

    def has(self, run_id: UUID) -> bool:
        return run_id in self._active

    @contextmanager
    def place(self) -> Iterator[None]:
        """Keeps room for a run while its message is stored, or a burst would all pass the limit together."""
        if not self._has_room():
            raise Unavailable(
                "overloaded",
                "Сейчас слишком много запросов. Сообщение не отправлено; повторите через несколько секунд.",
                "There are too many requests right now. The message was not sent; try again shortly.",
            )
        self._arriving += 1
        try:
            yield
        finally:
            self._arriving -= 1

    def begin(self, run: Run) -> None:
        assert self._background is not None
        self._active[run.id] = run, self._background.spawn("run", self._work(run))
        ACTIVE.set(len(self._active))

    def wake(self, thread_id: UUID, just_saved: Operation | None = None) -> None:
        """Start the thread's next run, unless it has one going."""
        self._begin_claim(thread_id, just_saved=just_saved)

    def ask_others_to_wake(self, tx: Transaction, thread_id: UUID) -> None:
        self._signals.send_with(tx, "wake", str(thread_id))

    def ask_all_to_stop(self, tx: Transaction, run_id: UUID) -> None:
        self._signals.send_with(tx, "stop", str(run_id))

    async def stop(self, run_id: UUID) -> None:
        if not self._stop_here(run_id):
            await self._signals.send("stop", str(run_id))

    def _has_room(self) -> bool:
        full = len(self._active) + self._arriving >= self._parts.limits.runs_per_process
        return self.is_working and not full and not self._parts.database.pool.is_backed_up

    def _stop_here(self, run_id: UUID) -> bool:
        if run_id in self._active:
            self._active[run_id][0].stop()
        return run_id in self._active

    async def _work(self, run: Run) -> None:
        structlog.contextvars.bind_contextvars(run_id=str(run.id))
        try:
            with giving_way():
                more_are_waiting = await Turn(self._parts, run).play()
        finally:
            if run.id in self._active and self._active[run.id][0] is run:
                del self._active[run.id]
            ACTIVE.set(len(self._active))
        if more_are_waiting:
            self.wake(run.thread_id)

    def _begin_claim(
        self, thread_id: UUID, abandoned: UUID | None = None, just_saved: Operation | None = None
    ) -> None:
        # With its place held, or one sweep would take all the runs of a dead replica, whatever the limit.
        if self._background and self._has_room():
            held = ExitStack()
            held.enter_context(self.place())
            claiming = self._background.spawn("claim", self._claim(thread_id, abandoned, just_saved))
            claiming.add_done_callback(lambda _: held.close())

    async def _claim(self, thread_id: UUID, abandoned: UUID | None, just_saved: Operation | None) -> None:
        row = await self._parts.database.first(
            _CLAIM, (thread_id, self.process_id, abandoned, str(thread_id))
        )
        if row is None:
            return
        if row["attempts"] > 1:
            TAKEOVERS.inc()
            log.info("run_taken_over", run_id=str(row["id"]), attempt=row["attempts"])
        key = self._keys.unwrap(thread_id, row["owner_id"], row)
        lease = Lease(thread_id, row["id"], row["fence"], key, latest=row)
        self.begin(
            Run(
                *(lease, row["owner_id"], row["assistant"], row["input"], row["memo"]),
                attempt=row["attempts"],
                checkpointed=row["checkpointed"],
                stop_requested=row["stop_requested"],
                just_saved=just_saved,
            )
        )

    async def _sweep(self) -> None:
        busy = set(self._active)
        rows = await self._parts.database.all(
            _NEEDS_ATTENTION, (self.process_id, self.process_id, self._pulse_seconds)
        )
        for row in rows:
            if row["mine"] and (row["id"] in busy or self.has(row["id"])):
                if row["stop_requested"]:
                    self._stop_here(row["id"])
            else:
                self._begin_claim(row["thread_id"], row["id"] if row["mine"] else None)
