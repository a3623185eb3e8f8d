"""The OpenAPI page. Swagger UI comes from an installed package, so the browser needs no other host."""

import asyncio
from importlib.resources import files
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse

from akcept_service.api.access_reference import with_access

router = APIRouter(prefix="/api/v1", include_in_schema=False)

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Akcept API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="reference"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>"""
_START = 'SwaggerUIBundle({url: "openapi.json", dom_id: "#reference", validatorUrl: null});'
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "connect-src 'self'; frame-ancestors 'none'"
)


@router.get("/openapi.json")
async def schema(request: Request) -> Response:
    state = request.app.state
    if not hasattr(state, "openapi"):
        # Describing every route takes half a second: once, however many ask, and not on the event loop.
        state.openapi = asyncio.create_task(asyncio.to_thread(request.app.openapi))
    return JSONResponse(with_access(await asyncio.shield(state.openapi)))


@router.get("/docs")
async def page() -> Response:
    return HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY})


@router.get("/docs/{name}")
async def asset(name: Literal["swagger-ui.css", "swagger-ui-bundle.js", "start.js"]) -> Response:
    if name == "start.js":
        return Response(_START, media_type="text/javascript")
    return FileResponse(str(files("fastapi_swagger") / "resources" / name))
