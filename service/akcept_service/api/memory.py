"""What the assistant remembers about the caller. Nobody can read another's."""

from datetime import datetime
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from akcept_graphs.memory.memories import Remembered
from akcept_security.storage.pages import Page
from akcept_service.access import SignedIn
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1/me/memory", tags=["memory"], route_class=DeferredRoute)


class MemoryText(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str


class MemoryView(BaseModel):
    id: str
    text: str = Field(description="A note's words, or else the value as JSON")
    namespace: list[str]
    key: str
    value: dict[str, Any]
    created_at: datetime
    updated_at: datetime


@router.get("")
async def list_memory(request: Request, actor: SignedIn) -> Page[MemoryView]:
    return Page([_view(item) for item in await services_of(request).memories.all(actor)], None)


@router.post("", status_code=201)
async def add_note(request: Request, actor: SignedIn, body: MemoryText) -> MemoryView:
    return _view(await services_of(request).memories.note(actor, body.text))


@router.put("/{id}")
async def edit_memory(request: Request, actor: SignedIn, id: str, body: MemoryText) -> MemoryView:
    return _view(await services_of(request).memories.edit(actor, id, body.text))


@router.delete("/{id}", status_code=204)
async def forget(request: Request, actor: SignedIn, id: str) -> None:
    await services_of(request).memories.forget(actor, id)


@router.delete("", status_code=204)
async def forget_all(request: Request, actor: SignedIn) -> None:
    await services_of(request).memories.forget_all(actor)


def _view(item: Remembered) -> MemoryView:
    return MemoryView.model_validate(item, from_attributes=True)
