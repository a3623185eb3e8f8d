"""Collections, their documents, and search."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Request, Response, UploadFile
from pydantic import BaseModel, ConfigDict, Field

from akcept_graphs.knowledge.audiences import Named
from akcept_graphs.knowledge.library import MOST_HITS, Shelf
from akcept_graphs.knowledge.records import Document, FileFacts, State
from akcept_security.identity.actor import Actor
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Cursor, Limit
from akcept_service.files import FileRoute, download, received
from akcept_service.problems import language_of
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["knowledge"], route_class=FileRoute)


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewCollection(_Body):
    name: str
    company: bool = Field(default=False, description="Managed by administrators, and owned by nobody")


class CollectionAccess(_Body):
    readers: Named = Named()
    editors: Named = Named()


class DocumentAccess(_Body):
    readers: Named | None = Field(description="They replace the collection's readers. Null gives those back")


class CollectionView(BaseModel):
    id: UUID
    name: str
    company: bool
    documents: int = Field(description="Those that the caller may read")
    may_edit: bool
    may_manage: bool


class Cause(BaseModel):
    code: str
    detail: str


class FileView(BaseModel):
    id: UUID
    name: str
    size: int
    sha256: str
    version: str
    passages: int
    uploaded_at: datetime
    problem: Cause | None = Field(default=None, description="Why it could not be read")
    notice: str | None = Field(default=None, description="What was left out of a file that was read")


class DocumentView(FileView):
    collection_id: UUID
    state: State


class PassageView(BaseModel):
    document_id: UUID
    name: str
    version: str
    passage: int
    text: str
    page: int | None
    section: str | None
    columns: str | None = Field(description="The header of the table that these rows belong to")


class HitView(PassageView):
    score: float


class WholeText(BaseModel):
    text: str


@router.get("/knowledge")
async def list_collections(request: Request, actor: SignedIn) -> Page[CollectionView]:
    shelves = await services_of(request).knowledge.library.shelves(actor)
    return Page([_collection_view(actor, shelf) for shelf in shelves], None)


@router.post("/knowledge", status_code=201)
async def create_collection(request: Request, actor: SignedIn, body: NewCollection) -> CollectionView:
    collection = await services_of(request).knowledge.collections.create(
        actor, body.name, company=body.company
    )
    return _collection_view(actor, Shelf(collection, 0))


@router.get("/knowledge/search")
async def search(
    request: Request,
    actor: SignedIn,
    q: str,
    limit: Annotated[int, Query(ge=1, le=MOST_HITS)] = 10,
    collection: Annotated[list[str] | None, Query(description="Names or ids. By default all")] = None,
) -> Page[HitView]:
    library = services_of(request).knowledge.library
    hits = await library.search(actor, q, limit, within=frozenset(collection) if collection else None)
    views = [
        HitView(**_place(hit.document, hit.number), **hit.passage._asdict(), score=hit.score) for hit in hits
    ]
    return Page(views, None)


@router.get("/knowledge/{collection}")
async def get_collection(request: Request, actor: SignedIn, collection: str) -> CollectionView:
    return _collection_view(actor, await services_of(request).knowledge.library.shelf(actor, collection))


@router.delete("/knowledge/{collection}", status_code=204)
async def delete_collection(request: Request, actor: SignedIn, collection: str) -> None:
    knowledge = services_of(request).knowledge
    await knowledge.collections.delete(
        actor, (await knowledge.library.shelf(actor, collection)).collection.id
    )


@router.get("/knowledge/{collection}/access")
async def get_collection_access(request: Request, actor: SignedIn, collection: str) -> CollectionAccess:
    knowledge = services_of(request).knowledge
    shelf = await knowledge.library.shelf(actor, collection)
    readers, editors = await knowledge.collections.access(actor, shelf.collection.id)
    return CollectionAccess(readers=readers, editors=editors)


@router.put("/knowledge/{collection}/access", status_code=204)
async def share_collection(
    request: Request, actor: SignedIn, collection: str, body: CollectionAccess
) -> None:
    knowledge = services_of(request).knowledge
    shelf = await knowledge.library.shelf(actor, collection)
    await knowledge.collections.share(actor, shelf.collection.id, body.readers, body.editors)


@router.get("/knowledge/{collection}/documents")
async def list_documents(
    request: Request,
    actor: SignedIn,
    collection: str,
    limit: Limit = DEFAULT_PAGE_SIZE,
    cursor: Cursor = None,
) -> Page[DocumentView]:
    page = await services_of(request).knowledge.library.documents(
        actor, collection, limit=limit, cursor=cursor
    )
    return Page([_document_view(request, each) for each in page.items], page.next)


@router.post("/knowledge/{collection}/documents", status_code=201, response_model_exclude_none=True)
async def upload_document(
    request: Request, actor: SignedIn, collection: str, file: UploadFile
) -> DocumentView:
    """A new name makes a private collection. A document of the same name is replaced, and keeps its id."""
    knowledge = services_of(request).knowledge
    stored = await knowledge.documents.upload(actor, collection, *await received(file))
    return _document_view(request, await knowledge.library.document(actor, stored.id))


@router.get("/documents/{id}", response_model_exclude_none=True)
async def get_document(request: Request, actor: SignedIn, id: UUID) -> DocumentView:
    return _document_view(request, await services_of(request).knowledge.library.document(actor, id))


@router.delete("/documents/{id}", status_code=204)
async def delete_document(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).knowledge.documents.delete(actor, id)


@router.get("/documents/{id}/text")
async def get_text(request: Request, actor: SignedIn, id: UUID) -> WholeText:
    return WholeText(text=await services_of(request).knowledge.library.text(actor, id))


@router.get("/documents/{id}/passages/{number}")
async def get_passage(
    request: Request, actor: SignedIn, id: UUID, number: int, version: str | None = None
) -> PassageView:
    """Opens a citation. With the citation's `version`, a document that has since been replaced is refused."""
    document, passage = await services_of(request).knowledge.library.passage(actor, id, number, version)
    return PassageView(**_place(document, number), **passage._asdict())


