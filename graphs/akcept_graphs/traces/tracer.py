"""Turns a run's recording into its trace, stored by the statement that ends the run."""

from datetime import UTC, datetime
from uuid import UUID

from akcept_graphs.checkpoints.lease import Lease
from akcept_graphs.traces.otlp import Exporter
from akcept_graphs.traces.settings import TraceSettings
from akcept_graphs.traces.trace import Step, Trace
from akcept_security.spans import Recording
from akcept_security.storage.database import Transaction

_INSERT = "INSERT INTO traces VALUES (%s, %s, %s, %s)"


class Tracer:
    def __init__(self, settings: TraceSettings) -> None:
        self.stores = settings.store
        self.exporter = Exporter(settings.otlp) if settings.otlp else None

    def begin(self) -> Recording | None:
        return Recording() if self.stores or self.exporter else None

    def finish(
        self,
        tx: Transaction,
        recording: Recording,
        lease: Lease,
        *,
        owner_id: UUID,
        assistant: str,
        state: str,
        error: str | None,
        attempt: int,
    ) -> None:
        now = recording.elapsed_ms()
        trace = Trace(
            id=lease.run_id,
            thread_id=lease.thread_id,
            owner_id=owner_id,
            started_at=datetime.fromtimestamp(recording.started_at, UTC),
            duration_ms=now,
            assistant=assistant,
            prompt_version=recording.prompt_version,
            state=state,
            error=error,
            attempt=attempt,
            prompt_tokens=recording.prompt_tokens,
            completion_tokens=recording.completion_tokens,
            steps=[Step.of(span, now) for span in recording.spans],
            omitted_steps=recording.omitted,
        )
        if self.stores:
            tx.write(_INSERT, (trace.id, trace.thread_id, trace.started_at, trace.sealed(lease.key)))
        if exporter := self.exporter:
            tx.after_commit(lambda: exporter.add(trace))
