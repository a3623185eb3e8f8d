"""The store: the caller's own memory, whatever the namespace."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Request
from langgraph.store.base import InvalidNamespaceError
from pydantic import AfterValidator, Field

from akcept_graphs.memory.memories import memory_not_found
from akcept_graphs.memory.store import PersonalStore
from akcept_security.errors import Invalid
from akcept_security.identity.actor import Actor
from akcept_service.access import SignedIn
from akcept_service.compat.langgraph.forms import PREFIX, Form, Limit, Offset
from akcept_service.compat.langgraph.states import Json
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

router = APIRouter(prefix=f"{PREFIX}/store", include_in_schema=False, route_class=DeferredRoute)

Name = Annotated[str, Field(max_length=500)]
Namespace = Annotated[tuple[Name, ...], Field(max_length=32)]


def _storable(value: Json) -> Json:
    try:
        orjson.dumps(value)
    except orjson.JSONEncodeError:
        raise ValueError(
            "it holds a broken character or too large a number, or is nested too deeply"
        ) from None
    return value


class Place(Form):
    namespace: Namespace
    key: Name


class Item(Place):
    harmless = frozenset({"index"})

    value: Annotated[dict[str, Any], AfterValidator(_storable)]


class ItemSearch(Form):
    harmless = frozenset({"refresh_ttl"})

    namespace_prefix: Namespace = ()
    filter: Annotated[dict[str, Any], AfterValidator(_storable)] = Field(default_factory=dict)
    query: str | None = Field(default=None, max_length=2000)
    limit: Limit = 10
    offset: Offset = 0


class NamespaceSearch(Form):
    prefix: Namespace | None = None
    suffix: Namespace | None = None
    max_depth: Offset | None = None
    limit: Limit = 100
    offset: Offset = 0


@router.put("/items", status_code=204)
async def put_item(request: Request, actor: SignedIn, body: Item) -> None:
    try:
        await _store(request, actor).aput(body.namespace, body.key, body.value)
    except InvalidNamespaceError:
        raise Invalid(
            "invalid_namespace",
            "Нужна хотя бы одна метка. Метки непустые, без точек, и первая — не langgraph.",
            "A namespace has one label or more, none empty or with a dot, and the first is not langgraph.",
        ) from None


@router.get("/items")
async def get_item(request: Request, actor: SignedIn, namespace: str, key: str = "") -> Json:
    item = await _store(request, actor).aget(tuple(namespace.split(".")), key)
    if item is None:
        raise memory_not_found()
    return item.dict()


@router.delete("/items", status_code=204)
async def delete_item(request: Request, actor: SignedIn, body: Place) -> None:
    await _store(request, actor).adelete(body.namespace, body.key)


@router.post("/items/search")
async def search_items(request: Request, actor: SignedIn, body: ItemSearch) -> Json:
    try:
        items = await _store(request, actor).asearch(
            body.namespace_prefix, query=body.query, filter=body.filter, limit=body.limit, offset=body.offset
        )
    except ValueError:
        operators = "$eq, $ne, $gt, $gte, $lt, $lte"
        raise Invalid(
            "invalid_filter", f"В фильтре есть только {operators}.", f"A filter's operators are {operators}."
        ) from None
    return {"items": [item.dict() for item in items]}


@router.post("/namespaces")
async def list_namespaces(request: Request, actor: SignedIn, body: NamespaceSearch) -> Json:
    return {"namespaces": await _store(request, actor).alist_namespaces(**dict(body))}


def _store(request: Request, actor: Actor) -> PersonalStore:
    return PersonalStore(services_of(request).memories, actor.person.id)
