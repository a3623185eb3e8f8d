"""The figures behind the portal's overview."""

from fastapi import APIRouter, Request

from akcept_graphs.overview import Figures
from akcept_service.access import SignedIn
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["audit"], route_class=DeferredRoute)


@router.get("/overview")
async def show_overview(request: Request, actor: SignedIn, days: int = 14) -> Figures:
    """Operations by outcome, time to decision, tokens and signers. Days are those of `limits.time_zone`."""
    services = services_of(request)
    return await services.overview.figures(actor, days, services.chat.limits.time_zone)
