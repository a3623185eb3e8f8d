"""Pseudonymisation of everything that `Model` sends, and its reversal in the reply."""

import asyncio
import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage
from langchain_core.messages.tool import invalid_tool_call
from prometheus_client import Counter

from akcept_graphs.models.problems import garbled
from akcept_graphs.models.values import MAX_DEPTH, exact_json, is_storable
from akcept_security.masking.masker import Masker
from akcept_security.masking.pseudonyms import Pseudonyms, UnknownPlaceholder

EXPLANATION = (
    "Персональные данные в разговоре заменены метками в квадратных скобках. Метка — это само значение: "
    "переноси её в ответы и в аргументы функций без изменений, не склоняй и не придумывай новых. "
    "Метки с одинаковым кодом и разным числом на конце — одно имя или номер в разных падежах или написаниях."
)
UNKNOWN = Counter("akcept_masking_unknown_total", "Replies refused for a placeholder that stands for nothing")

# Past this many characters the work leaves the event loop, which it would hold for tens of milliseconds.
_LONG = 50_000
# JSON quoted inside a result's string keeps its Cyrillic escaped, and a model reads escapes with ease.
_ESCAPED_CYRILLIC = re.compile(r"\\u(04[0-5][0-9a-fA-F])")


async def _run[T](work: Callable[[], T], characters: int) -> T:
    return await asyncio.to_thread(work) if characters > _LONG else work()


async def redacted(masker: Masker, texts: Sequence[str]) -> list[str]:
    return await _run(lambda: [masker.redact(text) for text in texts], sum(map(len, texts)))


async def masked(masker: Masker, history: Sequence[BaseMessage], table: Pseudonyms) -> list[BaseMessage]:
    """`history` has been through `repaired`: its contents are strings, and its results JSON objects."""
    characters = sum(len(message.content) for message in history)
    return await _run(partial(_masked, masker, history, table), characters)


def _masked(masker: Masker, history: Sequence[BaseMessage], table: Pseudonyms) -> list[BaseMessage]:
    parts = [_parts(message) for message in history]
    hidden = iter(masker.mask_all([part for own in parts for part in own], table))
    result = []
    for message, own in zip(history, parts, strict=True):
        new = [next(hidden) for _ in own]
        result.append(message if new == own else _rebuilt(message, *new))
    if table.empty:
        return result
    if result and isinstance(result[0], SystemMessage):
        return [SystemMessage(f"{result[0].content}\n\n{EXPLANATION}"), *result[1:]]
    return [SystemMessage(EXPLANATION), *result]


def _parts(message: BaseMessage) -> list[Any]:
    text = str(message.content)
    if isinstance(message, ToolMessage):
        result = _result(text)
        return [_unescaped(result) if "\\\\u04" in text else result]
    calls = message.tool_calls if isinstance(message, AIMessage) else []
    return [text, *(call["args"] for call in calls)]


def _result(text: str) -> Any:
    """A result too deep to walk is masked as text; failing on it would end its thread for good."""
    with suppress(ValueError):
        result = exact_json(text)
        if text.count("{") + text.count("[") <= MAX_DEPTH or is_storable(result):
            return result
    return _unescaped({"result": text})


def _unescaped(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unescaped(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_unescaped(item) for item in value]
    if isinstance(value, str):
        return _ESCAPED_CYRILLIC.sub(lambda match: chr(int(match[1], 16)), value)
    return value


def _rebuilt(message: BaseMessage, content: Any, *arguments: Any) -> BaseMessage:
    if isinstance(message, ToolMessage):
        content = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    update = {"content": content}
    if isinstance(message, AIMessage):
        calls = zip(message.tool_calls, arguments, strict=True)
        update["tool_calls"] = [call | {"args": args} for call, args in calls]
    return message.model_copy(update=update)


def restored(reply: AIMessage, table: Pseudonyms, *, structured: bool) -> AIMessage:
    """The reply with true values. A call that holds an unknown placeholder becomes an invalid call."""
    text = str(reply.content)
    calls = []
    invalid = [call | {"args": table.restore_text(call["args"] or "")} for call in reply.invalid_tool_calls]
    for call in reply.tool_calls:
        try:
            calls.append(call | {"args": table.restore_json(call["args"])})
        except UnknownPlaceholder as problem:
            UNKNOWN.inc()
            written = table.restore_text(json.dumps(call["args"], ensure_ascii=False))
            invalid.append(
                invalid_tool_call(name=call["name"], args=written, id=call["id"], error=problem.text.en)
            )
    if structured:
        try:
            table.restore_json(text)
        except UnknownPlaceholder:
            UNKNOWN.inc()
            raise garbled("the structured reply holds a placeholder that stands for nothing") from None
    update = {"content": table.restore_text(text), "tool_calls": calls, "invalid_tool_calls": invalid}
    return reply.model_copy(update=update)
