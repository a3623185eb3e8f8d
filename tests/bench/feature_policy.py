"""What a limit check costs as its window fills, and what a long deny list adds."""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path
from uuid import uuid4

from akcept_security.gate.policy.policy import Policy
from tests.harness.postgres import running_postgres
from tests.security.gate.policy.examples import GRANT, MONDAY_NOON_IN_MOSCOW, Office, call, person

LIMITS = """limits:
  - {tools: bank.*, per: user, window: 24h, amount: 900 млрд}
  - {tools: bank.*, per: connector, window: 30d, amount: 900 млрд}
"""


async def milliseconds(work, times):
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        await work()
        taken.append(time.perf_counter() - started)
    return statistics.median(taken) * 1000


async def measure(postgres, filled):
    async with postgres.database() as database:
        office, made = Office(database, await postgres.keys(database)), call(100, person())
        limited, free = office.controls(LIMITS), office.controls()

        def admit():
            return office.admit(limited, made)

        empty = await milliseconds(admit, 100)
        print(f"policy check and reservation under two limits, empty window: {empty:.2f} ms (under 2)")
        for _ in range(filled // 100):
            async with database.transaction() as tx:
                for _ in range(100):
                    id = uuid4()
                    await free.limits.reserve(tx, made, {id: made})
                    await tx.flush()
                    free.limits.start_ageing(tx, id)
        afresh = await milliseconds(admit, 1)
        print(
            f"first check of a new limit, {filled:,} operations in the window: {afresh:.0f} ms (under 2000)"
        )
        full = await milliseconds(admit, 100)
        print(f"later checks, {filled:,} operations in the window: {full:.2f} ms (as with an empty one)")

    denied = ", ".join(f"ООО Компания {number}" for number in range(filled // 5))
    policy = Policy(GRANT + f"lists: [{{tools: bank.*, field: payee, deny: [{denied}]}}]")

    async def screen():
        policy.terms(made, MONDAY_NOON_IN_MOSCOW)

    print(f"rules with a deny list of {filled // 5:,}: {await milliseconds(screen, 200):.3f} ms (under 0.2)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_postgres(Path(folder)) as postgres:
        asyncio.run(measure(postgres, 5_000 if "--quick" in sys.argv else 50_000))
