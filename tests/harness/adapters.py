"""The unmodified clients of the three adapters, pointed at a server under test."""

from contextlib import asynccontextmanager

from akcept_security.identity.actor import Level
from tests.harness.orders import order


async def token_of(server, user, level="transfer") -> str:
    return (await server.identity.tokens.issue(user.person.id, Level(level))).token


def openai_client(server, token):
    from openai import AsyncOpenAI

    return AsyncOpenAI(base_url=f"{server.url}/openai/v1", api_key=token, max_retries=0)


def langgraph_client(server, token):
    from langgraph_sdk import get_client

    return get_client(url=f"{server.url}/langgraph", api_key=token)


@asynccontextmanager
async def mcp_client(server, token, **options):
    import httpx2
    from mcp.client import Client
    from mcp.client.streamable_http import streamable_http_client

    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60, verify=False) as http,
        Client(streamable_http_client(f"{server.url}/mcp", http_client=http), **options) as client,
    ):
        yield client


async def signed(employee, operator, id, *until) -> dict:
    operation = await employee.json(f"/operations/{id}")
    await employee.approve(operation)
    await operator.approve(operation)
    return await employee.until(operation, *(until or ["succeeded"]))


async def operations_of(user) -> list[dict]:
    return (await user.json("/operations", view="mine"))["items"]


async def plant_through_adapters(server, user, markers) -> None:
    """A marker in every input that the adapters take, and in some that they refuse."""

    async def send(path, body, method="POST", *, ok=True, **headers):
        reply = await server.http.request(method, path, json=body, headers=user.headers | headers)
        assert reply.is_success == ok, reply.text
        return reply

    def rpc(tool, arguments):
        call = {"name": tool, "arguments": arguments}
        return {"jsonrpc": "2.0", "id": markers["rpc"], "method": "tools/call", "params": call}

    envelope = {"akcept_request_key": markers["mcpkey"], "akcept_reason": markers["mcpreason"]}
    proposed = (await send("/mcp", rpc("broker_place_order", order() | envelope))).json()
    withdrawal = {"id": proposed["result"]["structuredContent"]["id"], "comment": markers["mcpcomment"]}
    await send("/mcp", rpc("akcept_withdraw_operation", withdrawal))
    await send("/mcp", rpc("broker_get_quote", {"ticker": markers["mcpread"]}))
    await send("/mcp", rpc(markers["mcptool"], {markers["mcpargument"]: 1}))
    await send("/mcp", {markers["mcpbroken"]: 1}, ok=False)

    roles = ("system", "user", "assistant", "tool", "user")
    messages = [{"role": role, "content": markers[f"openai{n}"]} for n, role in enumerate(roles)]
    for model in ("default", "akcept.plain", markers["openaimodel"]):
        body = {"model": model, "messages": messages, "user": markers["openaiuser"]}
        chat = {"X-OpenWebUI-Chat-Id": markers["openaichat"]}
        await send("/openai/v1/chat/completions", body, ok=model != markers["openaimodel"], **chat)

    labels = {"metadata": {markers["labelname"]: markers["labelvalue"]}}
    thread = (await send("/langgraph/threads", labels)).json()["thread_id"]
    said = {"type": "human", "content": markers["graphtext"], "id": markers["graphid"]}
    run = labels | {"assistant_id": "default", "input": {"messages": [said]}}
    await send(f"/langgraph/threads/{thread}/runs/wait", run)
    await send(f"/langgraph/threads/{thread}/runs", run | {"config": {"a": markers["config"]}}, ok=False)
    await send("/langgraph/runs/crons", run | {"schedule": "0 9 1 1 *"})
    item = {"namespace": [markers["namespace"]], "key": markers["itemkey"], "value": {"a": markers["item"]}}
    await send("/langgraph/store/items", item, "PUT")
