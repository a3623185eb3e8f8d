"""What tracing adds to a turn and to an approval, what it stores, and how fast a trace is read."""

import argparse
import time
from functools import partial

import uvloop

from tests.bench.contestants import Akcept
from tests.bench.rig import Result, running_rig

CLIENTS = 16
STORED = "SELECT count(*) AS traces, pg_total_relation_size('traces') AS bytes FROM traces"


async def overhead(rig, traced, plain, title, work, rounds):
    """In alternate rounds, so that a busy moment of the machine falls on both."""
    results = {traced: Result(), plain: Result()}
    for own in results:
        await rig.measure(own.pid, partial(work, own), CLIENTS)
    for number in range(rounds):
        for own in list(results)[:: 1 if number % 2 else -1]:
            await rig.measure(own.pid, partial(work, own), CLIENTS, results[own])
    on, off = results[traced].cpu_ms, results[plain].cpu_ms
    print(f"{title}: {on:.2f} ms of CPU traced, {off:.2f} ms not: {on / off - 1:+.1%} (10%)")


async def reading(own, times):
    async def timed(path):
        began = time.perf_counter()
        for _ in range(times):
            response = (await own.server.http.get(path, headers=own.headers[0])).raise_for_status()
        return response, 1000 * (time.perf_counter() - began) / times

    listed, list_ms = await timed("/api/v1/traces")
    id = listed.json()["items"][0]["id"]
    (_, api_ms), (_, page_ms) = await timed(f"/api/v1/traces/{id}"), await timed(f"/traces/{id}")
    print(f"a page of traces: {list_ms:.1f} ms; one trace: {api_ms:.1f} ms; its waterfall: {page_ms:.1f} ms")


async def main(quick):
    async with running_rig() as rig:
        traced, plain = Akcept("traced"), Akcept("plain", settings={"traces": {"store": False}})
        for own in traced, plain:
            await own.start(rig, CLIENTS)
        await overhead(rig, traced, plain, "chat turn", partial(Akcept.chat, turns=10), 2 if quick else 16)
        stored = await traced.server.database.one(STORED)
        print(f"  stored for a turn, with indexes: {stored['bytes'] / stored['traces']:.0f} bytes")
        await overhead(rig, traced, plain, "approval cycle", partial(Akcept.pay, turns=5), 1 if quick else 4)
        await reading(traced, 20)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true")
    uvloop.run(main(parser.parse_args().quick))
