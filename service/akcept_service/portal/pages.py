"""Drawing a page, going on after a form, and showing what went wrong."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial, wraps
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlencode

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import AfterValidator
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from akcept_security.errors import Problem, Text, TooLarge, Unauthenticated
from akcept_security.identity.actor import Actor
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import cookie_name, csrf_token, set_cookie
from akcept_service.files import FileRoute
from akcept_service.portal.navigation import sections_for
from akcept_service.portal.reader import Reader
from akcept_service.portal.templating import Templates, Visit
from akcept_service.problems import log_refusal, status_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

type Handler[**Parameters] = Callable[Parameters, Awaitable[Response]]

# A field of a form. Browsers send every line break as CRLF.
Typed = Annotated[str, Form(), AfterValidator(lambda text: text.replace("\r\n", "\n"))]
Ticked = Annotated[list[str], Form(default_factory=list)]
# How many items of a list to pass over: see `page_of`.
Offset = Annotated[int, Query(ge=0, le=2**31)]

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_NOTE_COOKIE = "akcept_note"
# The form that corrects an operation has a field for each of its values.
MAX_FIELDS = 25_000


class PageRoute(DeferredRoute):
    """A route whose errors are drawn as pages."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_page(request: Request) -> Response:
            if request.app.state.templates is None:
                await asyncio.to_thread(_templates, request)
            await _read_form(request)
            try:
                return await handle(request)
            except RequestValidationError as error:
                # To a person, a link that was cut short leads nowhere.
                if any(fault["loc"][0] == "path" for fault in error.errors()):
                    raise HTTPException(404) from None
                raise

        return handle_page


async def _read_form(request: Request) -> None:
    """The request keeps it, so the framework's own limit of 1,000 fields does not apply."""
    if request.headers.get("content-type", "").lower().startswith("application/x-www-form-urlencoded"):
        try:
            await request.form(max_fields=MAX_FIELDS)
        except HTTPException as error:
            if error.status_code != 400:
                raise
            raise TooLarge(
                "body_too_large",
                f"В форме больше {MAX_FIELDS} полей.",
                f"The form has over {MAX_FIELDS:,} fields.",
            ) from None


def page_router() -> APIRouter:
    return APIRouter(include_in_schema=False, route_class=PageRoute)


class _FilePageRoute(PageRoute, FileRoute):
    pass


def file_page_router() -> APIRouter:
    return APIRouter(include_in_schema=False, route_class=_FilePageRoute)


def is_fragment(request: Request) -> bool:
    """A script asks for a part of a page that is already open."""
    return "x-fragment" in request.headers


def draw(request: Request, template: str, /, **context: Any) -> str:
    actor: Actor | None = request.scope.get("actor")
    reader, templates = Reader.of(request), _templates(request)
    csrf = csrf_token(request) if actor and actor.session_id else ""
    problem, typed = request.scope.get("refused", (None, FormData()))
    common = {
        "request": request,
        "reader": reader,
        "me": actor and actor.person,
        "demo": services_of(request).demo,
        "here": _here(request),
        "problem": problem,
        "tool_title": partial(_tool_title, request),
    }
    return templates.render(template, Visit(reader, csrf, typed), common | context)


def bare_page(request: Request, template: str, /, *, status: int = 200, **context: Any) -> Response:
    """Without the navigation, so it needs neither a person nor the database."""
    if "refused" in request.scope:
        status = status_of(request.scope["refused"][0])
    return HTMLResponse(draw(request, template, **context), status, _HEADERS)


async def page(request: Request, template: str, /, **context: Any) -> Response:
    """For a template that extends `shell.html`."""
    services, actor = services_of(request), request.scope["actor"]
    # Only a sentence of our own is shown, whatever the cookie holds.
    note = (
        "" if is_fragment(request) else unquote(request.cookies.get(cookie_name(request, _NOTE_COOKIE), ""))
    )
    awaiting = await services.gate.queue.count(actor)
    shell = {
        "sections": sections_for(services, actor.person, awaiting),
        "awaiting": awaiting,
        "stops": await services.controls.switch.stops(actor),
        "note": note if note in _templates(request).russian else None,
    }
    response = bare_page(request, template, shell=shell, **context)
    if note:
        set_cookie(request, response, _NOTE_COOKIE, "", max_age=0)
    return response


def page_of[Item](items: Sequence[Item], after: int) -> Page[Item]:
    """For a list that its use case gives whole."""
    end = after + DEFAULT_PAGE_SIZE
    return Page(list(items[after:end]), str(end) if end < len(items) else None)


def go(request: Request, path: str, note: str | None = None) -> Response:
    """After a form. `note` is a sentence marked with `N_`, which the next page shows once."""
    response = RedirectResponse(path, 303)
    if note and not is_fragment(request):
        set_cookie(request, response, _NOTE_COOKIE, quote(note), max_age=60)
    return response


def if_refused[**Parameters](show: Handler[...]) -> Callable[[Handler[Parameters]], Handler[Parameters]]:
    """Draw the form's page again, with the problem and all that was typed.

    `show` gets those of the handler's arguments that it has names for.
    """
    names = inspect.signature(show).parameters

    def decorate(handle: Handler[Parameters]) -> Handler[Parameters]:
        @wraps(handle)
        async def guarded(*positional: Parameters.args, **arguments: Parameters.kwargs) -> Response:
            try:
                return await handle(*positional, **arguments)
            except Problem as problem:
                request: Any = arguments["request"]
                if _wants_data(request):
                    raise
                log_refusal(problem)
                request.scope["refused"] = (problem, await request.form())
            return await show(**{name: value for name, value in arguments.items() if name in names})

        return guarded

    return decorate


def present_problem(request: Request, status: int, problem: Problem) -> Response | None:
    browsing = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
    if _wants_data(request) or not (browsing or isinstance(request.scope.get("route"), PageRoute)):
        return None
    # Where the identity provider has turned somebody away, they must be told so.
    if (
        isinstance(problem, Unauthenticated)
        and problem.code == "unauthenticated"
        and not is_fragment(request)
    ):
        return go(request, "/sign-in?" + urlencode({"next": _here(request)}))
    return bare_page(request, "problem.html", status=status, problem=problem, code=status)


def _tool_title(request: Request, name: str) -> Text | str:
    gated = services_of(request).gate.catalogue.get(name)
    return (gated and gated.tool.title) or name


def _wants_data(request: Request) -> bool:
    return request.headers.get("accept") in ("application/json", "text/event-stream")


def _here(request: Request) -> str:
    """The address that shows this page again. For a form, that is the page that it was sent from."""
    if request.method == "GET":
        return request.url.path + (f"?{request.url.query}" if request.url.query else "")
    return "/" + "".join(request.headers.get("referer", "").split("/", 3)[3:])


def _templates(request: Request) -> Templates:
    state = request.app.state
    templates: Templates = state.templates or Templates(state.assets.prefix)
    state.templates = templates
    return templates
