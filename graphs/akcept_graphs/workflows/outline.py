"""A graph's nodes and edges as its code shows them, without running it."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from types import CodeType, FunctionType, ModuleType
from typing import Any

from langgraph.constants import END, START
from langgraph.pregel import Pregel
from langgraph.types import interrupt

from akcept_graphs.assistant.assistants import Assistant
from akcept_graphs.workflows.loading import Graph, defined_in, is_functional, package_of
from akcept_graphs.workflows.steps import ask, operate, operation_node

# Where LangChain's and LangGraph's wrappers keep the function or graph that they wrap.
_WRAPPED = ("bound", "afunc", "func", "coroutine", "__wrapped__", "__func__")


@dataclass(frozen=True)
class Node:
    name: str
    # It can propose an operation.
    gated: bool = False
    asks: bool = False
    is_subgraph: bool = False


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    conditional: bool = False


@dataclass(frozen=True)
class Outline:
    nodes: list[Node]
    edges: list[Edge]


def outline_of(assistant: Assistant) -> Outline:
    """The Functional API has no edges, so its entrypoint is drawn with the tasks that it calls."""
    graph, package = assistant.graph, package_of(assistant.settings)
    bodies: dict[str, Any] = {name: node for name, node in graph.nodes.items() if name != START}
    if is_functional(graph):
        [(entry, body)] = bodies.items()
        tasks = {each.__name__: each for each in _reached(body, package) if _is_task(each)}
        nodes = [_node(entry, body, package, into_tasks=False)]
        nodes += [_node(name, task.func, package) for name, task in tasks.items()]
        edges = [Edge(START, entry), *(Edge(entry, name, True) for name in tasks), Edge(entry, END)]
    else:
        nodes = [
            Node(name, gated=True) if name in assistant.gated_nodes else _node(name, body, package)
            for name, body in bodies.items()
        ]
        edges = [Edge(each.source, each.target, each.conditional) for each in graph.get_graph().edges]
    return Outline([Node(START), *nodes, Node(END)], edges)


def known_names(graph: Graph, package: str) -> frozenset[str]:
    """Of every node and task, in the graph and in what it calls."""
    found = [*_reached(graph, package), *defined_in(package)]
    nodes = (name for each in found if isinstance(each, Pregel) for name in each.nodes)
    return frozenset([*nodes, *(each.__name__ for each in found if _is_task(each))])


def doubly_routed(graph: Graph, package: str) -> list[tuple[str, str]]:
    """Nodes that return `Command(goto=…)`, each with the static edge that is then followed as well."""
    return [
        (source, target)
        for each in _reached(graph, package)
        if isinstance(each, Pregel) and (builder := getattr(each, "builder", None))
        for source, target in sorted(
            builder.edges | {(s, t) for all, t in builder.waiting_edges for s in all}
        )
        if target != END
        and (node := builder.nodes.get(source))
        and (node.ends or any(map(_has_goto, _reached(node.runnable, package, into_graphs=False))))
    ]


def _node(name: str, body: Any, package: str, *, into_tasks: bool = True) -> Node:
    reached = list(_reached(body, package, into_tasks=into_tasks))

    def uses(*functions: object) -> bool:
        return any(each is function for each in reached for function in functions)

    # A wrapped tool node takes calls for tools that it does not list: the connectors'.
    wrapped = any(_is_tool_node(each) and each._awrap_tool_call for each in reached)
    return Node(
        name,
        gated=wrapped or uses(operate, operation_node),
        asks=uses(ask, interrupt),
        is_subgraph=any(isinstance(each, Pregel) for each in reached),
    )


def _reached(start: Any, package: str, *, into_tasks: bool = True, into_graphs: bool = True) -> Iterator[Any]:
    seen: dict[int, Any] = {}
    waiting = [start]
    while waiting:
        each = waiting.pop(0)
        if id(each) in seen:
            continue
        seen[id(each)] = each
        yield each
        if isinstance(each, Pregel):
            waiting += each.nodes.values() if into_graphs else ()
        elif _is_tool_node(each):
            waiting += each.tools_by_name.values()
        elif isinstance(each, FunctionType) and _is_read(each, package):
            waiting += _named_by(each)
        elif into_tasks or not _is_task(each):
            waiting += [inner for name in _WRAPPED if (inner := getattr(each, name, None))]
            # A synchronous node is wrapped as partial(run_in_executor, None, function).
            waiting += filter(callable, each.args) if isinstance(each, partial) else ()


def _is_read(function: FunctionType, package: str) -> bool:
    made_by_us = function.__qualname__.startswith(f"{operation_node.__name__}.")
    return made_by_us or (function.__module__ or "").partition(".")[0] == package


def _named_by(function: FunctionType) -> list[Any]:
    names = list(_names_in(function.__code__))
    found = [function.__globals__.get(name) for name in names]
    found += inspect.getclosurevars(function).nonlocals.values()
    found += [vars(each).get(name) for each in found if isinstance(each, ModuleType) for name in names]
    found.append(getattr(function, "__wrapped__", None))
    return [each for each in found if isinstance(each, FunctionType | Pregel | partial) or _is_task(each)]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _is_tool_node(value: object) -> bool:
    # Here, since a start without customers' graphs has no other use for that module.
    from langgraph.prebuilt import ToolNode

    return isinstance(value, ToolNode)


def _is_task(value: object) -> bool:
    return type(value).__module__ == "langgraph.func" and hasattr(value, "func")


def _has_goto(function: object) -> bool:
    if not isinstance(function, FunctionType) or "Command" not in _names_in(function.__code__):
        return False
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except OSError, SyntaxError:
        return False
    calls = [{each.arg for each in node.keywords} for node in ast.walk(tree) if isinstance(node, ast.Call)]
    # With `graph=Command.PARENT` the route leaves this graph.
    return any("goto" in keywords and "graph" not in keywords for keywords in calls)
