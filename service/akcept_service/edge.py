"""What every request passes through: its support id, safety headers, metrics and the last error handler."""

import secrets
import time

import structlog
from fastapi import Request
from prometheus_client import Counter, Histogram
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from akcept_service import problems

REQUESTS = Counter("akcept_http_requests", "Requests answered", ["method", "route", "status"])
LATENCY = Histogram("akcept_http_response_seconds", "Time until the reply starts", ["route"])

_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
# Set unless the route has set its own.
_DEFAULT_HEADERS = {
    b"content-security-policy": b"default-src 'none'; frame-ancestors 'none'",
    b"x-content-type-options": b"nosniff",
    b"x-frame-options": b"DENY",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Edge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        support_id = scope.setdefault("state", {})["support_id"] = secrets.token_hex(6)
        structlog.contextvars.bind_contextvars(request_id=support_id)
        began = time.perf_counter()
        started = over_limit = False

        async def send_stamped(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = list(message.get("headers", ()))
                present = {name for name, _ in headers}
                headers += [pair for pair in _DEFAULT_HEADERS.items() if pair[0] not in present]
                message["headers"] = [*headers, (b"x-request-id", support_id.encode())]
                _count(scope, message["status"], time.perf_counter() - began)
            await send(message)

        async def send_checked(message: Message) -> None:
            nonlocal over_limit
            # The framework's body limit answers in plain text, past every exception handler.
            if (
                message.get("status") == 413
                and dict(message["headers"])[b"content-type"][:10] == b"text/plain"
            ):
                over_limit = True
            if not over_limit:
                await send_stamped(message)

        try:
            await self._app(scope, receive, send_checked)
            if over_limit:
                raise HTTPException(413)
        except ClientDisconnect:
            pass
        except Exception as error:
            response = problems.respond(Request(scope), error)
            if not started:
                await response(scope, receive, send_stamped)
        return None


def _count(scope: Scope, status: int, seconds: float) -> None:
    # The route's template and never its path, which people choose.
    route = getattr(scope.get("route"), "path", "other")
    REQUESTS.labels(scope["method"] if scope["method"] in _METHODS else "other", route, status).inc()
    LATENCY.labels(route).observe(seconds)
