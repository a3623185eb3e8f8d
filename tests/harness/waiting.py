"""Waiting for a condition, so that tests hold on a slow machine and stay quick on a fast one."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any


async def eventually(check: Callable[[], Any], *, seconds: float = 60) -> Any:
    """Call `check` (plain or async) until it gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while True:
        result = check()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        assert time.monotonic() < deadline, f"still {result!r} after {seconds} s"
        await asyncio.sleep(0.03)
