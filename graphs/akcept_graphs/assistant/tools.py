"""The tools that the model is offered, and what happens when it calls one.

Every call that leaves Akcept goes to the gate.
"""

from collections.abc import Callable, Sequence
from typing import Any

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage

from akcept_graphs.assistant import prompts
from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.context import EVERY_TOOL, RunContext
from akcept_graphs.assistant.operations import Wanted, await_operation
from akcept_graphs.assistant.tool_choice import ToolIndex
from akcept_graphs.assistant.tool_results import MAX_CHARACTERS, result_text
from akcept_graphs.models.request import Toolset
from akcept_graphs.models.schemas import arguments_for, function_for
from akcept_security.errors import Problem, Text
from akcept_security.gate.catalogue import GatedTool
from akcept_security.gate.contract import Refusal
from akcept_security.gate.operation import State
from akcept_security.identity.actor import Level

# Names and definitions: what a list of tools is remembered by.
type _Signature = tuple[tuple[str, str], ...]
_REMEMBERED_LISTS = 256


class Tools:
    def __init__(
        self,
        most_offered: int,
        built_ins: Sequence[BuiltIn[Any]] = (),
        *,
        subagent: str | None = None,
        reach: tuple[str, ...] = EVERY_TOOL,
    ) -> None:
        self._place = [subagent] if subagent else []
        self._reach = reach
        self._built_ins = {each.name: each for each in built_ins}
        self._most_offered = most_offered
        self._indexes: dict[_Signature, ToolIndex] = {}
        self._toolsets: dict[_Signature, Toolset] = {}

    def offered(self, context: RunContext, messages: Sequence[AnyMessage]) -> Toolset:
        tools = context.tools(self._reach)
        if len(tools) > self._most_offered:
            tools = _remembered(self._indexes, tools, ToolIndex).choose(messages, self._most_offered)
        own = [each for each in self._built_ins.values() if each.offered(context)]
        names = tuple((each.name, "") for each in own)
        return _remembered(self._toolsets, tools, lambda gated: _toolset(gated, own), names)

    async def revised(self, context: RunContext, messages: list[AnyMessage]) -> list[AnyMessage]:
        for each in self._built_ins.values():
            messages = await each.revised(context, messages)
        return messages

    async def call(self, context: RunContext, call: ToolCall, *, explanation: str) -> object:
        tools = context.tools(self._reach)
        tool = next((tool for tool in tools if tool.model_name == call["name"]), None)
        # A parked call has its operation, whatever has become of its tool since.
        parked = any(waiting.call_id == call["id"] for waiting in context.memo.parked)
        arguments = arguments_for(tool.tool.schema, call["args"]) if tool else call["args"]
        try:
            if not tool and (own := self._built_ins.get(call["name"])) and own.offered(context):
                return await own.call(context, arguments)
            if tool and tool.tool.level is Level.READ and not parked:
                context.draft.activity(tool.tool.title or Text(tool.name, tool.name))
                return await context.read(tool.name, arguments)
            wanted = Wanted(
                tool=tool.name if tool else call["name"],
                arguments=arguments,
                explanation=explanation,
                call_id=call["id"],
                call_name=call["name"],
                place=self._place,
                reach=self._reach,
            )
            return await _operate(context, wanted)
        except Problem as problem:
            return {"error": problem.code, "message": problem.text.in_language(context.language)}


async def _operate(context: RunContext, wanted: Wanted) -> dict[str, Any]:
    try:
        operation = await await_operation(context, wanted)
    except Refusal:
        # The model may still mend its call. A tool that it has made up is no operation.
        context.refused = context.refused or context.gate.catalogue.get(wanted.tool) is not None
        raise
    # A model may describe a refused operation as done, so it gets to speak only of one that succeeded.
    if operation.state is not State.SUCCEEDED:
        context.last_word = prompts.NOT_DONE if operation.state.final else prompts.NOT_KNOWN
    elif operation.fell_short:
        context.last_word = prompts.FELL_SHORT
    return {
        "operation": operation.number,
        "state": str(operation.reported_state),
        "message": operation.outcome.in_language(context.language),
    }


def _remembered[Made](
    memory: dict[_Signature, Made],
    tools: Sequence[GatedTool],
    make: Callable[[Sequence[GatedTool]], Made],
    also: _Signature = (),
) -> Made:
    signature = tuple((tool.name, tool.definition) for tool in tools) + also
    if signature not in memory:
        if len(memory) == _REMEMBERED_LISTS:
            memory.clear()
        memory[signature] = make(tools)
    return memory[signature]


def _toolset(tools: Sequence[GatedTool], own: Sequence[BuiltIn[Any]]) -> Toolset:
    gated = [function_for(each.model_name, each.tool.description, each.tool.schema) for each in tools]
    taken = {each.model_name for each in tools}
    return Toolset(
        gated
        + [
            function_for(each.name, each.description, each.form.model_json_schema())
            for each in own
            if each.name not in taken
        ]
    )


def result_message(call_id: str, name: str, result: object, limit: int = MAX_CHARACTERS) -> ToolMessage:
    return ToolMessage(result_text(result, limit), tool_call_id=call_id, name=name)
