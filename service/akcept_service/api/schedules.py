"""A person's schedules."""

from datetime import datetime
from typing import Any
from uuid import UUID

from fastapi import APIRouter, Request
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from akcept_graphs.schedules.records import Outcome, Plan, Schedule
from akcept_graphs.threads.directory import DEFAULT_ASSISTANT
from akcept_security.identity.actor import Level
from akcept_service.access import SignedIn
from akcept_service.problems import language_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1/schedules", tags=["schedules"], route_class=DeferredRoute)


class ScheduleChange(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    text: str = ""
    cron: str = Field(default="", examples=["0 9 * * 1-5"])
    time_zone: str | None = Field(default=None, description="An IANA name; by default `limits.time_zone`")
    assistant: str = Field(default=DEFAULT_ASSISTANT, description="With `thread_id`, the thread's is used")
    thread_id: UUID | None = Field(default=None, description="Without it, each firing opens a new thread")
    enabled: bool = True
    ends_at: AwareDatetime | None = None
    metadata: dict[str, Any] = {}


class NewSchedule(ScheduleChange):
    text: str
    cron: str = Field(examples=["0 9 * * 1-5"])


class FiringBody(BaseModel):
    at: datetime
    outcome: Outcome
    thread_id: UUID | None
    run_id: UUID | None
    code: str | None
    reason: str | None


class ScheduleBody(NewSchedule):
    id: UUID
    level: Level
    created_at: datetime
    updated_at: datetime
    next_at: datetime | None
    last: FiringBody | None


class ScheduleList(BaseModel):
    items: list[ScheduleBody]
    next: None = None


@router.get("")
async def list_schedules(request: Request, actor: SignedIn) -> ScheduleList:
    return ScheduleList(
        items=[_body(request, each) for each in await services_of(request).schedules.find(actor)]
    )


@router.post("", status_code=201)
async def create_schedule(request: Request, actor: SignedIn, body: NewSchedule) -> ScheduleBody:
    """Its runs can propose up to the level of the caller's credential. They never sign."""
    return _body(request, await services_of(request).schedules.create(actor, Plan(**dict(body))))


@router.get("/{id}")
async def get_schedule(request: Request, actor: SignedIn, id: UUID) -> ScheduleBody:
    return _body(request, await services_of(request).schedules.get(actor, id))


@router.patch("/{id}")
async def change_schedule(request: Request, actor: SignedIn, id: UUID, body: ScheduleChange) -> ScheduleBody:
    fields = body.model_dump(exclude_unset=True)
    return _body(request, await services_of(request).schedules.change(actor, id, **fields))


@router.delete("/{id}", status_code=204)
async def delete_schedule(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).schedules.delete(actor, id)


def _body(request: Request, schedule: Schedule) -> ScheduleBody:
    firing = None
    if last := schedule.last:
        reason = last.reason and last.reason.in_language(language_of(request))
        firing = FiringBody(**vars(last) | {"reason": reason})
    return ScheduleBody(
        **vars(schedule.plan),
        id=schedule.id,
        level=schedule.level,
        created_at=schedule.created_at,
        updated_at=schedule.updated_at,
        next_at=schedule.next_at,
        last=firing,
    )
