"""POST /chat/completions: the answer's way to the client, with the faults that happen on it."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from akcept_ops.sandbox.model.conversation import JSON, Rejection
from akcept_ops.sandbox.model.faults import Active, Fault, Faults
from akcept_ops.sandbox.model.replies import Completion, encoded

_LOOK_EVERY_SECONDS = 0.05
_LOOK_EVERY_CHUNKS = 20
_DONE = b"data: [DONE]\n\n"


def overflow(*, openai: bool) -> Rejection:
    if openai:
        return Rejection(400, "The prompt is past this model's maximum context length.")
    return Rejection(422, "CONTEXT_TOO_LONG: the request is past the model's context")


async def instead_of_reply(
    request: Request, active: Active, faults: Faults, *, openai: bool
) -> Response | None:
    if fault := active.get("hang"):
        await _hold(request, fault, faults)
    if fault := active.get("status"):
        status = int(fault.value or 500)
        headers = None if fault.retry_after is None else {"Retry-After": str(fault.retry_after)}
        # Real errors quote the request.
        raise Rejection(status, f"{HTTPStatus(status).phrase} {fault.marker}".strip(), headers)
    if "overflow" in active:
        raise overflow(openai=openai)
    if "html" in active:
        return HTMLResponse("<html><body>Gateway sign-in</body></html>")
    if fault := active.get("redirect"):
        return RedirectResponse(str(fault.value or "/moved"), 307)
    return None


async def _hold(request: Request, fault: Fault, faults: Faults) -> None:
    while faults.holds(fault) and not await request.is_disconnected():  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_EVERY_SECONDS)


class Delivery(Response):
    """Unlike Starlette's responses, this one can leave its body unfinished, which drops the connection."""

    def __init__(
        self, completion: Completion, faults: Faults, headers: dict[str, str], *, stream: bool, pause: float
    ) -> None:
        kind = "text/event-stream" if stream else "application/json; charset=utf-8"
        self.status_code = 200
        self.background = None
        self.init_headers(headers | {"content-type": kind})
        self._completion = completion
        self._active = completion.faults
        self._faults = faults
        self._stream = stream
        self._pause = float(self._active["slow"].value or 0.2) if "slow" in self._active else pause

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        if self._stream:
            async for data in self._paced(Request(scope, receive)):
                await send({"type": "http.response.body", "body": data, "more_body": True})
        body = self._ending() if self._stream else encoded(self._completion.whole())
        cut = "cut" in self._active
        await send({"type": "http.response.body", "body": body[:5] if cut else body, "more_body": cut})

    async def _paced(self, request: Request) -> AsyncIterator[bytes]:
        events, self._last_events = self._completion.events()
        if "endless_text" in self._active:
            endless = _lines([{"choices": [{"delta": {"content": "и ещё " * 1000}, "index": 0}]}])
            while not await request.is_disconnected():
                yield endless
                await asyncio.sleep(0.001)
        if fault := self._active.get("stall"):
            yield _lines(events[:1])
            await _hold(request, fault, self._faults)
            events = events[1:]
        if not self._pause:
            yield _lines(events)
            return
        # By the clock, so that a reply takes as long when the stand-in is busy.
        began = time.monotonic()
        for sent, event in enumerate(events, 1):
            yield _lines([event])
            await asyncio.sleep(began + sent * self._pause - time.monotonic())
            if sent % _LOOK_EVERY_CHUNKS == 0 and await request.is_disconnected():
                return

    def _ending(self) -> bytes:
        if "error_event" in self._active:
            return _lines([{"status": 500, "message": "Internal Server Error"}])
        return b"" if "early_end" in self._active else _lines(self._last_events) + _DONE


def _lines(events: Iterable[JSON]) -> bytes:
    return b"".join(b"data: " + encoded(event) + b"\n\n" for event in events)
