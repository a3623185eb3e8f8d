"""Running the outside programs, and a network that has nothing but loopback."""

import asyncio
import ctypes
import os
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from tests.harness.server import environment_with

ROOT = Path(__file__).parents[3]
CHART = ROOT / "helm/akcept"
_CLONE_NEWNET = 0x40000000


async def attempt(*command, stdin="", env=None, **options):
    """Nothing of the working tree is importable there."""
    return await asyncio.to_thread(
        subprocess.run,
        [str(part) for part in command],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment_with({"PYTHONPATH": "", **(env or {})}),
        timeout=900,
        **options,
    )


async def run(*command, **options):
    result = await attempt(*command, **options)
    assert result.returncode == 0, f"{command}\n{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
    return result.stdout


@asynccontextmanager
async def only_loopback():
    """Moves this thread, with the sockets and processes that it makes, into a new network namespace."""
    libc = ctypes.CDLL(None, use_errno=True)
    loop = asyncio.get_running_loop()
    outside = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
    assert libc.unshare(_CLONE_NEWNET) == 0, f"this needs root: {os.strerror(ctypes.get_errno())}"
    try:
        # A thread stays in the namespace where it was made, so neither side may use the other's.
        loop.set_default_executor(ThreadPoolExecutor())
        await run("ip", "link", "set", "lo", "up")
        assert [name for _, name in socket.if_nameindex()] == ["lo"]
        yield
    finally:
        assert libc.setns(outside, _CLONE_NEWNET) == 0
        os.close(outside)
        loop.set_default_executor(ThreadPoolExecutor())
