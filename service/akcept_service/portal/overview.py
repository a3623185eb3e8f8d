"""The overview, and the geometry of its charts."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from fastapi import Request, Response

from akcept_graphs.overview import HASTY, SAMPLE
from akcept_security.gate.operation import ReportedState, State
from akcept_service.access import SignedIn
from akcept_service.portal.pages import page, page_router
from akcept_service.portal.reader import Reader
from akcept_service.services import services_of

router = page_router()

_TONES: dict[str, tuple[ReportedState, ...]] = {
    "good": (State.SUCCEEDED,),
    "bad": (State.REJECTED, State.FAILED, State.BLOCKED),
    "plain": (State.EXPIRED, State.WITHDRAWN),
    "warn": (State.UNKNOWN, "partial"),
    "info": (State.PENDING, State.APPROVED, State.EXECUTING),
}


@dataclass(frozen=True)
class Block:
    """Its place is in per cent of the chart, so that the chart stretches and its letters do not."""

    day: date
    tone: str
    value: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    days: list[date]
    top: int
    blocks: list[Block]
    totals: dict[str, int]


@router.get("/overview")
async def show_overview(request: Request, actor: SignedIn, days: int = 14) -> Response:
    services = services_of(request)
    figures = await services.overview.figures(actor, days, Reader.of(request).zone)
    outcomes = {
        each.day: {tone: sum(each.operations[state] for state in states) for tone, states in _TONES.items()}
        for each in figures.days
    }
    return await page(
        request,
        "overview.html",
        days=days,
        figures=figures,
        outcomes=_columns(outcomes, list(_TONES)),
        tokens=_columns({each.day: {"info": each.tokens} for each in figures.days}, ["info"]),
        comments=await services.feedback.latest_comments(actor),
        hasty=HASTY,
        sample=SAMPLE,
    )


def _columns(values: Mapping[date, Mapping[str, int]], tones: Sequence[str]) -> Chart:
    top = _round_up(max(sum(parts.values()) for parts in values.values()))
    pitch, blocks = 100 / len(values), []
    for index, (day, parts) in enumerate(values.items()):
        y = 100.0
        for tone in filter(parts.get, tones):
            height = 100 * parts[tone] / top
            y -= height
            place = (round(n, 2) for n in (pitch * (index + 0.18), y, pitch * 0.64, height))
            blocks.append(Block(day, tone, parts[tone], *place))
    totals = {tone: sum(parts[tone] for parts in values.values()) for tone in tones}
    return Chart(list(values), top, blocks, totals)


def _round_up(most: int) -> int:
    """The top of an axis whose middle is a round number too."""
    step = 2 * 10 ** max(len(str(most // 2)) - 1, 0)
    return int(max(math.ceil(most / step), 1) * step)
