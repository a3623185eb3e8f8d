"""Threads, their messages and their events."""

from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

import orjson
from fastapi import APIRouter, Header, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from akcept_graphs.threads.directory import DEFAULT_ASSISTANT, Thread
from akcept_graphs.threads.memo import Source
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Cursor, Limit
from akcept_service.services import services_of
from akcept_service.sse import LAST_EVENT, EventStream, encoded

router = APIRouter(prefix="/api/v1/threads", tags=["threads"])


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewThread(_Body):
    assistant: str = DEFAULT_ASSISTANT


class Renaming(_Body):
    title: str


class NewMessage(_Body):
    text: str
    attachments: list[UUID] = Field(default=[], max_length=30, description="Files uploaded to this thread")
    question: str | None = Field(default=None, description="The question it answers; by default the oldest")
    value: Any = Field(default=None, description="The answer as JSON, if the text is not it")


class CreatedThread(BaseModel):
    id: UUID


class ThreadView(CreatedThread):
    title: str | None
    assistant: str
    created_at: datetime
    updated_at: datetime
    last_event_id: int


class OperationReference(BaseModel):
    id: UUID
    number: int
    state: str


class SentFile(BaseModel):
    id: UUID
    name: str
    size: int


class MessageView(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: UUID
    role: Literal["user", "assistant", "operation"]
    text: str
    at: datetime
    text_en: str | None = None
    operation: OperationReference | None = None
    stopped: bool = False
    attachments: list[SentFile] = []
    citations: list[Source] = []


@router.post("", status_code=201)
async def create_thread(request: Request, actor: SignedIn, body: NewThread | None = None) -> CreatedThread:
    assistant = body.assistant if body else DEFAULT_ASSISTANT
    return CreatedThread(id=await services_of(request).chat.open_thread(actor, assistant))


@router.get("")
async def list_threads(
    request: Request,
    actor: SignedIn,
    q: Annotated[str, Query(max_length=200)] = "",
    limit: Limit = DEFAULT_PAGE_SIZE,
    cursor: Cursor = None,
) -> Page[ThreadView]:
    page = await services_of(request).threads.find(actor, search=q, limit=limit, cursor=cursor)
    return Page([_view(thread) for thread in page.items], page.next)


@router.get("/{id}")
async def get_thread(request: Request, actor: SignedIn, id: UUID) -> ThreadView:
    return _view(await services_of(request).threads.get(actor, id))


@router.patch("/{id}", status_code=204)
async def rename_thread(request: Request, actor: SignedIn, id: UUID, body: Renaming) -> None:
    await services_of(request).threads.rename(actor, id, body.title)


@router.delete("/{id}", status_code=204)
async def delete_thread(request: Request, actor: SignedIn, id: UUID) -> None:
    """The thread's operations are not touched."""
    await services_of(request).chat.delete_thread(actor, id)


@router.get("/{id}/messages", response_model=Page[MessageView])
async def list_messages(
    request: Request, actor: SignedIn, id: UUID, limit: Limit = 200, cursor: Cursor = None
) -> Response:
    """The latest messages, oldest first. `next` leads to earlier ones."""
    threads = services_of(request).threads
    page = await threads.messages(await threads.get(actor, id), limit=limit, cursor=cursor)
    # As stored, so that a message reads the same here and in its event.
    items = [event.data for event in page.items]
    return Response(orjson.dumps({"items": items, "next": page.next}), media_type="application/json")


@router.post("/{id}/messages", response_class=EventStream, status_code=200)
async def send_message(
    request: Request,
    actor: SignedIn,
    id: UUID,
    body: NewMessage,
    idempotency_key: Annotated[str | None, Header(max_length=255)] = None,
) -> EventStream:
    """Streams the run until it ends or parks. The run goes on if the connection is lost."""
    chat = services_of(request).chat
    accepted = await chat.send(
        actor,
        id,
        body.text,
        request_key=idempotency_key,
        attachments=body.attachments,
        question=body.question,
        value=body.value,
    )
    return EventStream(encoded(chat.follow(accepted)))


@router.get("/{id}/events", response_class=EventStream, status_code=200)
async def stream_events(
    request: Request,
    actor: SignedIn,
    id: UUID,
    after: Annotated[
        int, Query(ge=0, le=LAST_EVENT, description="For a client that cannot set the header")
    ] = 0,
    last_event_id: Annotated[int | None, Header(ge=0, le=LAST_EVENT)] = None,
) -> EventStream:
    """The stored events after `Last-Event-ID`, or all of them, and then each new one."""
    services = services_of(request)
    thread = await services.threads.get(actor, id)
    return EventStream(
        encoded(services.chat.watch(thread, after if last_event_id is None else last_event_id))
    )


@router.post("/{id}/stop", status_code=204)
async def stop_answering(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).chat.stop(actor, id)


def _view(thread: Thread) -> ThreadView:
    return ThreadView(
        id=thread.id,
        title=thread.title,
        assistant=thread.assistant,
        created_at=thread.created_at,
        updated_at=thread.updated_at,
        last_event_id=thread.last_event,
    )
