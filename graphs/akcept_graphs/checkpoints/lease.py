"""A run's right to write to its thread, and the checkpoint rows that it has not committed yet."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from uuid import UUID

from akcept_security.sealing.keys import DataKey
from akcept_security.storage.database import Parameters, Row, Transaction

# The SQLSTATE that `hold_fence` raises once another run has claimed the thread.
FENCE_LOST = "AK001"

_ROWS_PER_STATEMENT = 16
_current: ContextVar[Lease | None] = ContextVar("lease", default=None)


@dataclass
class Lease:
    thread_id: UUID
    run_id: UUID
    fence: int
    key: DataKey
    # Whether each checkpoint is committed as it is made. If not, the runner commits them as the run ends.
    commits_each_step: bool = False
    # By primary key, since one statement may not write a row twice.
    held: dict[tuple[object, ...], tuple[str, Parameters]] = field(default_factory=dict)
    # A row of `read_checkpoint` that came with the claim, until the graph has asked for it.
    latest: Row | None = None

    @staticmethod
    def on(thread_id: str) -> Lease | None:
        lease = _current.get()
        return lease if lease and str(lease.thread_id) == thread_id else None

    @contextmanager
    def in_force(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    async def write_held(self, tx: Transaction) -> None:
        """The caller checks the fence in the same transaction."""
        held, self.held = self.held, {}
        for count, (sql, parameters) in enumerate(held.values(), start=1):
            tx.write(sql, parameters)
            if count % _ROWS_PER_STATEMENT == 0:
                await tx.flush()

    async def write_progress(self, tx: Transaction) -> None:
        """Save the held rows of a run that goes on."""
        tx.write("SELECT hold_fence(%s, %s)", (self.thread_id, self.fence))
        tx.write("UPDATE runs SET checkpointed = true WHERE id = %s AND NOT checkpointed", (self.run_id,))
        await self.write_held(tx)
