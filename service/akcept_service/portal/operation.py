"""One operation's card, and what people do with it."""

import time
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal
from uuid import UUID

import pyotp
from fastapi import Form, Request, Response

from akcept_security.errors import Forbidden
from akcept_security.gate.operation import State, Verdict
from akcept_security.gate.queue import Filter
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Ticked, Typed, bare_page, go, if_refused, page, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()

_NOTES = {
    "approve": N_("Your signature is recorded."),
    "reject": N_("The operation is rejected."),
    "return": N_("The operation is returned to its requester."),
}


@router.get("/operations/{id}")
async def show_operation(request: Request, actor: SignedIn, id: UUID) -> Response:
    gate = services_of(request).gate
    card = await gate.card(actor, id)
    if request.headers.get("x-fragment", "").startswith("card-"):
        return bare_page(request, "chat_card.html", card=card)
    waiting = await gate.queue.page(actor, Filter(view="awaiting"), limit=2)
    following = next((each for each in waiting.items if each.id != id), None)
    return await page(request, "operation.html", card=card, following=following)


@router.post("/operations/{id}/decision")
@if_refused(show_operation)
async def decide(
    request: Request,
    actor: SignedIn,
    id: UUID,
    verdict: Annotated[Literal["approve", "reject", "return"], Form()],
    consents: Ticked,
    digest: Typed = "",
    comment: Typed = "",
    code: Typed = "",
) -> Response:
    services = services_of(request)

    def decide_with(code: str) -> Awaitable[object]:
        return services.gate.decisions.decide(
            actor, id, Verdict(verdict), digest, comment=comment, code=code, consents=consents
        )

    accounts = services.demo.accounts if services.demo and not code else ()
    if secret := next((each.totp_secret for each in accounts if each.name == actor.person.name), None):
        await _as_an_authenticator(secret, decide_with)
    else:
        await decide_with(code)
    return go(request, f"/operations/{id}", _NOTES[verdict])


@router.post("/operations/{id}/withdrawal")
@if_refused(show_operation)
async def withdraw(request: Request, actor: SignedIn, id: UUID) -> Response:
    operation = await services_of(request).gate.decisions.withdraw(actor, id)
    # Of a batch that is being sent, the card itself says what was withdrawn.
    return go(
        request, f"/operations/{id}", N_("The operation is withdrawn.") if operation.state.final else None
    )


@router.post("/operations/{id}/settlement")
@if_refused(show_operation)
async def settle(
    request: Request,
    actor: SignedIn,
    id: UUID,
    outcome: Annotated[State, Form()],
    note: Typed = "",
    sender_gone: Typed = "",
) -> Response:
    await services_of(request).gate.settlement.settle(actor, id, outcome, note, sender_gone=bool(sender_gone))
    return go(request, f"/operations/{id}", N_("Your finding is recorded."))


@router.post("/operations/{id}/look-up")
@if_refused(show_operation)
async def look_up(request: Request, actor: SignedIn, id: UUID) -> Response:
    await services_of(request).gate.settlement.look_up(actor, id)
    note = N_("The system is being asked. Its answer will appear here.")
    return go(request, f"/operations/{id}", note)


async def _as_an_authenticator(secret: str, decide_with: Callable[[str], Awaitable[object]]) -> None:
    """The demo plays its visitor's phone. The gate checks the code as ever, and takes each only once."""
    for steps_ahead in 0, 1, -1:
        try:
            await decide_with(pyotp.TOTP(secret).at(int(time.time()), counter_offset=steps_ahead))
            return
        except Forbidden as refusal:
            if refusal.code != "second_factor_spent" or steps_ahead < 0:
                raise
