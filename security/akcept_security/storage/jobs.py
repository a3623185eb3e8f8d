"""Durable background work on procrastinate. A job runs at least once, and its arguments are ids only."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any

import procrastinate
import psycopg
from psycopg.types.json import Jsonb
from psycopg_pool import AsyncConnectionPool

from akcept_security.background import Background
from akcept_security.storage.database import Database, Transaction, check_connection

_ENQUEUE = """SELECT procrastinate_defer_jobs_v1(ARRAY[
    ROW(%s, %s, 0, NULL, NULL, %s, now() + %s::interval)::procrastinate_job_to_defer_v1])"""
_CONCURRENCY = 32


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._app = procrastinate.App(connector=procrastinate.PsycopgConnector())
        self._patience = database.takeover_after.total_seconds()

    def register(self, name: str, work: Callable[..., Awaitable[None]], *, queue: str = "default") -> None:
        """`work` is called with the job's arguments, and again every two seconds while it raises."""
        self._app.task(name=name, queue=queue, retry=procrastinate.RetryStrategy(wait=2))(work)

    def enqueue(self, tx: Transaction, name: str, *, after: timedelta | None = None, **ids: object) -> None:
        arguments = Jsonb({key: str(value) for key, value in ids.items()})
        tx.write(_ENQUEUE, (self._app.tasks[name].queue, name, arguments, after))

    def start(self, background: Background, queues: Sequence[str] = ()) -> None:
        # The worker stops when PostgreSQL restarts or when it was taken for dead, so it is started again.
        background.every(1, "job worker", lambda: self._work(queues))

    async def _work(self, queues: Sequence[str]) -> None:
        pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
            self._database.direct_url,
            min_size=1,
            max_size=4,
            timeout=5,
            reconnect_timeout=3,
            open=False,
            check=check_connection,
            configure=_autocommit,
            kwargs={},
        )
        upkeep = Background()
        async with pool, self._app.open_async(pool):
            upkeep.every(self._patience / 5, "stalled jobs", self._retry_stalled)
            try:
                await self._app.run_worker_async(
                    queues=sorted(queues or {task.queue for task in self._app.tasks.values()}),
                    concurrency=_CONCURRENCY,
                    install_signal_handlers=False,
                    delete_jobs="successful",
                    fetch_job_polling_interval=1,
                    abort_job_polling_interval=3600,
                    update_heartbeat_interval=self._patience / 5,
                    stalled_worker_timeout=self._patience,
                    shutdown_graceful_timeout=20,
                )
            finally:
                await upkeep.close()

    async def _retry_stalled(self) -> None:
        manager = self._app.job_manager
        for job in await manager.get_stalled_jobs(seconds_since_heartbeat=self._patience):
            await manager.retry_job(job)


async def _autocommit(connection: psycopg.AsyncConnection[Any]) -> None:
    await connection.set_autocommit(True)
