"""The graphs that people can talk to."""

from collections.abc import Mapping
from typing import Any, Literal

from langgraph.pregel import Pregel
from langgraph.types import Interrupt

from akcept_graphs.assistant.context import RunContext
from akcept_security.errors import NotFound
from akcept_security.identity.actor import Actor


class Assistant:
    graph: Pregel[Any, Any, Any, Any]
    durability: Literal["sync", "exit"]
    recursion_limit: int
    prompt_version: str

    def input_for(self, text: str, context: RunContext) -> object:
        """The graph's input for a person's message."""
        raise NotImplementedError

    async def invoke(self, step: object, context: RunContext) -> tuple[Interrupt, ...]:
        output = await self.graph.ainvoke(
            step,
            {"configurable": {"thread_id": str(context.thread_id)}, "recursion_limit": self.recursion_limit},
            context=context,
            durability=self.durability,
            version="v2",
        )
        return output.interrupts


class Assistants:
    def __init__(self, by_name: Mapping[str, Assistant]) -> None:
        self._by_name = by_name

    def usable(self, actor: Actor, name: str) -> Assistant:
        if name not in self._by_name:
            raise NotFound("assistant_not_found", "Такого помощника нет.", "There is no such assistant.")
        return self._by_name[name]
