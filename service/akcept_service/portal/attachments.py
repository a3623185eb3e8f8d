"""Files in a chat, and their copies on an operation's card."""

from uuid import UUID

from fastapi import Request, Response, UploadFile

from akcept_graphs.knowledge.reading.passages import Passage
from akcept_security.errors import Problem, Text
from akcept_security.identity.actor import Actor
from akcept_service.access import SignedIn
from akcept_service.files import chosen, download
from akcept_service.portal.documents import SHOWN, Number, first_shown, stretch
from akcept_service.portal.knowledge import about_file
from akcept_service.portal.pages import page, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


async def attached(
    request: Request, actor: Actor, thread_id: UUID, files: list[UploadFile] | None
) -> list[UUID]:
    ids = []
    for file in await chosen(files):
        try:
            ids.append((await services_of(request).knowledge.attachments.add(actor, thread_id, *file)).id)
        except Problem as problem:
            raise about_file(file.name, problem) from None
    return ids


@router.get("/chat/{id}/attachments/{file_id}")
async def show_attachment(
    request: Request, actor: SignedIn, id: UUID, file_id: UUID, passage: Number = None, start: Number = None
) -> Response:
    services = services_of(request)
    file = await services.knowledge.attachments.get(actor, id, file_id)
    remark = file.facts.problem.text if file.facts.problem else file.facts.notice
    back = f"/chat/{id}", N_("To the chat")
    return await _show(
        request, file.facts.name, await file.passages(services.database), remark, back, passage, start
    )


@router.get("/chat/{id}/attachments/{file_id}/file")
async def download_attachment(request: Request, actor: SignedIn, id: UUID, file_id: UUID) -> Response:
    return download(await services_of(request).knowledge.attachments.file(actor, id, file_id))


@router.get("/operations/{id}/enclosures/{file_id}")
async def show_enclosure(
    request: Request, actor: SignedIn, id: UUID, file_id: UUID, start: Number = None
) -> Response:
    knowledge = services_of(request).knowledge
    read = await knowledge.readers.read(*await knowledge.attachments.enclosure(actor, id, file_id))
    remark = read.problem.text if read.problem else read.notice
    back = f"/operations/{id}", N_("To the operation")
    return await _show(request, read.name, read.passages, remark, back, None, start)


@router.get("/operations/{id}/enclosures/{file_id}/file")
async def download_enclosure(request: Request, actor: SignedIn, id: UUID, file_id: UUID) -> Response:
    return download(await services_of(request).knowledge.attachments.enclosure(actor, id, file_id))


async def _show(
    request: Request,
    name: str,
    passages: list[Passage],
    remark: Text | None,
    back: tuple[str, str],
    cited: int | None,
    start: int | None,
) -> Response:
    first = first_shown(len(passages), cited, start)
    shown = stretch(passages[first : first + SHOWN], first, len(passages), cited)
    return await page(request, "attachment.html", name=name, remark=remark, back=back, **shown)
