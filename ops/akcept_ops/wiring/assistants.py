"""Makes the assistants that the settings name."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from typing import Any
from uuid import UUID

from langgraph.store.base import BaseStore

from akcept_graphs.assistant.agent import Agent
from akcept_graphs.assistant.assistants import Assistant, Assistants
from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.settings import NamedAssistant
from akcept_graphs.assistant.tools import Tools
from akcept_graphs.checkpoints.saver import SealedSaver
from akcept_graphs.knowledge.attachments import Attachments
from akcept_graphs.models.model import Model
from akcept_graphs.threads.directory import DEFAULT_ASSISTANT
from akcept_graphs.workflows.own_graph import own_graph
from akcept_graphs.workflows.supplies import Supplies
from akcept_ops.policy import tool_levels
from akcept_ops.settings import Settings
from akcept_security.errors import SetupError
from akcept_security.gate.policy.values import matches


def wire_assistants(
    settings: Settings,
    stack: AsyncExitStack,
    *,
    saver: SealedSaver,
    model: Model,
    built_ins: Sequence[BuiltIn[Any]],
    attachments: Attachments,
    store_for: Callable[[UUID], BaseStore],
) -> Assistants:
    common, models = settings.assistant, {settings.model.name: model}

    def made(name: str, own: NamedAssistant) -> Assistant:
        require_known_tools(name, own, settings)
        wanted = own.model or settings.model.name
        if wanted not in models:
            models[wanted] = Model(settings.model.model_copy(update={"name": wanted}))
            stack.push_async_callback(models[wanted].close)
        if not own.graph:
            return Agent(name, own, models[wanted], common, saver, settings.limits.time_zone, built_ins)
        tools, by_name = Tools(common.offered_tools, built_ins), {each.name: each for each in built_ins}
        supplies = Supplies(models[wanted], tools, by_name, attachments, store_for, common.result_characters)
        return own_graph(name, own, saver, supplies)

    named = {DEFAULT_ASSISTANT: NamedAssistant(), **settings.assistants}
    return Assistants(made(name, own) for name, own in named.items())


def require_known_tools(name: str, own: NamedAssistant, settings: Settings) -> None:
    tools = tool_levels(settings)
    lists = {"tools": own.tools} | {
        f"subagents.{sub}.tools": each.tools for sub, each in own.subagents.items()
    }
    for place, patterns in lists.items():
        for pattern in patterns:
            if pattern != "*" and not any(matches((pattern,), tool) for tool in tools):
                raise SetupError(
                    f"assistants.{name}.{place}: `{pattern}` matches no tool under `connectors`."
                )
