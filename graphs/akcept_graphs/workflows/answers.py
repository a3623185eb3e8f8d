"""Turns what a customer's graph writes into what the person is told."""

from collections.abc import Mapping
from typing import Any

import orjson
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from pydantic_core import to_jsonable_python

from akcept_graphs.models.values import storable
from akcept_graphs.workflows.supplies import Running
from akcept_security.errors import TooLarge

MAX_ANSWER_CHARACTERS = 1_000_000


class Answers:
    def __init__(self, run: Running) -> None:
        self._run = run
        self._context = run.context

    def from_messages(self, state: object) -> None:
        """The AI messages since the person's last. The memo knows which an earlier run has told."""
        messages = field_of(state, "messages") or ()
        latest = max((at for at, each in enumerate(messages) if isinstance(each, HumanMessage)), default=-1)
        for at, message in enumerate(messages[latest + 1 :], start=latest + 1):
            if (
                isinstance(message, AIMessage)
                and (id := message.id or str(at)) not in self._context.memo.told
            ):
                self._context.memo.told.append(id)
                # The JSON that `create_agent` has parsed into a structured response is not prose.
                if not (field_of(state, "structured_response") is not None and message.text.startswith("{")):
                    self._say(message.text)

    def from_writes(self, written: object) -> None:
        if (output := field_of(written, "structured_response")) is not None:
            self._give(output)
        if isinstance(answer := field_of(written, "answer"), str):
            self._say(answer)

    def from_return(self, value: object) -> None:
        if isinstance(value, str | BaseMessage):
            self._say(value if isinstance(value, str) else value.text)
        elif value is not None:
            self._give(value)

    def close(self) -> None:
        """Structured output that comes without a word is shown as it is."""
        if "output" in self._context.marks and not self._context.draft.text:
            shown = orjson.dumps(self._context.marks["output"], option=orjson.OPT_INDENT_2).decode()
            self._context.draft.say(f"```json\n{shown}\n```")

    def _give(self, output: object) -> None:
        plain = as_json(output)
        _require_room(len(orjson.dumps(plain)))
        self._context.marks["output"] = plain

    def _say(self, text: str) -> None:
        if text and text not in self._run.spoken:
            _require_room(len(self._context.draft.text) + len(text))
            self._context.draft.say(storable(text))


def field_of(state: object, key: str) -> Any:
    return state.get(key) if isinstance(state, Mapping) else getattr(state, key, None)


def as_json(value: object) -> Any:
    """Checked here, inside the run: a value that JSON cannot hold must not fail the commit or a stream."""
    return orjson.loads(orjson.dumps(to_jsonable_python(value, fallback=lambda each: type(each).__name__)))


def _require_room(characters: int) -> None:
    if characters > MAX_ANSWER_CHARACTERS:
        raise TooLarge(
            "answer_too_long",
            f"Ответ графа длиннее {MAX_ANSWER_CHARACTERS} знаков.",
            f"The graph's answer is longer than {MAX_ANSWER_CHARACTERS} characters.",
        )
