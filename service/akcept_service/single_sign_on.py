"""The browser's way to the identity provider and back."""

from typing import TYPE_CHECKING

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import RedirectResponse

from akcept_service.access import client_of, cookie_name, local_path, set_cookie, set_session_cookie
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

if TYPE_CHECKING:
    from akcept_security.identity.single_sign_on import SingleSignOn

router = APIRouter(include_in_schema=False, route_class=DeferredRoute)

_CALLBACK = "/auth/oidc/callback"
_NOTE_COOKIE = "akcept_sign_in"


@router.get("/auth/oidc/start")
async def start(request: Request, next: str = "/") -> RedirectResponse:
    origin = services_of(request).public_url or str(request.base_url).rstrip("/")
    url, note = await _provider(request).begin(origin + _CALLBACK, local_path(next))
    response = RedirectResponse(url, 303)
    set_cookie(request, response, _NOTE_COOKIE, note)
    return response


@router.get(_CALLBACK)
async def finish(request: Request, state: str = "", code: str | None = None) -> RedirectResponse:
    note = request.cookies.get(cookie_name(request, _NOTE_COOKIE), "")
    session, then = await _provider(request).finish(note, state, code, client_of(request))
    response = RedirectResponse(then, 303)
    set_cookie(request, response, _NOTE_COOKIE, "", max_age=0)
    set_session_cookie(request, response, session)
    return response


def _provider(request: Request) -> SingleSignOn:
    provider = services_of(request).identity.provider
    if provider is None:
        raise HTTPException(404)
    return provider
