"""Pooled connections, and the lines that wait for them."""

import asyncio
import select
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from psycopg.pq import TransactionStatus
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from akcept_security.storage.connection import Connection

_GIVES_WAY = ContextVar("gives_way", default=False)
# A thousand turns that start or end together take longer than one wait for a connection should.
_GIVING_WAY_PATIENCE = 6
_AT_HAND_SECONDS = 1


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

    async def enter(self, seconds: float) -> None:
        if not self._places.locked():
            await self._places.acquire()
            return
        waiter = object()
        self.arrivals[waiter] = time.monotonic()
        try:
            async with asyncio.timeout(seconds):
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
        # The connection used last is lent first, while its server process is still in the processor's cache.
        # Now and then they all go back to the pool, which closes the old and the spare ones.
        self._at_hand: list[Connection] = []
        self._at_hand_until = 0.0
        self._asking_the_pool = 0

    @property
    def lent(self) -> int:
        return len(self._lines_entered)

    @property
    def waiting(self) -> int:
        return len(self._everybody.arrivals) + len(self._giving_way.arrivals)

    @property
    def is_backed_up(self) -> bool:
        """Work that gives way has used half of its patience, so more of it would only time out."""
        oldest = next(iter(self._giving_way.arrivals.values()), None)
        return oldest is not None and time.monotonic() - oldest > self.timeout * _GIVING_WAY_PATIENCE / 2

    async def getconn(self, timeout: float | None = None) -> Connection:  # noqa: ASYNC109
        entered = []
        try:
            if _GIVES_WAY.get():
                await self._giving_way.enter(timeout or self.timeout * _GIVING_WAY_PATIENCE)
                entered.append(self._giving_way)
            await self._everybody.enter(timeout or self.timeout)
            entered.append(self._everybody)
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
            if (
                conn.pgconn.transaction_status != TransactionStatus.IDLE
                or self._asking_the_pool
                or self.closed
            ):
                await super().putconn(conn)
            else:
                self._at_hand.append(conn)
                if time.monotonic() > self._at_hand_until:
                    await self._give_back()
        finally:
            for line in entered:
                line.leave()

    async def close(self, timeout: float = 5.0) -> None:  # noqa: ASYNC109
        await super().close(timeout)
        await self._give_back()

    async def _give_back(self) -> None:
        self._at_hand_until = time.monotonic() + _AT_HAND_SECONDS
        while self._at_hand:
            await super().putconn(self._at_hand.pop())

    async def _from_the_pool(self, timeout: float | None) -> Connection:  # noqa: ASYNC109
        self._asking_the_pool += 1
        try:
            return await super().getconn(timeout)
        finally:
            self._asking_the_pool -= 1

    async def _live_connection(self, timeout: float | None) -> Connection:  # noqa: ASYNC109
        while True:
            connection = self._at_hand.pop() if self._at_hand else await self._from_the_pool(timeout)
            # An idle connection has something to read only if the server has left, so this costs no query.
            poll = select.poll()
            poll.register(connection.fileno(), select.POLLIN)
            if not poll.poll(0):
                return connection
            await connection.close()
            await super().putconn(connection)
