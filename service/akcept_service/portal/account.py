"""A person's own page: second factor, password, sessions and API tokens."""

from datetime import timedelta
from typing import Annotated, Any
from uuid import UUID

from fastapi import Form, Request, Response
from markupsafe import Markup

from akcept_security.identity.actor import Actor, Level
from akcept_security.identity.changes import Label
from akcept_service.access import SignedIn
from akcept_service.portal.forms import validated
from akcept_service.portal.pages import Typed, go, if_refused, page, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()

_TOKEN_DAYS = (7, 30, 90, 365)


@router.get("/account")
async def show_account(request: Request, actor: SignedIn) -> Response:
    return await _account(request, actor)


@router.post("/account/password")
@if_refused(show_account)
async def change_password(
    request: Request, actor: SignedIn, password: Typed = "", new_password: Typed = ""
) -> Response:
    await services_of(request).identity.sessions.change_password(actor, password, new_password)
    return go(request, "/account", N_("The password is changed, and your other sessions have ended."))


@router.post("/account/second-factor")
@if_refused(show_account)
async def begin_enrolment(request: Request, actor: SignedIn) -> Response:
    enrolment = await services_of(request).identity.second_factor.begin(actor)
    return await _account(request, actor, secret=enrolment.secret, qr=Markup(enrolment.qr_svg))


@router.post("/account/second-factor/confirmation")
@if_refused(show_account)
async def confirm_enrolment(request: Request, actor: SignedIn, code: Typed = "") -> Response:
    await services_of(request).identity.second_factor.confirm(actor, code)
    return go(request, "/account", N_("The authenticator app is set up."))


@router.post("/account/tokens")
@if_refused(show_account)
async def create_token(
    request: Request,
    actor: SignedIn,
    level: Annotated[Level, Form()],
    days: Annotated[int, Form(ge=1, le=36500)],
    label: Typed = "",
) -> Response:
    issued = await services_of(request).identity.tokens.create(
        actor, level, label=validated(Label, label=label).label, lifetime=timedelta(days=days)
    )
    return await _account(request, actor, issued=issued)


@router.post("/account/tokens/{id}/revocation")
@if_refused(show_account)
async def revoke_token(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).identity.tokens.revoke(actor, id)
    return go(request, "/account", N_("The token is revoked."))


@router.post("/account/sessions/{id}/revocation")
@if_refused(show_account)
async def revoke_session(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).identity.sessions.revoke(actor, id)
    return go(request, "/account", N_("The session has ended."))


async def _account(request: Request, actor: Actor, **once: Any) -> Response:
    """`once` holds secrets, which are shown only in the reply that made them."""
    services, id = services_of(request), actor.person.id
    identity = services.identity
    return await page(
        request,
        "account.html",
        factor=await identity.second_factor.state(services.database, id),
        sessions=await identity.sessions.of(actor, id),
        session_id=actor.session_id,
        tokens=await identity.tokens.of(actor, id),
        token_days=[n for n in _TOKEN_DAYS if timedelta(days=n) <= identity.settings.token_max_lifetime]
        or [1],
        tools=await services.policy_review.own_tools(actor),
        **once,
    )
