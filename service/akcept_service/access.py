"""Every request is authenticated and checked against the permission table here, before its body is read."""

import re
import secrets
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

import psycopg
import structlog
from fastapi import Depends, Request, Response
from fastapi.routing import iter_route_contexts
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import BaseRoute, Mount, compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from akcept_security.errors import Forbidden, Unauthenticated, Unavailable
from akcept_security.identity.actor import Actor
from akcept_security.identity.credentials import Issued
from akcept_security.identity.rights import not_signed_in
from akcept_service.bodies import read_ahead
from akcept_service.permissions import PERMISSIONS, Permission
from akcept_service.services import services_of

log = structlog.get_logger()

_SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_METHODS = (*_SAFE_METHODS, "POST", "PUT", "PATCH", "DELETE")
# A form may carry a large file, so its token is looked for in its beginning and the rest is not held.
_FORM_HEAD_BYTES = 512 * 1024
_CSRF_FIELD = re.compile(rb'(?:(?:^|&)csrf=|name="csrf"\r\n\r\n)([0-9a-f]{64})')


async def actor_of(request: Request) -> Actor:
    actor: Actor = request.scope["actor"]
    return actor


# The caller of any route that is not public.
SignedIn = Annotated[Actor, Depends(actor_of)]


def csrf_token(request: Request) -> str:
    """For the header X-CSRF-Token, or the field `csrf`, which goes before any file in its form."""
    return services_of(request).identity.sessions.csrf_token(request.scope["actor"])


def cookie_name(request: Request, name: str = "akcept_session") -> str:
    # With the prefix, a browser lets no sibling host plant a cookie of its own under this name.
    return f"__Host-{name}" if _is_https(request) else name


def set_cookie(
    request: Request, response: Response, name: str, value: str, max_age: int | None = None
) -> None:
    # Lax and not Strict: a link in a notice, and the return from the identity provider, come from outside.
    secure = _is_https(request)
    response.set_cookie(
        cookie_name(request, name), value, max_age, secure=secure, httponly=True, samesite="lax"
    )


def set_session_cookie(request: Request, response: Response, session: Issued) -> None:
    set_cookie(request, response, "akcept_session", session.token)


def clear_session_cookie(request: Request, response: Response) -> None:
    set_cookie(request, response, "akcept_session", "", max_age=0)


def client_of(request: Request) -> str:
    return f"{request.client.host if request.client else ''} {request.headers.get('user-agent', '')}".strip()


def local_path(path: str | None) -> str:
    """Where to go after signing in: the given path if it is surely on this site, else the first page."""
    return path if path and re.fullmatch(r"/(?![/\\])[!-\[\]-~]{0,1000}", path) else "/"


def route_names(routes: Sequence[BaseRoute]) -> Iterator[tuple[str, BaseRoute]]:
    """Each route under its name in the permission table, in the order in which the router tries them."""
    for context in iter_route_contexts(routes):
        route = context.original_route
        methods = {"MOUNT"} if isinstance(route, Mount) else context.methods or set(_METHODS)
        for method in sorted(methods - {"HEAD"} or {"GET"}):
            yield f"{method} {context.path}", route


class Access:
    """A middleware and not a dependency, so that no route, mount or adapter can be added without it."""

    def __init__(
        self, app: ASGIApp, routes: Sequence[BaseRoute], table: Mapping[str, Permission] = PERMISSIONS
    ) -> None:
        self._app = app
        self._routes: dict[str, list[tuple[re.Pattern[str], BaseRoute, Permission | None]]] = defaultdict(
            list
        )
        for name, route in route_names(routes):
            method, _, path = name.partition(" ")
            pattern = compile_path(path + "/{rest:path}" if method == "MOUNT" else path)[0]
            for each in _METHODS if method == "MOUNT" else [method]:
                self._routes[each].append((pattern, route, table.get(name)))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)
        permission = self._permission(scope)
        unsafe = scope["method"] not in _SAFE_METHODS
        if permission.public:
            # Another site must not sign the visitor in to an account of its choosing.
            foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
            if unsafe and foreign and not scope.get("trusted_origin"):
                raise _forged_request()
            return await self._app(scope, receive, send)
        bearer = _bearer(request)
        secret = request.cookies.get(cookie_name(request)) if bearer is None else bearer
        if not secret:
            raise not_signed_in()
        streaming = "text/event-stream" in request.headers.get("accept", "")
        # A page that is left open must not keep its session alive.
        active = unsafe or not (streaming or "x-background" in request.headers)
        actor = scope["actor"] = await services_of(request).identity.authenticate(secret, active=active)
        permission.check(actor)
        if unsafe and bearer is None:
            receive = await _check_csrf(request, receive)
        if not unsafe:
            send = _while_allowed(request, secret, permission, send)
        return await self._app(scope, receive, send)

    def _permission(self, scope: Scope) -> Permission:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        for pattern, route, permission in self._routes.get(
            "GET" if scope["method"] == "HEAD" else scope["method"], ()
        ):
            if pattern.match(path):
                scope["route"] = route
                if permission is None:
                    log.error("route_without_permission", route=pattern.pattern)
                    raise Forbidden(
                        "route_closed", "Этот адрес закрыт для всех.", "This route is closed to all."
                    )
                return permission
        # The router is not asked, so whatever it would match that this table does not stays out of reach.
        allowed = [
            method for method in _METHODS if any(r[0].match(path) for r in self._routes.get(method, ()))
        ]
        raise HTTPException(405, headers={"Allow": ", ".join(allowed)}) if allowed else HTTPException(404)


def _is_https(request: Request) -> bool:
    return (services_of(request).public_url or str(request.base_url)).startswith("https:")


def _bearer(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.headers.get("x-api-key")


async def _check_csrf(request: Request, receive: Receive) -> Receive:
    given = request.headers.get("x-csrf-token", "").encode("latin-1")
    if not given:
        head, _, receive = await read_ahead(receive, _FORM_HEAD_BYTES)
        given = field[1] if (field := _CSRF_FIELD.search(head)) else b""
    if not secrets.compare_digest(given, csrf_token(request).encode()):
        raise _forged_request()
    return receive


def _while_allowed(request: Request, secret: str, permission: Permission, send: Send) -> Send:
    """A stream outlives the check that admitted it. It ends soon after its credential does."""
    identity = services_of(request).identity
    seconds = identity.settings.recheck_streams_every.total_seconds()
    checked = time.monotonic()

    async def send_checked(message: Message) -> None:
        nonlocal checked
        if message.get("more_body") and time.monotonic() - checked > seconds:
            try:
                permission.check(await identity.authenticate(secret, active=False))
            except Unauthenticated, Forbidden:
                # Left unfinished, so that a download which is cut short cannot pass for a whole one.
                raise ClientDisconnect from None
            except psycopg.OperationalError, Unavailable:
                # An outage is no reason to cut everybody off. The next check decides.
                log.warning("stream_not_rechecked")
            checked = time.monotonic()
        await send(message)

    return send_checked


def _forged_request() -> Forbidden:
    return Forbidden(
        "csrf",
        "Страница устарела или запрос пришёл с другого сайта. Обновите страницу и повторите.",
        "The page is out of date, or the request came from another site. Reload the page and try again.",
    )
