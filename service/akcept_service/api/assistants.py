"""The assistants that a person may talk to, and their graphs."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from akcept_graphs.workflows.outline import Outline, outline_of
from akcept_security.storage.pages import Page
from akcept_service.access import SignedIn
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1/assistants", tags=["assistants"], route_class=DeferredRoute)


class AssistantView(BaseModel):
    name: str
    title: str
    description: str


@router.get("")
async def list_assistants(request: Request, actor: SignedIn) -> Page[AssistantView]:
    listed = services_of(request).chat.assistants.listed(actor)
    return Page([AssistantView.model_validate(each, from_attributes=True) for each in listed], None)


@router.get("/{name}/graph")
async def get_graph(request: Request, actor: SignedIn, name: str) -> Outline:
    """A `gated` node is one whose code can propose an operation."""
    return outline_of(services_of(request).chat.assistants.visible(actor, name))
