"""Carries a thread's live events to other replicas: sealed, and only while somebody listens there."""

import asyncio
import base64
import time
from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from akcept_security.background import Background
from akcept_security.sealing.keys import Keys
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals

RENEW_SECONDS = 10
# Sealed and encoded, this much text still fits one notification, even if every character needs escaping.
MAX_TEXT_CHARACTERS = 800
_IDS_PER_SIGNAL = 200
# A busy process asks for many threads in one signal.
_ASKING_PAUSE_SECONDS = 0.1
_BACKLOG = 10_000
_MAX_PAYLOAD = 7900


class Relay:
    def __init__(
        self,
        signals: Signals,
        keys: Keys,
        process: Process,
        *,
        on_watch: Callable[[UUID], None],
        on_news: Callable[[UUID, dict[str, Any]], None],
    ) -> None:
        self._signals = signals
        self._key = keys.derived("relay")
        self._me = process.id.hex
        self._on_watch = on_watch
        self._on_news = on_news
        self._watched_until: dict[UUID, float] = {}
        self._to_watch: set[UUID] = set()
        self._wants_news = asyncio.Event()
        # One sender, so that news arrives in the order in which it happened.
        self._outbox: asyncio.Queue[tuple[str, str]] = asyncio.Queue(_BACKLOG)
        signals.subscribe("watch", self._hear_watch)
        signals.subscribe("thread", self._hear_news)

    def start(self, background: Background) -> None:
        background.every(1, "relay", self._send)
        background.every(_ASKING_PAUSE_SECONDS, "relay requests", self._ask)

    def watch(self, thread_ids: Iterable[UUID]) -> None:
        """Ask the other replicas for news of these threads. The request lapses unless it is renewed."""
        self._to_watch.update(thread_ids)
        if self._to_watch:
            self._wants_news.set()

    async def _ask(self) -> None:
        await self._wants_news.wait()
        self._wants_news.clear()
        ids, self._to_watch = [id.hex for id in self._to_watch], set()
        for start in range(0, len(ids), _IDS_PER_SIGNAL):
            self._post("watch", " ".join(ids[start : start + _IDS_PER_SIGNAL]))

    def forget_lapsed(self) -> None:
        now = time.monotonic()
        self._watched_until = {id: until for id, until in self._watched_until.items() if until > now}

    def tell(self, thread_id: UUID, news: dict[str, Any]) -> None:
        if thread_id in self._watched_until:
            sealed = self._key.seal_json(news, "relay", thread_id)
            self._post("thread", f"{thread_id.hex} {base64.b64encode(sealed).decode()}")

    def _post(self, topic: str, payload: str) -> None:
        # A lost token is made good by the stored message, and a graph's long update by its state.
        if not self._outbox.full() and len(payload) <= _MAX_PAYLOAD:
            self._outbox.put_nowait((topic, f"{self._me} {payload}"))

    async def _send(self) -> None:
        while True:
            await self._signals.send(*await self._outbox.get())

    def _hear_watch(self, payload: str) -> None:
        sender, *ids = payload.split()
        if sender != self._me:
            for id in map(UUID, ids):
                self._watched_until[id] = time.monotonic() + 3 * RENEW_SECONDS
                self._on_watch(id)

    def _hear_news(self, payload: str) -> None:
        sender, id, sealed = payload.split()
        if sender != self._me:
            self._on_news(UUID(id), self._key.open_json(base64.b64decode(sealed), "relay", UUID(id)))
