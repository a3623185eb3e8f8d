"""What people do during the run. Each story is one person's order, and keeps what they were told."""

import asyncio
import json
import random
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import httpx

from tests.harness.client import Client, events_of

FINAL = {"succeeded", "failed", "rejected", "withdrawn", "expired", "blocked"}
# The same broker under three names, since a deadline belongs to a rule.
CONNECTORS = {"undecided": "brief", "unsent": "hasty"}
POLICY = {
    "grants": [{"to": "employee", "connectors": ["broker", "brief", "hasty"], "level": "operate"}],
    "rules": [
        {"tools": ["brief.*"], "decide_within": "2s"},
        {"tools": ["hasty.*"], "execute_within": "3s"},
    ],
    # Shared by everybody, so that a paused process can hold a lock that all the others need.
    "limits": [{"tools": ["broker.*"], "per": "connector", "window": "24h", "count": 1_000_000}],
}
# How often each comes when no trap asks for it. Those named after a broker's fault meet that fault.
PLOTS = {
    "plain": 10, "contested": 3, "rejected": 1, "withdrawn": 1, "recalled": 1, "undecided": 1, "unsent": 1,
    "drifted": 1, "refuse": 1, "lose_reply": 2, "error_after": 1, "garbage": 1, "error_before": 1,
}  # fmt: skip
_BROKER_FAULTS = {"refuse", "lose_reply", "error_after", "garbage", "error_before", "hang", "hang_before"}
_MODEL_FAULTS = ["status", "cut", "early_end", "error_event", "html"]
_PATIENCE_SECONDS = 8


@dataclass
class Story:
    plot: str
    chance: random.Random
    requester: Client
    operators: list[Client]
    thread: str | None = None
    order: dict | None = None
    shown: dict | None = None
    model_fault: str | None = None
    # Texts and (person, verdict) pairs that got a 2xx.
    messages: list[str] = field(default_factory=list)
    decisions: list[tuple[str, str]] = field(default_factory=list)
    # Who sent an approval, whether or not they heard back.
    approvers: set[str] = field(default_factory=set)
    server_errors: list[str] = field(default_factory=list)


