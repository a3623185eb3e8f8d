"""Lending one's signing roles to a deputy."""

from datetime import UTC, datetime
from uuid import UUID

from fastapi import Request, Response

from akcept_security.errors import Invalid
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Offset, Ticked, Typed, go, if_refused, page, page_of, page_router
from akcept_service.portal.reader import Reader
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


@router.get("/delegations")
async def show_delegations(request: Request, actor: SignedIn, after: Offset = 0) -> Response:
    delegations = services_of(request).controls.delegations
    return await page(
        request,
        "delegations.html",
        found=page_of(await delegations.visible_to(actor), after),
        lendable=delegations.lendable_roles(actor.person),
    )


@router.post("/delegations")
@if_refused(show_delegations)
async def delegate(
    request: Request, actor: SignedIn, roles: Ticked, deputy: Typed = "", first: Typed = "", last: Typed = ""
) -> Response:
    # To the use case no roles would mean all of them.
    if not roles:
        raise Invalid("no_roles", "Отметьте хотя бы одну роль.", "Tick at least one role.")
    reader = Reader.of(request)
    await services_of(request).controls.delegations.create(
        actor,
        deputy.strip(),
        reader.end_of(last) or datetime.now(UTC),
        roles=roles,
        starts_at=reader.start_of(first),
    )
    return go(request, "/delegations", N_("The deputy is appointed."))


@router.post("/delegations/{id}/end")
@if_refused(show_delegations)
async def end_delegation(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).controls.delegations.end(actor, id)
    return go(request, "/delegations", N_("The delegation has ended."))
