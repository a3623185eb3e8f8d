"""Administering people."""

from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from akcept_security.identity.actor import Person
from akcept_security.identity.changes import Change, NewAccount
from akcept_security.identity.credentials import Credential
from akcept_security.identity.second_factor import FactorState
from akcept_security.identity.waiting_changes import WaitingChange
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page
from akcept_service.access import SignedIn
from akcept_service.api.paging import Limit
from akcept_service.api.sessions import PersonBody
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["People"], route_class=DeferredRoute)


class PersonDetails(PersonBody):
    second_factor: FactorState


class WaitingChangeBody(BaseModel):
    id: UUID
    author: PersonBody
    person_id: UUID
    name: str
    new_account: bool
    fields: dict[str, Any] = Field(description="The values that confirming it would set")
    sets_password: bool
    expires_at: datetime


@router.get("/people")
async def search_people(
    request: Request,
    actor: SignedIn,
    q: Annotated[str, Query(max_length=200)] = "",
    after: str | None = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> Page[PersonBody]:
    page = await services_of(request).identity.accounts.search(actor, q, after=after, limit=limit)
    return Page([PersonBody.of(person) for person in page.items], page.next)


@router.post("/people", status_code=202)
async def add_person(
    request: Request, response: Response, actor: SignedIn, body: NewAccount
) -> PersonBody | WaitingChangeBody:
    """The account exists once a second officer has confirmed the change."""
    return _outcome(response, await services_of(request).identity.accounts.add(actor, body))


@router.get("/people/{id}")
async def show_person(request: Request, actor: SignedIn, id: UUID) -> PersonDetails:
    services = services_of(request)
    person = await services.identity.accounts.get(actor, id)
    factor = await services.identity.second_factor.state(services.database, id)
    return PersonDetails(**PersonBody.of(person).model_dump(), second_factor=factor)


@router.patch("/people/{id}", responses={202: {"model": WaitingChangeBody}})
async def change_person(
    request: Request, response: Response, actor: SignedIn, id: UUID, body: Change
) -> PersonBody | WaitingChangeBody:
    """200 with the person if it is done; 202 with the change if it waits for a second officer."""
    return _outcome(response, await services_of(request).identity.accounts.change(actor, id, body))


@router.delete("/people/{id}/lock", status_code=204)
async def unlock_person(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).identity.accounts.unlock(actor, id)


@router.delete("/people/{id}/second-factor", status_code=204)
async def reset_second_factor(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).identity.accounts.reset_second_factor(actor, id)


@router.get("/people/{id}/sessions")
async def list_sessions_of(request: Request, actor: SignedIn, id: UUID) -> Page[Credential]:
    return Page(await services_of(request).identity.sessions.of(actor, id), None)


@router.delete("/people/{id}/sessions", status_code=204)
async def revoke_sessions_of(request: Request, actor: SignedIn, id: UUID) -> None:
    """All but the session that asks."""
    await services_of(request).identity.sessions.revoke_all(actor, id)


@router.get("/people/{id}/tokens")
async def list_tokens_of(request: Request, actor: SignedIn, id: UUID) -> Page[Credential]:
    return Page(await services_of(request).identity.tokens.of(actor, id), None)


@router.get("/account-changes")
async def list_changes(request: Request, actor: SignedIn) -> Page[WaitingChangeBody]:
    return Page(
        [_shown(change) for change in await services_of(request).identity.accounts.waiting(actor)], None
    )


@router.post("/account-changes/{id}/confirmation")
async def confirm_change(request: Request, actor: SignedIn, id: UUID) -> PersonBody:
    return PersonBody.of(await services_of(request).identity.accounts.confirm(actor, id))


@router.delete("/account-changes/{id}", status_code=204)
async def decline_change(request: Request, actor: SignedIn, id: UUID) -> None:
    await services_of(request).identity.accounts.decline(actor, id)


def _outcome(response: Response, outcome: Person | WaitingChange) -> PersonBody | WaitingChangeBody:
    if isinstance(outcome, Person):
        return PersonBody.of(outcome)
    response.status_code = 202
    return _shown(outcome)


def _shown(waiting: WaitingChange) -> WaitingChangeBody:
    return WaitingChangeBody(
        id=waiting.id,
        author=PersonBody.of(waiting.author),
        person_id=waiting.person_id,
        name=waiting.name,
        new_account=isinstance(waiting.change, NewAccount),
        fields=waiting.change.model_dump(mode="json", exclude_none=True),
        sets_password=waiting.sets_password,
        expires_at=waiting.expires_at,
    )
