"""The built-in assistant: a graph of two nodes, which ask the model and make its calls in turn."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, NotRequired, TypedDict
from uuid import uuid4
from zoneinfo import ZoneInfo

from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
)
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.pregel import Pregel
from langgraph.runtime import Runtime
from langgraph.types import Command, Send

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


class ChatState(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]
    summary: NotRequired[str]


class Agent(Assistant):
    gated_nodes = ("tools",)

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
        tools = Tools(settings.offered_tools, built_ins)
        self.graph = _Loop(model, settings, prompt, zone, tools).compiled(saver)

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
    """The same nodes as its parent's, so there is no subagent without the gate."""
    prompt = f"{prompts.INSTRUCTIONS}\n{prompts.AS_A_SUBAGENT}\n{own.prompt}".strip()
    tools = Tools(settings.offered_tools, built_ins, subagent=name, reach=own.tools)
    return _Loop(model, settings, prompt, zone, tools, aloud=False).compiled()


class _Loop:
    """Not `create_agent`: it would do nothing here but route, at a fifth more CPU for the graph."""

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

    def compiled(self, saver: BaseCheckpointSaver[Any] | None = None) -> Pregel[Any, Any, Any, Any]:
        graph = StateGraph(ChatState, context_schema=RunContext)
        graph.add_node("model", self._ask_model, destinations=("tools", "model", END))
        graph.add_node("tools", self._call_tool)  # type: ignore[call-overload]
        return graph.add_edge(START, "model").add_edge("tools", "model").compile(saver)

    async def _ask_model(self, state: ChatState, runtime: Runtime[RunContext]) -> Command[str]:
        context = runtime.context
        context.model_calls += 1
        if context.model_calls > self._settings.model_calls:
            context.last_word = context.last_word or prompts.TOO_MANY_STEPS
        if context.last_word:
            words = context.last_word.in_language(context.language)
            if self._aloud:
                context.draft.say(words)
            return Command(update={"messages": [AIMessage(words, id=str(uuid4()))]})

        messages = await self._tools.revised(context, state["messages"])
        kept, summary = await self._window.fitted(context, messages, state.get("summary", ""))
        try:
            reply = await self._answer(context, kept, summary)
        except ContextOverflow:
            kept, summary = await self._window.fitted(context, kept, summary, overflowed=True)
            reply = await self._answer(context, kept, summary)
        update: dict[str, Any] = {"messages": _readable(reply)}
        if dropped := state["messages"][: len(state["messages"]) - len(kept)]:
            update["messages"] += [RemoveMessage(id=message.id) for message in dropped if message.id]
            update["summary"] = summary
        if reply.invalid_tool_calls:
            return Command(update=update, goto="model")
        # A reply has one call at most.
        calls = [{**call, "explanation": str(reply.text)} for call in reply.tool_calls]
        return Command(update=update, goto=Send("tools", calls) if calls else ())

    async def _call_tool(self, state: list[Any], runtime: Runtime[RunContext]) -> ChatState:
        context, [call] = runtime.context, state
        result: object
        context.tool_calls += 1
        if context.tool_calls > self._settings.tool_calls:
            context.last_word = prompts.TOO_MANY_STEPS
            result = {"error": "too_many_calls", "message": prompts.TOO_MANY_STEPS.ru}
        else:
            result = await self._tools.call(context, call, explanation=call.get("explanation", ""))
        limit = self._settings.result_characters
        return {"messages": [result_message(call["id"] or "", call["name"], result, limit)]}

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
