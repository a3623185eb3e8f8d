"""The least that this work can cost in Python: no framework, one read and one commit, and no guarantees."""

import os
from contextlib import asynccontextmanager

import aiohttp
import orjson
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from psycopg_pool import AsyncConnectionPool
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

CIPHER = AESGCM(os.urandom(32))
FIELDS = {"payee": {"type": "string"}, "amount": {"type": "string"}}
FUNCTION = {
    "name": "bank_create_payment",
    "description": "Pay a supplier.",
    "parameters": {"type": "object", "properties": FIELDS},
}


@asynccontextmanager
async def lifespan(app):
    pool = AsyncConnectionPool(
        os.environ["DATABASE_URL"], min_size=16, kwargs={"autocommit": True}, open=False
    )
    async with pool, aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        async with pool.connection() as connection:
            await connection.execute("CREATE TABLE IF NOT EXISTS chats (id text PRIMARY KEY, history bytea)")
        yield {"pool": pool, "http": http}


async def run(request):
    thread, body, state = request.path_params["thread"], await request.json(), request.state
    async with state.pool.connection() as connection:
        row = await (
            await connection.execute("SELECT history FROM chats WHERE id = %s", (thread,))
        ).fetchone()
    history = orjson.loads(CIPHER.decrypt(row[0][:12], row[0][12:], None)) if row else []
    if body.get("approve"):
        call = history[-1]["function_call"]
        async with state.http.post(
            os.environ["BENCH_BANK_URL"] + "/payments", json=call["arguments"]
        ) as paid:
            history.append({"role": "function", "name": call["name"], "content": await paid.text()})
    else:
        history.append({"role": "user", "content": body["text"]})
    return StreamingResponse(answer(state, thread, history), media_type="text/event-stream")


async def answer(state, thread, history):
    reply, rest = {"role": "assistant", "content": ""}, b""
    question = {"model": "GigaChat-2-Max", "messages": history, "functions": [FUNCTION], "stream": True}
    url, headers = os.environ["BENCH_MODEL_URL"] + "/chat/completions", {"Accept": "text/event-stream"}
    async with state.http.post(url, json=question, headers=headers) as response:
        async for piece in response.content.iter_any():
            *events, rest = (rest + piece).split(b"\n\n")
            deltas = [
                orjson.loads(event[6:])["choices"][0]["delta"] for event in events if event[6:7] == b"{"
            ]
            for delta in deltas:
                if "function_call" in delta:
                    reply["function_call"] = delta["function_call"]
            if text := "".join(delta.get("content", "") for delta in deltas):
                reply["content"] += text
                yield b"event: token\ndata: %b\n\n" % orjson.dumps({"text": text})
    nonce = os.urandom(12)
    async with state.pool.connection() as connection:
        await connection.execute(
            "INSERT INTO chats VALUES (%s, %s) ON CONFLICT (id) DO UPDATE SET history = excluded.history",
            (thread, nonce + CIPHER.encrypt(nonce, orjson.dumps([*history, reply]), None)),
        )
    if "function_call" in reply:
        yield b"event: operation\ndata: {}\n\n"


async def health(request):
    return Response()


app = Starlette(
    routes=[Route("/threads/{thread}", run, methods=["POST"]), Route("/health", health)], lifespan=lifespan
)
