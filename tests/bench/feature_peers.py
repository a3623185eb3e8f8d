"""A chat turn and an approval cycle, beside the peers. They take turns, so that drift hits all alike."""

import argparse
from collections import defaultdict
from functools import partial

import uvloop

from tests.bench.contestants import Aegra, Akcept, PlainApp
from tests.bench.rig import Result, running_rig

CLIENTS = 32
# In one thread. Longer threads cost the stock stack more and more, and Akcept the same.
TURNS = {"chat": 5, "pay": 2}


async def compare(contestants, chunk_pause, rounds):
    results = defaultdict(Result)
    async with running_rig(chunk_pause) as rig:
        for contestant in contestants:
            await contestant.start(rig, CLIENTS)
        # The first round warms up and is not counted.
        for round in range(rounds + 1):
            for kind, turns in TURNS.items():
                for contestant in contestants:
                    paid = await rig.payments()
                    work = partial(getattr(contestant, kind), turns=turns)
                    await rig.measure(contestant.pid, work, CLIENTS, round and results[contestant.name, kind])
                    assert await rig.payments() - paid == (CLIENTS * turns if kind == "pay" else 0)
    return results


def report(contestants, results):
    print(f"{'':22}{'chat turn, CPU':>28}{'approval cycle, CPU':>28}{'first token, p95':>22}")
    peer = [results[Aegra.name, kind] for kind in TURNS]
    for contestant in contestants:
        own = [results[contestant.name, kind] for kind in TURNS]
        cells = [
            f"{mine.cpu_ms:.1f} ms (SQL {mine.database_ms:.1f}) {mine.cpu_ms / theirs.cpu_ms:.2f}x"
            for mine, theirs in zip(own, peer, strict=True)
        ]
        first = own[0].first_token_p95_ms
        wait = f"{first:.0f} ms {first / peer[0].first_token_p95_ms:.2f}x"
        print(f"{contestant.name:22}{cells[0]:>28}{cells[1]:>28}{wait:>22}")
    print(f"{'target':22}{'0.25x':>28}{'0.33x':>28}{'0.25x':>22}", flush=True)


async def main(quick):
    for pause in [0] if quick else [0, 0.02]:
        contestants = [Akcept(), Aegra()]
        if not quick:
            others = [PlainApp("FastAPI, by the docs", "by_the_docs"), PlainApp("No framework", "floor")]
            contestants += [Akcept("Akcept, masked", masked=True), *others]
        print(f"\n{CLIENTS} clients, 60 chunks {f'{pause * 1000:.0f} ms apart' if pause else 'at once'}")
        report(contestants, await compare(contestants, pause, rounds=1 if quick else 2 if pause else 4))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true")
    uvloop.run(main(parser.parse_args().quick))
