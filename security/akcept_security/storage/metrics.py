"""How the database, the pool and the job queue are doing."""

import asyncio

import psycopg
from prometheus_client import Gauge

from akcept_security.background import Background
from akcept_security.storage.database import Database

UP = Gauge("akcept_database_up", "1 if this process's last look at the database was answered")
POOL_LIMIT = Gauge("akcept_pool_limit", "Connections that the pool may open")
POOL_IN_USE = Gauge("akcept_pool_in_use", "Connections that are lent out")
POOL_WAITING = Gauge("akcept_pool_waiting", "Tasks that wait for a connection")
# Every replica reports the same figures for the whole installation: take max(), not sum().
JOBS = Gauge("akcept_jobs", "Background jobs: due, running, and those tried ten times or more", ["state"])

_EVERY_SECONDS = 5
_COUNT_JOBS = """SELECT
        count(*) FILTER (WHERE status = 'todo' AND coalesce(scheduled_at, now()) <= now()) AS due,
        count(*) FILTER (WHERE status = 'doing') AS running,
        count(*) FILTER (WHERE attempts >= 10) AS failing
    FROM procrastinate_jobs WHERE status IN ('todo', 'doing')"""


def measure_storage(database: Database, background: Background) -> None:
    # Read at each scrape, so they are right when the pool is too full to run a query.
    stats = database.pool.get_stats
    POOL_LIMIT.set_function(lambda: stats()["pool_max"])
    POOL_IN_USE.set_function(lambda: database.pool.lent)
    POOL_WAITING.set_function(lambda: database.pool.waiting + stats()["requests_waiting"])

    async def count_jobs() -> None:
        try:
            async with asyncio.timeout(_EVERY_SECONDS):
                counts = await database.one(_COUNT_JOBS)
        except psycopg.OperationalError, TimeoutError:
            UP.set(0)
            return
        UP.set(1)
        for state, count in counts.items():
            JOBS.labels(state).set(count)

    background.every(_EVERY_SECONDS, "storage metrics", count_jobs)
