"""Hints between replicas over LISTEN and NOTIFY. A hint can be lost, so nothing may depend on one alone."""

from collections import defaultdict
from collections.abc import Callable

import structlog

from akcept_security.background import Background
from akcept_security.storage.database import Database, Transaction, connect

_QUIET_SECONDS = 5

log = structlog.get_logger()


class Signals:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: defaultdict[str, list[Callable[[str], object]]] = defaultdict(list)

    def subscribe(self, topic: str, listener: Callable[[str], object]) -> None:
        self._listeners[topic].append(listener)

    async def send(self, topic: str, payload: str = "") -> None:
        """The payload holds ids or sealed text only, under 7,900 bytes. The sender hears it too."""
        await self._database.execute("SELECT pg_notify('akcept', %s)", (f"{topic} {payload}",))

    def send_with(self, tx: Transaction, topic: str, payload: str = "") -> None:
        """Like `send`, once the transaction commits."""
        tx.write("SELECT pg_notify('akcept', %s)", (f"{topic} {payload}",))

    def start(self, background: Background) -> None:
        background.every(1, "listen", self._listen)

    async def _listen(self) -> None:
        async with await connect(self._database.direct_url) as connection:
            while True:
                # Repeating it finds a connection that died without a word.
                await connection.execute("LISTEN akcept")
                async for notice in connection.notifies(timeout=_QUIET_SECONDS):
                    topic, _, payload = notice.payload.partition(" ")
                    for listener in self._listeners.get(topic, ()):
                        try:
                            listener(payload)
                        except Exception:
                            log.exception("signal_listener_failed", topic=topic)
