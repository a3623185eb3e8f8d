"""Signing in and out, and what a person manages for themselves: password, second factor and API tokens."""

from datetime import timedelta
from uuid import UUID

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from akcept_security.identity.actor import Level, Person
from akcept_security.identity.changes import Label
from akcept_security.identity.credentials import Credential, Issued
from akcept_security.identity.second_factor import Enrolment, FactorState
from akcept_security.storage.pages import Page
from akcept_service.access import SignedIn, clear_session_cookie, client_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1", tags=["Sessions and tokens"], route_class=DeferredRoute)


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SignIn(_Body):
    username: str
    password: str
    new_password: str | None = Field(None, description="Needed once, after `password_change_required`")


class PasswordChange(_Body):
    password: str
    new_password: str


class Code(_Body):
    code: str = Field(max_length=32)


class NewToken(_Body, Label):
    level: Level
    days: int | None = Field(None, ge=1, le=36500, description="90 unless given")


class PersonBody(BaseModel):
    id: UUID
    name: str
    display_name: str
    email: str | None
    roles: list[str]
    groups: list[str]
    disabled: bool
    external: bool = Field(description="The account comes from the identity provider")

    @staticmethod
    def of(person: Person) -> PersonBody:
        return PersonBody(**vars(person) | {"roles": sorted(person.roles), "groups": sorted(person.groups)})


class Me(PersonBody):
    level: Level
    session_id: UUID | None = Field(description="Null for an API token, which cannot sign")
    second_factor: FactorState


@router.post("/sessions")
async def sign_in(request: Request, body: SignIn) -> Issued:
    return await services_of(request).identity.sessions.sign_in(
        body.username, body.password, new_password=body.new_password, client=client_of(request)
    )


@router.get("/sessions")
async def list_sessions(request: Request, actor: SignedIn) -> Page[Credential]:
    return Page(await services_of(request).identity.sessions.of(actor, actor.person.id), None)


@router.delete("/sessions/current", status_code=204)
async def sign_out(request: Request, response: Response, actor: SignedIn) -> None:
    await services_of(request).identity.sessions.sign_out(actor)
    if "authorization" not in request.headers:
        clear_session_cookie(request, response)


@router.delete("/sessions/{id}", status_code=204)
async def revoke_session(request: Request, actor: SignedIn, id: UUID) -> None:
    """One's own, or anybody's for an administrator or a security officer."""
    await services_of(request).identity.sessions.revoke(actor, id)


@router.get("/me")
async def who_am_i(request: Request, actor: SignedIn) -> Me:
    services = services_of(request)
    factor = await services.identity.second_factor.state(services.database, actor.person.id)
    person = PersonBody.of(actor.person).model_dump()
    return Me(**person, level=actor.level, session_id=actor.session_id, second_factor=factor)


@router.post("/me/password", status_code=204)
async def change_password(request: Request, actor: SignedIn, body: PasswordChange) -> None:
    """Ends the person's other sessions."""
    await services_of(request).identity.sessions.change_password(actor, body.password, body.new_password)


@router.post("/me/second-factor", status_code=201)
async def begin_enrolment(request: Request, actor: SignedIn) -> Enrolment:
    """A secret for an authenticator app. It counts once a code from it is confirmed."""
    return await services_of(request).identity.second_factor.begin(actor)


@router.post("/me/second-factor/confirmation", status_code=204)
async def confirm_enrolment(request: Request, actor: SignedIn, body: Code) -> None:
    await services_of(request).identity.second_factor.confirm(actor, body.code)


@router.post("/tokens", status_code=201)
async def create_token(request: Request, actor: SignedIn, body: NewToken) -> Issued:
    """An API token for the caller. It is shown once."""
    lifetime = timedelta(days=body.days) if body.days else None
    return await services_of(request).identity.tokens.create(
        actor, body.level, label=body.label, lifetime=lifetime
    )


@router.get("/tokens")
async def list_tokens(request: Request, actor: SignedIn) -> Page[Credential]:
    return Page(await services_of(request).identity.tokens.of(actor, actor.person.id), None)


@router.delete("/tokens/{id}", status_code=204)
async def revoke_token(request: Request, actor: SignedIn, id: UUID) -> None:
    """One's own, or anybody's for an administrator or a security officer."""
    await services_of(request).identity.tokens.revoke(actor, id)
