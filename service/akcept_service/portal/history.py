"""In a chat: answering a graph's question, working files, and an edit, a new answer or a fork."""

from uuid import UUID

from fastapi import Request, Response

from akcept_service.access import SignedIn
from akcept_service.files import download
from akcept_service.portal.chat import show_chat
from akcept_service.portal.pages import Typed, go, if_refused, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


@router.post("/chat/{id}/answer")
@if_refused(show_chat)
async def answer_question(
    request: Request, actor: SignedIn, id: UUID, question: str, option: Typed = ""
) -> Response:
    await services_of(request).chat.send(actor, id, option, question=question)
    return go(request, f"/chat/{id}")


@router.post("/chat/{id}/edit")
@if_refused(show_chat)
async def edit_request(
    request: Request, actor: SignedIn, id: UUID, message: UUID, edited: Typed = ""
) -> Response:
    await services_of(request).history.edit(actor, id, message, edited)
    return go(request, f"/chat/{id}")


@router.post("/chat/{id}/regeneration")
@if_refused(show_chat)
async def answer_anew(request: Request, actor: SignedIn, id: UUID, message: UUID) -> Response:
    await services_of(request).history.regenerate(actor, id, message)
    return go(request, f"/chat/{id}")


@router.post("/chat/{id}/fork")
@if_refused(show_chat)
async def fork_chat(request: Request, actor: SignedIn, id: UUID, message: UUID) -> Response:
    fork = await services_of(request).history.fork(actor, id, message)
    return go(request, f"/chat/{fork}", N_("This is a copy. The first chat is unchanged."))


@router.get("/chat/{id}/files/{name}")
async def download_working_file(request: Request, actor: SignedIn, id: UUID, name: str) -> Response:
    return download(await services_of(request).history.working_file(actor, id, name))
