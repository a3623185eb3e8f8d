"""FastAPI and the stock stack with its encrypted saver. It has no sign-in, audit or limits."""

import json
import os
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from langchain_core.messages import AIMessageChunk
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.encrypted import EncryptedSerializer
from langgraph.types import Command
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool
from stock_agent import agent


@asynccontextmanager
async def lifespan(app):
    options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
    async with AsyncConnectionPool(
        os.environ["DATABASE_URL"], min_size=20, kwargs=options, open=False
    ) as pool:
        saver = AsyncPostgresSaver(pool, serde=EncryptedSerializer.from_pycryptodome_aes(key=os.urandom(32)))
        await saver.setup()
        app.state.graph = agent(saver)
        yield


app = FastAPI(lifespan=lifespan)


@app.get("/health")
async def health():
    return {}


@app.post("/threads/{thread}")
async def run(thread: str, body: dict):
    approval = Command(resume={"decisions": [{"type": "approve"}]})
    step = approval if body.get("approve") else {"messages": [("user", body["text"])]}

    async def events():
        config = {"configurable": {"thread_id": thread}}
        async for mode, data in app.state.graph.astream(step, config, stream_mode=["messages", "updates"]):
            if mode == "messages" and isinstance(data[0], AIMessageChunk) and data[0].content:
                yield f"event: token\ndata: {json.dumps({'text': data[0].content})}\n\n"
            elif mode == "updates" and "__interrupt__" in data:
                yield "event: operation\ndata: {}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream")
