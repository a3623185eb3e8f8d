"""Ratings of answers."""

from uuid import UUID

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict

from akcept_graphs.threads.feedback import Rating
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["threads"], route_class=DeferredRoute)


class NewRating(BaseModel):
    model_config = ConfigDict(extra="forbid")

    helpful: bool
    comment: str = ""
    # With a thumbs-down: the answer and the three messages before it may become an eval case.
    share: bool = False


@router.put("/threads/{id}/messages/{message_id}/feedback", status_code=204)
async def rate_answer(request: Request, actor: SignedIn, id: UUID, message_id: UUID, body: NewRating) -> None:
    """A second rating of the same answer replaces the first."""
    await services_of(request).feedback.give(
        actor, id, message_id, helpful=body.helpful, comment=body.comment, share=body.share
    )


@router.get("/feedback")
async def list_comments(request: Request, actor: SignedIn, limit: Limit = DEFAULT_PAGE_SIZE) -> Page[Rating]:
    """The latest ratings that have a comment, without their threads or authors."""
    return Page(await services_of(request).feedback.latest_comments(actor, limit), None)
