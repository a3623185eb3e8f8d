"""`Idempotency-Key` on any POST of the API: a repeat gets the first reply and has no effect of its own."""

import hashlib
import re

from fastapi import Request, Response
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from akcept_security.errors import Invalid
from akcept_security.identity.replies import Claim, Replies, Reply
from akcept_service.bodies import read_ahead
from akcept_service.services import services_of

# Their reply is a stream, and they follow the key themselves.
_OWN_KEYS = frozenset({"/api/v1/threads/{id}/messages"})
# A stored reply would be a copy of another person's data, shown again with no audit entry.
_NEVER_STORED = frozenset({"/api/v1/traces/{id}/openings"})
_KEY = re.compile(r"[ -~]{1,255}")
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
# Read before the route runs, because a route that takes no body would never read it.
_HEAD_BYTES = 64 * 1024


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or "actor" not in scope:
            return await self._app(scope, receive, send)
        request = Request(scope)
        key, route = request.headers.get("idempotency-key"), scope["route"].path
        if key is None or route in _OWN_KEYS | _NEVER_STORED or not route.startswith("/api/v1/"):
            return await self._app(scope, receive, send)
        if not _KEY.fullmatch(key):
            raise Invalid(
                "invalid_idempotency_key",
                "Idempotency-Key: нужно от 1 до 255 печатных знаков ASCII.",
                "Idempotency-Key must be 1 to 255 printable ASCII characters.",
            )
        _, _, receive = await read_ahead(receive, _HEAD_BYTES)
        replies = services_of(request).replies
        found = await replies.claim(scope["actor"].person.id, key)
        if isinstance(found, Claim):
            return await self._serve(request, receive, send, replies, found)
        # With room for longer multipart boundaries. What is longer still cannot be the same body.
        body, _, _ = await read_ahead(receive, found.request_bytes + _HEAD_BYTES)
        if _digest(request, body) != found.request_digest:
            raise Invalid(
                "idempotency_key_reused",
                "Этот Idempotency-Key уже использован для другого запроса.",
                "This Idempotency-Key was used for a different request.",
            )
        headers = dict(found.headers) | {"idempotent-replayed": "true"}
        return await Response(found.body, found.status, headers)(scope, receive, send)

    async def _serve(
        self, request: Request, receive: Receive, send: Send, replies: Replies, claim: Claim
    ) -> None:
        first = await receive()
        unread, received = [first], bytearray(first["body"])
        start: Message | None = None
        settled = False

        async def receive_copied() -> Message:
            if unread:
                return unread.pop()
            message = await receive()
            received.extend(message.get("body", b""))
            return message

        async def send_once_kept(message: Message) -> None:
            nonlocal start, settled
            if start is None:
                start = message
                return
            if not settled:
                status = start["status"]
                if 400 <= status < 500 or status == 503:
                    await replies.release(claim)
                elif status >= 500 or message.get("more_body"):
                    await replies.lose(claim)
                else:
                    headers = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
                    digest = _digest(request, bytes(received))
                    await replies.keep(
                        claim, Reply(digest, len(received), status, headers, message.get("body", b""))
                    )
                settled = True
                await send(start)
            await send(message)

        try:
            await self._app(request.scope, receive_copied, send_once_kept)
        except Exception as error:
            if not settled:
                await (replies.release if isinstance(error, ClientDisconnect) else replies.lose)(claim)
            raise


def _digest(request: Request, body: bytes) -> str:
    # A client draws a new boundary each time that it sends the same file.
    if boundary := _BOUNDARY.search(request.headers.get("content-type", "")):
        body = body.replace(b"--" + boundary[1].encode("latin-1"), b"--")
    address = request.scope["raw_path"] + b"?" + request.scope["query_string"]
    return hashlib.sha256(address + b"\n" + body).hexdigest()
