"""CPU of a turn through each adapter, against a native one on the same server. They take turns."""

import argparse
import json
import time
from collections import defaultdict
from functools import partial
from uuid import uuid4

import orjson
import uvloop

from tests.bench.contestants import QUESTION, Akcept, Reply, events, payment_request
from tests.bench.rig import Result, running_rig

CLIENTS = 16
TARGET = 1.3


class Clients:
    """Each holds a chat of `turns` turns, checks every answer, and returns the times to the first tokens."""

    def __init__(self, akcept):
        self._akcept = akcept

    async def native(self, client, turns):
        return await self._akcept.chat(client, turns)

    async def openai(self, client, turns, *, stream=True):
        messages, delays, chat = [], [], str(uuid4())
        for _ in range(turns):
            messages.append({"role": "user", "content": QUESTION})
            reply, body = Reply(), {"model": "default", "messages": messages, "stream": stream, "user": chat}
            async with self._post(client, "/openai/v1/chat/completions", body) as response:
                if not stream:
                    reply.add((await response.json())["choices"][0]["message"]["content"])
                async for line in response.content:
                    if line.startswith(b"data: {"):
                        reply.add(orjson.loads(line[6:])["choices"][0]["delta"].get("content"))
            messages.append({"role": "assistant", "content": reply.text})
            delays.append(reply.checked())
        return delays

    async def langgraph(self, client, turns, *, modes):
        async with self._post(client, "/langgraph/threads", {}) as response:
            path = f"/langgraph/threads/{(await response.json())['thread_id']}/runs/stream"
        delays = []
        for _ in range(turns):
            said = {"messages": [{"type": "human", "content": QUESTION, "id": str(uuid4())}]}
            reply, body = Reply(), {"assistant_id": "default", "input": said, "stream_mode": modes}
            async with self._post(client, path, body) as response:
                async for name, data, _ in events(response):
                    if name == "messages":
                        reply.add(data[0]["content"])
            delays.append(reply.checked())
        return delays

    async def native_proposal(self, client, turns):
        thread = await self._akcept.new_thread(client)
        replies = [await self._akcept.say(client, thread, payment_request()) for _ in range(turns)]
        assert all(reply.operation for reply in replies)
        return [time.perf_counter() - reply.began for reply in replies]

    async def mcp_proposal(self, client, turns):
        delays = []
        for id in range(turns):
            began, (_, name, arguments) = time.perf_counter(), payment_request().splitlines()[1].split(" ", 2)
            call = {"name": name, "arguments": json.loads(arguments)}
            body = {"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": call}
            async with self._post(client, "/mcp", body) as response:
                assert (await response.json())["result"]["structuredContent"]["state"] == "pending"
            delays.append(time.perf_counter() - began)
        return delays

    def _post(self, client, path, body):
        akcept = self._akcept
        return akcept.http.post(akcept.server.url + path, json=body, headers=akcept.headers[client])


async def compare(rig, akcept, title, ways, *, turns, clients, rounds):
    results = defaultdict(Result)
    for _ in range(rounds):
        for name, way in ways.items():
            await rig.measure(akcept.pid, partial(way, turns=turns), clients, results[name])
    print(f"\n{title:44}{'CPU':>10}{'of it SQL':>12}{'of native':>12}   (target {TARGET}x)")
    for name, result in results.items():
        ratio = result.cpu_ms / results["native"].cpu_ms
        print(f"{name:44}{result.cpu_ms:7.1f} ms{result.database_ms:9.1f} ms{ratio:11.2f}x", flush=True)


async def main(quick):
    async with running_rig() as rig:
        akcept = Akcept()
        await akcept.start(rig, CLIENTS)
        clients = Clients(akcept)
        chats = {
            "native": clients.native,
            "OpenAI, streamed": clients.openai,
            "OpenAI, whole": partial(clients.openai, stream=False),
            "LangGraph, messages-tuple and updates": partial(
                clients.langgraph, modes=["messages-tuple", "updates"]
            ),
            "LangGraph, messages-tuple and values": partial(
                clients.langgraph, modes=["messages-tuple", "values"]
            ),
        }
        # An outside agent brings its own model, so MCP has no chat turn.
        proposals = {"native": clients.native_proposal, "MCP": clients.mcp_proposal}
        for way in [*chats.values(), *proposals.values()]:
            await way(0, turns=10)
        run = partial(compare, rig, akcept)
        await run("A turn in a chat of 5", chats, turns=5, clients=CLIENTS, rounds=1 if quick else 4)
        await run("A turn in a chat of 100", chats, turns=100, clients=4, rounds=1 if quick else 4)
        await run("A proposal", proposals, turns=5, clients=CLIENTS, rounds=1 if quick else 3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true")
    uvloop.run(main(parser.parse_args().quick))
