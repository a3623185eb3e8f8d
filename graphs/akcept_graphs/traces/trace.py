"""A run's trace, and the one sealed value that holds it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Self
from uuid import UUID

import orjson
import zstandard

from akcept_security.sealing.keys import DataKey
from akcept_security.spans import Kind, Span
from akcept_security.storage.database import Row

# A tool's result appears twice, as its output and in the model's next input. Used on the event loop only.
_COMPRESSOR = zstandard.ZstdCompressor(level=1)


@dataclass
class Step:
    kind: Kind
    name: str
    # The place in `steps` of the one that this lies within.
    parent: int | None
    start_ms: float
    duration_ms: float
    # `ok`, `interrupted`, or the code of the error.
    outcome: str
    facts: dict[str, str | int | float]
    content: dict[str, str]

    @classmethod
    def of(cls, span: Span, now_ms: float) -> Self:
        duration = round((now_ms if span.end is None else span.end) - span.start, 2)
        return cls(
            span.kind, span.name, span.parent, span.start, duration, span.outcome, span.facts, span.content
        )

    @property
    def failed(self) -> bool:
        return self.outcome not in ("ok", "interrupted")


@dataclass
class Trace:
    # The run's id, which is also the support id of its errors.
    id: UUID
    thread_id: UUID
    owner_id: UUID
    started_at: datetime
    duration_ms: float
    assistant: str
    prompt_version: str
    state: str
    error: str | None
    # Above 1 after a takeover. The steps of earlier attempts died with their process.
    attempt: int
    prompt_tokens: int
    completion_tokens: int
    steps: list[Step]
    omitted_steps: int
    has_content: bool = True

    def sealed(self, key: DataKey) -> bytes:
        return key.seal(_COMPRESSOR.compress(orjson.dumps(self)), "traces", self.id)

    @classmethod
    def opened(cls, key: DataKey, row: Row) -> Self:
        stored = orjson.loads(zstandard.decompress(key.open(row["sealed"], "traces", row["run_id"])))
        stored |= {name: UUID(stored[name]) for name in ("id", "thread_id", "owner_id")}
        stored["started_at"] = datetime.fromisoformat(stored["started_at"]).astimezone(UTC)
        stored["steps"] = [Step(**step) for step in stored["steps"]]
        return cls(**stored)

    def without_content(self) -> Self:
        return replace(self, steps=[replace(step, content={}) for step in self.steps], has_content=False)
