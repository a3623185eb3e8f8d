"""Pooled connections, and one statement on one of them."""

import asyncio
import select
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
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
_GIVES_WAY = ContextVar("gives_way", default=False)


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


@contextmanager
def giving_way() -> Iterator[None]:
    """For work that comes by the thousand. It waits in a line of its own, and leaves one connection free."""
    token = _GIVES_WAY.set(True)
    try:
        yield
    finally:
        _GIVES_WAY.reset(token)


class _Line:
    def __init__(self, places: int) -> None:
        self._places = asyncio.Semaphore(places)
        self.leave = self._places.release
        # When each waiter came, the oldest first.
        self.arrivals: dict[object, float] = {}

    async def enter(self, deadline: float) -> None:
        if not self._places.locked():
            await self._places.acquire()
            return
        waiter = object()
        self.arrivals[waiter] = now = time.monotonic()
        try:
            async with asyncio.timeout(deadline - now):
                await self._places.acquire()
        except TimeoutError:
            raise PoolTimeout from None
        finally:
            del self.arrivals[waiter]


class Pool(AsyncConnectionPool[Connection]):
    """Hands out no connection that the server has closed.

    The stock `check` pauses longer after each dead connection, and after a restart they are all dead.
    """

    def __init__(self, url: str, **options: Any) -> None:
        # Give up soon and start afresh: the pool's own back-off would grow to minutes in an outage.
        super().__init__(url, connection_class=Connection, reconnect_timeout=3, open=False, **options)
        # Callers wait here and not in the pool, whose own line costs a task and a condition for each.
        self._everybody = _Line(self.max_size)
        self._giving_way = _Line(max(self.max_size - 1, 1))
        self._lines_entered: dict[Connection, list[_Line]] = {}

    @property
    def waiting(self) -> int:
        return len(self._everybody.arrivals) + len(self._giving_way.arrivals)

    @property
    def is_backed_up(self) -> bool:
        """Work that gives way has used half of its patience, so more of it would only time out."""
        oldest = next(iter(self._giving_way.arrivals.values()), None)
        return oldest is not None and time.monotonic() - oldest > self.timeout / 2

    async def getconn(self, timeout: float | None = None) -> Connection:  # noqa: ASYNC109
        deadline, entered = time.monotonic() + (timeout or self.timeout), []
        try:
            for line in (self._giving_way, self._everybody) if _GIVES_WAY.get() else (self._everybody,):
                await line.enter(deadline)
                entered.append(line)
            connection = await self._live_connection(timeout)
        except BaseException:
            for line in entered:
                line.leave()
            raise
        self._lines_entered[connection] = entered
        return connection

    async def putconn(self, conn: Connection) -> None:
        # Taken first: once it is back, another caller may be given the connection.
        entered = self._lines_entered.pop(conn, ())
        try:
            await super().putconn(conn)
        finally:
            for line in entered:
                line.leave()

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
