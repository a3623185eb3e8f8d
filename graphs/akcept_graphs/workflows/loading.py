"""Imports a customer's graph, and finds what else its package defines."""

import dataclasses
import pkgutil
import sys
from collections.abc import Iterator
from enum import Enum
from typing import Any

from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from pydantic import BaseModel

from akcept_graphs.assistant.settings import NamedAssistant
from akcept_graphs.workflows.steps import Outcome

Graph = Pregel[Any, Any, Any, Any]


class NotAGraph(Exception):
    """The message is our own, and may be shown."""


def imported(settings: NamedAssistant) -> Graph:
    assert settings.graph
    if settings.path and str(settings.path) not in sys.path:
        sys.path.append(str(settings.path))
    found = pkgutil.resolve_name(settings.graph)
    if callable(found) and not isinstance(found, Pregel):
        found = found()
    graph = found.compile() if isinstance(found, StateGraph) else found
    if not isinstance(graph, Pregel):
        raise NotAGraph(f"it is a {type(graph).__name__}, not a StateGraph, an agent or an @entrypoint")
    if not is_functional(graph) and not {"messages", "request"} & graph.channels.keys():
        raise NotAGraph("its state needs `messages` or `request`, to take the person's words")
    if unknown := [key for key in settings.shows if key not in graph.channels]:
        raise NotAGraph(f"`shows` names `{unknown[0]}`, which is not in its state")
    for name, inner in [("the graph", graph), *graph.get_subgraphs(recurse=True)]:
        if getattr(inner, "interrupt_before_nodes", None) or getattr(inner, "interrupt_after_nodes", None):
            raise NotAGraph(f"{name} has a breakpoint, which nobody could resume; use `ask`")
        # Its own saver, store or cache would keep people's words unsealed.
        for part in ("checkpointer", "store", "cache"):
            if not isinstance(getattr(inner, part, None), bool | None):
                raise NotAGraph(
                    f"{name} has a {part} of its own; remove it, as Akcept supplies sealed storage"
                )
    return graph


def is_functional(graph: Graph) -> bool:
    return not hasattr(graph, "builder")


def package_of(settings: NamedAssistant) -> str:
    return (settings.graph or "").partition(":")[0].partition(".")[0]


def defined_in(package: str) -> Iterator[Any]:
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == package:
            yield from list(vars(module).values())


def state_classes(package: str) -> set[tuple[str, str]]:
    """The only classes that a checkpoint may name, beside LangChain's own."""
    return {
        (each.__module__, each.__name__)
        for each in (Outcome, *defined_in(package))
        if isinstance(each, type)
        and (issubclass(each, BaseModel | Enum | tuple) or dataclasses.is_dataclass(each))
    }


def load_fault(error: BaseException) -> str:
    return str(error) if isinstance(error, NotAGraph) else f"{type(error).__name__}: {error}"
