"""The connectors' health, for administrators."""

from fastapi import APIRouter, Request

from akcept_graphs.connectors.checks import Finding
from akcept_graphs.connectors.health import ConnectorState
from akcept_security.storage.pages import Page
from akcept_service.access import Signed
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["connectors"])


@router.get("/connectors")
async def list_connectors(request: Request, actor: Signed) -> Page[ConnectorState]:
    """Whether each system can be reached, which of its tools are on, and why the others are off."""
    return Page(await services_of(request).connector_health.states(actor), None)


@router.post("/connectors/{name}/checks")
async def check_connector(request: Request, actor: Signed, name: str) -> Page[Finding]:
    """Try the network, TLS, sign-in and each tool's schema now. No tool is called."""
    return Page(await services_of(request).connector_health.check(actor, name), None)
