"""Many open streams, a very long thread, steady load, and the time to start."""

import argparse
import statistics
import time
from functools import partial

import psutil
import uvloop

from tests.bench.contestants import QUESTION, Akcept, PlainApp
from tests.bench.rig import Result, running_rig
from tests.harness.server import akcept

REPLY_SECONDS = 4
STORED = """SELECT sum(pg_total_relation_size(oid)) AS bytes FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname NOT LIKE 'procrastinate%%'"""


def megabytes(pid):
    return psutil.Process(pid).memory_info().rss / 2**20


async def open_streams(streams, turns):
    async with running_rig(REPLY_SECONDS / 60) as rig:
        # The second shows how near the ceiling this machine lets any server come.
        for each in Akcept(), PlainApp("No framework", "floor"):
            await each.start(rig, streams)
            result = await rig.measure(each.pid, partial(each.chat, turns=turns), streams)
            rate, ceiling = result.operations / result.wall_seconds, streams / REPLY_SECONDS
            print(
                f"{each.name}, {streams} streams: {rate:.0f} turns/s, {rate / ceiling:.0%} of ceiling (90%)"
            )
            print(f"  CPU per turn: {result.cpu_ms:.1f} ms; memory: {megabytes(each.pid):.0f} MB (500)")


async def long_thread(rig, own, length):
    """Twelve turns are compared with twelve, as that is how often the window is summarised."""
    threads = [await own.new_thread(client) for client in range(8)]
    before = (await own.server.database.one(STORED))["bytes"]

    async def go_on(turns):
        async def talk(client):
            return [(await own.say(client, threads[client], QUESTION)).checked() for _ in range(turns)]

        return await rig.measure(own.pid, talk, len(threads))

    await go_on(14)
    early = await go_on(12)
    await go_on(length - 38)
    late = await go_on(12)
    stored = ((await own.server.database.one(STORED))["bytes"] - before) / len(threads) / 10**6
    print(f"turn {length}: {late.cpu_ms:.1f} ms, {late.cpu_ms / early.cpu_ms:.2f} times turn 20 (1.5)")
    print(f"  stored for one thread, with indexes: {stored:.1f} MB (5)")


async def steady_load(rig, own, seconds):
    began, sizes, result = time.monotonic(), [], Result()

    async def mixed(client):
        return await own.chat(client, 8) + await own.pay(client, 2)

    while time.monotonic() - began < seconds:
        await rig.measure(own.pid, mixed, 32, result)
        sizes.append(megabytes(own.pid))
    marks = ", ".join(f"{sizes[(len(sizes) - 1) * fifth // 5]:.0f}" for fifth in range(1, 6))
    print(f"memory after each fifth of {seconds} s, {result.operations} turns: {marks} MB (flat)")


async def start_up(own):
    async def median(work):
        times = []
        for _ in range(5):
            began = time.perf_counter()
            await work()
            times.append(time.perf_counter() - began)
        return statistics.median(times)

    print(f"kill to ready: {await median(own.server.restart):.2f} s (2)")
    print(f"akcept --help: {await median(partial(akcept, '--help')):.2f} s (0.3)")


async def main(quick):
    await open_streams(*((100, 2) if quick else (1000, 10)))
    async with running_rig() as rig:
        own = Akcept()
        await own.start(rig, 32)
        await long_thread(rig, own, 50 if quick else 500)
        await steady_load(rig, own, 10 if quick else 600)
        await start_up(own)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true")
    uvloop.run(main(parser.parse_args().quick))
