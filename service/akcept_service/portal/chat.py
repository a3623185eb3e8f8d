"""The chat: a person's threads, and one thread with its messages and cards."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Any
from uuid import UUID, uuid4

from fastapi import Request, Response, UploadFile

from akcept_graphs.threads.directory import DEFAULT_ASSISTANT, Thread
from akcept_graphs.threads.events import Event
from akcept_security.errors import Problem
from akcept_security.gate.card import Card
from akcept_security.gate.policy.values import matches
from akcept_security.identity.actor import Actor
from akcept_security.storage.pages import Page
from akcept_service.access import SignedIn
from akcept_service.portal.attachments import attached
from akcept_service.portal.pages import Typed, file_page_router, go, if_refused, page
from akcept_service.portal.templating import N_
from akcept_service.services import Services, services_of

router = file_page_router()

_MESSAGES = 40
_RECENT_THREADS = 20
_EXAMPLES = 6


@router.get("/chat")
async def show_new_chat(request: Request, actor: SignedIn, assistant: str | None = None) -> Response:
    services = services_of(request)
    assistants = services.chat.assistants.listed(actor)
    chosen = services.chat.assistants.usable(
        actor, assistant or (assistants[0].name if assistants else DEFAULT_ASSISTANT)
    )
    reach = () if chosen.settings.graph else chosen.settings.tools
    offered = [tool for tool in services.gate.tools_for(actor) if matches(reach, tool.name)]
    # Operations first, and one example of each tool before a second of any.
    tools = sorted(offered, key=lambda tool: tool.tool.level == "read")
    rounds = zip_longest(*([(tool.tool, example) for example in tool.tool.examples] for tool in tools))
    examples = [pair for pair in chain(*rounds) if pair][:_EXAMPLES]
    return await page(
        request,
        "chat_new.html",
        examples=examples,
        assistants=assistants,
        assistant=chosen,
        threads=await _recent(request, actor),
    )


@router.post("/chat")
@if_refused(show_new_chat)
async def start_chat(
    request: Request,
    actor: SignedIn,
    text: Typed = "",
    assistant: Typed = DEFAULT_ASSISTANT,
    files: list[UploadFile] | None = None,
) -> Response:
    chat = services_of(request).chat
    id = await chat.open_thread(actor, assistant)
    try:
        await chat.send(actor, id, text, attachments=await attached(request, actor, id, files))
    except Problem:
        await chat.delete_thread(actor, id)
        raise
    return go(request, f"/chat/{id}")


@router.get("/chats")
async def search_chats(request: Request, actor: SignedIn, q: str = "", after: str | None = None) -> Response:
    services = services_of(request)
    found = await services.threads.find(actor, search=q[:200], cursor=after)
    return await page(request, "chats.html", found=found, q=q, threads=await _recent(request, actor))


@router.get("/chat/{id}")
async def show_chat(request: Request, actor: SignedIn, id: UUID, before: str | None = None) -> Response:
    services = services_of(request)
    thread = await services.threads.get(actor, id)
    # Asked first: a run that ends in between has then left its answer among the messages.
    busy = bool(await services.chat.open_runs(thread))
    messages = await services.threads.messages(thread, limit=_MESSAGES, cursor=before)
    return await page(
        request,
        "chat.html",
        earlier=messages.next,
        latest=before is None,
        busy=busy,
        key=uuid4(),
        assistant=services.chat.assistants.by_name.get(thread.assistant),
        **await transcript(services, actor, thread, messages.items),
        threads=await _recent(request, actor),
    )


@router.post("/chat/{id}/messages")
@if_refused(show_chat)
async def send_message(
    request: Request,
    actor: SignedIn,
    id: UUID,
    text: Typed = "",
    key: Typed = "",
    files: list[UploadFile] | None = None,
) -> Response:
    ids = await attached(request, actor, id, files)
    await services_of(request).chat.send(actor, id, text, request_key=key or None, attachments=ids)
    return _back(request, id)


@router.post("/chat/{id}/stop")
async def stop_answering(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).chat.stop(actor, id)
    return _back(request, id)


@router.post("/chat/{id}/feedback")
@if_refused(show_chat)
async def rate_answer(
    request: Request,
    actor: SignedIn,
    id: UUID,
    message: UUID,
    helpful: Typed = "",
    comment: Typed = "",
    share: Typed = "",
) -> Response:
    await services_of(request).feedback.give(
        actor, id, message, helpful=helpful == "yes", comment=comment, share=share == "yes"
    )
    return _back(request, id)


@router.post("/chat/{id}/title")
@if_refused(show_chat)
async def rename_chat(request: Request, actor: SignedIn, id: UUID, title: Typed = "") -> Response:
    await services_of(request).threads.rename(actor, id, title)
    return _back(request, id)


@router.post("/chat/{id}/deletion")
@if_refused(show_chat)
async def delete_chat(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).chat.delete_thread(actor, id)
    return go(request, "/chat", N_("The chat is deleted."))


async def transcript(
    services: Services, actor: Actor, thread: Thread, events: Sequence[Event]
) -> dict[str, Any]:
    """What `transcript.html` draws. The last message of a waiting operation becomes its card."""
    waiting = [event for event in events if event.data.get("operation", {}).get("state") == "pending"]
    announced = {UUID(event.data["operation"]["id"]): event.id for event in waiting}
    outdated = {event.id for event in waiting} - set(announced.values())
    events = [event for event in events if event.id not in outdated]
    operations = await services.gate.queue.many(actor, announced) if announced else {}
    cards: dict[UUID, Card] = {
        event_id: await services.gate.card(actor, operations[id])
        for id, event_id in announced.items()
        if id in operations
    }
    answers = [event.id for event in events if event.data.get("role") == "assistant"]
    ratings = await services.feedback.on(thread, answers) if answers else {}
    return {
        "thread": thread,
        "questions": await _open_questions(services, thread, events),
        "events": events,
        "cards": cards,
        "ratings": ratings,
        "traced": services.traces.stored,
    }


async def _open_questions(services: Services, thread: Thread, events: Sequence[Event]) -> set[str]:
    if not any("question" in event.data for event in events):
        return set()
    # The memo keeps a question until the run that its answer began has ended.
    answered = {event.data.get("answers") for event in events}
    questions = (await services.chat.memo_of(thread)).questions
    return {each.interrupt_id for each in questions if each.interrupt_id not in answered}


async def _recent(request: Request, actor: Actor) -> Page[Thread]:
    return await services_of(request).threads.find(actor, limit=_RECENT_THREADS)


def _back(request: Request, id: UUID) -> Response:
    by_script = request.headers.get("accept") == "application/json"
    return Response(status_code=204) if by_script else go(request, f"/chat/{id}")
