"""Keeps a replica up with its keyring file and the primary key, and tells the others what it holds."""

import socket

import structlog
from prometheus_client import Gauge

from akcept_security.background import Background
from akcept_security.errors import SetupError
from akcept_security.sealing.keys import Keys
from akcept_security.sealing.source import KeyringSource
from akcept_security.storage.database import Database
from akcept_security.storage.process import Process

log = structlog.get_logger()

HEALTHY = Gauge("akcept_keyring_healthy", "1 if this replica can load its keyring and holds the primary key")

_REPORT = """INSERT INTO keyring_holders VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (process) DO UPDATE
    SET keys = excluded.keys, wraps_with = excluded.wraps_with, problem = excluded.problem"""
_FORGET_THE_GONE = "DELETE FROM keyring_holders WHERE process NOT IN (SELECT id FROM processes)"


class KeyringWatch:
    def __init__(self, source: KeyringSource, keys: Keys, database: Database, process: Process) -> None:
        self._source = source
        self._keys = keys
        self._database = database
        self._process = process
        self._held: list[str] = []
        self._problem: str | None = None
        # Only a replica that was taken for dead during a rotation can be without the primary key.
        self.holds_primary = True

    async def start(self, background: Background) -> None:
        """Call it after the process has reported alive and before it takes any work."""
        await self._database.execute(_FORGET_THE_GONE)
        # Report, then read the primary key. A rotation locks the reports, so either it waits for this
        # replica, or this replica sees the new primary key and refuses to start without it.
        await self._report()
        await self.refresh()
        if not self.holds_primary:
            raise SetupError(self._problem)
        background.every(self._process.pulse_seconds, "keyring", self.refresh)

    async def refresh(self) -> None:
        problem = None
        try:
            keyring = await self._source.load()
            self._keys.learn(keyring)
            # What the file holds, not the memory: this replica must also be able to start again.
            self._held = sorted(keyring.keys)
        except SetupError as error:
            problem = str(error)
        try:
            await self._keys.unlock(self._database)
            self.holds_primary = True
        except SetupError as error:
            self.holds_primary = False
            problem = problem or str(error)
        if problem is None and self._keys.primary not in self._held:
            problem = f"The keyring {self._source.path} has lost the primary key {self._keys.primary}."
        self._note(problem)
        await self._report()

    def _note(self, problem: str | None) -> None:
        HEALTHY.set(problem is None)
        if problem and problem != self._problem:
            log.error("keyring_unavailable", cause=problem)
        elif self._problem and not problem:
            log.info("keyring_recovered")
        self._problem = problem

    async def _report(self) -> None:
        report = (self._process.id, socket.gethostname(), self._held, self._keys.primary, self._problem)
        await self._database.execute(_REPORT, report)
