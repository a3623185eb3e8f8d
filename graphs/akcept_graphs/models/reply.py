"""A reply of either dialect, gathered from its events into one message."""

import json
import re
from typing import Any
from uuid import uuid4

import orjson
from langchain_core.messages import AIMessage, UsageMetadata

from akcept_graphs.models.problems import ReplyFiltered, ReplyTooLong, garbled, late_refusal, too_many_bytes
from akcept_graphs.models.values import exact_json, is_storable, storable

MAX_REPLY_CHARACTERS = 200_000
MAX_EVENT_BYTES = 2 * 1024 * 1024

_ANSWERED = ("stop", "function_call", "tool_calls")
# What vLLM leaves in the text when it cannot parse a call of an open-weight GigaChat.
_UNPARSED_CALL = ("<|function_call|>", "function call<|role_sep|>")
_BYTES_PER_TOKEN = 5


class Reply:
    def __init__(self) -> None:
        self.done = False
        self._unread = b""
        self._texts: list[str] = []
        self._characters = 0
        self._name: str | None = None
        self._arguments: dict[str, Any] = {}
        self._fragments: list[str] = []
        self._later_call = False
        self._state_id: str | None = None
        self._finish: str | None = None
        self._usage: UsageMetadata | None = None
        self._model: object = None

    def feed(self, data: bytes) -> str:
        """Take the next bytes of an event stream and return the text that they complete."""
        # Bytes, split on LF alone: U+2028 and U+0085 inside a delta do not end a line.
        *lines, self._unread = (self._unread + data).split(b"\n")
        if len(self._unread) > MAX_EVENT_BYTES:
            raise too_many_bytes(MAX_EVENT_BYTES)
        start = len(self._texts)
        for line in lines:
            if line.startswith(b"data:") and not self.done:
                event = line[5:].strip()
                if event == b"[DONE]":
                    self.done = True
                elif event:
                    self.take(event, "delta")
        return "".join(self._texts[start:])

    def take(self, event: bytes, part: str) -> None:
        try:
            self._take(_parsed(event), part)
        except ValueError, TypeError, LookupError, AttributeError:
            raise garbled("the reply is not a chat completion") from None
        if self._characters > MAX_REPLY_CHARACTERS:
            raise ReplyTooLong(f"{MAX_REPLY_CHARACTERS} знаков", f"{MAX_REPLY_CHARACTERS:,} characters")

    def _take(self, event: dict[str, Any], part: str) -> None:
        if error := event.get("error"):
            raise late_refusal(json.dumps(error).encode())
        self._model = event.get("model") or self._model
        if usage := event.get("usage"):
            self._usage = _usage(usage)
        for choice in (event.get("choices") or () if usage else event["choices"])[:1]:
            self._finish = choice.get("finish_reason") or self._finish
            delta = choice.get(part) or {}
            if delta.get("role") == "function_in_progress":
                continue
            if text := delta.get("content"):
                self._texts.append(storable(text))
                self._characters += len(text)
            if state_id := delta.get("functions_state_id"):
                self._state_id = storable(state_id)[:200]
            if call := delta.get("function_call"):
                self._take_call(call)
            for call in (delta.get("tool_calls") or ())[:1]:
                if not call.get("index"):
                    self._take_call(call.get("function") or {})

    def _take_call(self, call: dict[str, Any]) -> None:
        """Join the pieces of the first call. A second call is dropped: the model asks again if it must."""
        name, arguments = call.get("name"), call.get("arguments")
        renamed = name and self._name and name != self._name
        repeated = isinstance(arguments, dict) and self._arguments.keys() & arguments.keys()
        self._later_call = self._later_call or bool(renamed or repeated)
        if self._later_call:
            return
        self._name = self._name or name or ""
        if arguments is None:
            return
        text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        self._characters += len(text)
        if isinstance(arguments, dict):
            self._arguments |= arguments
        else:
            self._fragments.append(text)

    def message(self, model_name: str, request_bytes: int) -> AIMessage:
        text = "".join(self._texts)
        self._check_ending(text)
        name = storable(self._model)[:200] if isinstance(self._model, str) else model_name
        # The id is ours: one taken from the server repeats behind some gateways, and overwrites a message.
        return AIMessage(
            text,
            id=str(uuid4()),
            additional_kwargs={"functions_state_id": self._state_id} if self._state_id else {},
            response_metadata={"model_name": name, "finish_reason": self._finish},
            usage_metadata=self._usage
            or _tokens(request_bytes // _BYTES_PER_TOKEN, 0, self._characters // 3),
            **self._call(),
        )

    def _check_ending(self, text: str) -> None:
        if self._finish in ("blacklist", "content_filter"):
            raise ReplyFiltered
        if self._finish == "length":
            raise ReplyTooLong("её предела токенов", "its limit on tokens")
        if self._finish not in _ANSWERED and not (self._finish == "error" and self._name):
            raise garbled("the reply broke off before its end")
        if self._name is None and (self._finish != "stop" or any(mark in text for mark in _UNPARSED_CALL)):
            raise garbled(
                "the server lost a function call; check its tool parser, or try stream: without_tools"
            )
        if self._name is None and not text.strip():
            raise garbled("the reply is empty")

    def _call(self) -> dict[str, Any]:
        if self._name is None:
            return {}
        # The name returns to the server in every later request, so it must be one that the server takes.
        valid_name = isinstance(self._name, str) and re.fullmatch(r"[A-Za-z_][\w.-]{0,127}", self._name, re.A)
        call = {"name": self._name if valid_name else "unnamed", "id": str(uuid4())}
        written = "".join(self._fragments).strip()
        try:
            arguments = exact_json(written) if written else self._arguments
        except ValueError:
            arguments = None
        if self._finish != "error" and isinstance(arguments, dict) and is_storable(arguments):
            return {"tool_calls": [call | {"args": arguments}]}
        written = storable(written or json.dumps(self._arguments, ensure_ascii=False))
        error = "The arguments are not one valid JSON object."
        return {"invalid_tool_calls": [call | {"args": written, "error": error}]}


def _parsed(event: bytes) -> Any:
    # orjson is for speed alone: it would round a long number in arguments, and it refuses a lone surrogate.
    if b'"arguments"' in event or b"\\ud" in event or b"\\uD" in event:
        return exact_json(event.decode())
    return orjson.loads(event)


def _usage(usage: dict[str, Any]) -> UsageMetadata:
    def count(value: object) -> int:
        return value if type(value) is int and 0 <= value < 2**31 else 0

    # GigaChat counts cached tokens beside the prompt's, OpenAI among them.
    beside = count(usage.get("precached_prompt_tokens"))
    among = count((usage.get("prompt_tokens_details") or {}).get("cached_tokens"))
    prompt = count(usage.get("prompt_tokens")) + beside
    return _tokens(prompt, min(beside + among, prompt), count(usage.get("completion_tokens")))


def _tokens(prompt: int, cached: int, completion: int) -> UsageMetadata:
    return {
        "input_tokens": prompt,
        "output_tokens": completion,
        "total_tokens": prompt + completion,
        "input_token_details": {"cache_read": cached},
    }
