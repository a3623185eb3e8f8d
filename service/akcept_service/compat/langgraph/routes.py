"""All of `/langgraph`, and a reason for whatever else a client may ask for there."""

from fastapi import APIRouter, Request

from akcept_service.compat.langgraph import assistants, crons, runs, store, threads
from akcept_service.compat.langgraph.forms import ABSENT, PREFIX
from akcept_service.compat.wording import refused
from akcept_service.routing import DeferredRoute

router = APIRouter(include_in_schema=False, route_class=DeferredRoute)
# The last takes whatever the others leave.
ROUTERS = [assistants.router, crons.router, runs.router, store.router, threads.router, router]


@router.api_route(PREFIX + "/{rest:path}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
async def refuse(request: Request, rest: str) -> None:
    raise refused(f"{request.method} /{rest[:100]}", ABSENT)
