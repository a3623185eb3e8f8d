"""Crons: the person's schedules."""

from typing import Any, Literal
from uuid import UUID

from fastapi import APIRouter, Request
from pydantic import AwareDatetime, Field

from akcept_graphs.schedules.records import Plan, Schedule
from akcept_security.errors import Text
from akcept_service.access import SignedIn
from akcept_service.compat.langgraph.forms import PREFIX, Form, Search
from akcept_service.compat.langgraph.inputs import Input
from akcept_service.compat.langgraph.states import Json
from akcept_service.compat.wording import refused
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix=PREFIX, include_in_schema=False, route_class=DeferredRoute)

# LangGraph's names for the fields of a plan.
_FIELDS = {
    "schedule": "cron",
    "timezone": "time_zone",
    "end_time": "ends_at",
    "enabled": "enabled",
    "metadata": "metadata",
}
_ONE_MESSAGE = Text("расписание отправляет одно сообщение.", "a schedule sends one message.")


class CronChange(Form):
    harmless = frozenset({"stream_mode", "stream_subgraphs", "stream_resumable"})

    schedule: str = ""
    input: Input = Input()
    timezone: str = "UTC"
    end_time: AwareDatetime | None = None
    enabled: bool = True
    metadata: dict[str, Any] = Field(default_factory=dict)
    on_run_completed: Literal["keep"] = "keep"

    @classmethod
    def clears(cls, name: str) -> bool:
        return name == "end_time"

    def plan_fields(self, names: set[str]) -> dict[str, Any]:
        fields = {ours: getattr(self, theirs) for theirs, ours in _FIELDS.items() if theirs in names}
        if "input" in names:
            said = self.input.said()
            if said.history:
                raise refused("`input.messages`", _ONE_MESSAGE)
            fields["text"] = said.text
        return fields


class NewCron(CronChange):
    assistant_id: str = Field(max_length=200)
    multitask_strategy: Literal["enqueue"] = "enqueue"


class CronSearch(Search):
    assistant_id: str | None = None
    thread_id: UUID | None = None
    enabled: bool | None = None
    sort_by: Literal["cron_id", "assistant_id", "created_at", "updated_at", "next_run_date", "end_time"] = (
        "created_at"
    )
    sort_order: Literal["asc", "desc"] = "desc"


@router.post("/threads/{thread_id}/runs/crons")
@router.post("/runs/crons")
async def create_cron(
    request: Request, actor: SignedIn, body: NewCron, thread_id: UUID | None = None
) -> Json:
    services = services_of(request)
    plan = Plan(assistant=body.assistant_id, thread_id=thread_id, **body.plan_fields({*_FIELDS, "input"}))
    if thread_id:
        services.chat.assistants.usable(actor, plan.assistant)
        await services.threads.hand_to(await services.threads.get(actor, thread_id), plan.assistant)
    return _body(await services.schedules.create(actor, plan))


@router.post("/runs/crons/search")
async def search_crons(request: Request, actor: SignedIn, body: CronSearch) -> list[Json]:
    listed = map(_body, await services_of(request).schedules.find(actor))
    found = [each for each in listed if body.matches(each, "assistant_id", "thread_id", "enabled")]
    found.sort(
        key=lambda each: (each[body.sort_by] is None, each[body.sort_by] or 0),
        reverse=body.sort_order == "desc",
    )
    return found[body.offset :][: body.limit]


@router.patch("/runs/crons/{id}")
async def change_cron(request: Request, actor: SignedIn, id: UUID, body: CronChange) -> Json:
    return _body(
        await services_of(request).schedules.change(actor, id, **body.plan_fields(body.model_fields_set))
    )


@router.delete("/runs/crons/{id}", status_code=204)
async def delete_cron(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).schedules.delete(actor, id)


def _body(schedule: Schedule) -> Json:
    plan = schedule.plan
    return {theirs: getattr(plan, ours) for theirs, ours in _FIELDS.items()} | {
        "cron_id": schedule.id,
        "assistant_id": plan.assistant,
        "thread_id": plan.thread_id,
        "user_id": schedule.owner_id,
        "payload": {"input": {"messages": [{"type": "human", "content": plan.text}]}},
        "on_run_completed": "keep",
        "next_run_date": schedule.next_at,
        "created_at": schedule.created_at,
        "updated_at": schedule.updated_at,
    }
