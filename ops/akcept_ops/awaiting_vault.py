"""A start while Vault is down: the process says so, on its port and in its log, and waits."""

import asyncio
import socket
from contextlib import AsyncExitStack

import structlog
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from akcept_ops.listening import serving
from akcept_ops.settings import Settings
from akcept_ops.wiring import wire
from akcept_security.sealing.vault import VaultUnavailable
from akcept_service.services import Services

log = structlog.get_logger()

_RETRY_SECONDS = 2
_PROBLEM = {
    "type": "about:blank",
    "title": "Service Unavailable",
    "status": 503,
    "code": "vault_unavailable",
    "detail": "Akcept is waiting for Vault, which guards its keys. It will start by itself.",
}


async def wire_when_vault_answers(
    stack: AsyncExitStack, settings: Settings, listener: socket.socket, executor: bool
) -> Services:
    async with AsyncExitStack() as meanwhile:
        said = None
        while True:
            try:
                return await stack.enter_async_context(wire(settings, executor=executor))
            except VaultUnavailable as error:
                if said is None:
                    await meanwhile.enter_async_context(serving(_not_yet, listener.dup(), lifespan="off"))
                if said != str(error):
                    log.error("vault_unavailable", cause=(said := str(error)))
            await asyncio.sleep(_RETRY_SECONDS)


async def _not_yet(scope: Scope, receive: Receive, send: Send) -> None:
    # Alive, so that Kubernetes does not put it into a restart back-off of minutes.
    if scope["path"] == "/healthz":
        return await JSONResponse({"status": "ok"})(scope, receive, send)
    headers = {"Retry-After": str(_RETRY_SECONDS)}
    return await JSONResponse(_PROBLEM, 503, headers, "application/problem+json")(scope, receive, send)
