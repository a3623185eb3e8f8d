"""What the server lends to a customer's graph for the length of one run."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from langgraph.store.base import BaseStore, Op, Result

from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.tools import Tools
from akcept_graphs.knowledge.attachments import Attachments
from akcept_graphs.models.model import Model

# A fan-out over thousands of rows must leave connections for other people's runs.
_CALLS_AT_ONCE = 8


@dataclass(frozen=True)
class Supplies:
    model: Model
    tools: Tools
    built_ins: Mapping[str, BuiltIn[Any]]
    attachments: Attachments
    store_for: Callable[[UUID], BaseStore]
    result_characters: int


@dataclass
class Running:
    context: RunContext
    supplies: Supplies
    store: BaseStore
    # The nodes and tasks that the graph's code is known to have.
    names: frozenset[str]
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_CALLS_AT_ONCE))
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    is_speaking: bool = False
    # Replies that the person has already read as they were written.
    spoken: set[str] = field(default_factory=set)


# Not LangGraph's `context`, which a customer's subgraph is free to replace.
RUNNING: ContextVar[Running] = ContextVar("running")


def running() -> Running:
    try:
        return RUNNING.get()
    except LookupError:
        raise RuntimeError("This works only inside a node of a graph that Akcept runs.") from None


def current_run() -> RunContext:
    """Who is asking (`actor`), in which thread (`thread_id`), and with which files (`memo.attachments`)."""
    return running().context


class OwnersStore(BaseStore):
    """The store of whoever owns the present run."""

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return running().store.batch(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await running().store.abatch(ops)
