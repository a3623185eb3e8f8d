"""A person's own export; erasures and legal holds, for `security`."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel, ConfigDict

from akcept_security.privacy.erasures import Paper
from akcept_security.privacy.holds import Hold
from akcept_security.privacy.register import Erasure
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.problems import language_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["privacy"], route_class=DeferredRoute)


class Grounds(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str


class GroundsAbout(Grounds):
    person_id: UUID


class ErasureBody(BaseModel):
    person_id: UUID
    number: int
    state: Literal["requested", "erasing", "done"]
    subject: str
    reason: str
    requested_by: UUID | None
    confirmed_by: UUID | None
    requested_at: datetime
    finished_at: datetime | None
    waiting_for: str | None
    erased: dict[str, int]


@router.get("/me/export", response_class=StreamingResponse)
async def export_own_data(request: Request, actor: SignedIn) -> StreamingResponse:
    """A ZIP archive of everything that Akcept keeps about the caller."""
    return StreamingResponse(
        await services_of(request).privacy.exports.own(actor),
        media_type="application/zip",
        headers={"Content-Disposition": 'attachment; filename="akcept-my-data.zip"'},
    )


@router.get("/holds")
async def list_holds(request: Request, actor: SignedIn) -> Page[Hold]:
    return Page(await services_of(request).privacy.holds.all(actor), None)


@router.post("/holds", status_code=201)
async def place_hold(request: Request, actor: SignedIn, body: GroundsAbout) -> Hold:
    return await services_of(request).privacy.holds.place(actor, body.person_id, body.reason)


@router.post("/holds/{person_id}/lifting", status_code=204)
async def lift_hold(request: Request, actor: SignedIn, person_id: UUID, body: Grounds) -> None:
    await services_of(request).privacy.holds.lift(actor, person_id, body.reason)


@router.get("/erasures")
async def list_erasures(
    request: Request,
    actor: SignedIn,
    after: str | None = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> Page[ErasureBody]:
    page = await services_of(request).privacy.erasures.page(actor, after=after, limit=limit)
    return Page([_body(request, erasure) for erasure in page.items], page.next)


@router.post("/erasures", status_code=201)
async def request_erasure(request: Request, actor: SignedIn, body: GroundsAbout) -> ErasureBody:
    """Nothing happens until a second security officer confirms it."""
    erasures = services_of(request).privacy.erasures
    return _body(request, await erasures.request(actor, body.person_id, body.reason))


@router.get("/erasures/{person_id}")
async def get_erasure(request: Request, actor: SignedIn, person_id: UUID) -> ErasureBody:
    return _body(request, await services_of(request).privacy.erasures.get(actor, person_id))


@router.delete("/erasures/{person_id}", status_code=204)
async def cancel_erasure(request: Request, actor: SignedIn, person_id: UUID) -> None:
    await services_of(request).privacy.erasures.cancel(actor, person_id)


@router.post("/erasures/{person_id}/confirmation", status_code=202)
async def confirm_erasure(request: Request, actor: SignedIn, person_id: UUID) -> ErasureBody:
    """This cannot be undone."""
    return _body(request, await services_of(request).privacy.erasures.confirm(actor, person_id))


@router.get("/erasures/{person_id}/act", response_class=PlainTextResponse)
async def erasure_act(request: Request, actor: SignedIn, person_id: UUID) -> PlainTextResponse:
    return await _paper(request, actor, person_id, "act")


@router.get("/erasures/{person_id}/log", response_class=PlainTextResponse)
async def erasure_log_extract(request: Request, actor: SignedIn, person_id: UUID) -> PlainTextResponse:
    return await _paper(request, actor, person_id, "log")


async def _paper(request: Request, actor: SignedIn, person_id: UUID, which: Paper) -> PlainTextResponse:
    text = await services_of(request).privacy.erasures.paper(actor, person_id, which)
    return PlainTextResponse(
        text, headers={"Content-Disposition": f'inline; filename="{which}-{person_id}.txt"'}
    )


def _body(request: Request, erasure: Erasure) -> ErasureBody:
    waiting = erasure.waiting_for.in_language(language_of(request)) if erasure.waiting_for else None
    return ErasureBody.model_validate(vars(erasure) | {"waiting_for": waiting})
