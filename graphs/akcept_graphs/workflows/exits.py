"""Keeps a node's `sys.exit` from ending the service.

asyncio lets `SystemExit` out of the event loop from whichever task it leaves, and LangGraph gives each node a
task. So it has to become an ordinary error inside every task that a customer's graph starts.
"""

import asyncio
from typing import Any

from akcept_graphs.workflows.supplies import RUNNING


class ExitCalled(RuntimeError):
    pass


def contain_exits() -> None:
    asyncio.get_running_loop().set_task_factory(_new_task)


def _new_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    if RUNNING.get(None) is None:
        return asyncio.Task(work, loop=loop, **options)
    task = asyncio.Task(_without_exit(work), loop=loop, **options)
    # A task that is cancelled before its first step never awaits the work.
    task.add_done_callback(lambda _: work.close())
    return task


async def _without_exit(work: Any) -> Any:
    try:
        return await work
    except SystemExit as error:
        raise ExitCalled from error
