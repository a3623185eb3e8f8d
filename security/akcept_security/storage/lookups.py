"""Reads of one row by its key. Those that are asked for at about the same time share a statement."""

import asyncio
from collections.abc import Hashable
from contextvars import Context
from functools import cache

from akcept_security.storage.connection import Row
from akcept_security.storage.pool import Pool

type _Askers = list[tuple[Hashable, asyncio.Future[Row | None]]]

# Those who share a statement share its wait for a connection. In an outage each must get nearly all of it.
_JOINABLE_SECONDS = 0.2


class Lookups:
    """Nothing is cached: a statement serves only those who asked before it was sent."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._unsent: dict[str, _Askers] = {}
        self._joinable_until: dict[str, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def ask(self, sql: str, key: Hashable) -> asyncio.Future[Row | None]:
        loop = asyncio.get_running_loop()
        if sql not in self._unsent or loop.time() > self._joinable_until[sql]:
            self._unsent[sql], self._joinable_until[sql] = [], loop.time() + _JOINABLE_SECONDS
            # A task of its own, so that one asker's cancellation is not everybody's.
            task = loop.create_task(self._answer(sql, self._unsent[sql]), context=Context())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        answer = loop.create_future()
        self._unsent[sql].append((key, answer))
        return answer

    async def _answer(self, sql: str, askers: _Askers) -> None:
        try:
            found = await self._read(sql, askers)
        except Exception as error:
            for _, answer in _still_waiting(askers):
                answer.set_exception(error)
        else:
            for key, answer in _still_waiting(askers):
                answer.set_result(found.get(key))

    async def _read(self, sql: str, askers: _Askers) -> dict[Hashable, Row]:
        try:
            connection = await self._pool.getconn()
        finally:
            if self._unsent.get(sql) is askers:
                del self._unsent[sql]
        try:
            rows, _ = await connection.run(_for_each_key(sql), (list({key for key, _ in askers}),))
        finally:
            await self._pool.putconn(connection)
        return {row.pop("asked_key"): row for row in rows}


def _still_waiting(askers: _Askers) -> _Askers:
    return [(key, answer) for key, answer in askers if not answer.cancelled()]


@cache
def _for_each_key(sql: str) -> str:
    # The subquery hides the array's length, so one plan is kept. LIMIT keeps that plan a search by key.
    one = sql.replace("%s", "asked_key")
    return f"SELECT * FROM unnest((SELECT %s)) AS asked_key, LATERAL ({one} LIMIT 1) AS found"
