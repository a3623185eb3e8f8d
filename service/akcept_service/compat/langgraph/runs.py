"""Runs: starting, following and cancelling them."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Annotated, Literal
from uuid import UUID

import orjson
from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import StreamingResponse

from akcept_graphs.runs.chat import Accepted
from akcept_graphs.runs.records import RunRecord, RunRecords
from akcept_security.errors import Text
from akcept_service.access import SignedIn
from akcept_service.compat.langgraph.forms import PREFIX, Limit, Offset
from akcept_service.compat.langgraph.starting import NewRun, checked_modes, start
from akcept_service.compat.langgraph.states import Json, View
from akcept_service.compat.langgraph.streams import RunStream
from akcept_service.compat.wording import refused
from akcept_service.routing import DeferredRoute
from akcept_service.sse import EventStream

router = APIRouter(prefix=PREFIX, include_in_schema=False, route_class=DeferredRoute)

_STATUSES = {
    "queued": "pending",
    "running": "running",
    "finished": "success",
    "parked": "interrupted",
    "stopped": "interrupted",
    "failed": "error",
}
_NO_ROLLBACK = Text(
    "сказанное остаётся в чате, а операцию можно только отозвать. Используйте action=interrupt.",
    "what was said stays in the thread, and an operation can only be withdrawn. Use action=interrupt.",
)


@router.post("/threads/{thread_id}/runs/stream")
@router.post("/runs/stream")
async def stream_run(
    request: Request, actor: SignedIn, body: NewRun, thread_id: UUID | None = None
) -> Response:
    view, accepted = await start(request, actor, thread_id, body)
    stream = RunStream(view, accepted, body.modes)
    parts = stream.parts()
    if body.on_disconnect == "cancel":
        parts = _cancelling(parts, stream, view, accepted)
    return _located(EventStream(parts), accepted, "stream")


@router.post("/threads/{thread_id}/runs/wait")
@router.post("/runs/wait")
async def wait_run(
    request: Request, actor: SignedIn, body: NewRun, thread_id: UUID | None = None
) -> Response:
    return _result(*await start(request, actor, thread_id, body), cancel=body.on_disconnect == "cancel")


@router.post("/threads/{thread_id}/runs")
@router.post("/runs")
async def create_run(
    request: Request, response: Response, actor: SignedIn, body: NewRun, thread_id: UUID | None = None
) -> Json:
    view, accepted = await start(request, actor, thread_id, body)
    response.headers["Content-Location"] = _address(accepted)
    return _body(await _record(view, accepted.run_id))


@router.get("/threads/{thread_id}/runs")
async def list_runs(
    request: Request,
    actor: SignedIn,
    thread_id: UUID,
    limit: Limit = 10,
    offset: Offset = 0,
    status: str = "",
) -> list[Json]:
    view = await View.open(request, actor, thread_id)
    states = [state for state, shown in _STATUSES.items() if status in ("", shown)]
    return [
        _body(each)
        for each in await RunRecords(view.services.chat).latest(view.thread, states, limit, offset)
    ]


@router.get("/threads/{thread_id}/runs/{run_id}")
async def get_run(request: Request, actor: SignedIn, thread_id: UUID, run_id: UUID) -> Json:
    return _body(await _record(await View.open(request, actor, thread_id), run_id))


@router.get("/threads/{thread_id}/runs/{run_id}/join")
async def join_run(request: Request, actor: SignedIn, thread_id: UUID, run_id: UUID) -> Response:
    view = await View.open(request, actor, thread_id)
    return _result(view, (await _record(view, run_id)).accepted, cancel=False)


@router.get("/threads/{thread_id}/runs/{run_id}/stream")
async def join_stream(
    request: Request,
    actor: SignedIn,
    thread_id: UUID,
    run_id: UUID,
    stream_mode: Annotated[list[str] | None, Query()] = None,
    cancel_on_disconnect: bool = False,
    last_event_id: Annotated[str, Header()] = "",
) -> Response:
    view = await View.open(request, actor, thread_id)
    record = await _record(view, run_id)
    modes = _asked_modes(stream_mode or []) or record.labels.get("modes", ["values"])
    stream = RunStream(view, record.accepted, modes, last_event_id)
    parts = (
        _cancelling(stream.parts(), stream, view, record.accepted) if cancel_on_disconnect else stream.parts()
    )
    query = "&".join(f"stream_mode={mode}" for mode in modes)
    return _located(EventStream(parts), record.accepted, f"stream?{query}")


@router.post("/threads/{thread_id}/runs/{run_id}/cancel", status_code=204)
async def cancel_run(
    request: Request,
    actor: SignedIn,
    thread_id: UUID,
    run_id: UUID,
    wait: bool = False,
    action: Literal["interrupt", "rollback"] = "interrupt",
) -> None:
    """The run's operations are not touched."""
    if action == "rollback":
        raise refused("`action=rollback`", _NO_ROLLBACK)
    view = await View.open(request, actor, thread_id)
    record = await _record(view, run_id)
    await view.services.chat.stop(actor, thread_id, only=run_id)
    if wait:
        async for _ in view.services.chat.follow(record.accepted):
            pass


def _result(view: View, accepted: Accepted, *, cancel: bool) -> Response:
    stream = RunStream(view, accepted, ["values"])
    body = _cancelling(stream.result(), stream, view, accepted) if cancel else stream.result()
    return _located(StreamingResponse(body, media_type="application/json"), accepted, "join")


async def _cancelling(
    body: AsyncGenerator[bytes], stream: RunStream, view: View, accepted: Accepted
) -> AsyncGenerator[bytes]:
    services = view.services
    try:
        async with aclosing(body):
            async for piece in body:
                yield piece
    finally:
        # A stream that ends because this replica is leaving was not given up by its client.
        if not (stream.ended or services.stopping.is_set()):
            stopping = services.chat.stop(view.actor, view.thread.id, only=accepted.run_id)
            services.background.spawn("cancel a run", stopping)


def _asked_modes(given: list[str]) -> list[str]:
    """The Python SDK repeats the parameter or leaves it empty. The JavaScript one may send a JSON list."""
    if len(given) == 1 and given[0].startswith("["):
        with suppress(orjson.JSONDecodeError):
            given = orjson.loads(given[0])
    modes = [mode for mode in given if mode]
    checked_modes(modes)
    return modes


async def _record(view: View, run_id: UUID) -> RunRecord:
    return await RunRecords(view.services.chat).get(view.thread, run_id)


def _address(accepted: Accepted) -> str:
    # Without the prefix: both SDKs add these paths to their own base address.
    return f"/threads/{accepted.thread.id}/runs/{accepted.run_id}"


def _located(response: Response, accepted: Accepted, ending: str) -> Response:
    response.headers["Content-Location"] = _address(accepted)
    response.headers["Location"] = f"{_address(accepted)}/{ending}"
    return response


def _body(record: RunRecord) -> Json:
    thread = record.accepted.thread
    return {
        "run_id": record.accepted.run_id,
        "thread_id": thread.id,
        "assistant_id": thread.assistant,
        "created_at": record.created_at,
        "updated_at": record.finished_at or record.created_at,
        "status": _STATUSES[record.state],
        "metadata": record.labels.get("metadata", {"kind": record.kind}),
        "multitask_strategy": record.labels.get("strategy", "enqueue"),
    }
