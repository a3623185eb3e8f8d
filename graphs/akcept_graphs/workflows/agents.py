"""The configured model and the gated tools, in the shapes that LangChain takes."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any
from uuid import uuid4

import orjson
from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from akcept_graphs.assistant.tools import result_message
from akcept_graphs.models.chat import ChatModel
from akcept_graphs.models.model import Listener
from akcept_graphs.models.request import Toolset
from akcept_graphs.workflows.supplies import running


class _ModelOfTheRun:
    """Every call goes through the run, so it is masked, counted and traced as the assistant's own are."""

    def __init__(self, aloud: bool) -> None:
        self._aloud = aloud

    async def complete(
        self,
        messages: Sequence[BaseMessage],
        *,
        tools: Toolset | None = None,
        listener: Listener | None = None,
        must_call: str | None = None,
        schema: Mapping[str, Any] | None = None,
        **_: object,
    ) -> AIMessage:
        run = running()
        async with run.turns:
            # Replies that are written side by side would be mixed up in one answer.
            aloud = self._aloud and not (run.is_speaking or schema or must_call)
            run.is_speaking = run.is_speaking or aloud
            try:
                reply = await run.context.ask(
                    run.supplies.model, messages, tools=tools, aloud=aloud, must_call=must_call, schema=schema
                )
            finally:
                run.is_speaking = run.is_speaking and not aloud
        if aloud:
            run.spoken.add(reply.text)
        return reply


def chat_model(*, aloud: bool = False) -> ChatModel:
    """The assistant's model; make it anywhere. With `aloud`, the person reads replies as they are written."""
    source: Any = _ModelOfTheRun(aloud)
    return ChatModel.model_construct(source=source, profile={"structured_output": True})


class GatedTools(AgentMiddleware[Any, Any, Any]):
    """Offers a `create_agent` the connectors' tools, beside its own. Each call of one goes to the gate."""

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        run = running()
        context = run.context
        if context.last_word:
            words, context.last_word = context.last_word.in_language(context.language), None
            return ModelResponse([AIMessage(words, id=str(uuid4()))])
        functions = orjson.loads(
            orjson.dumps(run.supplies.tools.offered(context, request.messages).functions)
        )
        return await handler(request.override(tools=[*request.tools, *functions]))

    async def awrap_tool_call(
        self,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], Awaitable[ToolMessage | Command[Any]]],
    ) -> ToolMessage | Command[Any]:
        if request.tool is not None:
            return await handler(request)
        run, call = running(), request.tool_call
        explanation = request.state["messages"][-1].text
        result = await run.supplies.tools.call(run.context, call, explanation=explanation)
        return result_message(call["id"] or "", call["name"], result, run.supplies.result_characters)
