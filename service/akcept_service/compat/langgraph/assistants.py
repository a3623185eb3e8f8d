"""The server and its assistants. An assistant's name serves as both its id and its graph's."""

from datetime import UTC, datetime
from importlib.metadata import version

from fastapi import APIRouter, Request

from akcept_graphs.assistant.assistants import Assistant
from akcept_service.access import SignedIn
from akcept_service.compat.langgraph.forms import PREFIX, Search
from akcept_service.compat.langgraph.states import Json
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix=PREFIX, include_in_schema=False, route_class=DeferredRoute)

# Assistants come from the settings, and have no dates of their own.
_UNDATED = datetime.fromtimestamp(0, UTC)


class AssistantSearch(Search):
    graph_id: str | None = None
    name: str = ""


@router.get("/info")
async def info() -> Json:
    flags = {"assistants": True, "crons": True, "langsmith": False}
    return {"langgraph_py_version": version("langgraph"), "flags": flags, "host": {"kind": "self-hosted"}}


@router.post("/assistants/search")
async def search_assistants(request: Request, actor: SignedIn, body: AssistantSearch) -> list[Json]:
    listed = (_body(each) for each in services_of(request).chat.assistants.listed(actor))
    found = [
        each
        for each in listed
        if body.matches(each, "graph_id") and body.name.casefold() in each["name"].casefold()
    ]
    return found[body.offset :][: body.limit]


@router.get("/assistants/{name}")
async def get_assistant(request: Request, actor: SignedIn, name: str) -> Json:
    return _body(services_of(request).chat.assistants.usable(actor, name))


def _body(assistant: Assistant) -> Json:
    return {
        "assistant_id": assistant.name,
        "graph_id": assistant.name,
        "name": assistant.title,
        "description": assistant.description,
        "config": {},
        "context": {},
        "metadata": {"created_by": "system"},
        "version": 1,
        "created_at": _UNDATED,
        "updated_at": _UNDATED,
    }
