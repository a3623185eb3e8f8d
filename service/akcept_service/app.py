"""The HTTP application."""

from functools import cache
from typing import Any

from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from akcept_service import health, problems, single_sign_on
from akcept_service.access import Access
from akcept_service.api import (
    assistants,
    attachments,
    audit,
    connectors,
    feedback,
    history,
    knowledge,
    memory,
    operations,
    overview,
    people,
    policy,
    privacy,
    reference,
    schedules,
    sessions,
    threads,
    traces,
)
from akcept_service.bodies import MAX_BODY_BYTES, BoundedJson
from akcept_service.compat import mcp
from akcept_service.compat.langgraph import routes as langgraph
from akcept_service.compat.openai import replies as openai_replies
from akcept_service.compat.openai import routes as openai
from akcept_service.cors import Cors
from akcept_service.edge import Edge
from akcept_service.idempotency import Idempotency
from akcept_service.portal import site
from akcept_service.portal.pages import present_problem
from akcept_service.queries import WithoutBlanks
from akcept_service.services import Services

# Each router carries its own prefix. They are tried in order, so the busiest come first.
_ROUTERS = [
    threads.router,
    operations.router,
    health.router,
    reference.router,
    sessions.router,
    people.router,
    history.router,
    assistants.router,
    feedback.router,
    traces.router,
    attachments.router,
    knowledge.router,
    memory.router,
    schedules.router,
    overview.router,
    policy.router,
    single_sign_on.router,
    audit.router,
    privacy.router,
    connectors.router,
    mcp.router,
    openai.router,
    *langgraph.ROUTERS,
    *site.ROUTERS,
]


def create_app(services: Services) -> FastAPI:
    app = _bare_app(services)
    problems.install(app, presenters=[openai_replies.present_problem, present_problem])
    app.add_middleware(BoundedJson)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(Idempotency)
    app.add_middleware(WithoutBlanks)
    app.add_middleware(Access, routes=app.routes)
    app.add_middleware(Edge)
    if services.cors_origins:
        # Outermost, so that a page can read the errors too.
        app.add_middleware(Cors, origins=services.cors_origins)
    # As they are: `include_router` would analyse each route again, for a tenth of the start-up.
    app.routes.extend(route for router in _ROUTERS for route in router.routes)
    app.openapi = _openapi  # type: ignore[method-assign]
    site.install(app)
    return app


@cache
def _openapi() -> dict[str, Any]:
    problem = {"model": problems.ProblemBody, "description": "An RFC 9457 problem"}
    described = FastAPI(title="Akcept", version="1", responses={"default": problem})
    for router in _ROUTERS:
        if router.include_in_schema:
            described.include_router(router)
    return described.openapi()


def create_probes(services: Services) -> FastAPI:
    """All that an executor answers."""
    app = _bare_app(services)
    problems.install(app, presenters=[])
    app.add_middleware(Edge)
    app.include_router(health.router)
    return app


def _bare_app(services: Services) -> FastAPI:
    app = FastAPI(
        openapi_url=None,
        telemetry={
            "tracing": False,
            "metrics": False,
            "logs": False,
            "operation_spans": False,
            "auto_configure": False,
        },
    )
    app.state.services = services
    return app
