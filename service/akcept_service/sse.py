"""Server-sent events."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

import orjson
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from akcept_graphs.threads.events import Event

# The largest position that a client may ask to continue from.
LAST_EVENT = 2**62


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    def __init__(self, content: AsyncIterator[bytes], status_code: int = 200) -> None:
        # Without this header nginx would hold the tokens back.
        super().__init__(content, status_code, headers={"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """It ends when the client leaves, as the stock one does, without the cost of a task group."""
        streaming = asyncio.timeout(None)

        async def end_on_disconnect() -> None:
            try:
                await self.listen_for_disconnect(receive)
            finally:
                if not ended:
                    streaming.reschedule(0)

        ended, listening = False, asyncio.create_task(end_on_disconnect())
        try:
            async with streaming:
                await self.stream_response(send)
        except TimeoutError:
            if not streaming.expired():
                raise
            await listening
        finally:
            ended = True
            listening.cancel()


async def encoded(batches: AsyncGenerator[list[Event]]) -> AsyncIterator[bytes]:
    async with aclosing(batches):
        async for batch in batches:
            yield b"".join(frame(event.kind, event.data, event.seq) for event in batch) or b": \n\n"


def frame(kind: str, data: object, id: int | None = None) -> bytes:
    head = b"" if id is None else b"id: %d\n" % id
    return head + b"event: %b\ndata: %b\n\n" % (kind.encode(), one_line(data))


def one_line(data: object) -> bytes:
    line = orjson.dumps(data)
    # JSON leaves these as they are, and some clients take them for the end of a line.
    # Looking for one byte is many times quicker than for several.
    if b"\xe2" in line:
        line = line.replace(b"\xe2\x80\xa8", b"\\u2028").replace(b"\xe2\x80\xa9", b"\\u2029")
    return line.replace(b"\xc2\x85", b"\\u0085") if b"\xc2" in line else line
