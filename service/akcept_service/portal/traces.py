"""A run's trace as a waterfall, and the list in which `security` finds one."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

import orjson
from fastapi import Request, Response

from akcept_graphs.traces.trace import Step, Trace
from akcept_security.errors import NotFound
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Typed, go, if_refused, page, page_router
from akcept_service.portal.people import person_called
from akcept_service.services import services_of

router = page_router()

_THINNEST_PERCENT = 0.6


@dataclass(frozen=True)
class Bar:
    step: Step
    depth: int
    # In percent of the run.
    left: float
    width: float

    @property
    def content(self) -> dict[str, str]:
        return {part: _indented(text) for part, text in self.step.content.items() if text}


@router.get("/traces")
async def show_traces(request: Request, actor: SignedIn, q: str = "", after: str | None = None) -> Response:
    services = services_of(request)
    try:
        if id := _as_id(q):
            found = await services.traces.find(actor, thread_id=id, cursor=after)
            if not found.items:
                return go(request, f"/traces/{(await services.traces.get(actor, id)).id}")
        else:
            person_id = await person_called(request, q) if q.strip() else None
            found = await services.traces.find(actor, person_id=person_id, cursor=after)
    except NotFound:
        return await page(request, "traces.html", found=None, q=q)
    people = await services.identity.people.many(services.database, {each.owner_id for each in found.items})
    return await page(request, "traces.html", found=found, people=people, q=q)


@router.get("/traces/{id}")
async def show_trace(request: Request, actor: SignedIn, id: UUID) -> Response:
    return await _waterfall(request, await services_of(request).traces.get(actor, id))


@router.post("/traces/{id}")
@if_refused(show_trace)
async def open_trace(request: Request, actor: SignedIn, id: UUID, reason: Typed = "") -> Response:
    """Drawn in reply to the form, so that no address shows the content without a reason."""
    return await _waterfall(request, await services_of(request).traces.open(actor, id, reason))


async def _waterfall(request: Request, trace: Trace) -> Response:
    services = services_of(request)
    owner = await services.identity.people.get(services.database, trace.owner_id)
    return await page(request, "trace.html", trace=trace, owner=owner, bars=list(_bars(trace)))


def _bars(trace: Trace) -> Iterator[Bar]:
    """Each step under the one that it lies within, even where parallel branches took turns."""
    within = defaultdict(list)
    for number, step in enumerate(trace.steps):
        within[step.parent].append(number)
    whole = trace.duration_ms or 1
    waiting = [(number, 0) for number in reversed(within[None])]
    while waiting:
        number, depth = waiting.pop()
        step = trace.steps[number]
        width = max(100 * step.duration_ms / whole, _THINNEST_PERCENT)
        yield Bar(step, depth, round(min(100 * step.start_ms / whole, 100 - width), 2), round(width, 2))
        waiting += [(inner, depth + 1) for inner in reversed(within[number])]


def _indented(text: str) -> str:
    """Only if reading it as JSON changes nothing: a long number would come back rounded."""
    try:
        value = orjson.loads(text)
        exact = orjson.dumps(value).decode() == text
        return orjson.dumps(value, option=orjson.OPT_INDENT_2).decode() if exact else text
    except orjson.JSONDecodeError, orjson.JSONEncodeError:
        return text


def _as_id(text: str) -> UUID | None:
    try:
        return UUID(text.strip())
    except ValueError:
        return None
