"""What the stand-in is asked and what it answers, apart from either protocol."""

from dataclasses import dataclass, field
from typing import Any

JSON = dict[str, Any]


class Rejection(Exception):
    """The request breaks a rule of the server."""

    def __init__(self, status: int, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.headers = headers


@dataclass
class Step:
    """A call made since the last user message, with its result."""

    name: str
    arguments: JSON
    result: JSON


@dataclass
class Conversation:
    system: str = ""
    asked: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    tools: dict[str, JSON] = field(default_factory=dict)
    must_call: str | None = None
    schema: JSON | None = None

    @property
    def text(self) -> str:
        """The last user message."""
        return self.asked[-1] if self.asked else ""

    def hear(self, text: str) -> None:
        self.asked.append(text)
        self.steps = []

    def result_of(self, name: str) -> JSON | None:
        return next((step.result for step in reversed(self.steps) if step.name == name), None)

    def words(self, ru: str, en: str) -> str:
        """Whichever sentence is in the user's language; Russian unless they wrote English."""
        prose = " ".join(line for line in self.text.lower().splitlines() if not line.startswith("/"))
        latin = sum("a" <= letter <= "z" for letter in prose[:500])
        cyrillic = sum("а" <= letter <= "я" for letter in prose[:500])
        return en if latin > 2 * cyrillic else ru


@dataclass
class Answer:
    text: str = ""
    call: str | None = None
    # An object, unless a fault has spoilt it.
    arguments: Any = field(default_factory=dict)
    words_per_chunk: int = 3


def tokens_in(text: str) -> int:
    return (len(text) + 3) // 4
