"""The `cors:` section: the origins whose pages may call the API and the adapters from a browser."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from akcept_security.settings import Section

_ORIGIN = re.compile(r"https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_USUAL_PORT = re.compile(r"^(http:.*):80$|^(https:.*):443$")
# Not the portal: its pages and forms are for its own origin alone.
_SHARED = ("/api/v1/", "/openai/v1/", "/langgraph/", "/mcp")
_EXPOSED = ("Content-Location", "Location", "Retry-After", "X-Request-Id", "Idempotent-Replayed")


def _as_browsers_send_it(origin: str) -> str:
    origin = origin.strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise ValueError(
            "an origin is a scheme, a host in Latin letters (punycode for others) and perhaps a port, "
            "such as https://portal.example.com, with no path and no *"
        )
    return _USUAL_PORT.sub(r"\1\2", origin)


class CorsSettings(Section):
    origins: tuple[Annotated[str, AfterValidator(_as_browsers_send_it)], ...] = ()


class Cors:
    """Cookies are never allowed, so a page of another origin acts only with a token that it was given."""

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self._app = app
        self._origins = {origin.encode() for origin in origins}
        self._shared = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=("GET", "POST", "PUT", "PATCH", "DELETE"),
            allow_headers=("*",),
            expose_headers=_EXPOSED,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (scope["type"] == "http" and scope["path"].startswith(_SHARED)):
            return await self._app(scope, receive, send)
        scope["trusted_origin"] = dict(scope["headers"]).get(b"origin") in self._origins
        return await self._shared(scope, receive, send)
