"""What security watches over: the stop switch, the policy, who may do what, and the keys."""

from typing import Annotated
from uuid import UUID

from fastapi import Form, Request, Response

from akcept_security.gate.policy.stop_switch import Scope
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Offset, Typed, go, if_refused, page, page_of, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


@router.get("/stops")
async def show_stops(request: Request, actor: SignedIn, after: Offset = 0) -> Response:
    services = services_of(request)
    found = page_of(await services.controls.switch.stops(actor), after)
    stops = found.items
    ids = [id for stop in stops for id in (stop.stopped_by, *stop.restart_votes) if id]
    ids += [UUID(stop.target) for stop in stops if stop.scope == "user"]
    people = await services.identity.people.many(services.database, ids)
    return await page(
        request,
        "stops.html",
        stops=stops,
        next=found.next,
        names={str(id): person.display_name for id, person in people.items()},
        connectors=[status.name for status in services.gate.catalogue.status()],
    )


@router.post("/stops")
@if_refused(show_stops)
async def stop(
    request: Request, actor: SignedIn, scope: Annotated[Scope, Form()], target: Typed = "", reason: Typed = ""
) -> Response:
    await services_of(request).controls.switch.stop(actor, scope, target.strip(), reason)
    return go(request, "/stops", N_("Stopped."))


@router.post("/stops/restart")
@if_refused(show_stops)
async def restart(
    request: Request, actor: SignedIn, scope: Annotated[Scope, Form()], target: Typed = ""
) -> Response:
    if await services_of(request).controls.switch.restart(actor, scope, target):
        return go(request, "/stops", N_("Your vote is recorded. A second security officer must agree."))
    return go(request, "/stops", N_("The stop is lifted."))


@router.get("/policy")
async def show_policy(request: Request, actor: SignedIn) -> Response:
    return await page(request, "policy.html", policy=await services_of(request).policy_review.active(actor))


@router.get("/rights")
async def show_rights(request: Request, actor: SignedIn, after: str | None = None) -> Response:
    found = await services_of(request).policy_review.rights(actor, after=after)
    return await page(request, "rights.html", found=found)


@router.get("/keys")
async def show_keys(request: Request, actor: SignedIn) -> Response:
    return await page(request, "keys.html", keyring=await services_of(request).key_report.status(actor))
