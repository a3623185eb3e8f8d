"""This process's sign of life. Others take over its work when `process_is_alive(id)` turns false."""

import asyncio
from contextlib import suppress
from uuid import uuid4

import psycopg
import structlog

from akcept_security.background import Background
from akcept_security.storage.connection import Connection
from akcept_security.storage.database import Database, connect

log = structlog.get_logger()

_REPORT = "INSERT INTO processes VALUES (%s, now(), %s, %s) ON CONFLICT (id) DO UPDATE SET seen_at = now()"
# The idle timeout frees one lock, which the next waiting transaction of the same paused process then gets
# and sits on for another period. It also misses one that is stuck in the middle of a message.
_END_TRANSACTIONS_OF_THE_DEAD = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND application_name <> %s
        AND xact_start < now() - make_interval(secs => %s)
        AND application_name IN (
            SELECT client_name FROM processes GROUP BY client_name HAVING NOT bool_or(process_is_alive(id))
        )"""
_LEAVE_SECONDS = 2


class Process:
    def __init__(self, database: Database) -> None:
        self.id = uuid4()
        self._database = database
        self._row = (self.id, database.takeover_after, database.client_name)
        # How often to report, and how often to look for the work of the dead.
        self.pulse_seconds = database.takeover_after.total_seconds() / 5

    async def start(self, background: Background) -> None:
        await self._database.execute("DELETE FROM processes WHERE seen_at < now() - interval '1 day'")
        await self._database.execute(_REPORT, self._row)
        # An operation names its sender by this id, and people must find that process to say that it is gone.
        log.info("process_started", process=str(self.id))
        background.every(self.pulse_seconds / 2, "heartbeat", self._keep_reporting)

    async def leave(self) -> None:
        """Lets the others take over at once. Without a database they will, a little later."""
        with suppress(psycopg.OperationalError, TimeoutError):
            async with asyncio.timeout(_LEAVE_SECONDS):
                await self._database.execute("DELETE FROM processes WHERE id = %s", (self.id,))

    async def _keep_reporting(self) -> None:
        # Not on the pool: a process whose connections are all busy is not dead.
        async with await connect(self._database.url) as connection:
            connection.prepare_threshold = None
            while True:
                await connection.execute(_REPORT, self._row)
                await self._free_locks(connection)
                await asyncio.sleep(self.pulse_seconds)

    async def _free_locks(self, connection: Connection) -> None:
        ended = await connection.execute(
            _END_TRANSACTIONS_OF_THE_DEAD, (self._database.client_name, self.pulse_seconds)
        )
        if ended.rowcount:
            log.warning("transactions_of_a_silent_process_ended", count=ended.rowcount)
