"""A thread's news, drawn for its open page.

A browser keeps six connections to a host for all of its tabs, so this stream ends when nothing is written.
"""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated
from uuid import UUID

from fastapi import Header, Query, Request, Response

from akcept_graphs.threads.directory import Thread
from akcept_graphs.threads.events import Event
from akcept_security.errors import Text
from akcept_security.identity.actor import Actor
from akcept_service.access import SignedIn
from akcept_service.portal.chat import transcript
from akcept_service.portal.pages import draw, page_router
from akcept_service.portal.reader import Reader
from akcept_service.services import services_of
from akcept_service.sse import LAST_EVENT, EventStream, frame

router = page_router()

# The draft is drawn anew only when it has grown by this much, so the work stays in step with its length.
_GROWTH = 1.1


@router.get("/chat/{id}/stream")
async def stream_chat(
    request: Request,
    actor: SignedIn,
    id: UUID,
    after: Annotated[int, Query(ge=0, le=LAST_EVENT)] = 0,
    last_event_id: Annotated[int | None, Header(ge=0, le=LAST_EVENT)] = None,
) -> Response:
    thread = await services_of(request).threads.get(actor, id)
    return EventStream(_News(request, actor, thread, last_event_id or after).frames())


class _News:
    def __init__(self, request: Request, actor: Actor, thread: Thread, seen: int) -> None:
        self._request = request
        self._services = services_of(request)
        self._actor = actor
        self._thread = thread
        self._seen = seen
        self._draft = ""
        self._drawn = 0

    async def frames(self) -> AsyncIterator[bytes]:
        busy, more = await self._state()
        if more:
            yield b"retry: 1000\n\n" + (frame("busy", {}) if busy else b"")
            if busy and (waiting := await self._services.chat.waiting_note(self._thread)):
                yield await self._frame(waiting)
            async with aclosing(self._services.chat.watch(self._thread, self._seen)) as batches:
                async for batch in batches:
                    yield b"".join([await self._frame(event) for event in batch]) or b": \n\n"
                    if any(event.seq for event in batch) and not (await self._state())[1]:
                        break
                else:
                    # This replica is stopping. The browser connects again by itself.
                    return
        yield frame("idle", {}, self._seen)

    async def _state(self) -> tuple[bool, bool]:
        """Whether an answer is being written, and whether anything is still to be told."""
        if await self._services.chat.open_runs(self._thread):
            return True, True
        # Read second: a run that has just ended has left its events.
        self._thread = await self._services.threads.get(self._actor, self._thread.id)
        return False, self._thread.last_event > self._seen

    async def _frame(self, event: Event) -> bytes:
        self._seen, data = event.seq or self._seen, event.data
        match event.kind:
            case "token":
                return self._grown(data["text"])
            case "activity":
                words = Reader.of(self._request).say(Text(data["text"], data["text_en"]))
                return frame("activity", {"text": words})
            case "plan":
                return frame("plan", {"html": draw(self._request, "plan.html", steps=data["steps"])})
            case "rewound":
                return frame("rewound", {}, event.seq)
            case "reset" | "done":
                self._draft, self._drawn = "", 0
                return frame("draft", {"html": "", "tail": ""}, event.seq)
            case "message" | "error":
                context = await transcript(self._services, self._actor, self._thread, [event])
                html = draw(self._request, "transcript.html", **context)
                return frame("entry", {"html": html, "role": data.get("role")}, event.seq)
        return b""

    def _grown(self, token: str) -> bytes:
        self._draft += token
        whole_lines = self._draft.rfind("\n") + 1 if "\n" in token else 0
        if whole_lines <= self._drawn * _GROWTH:
            return frame("token", {"text": token})
        self._drawn = whole_lines
        # Loaded with the templates, not at the start.
        from akcept_service.portal.markdown import render_markdown

        html = str(render_markdown(self._draft[:whole_lines]))
        return frame("draft", {"html": html, "tail": self._draft[whole_lines:]})
