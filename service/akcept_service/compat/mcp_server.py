"""The MCP server. It keeps no session, so any replica answers any request."""

from typing import Any
from uuid import UUID

import mcp_types as types
import orjson
from fastapi import Request
from fastapi.exceptions import RequestValidationError
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.types import Receive, Scope, Send

from akcept_security.gate.catalogue import GatedTool
from akcept_security.gate.operation import Operation
from akcept_security.gate.outside_calls import await_outcome, propose_once
from akcept_security.identity.actor import Actor, Level
from akcept_service.api.cards import operation_body
from akcept_service.compat.wording import operation_link, site_of
from akcept_service.problems import classify, language_of
from akcept_service.services import services_of

_INSTRUCTIONS = (
    "Read-only tools answer at once. Any other tool changes nothing by itself: it creates an operation that "
    "people must sign in Akcept. Give the person its link, and call akcept_wait_operation for the outcome. "
    "You cannot sign, and an operation is done only when its state is `succeeded`."
)
_PROPOSES = "This only creates an operation for people to sign, and returns its id, state and link."
_REPEATED = "An earlier call made this operation. To make another like it, pass a new akcept_request_key."
# The digest is what a person signs, and is of no use to an agent.
_NOT_SHOWN = {"digest", "thread_id", "policy_version", "requester"}


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Envelope(BaseModel):
    """Akcept's own arguments of a call that becomes an operation. The target never sees them."""

    akcept_request_key: str | None = Field(
        default=None,
        max_length=255,
        description="Any unique text. Repeat it when you retry, and change it to ask for a second operation.",
    )
    akcept_reason: str | None = Field(
        default=None, max_length=8000, description="Why this is needed. The people who sign will read it."
    )


class _Wait(_Form):
    id: UUID
    seconds: float = Field(default=25, ge=0, le=55, description="How long to wait. With 0 it only looks.")


class _Withdraw(_Form):
    id: UUID
    comment: str = ""


_WAIT = types.Tool(
    name="akcept_wait_operation",
    description="Wait until an operation has an outcome, and return it as it then stands. Call again while "
    "the state is pending, approved or executing. Never repeat an operation whose state is unknown.",
    input_schema=_Wait.model_json_schema(),
    annotations=types.ToolAnnotations(read_only_hint=True),
)
_WITHDRAW = types.Tool(
    name="akcept_withdraw_operation",
    description="Take back an operation of yours that has not been sent yet.",
    input_schema=_Withdraw.model_json_schema(),
    annotations=types.ToolAnnotations(read_only_hint=False, destructive_hint=False),
)
_ENVELOPE = {
    name: {"type": "string", "description": field.description}
    for name, field in _Envelope.model_fields.items()
}


async def exchange(scope: Scope, receive: Receive, send: Send) -> None:
    manager = StreamableHTTPSessionManager(_SERVER, stateless=True, json_response=True)
    async with manager.run():
        await manager.handle_request(scope, receive, send)


async def _list_tools(context: ServerRequestContext[Any, Any], _: object) -> types.ListToolsResult:
    request, actor = _caller(context)
    tools = [_described(tool, language_of(request)) for tool in services_of(request).gate.tools_for(actor)]
    own = [_WAIT, _WITHDRAW] if actor.level.covers(Level.OPERATE) else [_WAIT]
    return types.ListToolsResult(tools=[*tools, *own])


async def _call_tool(
    context: ServerRequestContext[Any, Any], call: types.CallToolRequestParams
) -> types.CallToolResult:
    request, actor = _caller(context)
    try:
        return _result(await _run(request, actor, call.name, call.arguments or {}))
    except Exception as error:
        # The library would send the exception's own words to the client.
        _, problem = classify(error)
        message = problem.text.in_language(language_of(request))
        failure = {"error": problem.code, "message": message, "support_id": request.state.support_id}
        return _result(failure, failed=True)


async def _run(request: Request, actor: Actor, name: str, arguments: dict[str, Any]) -> object:
    services = services_of(request)
    gate = services.gate
    if name == _WAIT.name:
        wait = _filled(_Wait, arguments)
        return _shown(request, await await_outcome(gate, actor, wait.id, wait.seconds, services.stopping))
    if name == _WITHDRAW.name:
        withdraw = _filled(_Withdraw, arguments)
        return _shown(request, await gate.decisions.withdraw(actor, withdraw.id, withdraw.comment))
    tool = gate.catalogue.get(name)
    if tool and tool.tool.level is Level.READ:
        return await gate.read(actor, name, arguments)
    envelope = _filled(_Envelope, arguments)
    operation, repeated = await propose_once(
        *(gate, actor, name, {key: value for key, value in arguments.items() if key not in _ENVELOPE}),
        key=envelope.akcept_request_key,
        explanation=envelope.akcept_reason or "",
        channel="mcp",
    )
    return _shown(request, operation) | ({"repeated": _REPEATED} if repeated else {})


def _caller(context: ServerRequestContext[Any, Any]) -> tuple[Request, Actor]:
    assert context.request is not None
    actor: Actor = context.request.scope["actor"]
    # Even if a session's token was brought, the session stays behind.
    return context.request, Actor(actor.person, actor.level)


def _described(tool: GatedTool, language: str) -> types.Tool:
    reads = tool.tool.level is Level.READ
    schema = {"type": "object", **tool.tool.schema}
    if not reads:
        schema["properties"] = {**schema.get("properties", {}), **_ENVELOPE}
    return types.Tool(
        name=tool.model_name,
        title=tool.title.in_language(language),
        description=tool.tool.description if reads else f"{tool.tool.description}\n\n{_PROPOSES}",
        input_schema=schema,
        annotations=types.ToolAnnotations(read_only_hint=reads),
    )


def _filled[Form: BaseModel](form: type[Form], arguments: dict[str, Any]) -> Form:
    try:
        return form.model_validate(arguments)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def _shown(request: Request, operation: Operation) -> dict[str, Any]:
    body = operation_body(operation, {}, language_of(request)).model_dump(mode="json", exclude=_NOT_SHOWN)
    return body | {"link": operation_link(site_of(request), operation.id)}


def _result(value: object, *, failed: bool = False) -> types.CallToolResult:
    text = orjson.dumps(
        value if isinstance(value, dict) else {"result": value}, default=str, option=orjson.OPT_NON_STR_KEYS
    )
    return types.CallToolResult(
        content=[types.TextContent(text=text.decode())],
        structured_content=orjson.loads(text),
        is_error=failed,
    )


_SERVER: Server[Any] = Server(
    "akcept", version="1", instructions=_INSTRUCTIONS, on_list_tools=_list_tools, on_call_tool=_call_tool
)
# Its only middleware makes OpenTelemetry spans.
_SERVER.middleware.clear()
