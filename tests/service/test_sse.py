import asyncio
import socket
from contextlib import asynccontextmanager

import httpx
import pytest

from akcept_ops.listening import serving
from akcept_service.sse import EventStream


@asynccontextmanager
async def streaming(frames):
    async def app(scope, receive, send):
        await EventStream(frames())(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with serving(app, listener, lifespan="off"), httpx.AsyncClient(trust_env=False) as http:
            yield http.stream("GET", url)


async def test_a_silent_stream_is_closed_when_its_client_leaves():
    closed = asyncio.Event()

    async def frames():
        try:
            yield b"first"
            await asyncio.Event().wait()
        finally:
            closed.set()

    async with streaming(frames) as request:
        async with request as response:
            assert await anext(response.aiter_raw()) == b"first"
            assert not closed.is_set()
        await asyncio.wait_for(closed.wait(), 10)


async def test_a_timeout_within_a_stream_does_not_pass_for_its_end():
    async def frames():
        yield b"first"
        raise TimeoutError

    async with streaming(frames) as request, request as response:
        with pytest.raises(httpx.RemoteProtocolError):
            await response.aread()
