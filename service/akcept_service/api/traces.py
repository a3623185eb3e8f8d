"""Traces of runs. A trace's id is its run's."""

from uuid import UUID

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict

from akcept_graphs.traces.trace import Trace
from akcept_graphs.traces.traces import Summary
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1/traces", tags=["traces"], route_class=DeferredRoute)


class Opening(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str


@router.get("")
async def list_traces(
    request: Request,
    actor: SignedIn,
    thread: UUID | None = None,
    person: UUID | None = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
    cursor: str | None = None,
) -> Page[Summary]:
    """The latest first. `security` finds anybody's; others find their own."""
    traces = services_of(request).traces
    return await traces.find(actor, thread_id=thread, person_id=person, limit=limit, cursor=cursor)


@router.get("/{id}")
async def get_trace(request: Request, actor: SignedIn, id: UUID) -> Trace:
    """The owner gets the content. `security` gets the steps without it."""
    return await services_of(request).traces.get(actor, id)


@router.post("/{id}/openings")
async def open_trace(request: Request, actor: SignedIn, id: UUID, body: Opening) -> Trace:
    """The trace with its content. The reason goes into the audit trail."""
    return await services_of(request).traces.open(actor, id, body.reason)
