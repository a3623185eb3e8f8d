"""An answer in the shapes that each protocol gives it, streamed or whole."""

import json
import re
import time
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import orjson

from akcept_ops.sandbox.model.conversation import JSON, Answer, tokens_in
from akcept_ops.sandbox.model.faults import Active

_CACHED_TOKENS = 2
_OPENAI_FINISH = {"function_call": "tool_calls", "blacklist": "content_filter"}


def encoded(value: Any) -> bytes:
    try:
        return orjson.dumps(value)
    except TypeError:
        # A lone surrogate or a huge integer, which tests ask for on purpose.
        return json.dumps(value).encode()


@dataclass
class Completion:
    answer: Answer
    model: str
    prompt_tokens: int
    faults: Active
    openai: bool
    with_usage: bool = True

    def whole(self) -> JSON:
        text = self.answer.text or (None if self.openai or "null_content" in self.faults else "")
        message: JSON = {"content": text, "role": "assistant"}
        if self.answer.call and self.openai:
            message["tool_calls"] = [self._tool_call(self._written_arguments())]
        elif self.answer.call:
            message |= {"function_call": self._function_call(), "functions_state_id": str(uuid4())}
        choice = {"message": message, "index": 0, "finish_reason": self._finish()}
        return {"choices": [choice], **self._envelope("chat.completion"), **self._usage()}

    def events(self) -> tuple[list[JSON], list[JSON]]:
        """The events that carry the text and the call, and those that end the stream."""
        envelope = self._envelope("chat.completion.chunk" if self.openai else "chat.completion")
        chunks = re.findall(rf"(?:\s*\S+\s*){{1,{self.answer.words_per_chunk}}}", self.answer.text)
        deltas: list[JSON] = [{"content": chunk} for chunk in chunks]
        if self.answer.call:
            deltas += self._openai_call_deltas() if self.openai else self._gigachat_call_deltas()
        if deltas:
            deltas[0]["role"] = "assistant"
        if "function_in_progress" in self.faults:
            deltas.insert(0, {"content": "Осталось 00:05", "role": "function_in_progress"})
        together = "finish_with_call" in self.faults and self.answer.call
        last = {"delta": deltas.pop() if together else {"content": ""}, "index": 0}
        ending = [{"choices": [last | {"finish_reason": self._finish()}], **envelope}]
        if not self.openai:
            ending[0] |= self._usage()
        elif self.with_usage:
            ending.append({"choices": [], **envelope, **self._usage()})
        return [{"choices": [{"delta": delta, "index": 0}], **envelope} for delta in deltas], ending

    def _gigachat_call_deltas(self) -> list[JSON]:
        call = self._function_call()
        calls = [call]
        if "split_call" in self.faults:
            pairs = list(self.answer.arguments.items())
            calls = [call | {"arguments": dict(part)} for part in (pairs[:1], pairs[1:])]
        elif "two_calls" in self.faults:
            calls.append(call | {"arguments": dict.fromkeys(self.answer.arguments, "second")})
        content = None if "null_content" in self.faults else ""
        deltas: list[JSON] = [{"content": content, "function_call": each} for each in calls]
        deltas[0]["functions_state_id"] = state = str(uuid4())
        if "repeated_state_id" in self.faults:
            deltas.append({"content": "", "functions_state_id": state})
        return deltas

    def _openai_call_deltas(self) -> list[JSON]:
        written = self._written_arguments()
        calls = [self._tool_call("") | {"index": 0}]
        for start in range(0, len(written), 8):
            calls.append({"index": 0, "function": {"arguments": written[start : start + 8]}})
        if "two_calls" in self.faults:
            calls.append(self._tool_call('{"second": true}') | {"index": 1})
        return [{"tool_calls": [call]} for call in calls]

    def _function_call(self) -> JSON:
        arguments = self.answer.arguments
        return {"name": self.answer.call} | ({} if arguments is None else {"arguments": arguments})

    def _written_arguments(self) -> str:
        arguments = self.answer.arguments
        return encoded(arguments).decode() if isinstance(arguments, dict) else arguments or ""

    def _tool_call(self, arguments: str) -> JSON:
        function = {"name": self.answer.call, "arguments": arguments}
        return {"id": f"call_{uuid4().hex}", "type": "function", "function": function}

    def _finish(self) -> str:
        reason = "function_call" if self.answer.call else "stop"
        if fault := self.faults.get("finish"):
            reason = str(fault.value or "blacklist")
        return _OPENAI_FINISH.get(reason, reason) if self.openai else reason

    def _envelope(self, kind: str) -> JSON:
        if self.openai:
            return {"id": uuid4().hex, "created": int(time.time()), "model": self.model, "object": kind}
        return {"created": int(time.time()), "model": f"{self.model}:stand-in", "object": kind}

    def _usage(self) -> JSON:
        if "no_usage" in self.faults:
            return {}
        said = self.answer.text + (self._written_arguments() if self.answer.call else "")
        cached = 0 if self.openai or "no_cache_field" in self.faults else _CACHED_TOKENS
        prompt, completion = max(self.prompt_tokens - cached, 0), tokens_in(said)
        usage = {
            "prompt_tokens": prompt,
            "completion_tokens": completion,
            "total_tokens": prompt + completion,
        }
        return {"usage": usage | ({"precached_prompt_tokens": cached} if cached else {})}
