"""A run's events as one growing text, and that text in OpenAI's shapes."""

import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from akcept_graphs.models.values import storable
from akcept_graphs.threads.events import Event
from akcept_security.errors import Invalid, Problem, Text, Unavailable
from akcept_service.compat.shown_text import ShownText
from akcept_service.compat.wording import as_markdown, operation_link
from akcept_service.problems import language_of, status_of
from akcept_service.sse import one_line

PREFIX = "/openai/v1"

_AFRESH = Text(
    "\n\n(Ответ прервался и начат заново.)\n\n", "\n\n(The answer broke off and starts again.)\n\n"
)
# The SDKs repeat a request after a 5xx, and these would only fail again.
_FAULTS_OF_THE_REQUEST = {"model_filtered", "model_reply_too_long", "context_overflow", "recursion_limit"}
_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
}


@dataclass
class Reply:
    id: str
    model: str
    site: str
    language: str
    created: int = field(default_factory=lambda: int(time.time()))
    _draft: str = ""
    _after: list[str] = field(default_factory=list)
    _operations: list[dict[str, Any]] = field(default_factory=list)
    _usage: Mapping[str, int] | None = None
    _failure: Problem | None = None

    async def whole(self, batches: AsyncGenerator[list[Event]]) -> dict[str, Any]:
        async with aclosing(batches):
            async for batch in batches:
                self._take(batch)
        if problem := self._problem():
            raise problem
        message = {"role": "assistant", "content": self._text(), "refusal": None}
        return self._body("chat.completion", message=message, finish_reason="stop") | self._totals()

    async def chunks(self, batches: AsyncGenerator[list[Event]], *, with_usage: bool) -> AsyncIterator[bytes]:
        shown, delta = ShownText(), {"role": "assistant"}
        async with aclosing(batches):
            async for batch in batches:
                self._take(batch)
                out, ended = b"", self._usage is not None
                void, fresh = shown.advance(self._text(), final=ended and not self._failure)
                if fresh or (ended and delta):
                    mark = _AFRESH.in_language(self.language) if void else ""
                    out, delta = self._chunk(delta | {"content": mark + fresh}), {}
                if ended:
                    yield out + self._ending(with_usage)
                    return
                if out or not batch:
                    yield out or b": \n\n"
        yield self._ending(with_usage)

    def _take(self, events: Iterable[Event]) -> None:
        for event in events:
            data = event.data
            match event.kind:
                case "token":
                    self._draft += data["text"]
                case "reset":
                    self._draft = ""
                case "message" if data["role"] == "assistant" and "question" not in data:
                    self._draft = as_markdown(data, self.site, self.language)
                case "message":
                    self._after.append(as_markdown(data, self.site, self.language))
                    if operation := data.get("operation"):
                        self._operations.append(
                            operation | {"link": operation_link(self.site, operation["id"])}
                        )
                case "error":
                    kind = Invalid if data["code"] in _FAULTS_OF_THE_REQUEST else Unavailable
                    self._failure = kind(data["code"], data["text"], data["text_en"])
                case "done":
                    self._usage = data["usage"]

    def _text(self) -> str:
        return "\n\n".join(filter(None, [self._draft, *self._after]))

    def _problem(self) -> Problem | None:
        if self._usage is not None:
            return self._failure
        return Unavailable(
            "answer_interrupted",
            "Ответ прервался. Повторите тот же запрос: вторую операцию он не создаст.",
            "The answer was cut off. Send the same request again: it will make no second operation.",
        )

    def _ending(self, with_usage: bool) -> bytes:
        if problem := self._problem():
            return _data(_error(status_of(problem), problem, self.language))
        totals = self._totals()
        usage = totals.pop("usage")
        last = self._body("chat.completion.chunk", delta={}, finish_reason="stop") | totals
        counted = _data(last | {"choices": [], "usage": usage}) if with_usage else b""
        return _data(last) + counted + b"data: [DONE]\n\n"

    def _chunk(self, delta: Mapping[str, str]) -> bytes:
        return _data(self._body("chat.completion.chunk", delta=delta, finish_reason=None))

    def _body(self, kind: str, **choice: object) -> dict[str, Any]:
        choices = [{"index": 0, "logprobs": None, **choice}]
        return {
            "id": self.id,
            "object": kind,
            "created": self.created,
            "model": self.model,
            "choices": choices,
        }

    def _totals(self) -> dict[str, Any]:
        usage = {name: (self._usage or {}).get(name, 0) for name in ("prompt_tokens", "completion_tokens")}
        return {"usage": usage | {"total_tokens": sum(usage.values())}, "operations": self._operations}


def present_problem(request: Request, status: int, problem: Problem) -> Response | None:
    if not request.url.path.startswith(f"{PREFIX}/"):
        return None
    status = 400 if status == 422 else status
    return JSONResponse(_error(status, problem, language_of(request)), status)


def _error(status: int, problem: Problem, language: str) -> dict[str, object]:
    kind = _ERROR_TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    message = storable(problem.text.in_language(language))
    return {"error": {"message": message, "type": kind, "param": None, "code": problem.code}}


def _data(value: object) -> bytes:
    return b"data: %b\n\n" % one_line(value)
