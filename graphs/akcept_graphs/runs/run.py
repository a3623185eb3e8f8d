"""A run that this process has claimed."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, Self
from uuid import UUID

from pydantic import BaseModel, Field

from akcept_graphs.checkpoints.lease import Lease
from akcept_graphs.runs.told_history import Told
from akcept_graphs.threads.memo import Attached, Memo
from akcept_security.gate.operation import Operation
from akcept_security.identity.actor import Actor, Level
from akcept_security.sealing.keys import DataKey


class RunInput(BaseModel):
    """A person's message, or the operation whose outcome is being delivered."""

    text: str = ""
    operation_id: UUID | None = None
    # The reach of the credential that sent the message. It holds after a takeover too.
    level: Level = Level.READ
    channel: str = "chat"
    attachments: list[Attached] = Field(default_factory=list)
    # The question that this message answers, and the value that it gives.
    question: str | None = None
    answer: Any = None
    # If it replaces an earlier request: the thread's operations.
    past: list[UUID] = Field(default_factory=list)
    history: list[Told] = Field(default_factory=list)
    # Whatever the client wants back with the run. No graph sees it.
    labels: dict[str, Any] = Field(default_factory=dict)

    @classmethod
    def opened(cls, key: DataKey, run_id: UUID, sealed: bytes) -> Self:
        return cls.model_validate_json(key.open(sealed, "runs", run_id, "input"))

    def enter_in(self, memo: Memo) -> None:
        """An answer adds to the request that it belongs to. Any other message replaces it."""
        memo.level, memo.channel = self.level, self.channel
        if self.question:
            memo.request = f"{memo.request}\n{self.text}"
            memo.attach([*(file for file in memo.attachments if file.in_request), *self.attachments])
        else:
            memo.request, memo.past, memo.inherited = self.text, self.past or memo.inherited, []
            memo.attach(self.attachments)

    def sealed(self, key: DataKey, run_id: UUID) -> bytes:
        return key.seal(self.model_dump_json(exclude_defaults=True).encode(), "runs", run_id, "input")


@dataclass
class Run:
    lease: Lease
    owner_id: UUID
    assistant: str
    sealed_input: bytes
    sealed_memo: bytes | None
    # Known if the run starts in the request that brought it. Otherwise the owner is looked up afresh.
    actor: Actor | None = None
    attempt: int = 1
    checkpointed: bool = False
    stop_requested: bool = False
    # As the ledger committed it a moment ago, so a run that delivers it need not read it back.
    just_saved: Operation | None = None
    deadline: asyncio.Timeout | None = field(default=None, init=False)

    @property
    def id(self) -> UUID:
        return self.lease.run_id

    @property
    def thread_id(self) -> UUID:
        return self.lease.thread_id

    def stop(self) -> None:
        """Cancel the graph. What the run then commits cannot be cancelled."""
        self.stop_requested = True
        if self.deadline and not self.deadline.expired():
            self.deadline.reschedule(0)
