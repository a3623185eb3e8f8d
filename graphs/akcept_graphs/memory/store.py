"""LangGraph's store over one person's memory. No namespace leads out of it."""

import asyncio
import operator
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from langgraph.store.base import (
    BaseStore,
    GetOp,
    Item,
    ListNamespacesOp,
    MatchCondition,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
)

from akcept_graphs.knowledge.terms import terms_of
from akcept_graphs.memory.memories import Memories, Remembered

_COMPARISONS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


class PersonalStore(BaseStore):
    """Make it on the event loop. Its synchronous methods are for nodes that run in a thread."""

    def __init__(self, memories: Memories, person_id: UUID) -> None:
        self._memories = memories
        self._person_id = person_id
        self._loop = asyncio.get_running_loop()

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return asyncio.run_coroutine_threadsafe(self.abatch(ops), self._loop).result()
        raise RuntimeError("in async code, call the store's aget, aput, asearch or adelete")

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return [await self._run(op) for op in ops]

    async def _run(self, op: Op) -> Result:
        memories, person_id = self._memories, self._person_id
        match op:
            case GetOp():
                found = await memories.read(person_id, (op.namespace, op.key))
                return Item(**_fields(found[0])) if found else None
            case SearchOp():
                return await asyncio.to_thread(_search, await memories.read(person_id), op)
            case ListNamespacesOp():
                return _namespaces(await memories.read(person_id), op)
            case PutOp(value=None):
                await memories.remove(person_id, op.namespace, op.key)
            case PutOp():
                await memories.write(person_id, op.namespace, op.key, op.value)
        return None


def scored(items: Sequence[Remembered], query: str) -> list[tuple[float, Remembered]]:
    """By the share of the query's words that each has, in any form. Among equals the latest stays first."""
    wanted = {term.text for term in terms_of(query)}
    shares = (
        len(wanted & {term.text for term in terms_of(each.text)}) / (len(wanted) or 1) for each in items
    )
    return sorted(zip(shares, items, strict=True), key=lambda pair: -pair[0])


def _fields(item: Remembered) -> dict[str, Any]:
    return {name: getattr(item, name) for name in ("namespace", "key", "value", "created_at", "updated_at")}


def _search(items: list[Remembered], op: SearchOp) -> list[SearchItem]:
    prefix = tuple(op.namespace_prefix)
    items = [
        each
        for each in items
        if each.namespace[: len(prefix)] == prefix and _fits(each.value, op.filter or {})
    ]
    ranked = scored(items, op.query) if op.query else [(None, each) for each in items]
    return [SearchItem(**_fields(each), score=score) for score, each in ranked[op.offset :][: op.limit]]


def _fits(value: Any, wanted: Any) -> bool:
    if not isinstance(wanted, dict):
        return bool(value == wanted)
    return all(_meets(value, name, operand) for name, operand in wanted.items())


def _meets(value: Any, name: str, operand: Any) -> bool:
    if name in ("$eq", "$ne"):
        return bool(value == operand) == (name == "$eq")
    if name in _COMPARISONS:
        try:
            return bool(_COMPARISONS[name](value, operand))
        except TypeError:
            return False
    if name.startswith("$"):
        raise ValueError(f"the store's filter has no operator {name}")
    return isinstance(value, dict) and _fits(value.get(name), operand)


def _namespaces(items: list[Remembered], op: ListNamespacesOp) -> list[tuple[str, ...]]:
    names = {
        each.namespace[: op.max_depth]
        for each in items
        if all(_matches(each.namespace, condition) for condition in op.match_conditions or ())
    }
    return sorted(names)[op.offset :][: op.limit]


def _matches(namespace: tuple[str, ...], condition: MatchCondition) -> bool:
    step = 1 if condition.match_type == "prefix" else -1
    pairs = zip(condition.path[::step], namespace[::step], strict=False)
    return len(namespace) >= len(condition.path) and all(wanted in ("*", name) for wanted, name in pairs)
