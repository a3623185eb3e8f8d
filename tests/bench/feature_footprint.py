"""Memory and stored bytes, from which docs/kubernetes.md sizes an installation."""

import argparse
import asyncio
import random
from contextlib import AsyncExitStack
from functools import partial

import uvloop

from tests.bench.contestants import QUESTION, Akcept
from tests.bench.feature_endurance import STORED, megabytes
from tests.bench.rig import cpu_of, running_rig
from tests.harness.waiting import eventually

TURNS_IN_A_THREAD = 5
_random = random.Random(1)


def question():
    """A thousand characters that compress worse than prose does."""
    return "".join(_random.choices("абвгдежзиклмнопрстуфхцчшэюя     ", k=1000)) + "\n" + QUESTION


async def stored(clients, rounds):
    async with running_rig() as rig:
        own = Akcept(masked=True)
        await own.start(rig, clients)
        print(f"a process at rest: {megabytes(own.pid):.0f} MB")

        async def chat(client):
            thread = await own.new_thread(client)
            return [(await own.say(client, thread, question())).checked() for _ in range(TURNS_IN_A_THREAD)]

        for name, work in ("turn", chat), ("approval cycle", partial(own.pay, turns=TURNS_IN_A_THREAD)):
            # The first round pays for each index's first pages.
            await rig.measure(own.pid, work, clients)
            before = await stored_after_retention(own.server)
            count = sum([(await rig.measure(own.pid, work, clients)).operations for _ in range(rounds)])
            fresh = (await own.server.database.one(STORED))["bytes"] - before
            kept = await stored_after_retention(own.server) - before
            print(f"stored for one {name}, with indexes, of {count}: {fresh / count / 1000:.1f} kB")
            print(f"  after the default retention: {kept / count / 1000:.1f} kB")
        print(f"the process after that, with masking: {megabytes(own.pid):.0f} MB")


async def stored_after_retention(server):
    """A second replica, for which thirty days last a second, deletes what the defaults would."""
    periods = dict.fromkeys(("checkpoints", "runs", "events", "traces", "every"), "1s")
    async with server.replica({"retention": periods, "connectors": {"bank": {"spec": "../bank.json"}}}):

        async def all_gone():
            left = "SELECT FROM runs UNION ALL SELECT FROM traces LIMIT 1"
            return await server.database.first(left) is None

        await eventually(all_gone)
    await server.database.execute("VACUUM FULL")
    return (await server.database.one(STORED))["bytes"]


async def cores_at_rest(rig, own, seconds):
    before = cpu_of(own.pid) + cpu_of(rig.postgres_pid)
    await asyncio.sleep(seconds)
    return (cpu_of(own.pid) + cpu_of(rig.postgres_pid) - before) / seconds


async def in_memory(clients, seconds):
    async with running_rig(chunk_pause=0.15) as rig, AsyncExitStack() as streams:
        own = Akcept()
        await own.start(rig, clients)
        threads = [await own.new_thread(client) for client in range(clients)]
        await own.say(0, threads[0], question())
        before, alone = megabytes(own.pid), await cores_at_rest(rig, own, seconds)
        for thread, headers in zip(threads, own.headers, strict=True):
            events = rig.http.get(f"{own.url}/threads/{thread}/events", headers=headers)
            (await streams.enter_async_context(events)).raise_for_status()
        listening = peak = megabytes(own.pid)
        print(f"an open event stream, of {clients}: {(listening - before) / clients * 1024:.0f} kB")
        cores = await cores_at_rest(rig, own, seconds)
        print(f"  idle, with PostgreSQL: {cores:.3f} cores, and {alone:.3f} without the streams")

        turns = asyncio.gather(
            *(own.say(client, thread, question()) for client, thread in enumerate(threads))
        )
        while not (await asyncio.wait([turns], timeout=0.2))[0]:
            peak = max(peak, megabytes(own.pid))
        assert all(reply.checked() for reply in turns.result())
        print(f"a turn in progress, of {clients}: {(peak - listening) / clients * 1024:.0f} kB")


async def main(quick):
    await stored(*((4, 2) if quick else (16, 4)))
    await in_memory(*((50, 1) if quick else (400, 10)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true")
    uvloop.run(main(parser.parse_args().quick))
