"""The unmodified clients of the three adapters, pointed at a server under test."""

from contextlib import asynccontextmanager

from akcept_security.identity.actor import Level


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


async def signed(employee, operator, id, until="succeeded") -> dict:
    operation = await employee.json(f"/operations/{id}")
    await employee.approve(operation)
    await operator.approve(operation)
    return await employee.until(operation, until)


async def operations_of(user) -> list[dict]:
    return (await user.json("/operations", view="mine"))["items"]
