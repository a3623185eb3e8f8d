"""This process's sign of life. Others take over its work when `process_is_alive(id)` turns false."""

from uuid import uuid4

from akcept_security.background import Background
from akcept_security.storage.database import Database


class Process:
    def __init__(self, database: Database) -> None:
        self.id = uuid4()
        self._database = database
        # How often to report, and how often to look for the work of the dead.
        self.pulse_seconds = database.takeover_after.total_seconds() / 5

    async def start(self, background: Background) -> None:
        await self._database.execute("DELETE FROM processes WHERE seen_at < now() - interval '1 day'")
        await self._report()
        background.every(self.pulse_seconds, "heartbeat", self._report)

    async def leave(self) -> None:
        await self._database.execute("DELETE FROM processes WHERE id = %s", (self.id,))

    async def _report(self) -> None:
        await self._database.execute(
            "INSERT INTO processes VALUES (%s, now(), %s) ON CONFLICT (id) DO UPDATE SET seen_at = now()",
            (self.id, self._database.takeover_after),
        )
