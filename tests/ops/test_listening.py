import asyncio

import httpx
import pytest
from starlette.requests import Request
from starlette.responses import PlainTextResponse

from akcept_ops.listening import LOOPBACK, MAX_HEAD_BYTES, Address, address_of, bind, serving


async def count_body(scope, receive, send):
    await PlainTextResponse(str(len(await Request(scope, receive).body())))(scope, receive, send)


@pytest.fixture
async def address():
    with bind(Address(LOOPBACK, 0)) as listener:
        async with serving(count_body, listener, lifespan="off"):
            yield address_of(listener)


@pytest.mark.parametrize(
    "start",
    [b"GET /?q=", b"GET / HTTP/1.1\r\nCookie: ", b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 20_000],
    ids=["address", "one header", "many headers"],
)
async def test_a_head_past_the_limit_is_refused_before_it_ends(address, start):
    reader, writer = await asyncio.open_connection(*address)
    writer.write(start.ljust(MAX_HEAD_BYTES + 1, b"a"))
    reply = await reader.read()
    writer.close()
    assert reply.startswith(b"HTTP/1.1 400 ")
    assert reply.endswith(b"The address and headers are over 128 KiB.")


async def test_a_long_address_is_refused_with_its_own_limit(address):
    reader, writer = await asyncio.open_connection(*address)
    writer.write(b"GET /?q=" + b"a" * 70_000 + b" HTTP/1.1\r\n\r\n")
    reply = await reader.read()
    writer.close()
    assert reply.endswith(b"The address is over 65,535 bytes.")


async def test_neither_a_body_nor_an_earlier_request_counts_towards_the_head(address):
    headers = {"Cookie": "a" * (MAX_HEAD_BYTES - 1000)}
    async with httpx.AsyncClient(trust_env=False, headers=headers) as client:
        for size in (0, 0, 5 * MAX_HEAD_BYTES, 0):
            assert (await client.post(f"http://{address}", content=b"a" * size)).text == str(size)
