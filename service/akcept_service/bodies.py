"""The limits of a request's body, and looking at it in a middleware without taking it from the route."""

import json

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from akcept_security.errors import TooLarge

# A route that takes files is a `FileRoute`, which has its own limit.
MAX_BODY_BYTES = 1024 * 1024
# Validation makes an error of each wrong value, and a megabyte of them would hold the process for seconds.
MAX_VALUES = 50_000
MAX_DEPTH = 100


def body_too_large(scope: Scope) -> TooLarge:
    megabytes = (getattr(scope.get("route"), "max_body_size", None) or MAX_BODY_BYTES) // 2**20
    return TooLarge(
        "body_too_large", f"Запрос больше {megabytes} МБ.", f"The request body is over {megabytes} MB."
    )


class BoundedJson:
    """Judges a JSON body as the route reads its end, by when the route's own limit on bytes applies."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or "json" not in Headers(scope=scope).get("content-type", "json").lower():
            return await self._app(scope, receive, send)
        pieces: list[bytes] = []

        async def receive_checked() -> Message:
            message = await receive()
            pieces.append(message.get("body", b""))
            if not message.get("more_body"):
                _check_shape(b"".join(pieces))
                pieces.clear()
            return message

        return await self._app(scope, receive_checked, send)


def _check_shape(body: bytes) -> None:
    # Nearly every body has too few brackets and commas to be past either limit, and is not parsed twice.
    brackets = body.count(b"[") + body.count(b"{")
    if brackets < MAX_DEPTH and brackets + body.count(b",") < MAX_VALUES:
        return
    try:
        level = [json.loads(body)]
    except RecursionError:
        raise _too_intricate() from None
    except ValueError:
        # The route refuses it in the way of its own protocol.
        return
    room = MAX_VALUES - 1
    for _ in range(MAX_DEPTH):
        holders = [each for each in level if isinstance(each, dict | list)]
        if (room := room - sum(map(len, holders))) < 0:
            break
        level = [inner for each in holders for inner in (each.values() if isinstance(each, dict) else each)]
        if not level:
            return
    raise _too_intricate()


def _too_intricate() -> TooLarge:
    return TooLarge(
        "body_too_large",
        f"В запросе может быть до {MAX_VALUES} значений и до {MAX_DEPTH} уровней вложенности.",
        f"A request body holds at most {MAX_VALUES:,} values in {MAX_DEPTH} levels.",
    )


async def read_ahead(receive: Receive, enough: int) -> tuple[bytes, bool, Receive]:
    """The beginning of the body, whether more follows, and a `receive` that gives the body from its start."""
    head, more = bytearray(), True
    while more and len(head) < enough:
        message = await receive()
        if message["type"] != "http.request":
            raise ClientDisconnect
        head += message.get("body", b"")
        more = message.get("more_body", False)
    body = bytes(head)
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": more}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return body, more, receive_again
