"""What one run leaves for the next beside the checkpoint. It is sealed in the thread's row."""

from typing import Any
from uuid import UUID

from pydantic import BaseModel

from akcept_security.identity.actor import Level
from akcept_security.sealing.keys import DataKey

_MAX_NOTES = 20


class Parked(BaseModel):
    """An open interrupt, and the operation that it waits for."""

    interrupt_id: str
    operation_id: UUID
    number: int
    call_id: str | None = None
    call_name: str | None = None


class Memo(BaseModel):
    # The person's latest message: signers see it as the request behind an operation.
    request: str = ""
    # How that message came. A run that an outcome resumes has no more reach than it had.
    level: Level = Level.READ
    channel: str = "chat"
    parked: list[Parked] = []
    # Outcomes that came after the chat had moved on. The model hears them with the next message.
    notes: list[str] = []
    pseudonyms: Any = None

    @classmethod
    def opened(cls, key: DataKey, sealed: bytes | None) -> "Memo":
        return cls.model_validate_json(key.open(sealed, "threads", key.id, "memo")) if sealed else cls()

    def sealed(self, key: DataKey) -> bytes:
        return key.seal(self.model_dump_json(exclude_defaults=True).encode(), "threads", key.id, "memo")

    def note(self, outcome: str) -> None:
        self.notes = [*self.notes, outcome][-_MAX_NOTES:]
