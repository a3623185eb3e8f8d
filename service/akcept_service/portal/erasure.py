"""Erasing a person's data, and the legal holds that forbid it."""

from uuid import UUID

from fastapi import Request, Response

from akcept_service.access import SignedIn
from akcept_service.portal.pages import Offset, Typed, go, if_refused, page, page_of, page_router
from akcept_service.portal.people import person_called
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


@router.get("/erasures")
async def show_erasures(
    request: Request, actor: SignedIn, after: str | None = None, held: Offset = 0
) -> Response:
    services = services_of(request)
    found = await services.privacy.erasures.page(actor, after=after)
    holds = page_of(await services.privacy.holds.all(actor), held)
    people = await services.identity.people.many(services.database, [hold.person_id for hold in holds.items])
    return await page(request, "erasures.html", found=found, holds=holds, people=people)


@router.post("/erasures")
@if_refused(show_erasures)
async def request_erasure(
    request: Request, actor: SignedIn, person: Typed = "", reason: Typed = ""
) -> Response:
    await services_of(request).privacy.erasures.request(actor, await person_called(request, person), reason)
    return go(request, "/erasures", N_("The request waits for a second security officer."))


@router.post("/erasures/{id}/confirmation")
@if_refused(show_erasures)
async def confirm_erasure(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).privacy.erasures.confirm(actor, id)
    return go(request, "/erasures", N_("The erasure has begun."))


@router.post("/erasures/{id}/cancellation")
@if_refused(show_erasures)
async def cancel_erasure(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).privacy.erasures.cancel(actor, id)
    return go(request, "/erasures", N_("The request is cancelled."))


@router.post("/holds")
@if_refused(show_erasures)
async def place_hold(request: Request, actor: SignedIn, person: Typed = "", reason: Typed = "") -> Response:
    await services_of(request).privacy.holds.place(actor, await person_called(request, person), reason)
    return go(request, "/erasures", N_("The hold is placed."))


@router.post("/holds/{id}/lifting")
@if_refused(show_erasures)
async def lift_hold(request: Request, actor: SignedIn, id: UUID, reason: Typed = "") -> Response:
    await services_of(request).privacy.holds.lift(actor, id, reason)
    return go(request, "/erasures", N_("The hold is lifted."))
