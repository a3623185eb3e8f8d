"""The health of the service, of the model and of each connector."""

from typing import Any

from fastapi import Request, Response

from akcept_security.identity.actor import Actor
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Typed, if_refused, page, page_router
from akcept_service.portal.reader import Reader
from akcept_service.services import services_of

router = page_router()


@router.get("/systems")
async def show_systems(request: Request, actor: SignedIn) -> Response:
    return await _systems(request, actor, None, [])


@router.post("/systems")
@if_refused(show_systems)
async def check(request: Request, actor: SignedIn, connector: Typed = "") -> Response:
    """With no connector named, the model is checked."""
    services = services_of(request)
    if connector:
        found = await services.connector_health.check(actor, connector)
        return await _systems(request, actor, connector, [(f.layer, f.verdict, f.text) for f in found])
    layers = await services.health.check_model(actor, Reader.of(request).language)
    return await _systems(
        request, actor, "", [(f.layer, "ok" if f.ok else "failed", f.detail) for f in layers]
    )


async def _systems(request: Request, actor: Actor, checked: str | None, findings: list[Any]) -> Response:
    services = services_of(request)
    return await page(
        request,
        "systems.html",
        health=await services.health.report(actor),
        connectors=await services.connector_health.states(actor),
        checked=checked,
        findings=findings,
    )
