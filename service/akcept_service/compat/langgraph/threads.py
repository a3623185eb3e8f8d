"""Threads, their state and their history."""

from typing import Any, Literal
from uuid import UUID

from fastapi import APIRouter, Request
from pydantic import Field

from akcept_graphs.runs.records import RunRecords, Standing
from akcept_graphs.threads.directory import DEFAULT_ASSISTANT, Thread, thread_not_found
from akcept_graphs.threads.memo import Memo
from akcept_service.access import SignedIn
from akcept_service.compat.langgraph.forms import MAX_PAGE, PREFIX, STATE_WRITE, Form, Limit, Search
from akcept_service.compat.langgraph.starting import Checkpoint
from akcept_service.compat.langgraph.states import Json, View
from akcept_service.compat.wording import refused
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix=f"{PREFIX}/threads", include_in_schema=False, route_class=DeferredRoute)

_ALL = 2**31


class Labels(Form):
    metadata: dict[str, Any] = Field(default_factory=dict)


class NewThread(Labels):
    thread_id: UUID | None = None
    if_exists: Literal["raise", "do_nothing"] = "raise"


class ThreadSearch(Search):
    ids: set[UUID] | None = Field(default=None, max_length=MAX_PAGE)
    status: Literal["idle", "busy", "interrupted", "error"] | None = None
    sort_by: Literal["thread_id", "created_at", "updated_at", "state_updated_at"] = "updated_at"
    sort_order: Literal["asc", "desc"] = "desc"


class AtCheckpoint(Form):
    harmless = frozenset({"select", "subgraphs"})

    checkpoint: Checkpoint = Checkpoint()


class Before(Checkpoint):
    # The JavaScript SDK wraps it as a runnable's config.
    configurable: Checkpoint = Checkpoint()


class HistoryPage(AtCheckpoint):
    limit: Limit = 10
    before: UUID | Before | None = None


@router.post("")
async def create_thread(request: Request, actor: SignedIn, body: NewThread) -> Json:
    """A thread that names no assistant is handed to that of its first run."""
    services, assistant = services_of(request), DEFAULT_ASSISTANT
    if named := body.metadata.get("graph_id"):
        assistant = services.chat.assistants.usable(actor, str(named)).name
    if body.thread_id and body.if_exists == "do_nothing":
        id = await services.threads.ensure(actor, assistant, body.thread_id, labels=body.metadata)
    else:
        id = await services.threads.create(actor, assistant, id=body.thread_id, labels=body.metadata)
    return await get_thread(request, actor, id)


@router.post("/search")
async def search_threads(request: Request, actor: SignedIn, body: ThreadSearch) -> list[Json]:
    """Of each thread's messages only the first is given, which is what lists show as a title."""
    services = services_of(request)
    # Metadata is sealed, so it is matched here and not in the database.
    threads = [
        each
        for each in (await services.threads.find(actor, limit=_ALL)).items
        if body.matches({"metadata": _metadata(each)}) and (body.ids is None or each.id in body.ids)
    ]
    order = {"thread_id": "id", "created_at": "created_at"}.get(body.sort_by, "updated_at")
    threads.sort(key=lambda each: getattr(each, order), reverse=body.sort_order == "desc")
    page = slice(body.offset, body.offset + body.limit)
    threads = threads if body.status else threads[page]
    standings = await RunRecords(services.chat).standings(threads)
    found = []
    for thread in threads:
        if (standing := standings.get(thread.id)) and body.status in (None, _status(standing)):
            view, first = View.of(request, actor, thread), standing.first_message
            found.append(_body(view, standing, view.values_of([first] if first else [], {})))
    return found[page] if body.status else found


@router.get("/{id}")
async def get_thread(request: Request, actor: SignedIn, id: UUID) -> Json:
    view = await View.open(request, actor, id)
    if not view.thread.last_event:
        return _body(view, Standing(False, False, Memo(), None), view.values_of([], {}))
    standing = (await RunRecords(view.services.chat).standings([view.thread])).get(id)
    if standing is None:
        raise thread_not_found()
    return _body(view, standing, await view.values())


@router.patch("/{id}")
async def label_thread(request: Request, actor: SignedIn, id: UUID, body: Labels) -> Json:
    threads = services_of(request).threads
    thread = await threads.get(actor, id)
    await threads.label(thread, {**thread.labels, **body.metadata})
    return await get_thread(request, actor, id)


@router.delete("/{id}", status_code=204)
async def delete_thread(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).chat.delete_thread(actor, id)


@router.post("/{id}/copy")
async def copy_thread(request: Request, actor: SignedIn, id: UUID) -> Json:
    return await get_thread(request, actor, await services_of(request).history.fork(actor, id))


@router.get("/{id}/state")
@router.get("/{id}/state/{checkpoint_id}")
async def get_state(request: Request, actor: SignedIn, id: UUID, checkpoint_id: UUID | None = None) -> Json:
    return (await (await View.open(request, actor, id)).history(1, start=checkpoint_id))[0]


@router.post("/{id}/state/checkpoint")
async def get_state_at(request: Request, actor: SignedIn, id: UUID, body: AtCheckpoint) -> Json:
    return await get_state(request, actor, id, body.checkpoint.checkpoint_id)


@router.api_route("/{id}/state", methods=["POST", "PATCH"])
async def write_state() -> None:
    raise refused("`update_state`", STATE_WRITE)


@router.post("/{id}/history")
async def get_history(request: Request, actor: SignedIn, id: UUID, body: HistoryPage) -> list[Json]:
    view, before = await View.open(request, actor, id), body.before
    if isinstance(before, Before):
        before = before.checkpoint_id or before.configurable.checkpoint_id
    return await view.history(body.limit, start=before or body.checkpoint.checkpoint_id, skip=bool(before))


def _metadata(thread: Thread) -> Json:
    return {**thread.labels, "graph_id": thread.assistant, "assistant_id": thread.assistant}


def _status(standing: Standing) -> str:
    if standing.busy:
        return "busy"
    return "interrupted" if standing.memo.interrupts else "error" if standing.failed else "idle"


def _body(view: View, standing: Standing, values: Json) -> Json:
    thread, waiting = view.thread, view.interrupts(standing.memo)
    return {
        "thread_id": thread.id,
        "created_at": thread.created_at,
        "updated_at": thread.updated_at,
        "metadata": _metadata(thread),
        "status": _status(standing),
        "values": values,
        "interrupts": {thread.assistant: waiting} if waiting else {},
    }
