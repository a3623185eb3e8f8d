"""What the assistant remembers about the person, for them to read, correct and erase."""

from fastapi import Request, Response

from akcept_service.access import SignedIn
from akcept_service.portal.pages import Offset, Typed, go, if_refused, page, page_of, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import services_of

router = page_router()


@router.get("/memory")
async def show_memory(request: Request, actor: SignedIn, after: Offset = 0) -> Response:
    items = await services_of(request).memories.all(actor)
    # The last item of a page may just have been forgotten.
    after = after if after < len(items) else 0
    return await page(request, "memory.html", found=page_of(items, after), after=after)


@router.post("/memory")
@if_refused(show_memory)
async def add_note(request: Request, actor: SignedIn, note: Typed = "") -> Response:
    await services_of(request).memories.note(actor, note)
    return go(request, "/memory", N_("The note is saved."))


@router.post("/memory/deletion")
@if_refused(show_memory)
async def forget_all(request: Request, actor: SignedIn) -> Response:
    await services_of(request).memories.forget_all(actor)
    return go(request, "/memory", N_("The memory is erased."))


@router.post("/memory/{id}/text")
@if_refused(show_memory)
async def edit_item(request: Request, actor: SignedIn, id: str, after: Offset = 0) -> Response:
    """`after` is for a refusal, which draws the item's own page again."""
    # Each item's field has a name of its own, so that a refused text comes back only to that item.
    text = str((await request.form()).get(f"text-{id}", "")).replace("\r\n", "\n")
    await services_of(request).memories.edit(actor, id, text)
    return go(request, "/memory", N_("The note is saved."))


@router.post("/memory/{id}/deletion")
@if_refused(show_memory)
async def forget_item(request: Request, actor: SignedIn, id: str, after: Offset = 0) -> Response:
    await services_of(request).memories.forget(actor, id)
    return go(request, f"/memory?after={after}" if after else "/memory", N_("The note is erased."))
