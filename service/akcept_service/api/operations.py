"""Operations: lists, the card, and decisions."""

from collections.abc import AsyncIterator
from typing import Annotated, Any, Literal
from uuid import UUID

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from akcept_security.gate.operation import Operation, ReportedState, State, Verdict
from akcept_security.gate.queue import Filter, View
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE
from akcept_service.access import SignedIn
from akcept_service.api.cards import CardBody, OperationBody, card_body, operation_body
from akcept_service.api.paging import Limit
from akcept_service.problems import language_of
from akcept_service.services import services_of

router = APIRouter(prefix="/api/v1/operations", tags=["operations"])

Digest = Annotated[str, Field(max_length=200, description="The digest of the revision that the person saw")]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Commented(_Body):
    comment: str | None = None


class NewDecision(Commented):
    verdict: Literal["approve", "reject", "return"]
    digest: Digest
    code: str | None = Field(default=None, max_length=32, description="The one-time code, for a transfer")
    consents: list[str] = Field(default=[], max_length=50, description="The flags that the requester ticks")


class NewRevision(Commented):
    digest: Digest
    arguments: dict[str, Any] = Field(description="All of them, not only those that change")


class SettlementVote(_Body):
    outcome: Literal["succeeded", "failed"]
    note: str
    sender_gone: bool = Field(default=False, description="Must be true to call it failed")


class Seen(_Body):
    id: UUID
    digest: Digest


class Rejections(_Body):
    items: list[Seen]
    comment: str


class Rejected(BaseModel):
    id: UUID
    rejected: bool
    code: str | None = None
    detail: str | None = None


class RejectedList(BaseModel):
    items: list[Rejected]


class OperationPage(BaseModel):
    items: list[OperationBody]
    next: str | None


class Count(BaseModel):
    awaiting: int


@router.get("")
async def list_operations(
    request: Request,
    actor: SignedIn,
    state: Annotated[list[ReportedState] | None, Query()] = None,
    view: View = "all",
    tool: Annotated[str | None, Query(max_length=200, description="A tool's name, or a connector's")] = None,
    requester: UUID | None = None,
    thread: UUID | None = None,
    number: Annotated[int | None, Query(ge=1, le=10**15)] = None,
    since: AwareDatetime | None = None,
    until: AwareDatetime | None = None,
    after: Annotated[str | None, Query(description="`next` of the page before")] = None,
    limit: Limit = DEFAULT_PAGE_SIZE,
) -> OperationPage:
    """Pending and approved operations come by deadline. Any other list comes newest first."""
    queue, language = services_of(request).gate.queue, language_of(request)
    filter = Filter(
        view=view,
        states=state or (),
        tool=tool,
        requester_id=requester,
        thread_id=thread,
        number=number,
        since=since,
        until=until,
    )
    page = await queue.page(actor, filter, after=after, limit=limit)
    people = await queue.requesters(page.items)
    return OperationPage(
        items=[operation_body(each, people, language) for each in page.items], next=page.next
    )


@router.get("/count")
async def count_awaiting(request: Request, actor: SignedIn) -> Count:
    """How many await this person's signature, up to 1000."""
    return Count(awaiting=await services_of(request).gate.queue.count(actor))


@router.get(
    "/events", response_class=StreamingResponse, responses={200: {"content": {"text/event-stream": {}}}}
)
async def follow_queue(request: Request, actor: SignedIn) -> StreamingResponse:
    """A `queue` event with `{awaiting}` whenever a list may have changed, and at least every 15 seconds."""
    services = services_of(request)

    async def events() -> AsyncIterator[str]:
        async for _ in services.gate.queue.changes(until=services.stopping):
            count = Count(awaiting=await services.gate.queue.count(actor))
            yield f"event: queue\ndata: {count.model_dump_json()}\n\n"

    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(events(), media_type="text/event-stream", headers=headers)


@router.post("/rejections")
async def reject_many(request: Request, actor: SignedIn, body: Rejections) -> RejectedList:
    """Reject up to 100 with one reason. There is no such call to approve."""
    digests = {item.id: item.digest for item in body.items}
    results = await services_of(request).gate.decisions.reject_many(actor, digests, body.comment)
    return RejectedList(
        items=[
            Rejected(id=id, rejected=True)
            if isinstance(result, Operation)
            else Rejected(
                id=id, rejected=False, code=result.code, detail=result.text.in_language(language_of(request))
            )
            for id, result in results.items()
        ]
    )


@router.get("/{id}")
async def get_operation(request: Request, actor: SignedIn, id: UUID) -> CardBody:
    return card_body(await services_of(request).gate.card(actor, id), language_of(request))


@router.post("/{id}/decisions")
async def decide(request: Request, actor: SignedIn, id: UUID, body: NewDecision) -> OperationBody:
    """Only a signed-in person decides, and only on the digest that they saw."""
    operation = await services_of(request).gate.decisions.decide(
        actor,
        id,
        Verdict(body.verdict),
        body.digest,
        comment=body.comment or "",
        code=body.code,
        consents=body.consents,
    )
    return await _reply(request, actor, operation)


@router.post("/{id}/revisions")
async def edit(request: Request, actor: SignedIn, id: UUID, body: NewRevision) -> CardBody:
    """Every check runs again, and all signatures are dropped. The reply's fields show what changed."""
    gate = services_of(request).gate
    operation = await gate.decisions.edit(actor, id, body.digest, body.arguments, body.comment or "")
    return card_body(await gate.card(actor, operation), language_of(request))


@router.post("/{id}/withdrawal")
async def withdraw(
    request: Request, actor: SignedIn, id: UUID, body: Commented | None = None
) -> OperationBody:
    comment = (body and body.comment) or ""
    return await _reply(
        request, actor, await services_of(request).gate.decisions.withdraw(actor, id, comment)
    )


@router.post("/{id}/settlements")
async def settle(request: Request, actor: SignedIn, id: UUID, body: SettlementVote) -> OperationBody:
    """One of the two votes that settle an unknown outcome."""
    settlement = services_of(request).gate.settlement
    operation = await settlement.settle(
        actor, id, State(body.outcome), body.note, sender_gone=body.sender_gone
    )
    return await _reply(request, actor, operation)


@router.post("/{id}/look-ups", status_code=202)
async def look_up(request: Request, actor: SignedIn, id: UUID) -> OperationBody:
    """Have the target asked about the operation now. Nothing is sent again."""
    return await _reply(request, actor, await services_of(request).gate.settlement.look_up(actor, id))


async def _reply(request: Request, actor: SignedIn, operation: Operation) -> OperationBody:
    people = await services_of(request).gate.queue.requesters([operation], actor.person)
    return operation_body(operation, people, language_of(request))
