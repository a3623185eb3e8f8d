"""The knowledge base: search, collections, uploads and who reads them."""

import re
from uuid import UUID

from fastapi import Request, Response, UploadFile

from akcept_graphs.knowledge.audiences import Named, listed
from akcept_security.errors import Invalid, Problem
from akcept_service.access import SignedIn
from akcept_service.files import chosen
from akcept_service.portal.pages import Typed, file_page_router, go, if_refused, page
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = file_page_router()

_HITS = 20


@router.get("/knowledge")
async def show_knowledge(request: Request, actor: SignedIn, q: str = "") -> Response:
    library = services_of(request).knowledge.library
    hits = await library.search(actor, q, _HITS) if q.strip() else None
    return await page(request, "knowledge.html", shelves=await library.shelves(actor), q=q, hits=hits)


@router.post("/knowledge")
@if_refused(show_knowledge)
async def create_collection(
    request: Request, actor: SignedIn, name: Typed = "", company: Typed = ""
) -> Response:
    created = await services_of(request).knowledge.collections.create(actor, name, company=bool(company))
    return go(request, f"/knowledge/{created.id}")


@router.get("/knowledge/{id}")
async def show_collection(
    request: Request, actor: SignedIn, id: UUID, q: str = "", after: str | None = None
) -> Response:
    knowledge = services_of(request).knowledge
    shelf = await knowledge.library.shelf(actor, id)
    manages = shelf.collection.managed_by(actor.person)
    return await page(
        request,
        "collection.html",
        shelf=shelf,
        q=q,
        found=await knowledge.library.documents(actor, id, named=q, cursor=after),
        access=await knowledge.collections.access(actor, id) if manages else None,
        megabytes=knowledge.settings.file_megabytes,
    )


@router.post("/knowledge/{id}/documents")
@if_refused(show_collection)
async def upload_documents(
    request: Request, actor: SignedIn, id: UUID, files: list[UploadFile] | None = None
) -> Response:
    """One file that is refused does not hold up the others."""
    documents = services_of(request).knowledge.documents
    if not (sent := await chosen(files)):
        raise Invalid("no_file", "Выберите хотя бы один файл.", "Choose at least one file.")
    refused, unread = [], False
    for file in sent:
        try:
            unread |= (await documents.upload(actor, str(id), *file)).state == "failed"
        except Problem as problem:
            refused.append(about_file(file.name, problem))
    if refused:
        raise Invalid(refused[0].code, *map(" ".join, zip(*(each.text for each in refused), strict=True)))
    partly = N_("Some files could not be read. The list says why.")
    return go(request, f"/knowledge/{id}", partly if unread else N_("The files are added."))


@router.post("/knowledge/{id}/access")
@if_refused(show_collection)
async def share_collection(request: Request, actor: SignedIn, id: UUID) -> Response:
    readers, editors = await typed_audience(request, "readers"), await typed_audience(request, "editors")
    await services_of(request).knowledge.collections.share(actor, id, readers, editors)
    return go(request, f"/knowledge/{id}", N_("Access is changed."))


@router.post("/knowledge/{id}/deletion")
@if_refused(show_collection)
async def delete_collection(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).knowledge.collections.delete(actor, id)
    return go(request, "/knowledge", N_("The collection is deleted."))


async def typed_audience(request: Request, name: str) -> Named:
    """A group's name may hold commas, as one from a directory does, so only a new line parts groups."""
    form = await request.form()
    people, groups = (str(form.get(f"{name}_{part}", "")) for part in ("people", "groups"))
    everyone = bool(form.get(f"{name}_everyone"))
    return listed(re.split("[,;\n]", people), groups.splitlines(), everyone=everyone)


def about_file(name: str, problem: Problem) -> Problem:
    return type(problem)(problem.code, *(f"{name[:200]}: {sentence}" for sentence in problem.text))
