"""Own graphs, long tasks and history through the HTTP API: the time and the server's CPU for each."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.rig import cpu_of
from tests.harness.graphs import carry_out, example_assistants, open_with, streamed
from tests.harness.postgres import running_postgres
from tests.harness.sandbox import OPEN_POLICY, sandbox_in_a_thread
from tests.harness.server import Server

FAN_OUT = """
import operator
from typing import Annotated, TypedDict

from langgraph.graph import StateGraph
from langgraph.types import Send


class State(TypedDict):
    request: str
    rows: Annotated[int, operator.add]
    answer: str


async def check(row):
    return {"rows": 1}


async def count(state):
    return {"answer": str(state["rows"])}


graph = StateGraph(State).add_sequence([check, count])
graph.set_conditional_entry_point(lambda state: [Send("check", n) for n in range(int(state["request"]))])
"""


async def measure(server, quick):
    employee, operator = await server.user("employee"), await server.user("operator")
    times = 5 if quick else 30

    async def report(what, work, times=times):
        cpu, started = cpu_of(server.process.pid), time.perf_counter()
        for _ in range(times):
            await work()
        took, spent = time.perf_counter() - started, cpu_of(server.process.pid) - cpu
        print(f"{what}: {took / times * 1000:.0f} ms, of which the server's CPU {spent / times * 1000:.0f}")

    async def turn(assistant, text, expected):
        assert expected in (await employee.say(await open_with(employee, assistant), text)).answer

    async def cycle():
        thread = await open_with(employee, "one-order")
        await carry_out((await employee.say(thread, "Купи лот")).operation, employee, operator, thread)

    await turn("agent", "/say да", "да")
    await report("a new thread and a turn, built-in", lambda: turn("default", "/say да", "да"))
    await report("a new thread and a turn, own create_agent", lambda: turn("agent", "/say да", "да"))
    await report("a plan, a subagent and a file", lambda: turn("analyst", "Обзор портфеля", "Обзор готов"))
    await report("Functional API: park, two signatures, resume", cycle)
    for rows in map(str, (10, 500) if quick else (10, 500, 5000)):
        await report(f"Send to {rows} tasks", lambda rows=rows: turn("fan-out", rows, rows), 2)

    thread, turns = await employee.new_thread(), 0
    path = f"/threads/{thread}"

    async def fork():
        (await employee.post(f"{path}/forks")).raise_for_status()

    async def regenerate():
        assert (await streamed(employee, f"{path}/regenerate")).answer == "да"

    for length in (5, 40) if quick else (5, 500):
        for _ in range(length - turns):
            await employee.say(thread, "/say да")
        turns = length
        await report(f"{turns} turns: a page of checkpoints", lambda: employee.json(f"{path}/checkpoints"), 5)
        await report(f"{turns} turns: regenerate", regenerate, 5)
        await report(f"{turns} turns: fork", fork, 5)


async def main(postgres, sandbox, folder):
    (folder / "fan_out.py").write_text(FAN_OUT)
    assistants = example_assistants() | {"fan-out": {"graph": "fan_out:graph", "path": str(folder)}}
    settings = {
        "assistants": assistants,
        "limits": {"messages_per_minute": 100_000},
        "logs": {"level": "error"},
    }
    policy = OPEN_POLICY | {"throttle": {"proposals_per_minute": 10_000}}
    async with Server(postgres, folder / "server", *sandbox.complete(settings, policy)) as server:
        await measure(server, "--quick" in sys.argv)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        running_postgres(Path(folder)) as postgres,
        sandbox_in_a_thread() as sandbox,
    ):
        asyncio.run(main(postgres, sandbox, Path(folder)))
