"""Server-sent events."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

import orjson
from fastapi.responses import StreamingResponse

from akcept_graphs.threads.events import Event

# The largest position that a client may ask to continue from.
LAST_EVENT = 2**62


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    def __init__(self, content: AsyncIterator[bytes], status_code: int = 200) -> None:
        # Without this header nginx would hold the tokens back.
        super().__init__(content, status_code, headers={"X-Accel-Buffering": "no"})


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
