"""What a thread's listeners receive: its stored events in order, and the answer being written."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from akcept_graphs.threads.directory import Thread
from akcept_graphs.threads.events import READ_AT_ONCE, Event, EventLog
from akcept_graphs.threads.relay import MAX_TEXT_CHARACTERS, RENEW_SECONDS, Relay
from akcept_security.background import Background
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals

_POLL_SECONDS = 1
# A listener this far behind is cut off. It loses nothing stored: it resumes with Last-Event-ID.
_MAX_BEHIND = 5000


@dataclass
class _Partial:
    run_id: UUID
    fence: int
    text: str = ""
    written_here: bool = False
    # What the run is doing, until it writes again.
    activity: Event | None = None


@dataclass(eq=False)
class _Listener:
    thread: Thread
    seen: int
    remote: bool
    # None stands for "the database has news".
    inbox: list[Event | None] = field(default_factory=list)
    ready: asyncio.Event = field(default_factory=asyncio.Event)
    closed: bool = False
    last_ended: UUID | None = None

    def put(self, items: Sequence[Event | None]) -> None:
        if len(self.inbox) > _MAX_BEHIND:
            self.closed = True
        else:
            self.inbox.extend(items)
        self.ready.set()

    def close(self) -> None:
        self.closed = True
        self.ready.set()


class Feed:
    def __init__(
        self, database: Database, keys: Keys, log: EventLog, signals: Signals, process: Process
    ) -> None:
        self._database = database
        self._log = log
        self._relay = Relay(signals, keys, process, on_watch=self._retell, on_news=self._hear)
        self._listeners: dict[UUID, set[_Listener]] = {}
        self._partials: dict[UUID, _Partial] = {}
        # Of the threads that have listeners. News under an older fence is from a process that was replaced.
        self._fences: dict[UUID, int] = {}

    def start(self, background: Background) -> None:
        self._relay.start(background)
        background.every(_POLL_SECONDS, "thread poll", self._poll)
        background.every(RENEW_SECONDS, "thread watch", self._renew)

    def close_remote(self) -> None:
        """End the streams that do not wait for a run in this process, so that they reconnect elsewhere."""
        for listeners in self._listeners.values():
            for listener in listeners:
                if listener.remote:
                    listener.close()

    def stored(self, thread_id: UUID, events: Sequence[Event] = ()) -> None:
        """Events were committed. Listeners here are handed them if they are given, and read them if not."""
        self._deliver(thread_id, events or [None])
        self._relay.tell(thread_id, {"kind": "stored"})

    def live(self, thread_id: UUID, run_id: UUID, fence: int, kind: str, /, **data: Any) -> None:
        """A `token`, a `reset` or an `activity` of a run in this process."""
        partial = self._partials.get(thread_id)
        if partial is None or partial.fence != fence or not partial.written_here:
            partial = self._partials[thread_id] = _Partial(run_id, fence, written_here=True)
        if kind == "token":
            self._tell_text(thread_id, partial, len(partial.text), data["text"])
        else:
            self._relay.tell(thread_id, {"kind": kind, "run": run_id, "fence": fence, "data": data})
        self._apply(thread_id, partial, Event(kind, data, run_id, id=run_id))

    def end(self, thread_id: UUID, run_id: UUID) -> None:
        partial = self._partials.get(thread_id)
        if partial and partial.run_id == run_id:
            del self._partials[thread_id]

    async def follow(
        self, thread: Thread, after: int, *, first: Sequence[Event] = (), remote: bool = True
    ) -> AsyncGenerator[list[Event]]:
        """Yields whatever has gathered, and now and then an empty list to keep a connection open.

        Without `remote` the caller knows that `first` is all so far, and that the run is in this process.
        """
        listener = _Listener(thread, after, remote)
        listeners = self._listeners.setdefault(thread.id, set())
        listeners.add(listener)
        listener.put(first)
        if remote or not first:
            listener.put([None])
            self._relay.watch([thread.id])
        partial = self._partials.get(thread.id)
        if partial and partial.text:
            listener.put([Event("token", {"text": partial.text}, partial.run_id)])
        if partial and partial.activity:
            listener.put([partial.activity])
        try:
            async for batch in self._batches(listener):
                yield batch
        finally:
            listeners.discard(listener)
            if not listeners:
                del self._listeners[thread.id]
                if thread.id in self._partials and not self._partials[thread.id].written_here:
                    del self._partials[thread.id]

    async def _batches(self, listener: _Listener) -> AsyncGenerator[list[Event]]:
        while not listener.closed or listener.inbox:
            await listener.ready.wait()
            listener.ready.clear()
            items, listener.inbox = listener.inbox, []
            batch: list[Event] = []
            has_read = False
            for item in items:
                if item is not None and item.seq is None:
                    # A relayed token can arrive after its run's end was read from the database.
                    if item.run_id != listener.last_ended:
                        batch.append(item)
                elif item is not None and item.seq == listener.seen + 1:
                    batch += self._passed(listener, [item])
                # One reading covers all these items, as each was committed before it began.
                elif not has_read and (item is None or (item.seq or 0) > listener.seen):
                    has_read = True
                    while len(events := await self._read(listener)) == READ_AT_ONCE:
                        yield batch + events
                        batch = []
                    batch += events
            if batch or not items:
                yield batch

    async def _read(self, listener: _Listener) -> list[Event]:
        thread = listener.thread
        events = self._passed(
            listener, await self._log.after(self._database, thread.id, thread.key, listener.seen)
        )
        if len(events) < READ_AT_ONCE:
            # Retention may have taken the last events, and the poll would ask for them for ever.
            listener.seen = max(listener.seen, thread.last_event)
        return events

    def _passed(self, listener: _Listener, events: list[Event]) -> list[Event]:
        for event in events:
            listener.seen = event.seq or listener.seen
            if event.kind == "done" and event.run_id:
                listener.last_ended = event.run_id
                self.end(listener.thread.id, event.run_id)
        return events

    def _deliver(self, thread_id: UUID, items: Sequence[Event | None]) -> None:
        for listener in self._listeners.get(thread_id, ()):
            listener.put(items)

    def _apply(self, thread_id: UUID, partial: _Partial, event: Event) -> None:
        if event.kind in ("token", "reset", "activity"):
            partial.activity = event if event.kind == "activity" else None
        if event.kind == "token":
            partial.text += event.data["text"]
        elif event.kind == "reset":
            partial.text = ""
        self._deliver(thread_id, [event])

    def _tell_text(self, thread_id: UUID, partial: _Partial, offset: int, text: str) -> None:
        about = {"kind": "token", "run": partial.run_id, "fence": partial.fence}
        for start in range(0, len(text), MAX_TEXT_CHARACTERS):
            piece = text[start : start + MAX_TEXT_CHARACTERS]
            self._relay.tell(thread_id, about | {"at": offset + start, "text": piece})

    def _retell(self, thread_id: UUID) -> None:
        """A listener on another replica may have joined late, so it gets the text so far."""
        partial = self._partials.get(thread_id)
        if partial and partial.written_here:
            self._tell_text(thread_id, partial, 0, partial.text)
            if partial.activity:
                news = {
                    "kind": "activity",
                    "run": partial.run_id,
                    "fence": partial.fence,
                    "data": partial.activity.data,
                }
                self._relay.tell(thread_id, news)

    def _hear(self, thread_id: UUID, news: dict[str, Any]) -> None:
        if thread_id not in self._listeners:
            return
        if news["kind"] == "stored":
            self._deliver(thread_id, [None])
            return
        run_id, fence = UUID(news["run"]), news["fence"]
        partial = self._partials.get(thread_id)
        if fence < max(self._fences.get(thread_id, 0), partial.fence if partial else 0):
            return
        if partial is None or partial.fence != fence:
            partial = self._partials[thread_id] = _Partial(run_id, fence)
        if news["kind"] != "token":
            self._apply(thread_id, partial, Event(news["kind"], news["data"], run_id))
        # Text that we have is skipped. After a gap, the rest waits until all of it is told again.
        elif news["at"] <= len(partial.text) and (fresh := news["text"][len(partial.text) - news["at"] :]):
            self._apply(thread_id, partial, Event("token", {"text": fresh}, run_id))

    async def _poll(self) -> None:
        """Finds what a lost signal did not tell, with one query for all listeners."""
        ids = list(self._listeners)
        if not ids:
            return
        rows = await self._database.all(
            "SELECT id, last_event, fence FROM threads WHERE id = ANY(%s)", (ids,)
        )
        self._fences = {row["id"]: row["fence"] for row in rows}
        newest = {row["id"]: row["last_event"] for row in rows}
        for id in ids:
            for listener in self._listeners.get(id, ()):
                if id not in newest:
                    listener.close()
                elif newest[id] > listener.seen:
                    listener.put([None])

    async def _renew(self) -> None:
        self._relay.forget_lapsed()
        self._relay.watch(id for id, all in self._listeners.items() if any(each.remote for each in all))
        for id in self._listeners:
            self._deliver(id, [])
