"""A thread as a LangGraph client sees it: the transcript, and the keys that its assistant shows.

The graph's own messages, with tool calls and results, stay inside. Each message of the transcript stands for
a checkpoint, and the thread's id for the one before them all.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from fastapi import Request

from akcept_graphs.runs.questions import described
from akcept_graphs.threads.directory import Thread
from akcept_graphs.threads.events import Event
from akcept_graphs.threads.memo import Memo
from akcept_security.errors import NotFound
from akcept_security.identity.actor import Actor
from akcept_service.compat.wording import as_markdown, operation_link, site_of
from akcept_service.problems import language_of
from akcept_service.services import Services, services_of

# A state holds this many of the latest messages.
MAX_MESSAGES = 200

Json = dict[str, Any]

_PASSED_ON = ("operation", "citations", "question", "output", "stopped")


def answer_id(run_id: UUID | None) -> str:
    """Known before the answer is stored, so that its chunks can carry it."""
    return f"run-{run_id}"


@dataclass(frozen=True)
class View:
    """One person's view of one of their threads."""

    services: Services
    actor: Actor
    thread: Thread
    site: str
    language: str

    @classmethod
    async def open(cls, request: Request, actor: Actor, id: UUID) -> Self:
        return cls.of(request, actor, await services_of(request).threads.get(actor, id))

    @classmethod
    def of(cls, request: Request, actor: Actor, thread: Thread) -> Self:
        language = language_of(request) if "accept-language" in request.headers else "ru"
        return cls(services_of(request), actor, thread, site_of(request), language)

    async def transcript(self, through: int | None = None, limit: int = MAX_MESSAGES) -> list[Event]:
        cursor = None if through is None else str(through + 1)
        return (await self.services.threads.messages(self.thread, limit=limit, cursor=cursor)).items

    async def shown(self) -> Mapping[str, Any]:
        if not self._shows():
            return {}
        return (await self.services.history.state(self.actor, self.thread.id)).values

    async def values(self) -> Json:
        return self.values_of(await self.transcript(), await self.shown())

    def values_of(self, messages: Sequence[Event], shown: Mapping[str, Any]) -> Json:
        return {**shown, "messages": [self.message(each) for each in messages]}

    def message(self, event: Event) -> Json:
        data = event.data
        streamed = data["role"] == "assistant" and "question" not in data
        message = {
            "type": "human",
            "id": answer_id(event.run_id) if streamed and event.run_id else data["id"],
            "content": as_markdown(data, self.site, self.language),
            "additional_kwargs": {name: data[name] for name in _PASSED_ON if name in data},
            "response_metadata": {},
        }
        if data["role"] != "user":
            message.update(type="ai", tool_calls=[], invalid_tool_calls=[])
        return message

    def interrupts(self, memo: Memo) -> list[Json]:
        operations = [self.operation_interrupt(each.operation_id, each.number) for each in memo.parked]
        return operations + [self.question_interrupt(described(each)) for each in memo.questions]

    def operation_interrupt(self, id: object, number: int) -> Json:
        link = operation_link(self.site, id)
        return {"id": str(id), "value": {"operation": str(id), "number": number, "link": link}}

    def question_interrupt(self, question: Mapping[str, Any]) -> Json:
        schema = {"enum": question["options"]} if question["options"] else question["schema"]
        interrupt = {"id": question["id"], "value": question["value"]}
        return interrupt | ({"response_schema": schema} if schema else {})

    async def history(self, limit: int, *, start: UUID | None = None, skip: int = 0) -> list[Json]:
        """States, newest first, from `start` or from the present one."""
        events = await self.transcript(limit=MAX_MESSAGES + 1)
        points = self.points(events)
        first = len(points) - 1 if start is None else self.place(points, start)
        # In a long thread the oldest of these is only somebody's parent.
        places = range(first - skip, -1 if len(events) <= MAX_MESSAGES else 0, -1)[:limit]
        messages = [self.message(each) for each in events]
        shown = await self._shown_after(events)
        states = []
        for place in places:
            head = place == len(events)
            waiting = self.interrupts(await self.services.chat.memo_of(self.thread)) if head else []
            task = {"id": str(points[place]), "name": self.thread.assistant, "interrupts": waiting}
            latest = events[place - 1] if place else None
            states.append(
                {
                    "values": {**shown[place], "messages": messages[:place][-MAX_MESSAGES:]},
                    "next": [self.thread.assistant] if waiting else [],
                    "tasks": [task | dict.fromkeys(("error", "checkpoint", "state", "result"))]
                    * bool(waiting),
                    "interrupts": waiting,
                    "checkpoint": self._checkpoint(points[place]),
                    "parent_checkpoint": self._checkpoint(points[place - 1]) if place else None,
                    "created_at": latest.data["at"] if latest else self.thread.created_at,
                    "metadata": {"run_id": latest and latest.run_id, "graph_id": self.thread.assistant},
                }
            )
        return states

    def points(self, events: Sequence[Event]) -> list[UUID]:
        """The checkpoint at place N comes after N of these messages."""
        return [self.thread.id, *(each.id for each in events)]

    def place(self, points: Sequence[UUID], checkpoint: UUID) -> int:
        whole = len(points) <= MAX_MESSAGES + 1
        if checkpoint not in (points if whole else points[1:]):
            raise NotFound(
                "checkpoint_not_found",
                f"Такой контрольной точки нет среди последних {MAX_MESSAGES} сообщений чата.",
                f"There is no such checkpoint among the thread's latest {MAX_MESSAGES} messages.",
            )
        return points.index(checkpoint)

    async def _shown_after(self, events: Sequence[Event]) -> list[Mapping[str, Any]]:
        """For each place, the shown keys as the last run to have answered by then left them."""
        by_run: dict[str | None, Mapping[str, Any]] = {}
        if self._shows():
            page = await self.services.history.checkpoints(self.actor, self.thread.id, limit=MAX_MESSAGES)
            by_run = {each.run_id: each.values for each in reversed(page.items)}
        shown: list[Mapping[str, Any]] = [{}]
        for event in events:
            shown.append(
                shown[-1] if event.data["role"] == "user" else by_run.get(str(event.run_id), shown[-1])
            )
        return [*shown[:-1], await self.shown()]

    def _shows(self) -> bool:
        # A thread outlives its owner's right to its assistant.
        with suppress(NotFound):
            return bool(
                self.services.chat.assistants.usable(self.actor, self.thread.assistant).settings.shows
            )
        return False

    def _checkpoint(self, id: UUID) -> Json:
        return {"thread_id": self.thread.id, "checkpoint_ns": "", "checkpoint_id": id, "checkpoint_map": None}
