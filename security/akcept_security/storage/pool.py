"""Pooled connections, and one statement on one of them."""

import asyncio
import select
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import psycopg
from psycopg.rows import DictRow
from psycopg_pool import AsyncConnectionPool, PoolTimeout

Row = DictRow
Parameters = Sequence[Any]

CONNECTION_OPTIONS: dict[str, Any] = {
    "client_encoding": "utf8",
    "connect_timeout": 5,
    # A server that vanishes in a failover says nothing, and the kernel alone would wait for hours.
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}
_KEPT_CURSORS = 100
_KEPT_BYTES = 32 * 1024


class Result(NamedTuple):
    rows: list[Row]
    touched: int


class Connection(psycopg.AsyncConnection[Row]):
    @cached_property
    def _cursors(self) -> dict[str, psycopg.AsyncCursor[Row]]:
        return {}

    async def run(self, sql: str, parameters: Parameters) -> Result:
        """A cursor that repeats its statement keeps its converters, which are costly to look up anew."""
        cursor = self._cursors.pop(sql, None) or self.cursor(binary=True)
        await cursor.execute(sql, parameters)
        raw = cursor.pgresult
        assert raw is not None
        result = Result(await cursor.fetchall() if raw.ntuples else [], cursor.rowcount)
        # A kept cursor would hold on to its rows, and does hold on to its parameters.
        raw.clear()
        if _is_small(parameters):
            self._cursors[sql] = cursor
            if len(self._cursors) > _KEPT_CURSORS:
                del self._cursors[next(iter(self._cursors))]
        return result


def _is_small(values: Parameters) -> bool:
    for value in values:
        if (type(value) is bytes and len(value) > _KEPT_BYTES) or (
            type(value) is list and (len(value) > 16 or not _is_small(value))
        ):
            return False
    return True


class Pool(AsyncConnectionPool[Connection]):
    """Hands out no connection that the server has closed.

    The stock `check` pauses longer after each dead connection, and after a restart they are all dead.
    """

    def __init__(self, url: str, **options: Any) -> None:
        # Give up soon and start afresh: the pool's own back-off would grow to minutes in an outage.
        super().__init__(url, connection_class=Connection, reconnect_timeout=3, open=False, **options)
        # Callers wait here and not in the pool, whose own line costs a task and a condition for each.
        self._turns = asyncio.Semaphore(self.max_size)
        self.waiting = 0

    async def getconn(self, timeout: float | None = None) -> Connection:  # noqa: ASYNC109
        if self._turns.locked():
            await self._wait_for_a_turn(timeout or self.timeout)
        else:
            await self._turns.acquire()
        try:
            return await self._live_connection(timeout)
        except BaseException:
            self._turns.release()
            raise

    async def putconn(self, conn: Connection) -> None:
        try:
            await super().putconn(conn)
        finally:
            self._turns.release()

    async def _wait_for_a_turn(self, seconds: float) -> None:
        self.waiting += 1
        try:
            async with asyncio.timeout(seconds):
                await self._turns.acquire()
        except TimeoutError:
            raise PoolTimeout from None
        finally:
            self.waiting -= 1

    async def _live_connection(self, timeout: float | None) -> Connection:  # noqa: ASYNC109
        while True:
            connection = await super().getconn(timeout)
            # An idle connection has something to read only if the server has left, so this costs no query.
            poll = select.poll()
            poll.register(connection.fileno(), select.POLLIN)
            if not poll.poll(0):
                return connection
            await connection.close()
            await super().putconn(connection)
