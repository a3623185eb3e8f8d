"""The graphs that people can talk to."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal

from langchain_core.messages import AnyMessage
from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel
from langgraph.types import Interrupt

from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.settings import NamedAssistant
from akcept_graphs.threads.memo import Memo
from akcept_security.errors import NotFound
from akcept_security.gate.policy.values import subjects_of
from akcept_security.identity.actor import Actor
from akcept_security.identity.rights import OVERSEERS

# In a checkpoint's sealed metadata: the run that made it.
MADE_BY = "akcept_run"


class Assistant:
    graph: Pregel[Any, Any, Any, Any]
    durability: Literal["sync", "exit"]
    recursion_limit: int
    prompt_version: str
    # New input would discard a parked task, so messages wait until the graph has ended.
    holds_messages = False
    # The graph's own classes that its checkpoints may name.
    state_classes: Collection[tuple[str, str]] = ()
    # Nodes that can propose an operation, beside those whose code shows it.
    gated_nodes: Collection[str] = ()

    def __init__(self, name: str, settings: NamedAssistant) -> None:
        self.name = name
        self.settings = settings
        self.title = settings.title or name
        self.description = settings.description

    def is_open_to(self, actor: Actor) -> bool:
        return not self.settings.to or not subjects_of(actor.person).isdisjoint(self.settings.to)

    def input_for(self, text: str, context: RunContext) -> object:
        """The graph's input for a person's message."""
        raise NotImplementedError

    def state_from(self, transcript: Sequence[AnyMessage]) -> dict[str, Any] | None:
        """A state to go on from when the checkpoint has been pruned, if the words alone can give one."""
        return None

    async def can_resume(self, thread_id: object, memo: Memo) -> bool:
        """Whether the present code still has the places at which the thread is parked."""
        return True

    def shown(self, values: object) -> dict[str, Any]:
        """What the thread's owner may read of the graph's state."""
        return {}

    def config_for(self, context: RunContext) -> RunnableConfig:
        return {
            "configurable": {"thread_id": str(context.thread_id)},
            "metadata": {MADE_BY: str(context.run_id)},
            "recursion_limit": self.recursion_limit,
        }

    async def invoke(self, step: object, context: RunContext) -> tuple[Interrupt, ...]:
        output = await self.graph.ainvoke(
            step, self.config_for(context), context=context, durability=self.durability, version="v2"
        )
        return output.interrupts


class Assistants:
    def __init__(self, assistants: Iterable[Assistant]) -> None:
        self.by_name: Mapping[str, Assistant] = {each.name: each for each in assistants}

    def listed(self, actor: Actor) -> list[Assistant]:
        return [each for each in self.by_name.values() if each.is_open_to(actor)]

    def usable(self, actor: Actor, name: str) -> Assistant:
        found = self.by_name.get(name)
        if found is None or not found.is_open_to(actor):
            raise NotFound(
                "assistant_not_found",
                "Такого помощника нет, или он вам недоступен.",
                "There is no such assistant, or it is not open to you.",
            )
        return found

    def visible_to(self, actor: Actor) -> list[Assistant]:
        """Those who oversee the service may look at every graph, though not talk to it."""
        return self.listed(actor) if actor.person.roles.isdisjoint(OVERSEERS) else list(self.by_name.values())

    def visible(self, actor: Actor, name: str) -> Assistant:
        return next((each for each in self.visible_to(actor) if each.name == name), None) or self.usable(
            actor, name
        )
