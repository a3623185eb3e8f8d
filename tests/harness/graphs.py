"""The assistants of docs/examples/graphs, and short ways to talk to them."""

import json
from pathlib import Path

import yaml

from tests.harness.client import Events
from tests.harness.waiting import eventually

EXAMPLES = Path(__file__).parents[2] / "docs/examples/graphs"


def example_assistants():
    named = yaml.safe_load((EXAMPLES / "assistants.yaml").read_text(encoding="utf-8"))["assistants"]
    return {name: each | ({"path": str(EXAMPLES)} if "graph" in each else {}) for name, each in named.items()}


def call(tool, **arguments):
    """A line that tells the stand-in model to call a tool."""
    # Escaped, so that a directive among the arguments is left for the subagent.
    written = json.dumps(arguments, ensure_ascii=False).replace("/", "\\u002f")
    return f"/call {tool} {written}"


def buy(lots=1):
    return call("broker_place_order", ticker="SBER", side="buy", lots=lots, price="305.50")


async def open_with(client, assistant):
    return (await client.post("/threads", json={"assistant": assistant})).raise_for_status().json()["id"]


async def streamed(client, path, **body):
    async with client.stream("POST", path, json=body) as events:
        return Events([event async for event in events])


async def carry_out(operation, employee, operator, thread):
    """Sign it, and wait until its outcome has resumed the thread."""
    await employee.approve(operation)
    await operator.approve(operation)
    await employee.until(operation, "succeeded")
    await employee.settled(thread)


async def heard(client, thread, kind):
    """The thread's first stored event of this kind, once there is one."""

    async def stored():
        query = "SELECT FROM events WHERE thread_id = %s AND kind = %s"
        return bool(await client._server.database.all(query, (thread, kind)))

    await eventually(stored)
    async with client.stream("GET", f"/threads/{thread}/events") as events:
        return await anext(event.data async for event in events if event.name == kind)
