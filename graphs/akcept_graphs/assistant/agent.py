"""The built-in assistant: `create_agent` with two `wrap_*` hooks, which add no steps to the graph."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Any, NotRequired, cast
from uuid import uuid4
from zoneinfo import ZoneInfo

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
)
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.pregel import Pregel
from langgraph.types import Command

from akcept_graphs.assistant import prompts
from akcept_graphs.assistant.assistants import Assistant
from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.long_tasks import Delegate, ReadFile, WriteFile, WritePlan
from akcept_graphs.assistant.settings import AssistantSettings, NamedAssistant, SubagentSettings
from akcept_graphs.assistant.tools import Tools, result_message
from akcept_graphs.assistant.window import Window
from akcept_graphs.models.model import Model
from akcept_graphs.models.problems import ContextOverflow


class ChatState(AgentState[Any]):
    summary: NotRequired[str]


class Agent(Assistant):
    def __init__(
        self,
        name: str,
        own: NamedAssistant,
        model: Model,
        common: AssistantSettings,
        saver: BaseCheckpointSaver[Any],
        zone: ZoneInfo,
        built_ins: Sequence[BuiltIn[Any]] = (),
    ) -> None:
        super().__init__(name, own)
        settings = self._limits = own.over(common)
        prompt = f"{prompts.INSTRUCTIONS}\n{settings.prompt}".strip()
        if own.long_tasks or own.subagents:
            prompt += f"\n{prompts.LONG_TASKS}"
            shared = [*built_ins, WriteFile(), ReadFile(settings.result_characters)]
            built_ins = [*shared, WritePlan()]
        if own.subagents:
            graphs = {
                name: _subagent(name, each, model, settings, zone, shared)
                for name, each in own.subagents.items()
            }
            built_ins = [*built_ins, Delegate(own.subagents, graphs)]
        self.prompt_version = hashlib.sha256(f"{prompt}{own.subagents or ''}".encode()).hexdigest()[:12]
        # It has no effects of its own, so a turn that is lost half way can simply run again.
        self.durability = "exit"
        self.recursion_limit = 2 * settings.model_calls + 5
        self.graph = create_agent(
            model.chat,
            middleware=[_Hooks(model, settings, prompt, zone, Tools(settings.offered_tools, built_ins))],
            context_schema=RunContext,
            checkpointer=saver,
        )

    def input_for(self, text: str, context: RunContext) -> object:
        """A parked call gets its result first: the model accepts nothing between a call and its result."""
        memo = context.memo
        waiting = [
            result_message(
                parked.call_id,
                parked.call_name,
                {"operation": parked.number, "state": "pending", "message": prompts.AWAITING_SIGNATURES},
            )
            for parked in memo.parked
            if parked.call_id and parked.call_name and not parked.place
        ]
        # A subagent's call is not in its parent's history.
        for parked in memo.parked:
            if parked.place:
                memo.note(f"№ {parked.number}. {prompts.AWAITING_SIGNATURES}")
        late = [AIMessage("\n".join(memo.notes))] if memo.notes else []
        memo.parked, memo.notes = [], []
        if names := [file.name for file in memo.attachments if file.in_request]:
            text += f"\n\n{prompts.ATTACHED} {'; '.join(names)}"
        return {"messages": [*waiting, *late, HumanMessage(text, id=str(context.run_id))]}

    def state_from(self, transcript: Sequence[AnyMessage]) -> dict[str, Any]:
        return {"messages": list(transcript[-self._limits.window_messages :])}


def _subagent(
    name: str,
    own: SubagentSettings,
    model: Model,
    settings: AssistantSettings,
    zone: ZoneInfo,
    built_ins: Sequence[BuiltIn[Any]],
) -> Pregel[Any, Any, Any, Any]:
    """The same hooks as its parent's, so there is no subagent without the gate."""
    prompt = f"{prompts.INSTRUCTIONS}\n{prompts.AS_A_SUBAGENT}\n{own.prompt}".strip()
    tools = Tools(settings.offered_tools, built_ins, subagent=name, reach=own.tools)
    hooks = _Hooks(model, settings, prompt, zone, tools, aloud=False)
    return create_agent(model.chat, middleware=[hooks], context_schema=RunContext)


