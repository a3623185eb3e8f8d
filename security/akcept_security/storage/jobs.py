"""Durable background work on procrastinate. A job runs at least once, and its arguments are ids only."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any

import procrastinate
import structlog
from psycopg.types.json import Jsonb

from akcept_security.background import Background
from akcept_security.storage.connection import CONNECTION_OPTIONS, Connection
from akcept_security.storage.database import Database, Transaction
from akcept_security.storage.pool import Pool

_ENQUEUE = """SELECT procrastinate_defer_jobs_v2(ARRAY[
    ROW(%s, %s, 0, NULL, NULL, %s, now() + %s::interval, NULL)::procrastinate_job_to_defer_v2])"""
# Nobody can report while PostgreSQL is down, so after its restart every worker gets a full period.
_RETRY_ABANDONED = """
    UPDATE procrastinate_jobs job SET status = 'todo', attempts = attempts + 1
    WHERE status = 'doing' AND (
        NOT EXISTS (
            SELECT FROM procrastinate_workers worker
            WHERE worker.id = job.worker_id
              AND greatest(last_heartbeat, pg_postmaster_start_time()) + %s > now()
        )
        OR (id, attempts) IN (SELECT * FROM unnest(%s::bigint[], %s::integer[]))
    )"""
_CONCURRENCY = 32

log = structlog.get_logger()


class Jobs:
    def __init__(self, database: Database, drain_within: timedelta = timedelta(seconds=20)) -> None:
        self._database = database
        self._app = procrastinate.App(connector=procrastinate.PsycopgConnector(pool_factory=self._pool))
        self._patience = database.takeover_after.total_seconds()
        self._drain_within = drain_within
        self._worker: asyncio.Task[None] | None = None
        self._worked: Sequence[str] = ()
        self._draining = False
        # A job whose end could not be written stays `doing` under a live worker. These are the attempts
        # that ended since the last sweep, and those that ended before it and should be written by now.
        self._just_ended: list[tuple[int | None, int]] = []
        self._long_ended: list[tuple[int | None, int]] = []

    def register(self, name: str, work: Callable[..., Awaitable[None]], *, queue: str = "default") -> None:
        """`work` is called with the job's arguments, and again every two seconds while it raises."""

        async def attempt(context: procrastinate.JobContext, /, **ids: str) -> None:
            try:
                await work(**ids)
            except Exception:
                log.exception("job_failed", job=name, attempt=context.job.attempts + 1)
                raise
            finally:
                self._just_ended.append((context.job.id, context.job.attempts))

        retry = procrastinate.RetryStrategy(wait=2)
        self._app.task(name=name, queue=queue, retry=retry, pass_context=True)(attempt)

    def enqueue(self, tx: Transaction, name: str, *, after: timedelta | None = None, **ids: object) -> None:
        arguments = Jsonb({key: str(value) for key, value in ids.items()})
        tx.write(_ENQUEUE, (self._app.tasks[name].queue, name, arguments, after))

    def works(self, queue: str) -> bool:
        """Whether this process takes the queue's jobs now."""
        return queue in self._worked and not self._draining

    @property
    def queues(self) -> set[str]:
        return {task.queue for task in self._app.tasks.values()}

    def start(self, background: Background, queues: Sequence[str] = ()) -> None:
        self._worked = sorted(queues or self.queues)

        async def supervised() -> None:
            if not self._draining:
                self._worker = asyncio.create_task(self._work())
                await self._worker

        # The worker stops when PostgreSQL restarts or when it was taken for dead, so it is started again.
        background.every(1, "job worker", supervised)
        background.every(self._patience / 5, "abandoned jobs", self._retry_abandoned)

    async def drain(self) -> None:
        """Take no more jobs, and let the running ones finish. Call it before the background closes."""
        self._draining = True
        # The driver can swallow a cancellation that comes as it connects, so it is repeated.
        while self._worker and not self._worker.done():
            self._worker.cancel()
            await asyncio.wait([self._worker], timeout=self._drain_within.total_seconds() + 1)

    async def _work(self) -> None:
        try:
            await self._app.open_async()
            await self._app.run_worker_async(
                queues=self._worked,
                concurrency=_CONCURRENCY,
                install_signal_handlers=False,
                delete_jobs="successful",
                fetch_job_polling_interval=1,
                abort_job_polling_interval=3600,
                update_heartbeat_interval=self._patience / 5,
                # Only old rows are pruned: a live worker that lost its row would crash at its next job.
                stalled_worker_timeout=3600,
                shutdown_graceful_timeout=self._drain_within.total_seconds(),
            )
        finally:
            await self._app.close_async()

    def _pool(self, **_: Any) -> Any:
        url = self._database.direct_url
        return Pool(url, min_size=1, max_size=4, timeout=3, kwargs=CONNECTION_OPTIONS, configure=_autocommit)

    async def _retry_abandoned(self) -> None:
        ended = [[job for job, _ in self._long_ended], [attempt for _, attempt in self._long_ended]]
        await self._database.execute(_RETRY_ABANDONED, (self._database.takeover_after, *ended))
        self._long_ended, self._just_ended = self._just_ended, []


async def _autocommit(connection: Connection) -> None:
    # Not among the connection's options, which procrastinate reuses beside an `autocommit` of its own.
    await connection.set_autocommit(True)
