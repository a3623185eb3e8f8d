"""A signed-in person at the HTTP API."""

import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from uuid import uuid4

import httpx
import pyotp

from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.identity import Identity
from akcept_security.storage.database import Database
from tests.harness.markers import new_marker
from tests.harness.waiting import eventually


class Event(NamedTuple):
    name: str
    data: Any
    id: str | None


class Events(list[Event]):
    def named(self, name: str) -> list[Any]:
        return [event.data for event in self if event.name == name]

    @property
    def operation(self) -> dict:
        assert self.named("operation"), f"nothing was proposed: {self}"
        return self.named("operation")[-1]

    @property
    def answer(self) -> str:
        return [message for message in self.named("message") if message["role"] == "assistant"][-1]["text"]


async def events_of(response: httpx.Response) -> AsyncIterator[Event]:
    fields: dict[str, str] = {}
    async for line in response.aiter_lines():
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.removeprefix(" ")
            continue
        if "data" in fields:
            yield Event(fields.get("event", "message"), json.loads(fields["data"]), fields.get("id"))
        fields = {}


async def new_person(
    identity: Identity, database: Database, *roles: str, name: str | None = None, **fields: Any
) -> tuple[Person, str]:
    """A person with an open session, and its token. No password is hashed, so it takes milliseconds."""
    name = name or f"user-{new_marker().lower()}"
    fields.setdefault("display_name", name)
    async with database.transaction() as tx:
        person = Person(uuid4(), name, roles=frozenset(roles or ["employee"]), **fields)
        account = await identity.people.insert(tx, person)
        return account.person, (await identity.sessions.open(tx, account, "password")).token


class Client:
    """Paths start after /api/v1. `get`, `post`, `patch`, `put` and `delete` return any reply."""

    def __init__(self, server: Any, person: Person, token: str) -> None:
        self.person, self.name, self.token = person, person.name, token
        self.actor = Actor(person, session_id=uuid4())
        self.headers = {"Authorization": f"Bearer {token}"}
        self._server = server

    def at(self, replica: Any) -> Client:
        return Client(replica, self.person, self.token)

    async def request(self, method: str, path: str, *, headers=None, **options: Any) -> httpx.Response:
        headers = self.headers | (headers or {})
        return await self._server.http.request(method, f"/api/v1{path}", headers=headers, **options)

    def __getattr__(self, method: str) -> Any:
        if method not in ("get", "post", "patch", "put", "delete"):
            raise AttributeError(method)
        return lambda path, **options: self.request(method.upper(), path, **options)

    async def json(self, path: str, **params: Any) -> Any:
        return _accepted(await self.get(path, params=params or None)).json()

    @asynccontextmanager
    async def stream(self, method: str, path: str, *, headers=None, **options: Any) -> AsyncIterator[Any]:
        """Gives the events as they come."""
        headers = self.headers | (headers or {})
        async with self._server.http.stream(method, f"/api/v1{path}", headers=headers, **options) as response:
            assert response.is_success, await response.aread()
            yield events_of(response)

    async def new_thread(self) -> str:
        return _accepted(await self.post("/threads", json={})).json()["id"]

    async def say(self, thread: str, text: str) -> Events:
        async with self.stream("POST", f"/threads/{thread}/messages", json={"text": text}) as events:
            return Events([event async for event in events])

    async def messages(self, thread: str) -> list[dict]:
        return (await self.json(f"/threads/{thread}/messages"))["items"]

    async def settled(self, thread: str) -> None:
        """Wait until the thread has no run going or waiting."""

        async def idle() -> bool:
            busy = "SELECT FROM runs WHERE thread_id = %s AND state IN ('queued', 'running')"
            return not await self._server.database.all(busy, (thread,))

        await eventually(idle)

    async def decide(self, operation: dict, verdict: str = "approve", **more: Any) -> httpx.Response:
        body = {"verdict": verdict, "digest": operation["digest"], **more}
        return await self.post(f"/operations/{operation['id']}/decisions", json=body)

    async def approve(self, operation: dict, **more: Any) -> dict:
        return _accepted(await self.decide(operation, **more)).json()

    async def until(self, operation: dict, *states: str) -> dict:
        async def reached() -> dict | None:
            found = await self.json(f"/operations/{operation['id']}")
            return found if found["state"] in states else None

        return await eventually(reached)

    async def code(self) -> str:
        """An unspent one-time code: the person gets a new second factor for it."""
        secret = pyotp.random_base32()
        async with self._server.database.transaction() as tx:
            await self._server.identity.second_factor.install(tx, self.person.id, secret)
        return pyotp.TOTP(secret).at(int(time.time()))


def _accepted(response: httpx.Response) -> httpx.Response:
    assert response.is_success, f"{response.status_code} {response.text}"
    return response
