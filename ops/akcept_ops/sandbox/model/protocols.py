"""Requests read as strictly as the real servers read them: GigaChat v1, and OpenAI's as vLLM serves it."""

import json
import re
from typing import Any

import orjson

from akcept_ops.sandbox.model.conversation import JSON, Conversation, Rejection, Step

BAD_JSON = "Your request contains invalid JSON syntax."

_NO_RESULT = "every assistant function call must have a result in history"
_NO_CALL = "every assistant function result must have an assistant function call in history"
_FUNCTION_NAME = re.compile(r"[a-z][a-z0-9_]*")
_BUILT_IN = ("web_search", "text2image")
_TYPES = ("object", "array", "string", "integer", "number", "boolean")


def _invalid(message: str) -> Rejection:
    return Rejection(422, f"Invalid params: {message}")


def _typed(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise Rejection(400, BAD_JSON)
    return value


def read_gigachat(body: JSON) -> Conversation:
    conversation = Conversation()
    _check_options(body)
    for function in _typed(body.get("functions", []), list):
        name = function["name"]
        if not _FUNCTION_NAME.fullmatch(name) or name in _BUILT_IN or name in conversation.tools:
            raise _invalid(f"Invalid function names: {name}")
        _check_schema(function["parameters"], "")
        conversation.tools[name] = function["parameters"]
    choice = body.get("function_call", "auto")
    if choice == "none":
        conversation.tools = {}
    elif choice != "auto":
        conversation.must_call = _known(choice["name"], conversation)
    if wanted := body.get("response_format"):
        if wanted["type"] != "json_schema" or "schema" not in wanted:
            raise Rejection(400, "response_format needs the type json_schema and a schema")
        conversation.schema = wanted["schema"]
    _read_gigachat_history(_typed(body["messages"], list), conversation)
    return conversation


def _check_options(body: JSON) -> None:
    if body.get("temperature", 1) <= 0 or body.get("repetition_penalty", 1) <= 0:
        raise _invalid("temperature and repetition_penalty must be above 0")
    if not 0 <= body.get("top_p", 1) <= 1:
        raise _invalid("top_p must be between 0 and 1")
    if not body["messages"]:
        raise _invalid("messages must not be empty")


def _known(name: str, conversation: Conversation) -> str:
    if name not in conversation.tools:
        raise _invalid(f"function {name} is not among the functions")
    return name


def _check_schema(schema: JSON, path: str) -> None:
    if schema.keys() & {"anyOf", "oneOf", "allOf", "$ref"} or schema.get("type") not in _TYPES:
        raise _invalid(f"Field '{path}type' must be one plain type")
    if schema.get("format", "date") not in ("date", "date-time", "time"):
        raise _invalid(f"Field '{path}format' is not supported")
    if schema["type"] == "object":
        if "properties" not in schema:
            raise _invalid(f"Field '{path}properties' is missing")
        for name, inner in schema["properties"].items():
            _check_schema(inner, f"{path}properties.{name}.")
    elif schema["type"] == "array" and "items" in schema:
        _check_schema(schema["items"], f"{path}items.")


def _read_gigachat_history(messages: list[JSON], conversation: Conversation) -> None:
    call: JSON | None = None
    for position, message in enumerate(messages):
        role, content = message["role"], _typed(message.get("content", ""), str)
        if call and role != "function":
            raise _invalid(_NO_RESULT)
        if role == "system":
            if position:
                raise _invalid("system message must be the first message")
            conversation.system = content
        elif role == "user":
            conversation.hear(content)
        elif role == "assistant":
            if call := message.get("function_call"):
                _typed(call["arguments"], dict)
        elif role == "function":
            if not message.get("name"):
                raise Rejection(400, "function message must have a name")
            if not call or call["name"] != message["name"]:
                raise _invalid(_NO_CALL)
            conversation.steps.append(Step(call["name"], call["arguments"], _strict_result(content)))
            call = None
        else:
            raise _invalid(f"unknown role {role}")
    if call:
        raise _invalid(_NO_RESULT)


def _strict_result(content: str) -> JSON:
    if (result := _object(content)) is None:
        # The real server quotes the result too, which is why its errors must never be logged.
        raise _invalid(f"invalid function result: {content} is not a json string with one object")
    return result


def _object(text: str) -> JSON | None:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        return None
    return value if isinstance(value, dict) else None


def read_openai(body: JSON) -> Conversation:
    conversation = Conversation()
    for tool in body.get("tools", []):
        conversation.tools[tool["function"]["name"]] = tool["function"].get("parameters", {})
    choice = body.get("tool_choice", "auto")
    if choice == "none":
        conversation.tools = {}
    elif isinstance(choice, dict):
        conversation.must_call = _known(choice["function"]["name"], conversation)
    if wanted := body.get("response_format"):
        conversation.schema = wanted["json_schema"]["schema"]
    calls: dict[str, JSON] = {}
    for message in _typed(body["messages"], list):
        role, content = message["role"], _typed(message.get("content") or "", str)
        if role == "tool":
            if not (call := calls.pop(message["tool_call_id"], None)):
                raise Rejection(400, "a tool message must answer a tool call")
            result = _object(content) or {"result": content}
            conversation.steps.append(Step(call["name"], json.loads(call["arguments"]), result))
        elif calls:
            break
        elif role == "system":
            conversation.system = content
        elif role == "user":
            conversation.hear(content)
        elif role == "assistant":
            calls = {call["id"]: call["function"] for call in message.get("tool_calls") or []}
        else:
            raise Rejection(400, f"unknown role {role}")
    if calls:
        raise Rejection(400, "every tool call must be followed by its tool message")
    return conversation
