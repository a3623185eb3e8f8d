"""What administrators can learn of the service itself while it runs."""

import time
from dataclasses import dataclass

from akcept_graphs.models.model import Model
from akcept_graphs.models.probe import Finding, probe
from akcept_security.identity.actor import Actor
from akcept_security.identity.rights import OFFICERS, OVERSEERS, require_officer, require_role
from akcept_security.rotation.status import live_replicas
from akcept_security.storage.database import Database

_STATE = """SELECT split_part(current_setting('server_version'), ' ', 1) AS postgres,
    (SELECT count(*) FROM runs WHERE state IN ('queued', 'running')) AS open_runs,
    (SELECT count(*) FROM operations WHERE state IN ('approved', 'executing')) AS being_sent"""


@dataclass(frozen=True)
class Report:
    model: str
    replicas: list[str]
    postgres: str
    query_milliseconds: float
    open_runs: int
    being_sent: int


class Health:
    def __init__(self, database: Database, model: Model) -> None:
        self._database = database
        self._model = model

    async def report(self, actor: Actor) -> Report:
        require_role(actor, *OVERSEERS)
        hosts = [replica.host for replica in await live_replicas(self._database)]
        began = time.perf_counter()
        state = await self._database.one(_STATE)
        taken = (time.perf_counter() - began) * 1000
        return Report(self._model.settings.name, hosts, query_milliseconds=round(taken, 1), **state)

    async def check_model(self, actor: Actor, language: str) -> list[Finding]:
        """The trial that `akcept doctor` makes. It spends a few tokens."""
        require_officer(actor, *OFFICERS)
        return [finding async for finding in probe(self._model, language)]
