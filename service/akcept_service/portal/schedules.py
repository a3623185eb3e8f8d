"""A person's schedules. The usual ones are chosen in words, and any other is a cron expression."""

from dataclasses import dataclass
from datetime import time
from typing import Annotated, Any
from uuid import UUID

from fastapi import Depends, Request, Response

from akcept_graphs.schedules.cron import zone_names
from akcept_graphs.schedules.records import Plan
from akcept_graphs.threads.directory import DEFAULT_ASSISTANT
from akcept_security.errors import Invalid
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Typed, go, if_refused, page, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()

# By the last three fields of a cron expression.
_DAYS = {
    "* * 1-5": N_("On weekdays"),
    "* * *": N_("Every day"),
    "* * 1": N_("On Mondays"),
    "* * 2": N_("On Tuesdays"),
    "* * 3": N_("On Wednesdays"),
    "* * 4": N_("On Thursdays"),
    "* * 5": N_("On Fridays"),
    "1 * *": N_("On the first of the month"),
    "LW * *": N_("On the last weekday of the month"),
}


@dataclass(frozen=True)
class _Form:
    text: Typed = ""
    days: Typed = ""
    at: Typed = ""
    cron: Typed = ""
    time_zone: Typed = ""
    assistant: Typed = DEFAULT_ASSISTANT

    @property
    def fields(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "cron": self._cron,
            "time_zone": self.time_zone,
            "assistant": self.assistant,
        }

    @property
    def _cron(self) -> str:
        if self.cron.strip():
            return self.cron
        try:
            at = time.fromisoformat(self.at)
        except ValueError:
            raise Invalid("invalid_time", "Укажите время в виде 09:30.", "Give a time like 09:30.") from None
        return f"{at.minute} {at.hour} {self.days}"


def _in_words(cron: str) -> tuple[str, str] | None:
    """The days and the time of day, if the form can say it so."""
    minute, hour, days = cron.split(" ", 2)
    plain = days in _DAYS and minute.isdigit() and hour.isdigit()
    return (days, f"{int(hour):02}:{int(minute):02}") if plain else None


@router.get("/schedules")
async def show_schedules(request: Request, actor: SignedIn) -> Response:
    found = await services_of(request).schedules.find(actor)
    return await page(request, "schedules.html", found=found, days=_DAYS, in_words=_in_words)


@router.get("/schedules/new")
async def show_new(request: Request, actor: SignedIn) -> Response:
    return await _form_page(request, actor, None)


@router.get("/schedules/{id}")
async def show_schedule(request: Request, actor: SignedIn, id: UUID) -> Response:
    return await _form_page(request, actor, (await services_of(request).schedules.get(actor, id)).plan)


async def _form_page(request: Request, actor: SignedIn, plan: Plan | None) -> Response:
    return await page(
        request,
        "schedule.html",
        plan=plan,
        words=_in_words(plan.cron) if plan else ("* * 1-5", "09:00"),
        days=_DAYS,
        zones=zone_names().values(),
        assistants=services_of(request).chat.assistants.listed(actor),
    )


@router.post("/schedules/new")
@if_refused(show_new)
async def create(request: Request, actor: SignedIn, form: Annotated[_Form, Depends()]) -> Response:
    await services_of(request).schedules.create(actor, Plan(**form.fields))
    return go(request, "/schedules", N_("The schedule is saved."))


@router.post("/schedules/{id}")
@if_refused(show_schedule)
async def change(request: Request, actor: SignedIn, id: UUID, form: Annotated[_Form, Depends()]) -> Response:
    await services_of(request).schedules.change(actor, id, **form.fields)
    return go(request, "/schedules", N_("The schedule is saved."))


@router.post("/schedules/{id}/pause")
@if_refused(show_schedules)
async def pause(request: Request, actor: SignedIn, id: UUID, resume: Typed = "") -> Response:
    await services_of(request).schedules.change(actor, id, enabled=bool(resume))
    return go(request, "/schedules")


@router.post("/schedules/{id}/deletion")
@if_refused(show_schedules)
async def delete(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).schedules.delete(actor, id)
    return go(request, "/schedules", N_("The schedule is deleted."))
