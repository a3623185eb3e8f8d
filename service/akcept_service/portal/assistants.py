"""The assistants, each with its graph."""

from fastapi import Request, Response

from akcept_graphs.workflows.outline import outline_of
from akcept_service.access import SignedIn
from akcept_service.portal.graph_drawing import HEIGHT, drawn
from akcept_service.portal.pages import page, page_router
from akcept_service.services import services_of

router = page_router()


@router.get("/assistants")
async def show_assistants(request: Request, actor: SignedIn) -> Response:
    visible = services_of(request).chat.assistants.visible_to(actor)
    return await page(
        request, "assistants.html", assistants=[(each, each.is_open_to(actor)) for each in visible]
    )


@router.get("/assistants/{name}")
async def show_assistant(request: Request, actor: SignedIn, name: str) -> Response:
    assistant = services_of(request).chat.assistants.visible(actor, name)
    return await page(
        request,
        "assistant.html",
        assistant=assistant,
        usable=assistant.is_open_to(actor),
        drawing=drawn(outline_of(assistant)),
        box_height=HEIGHT,
    )
