"""The timed steps of the run in progress. Outside a recording, a span is kept nowhere.

The recording travels in a context variable, so it reaches every task that a graph starts.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Literal, Self

import orjson

from akcept_security.errors import Problem

Kind = Literal["model", "tool", "check", "proposal", "step"]

MAX_SPANS = 2000
MAX_TEXT_CHARACTERS = 8000
MAX_RUN_CHARACTERS = 500_000

# The recording, and the number of the span that new ones lie within.
_current: ContextVar[tuple[Recording, int | None] | None] = ContextVar("recording", default=None)


class Recording:
    def __init__(self, *, on: bool = True) -> None:
        self.on = on
        self.started_at = time.time()
        self.spans: list[Span] = []
        self.omitted = 0
        self.prompt_version = ""
        self.prompt_tokens = self.completion_tokens = 0
        self._began = time.perf_counter()
        self._room = MAX_RUN_CHARACTERS

    @contextmanager
    def in_force(self) -> Iterator[None]:
        token = _current.set((self, None) if self.on else None)
        try:
            yield
        finally:
            _current.reset(token)

    def elapsed_ms(self) -> float:
        return round((time.perf_counter() - self._began) * 1000, 2)

    def kept(self, value: object) -> str:
        most = min(MAX_TEXT_CHARACTERS, self._room)
        if most == 0:
            return "…"
        text = _as_text(value, most + 1)
        self._room -= min(len(text), most)
        return text if len(text) <= most else text[:most] + "…"


class Span:
    """`name` and `facts` may leave for a collector. What people wrote or tools returned goes in `keep`."""

    __slots__ = (
        "_recording",
        "_token",
        "content",
        "end",
        "facts",
        "kind",
        "name",
        "outcome",
        "parent",
        "start",
    )

    def __init__(self, kind: Kind, name: str) -> None:
        self.kind = kind
        self.name = name
        self.parent: int | None = None
        self.start = 0.0
        self.end: float | None = None
        self.outcome = "interrupted"
        self.facts: dict[str, str | int | float] = {}
        self.content: dict[str, str] = {}
        self._recording: Recording | None = None
        self._token: Any = None

    def __enter__(self) -> Self:
        if current := _current.get():
            recording, self.parent = current
            self._recording = recording
            if len(recording.spans) < MAX_SPANS:
                self.start = recording.elapsed_ms()
                self._token = _current.set((recording, len(recording.spans)))
                recording.spans.append(self)
            else:
                recording.omitted += 1
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if self._recording is None or self._token is None:
            return
        _current.reset(self._token)
        # The token holds the whole context, and with it the graph's state, until the next collection.
        self._token = None
        self.end = self._recording.elapsed_ms()
        if error is None:
            self.outcome = "ok"
        elif isinstance(error, Problem):
            self.outcome = error.code
            self.keep("error", error.text.ru)
        # A graph that parks does so by raising, and a stopped one is cancelled. Neither is a failure.
        elif isinstance(error, Exception) and type(error).__name__ != "GraphInterrupt":
            self.outcome = type(error).__name__

    @property
    def recorded(self) -> bool:
        return self._token is not None or self.end is not None

    def keep(self, part: Literal["input", "output", "call", "error"], value: object) -> None:
        if self._recording and self.recorded:
            self.content[part] = self._recording.kept(value)

    def mark(self, fact: str) -> None:
        """Note how many milliseconds into the span something first happened."""
        if self._recording and fact not in self.facts:
            self.facts[fact] = round(self._recording.elapsed_ms() - self.start, 2)

    def count_tokens(self, prompt: int, completion: int) -> None:
        self.facts |= {"prompt_tokens": prompt, "completion_tokens": completion}
        if self._recording:
            self._recording.prompt_tokens += prompt
            self._recording.completion_tokens += completion


def _as_text(value: object, most: int) -> str:
    if isinstance(value, str):
        return value[:most].encode(errors="replace").decode()
    try:
        written = orjson.dumps(value, default=str, option=orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:
        # Too deep, a number past 64 bits or half a surrogate pair. A trace must never fail its run.
        return "…"
    return written[: 4 * most].decode(errors="ignore")[:most]
