"""Administering people, and the changes that wait for a second officer."""

from typing import Any
from uuid import UUID

from fastapi import Request, Response

from akcept_security.gate.policy.naming import person_named
from akcept_security.identity.actor import BUILT_IN_ROLES, Person
from akcept_security.identity.changes import Change, NewAccount
from akcept_security.identity.rights import OFFICERS
from akcept_security.identity.waiting_changes import WaitingChange
from akcept_service.access import SignedIn
from akcept_service.portal.forms import validated
from akcept_service.portal.pages import Offset, Ticked, Typed, go, if_refused, page, page_of, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


async def person_called(request: Request, name: str) -> UUID:
    services = services_of(request)
    return (await person_named(services.identity.people, services.database, name.strip())).id


@router.get("/people")
async def show_people(
    request: Request, actor: SignedIn, q: str = "", after: str | None = None, waited: Offset = 0
) -> Response:
    accounts = services_of(request).identity.accounts
    found = await accounts.search(actor, q, after=after)
    waiting = page_of(await accounts.waiting(actor), waited)
    return await page(request, "people.html", found=found, q=q, waiting=waiting)


@router.get("/people/new")
async def show_new_person(request: Request) -> Response:
    return await page(request, "person_new.html", roles=_roles(request))


@router.post("/people/new")
@if_refused(show_new_person)
async def add_person(request: Request, actor: SignedIn, roles: Ticked, name: Typed = "") -> Response:
    new = validated(NewAccount, name=name, **await _details(request, roles))
    return _after(request, await services_of(request).identity.accounts.add(actor, new))


@router.get("/people/{id}")
async def show_person(request: Request, actor: SignedIn, id: UUID) -> Response:
    services = services_of(request)
    identity, officer = services.identity, not actor.person.roles.isdisjoint(OFFICERS)
    person = await identity.accounts.get(actor, id)
    return await page(
        request,
        "person.html",
        person=person,
        officer=officer,
        roles=sorted({*_roles(request), *person.roles}),
        factor=await identity.second_factor.state(services.database, id),
        sessions=await identity.sessions.of(actor, id) if officer else [],
        tokens=await identity.tokens.of(actor, id) if officer else [],
    )


@router.post("/people/{id}")
@if_refused(show_person)
async def change_person(request: Request, actor: SignedIn, id: UUID, roles: Ticked) -> Response:
    change = validated(Change, **await _details(request, roles))
    return _after(request, await services_of(request).identity.accounts.change(actor, id, change))


@router.post("/people/{id}/access")
@if_refused(show_person)
async def switch_access(request: Request, actor: SignedIn, id: UUID, enabled: Typed = "") -> Response:
    change = validated(Change, disabled=not enabled)
    return _after(request, await services_of(request).identity.accounts.change(actor, id, change))


@router.post("/people/{id}/unlocking")
@if_refused(show_person)
async def unlock(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).identity.accounts.unlock(actor, id)
    return go(request, f"/people/{id}", N_("Wrong passwords and codes are forgotten."))


@router.post("/people/{id}/second-factor-reset")
@if_refused(show_person)
async def reset_second_factor(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).identity.accounts.reset_second_factor(actor, id)
    return go(request, f"/people/{id}", N_("The second factor is reset."))


@router.post("/people/{id}/sessions/{session}/revocation")
@if_refused(show_person)
async def revoke_session(request: Request, actor: SignedIn, id: UUID, session: UUID) -> Response:
    await services_of(request).identity.sessions.revoke(actor, session)
    return go(request, f"/people/{id}", N_("The session has ended."))


@router.post("/people/{id}/tokens/{token}/revocation")
@if_refused(show_person)
async def revoke_token(request: Request, actor: SignedIn, id: UUID, token: UUID) -> Response:
    await services_of(request).identity.tokens.revoke(actor, token)
    return go(request, f"/people/{id}", N_("The token is revoked."))


@router.post("/account-changes/{id}/confirmation")
@if_refused(show_people)
async def confirm_change(request: Request, actor: SignedIn, id: UUID) -> Response:
    return _after(request, await services_of(request).identity.accounts.confirm(actor, id))


@router.post("/account-changes/{id}/refusal")
@if_refused(show_people)
async def decline_change(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).identity.accounts.decline(actor, id)
    return go(request, "/people", N_("The change is declined."))


async def _details(request: Request, roles: list[str]) -> dict[str, Any]:
    form = await request.form()
    return {
        "display_name": form.get("display_name"),
        "email": form.get("email"),
        "roles": roles,
        # One on a line, since a directory's group has commas in its name.
        "groups": [line for line in str(form.get("groups", "")).splitlines() if line.strip()],
        "password": form.get("password") or None,
    }


def _roles(request: Request) -> list[str]:
    policy = services_of(request).controls.policy
    subjects = (to.partition(":") for grant in policy.file.grants for to in grant.to)
    granted = (name for kind, _, name in subjects if kind == "role")
    return sorted({*BUILT_IN_ROLES, *policy.signer_roles, *granted})


def _after(request: Request, outcome: Person | WaitingChange) -> Response:
    if isinstance(outcome, Person):
        return go(request, f"/people/{outcome.id}", N_("Saved."))
    return go(request, "/people", N_("The change waits for a second administrator or a security officer."))
