"""A document's text, opened where a citation points."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import Query, Request, Response

from akcept_graphs.knowledge.reading.passages import Passage
from akcept_service.access import SignedIn
from akcept_service.files import download
from akcept_service.portal.knowledge import typed_audience
from akcept_service.portal.pages import Typed, go, if_refused, page, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()

Number = Annotated[int | None, Query(ge=0, le=2**30)]
SHOWN = 40


def first_shown(passages: int, cited: int | None, start: int | None) -> int:
    return min(cited or start or 0, max(passages - 1, 0)) // SHOWN * SHOWN


def stretch(shown: list[Passage], first: int, passages: int, cited: int | None) -> dict[str, Any]:
    """What `file_text.html` draws."""
    return {
        "passages": list(enumerate(shown, first)),
        "cited": cited,
        "earlier": first - SHOWN if first else None,
        "later": first + SHOWN if first + SHOWN < passages else None,
    }


@router.get("/documents/{id}")
async def show_document(
    request: Request,
    actor: SignedIn,
    id: UUID,
    passage: Number = None,
    start: Number = None,
    version: str | None = None,
) -> Response:
    knowledge = services_of(request).knowledge
    document = await knowledge.library.document(actor, id)
    collection = (await knowledge.library.shelf(actor, document.collection_id)).collection
    replaced = version not in (None, document.facts.version)
    cited, passages = None if replaced else passage, document.facts.passages
    first = first_shown(passages, cited, start)
    edits = collection.edited_by(actor.person)
    return await page(
        request,
        "collection_document.html",
        document=document,
        collection=collection,
        replaced=replaced,
        edits=edits,
        readers=await knowledge.documents.access(actor, id) if edits else None,
        **stretch(await document.passages(knowledge.library.database, first, SHOWN), first, passages, cited),
    )


@router.get("/documents/{id}/file")
async def download_document(request: Request, actor: SignedIn, id: UUID) -> Response:
    return download(await services_of(request).knowledge.library.file(actor, id))


@router.post("/documents/{id}/access")
@if_refused(show_document)
async def share_document(request: Request, actor: SignedIn, id: UUID, inherit: Typed = "") -> Response:
    readers = None if inherit else await typed_audience(request, "readers")
    await services_of(request).knowledge.documents.share(actor, id, readers)
    return go(request, f"/documents/{id}", N_("Access is changed."))


@router.post("/documents/{id}/deletion")
@if_refused(show_document)
async def delete_document(request: Request, actor: SignedIn, id: UUID) -> Response:
    knowledge = services_of(request).knowledge
    document = await knowledge.library.document(actor, id)
    await knowledge.documents.delete(actor, id)
    return go(request, f"/knowledge/{document.collection_id}", N_("The document is deleted."))
