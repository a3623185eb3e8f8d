"""A thread's state and checkpoints, and its other versions."""

from typing import Self
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, model_validator

from akcept_graphs.history.history import CheckpointView, ThreadState
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.api.threads import CreatedThread
from akcept_service.files import download
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of
from akcept_service.sse import EventStream, encoded

router = APIRouter(prefix="/api/v1/threads", tags=["threads"], route_class=DeferredRoute)


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Edit(_Body):
    text: str


class Place(_Body):
    message: UUID | None = None


class ForkPlace(Place):
    checkpoint: UUID | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if self.message and self.checkpoint:
            raise ValueError("give `message` or `checkpoint`, not both")
        return self


@router.get("/{id}/state")
async def get_state(request: Request, actor: SignedIn, id: UUID) -> ThreadState:
    return await services_of(request).history.state(actor, id)


@router.get("/{id}/files/{name}")
async def get_working_file(request: Request, actor: SignedIn, id: UUID, name: str) -> Response:
    return download(await services_of(request).history.working_file(actor, id, name))


@router.get("/{id}/checkpoints")
async def list_checkpoints(
    request: Request, actor: SignedIn, id: UUID, limit: Limit = DEFAULT_PAGE_SIZE, cursor: UUID | None = None
) -> Page[CheckpointView]:
    return await services_of(request).history.checkpoints(actor, id, limit=limit, cursor=cursor)


@router.post("/{id}/messages/{message_id}/edit", response_class=EventStream, status_code=200)
async def edit_message(
    request: Request, actor: SignedIn, id: UUID, message_id: UUID, body: Edit
) -> EventStream:
    """Replaces the request and all that was said after it. Operations stay as they are."""
    services = services_of(request)
    return EventStream(
        encoded(services.chat.follow(await services.history.edit(actor, id, message_id, body.text)))
    )


@router.post("/{id}/regenerate", response_class=EventStream, status_code=200)
async def regenerate(request: Request, actor: SignedIn, id: UUID, body: Place | None = None) -> EventStream:
    """Answers anew the request that led to `message`, or the latest."""
    services = services_of(request)
    accepted = await services.history.regenerate(actor, id, body.message if body else None)
    return EventStream(encoded(services.chat.follow(accepted)))


@router.post("/{id}/forks", status_code=201)
async def fork_thread(
    request: Request, actor: SignedIn, id: UUID, body: ForkPlace | None = None
) -> CreatedThread:
    place = body or ForkPlace()
    return CreatedThread(
        id=await services_of(request).history.fork(actor, id, place.message, place.checkpoint)
    )
