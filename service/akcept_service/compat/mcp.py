"""`/mcp`: Akcept's tools for an agent that runs elsewhere."""

import asyncio
import sys
from importlib import import_module

from fastapi import APIRouter, Request, Response
from starlette.types import Receive, Scope, Send

from akcept_service.bodies import read_ahead

router = APIRouter(include_in_schema=False)


@router.post("/mcp")
@router.post("/mcp/")
async def serve_mcp(request: Request) -> Response:
    if not hasattr(request.app.state, "mcp"):
        # The MCP library takes most of a second to import: not at start-up, and not on the event loop.
        module = await asyncio.to_thread(import_module, "akcept_service.compat.mcp_server")
        request.app.state.mcp = module.exchange
    return _Exchange()


class _Exchange(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Read here, or a refusal of its size would be raised inside the library's task group.
        _, _, receive = await read_ahead(receive, sys.maxsize)
        await scope["app"].state.mcp(scope, receive, send)
