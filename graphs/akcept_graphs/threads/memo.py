"""What one run leaves for the next beside the checkpoint. It is sealed in the thread's row."""

from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field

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
    # The nodes, tasks or subagent that it is inside, outermost first.
    place: list[str] = []


class Question(BaseModel):
    """An open interrupt that waits for the person's answer."""

    interrupt_id: str
    text: str
    options: list[str] = []
    # What a plain `interrupt` was given, and the JSON Schema of the answer that it wants.
    value: Any = None
    form: dict[str, Any] | None = None
    place: list[str] = []


class PlanStep(BaseModel):
    text: str = Field(min_length=1, max_length=300, description="Что сделать")
    state: Literal["todo", "doing", "done"] = "todo"


class Source(BaseModel):
    """A passage that the model was shown in this thread, and so may cite by its number."""

    number: int
    kind: Literal["document", "attachment"]
    id: UUID
    # Of the file's content, so that a citation can tell that the document has since been replaced.
    version: str
    passage: int
    name: str
    page: int | None = None
    section: str | None = None


class Attached(BaseModel):
    """A file that was sent in this thread."""

    id: UUID
    name: str
    size: int
    # It came with the latest request, or the model read it to answer that request.
    in_request: bool = False


class Memo(BaseModel):
    # The person's latest message: signers see it as the request behind an operation.
    request: str = ""
    # How that message came. A run that an outcome resumes has no more reach than it had.
    level: Level = Level.READ
    channel: str = "chat"
    parked: list[Parked] = Field(default_factory=list)
    # Outcomes that came after the chat had moved on. The model hears them with the next message.
    notes: list[str] = Field(default_factory=list)
    pseudonyms: Any = None
    attachments: list[Attached] = Field(default_factory=list)
    # None until the model first looks into a document.
    sources: list[Source] | None = None
    # A number is never given twice, though its source may be forgotten.
    last_source: int = 0
    questions: list[Question] = Field(default_factory=list)
    plan: list[PlanStep] = Field(default_factory=list)
    # Working files, by name.
    files: dict[str, str] = Field(default_factory=dict)
    # The ids of the messages of a customer's graph that have answered the latest request.
    told: list[str] = Field(default_factory=list)
    # If the latest request is a replay: the operations that it may not propose again.
    past: list[UUID] = Field(default_factory=list)
    # Those of the thread that this one was forked from, until its first request.
    inherited: list[UUID] = Field(default_factory=list)

    @property
    def interrupts(self) -> list[Parked | Question]:
        return [*self.parked, *self.questions]

    @classmethod
    def opened(cls, key: DataKey, sealed: bytes | None) -> Memo:
        return cls.model_validate_json(key.open(sealed, "threads", key.id, "memo")) if sealed else cls()

    def sealed(self, key: DataKey) -> bytes:
        return key.seal(self.model_dump_json(exclude_defaults=True).encode(), "threads", key.id, "memo")

    def attach(self, files: list[Attached]) -> None:
        """Called with each new request, for the files that came with it."""
        sent = {file.id for file in files}
        earlier = [file for file in self.attachments if file.id not in sent]
        self.attachments = [*earlier, *files]
        for file in self.attachments:
            file.in_request = file.id in sent

    def note(self, outcome: str) -> None:
        self.notes = [*self.notes, outcome][-_MAX_NOTES:]
