"""Probes. Readiness needs only the database and its key: people can sign while the model is down."""

import asyncio

from fastapi import APIRouter, Request

from akcept_security.errors import Unavailable
from akcept_security.sealing.keys import KeyringOutdated
from akcept_service.services import services_of

router = APIRouter(include_in_schema=False)

_PROBE_SECONDS = 3


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/readyz")
async def ready(request: Request) -> dict[str, str]:
    if not services_of(request).keyring_watch.holds_primary:
        raise KeyringOutdated
    try:
        async with asyncio.timeout(_PROBE_SECONDS):
            await services_of(request).database.execute("SELECT 1")
    except TimeoutError:
        raise Unavailable("not_ready", "База данных не отвечает.", "The database does not answer.") from None
    return {"status": "ok"}
