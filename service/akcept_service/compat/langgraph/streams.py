"""A run's events as the Agent Server's stream parts."""

import re
from collections.abc import AsyncGenerator, Collection
from contextlib import aclosing
from typing import Any

import orjson
from starlette.requests import ClientDisconnect

from akcept_graphs.runs.chat import Accepted
from akcept_graphs.threads.events import Event
from akcept_security.errors import Invalid
from akcept_service.compat.langgraph.states import MAX_MESSAGES, Json, View, answer_id
from akcept_service.compat.shown_text import ShownText
from akcept_service.compat.wording import in_language
from akcept_service.sse import frame

MODES = ("values", "updates", "messages-tuple", "custom")

# The parts sent so far, and the text shown so far.
_EVENT_ID = re.compile(r"([0-9]{1,9})-([0-9]{1,9})-([0-9]{1,10})-([0-9]{1,9})")
# A run opens with at most this many events: its own, a rewind, and the person's message.
_OPENING = 3


class RunStream:
    """Parts that come from stored events are numbered alike on every replay, so any replica can resume."""

    def __init__(
        self, view: View, accepted: Accepted, modes: Collection[str], last_event_id: str = ""
    ) -> None:
        self._view, self._accepted, self._modes = view, accepted, modes
        self._skipped, *shown = _position(last_event_id)
        self._shown = ShownText(*shown)
        self._counted = 0
        self._out: list[bytes] = []
        self._draft = ""
        self._before: list[Json] | None = None
        self._said: list[Json] = []
        self._interrupts: list[Json] = []
        self._error: Json | None = None
        self._values: Json = {}
        # Whether another run has written to the thread while this one was open.
        self._next_seq, self._interleaved = accepted.after_event + 1, not accepted.opening
        self.ended = False

    async def parts(self) -> AsyncGenerator[bytes]:
        async with aclosing(self._view.services.chat.follow(self._accepted)) as batches:
            async for batch in batches:
                if self._before is None:
                    await self._open()
                for event in batch:
                    await self._take(event)
                if not self.ended:
                    self._show(final=False)
                out, self._out = b"".join(self._out), []
                if out or not batch:
                    yield out or b": \n\n"

    async def result(self) -> AsyncGenerator[bytes]:
        """The final values as JSON, after as many blank lines as it takes to keep the connection open."""
        async with aclosing(self.parts()) as parts:
            async for _ in parts:
                if not self.ended:
                    yield b"\n"
        if not self.ended:
            # A broken connection sends the client to `Location`. A clean end would pass for a result.
            raise ClientDisconnect
        yield orjson.dumps({"__error__": self._error} if self._error else self._values)

    async def _open(self) -> None:
        accepted, self._before = self._accepted, []
        self._next_seq += len(accepted.opening)
        self._stored(None, "metadata", {"run_id": accepted.run_id, "attempt": 1})
        shown: Any = {}
        if "values" in self._modes:
            self._before = [
                self._view.message(each)
                for each in await self._view.transcript(accepted.after_event + _OPENING)
                if (each.seq or 0) <= accepted.after_event
                or (each.run_id == accepted.run_id and each.data["role"] == "user")
            ]
            shown = await self._view.shown()
        self._stored("values", "values", {**shown, "messages": self._before})

    async def _take(self, event: Event) -> None:
        data, view = event.data, self._view
        if event.seq and event.seq >= self._next_seq:
            self._interleaved |= event.seq > self._next_seq
            self._next_seq = event.seq + 1
        match event.kind:
            case "token":
                self._draft += data["text"]
            case "reset":
                self._draft = ""
            case "update":
                self._send("updates", "updates", {data["node"]: data["values"]})
            case "custom":
                self._send("custom", "custom", data["data"])
            case "activity" | "plan":
                self._send("custom", "custom", {"type": event.kind, **data})
            case "message":
                self._tell(event)
            case "error":
                self._error = {"error": data["code"], "message": in_language(data, view.language)}
            case "done":
                await self._close(event)

    def _tell(self, event: Event) -> None:
        message, data = self._view.message(event), event.data
        self._said.append(message)
        if message["id"] == answer_id(event.run_id):
            self._draft = message["content"]
            self._show(final=True)
        else:
            self._stored("messages-tuple", "messages", [message, self._origin()])
        self._stored("updates", "updates", {self._view.thread.assistant: {"messages": [message]}})
        if operation := data.get("operation"):
            self._interrupts.append(self._view.operation_interrupt(operation["id"], operation["number"]))
        if question := data.get("question"):
            self._interrupts.append(self._view.question_interrupt(question))

    async def _close(self, done: Event) -> None:
        view, self.ended = self._view, True
        self._show(final=True)
        waiting = {"__interrupt__": self._interrupts} if self._interrupts else {}
        if waiting:
            self._stored("updates", "updates", waiting)
        if "values" in self._modes:
            messages = [*(self._before or ()), *self._said][-MAX_MESSAGES:]
            if self._interleaved:
                messages = [view.message(each) for each in await view.transcript(done.seq)]
            self._values = {**await view.shown(), "messages": messages, **waiting}
        self._stored("values", "values", self._values)
        if self._error:
            self._stored(None, "error", self._error)
        else:
            self._stored(None, "end", None)

    def _show(self, *, final: bool) -> None:
        if "messages-tuple" not in self._modes:
            return
        earlier = self._chunk_id()
        void, fresh = self._shown.advance(self._draft, final=final)
        if void:
            removal = [{"type": "remove", "id": earlier, "content": ""}, self._origin()]
            # Without an id: it and the text that follows are one step.
            self._out.append(frame("messages", removal))
        if fresh:
            chunk = {"type": "AIMessageChunk", "id": self._chunk_id(), "content": fresh}
            self._send("messages-tuple", "messages", [chunk, self._origin()])

    def _chunk_id(self) -> str:
        restarts = self._shown.restarts
        return answer_id(self._accepted.run_id) + (f"-{restarts}" if restarts else "")

    def _origin(self) -> Json:
        thread = self._view.thread
        return {"run_id": self._accepted.run_id, "thread_id": thread.id, "langgraph_node": thread.assistant}

    def _stored(self, mode: str | None, name: str, data: object) -> None:
        self._counted += 1
        if self._counted > self._skipped:
            self._send(mode, name, data)

    def _send(self, mode: str | None, name: str, data: object) -> None:
        if mode is None or mode in self._modes:
            shown = self._shown
            id = max(self._counted, self._skipped), shown.length, shown.checksum, shown.restarts
            self._out.append(b"id: %d-%d-%d-%d\n" % id + frame(name, data))


def _position(last_event_id: str) -> list[int]:
    if last_event_id in ("", "-1", "-", "0", "0-0"):
        return [0]
    if found := _EVENT_ID.fullmatch(last_event_id):
        return [int(each) for each in found.groups()]
    raise Invalid("invalid_cursor", "Last-Event-ID повреждён.", "Last-Event-ID is not one that we gave.")
