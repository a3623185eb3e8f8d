"""A customer's graph across a crash, a change of its code, and what takes too long for the quick tests."""

import shutil

import pytest

from tests.harness.graphs import EXAMPLES, carry_out, heard, open_with
from tests.harness.markers import new_marker
from tests.harness.waiting import eventually

GRAPHS = """
import asyncio
from pathlib import Path
from typing import TypedDict

from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph

from akcept_graphs.workflows import Outcome, chat_model, operation_node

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


@task
async def nothing():
    pass


@entrypoint()
async def endless(request):
    while True:
        await nothing()


@entrypoint()
async def echo(request):
    return await chat_model().ainvoke(request)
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
    named |= {name: {"graph": f"flat:{name}", "path": str(tmp_path)} for name in ("endless", "echo")}
    named["endless"]["recursion_limit"] = 2
    settings = {"assistants": named, "model": {"inside_contour": False}}
    async with new_server(settings, env={"PYTHONDONTWRITEBYTECODE": "1"}) as server:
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
    assert (clean.returncode, clean.stdout) == (0, "Graphs checked: 5. Findings: 0.\n")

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


async def test_an_endless_loop_of_tasks_is_ended_while_a_masked_graph_answers(host, sandbox):
    employee, marker = await host.user("employee"), new_marker()
    looping = await open_with(employee, "endless")

    async with employee.stream("POST", f"/threads/{looping}/messages", json={"text": "да"}) as events:
        answered = await employee.say(
            await open_with(employee, "echo"), f"{marker} /say a.petrova@example.ru"
        )
        errors = [event.data["code"] async for event in events if event.name == "error"]

    assert errors == ["recursion_limit"]
    assert answered.answer == "a.petrova@example.ru"
    [request] = await sandbox.model.requests(marker)
    assert "petrova" not in str(request)
