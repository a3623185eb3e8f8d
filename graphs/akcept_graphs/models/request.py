"""The body of a chat request, in GigaChat's dialect or OpenAI's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import orjson
from langchain_core.messages import BaseMessage

from akcept_graphs.models.libraries import gigachat_writer, openai_writer
from akcept_graphs.models.settings import ServerSettings

_OPENAI_FUNCTION_KEYS = ("name", "description", "parameters")
# GigaChat's schema wants a temperature above zero, and takes one this low as "always the same answer".
_GIGACHAT_COLDEST = 0.001


class Toolset:
    """Functions that the model may call, serialised once for both dialects and sent unaltered."""

    def __init__(self, functions: Sequence[Mapping[str, Any]]) -> None:
        self.names = tuple(function["name"] for function in functions)
        self.functions = orjson.Fragment(orjson.dumps(list(functions)))
        plain = [{key: each[key] for key in _OPENAI_FUNCTION_KEYS if key in each} for each in functions]
        self.tools = orjson.Fragment(orjson.dumps([{"type": "function", "function": each} for each in plain]))


@dataclass(frozen=True, slots=True)
class Question:
    history: Sequence[BaseMessage]
    tools: Toolset | None = None
    must_call: str | None = None
    schema: Mapping[str, Any] | None = None


class Dialect:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        self._gigachat = settings.kind == "gigachat"
        self._write = gigachat_writer() if self._gigachat else openai_writer()
        temperature = settings.temperature
        if self._gigachat and temperature is not None:
            temperature = max(temperature, _GIGACHAT_COLDEST)
        options = {
            "model": settings.name,
            "temperature": temperature,
            "max_tokens": settings.max_tokens,
            "profanity_check": settings.profanity_check,
        }
        self._options = {name: value for name, value in options.items() if value is not None}

    def streams(self, question: Question) -> bool:
        stream = self._settings.stream
        return stream == "always" or (stream == "without_tools" and not question.tools)

    def body(self, question: Question) -> bytes:
        stream = self.streams(question)
        own = _gigachat_fields(question) if self._gigachat else _openai_fields(question, stream)
        messages = [self._write(message) for message in question.history]
        return orjson.dumps({**self._options, "messages": messages, "stream": stream, **own})


def _gigachat_fields(question: Question) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if question.tools:
        fields["functions"] = question.tools.functions
        fields["function_call"] = {"name": question.must_call} if question.must_call else "auto"
    if question.schema:
        fields["response_format"] = {"type": "json_schema", "schema": question.schema, "strict": True}
    return fields


def _openai_fields(question: Question, stream: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"stream_options": {"include_usage": True}} if stream else {}
    if question.tools:
        fields["tools"] = question.tools.tools
        fields["parallel_tool_calls"] = False
        if question.must_call:
            fields["tool_choice"] = {"type": "function", "function": {"name": question.must_call}}
    if question.schema:
        named = {"name": "answer", "schema": question.schema}
        fields["response_format"] = {"type": "json_schema", "json_schema": named}
    return fields
