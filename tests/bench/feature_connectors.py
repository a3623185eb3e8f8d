"""What a connector adds to a read, and how long a large spec takes to load. Targets run apart."""

import asyncio
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import aiohttp
import uvloop
from langchain_core.messages import HumanMessage

from akcept_graphs.assistant.tool_choice import ToolIndex
from akcept_graphs.assistant.tool_results import result_text
from akcept_graphs.connectors.openapi.spec import Spec
from akcept_graphs.models.schemas import function_for
from akcept_ops.environment import scrub_environment
from akcept_ops.sandbox.broker.server import create_app
from akcept_ops.wiring import wire
from akcept_security.identity.actor import Actor
from tests.graphs.assistant.test_tool_choice import gated
from tests.graphs.connectors.help_desk import help_desk
from tests.graphs.connectors.systems import TEXT, connected, openapi
from tests.harness.client import new_person
from tests.harness.model import on_loopback
from tests.harness.postgres import running_postgres
from tests.harness.server import Installation

QUOTE = {
    "/quote": {
        "get": {"operationId": "getQuote", "parameters": [{"in": "query", "name": "ticker", "schema": TEXT}]}
    }
}
READ = {"level": "read"}


def serve(pipe):
    async def run():
        desk = help_desk()[0].streamable_http_app(json_response=True)
        async with on_loopback(create_app()) as broker, on_loopback(desk) as mcp:
            pipe.send((f"http://{broker}", f"http://{mcp}/mcp"))
            await asyncio.to_thread(pipe.recv)

    uvloop.run(run())


async def median_ms(call, rounds):
    """Of the time that the caller waits, and the mean of this process's CPU."""
    for _ in range(20):
        assert await call()
    waits, cpu = [], time.process_time()
    for _ in range(rounds):
        started = time.perf_counter()
        await call()
        waits.append(time.perf_counter() - started)
    return statistics.median(waits) * 1000, (time.process_time() - cpu) * 1000 / rounds


async def reads(folder, postgres, broker, mcp, rounds):
    python = {"kind": "python", "class": "akcept_ops.sandbox.broker.connector:Broker", "url": broker}
    connectors = {
        "openapi": openapi(folder, broker, QUOTE, {"getQuote": READ}),
        "python": python | {"tools": {"getQuote": READ}},
        "mcp": {"kind": "mcp", "url": mcp, "tools": {"search": READ}},
    }
    policy = {"grants": [{"to": "employee", "connectors": list(connectors), "level": "read"}]}
    settings = Installation(postgres, folder / "site", {"connectors": connectors}, policy).settings()
    async with wire(settings, working=False) as services, aiohttp.ClientSession() as session:
        await services.gate.catalogue.refresh()
        actor = Actor((await new_person(services.identity, services.database))[0])

        async def direct():
            async with session.get(f"{broker}/quote?ticker=SBER") as reply:
                return await reply.json()

        bare, _ = await median_ms(direct, rounds)
        print(f"a bare HTTP read: {bare:.2f} ms")
        for kind in ("openapi", "python"):
            name = f"{kind}.getQuote"
            wait, _ = await median_ms(
                lambda name=name: services.gate.read(actor, name, {"ticker": "SBER"}), rounds
            )
            print(f"added by the gate, audit and connector ({kind}): {wait - bare:.2f} ms (under 3 ms)")
        wait, cpu = await median_ms(lambda: services.gate.read(actor, "mcp.search", {"words": "a"}), rounds)
        print(f"a whole MCP read, server included: {wait:.2f} ms, {cpu:.2f} ms of our CPU (under 3 ms)")


async def large_spec(file):
    listed = {entry.name: READ for entry in Spec(file).entries}
    started = time.perf_counter()
    async with connected(
        {"kind": "openapi", "spec": str(file), "url": "http://127.0.0.1:1", "tools": listed}
    ) as t:
        tools = [gated("invest", tool) for tool in await t.connector.tools()]
    for each in tools:
        function_for(each.model_name, each.tool.description, each.tool.schema)
    index = ToolIndex(tools)
    print(f"load and index {len(tools)} T-Invest tools: {time.perf_counter() - started:.2f} s (under 2 s)")
    request, started = [HumanMessage("Какие дивиденды платил Сбер в прошлом году?")], time.perf_counter()
    for _ in range(200):
        index.choose(request, 16)
    print(f"choose 16 of them: {(time.perf_counter() - started) * 5:.3f} ms")


def large_result():
    result = {"rows": [{"account": f"{number:020}", "sum": "1000.50"} for number in range(100_000)]}
    started = time.perf_counter()
    result_text(result)
    print(f"cut a 5 MB result: {(time.perf_counter() - started) * 1000:.0f} ms")


def main():
    scrub_environment()
    ours, theirs = multiprocessing.Pipe()
    target = multiprocessing.get_context("spawn").Process(target=serve, args=(theirs,), daemon=True)
    target.start()
    try:
        with tempfile.TemporaryDirectory() as name, running_postgres(Path(name)) as postgres:
            uvloop.run(reads(Path(name), postgres, *ours.recv(), 100 if "--quick" in sys.argv else 2000))
    finally:
        ours.send("done")
        target.join()
    if data := os.environ.get("AKCEPT_OUTSIDE_DATA"):
        uvloop.run(large_spec(Path(data) / "openapi/t-invest-1.43.yaml"))
    else:
        print("load the T-Invest spec: not measured, as AKCEPT_OUTSIDE_DATA is not set")
    large_result()


if __name__ == "__main__":
    main()
