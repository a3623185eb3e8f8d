"""Tasks that outlive a request, and upkeep that every replica repeats."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

log = structlog.get_logger()


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._closing = False

    def spawn(self, name: str, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        # A fresh context: the task must not inherit the request or the run that happened to start it.
        task = asyncio.create_task(_logged(name, work), name=name, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())
        return task

    def every(self, seconds: float, name: str, work: Callable[[], Awaitable[object]]) -> None:
        """Run `work` now and again after each pause, also when it fails. Replicas may run it at once."""

        async def repeat() -> None:
            while not self._closing:
                await _logged(name, work())
                await asyncio.sleep(seconds)

        self.spawn(name, repeat())

    async def close(self) -> None:
        self._closing = True
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=5)


async def _logged(name: str, work: Awaitable[object]) -> None:
    try:
        await work
    except Exception:
        log.exception("background_task_failed", task=name)
