"""A customer's graph as an assistant. Whatever is wrong with it fails its own runs, and no others."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Any, NoReturn

import psycopg
import structlog
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.errors import GraphRecursionError
from langgraph.types import Interrupt, StateSnapshot

from akcept_graphs.assistant.assistants import Assistant
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.assistant.settings import NamedAssistant
from akcept_graphs.threads.memo import Memo
from akcept_graphs.workflows.answers import Answers, as_json, field_of
from akcept_graphs.workflows.exits import contain_exits
from akcept_graphs.workflows.loading import (
    Graph,
    imported,
    is_functional,
    load_fault,
    package_of,
    state_classes,
)
from akcept_graphs.workflows.outline import known_names
from akcept_graphs.workflows.supplies import RUNNING, OwnersStore, Running, Supplies
from akcept_security.errors import Problem, Unavailable
from akcept_security.sealing.cipher import BrokenSeal

log = structlog.get_logger()

# The recursion limit counts steps, and a loop over `@task` calls is all one step.
_TASKS_PER_STEP = 100


def own_graph(
    name: str, settings: NamedAssistant, saver: BaseCheckpointSaver[Any], supplies: Supplies
) -> Assistant:
    try:
        return OwnGraph(name, settings, saver, supplies)
    except (Exception, SystemExit) as error:
        log.error("graph_not_loaded", assistant=name, exc_info=error)
        return BrokenGraph(name, settings, error)


class OwnGraph(Assistant):
    holds_messages = True

    def __init__(
        self, name: str, settings: NamedAssistant, saver: BaseCheckpointSaver[Any], supplies: Supplies
    ) -> None:
        super().__init__(name, settings)
        graph = imported(settings)
        self.package = package_of(settings)
        self.state_classes = state_classes(self.package)
        saver = saver.with_allowlist(self.state_classes)
        self.graph = graph.copy({"checkpointer": saver, "store": OwnersStore()})
        self.durability = settings.durability
        self.recursion_limit = settings.recursion_limit
        self.prompt_version = _version_of(self.package)
        self._names = known_names(graph, self.package)
        self._supplies = supplies

    def input_for(self, text: str, context: RunContext) -> object:
        context.memo.told = []
        if is_functional(self.graph):
            return text
        given = {"messages": [HumanMessage(text, id=str(context.run_id))], "request": text}
        return {key: value for key, value in given.items() if key in self.graph.channels}

    def shown(self, values: object) -> dict[str, Any]:
        found = {key: field_of(values, key) for key in self.settings.shows}
        return {key: as_json(value) for key, value in found.items() if value is not None}

    async def can_resume(self, thread_id: object, memo: Memo) -> bool:
        state = await self.graph.aget_state({"configurable": {"thread_id": str(thread_id)}}, subgraphs=True)
        still_open = set(_open_interrupts(state))
        return all(
            each.interrupt_id in still_open and self._names.issuperset(each.place) for each in memo.interrupts
        )

    async def invoke(self, step: object, context: RunContext) -> tuple[Interrupt, ...]:
        run = Running(context, self._supplies, self._supplies.store_for(context.actor.person.id), self._names)
        contain_exits()
        token = RUNNING.set(run)
        try:
            return await self._follow(step, run)
        except Problem, GraphRecursionError, BrokenSeal, psycopg.Error:
            raise
        except (Exception, SystemExit) as error:
            log.error("graph_failed", assistant=self.name, exc_info=error)
            # The error's own words may quote anybody's data, so only its class and its node are told.
            cause = " ".join([type(error).__name__, *(f"({node})" for node in _failed_node(error))])
            raise Problem(
                "graph_failed",
                f"В помощнике «{self.title}» произошла ошибка: {cause}. Сообщите администратору.",
                f"The assistant “{self.title}” failed: {cause}. Tell your administrator.",
            ) from None
        finally:
            RUNNING.reset(token)

    async def _follow(self, step: Any, run: Running) -> tuple[Interrupt, ...]:
        context, answers, functional = run.context, Answers(run), is_functional(self.graph)
        interrupts: dict[str, Interrupt] = {}
        state: object = None
        finished_tasks = 0
        async with aclosing(self._parts(step, context)) as parts:
            async for part in parts:
                if part["type"] == "custom":
                    context.draft.tell("custom", data=as_json(part["data"]))
                elif part["type"] == "values" and not part["ns"]:
                    state = part["data"]
                    interrupts.update((each.id, each) for each in part["interrupts"])
                    if not functional:
                        answers.from_messages(state)
                elif part["type"] == "updates" and "__metadata__" not in part["data"]:
                    finished_tasks += 1
                    if functional and finished_tasks > _TASKS_PER_STEP * self.recursion_limit:
                        raise GraphRecursionError
                    if not part["ns"]:
                        self._tell_update(part["data"], state, answers, context)
        # With no step, the run was taken over, perhaps after the graph had answered.
        if functional and not interrupts:
            if step is None and not finished_tasks:
                state = (await self.graph.aget_state(self.config_for(context))).values
            answers.from_return(state)
        elif step is None and not (interrupts or context.draft.text):
            answers.from_writes(state)
        answers.close()
        return tuple(interrupts.values())

    def _parts(self, step: Any, context: RunContext) -> Any:
        return self.graph.astream(
            step,
            self.config_for(context),
            context=context,
            durability=self.durability,
            stream_mode=["values", "updates", "custom"],
            subgraphs=True,
            version="v2",
        )

    def _tell_update(
        self, update: dict[str, Any], state: object, answers: Answers, context: RunContext
    ) -> None:
        for node, written in update.items():
            if node.startswith("__"):
                continue
            context.draft.tell("update", node=node, values=self.shown(written))
            if not is_functional(self.graph):
                for writes in written if isinstance(written, list) else [written]:
                    answers.from_writes(_changes(writes, state) if self._is_subgraph(node) else writes)

    def _is_subgraph(self, node: str) -> bool:
        return node in self.graph.nodes and bool(self.graph.nodes[node].subgraphs)


class BrokenGraph(Assistant):
    """Stands in for a graph that could not be loaded."""

    holds_messages = True
    durability = "exit"
    prompt_version = "broken"

    def __init__(self, name: str, settings: NamedAssistant, error: BaseException) -> None:
        super().__init__(name, settings)
        self.fault = load_fault(error)

    @property
    def graph(self) -> Graph:  # type: ignore[override]
        self._refuse()

    def input_for(self, text: str, context: RunContext) -> object:
        self._refuse()

    async def invoke(self, step: object, context: RunContext) -> tuple[Interrupt, ...]:
        self._refuse()

    def _refuse(self) -> NoReturn:
        raise Unavailable(
            "graph_not_loaded",
            f"Помощник «{self.title}» не загрузился. Причину администратору покажет `akcept graph check`.",
            f"The assistant “{self.title}” did not load. `akcept graph check` tells an administrator why.",
        )


def _changes(writes: object, state: object) -> dict[str, Any]:
    """A subgraph hands back its whole state, and with it the answer to an earlier request."""
    items = writes.items() if isinstance(writes, dict) else ()
    return {key: value for key, value in items if value != field_of(state, key)}


def _open_interrupts(state: StateSnapshot) -> Iterator[str]:
    for task in state.tasks:
        if isinstance(task.state, StateSnapshot) and task.state.created_at and not task.state.next:
            continue
        yield from (each.id for each in task.interrupts)


def _failed_node(error: BaseException) -> list[str]:
    notes = (note for note in getattr(error, "__notes__", ()) if note.startswith("During task with name '"))
    return [note.split("'")[1] for note in notes][:1]


def _version_of(package: str) -> str:
    """A graph's prompts are in its code."""
    digest = hashlib.sha256()
    for name in sorted(name for name in sys.modules if name.partition(".")[0] == package):
        with suppress(OSError):
            digest.update(Path(getattr(sys.modules[name], "__file__", None) or "").read_bytes())
    return digest.hexdigest()[:12]
