"""`models` and `chat/completions`."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from akcept_graphs.assistant.context import language_for
from akcept_graphs.models.values import storable
from akcept_graphs.runs.asides import answer_aside
from akcept_graphs.runs.conversations import Conversations, Repeated
from akcept_graphs.runs.news import operation_message
from akcept_graphs.threads.events import Event, message
from akcept_security.errors import NotFound, Text
from akcept_security.identity.actor import Actor
from akcept_service.access import SignedIn
from akcept_service.compat.openai.replies import PREFIX, Reply
from akcept_service.compat.openai.requests import Completion
from akcept_service.compat.wording import site_of
from akcept_service.problems import language_of
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of
from akcept_service.sse import EventStream

router = APIRouter(prefix=PREFIX, include_in_schema=False, route_class=DeferredRoute)

# The model with no tools and no thread, for a front end's titles and tags. No assistant can have this name.
PLAIN = "akcept.plain"
# A client sends the whole chat every time, and may spend six bytes on a Russian letter.
MAX_BODY_BYTES = 8 * 1024 * 1024

_REPEATED = Text(
    "Такой запрос уже был, и новая операция не создана. Если нужна ещё одна, напишите об этом.",
    "This request was made before, so there is no new operation. If you want another, say so.",
)


@router.get("/models")
async def list_models(request: Request, actor: SignedIn) -> dict[str, Any]:
    return {"object": "list", "data": [_model(name) for name in _names(request, actor)]}


@router.get("/models/{name}")
async def get_model(request: Request, actor: SignedIn, name: str) -> dict[str, Any]:
    _require_model(request, actor, name)
    return _model(name)


@router.post("/chat/completions", max_body_size=MAX_BODY_BYTES)
async def complete(request: Request, actor: SignedIn, body: Completion) -> Response:
    services = services_of(request)
    chat, language = services.chat, language_of(request)
    _require_model(request, actor, body.model)
    if body.model == PLAIN or request.headers.get("x-openwebui-task") or body.is_errand():
        text, usage = await answer_aside(chat, services.model, actor, body.told())
        id, batches = uuid4(), _at_once([message("assistant", text)], usage)
    else:
        history, text = body.turn()
        language = language_for(text)
        scope = storable(f"{body.user or ''} {request.headers.get('x-openwebui-chat-id', '')}")
        turn = await Conversations(chat, services.gate).say(
            actor, body.model, history, text, scope=scope, channel="openai"
        )
        id = turn.run_id
        batches = _at_once(_retold(turn), {}) if isinstance(turn, Repeated) else chat.follow(turn)
    reply = Reply(f"chatcmpl-{id}", body.model, site_of(request), language)
    if not body.stream:
        return JSONResponse(await reply.whole(batches))
    options = body.stream_options
    return EventStream(reply.chunks(batches, with_usage=bool(options and options.include_usage)))


def _names(request: Request, actor: Actor) -> list[str]:
    names = [each.name for each in services_of(request).chat.assistants.listed(actor)]
    return [*names, PLAIN] if names else []


def _require_model(request: Request, actor: Actor, name: str) -> None:
    if name not in _names(request, actor):
        raise NotFound(
            "model_not_found",
            "Такой модели нет. Список есть в /openai/v1/models.",
            "There is no such model. /openai/v1/models lists them.",
        )


def _model(name: str) -> dict[str, Any]:
    return {"id": name, "object": "model", "created": 0, "owned_by": "akcept"}


def _retold(turn: Repeated) -> list[Event]:
    """The operations as they stand now, which may be far from how they stood in the first answer."""
    operations = [operation_message(each) for each in turn.operations]
    return [message("assistant", turn.answer), *operations, message("notice", _REPEATED)]


async def _at_once(events: Sequence[Event], usage: Mapping[str, int]) -> AsyncGenerator[list[Event]]:
    yield [*events, Event("done", {"usage": usage})]
