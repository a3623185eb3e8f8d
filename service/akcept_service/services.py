"""Everything that a route may call. `ops` builds it once for each process."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from akcept_security.background import Background
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database


@dataclass(frozen=True, kw_only=True)
class Services:
    background: Background
    database: Database
    keys: Keys


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services
