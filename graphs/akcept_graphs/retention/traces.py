"""Traces as a person's data. Each goes with its thread, if its own period has not ended first."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any
from uuid import UUID

from akcept_graphs.traces.traces import SELECT, Traces
from akcept_security.errors import Text
from akcept_security.privacy.holding import Holding
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Transaction

_PAGE = 100
_BATCH = 1000
_OWN = SELECT + "WHERE t.owner_id = %s AND r.run_id > %s ORDER BY r.run_id LIMIT %s"
_ERASE = """
DELETE FROM traces WHERE run_id IN (
    SELECT run_id FROM traces JOIN threads t ON t.id = thread_id WHERE t.owner_id = %s LIMIT %s)"""
_OLD = """
DELETE FROM traces WHERE run_id IN (
    SELECT run_id FROM traces
    WHERE started_at < now() - %s
        AND thread_id NOT IN (SELECT id FROM threads WHERE owner_id = ANY(%s::uuid[]))
    ORDER BY started_at LIMIT %s FOR UPDATE SKIP LOCKED)"""


class KeptTraces(Holding):
    name = "traces"
    title = Text("трассировки: вызовы модели и инструментов", "traces: calls of the model and of tools")
    tables = ("traces",)

    def __init__(self, traces: Traces, period: timedelta | None) -> None:
        self._traces = traces
        self._period = period

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        after = UUID(int=0)
        while rows := await self._traces.database.all(_OWN, (person_id, after, _PAGE)):
            after = rows[-1]["run_id"]
            for row in rows:
                try:
                    yield asdict(self._traces.opened(row))
                except BrokenSeal:
                    yield {"type": "damaged", "id": row["run_id"]}

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        return await tx.execute(_ERASE, (person_id, _BATCH))

    async def age_out(self, tx: Transaction, spared: Sequence[UUID]) -> int:
        return await tx.execute(_OLD, (self._period, list(spared), _BATCH)) if self._period else 0