@router.get("/documents/{id}/file", response_class=Response)
async def get_file(request: Request, actor: SignedIn, id: UUID) -> Response:
    return download(await services_of(request).knowledge.library.file(actor, id))


@router.get("/documents/{id}/access")
async def get_document_access(request: Request, actor: SignedIn, id: UUID) -> DocumentAccess:
    return DocumentAccess(readers=await services_of(request).knowledge.documents.access(actor, id))


@router.put("/documents/{id}/access", status_code=204)
async def share_document(request: Request, actor: SignedIn, id: UUID, body: DocumentAccess) -> None:
    await services_of(request).knowledge.documents.share(actor, id, body.readers)


def file_view(request: Request, id: UUID, facts: FileFacts) -> FileView:
    language, problem = language_of(request), facts.problem
    return FileView(
        id=id,
        name=facts.name,
        size=facts.size,
        sha256=facts.sha256,
        version=facts.version,
        passages=facts.passages,
        uploaded_at=facts.at,
        problem=Cause(code=problem.code, detail=problem.text.in_language(language)) if problem else None,
        notice=facts.notice.in_language(language) if facts.notice else None,
    )


def _document_view(request: Request, document: Document) -> DocumentView:
    file = file_view(request, document.id, document.facts)
    return DocumentView(**dict(file), collection_id=document.collection_id, state=document.state)


def _place(document: Document, number: int) -> dict[str, Any]:
    facts = document.facts
    return {"document_id": document.id, "name": facts.name, "version": facts.version, "passage": number}


def _collection_view(actor: Actor, shelf: Shelf) -> CollectionView:
    collection = shelf.collection
    return CollectionView(
        id=collection.id,
        name=collection.facts.name,
        company=collection.owner_id is None,
        documents=shelf.documents,
        may_edit=collection.edited_by(actor.person),
        may_manage=collection.managed_by(actor.person),
    )