class Telling:
    """Plays one story as a client behind a load balancer would: any replica, and again after a failure."""

    def __init__(self, story: Story, servers, sandbox) -> None:
        self.story, self.servers, self.sandbox = story, servers, sandbox
        # Apart from the story's own, whose draws must not depend on how often a request is repeated.
        self._balancer = random.Random(story.chance.random())

    async def play(self) -> None:
        story, broker = self.story, self.sandbox.broker
        plot, requester, (first, second) = story.plot, story.requester, story.operators
        if plot in _BROKER_FAULTS:
            await broker.fault(plot, requester.name, times=1)
        await self._ask()
        if plot != "undecided":
            await self._decide(requester, "approve")
        if plot == "drifted":
            await broker.conditions(requester.name, prices={"SBER": "315.00"})
        if plot in ("recalled", "unsent"):
            await broker.fault("reads_down", requester.name)

        if plot == "rejected":
            await self._decide(first, "reject")
        elif plot == "withdrawn":
            await self._withdraw()
        elif plot == "contested":
            acts = [self._decide(first, "approve"), self._decide(second, "reject"), self._withdraw()]
            await asyncio.gather(*story.chance.sample(acts, len(acts)))
        elif plot != "undecided":
            await asyncio.gather(self._decide(first, "approve"), self._decide(second, "approve"))
        if plot == "recalled":
            await self._withdraw()

        while (state := (await self.card())["state"]) not in FINAL | {"unknown"}:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        # The broker has turned the one request away, so nothing can follow it.
        if state == "unknown" and plot == "error_before" and await broker.requests(requester.name):
            await self.settle_as_failed()

    async def card(self) -> dict:
        return (await self.call(self.story.requester, "GET", f"/operations/{self.story.shown['id']}")).json()

    async def settle_as_failed(self) -> None:
        vote = {"outcome": "failed", "note": "В выписке брокера заявки нет", "sender_gone": True}
        for person in self.story.operators:
            await self._act(person, "settlements", vote, "settle_failed")

    async def call(self, person: Client, method: str, path: str, **options: Any) -> httpx.Response:
        while True:
            try:
                reply = await person.at(self._any()).request(
                    method, path, timeout=_PATIENCE_SECONDS, **options
                )
                if self._is_answer(reply):
                    return reply
            except httpx.TransportError:
                pass
            await asyncio.sleep(0.3)

    async def _ask(self) -> None:
        story = self.story
        story.thread = (await self.call(story.requester, "POST", "/threads", json={})).json()["id"]
        if story.chance.random() < 0.25:
            story.model_fault = story.chance.choice(_MODEL_FAULTS)
            # Three in a row outlast the retries, and the person has to ask again.
            await self.sandbox.model.fault(story.model_fault, story.thread, times=story.chance.randint(1, 3))
        story.order = {
            "ticker": "SBER",
            "side": "buy",
            "lots": story.chance.randint(1, 99),
            "price": "305.50",
        }
        call = f"/call {CONNECTORS.get(story.plot, 'broker')}_place_order {json.dumps(story.order)}"
        while story.shown is None:
            text = f"{call}\n/say Готово {story.thread} {len(story.messages)}"
            await self._send(text)
            story.messages.append(text)
            story.shown = await self._proposed()

    async def _send(self, text: str) -> None:
        """Until it is acknowledged, and never after: a repeat would hide a loss."""
        headers = self.story.requester.headers | {"Idempotency-Key": str(uuid4())}
        path = f"/api/v1/threads/{self.story.thread}/messages"
        while True:
            try:
                async with self._any().http.stream(
                    "POST", path, json={"text": text}, headers=headers, timeout=_PATIENCE_SECONDS
                ) as reply:
                    if self._is_answer(reply):
                        assert reply.is_success, await reply.aread()
                        return
            except httpx.TransportError:
                pass
            await asyncio.sleep(0.3)

    async def _proposed(self) -> dict | None:
        """Follows the thread on some replica, mostly another, until the last message has been answered."""
        story, seen, answered = self.story, "0", 0
        while True:
            try:
                async with self._any().http.stream(
                    "GET",
                    f"/api/v1/threads/{story.thread}/events",
                    headers=story.requester.headers | {"Last-Event-ID": seen},
                    timeout=_PATIENCE_SECONDS,
                ) as reply:
                    if self._is_answer(reply):
                        async for event in events_of(reply):
                            seen = event.id or seen
                            answered += event.name == "done"
                            if event.name == "operation":
                                return event.data
                            if answered == len(story.messages):
                                return None
            except httpx.TransportError:
                pass
            await asyncio.sleep(0.3)

    async def _decide(self, person: Client, verdict: str) -> None:
        if verdict == "approve":
            self.story.approvers.add(person.name)
        await self._act(
            person, "decisions", {"verdict": verdict, "digest": self.story.shown["digest"]}, verdict
        )

    async def _withdraw(self) -> None:
        await self._act(self.story.requester, "withdrawal", {}, "withdraw")

    async def _act(self, person: Client, what: str, body: dict, verdict: str) -> None:
        reply = await self.call(person, "POST", f"/operations/{self.story.shown['id']}/{what}", json=body)
        if reply.is_success:
            self.story.decisions.append((person.name, verdict))
        else:
            # A colleague was first, or this person's own earlier try got through.
            assert reply.status_code == 409, reply.text

    def _any(self):
        return self._balancer.choice([each for each in self.servers if each.in_service] or self.servers)

    def _is_answer(self, reply: httpx.Response) -> bool:
        if reply.status_code == 503 and "retry-after" in reply.headers:
            return False
        if reply.status_code >= 500:
            self.story.server_errors.append(f"{reply.status_code} {reply.headers.get('x-request-id')}")
        return reply.status_code < 500
