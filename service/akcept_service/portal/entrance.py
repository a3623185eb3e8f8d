"""Signing in and out, the first page, and the choice of language and theme."""

from fastapi import Request, Response

from akcept_security.identity.rights import OVERSEERS
from akcept_service.access import SignedIn, clear_session_cookie, client_of, local_path, set_session_cookie
from akcept_service.portal.navigation import signs_for_others
from akcept_service.portal.pages import Typed, bare_page, go, if_refused, page_router
from akcept_service.portal.reader import LANGUAGES, THEMES
from akcept_service.services import services_of

router = page_router()

_A_YEAR = 365 * 24 * 3600


@router.get("/")
async def open_first_page(request: Request, actor: SignedIn) -> Response:
    person = actor.person
    if "employee" not in person.roles and signs_for_others(services_of(request), person):
        return go(request, "/queue")
    overseeing = "employee" not in person.roles and not person.roles.isdisjoint(OVERSEERS)
    return go(request, "/overview" if overseeing else "/chat")


@router.get("/sign-in")
async def show_sign_in(request: Request, next: str = "/") -> Response:
    identity = services_of(request).identity
    return bare_page(
        request,
        "sign_in.html",
        next=local_path(next),
        provider=identity.provider,
        passwords=identity.settings.passwords,
    )


@router.post("/sign-in")
@if_refused(show_sign_in)
async def sign_in(
    request: Request, username: Typed = "", password: Typed = "", new_password: Typed = "", next: Typed = "/"
) -> Response:
    session = await services_of(request).identity.sessions.sign_in(
        username.strip(), password, new_password=new_password or None, client=client_of(request)
    )
    response = go(request, local_path(next))
    set_session_cookie(request, response, session)
    return response


@router.post("/sign-out")
async def sign_out(request: Request, actor: SignedIn) -> Response:
    await services_of(request).identity.sessions.sign_out(actor)
    response = go(request, "/sign-in")
    clear_session_cookie(request, response)
    return response


@router.post("/preferences")
async def set_preferences(
    request: Request, language: Typed = "", theme: Typed = "", next: Typed = "/"
) -> Response:
    response = go(request, local_path(next))
    for name, value, choices in ("language", language, LANGUAGES), ("theme", theme, THEMES):
        if value in choices:
            response.set_cookie(f"akcept_{name}", value, _A_YEAR, httponly=True)
    return response
