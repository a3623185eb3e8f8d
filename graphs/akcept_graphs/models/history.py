"""A conversation in the only form that GigaChat accepts; a server refuses any other on every later turn."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import orjson
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from akcept_graphs.models.values import exact_json, is_storable, storable

_NO_RESULT = json.dumps(
    {"error": "no_result", "message": "Результат вызова неизвестен. Не утверждай, что действие выполнено."},
    ensure_ascii=False,
)
_ROLES = {
    "AIMessageChunk": "ai",
    "assistant": "ai",
    "SystemMessageChunk": "system",
    "developer": "system",
    "ToolMessageChunk": "tool",
}


def repaired(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """One leading system message, one call a message, and after each call its result as a named object."""
    instructions: list[str] = []
    turns: list[BaseMessage] = []
    # Call id -> place of its result in `turns`. A late result moves up to its call; an orphan has no place.
    places: dict[str, int] = {}
    for message in messages:
        role = message.role if message.type == "chat" else message.type  # type: ignore[attr-defined]
        role = _ROLES.get(role, role)
        text = storable(message.content if isinstance(message.content, str) else message.text)
        if role == "system":
            instructions.append(text)
        elif role == "tool" and isinstance(message, ToolMessage):
            if (place := places.get(message.tool_call_id)) is not None:
                content = _one_object(text, failed=message.status == "error")
                turns[place] = turns[place].model_copy(update={"content": content})
        elif role == "ai" and (calls := _calls(message)):
            state = message.additional_kwargs.get("functions_state_id")
            for call in calls:
                extras = {"functions_state_id": state} if state else {}
                turns.append(AIMessage(text, tool_calls=[call], additional_kwargs=extras))
                places[call["id"]] = len(turns)
                turns.append(ToolMessage(_NO_RESULT, tool_call_id=call["id"], name=call["name"]))
                text, state = "", None
        elif text and role != "function":
            kind = AIMessage if role == "ai" else HumanMessage
            plain = type(message) is kind and text == message.content and not message.additional_kwargs
            turns.append(message if plain else kind(text))
    return [SystemMessage("\n\n".join(instructions)), *turns] if instructions else turns


def _calls(message: BaseMessage) -> list[dict[str, Any]]:
    if not isinstance(message, AIMessage):
        return []
    return [
        {"name": call["name"] or "unnamed", "args": _arguments(call["args"]), "id": call["id"] or ""}
        for call in message.tool_calls + message.invalid_tool_calls
    ]


def _arguments(arguments: object) -> object:
    """Arguments that could not be read are shown as none; the call's result says what was wrong."""
    if isinstance(arguments, dict) and is_storable(arguments):
        with suppress(ValueError):
            return exact_json(json.dumps(arguments, default=str))
    return {}


def _one_object(text: str, *, failed: bool) -> str:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        value, text = None, orjson.dumps(text).decode()
    if isinstance(value, dict):
        return text
    # The text is spliced in rather than parsed and written again, which would round long numbers.
    return f'{{"error":"tool_failed","message":{text}}}' if failed else f'{{"result":{text}}}'
