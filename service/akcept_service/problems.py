"""The one place where errors become HTTP: RFC 9457 problems with a stable `code`."""

from collections.abc import Callable
from http import HTTPStatus

import psycopg
import structlog
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from akcept_security import errors
from akcept_security.errors import Problem
from akcept_security.sealing.cipher import BrokenSeal
from akcept_service.bodies import body_too_large
from akcept_service.request_faults import invalid_request

log = structlog.get_logger()

_STATUSES = {
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.Throttled: 429,
    errors.Unavailable: 503,
}
_PLAIN_HTTP = {
    400: ("malformed_request", "Запрос не удалось прочитать.", "The request cannot be read."),
    404: ("not_found", "Такой страницы нет.", "There is nothing at this address."),
    405: ("method_not_allowed", "Этот метод здесь не работает.", "This method is not allowed here."),
}

# Draws a problem in another form, such as a portal page, or returns None to leave it to the next.
type Presenter = Callable[[Request, int, Problem], Response | None]


class ProblemBody(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    support_id: str


def install(app: FastAPI, presenters: list[Presenter]) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        return respond(request, error)

    app.state.presenters = presenters
    for kind in (Problem, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)


def language_of(request: Request) -> str:
    return "ru" if request.headers.get("accept-language", "").lower().startswith("ru") else "en"


def status_of(problem: Problem) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(problem, kind)), 422)


def log_refusal(problem: Problem) -> None:
    """So that the support id which the person was shown leads to a line."""
    log.info("request_refused", code=problem.code)


def respond(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 413:
        error = body_too_large(request.scope)
    status, problem = classify(error)
    # Strangers must not be able to fill the log.
    if "actor" in request.scope:
        log_refusal(problem)
    drawn = (present(request, status, problem) for present in request.app.state.presenters)
    response = next(filter(None, drawn), None) or _as_json(request, status, problem)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if problem.retry_after is not None or status in (429, 503):
        response.headers["Retry-After"] = str(max(problem.retry_after or 2, 1))
    return response


def _as_json(request: Request, status: int, problem: Problem) -> Response:
    body = ProblemBody(
        title=HTTPStatus(status).phrase,
        status=status,
        code=problem.code,
        detail=problem.text.in_language(language_of(request)),
        support_id=request.state.support_id,
    )
    return JSONResponse(body.model_dump(), status, media_type="application/problem+json")


def classify(error: Exception) -> tuple[int, Problem]:
    match error:
        case Problem():
            return status_of(error), error
        # The framework leaves a body of any other type unparsed.
        case RequestValidationError(body=bytes()):
            return 422, Problem(
                "invalid_request",
                "Передайте тело как JSON, с заголовком Content-Type: application/json.",
                "Send the body as JSON, with Content-Type: application/json.",
            )
        case RequestValidationError():
            return 422, invalid_request(error.errors())
        # The framework wraps whatever is raised while it reads a body.
        case HTTPException(__cause__=Problem() as problem):
            return status_of(problem), problem
        case HTTPException():
            return error.status_code, Problem(*_PLAIN_HTTP.get(error.status_code, _PLAIN_HTTP[400]))
        case psycopg.OperationalError() | psycopg.errors.IdleInTransactionSessionTimeout():
            log.warning("database_unavailable", error=type(error).__name__)
            return 503, Problem(
                "database_unavailable",
                "База данных сейчас недоступна. Повторите через несколько секунд.",
                "The database is unavailable. Try again in a few seconds.",
            )
        case BrokenSeal():
            log.error("broken_seal", exc_info=error)
            return 500, Problem(
                "broken_seal",
                "Сохранённые данные не прошли проверку подлинности. Сообщите службе безопасности.",
                "Stored data failed its authenticity check. Tell your security officer.",
            )
    log.error("request_failed", exc_info=error)
    return 500, Problem(
        "internal_error",
        "Что-то сломалось на нашей стороне. Повторите, а если не поможет, назовите поддержке код обращения.",
        "Something broke on our side. Try again, and if that fails, give the support id to your helpdesk.",
    )
