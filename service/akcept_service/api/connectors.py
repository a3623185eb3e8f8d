"""The connectors' health, for administrators."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from akcept_graphs.connectors.health import ConnectorState
from akcept_security.storage.pages import Page
from akcept_service.access import SignedIn
from akcept_service.problems import language_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["connectors"], route_class=DeferredRoute)


class CheckedLayer(BaseModel):
    layer: str
    verdict: Literal["ok", "note", "failed"]
    detail: str


@router.get("/connectors")
async def list_connectors(request: Request, actor: SignedIn) -> Page[ConnectorState]:
    """Whether each system can be reached, which of its tools are on, and why the others are off."""
    return Page(await services_of(request).connector_health.states(actor), None)


@router.post("/connectors/{name}/checks")
async def check_connector(request: Request, actor: SignedIn, name: str) -> Page[CheckedLayer]:
    """Try the network, TLS, sign-in and each tool's schema now. No tool is called."""
    language = language_of(request)
    layers = [
        CheckedLayer(layer=each.layer, verdict=each.verdict, detail=each.text.in_language(language))
        for each in await services_of(request).connector_health.check(actor, name)
    ]
    return Page(layers, None)
