"""Lists of operations: those to sign, one's own, those with an unknown outcome, and all that one may see."""

from dataclasses import replace
from typing import Annotated
from uuid import UUID

from fastapi import Query, Request, Response
from pydantic import BaseModel

from akcept_security.errors import Invalid, Problem
from akcept_security.gate.operation import REPORTED_STATES, State, label_of
from akcept_security.gate.queue import Filter
from akcept_security.gate.sheet import sheet_of
from akcept_security.identity.actor import Actor, Level
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Ticked, Typed, go, if_refused, page, page_router
from akcept_service.portal.reader import Reader
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()

_ROWS = 30


class Search(BaseModel):
    """The filter's fields as a form sends them: empty when they are not used."""

    number: str = ""
    tool: str = ""
    state: str = ""
    since: str = ""
    until: str = ""
    after: str | None = None

    @property
    def narrowed(self) -> bool:
        return any((self.number, self.tool, self.state, self.since, self.until))

    def applied_to(self, base: Filter, reader: Reader) -> Filter:
        return replace(
            base,
            number=operation_number(self.number),
            tool=self.tool or None,
            states=base.states or [state for state in REPORTED_STATES if state == self.state],
            since=reader.start_of(self.since),
            until=reader.end_of(self.until),
        )


Searched = Annotated[Search, Query()]


def operation_number(typed: str) -> int | None:
    digits = typed.strip().lstrip("№# ")
    if digits and not (digits.isascii() and digits.isdigit() and len(digits) < 16):
        raise Invalid("invalid_number", "Номер операции состоит из цифр.", "An operation's number is digits.")
    return int(digits) if digits else None


@router.get("/queue")
async def show_queue(request: Request, actor: SignedIn, search: Searched) -> Response:
    return await _list(request, actor, "queue", Filter(view="awaiting"), search)


@router.get("/requests")
async def show_own(request: Request, actor: SignedIn, search: Searched) -> Response:
    return await _list(request, actor, "requests", Filter(view="mine"), search)


@router.get("/unknown")
async def show_unknown(request: Request, actor: SignedIn, search: Searched) -> Response:
    return await _list(request, actor, "unknown", Filter(states=[State.UNKNOWN]), search)


@router.get("/operations")
async def show_all(request: Request, actor: SignedIn, search: Searched) -> Response:
    return await _list(request, actor, "operations", Filter(), search)


async def _whole_queue(request: Request, actor: Actor) -> Response:
    return await show_queue(request, actor, Search())


@router.post("/queue/rejections")
@if_refused(_whole_queue)
async def reject_chosen(request: Request, actor: SignedIn, chosen: Ticked, comment: Typed = "") -> Response:
    try:
        digests = {UUID(id): digest for id, digest in (each.split(":") for each in chosen)}
    except ValueError:
        digests = {}
    if not digests:
        raise Invalid("nothing_chosen", "Отметьте операции в списке.", "Tick some operations in the list.")
    results = await services_of(request).gate.decisions.reject_many(actor, digests, comment)
    if refused := [result.text for result in results.values() if isinstance(result, Problem)]:
        ru, en = (" ".join(dict.fromkeys(sentences)) for sentences in zip(*refused, strict=True))
        done, asked = len(results) - len(refused), len(results)
        raise Invalid(
            "partly_rejected", f"Отклонено {done} из {asked}. {ru}", f"Rejected {done} of {asked}. {en}"
        )
    return go(request, "/queue", N_("The chosen operations are rejected."))


async def _list(request: Request, actor: Actor, name: str, base: Filter, search: Search) -> Response:
    gate = services_of(request).gate
    found = await gate.queue.page(
        actor, search.applied_to(base, Reader.of(request)), after=search.after, limit=_ROWS
    )
    return await page(
        request,
        "operations.html",
        name=name,
        found=found,
        people=await gate.queue.requesters(found.items, actor.person),
        flags={each.id: sheet_of(each.revision).flags for each in found.items if each.state is State.PENDING},
        search=search,
        tools=[tool for tool in gate.catalogue.tools if tool.tool.level is not Level.READ],
        states=[(state, label_of(state)) for state in REPORTED_STATES],
    )
