"""Turns a run's recording into its trace, stored by the statement that ends the run."""

from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID

from akcept_graphs.checkpoints.lease import Lease
from akcept_graphs.traces.otlp import Exporter
from akcept_graphs.traces.settings import TraceSettings
from akcept_graphs.traces.trace import Step, Trace
from akcept_security.spans import Recording
from akcept_security.storage.database import Transaction

_INSERT = "INSERT INTO traces VALUES (%s, %s, %s, %s)"


class Ending(NamedTuple):
    owner_id: UUID
    assistant: str
    attempt: int
    state: str
    error: str | None


class Tracer:
    def __init__(self, settings: TraceSettings) -> None:
        self.stores = settings.store
        self.exporter = Exporter(settings.otlp) if settings.otlp else None

    def begin(self) -> Recording:
        return Recording(on=self.stores or self.exporter is not None)

    def finish(self, tx: Transaction, recording: Recording, lease: Lease, ending: Ending) -> None:
        if not recording.on:
            return
        now = recording.elapsed_ms()
        trace = Trace(
            id=lease.run_id,
            thread_id=lease.thread_id,
            started_at=datetime.fromtimestamp(recording.started_at, UTC),
            duration_ms=now,
            prompt_version=recording.prompt_version,
            prompt_tokens=recording.prompt_tokens,
            completion_tokens=recording.completion_tokens,
            steps=[Step.of(span, now) for span in recording.spans],
            omitted_steps=recording.omitted,
            **ending._asdict(),
        )
        if self.stores:
            tx.write(_INSERT, (trace.id, trace.thread_id, trace.started_at, trace.sealed(lease.key)))
        if exporter := self.exporter:
            tx.after_commit(lambda: exporter.add(trace))