class _Hooks(AgentMiddleware[ChatState, RunContext, Any]):
    state_schema = ChatState

    def __init__(
        self,
        model: Model,
        settings: AssistantSettings,
        prompt: str,
        zone: ZoneInfo,
        tools: Tools,
        *,
        aloud: bool = True,
    ) -> None:
        self._aloud = aloud
        self._model = model
        self._settings = settings
        self._prompt = prompt
        self._zone = zone
        self._window = Window(model, settings)
        self._tools = tools

    async def awrap_model_call(
        self,
        request: ModelRequest[RunContext],
        handler: Callable[[ModelRequest[RunContext]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any] | ExtendedModelResponse[Any]:
        context = request.runtime.context
        context.model_calls += 1
        if context.model_calls > self._settings.model_calls:
            context.last_word = context.last_word or prompts.TOO_MANY_STEPS
        if context.last_word:
            words = context.last_word.in_language(context.language)
            if self._aloud:
                context.draft.say(words)
            return ModelResponse([AIMessage(words, id=str(uuid4()))])

        before = cast(ChatState, request.state).get("summary", "")
        messages = await self._tools.revised(context, request.messages)
        kept, summary = await self._window.fitted(context, messages, before)
        try:
            reply = await self._answer(context, kept, summary)
        except ContextOverflow:
            kept, summary = await self._window.fitted(context, kept, summary, overflowed=True)
            reply = await self._answer(context, kept, summary)
        response: ModelResponse[Any] = ModelResponse(list(_readable(reply)))
        dropped = request.messages[: len(request.messages) - len(kept)]
        if not dropped:
            return response
        removals = [RemoveMessage(id=message.id) for message in dropped if message.id]
        return ExtendedModelResponse(response, Command(update={"messages": removals, "summary": summary}))

    async def awrap_tool_call(
        self,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], Awaitable[ToolMessage | Command[Any]]],
    ) -> ToolMessage:
        context = cast(RunContext, request.runtime.context)
        call = request.tool_call
        result: object
        context.tool_calls += 1
        if context.tool_calls > self._settings.tool_calls:
            context.last_word = prompts.TOO_MANY_STEPS
            result = {"error": "too_many_calls", "message": prompts.TOO_MANY_STEPS.ru}
        else:
            result = await self._tools.call(context, call, explanation=request.state["messages"][-1].text)
        return result_message(call["id"] or "", call["name"], result, self._settings.result_characters)

    async def _answer(self, context: RunContext, messages: list[AnyMessage], summary: str) -> AIMessage:
        # The date alone, not the time: an unchanged beginning lets the model's server reuse its cache.
        system = f"{self._prompt}\nСегодня {datetime.now(self._zone):%d.%m.%Y}."
        if summary:
            system += f"\n\n{prompts.SUMMARY_HEADING}\n{summary}"
        tools = self._tools.offered(context, messages)
        return await context.ask(
            self._model, [SystemMessage(system), *messages], tools=tools, aloud=self._aloud
        )


def _readable(reply: AIMessage) -> list[AnyMessage]:
    """A call that cannot be read is answered at once, so that the model gets another try."""
    if not reply.invalid_tool_calls:
        return [reply]
    broken = reply.invalid_tool_calls[0]
    id, name = broken["id"] or str(uuid4()), broken["name"] or "unnamed"
    call = {"id": id, "name": name, "args": {}, "type": "tool_call"}
    return [
        reply.model_copy(update={"tool_calls": [call], "invalid_tool_calls": []}),
        result_message(id, name, {"error": "invalid_arguments", "message": broken["error"]}),
    ]
