"""The audit trail: search, one entry, an operation's timeline, and verification."""

from collections.abc import Iterable
from typing import Annotated, Any
from urllib.parse import urlencode
from uuid import UUID

from fastapi import Query, Request, Response
from pydantic import BaseModel

from akcept_security.audit.formats import Entry
from akcept_security.audit.review import AuditFilter
from akcept_security.audit.verify import heads_in
from akcept_security.errors import Invalid, NotFound
from akcept_security.gate.queue import Filter
from akcept_security.identity.actor import Actor
from akcept_service.access import SignedIn
from akcept_service.portal.audit_words import ACTIONS
from akcept_service.portal.pages import Typed, if_refused, page, page_router
from akcept_service.portal.people import person_called
from akcept_service.portal.queue import operation_number
from akcept_service.portal.reader import Reader
from akcept_service.services import services_of

router = page_router()

_TIMELINE_ENTRIES = 100


class Search(BaseModel):
    action: str = ""
    person: str = ""
    number: str = ""
    since: str = ""
    until: str = ""
    after: str | None = None


@router.get("/audit")
async def search_trail(request: Request, actor: SignedIn, search: Annotated[Search, Query()]) -> Response:
    try:
        which = await _filter(request, actor, search)
    except NotFound as nothing:
        return await page(request, "audit.html", search=search, found=None, why=nothing.text)
    found = await services_of(request).audit_review.search(actor, which, after=search.after)
    export = urlencode({name: value for name, value in vars(which).items() if value})
    names = await _names(request, actor, found.items)
    return await page(request, "audit.html", search=search, found=found, export=export, **names)


@router.get("/audit/entries/{id}")
async def show_entry(request: Request, actor: SignedIn, id: UUID) -> Response:
    entry = await services_of(request).audit_review.entry(actor, id)
    return await page(request, "audit_entry.html", entry=entry, **await _names(request, actor, [entry]))


@router.get("/audit/operations/{id}")
async def show_timeline(request: Request, actor: SignedIn, id: UUID, after: str | None = None) -> Response:
    found = await services_of(request).audit_review.timeline(actor, id, after=after, limit=_TIMELINE_ENTRIES)
    names = await _names(request, actor, found.items)
    return await page(request, "audit_timeline.html", id=id, found=found, **names)


@router.get("/audit/verification")
async def show_verification(request: Request, actor: SignedIn) -> Response:
    head = await services_of(request).audit_review.head(actor)
    return await page(request, "audit_verification.html", head=str(head), result=None, given="")


@router.post("/audit/verification")
@if_refused(show_verification)
async def verify(request: Request, actor: SignedIn, heads: Typed = "") -> Response:
    review, found = services_of(request).audit_review, heads_in(heads)
    if heads.strip() and not found:
        raise Invalid(
            "invalid_head",
            "В этом тексте нет вершины. Она начинается с akcept-head:",
            "This text holds no head. One begins with akcept-head:",
        )
    result = await review.verify(actor, found)
    head = str(await review.head(actor))
    return await page(request, "audit_verification.html", head=head, result=result, given=heads)


async def _filter(request: Request, actor: Actor, search: Search) -> AuditFilter:
    reader, operation = Reader.of(request), None
    if number := operation_number(search.number):
        found = await services_of(request).gate.queue.page(actor, Filter(number=number))
        if not found.items:
            raise NotFound(
                "operation_not_found", "Операции с таким номером нет.", "No operation has this number."
            )
        operation = found.items[0].id
    return AuditFilter(
        action=search.action or None,
        actor=await person_called(request, search.person) if search.person.strip() else None,
        operation=operation,
        since=reader.start_of(search.since),
        until=reader.end_of(search.until),
    )


async def _names(request: Request, actor: Actor, entries: Iterable[Entry]) -> dict[str, Any]:
    services = services_of(request)
    people = {id for entry in entries for id in (entry.actor, entry.subject) if id}
    operations = {entry.operation for entry in entries if entry.operation}
    return {
        "words": ACTIONS,
        "people": await services.identity.people.many(services.database, people),
        "operations": await services.gate.queue.many(actor, operations),
    }
