"""Syncing a folder with the command, then searching it and uploading to it over HTTP."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.bench.prose import Prose
from tests.bench.rig import cpu_of
from tests.harness.documents import found, upload
from tests.harness.postgres import running_postgres
from tests.harness.server import AKCEPT, Server, environment_with


def sync(server, folder, *options):
    """Seconds, CPU seconds with the readers', and the peak memory of the command itself in megabytes."""
    began = time.perf_counter()
    command = [*AKCEPT, "knowledge", "sync", folder, "--config", server.config, *options]
    process = subprocess.Popen(
        command, env=environment_with({"AKCEPT_LOGS__LEVEL": "error"}), stdout=subprocess.PIPE
    )
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0 and b" 0 failed" in process.stdout.read()
    return time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


async def measure_search(server, person, questions, what):
    await found(person, questions[0])
    taken, cpu = [], cpu_of(server.process.pid)
    for question in questions:
        began = time.perf_counter()
        hits = await found(person, question)
        taken.append(1000 * (time.perf_counter() - began))
        assert hits
    cpu = 1000 * (cpu_of(server.process.pid) - cpu) / len(questions)
    p95 = quantiles(taken, n=20)[-1]
    print(f"search, {what}: median {median(taken):.1f} ms, p95 {p95:.1f} ms (under 50), CPU {cpu:.1f} ms")


async def main(total):
    prose = Prose()
    with tempfile.TemporaryDirectory() as name, running_postgres(Path(name)) as postgres:
        root = Path(name)
        async with Server(postgres, root / "server", {"logs": {"level": "warning"}}) as server:
            idle = psutil.Process(server.process.pid).memory_info().rss
            for group, passages in ("few", total // 100), ("some", total // 10), ("rest", total * 89 // 100):
                folder = prose.fill(root / group, passages)
                seconds, cpu, megabytes = await asyncio.to_thread(sync, server, folder, "--group", group)
                print(
                    f"sync of {passages:,} passages, start-up included: {passages / seconds:,.0f} a second "
                    f"(over 500), {cpu:.1f} s of CPU, peak {megabytes:.0f} MB (does not grow)"
                )
            seconds, _, _ = await asyncio.to_thread(sync, server, folder)
            print(f"the same folder again, unchanged: {seconds:.1f} s")

            questions = [prose.words(3 + n % 8) for n in range(200)]
            everyone = await server.user(groups=frozenset(["few", "some", "rest"]))
            await measure_search(server, everyone, questions, f"all of {total:,} passages")
            await measure_search(
                server, await server.user(groups=frozenset(["few"])), questions, "1% of them"
            )
            grown = psutil.Process(server.process.pid).memory_info().rss - idle
            print(f"the service's memory grew by {grown / 2**20:.0f} MB")

            await upload(everyone, "own", "first.txt", "first")
            for passages in 5, total // 20:
                text, began = prose.text(passages), time.perf_counter()
                await upload(everyone, "own", "upload.txt", text)
                print(f"upload of one file of {passages:,} passages: {time.perf_counter() - began:.2f} s")

            await server.restart()
            began = time.perf_counter()
            assert await found(everyone, questions[0])
            print(f"the first search after a restart: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    asyncio.run(main(10_000 if "--quick" in sys.argv else 100_000))
