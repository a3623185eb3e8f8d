"""The audit trail, for `security` and `auditor`, and the state of the keys, for `security`."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from akcept_security.audit.formats import FORMATS, Entry, FormatName
from akcept_security.audit.review import AuditFilter, OpenedEntry
from akcept_security.audit.verify import Fault, heads_in
from akcept_security.errors import Invalid
from akcept_security.rotation.status import KeyringStatus
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.problems import language_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["audit"], route_class=DeferredRoute)


async def audit_filter(
    action: Annotated[str | None, Query(max_length=100)] = None,
    actor: UUID | None = None,
    operation: UUID | None = None,
    subject: UUID | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> AuditFilter:
    return AuditFilter(
        action=action, actor=actor, operation=operation, subject=subject, since=since, until=until
    )


Which = Annotated[AuditFilter, Depends(audit_filter)]


class ExportedHead(BaseModel):
    head: str | None = Field(default=None, description="Any text that holds `akcept-head:…` words")


class Found(BaseModel):
    fault: Fault
    position: int | None
    detail: str


class Verified(BaseModel):
    intact: bool
    entries: int
    unlinked: int
    tail_checked_to: int | None = Field(description="Null without an exported head: the tail is unchecked")
    faults: int
    findings: list[Found]


@router.get("/audit/entries")
async def search_entries(
    request: Request,
    reviewer: SignedIn,
    which: Which,
    after: str | None = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> Page[Entry]:
    return await services_of(request).audit_review.search(reviewer, which, after=after, limit=limit)


@router.get("/audit/entries/{id}")
async def open_entry(request: Request, reviewer: SignedIn, id: UUID) -> OpenedEntry:
    return await services_of(request).audit_review.entry(reviewer, id)


@router.get("/audit/operations/{id}")
async def operation_timeline(
    request: Request, reviewer: SignedIn, id: UUID, after: str | None = None, limit: Limit = MAX_PAGE_SIZE
) -> Page[OpenedEntry]:
    return await services_of(request).audit_review.timeline(reviewer, id, after=after, limit=limit)


@router.get("/audit/export", response_class=StreamingResponse)
async def export_entries(
    request: Request, reviewer: SignedIn, which: Which, format: FormatName = "jsonl"
) -> StreamingResponse:
    return StreamingResponse(
        await services_of(request).audit_review.export(reviewer, which, format),
        media_type=FORMATS[format].media_type,
        headers={"Content-Disposition": f'attachment; filename="akcept-audit.{format}"'},
    )


@router.get("/audit/head")
async def chain_head(request: Request, reviewer: SignedIn) -> ExportedHead:
    return ExportedHead(head=str(await services_of(request).audit_review.head(reviewer)))


@router.post("/audit/verifications")
async def verify_chain(request: Request, reviewer: SignedIn, body: ExportedHead) -> Verified:
    heads = heads_in(body.head or "")
    if body.head and not heads:
        raise Invalid(
            "invalid_head",
            "В этом тексте нет вершины вида akcept-head:12:9f3c…",
            "This text holds no head like akcept-head:12:9f3c…",
        )
    result = await services_of(request).audit_review.verify(reviewer, heads)
    language = language_of(request)
    return Verified(
        intact=not result.faults,
        entries=result.entries,
        unlinked=result.unlinked,
        tail_checked_to=result.tail_checked_to,
        faults=result.faults,
        findings=[
            Found(fault=each.fault, position=each.position, detail=each.text.in_language(language))
            for each in result.findings
        ],
    )


@router.get("/keys")
async def key_status(request: Request, officer: SignedIn) -> KeyringStatus:
    return await services_of(request).key_report.status(officer)
