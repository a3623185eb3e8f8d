"""A page of operations out of 100,000, and the gate's own CPU for one approval."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from akcept_security.gate.operation import State
from akcept_security.gate.queue import Filter
from akcept_service.api.cards import operation_body
from akcept_service.api.operations import OperationPage
from tests.bench.seeding import seed_operations
from tests.harness.postgres import running_postgres
from tests.security.gate.desk import Desk
from tests.security.gate.target import Target

PAGE = 50


async def milliseconds(work, times: int = 15) -> float:
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        await work()
        taken.append((time.perf_counter() - started) * 1000)
    return median(taken)


async def measure_lists(desk: Desk, total: int) -> None:
    requesters = [await desk.person("employee") for _ in range(200)]
    people = [each.person for each in requesters]
    like = await desk.propose(desk.ann)
    await seed_operations(desk.gate, like, people, [desk.oleg.person], total=total, pending=total // 10)
    queue, auditor, chief = desk.gate.queue, await desk.person("auditor"), await desk.person("chief")
    pending = Filter(states=[State.PENDING])
    deep = None
    for _ in range(total // 20_000):
        deep = (await queue.page(desk.oleg, pending, after=deep, limit=1000)).next

    for what, actor, filter, after, expected in [
        ("pending", desk.oleg, pending, None, PAGE),
        ("pending, from the middle", desk.oleg, pending, deep, PAGE),
        ("awaiting an operator", desk.oleg, Filter(view="awaiting"), None, PAGE),
        ("awaiting somebody who has none", chief, Filter(view="awaiting"), None, 0),
        ("all that a requester sees", requesters[0], Filter(), None, PAGE),
        ("all that somebody with none sees", chief, Filter(), None, 0),
        ("all that an operator sees", desk.oleg, Filter(), None, PAGE),
        ("failed, for an auditor", auditor, Filter(states=[State.FAILED]), None, PAGE),
        ("of a tool that was never used", auditor, Filter(tool="bank.wire"), None, 0),
    ]:

        async def page(actor=actor, filter=filter, after=after, expected=expected) -> None:
            found = await queue.page(actor, filter, after=after, limit=PAGE)
            names = await queue.requesters(found.items)
            items = [operation_body(each, names, "ru") for each in found.items]
            assert len(items) == expected and OperationPage(items=items, next=found.next).model_dump_json()

        print(f"page of {PAGE} from {total:,} as JSON, {what}: {await milliseconds(page):.1f} ms (under 20)")
    print(f"count for the tab title: {await milliseconds(lambda: queue.count(desk.oleg)):.1f} ms (under 20)")


async def measure_cycle(desk: Desk, times: int) -> None:
    """The target shares this process, so its CPU is in the figure. PostgreSQL's is not."""
    started = time.process_time()
    for _ in range(times):
        await desk.gate.executor.execute((await desk.approved()).id)
    spent = (time.process_time() - started) / times * 1000
    assert len(desk.target.effects) == times
    print(f"gate's CPU to propose, sign twice and send: {spent:.1f} ms (no target of its own)")


async def measure(postgres, quick: bool) -> None:
    async with postgres.database() as database, Target().running() as target:
        desk = Desk(database, await postgres.keys(database), target)
        await desk.deploy({"throttle": {"proposals_per_minute": 10_000}})
        desk.ann, desk.oleg = await desk.person("employee"), await desk.person("operator")
        await measure_lists(desk, 20_000 if quick else 100_000)
        await measure_cycle(desk, 100 if quick else 500)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_postgres(Path(folder)) as postgres:
        asyncio.run(measure(postgres, "--quick" in sys.argv))
