"""Keeps what the model sees bounded: the latest messages, and a summary of the rest.

The transcript is kept elsewhere, so nothing that leaves the window is lost to the person.
"""

from collections.abc import Sequence

import orjson
import structlog
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolMessage

from akcept_graphs.assistant import prompts
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.settings import AssistantSettings
from akcept_graphs.models.model import Model
from akcept_graphs.models.tracing import NOT_TRACED
from akcept_security.errors import Problem

log = structlog.get_logger()

_MAX_SUMMARY_CHARACTERS = 4000
# Russian runs to three or four characters a token, so this fills about a third of the context.
_CHARACTERS_PER_CONTEXT_TOKEN = 1


class Window:
    def __init__(self, model: Model, settings: AssistantSettings) -> None:
        self._model = model
        self._settings = settings
        self._characters = model.settings.context_tokens * _CHARACTERS_PER_CONTEXT_TOKEN

    async def fitted(
        self, context: RunContext, messages: list[AnyMessage], summary: str, *, overflowed: bool = False
    ) -> tuple[list[AnyMessage], str]:
        """The messages to keep and the summary to go with them. `overflowed` keeps only the present turn."""
        fullness = max(len(messages) / self._settings.window_messages, _size(messages) / self._characters)
        cut = self._cut(messages, overflowed) if fullness > 1 or overflowed else 0
        if cut == 0:
            return messages, summary
        context.draft.activity(prompts.THINKING_BACK)
        try:
            return messages[cut:], await self._summarise(context, messages[:cut], summary)
        except Problem as problem:
            log.warning("summary_failed", code=problem.code)
        # The next turn tries again. Only when the window has doubled do messages leave it unsummarised.
        if fullness < 2 and not overflowed:
            return messages, summary
        return messages[cut:], f"{summary.removesuffix(prompts.SUMMARY_GAP).strip()} {prompts.SUMMARY_GAP}"

    def _cut(self, messages: list[AnyMessage], overflowed: bool) -> int:
        """Always before a person's message, so that no call is parted from its result."""
        starts = [n for n, message in enumerate(messages) if isinstance(message, HumanMessage)] or [0]
        for start in () if overflowed else starts:
            kept = messages[start:]
            if len(kept) <= self._settings.kept_messages and _size(kept) <= self._characters / 2:
                return start
        return starts[-1]

    async def _summarise(self, context: RunContext, older: Sequence[AnyMessage], summary: str) -> str:
        share = self._characters // len(older)
        lines = [summary, *(_as_line(message)[:share] for message in older)]
        told = HumanMessage("\n".join(lines).strip(), response_metadata=NOT_TRACED)
        question = [SystemMessage(prompts.SUMMARISE), told]
        reply = await context.ask(self._model, question, aloud=False)
        return reply.text.strip()[:_MAX_SUMMARY_CHARACTERS] or summary


def _size(messages: Sequence[AnyMessage]) -> int:
    return sum(len(message.content) for message in messages)


def _as_line(message: AnyMessage) -> str:
    if isinstance(message, ToolMessage):
        return f"Результат {message.name}: {message.text}"
    if isinstance(message, AIMessage):
        calls = (f" [{call['name']} {orjson.dumps(call['args']).decode()}]" for call in message.tool_calls)
        return f"Помощник: {message.text}{''.join(calls)}"
    return f"Сотрудник: {message.text}"
