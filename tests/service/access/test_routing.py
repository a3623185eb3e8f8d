from typing import Annotated

import httpx
from fastapi import APIRouter, Depends, FastAPI

from akcept_service.access import route_names
from akcept_service.routing import DeferredRoute


async def test_a_route_is_analysed_only_when_it_is_asked_for():
    router = APIRouter(route_class=DeferredRoute)

    @router.get("/broken")
    async def broken(mistake: Annotated[int, Depends("not callable")]) -> None: ...

    @router.get("/double/{number}")
    async def double(number: int) -> int:
        return 2 * number

    app = FastAPI(openapi_url=None)
    app.routes.extend(router.routes)

    assert [name for name, _ in route_names(app.routes)] == ["GET /broken", "GET /double/{number}"]
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1") as http:
        assert (await http.get("/double/2")).json() == 4
        assert (await http.get("/double/two")).status_code == 422


def test_no_route_of_the_service_hides_a_mistake_until_its_first_request(site):
    assert all(route.dependant for route in site.app.routes)
