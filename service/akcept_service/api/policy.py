"""The policy in force, the stop switch and delegations."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from akcept_security.amounts import Money
from akcept_security.gate.policy.review import ToolSummary
from akcept_security.gate.policy.stop_switch import Scope, Stop
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.problems import language_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["Policy"], route_class=DeferredRoute)

Name = Annotated[str, Field(max_length=200)]


class PersonName(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: UUID
    name: str
    display_name: str


class FindingBody(BaseModel):
    code: str
    where: str
    text: str


class PolicyText(BaseModel):
    version: str
    text: str


class PolicyBody(PolicyText):
    activated_at: datetime | None
    tools: list[ToolSummary]
    findings: list[FindingBody]


class RightsBody(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    person: PersonName
    requests: list[str]
    signs: dict[str, list[str]] = Field(
        description="Each operation, with the roles in which the person signs it"
    )
    lent_roles: list[str]


class LimitLeft(BaseModel):
    per: str
    name: str
    window_seconds: float
    amount: Money | None
    count: int | None


class OwnToolBody(BaseModel):
    tool: ToolSummary
    limits_left: list[LimitLeft]


class StopTarget(BaseModel):
    model_config = ConfigDict(extra="forbid")

    scope: Scope
    target: Name = Field(default="", description="A connector's name, or a user's name or id")


class NewStop(StopTarget):
    reason: str = ""


class Restart(BaseModel):
    restarted: bool = Field(description="False while a second security officer's vote is awaited")


class NewDelegation(BaseModel):
    model_config = ConfigDict(extra="forbid")

    delegate: Name = Field(description="A user's name or id")
    roles: list[Name] = Field(default=[], max_length=50, description="By default, all of one's signing roles")
    starts_at: AwareDatetime | None = None
    ends_at: AwareDatetime


class DelegationBody(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: UUID
    delegator: PersonName
    delegate: PersonName
    roles: list[str]
    starts_at: datetime
    ends_at: datetime


@router.get("/policy")
async def show_policy(request: Request, actor: SignedIn) -> PolicyBody:
    active, language = await services_of(request).policy_review.active(actor), language_of(request)
    findings = [
        FindingBody(code=each.code, where=each.where, text=each.text.in_language(language))
        for each in active.findings
    ]
    return PolicyBody(**vars(active) | {"findings": findings})


@router.get("/policy/versions/{version}")
async def show_policy_version(request: Request, actor: SignedIn, version: str) -> PolicyText:
    return PolicyText(version=version, text=await services_of(request).policy_review.text_of(actor, version))


@router.get("/policy/rights")
async def list_rights(
    request: Request,
    actor: SignedIn,
    after: str | None = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> Page[RightsBody]:
    """Who can request and sign what."""
    page = await services_of(request).policy_review.rights(actor, after=after, limit=limit)
    return Page([RightsBody.model_validate(rights) for rights in page.items], page.next)


@router.get("/me/tools")
async def list_own_tools(request: Request, actor: SignedIn) -> Page[OwnToolBody]:
    """What one may request, who will have to sign, and what is left of each limit."""
    items = [
        OwnToolBody(
            tool=own.tool,
            limits_left=[
                LimitLeft(**dict(left), window_seconds=left.window.total_seconds()) for left in own.remaining
            ],
        )
        for own in await services_of(request).policy_review.own_tools(actor)
    ]
    return Page(items, None)


@router.get("/stops")
async def list_stops(request: Request, actor: SignedIn) -> Page[Stop]:
    return Page(await services_of(request).controls.switch.stops(actor), None)


@router.post("/stops", status_code=201)
async def stop(request: Request, actor: SignedIn, body: NewStop) -> Stop:
    """Nothing more is proposed, signed or sent in this scope. Reading goes on."""
    return await services_of(request).controls.switch.stop(actor, body.scope, body.target, body.reason)


@router.post("/stops/restart", responses={202: {"model": Restart}})
async def restart(request: Request, response: Response, actor: SignedIn, body: StopTarget) -> Restart:
    """202 for the first vote, 200 for the second, which lifts the stop."""
    waiting = await services_of(request).controls.switch.restart(actor, body.scope, body.target)
    response.status_code = 202 if waiting else 200
    return Restart(restarted=waiting is None)


@router.get("/delegations")
async def list_delegations(request: Request, actor: SignedIn) -> Page[DelegationBody]:
    found = await services_of(request).controls.delegations.visible_to(actor)
    return Page([DelegationBody.model_validate(delegation) for delegation in found], None)


@router.post("/delegations", status_code=201)
async def delegate(request: Request, actor: SignedIn, body: NewDelegation) -> DelegationBody:
    made = await services_of(request).controls.delegations.create(
        actor, body.delegate, body.ends_at, roles=body.roles, starts_at=body.starts_at
    )
    return DelegationBody.model_validate(made)


@router.delete("/delegations/{id}", status_code=204)
async def end_delegation(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).controls.delegations.end(actor, id)
