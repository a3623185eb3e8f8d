"""The language model as the rest of Akcept sees it: whole replies, whatever happens on the wire."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import structlog
from langchain_core.messages import AIMessage, BaseMessage
from prometheus_client import Counter, Histogram

from akcept_graphs.models.history import repaired
from akcept_graphs.models.masked import masked, redacted, restored
from akcept_graphs.models.problems import ServerFailure, garbled
from akcept_graphs.models.request import Question, Toolset
from akcept_graphs.models.server import Server
from akcept_graphs.models.settings import ModelSettings
from akcept_graphs.models.tracing import note_question, note_reply
from akcept_graphs.models.values import storable
from akcept_security.errors import Problem, SetupError
from akcept_security.masking.masker import Masker
from akcept_security.masking.pseudonyms import Pseudonyms
from akcept_security.spans import Span

_FIRST_PAUSE_SECONDS = 0.25
_BUCKETS = (0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)

TRIES = Counter("akcept_model_tries_total", "Requests to a model server, by outcome", ["server", "outcome"])
TOKENS = Counter("akcept_model_tokens_total", "Tokens: prompt, cached and completion", ["server", "kind"])
SECONDS = Histogram("akcept_model_call_seconds", "Time to a whole reply, with retries", buckets=_BUCKETS)
FIRST_TEXT = Histogram("akcept_model_first_text_seconds", "Time to a reply's first text", buckets=_BUCKETS)

log = structlog.get_logger()


class Listener(Protocol):
    def token(self, text: str) -> None:
        """More text of the reply has arrived."""

    def reset(self) -> None:
        """The text so far belongs to a failed try: discard it."""


class _Draft:
    """The text that a listener has been shown before the reply is known to be whole."""

    def __init__(self, listener: Listener | None, table: Pseudonyms | None, span: Span) -> None:
        self._span = span
        self._listener = listener
        self._restorer = table.restorer() if table else None
        self._started = time.monotonic()
        self._shown = False

    def add(self, text: str) -> None:
        if not text:
            return
        if not self._shown:
            self._shown = True
            self._span.mark("first_text_ms")
            FIRST_TEXT.observe(time.monotonic() - self._started)
        self._show(self._restorer.feed(text) if self._restorer else text)

    def finish(self) -> None:
        if self._restorer:
            self._show(self._restorer.finish())

    def _show(self, text: str) -> None:
        if text and self._listener is not None:
            self._listener.token(text)

    def discard(self) -> None:
        if self._restorer:
            self._restorer.finish()
        shown, self._shown = self._shown, False
        if shown and self._listener is not None:
            self._listener.reset()


class Model:
    """It belongs to the event loop in which it is made, or else first used. `close` it there."""

    def __init__(self, settings: ModelSettings) -> None:
        self.settings = settings
        self._loop: asyncio.AbstractEventLoop | None = None
        with suppress(RuntimeError):
            self._loop = asyncio.get_running_loop()
        self._masker = None if settings.inside_contour else Masker()
        self.servers = [Server(settings, "main")]
        if settings.fallback:
            self.servers.append(Server(settings.fallback, "fallback"))

    async def close(self) -> None:
        for server in self.servers:
            await server.close()

    @staticmethod
    def toolset(functions: Sequence[Mapping[str, Any]]) -> Toolset:
        return Toolset(functions)

    async def complete(
        self,
        messages: Sequence[BaseMessage],
        *,
        tools: Toolset | None = None,
        session_id: str,
        listener: Listener | None = None,
        must_call: str | None = None,
        schema: Mapping[str, Any] | None = None,
        pseudonyms: Pseudonyms | None = None,
    ) -> AIMessage:
        """One reply with at most one call. `must_call` names a tool to force; `schema` asks for JSON text.

        Messages and the reply hold true values. Outside the contour the server sees placeholders, which are
        added to `pseudonyms`; without that table they last for this call only.
        """
        history, table = repaired(messages), None
        if self._masker:
            table = pseudonyms or Pseudonyms()
            history = await masked(self._masker, history, table)
        question = Question(history, tools if tools and tools.names else None, must_call, schema)
        span = Span("model", self.settings.name)
        draft = _Draft(listener, table, span)

        async def ask(server: Server) -> AIMessage:
            span.facts |= {"server": server.role, "tries": int(span.facts.get("tries", 0)) + 1}
            try:
                reply = await server.answer(question, session_id, draft.add)
                _count_tokens(server, reply)
                if table:
                    reply = restored(reply, table, structured=schema is not None)
            except Problem:
                draft.discard()
                raise
            draft.finish()
            return reply

        try:
            with SECONDS.time(), span:
                note_question(span, messages)
                reply = await self._persist(ask, self.servers)
                note_reply(span, reply)
                return reply
        except Problem:
            draft.discard()
            raise

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """A unit vector for each text. Never from the fallback, whose vectors would not be comparable."""
        if not self.settings.embeddings:
            raise SetupError("Name an embedding model in model.embeddings.")
        if self._masker:
            texts = await redacted(self._masker, texts)
        vectors: list[list[float]] = []
        size = self.settings.embeddings_batch
        for start in range(0, len(texts), size):
            batch = [storable(text) for text in texts[start : start + size]]
            vectors += await self._persist(partial(self._embed_batch, batch), self.servers[:1])
        return vectors

    async def _embed_batch(self, texts: list[str], server: Server) -> list[list[float]]:
        reply = await server.fetch("/embeddings", {"model": self.settings.embeddings, "input": texts})
        try:
            by_index = {item["index"]: item["embedding"] for item in reply["data"]}
            vectors = [_unit(by_index[index]) for index in range(len(texts))]
        except TypeError, LookupError:
            raise garbled("the reply lacks a vector for some text") from None
        if not all(0 < len(vector) == len(vectors[0]) for vector in vectors):
            raise garbled("the reply's vectors are empty, or differ in length")
        return vectors

    async def _persist[T](self, ask: Callable[[Server], Awaitable[T]], servers: Sequence[Server]) -> T:
        self._loop = self._loop or asyncio.get_running_loop()
        if asyncio.get_running_loop() is not self._loop:
            # Connections opened there would die with that loop, and fail everybody's later calls.
            raise RuntimeError("The model was called from another event loop. Await it in an async function.")
        try:
            async with asyncio.timeout(self.settings.deadline.total_seconds()):
                return await self._in_rounds(ask, servers)
        except TimeoutError:
            TRIES.labels("any", "deadline").inc()
            raise ServerFailure("model_timeout", "the deadline passed", passing=False) from None

    async def _in_rounds[T](self, ask: Callable[[Server], Awaitable[T]], servers: Sequence[Server]) -> T:
        """A round tries each server once, so the fallback answers without waiting for the main's retries."""
        rounds = 0
        while True:
            failures: dict[Server, ServerFailure] = {}
            for server in servers:
                try:
                    answer = await ask(server)
                except Problem as problem:
                    TRIES.labels(server.role, problem.code).inc()
                    if not isinstance(problem, ServerFailure):
                        raise
                    log.warning("model.try_failed", server=server.role, reason=problem.reason)
                    failures[server] = problem
                else:
                    TRIES.labels(server.role, "ok").inc()
                    return answer
            first = failures[servers[0]]
            servers = [server for server in servers if failures[server].passing]
            if not servers or rounds == self.settings.retries:
                raise first
            asked = max(failures[server].retry_after or 0 for server in servers)
            pause = max(asked, _FIRST_PAUSE_SECONDS * 2**rounds * random.uniform(0.5, 1))
            await asyncio.sleep(min(pause, self.settings.max_retry_after.total_seconds()))
            rounds += 1


def _count_tokens(server: Server, reply: AIMessage) -> None:
    assert reply.usage_metadata
    usage = reply.usage_metadata
    cached = usage["input_token_details"]["cache_read"]
    TOKENS.labels(server.role, "prompt").inc(usage["input_tokens"] - cached)
    TOKENS.labels(server.role, "cached").inc(cached)
    TOKENS.labels(server.role, "completion").inc(usage["output_tokens"])


def _unit(vector: list[float]) -> list[float]:
    length = math.hypot(*vector) or 1.0
    return [value / length for value in vector]
