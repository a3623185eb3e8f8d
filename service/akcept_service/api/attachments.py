"""Files in a thread, and the copies that an operation's signers get."""

from uuid import UUID

from fastapi import APIRouter, Request, Response, UploadFile

from akcept_security.storage.pages import Page
from akcept_service.access import SignedIn
from akcept_service.api.knowledge import FileView, WholeText, file_view
from akcept_service.files import FileRoute, download, received
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["attachments"], route_class=FileRoute)


@router.post("/threads/{id}/attachments", status_code=201, response_model_exclude_none=True)
async def attach(request: Request, actor: SignedIn, id: UUID, file: UploadFile) -> FileView:
    """The assistant learns of the file once a message names it in `attachments`."""
    attachment = await services_of(request).knowledge.attachments.add(actor, id, *await received(file))
    return file_view(request, attachment.id, attachment.facts)


@router.get("/threads/{id}/attachments")
async def list_attachments(request: Request, actor: SignedIn, id: UUID) -> Page[FileView]:
    found = await services_of(request).knowledge.attachments.all(actor, id)
    return Page([file_view(request, each.id, each.facts) for each in found.values()], None)


@router.get("/threads/{id}/attachments/{file_id}/text")
async def get_attachment_text(request: Request, actor: SignedIn, id: UUID, file_id: UUID) -> WholeText:
    return WholeText(text=await services_of(request).knowledge.attachments.text(actor, id, file_id))


@router.get("/threads/{id}/attachments/{file_id}/file", response_class=Response)
async def get_attachment_file(request: Request, actor: SignedIn, id: UUID, file_id: UUID) -> Response:
    return download(await services_of(request).knowledge.attachments.file(actor, id, file_id))


@router.get("/operations/{id}/enclosures/{file_id}/file", response_class=Response)
async def get_enclosure_file(request: Request, actor: SignedIn, id: UUID, file_id: UUID) -> Response:
    return download(await services_of(request).knowledge.attachments.enclosure(actor, id, file_id))
