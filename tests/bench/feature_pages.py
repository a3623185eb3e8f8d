"""Each page of the portal over HTTP, with 100,000 operations, 200 employees and a 1,000-message thread."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from uuid import UUID

from akcept_ops.environment import scrub_environment
from akcept_ops.wiring import wire
from tests.bench.seeding import seed_operations
from tests.harness.orders import ask_for_order
from tests.harness.postgres import running_postgres
from tests.harness.sandbox import OPEN_POLICY, sandbox_in_a_thread
from tests.harness.server import Server
from tests.harness.visitor import Visitor

TARGET_MILLISECONDS = 50
EMPTY = ("/unknown", "/delegations", "/stops", "/erasures")
ANSWER = (
    "/say **Остатки** на утро:<br><br>| Счёт | Сумма |<br>|---|--:|" + "<br>| Расчётный | 1 250 000,00 |" * 5
)


async def long_thread(employee, messages: int) -> str:
    """Its last page has tables and five cards."""
    thread = await employee.new_thread()
    for _ in range(messages // 2 - 7):
        await employee.say(thread, ANSWER)
    for lots in range(1, 6):
        await employee.say(thread, f"Купи {lots} лотов Газпрома")
    return thread


async def measure_page(visitor: Visitor, path: str, label: str, times: int) -> float:
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        reply = await visitor.send("GET", path)
        taken.append((time.perf_counter() - started) * 1000)
        assert reply.status_code == 200, path
    assert 'class="empty"' not in reply.text or path.startswith(("/unknown", "/deleg", "/stops", "/eras")), (
        path
    )
    print(f"{label}: {median(taken):.1f} ms, {len(reply.content) / 1024:.0f} KB")
    return median(taken)


async def measure(server: Server, quick: bool) -> None:
    total, messages, times = (10_000, 100, 5) if quick else (100_000, 1000, 15)
    employee, operator = await server.user(), await server.user("operator")
    officer = await server.user("security", "admin")
    colleagues = [(await server.user()).person for _ in range(199)]
    order = await employee.approve(await ask_for_order(employee))
    thread = await long_thread(employee, messages)
    async with wire(server.settings(), working=False) as services:
        like = await services.gate.outcome(UUID(order["id"]))
        requesters = [employee.person, *colleagues]
        await seed_operations(services.gate, like, requesters, [operator.person], total=total, pending=1000)

    card, chat = f"/operations/{order['id']}", f"/chat/{thread}"
    pages = {
        employee: ["/chat", chat, f"{chat}?before={messages}", "/chats?q=остатки", "/requests", "/account"],
        operator: ["/queue", card, f"{card}/edit", "/operations?state=failed", "/unknown", "/delegations"],
        officer: [
            *(
                "/overview",
                "/overview?days=90",
                "/operations",
                "/audit",
                f"/audit{card}",
                "/audit/verification",
            ),
            *("/stops", "/rights", "/policy", "/keys", "/erasures", "/people", "/systems"),
        ],
    }
    print(f"{total:,} operations, 1,000 of them in the queue, and {messages:,} messages; median of {times}")
    slowest = 0.0
    for user, paths in pages.items():
        visitor = Visitor(server, user, akcept_language="ru")
        for path in paths:
            label = path.replace(order["id"], "ID").replace(thread, "ID")
            slowest = max(slowest, await measure_page(visitor, path, label, times))
    print(f"the slowest page: {slowest:.1f} ms (under {TARGET_MILLISECONDS})")


async def main(folder: Path, quick: bool) -> None:
    settings = {"limits": {"messages_per_minute": 100_000}, "logs": {"level": "warning"}}
    policy = OPEN_POLICY | {"throttle": {"pending_per_user": 1000}}
    with running_postgres(folder) as postgres, sandbox_in_a_thread() as sandbox:
        async with Server(postgres, folder / "server", *sandbox.complete(settings, policy)) as server:
            await measure(server, quick)


if __name__ == "__main__":
    scrub_environment()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), "--quick" in sys.argv))
