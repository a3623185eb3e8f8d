"""What the contestants share: one PostgreSQL with fsync on, one stand-in model, and a meter."""

import asyncio
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import psutil

from akcept_ops.environment import scrub_environment
from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from tests.harness.postgres import Postgres
from tests.harness.server import environment_with, free_port
from tests.harness.waiting import eventually

UVICORN = [
    sys.executable,
    "-m",
    "uvicorn",
    "--log-level",
    "warning",
    "--host",
    "127.0.0.1",
    "--backlog",
    "4096",
]


@dataclass
class Result:
    operations: int = 0
    cpu_seconds: float = 0
    database_seconds: float = 0
    wall_seconds: float = 0
    first_tokens: list[float] = field(default_factory=list)

    @property
    def cpu_ms(self):
        return 1000 * self.cpu_seconds / self.operations

    @property
    def database_ms(self):
        return 1000 * self.database_seconds / self.operations

    @property
    def first_token_p95_ms(self):
        return 1000 * statistics.quantiles(self.first_tokens, n=20)[-1]


def cpu_of(pid):
    """Of a process, its living descendants, and those that have ended."""
    root, total = psutil.Process(pid), 0
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


class Rig:
    def __init__(self, folder, postgres, http, stack):
        self.folder, self.postgres, self.http, self.stack = folder, postgres, http, stack
        self.postgres_pid = int((folder / "data/postgres/postmaster.pid").read_text().split()[0])
        self.systems_url = ""

    async def launch(self, name, command, env, *, health="/health", cwd=None):
        """Run a server with `--port` added to its command, until the rig closes."""
        port, log = free_port(), self.folder / f"{name}.log"
        with log.open("ab") as output:
            process = subprocess.Popen(  # noqa: ASYNC220
                [*command, "--port", str(port)],
                env=environment_with(env),
                cwd=cwd,
                stdout=output,
                stderr=output,
            )
        self.stack.callback(_end, process)
        url = f"http://127.0.0.1:{port}"

        async def ready():
            assert process.poll() is None, log.read_text()[-4000:]
            with suppress(aiohttp.ClientError):
                async with self.http.get(url + health) as response:
                    return response.ok

        await eventually(ready, seconds=180)
        return process.pid, url

    async def payments(self):
        async with self.http.get(f"{self.systems_url}/health") as response:
            totals = await response.json()
        assert totals["payments"] == totals["payees"], "somebody was paid twice"
        return totals["payments"]

    async def measure(self, pid, work, clients, result=None):
        """`work(client)` returns the time to the first token of each operation that it did."""
        result = result or Result()
        server, database, began = cpu_of(pid), cpu_of(self.postgres_pid), time.perf_counter()
        delays = [delay for own in await asyncio.gather(*map(work, range(clients))) for delay in own]
        result.wall_seconds += time.perf_counter() - began
        # Work that a server puts off until after its reply is counted too.
        await asyncio.sleep(1)
        database = cpu_of(self.postgres_pid) - database
        result.operations += len(delays)
        result.first_tokens += delays
        result.database_seconds += database
        result.cpu_seconds += cpu_of(pid) - server + database
        return result


def _end(process):
    family = [*psutil.Process(process.pid).children(recursive=True)] if process.poll() is None else []
    for member in [process, *family]:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


@asynccontextmanager
async def running_rig(chunk_pause=0.0):
    scrub_environment()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = EmbeddedPostgres(EmbeddedSettings(data_dir=folder / "data"), {"max_connections": "400"})
        postgres = Postgres(folder, stack.enter_context(server))
        http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), read_bufsize=2**20)
        rig = Rig(folder, postgres, await stack.enter_async_context(http), stack)
        command = [*UVICORN, "--factory", "tests.bench.systems:create_app", "--timeout-keep-alive", "600"]
        _, rig.systems_url = await rig.launch("systems", command, {"BENCH_CHUNK_PAUSE": str(chunk_pause)})
        yield rig
