"""A customer's graph across a crash and across a change of its code."""

import shutil

import pytest

from tests.harness.graphs import EXAMPLES, carry_out, heard, open_with
from tests.harness.waiting import eventually

GRAPHS = """
import asyncio
from pathlib import Path
from typing import TypedDict

from langgraph.graph import START, StateGraph

from akcept_graphs.workflows import Outcome, operate, operation_node

HERE = Path(__file__).parent
ORDER = {"ticker": "SBER", "side": "buy", "lots": 1, "price": "305.50"}


class State(TypedDict):
    request: str
    outcome: Outcome
    answer: str


def count(state):
    with (HERE / "counted").open("a") as file:
        file.write("x")


async def dawdle(state):
    (HERE / "dawdling").touch()
    while not (HERE / "go").exists():
        await asyncio.sleep(0.02)
    return {"answer": state["outcome"].state}


pay = operation_node("broker.placeOrder", lambda state: ORDER)
graph = StateGraph(State).add_sequence([count, ("pay", pay), dawdle]).add_edge(START, "count")
"""
RENAMES = {
    "flat": ('"pay"', '"buy"', "`pay`"),
    "basket": ('("order", op', '("buy", op', "`purchase/order`"),
    "one_order": ("place(", "send(", "`graph/place`"),
}


@pytest.fixture
async def host(new_server, tmp_path):
    (tmp_path / "flat.py").write_text(GRAPHS)
    for name in ("basket", "one_order"):
        shutil.copy(EXAMPLES / f"{name}.py", tmp_path)
    named = {name: {"graph": f"{name}:graph", "path": str(tmp_path)} for name in RENAMES}
    async with new_server({"assistants": named}, env={"PYTHONDONTWRITEBYTECODE": "1"}) as server:
        yield server


async def test_a_renamed_node_is_found_by_the_check_and_its_operation_is_not_lost(host, sandbox, tmp_path):
    operator, parked = await host.user("operator"), {}
    for name in RENAMES:
        employee = await host.user("employee")
        thread = await open_with(employee, name)
        events = await employee.say(thread, "SBER")
        parked[name] = (
            employee,
            thread,
            (await employee.say(thread, "1") if name == "basket" else events).operation,
        )
    clean = await host.cli("graph", "check")
    assert (clean.returncode, clean.stdout) == (0, "Graphs checked: 3. Findings: 0.\n")

    shutil.rmtree(tmp_path / "__pycache__", ignore_errors=True)
    for name, (old, new, _) in RENAMES.items():
        file = tmp_path / f"{name}.py"
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    check = await host.cli("graph", "check")
    await host.restart()

    assert check.returncode == 1
    for name, (employee, thread, operation) in parked.items():
        assert (
            f"thread {thread} waits at {RENAMES[name][2]} for operation no. {operation['number']}"
            in check.stdout
        )
        await carry_out(operation, employee, operator, thread)
        assert (await heard(employee, thread, "error"))["code"] == "graph_changed"
        assert (await employee.messages(thread))[-1]["operation"]["state"] == "succeeded"
        assert len((await employee.json("/operations"))["items"]) == 1
        assert await sandbox.broker.requests(employee.name) == 1
        assert (await employee.say(thread, "SBER")).named("done")[0]["state"] == "parked"


async def test_a_crash_after_the_resume_repeats_neither_the_operation_nor_finished_steps(
    host, sandbox, tmp_path
):
    employee, operator = await host.user("employee"), await host.user("operator")
    thread = await open_with(employee, "flat")
    operation = (await employee.say(thread, "купи")).operation
    await employee.approve(operation)
    await operator.approve(operation)
    await eventually((tmp_path / "dawdling").exists)

    await host.kill()
    (tmp_path / "go").touch()
    await host.start()
    await employee.settled(thread)

    assert (await employee.messages(thread))[-1]["text"] == "succeeded"
    assert (tmp_path / "counted").read_text() == "x"
    assert await sandbox.broker.requests(employee.name) == 1
