"""Delivers the chain to a SIEM: in order, at least once, from one replica at a time."""

import asyncio
import contextlib
import os
import socket
import ssl
import tempfile
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

import structlog
from prometheus_client import Counter, Gauge
from pydantic import Field, StringConstraints, model_validator

from akcept_security.audit.entry import COLUMNS
from akcept_security.audit.formats import FORMATS, Entry
from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.egress import TlsSettings
from akcept_security.sealing.keys import Keys
from akcept_security.settings import Duration, Section, SettingsPath
from akcept_security.storage.database import Database
from akcept_security.storage.process import Process

log = structlog.get_logger()

LAG_ENTRIES = Gauge("akcept_siem_lag_entries", "Linked entries that a SIEM has not got", ["destination"])
LAG_SECONDS = Gauge("akcept_siem_lag_seconds", "Age of the oldest entry that a SIEM lacks", ["destination"])
FAILURES = Counter("akcept_siem_failures_total", "Batches that a SIEM did not take", ["destination"])

_PAGE = 500
_PAGES_PER_CONNECTION = 20
_SEND_SECONDS = 60
_SETTLE_SECONDS = 0.25
_LOG_AUDIT_FACILITY = 13
_PROGRESS = """SELECT delivery.position, delivery.mac,
    (SELECT coalesce(max(position), 0) FROM audit_entries) AS last_position,
    (SELECT date_part('epoch', now()) - date_part('epoch', at) FROM audit_entries
        WHERE position > delivery.position ORDER BY position LIMIT 1) AS age
    FROM (SELECT) AS always LEFT JOIN audit_deliveries AS delivery ON destination = %s"""
_CLAIM = """INSERT INTO audit_deliveries AS delivery (destination, sender) VALUES (%s, %s)
    ON CONFLICT (destination) DO UPDATE SET sender = excluded.sender
    WHERE delivery.sender = excluded.sender OR NOT process_is_alive(delivery.sender)
    RETURNING position, mac"""
# Letting go after each batch lets a replica that can reach the SIEM take over from one that cannot.
_RELEASE = """UPDATE audit_deliveries SET position = %s, mac = %s, sender = NULL
    WHERE destination = %s AND sender = %s"""
_NEXT = f"SELECT {COLUMNS} FROM audit_entries WHERE position > %s ORDER BY position LIMIT {_PAGE}"


class SiemSettings(Section):
    url: str | None = None
    file: SettingsPath | None = None
    format: Literal["cef", "jsonl"] = "cef"
    framing: Literal["newline", "octet_counting"] = "newline"
    tls: TlsSettings = TlsSettings()
    every: Duration = timedelta(seconds=2)

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.url is None) == (self.file is None):
            raise ValueError("give either `url` or `file`")
        url = urlsplit(self.url or "")
        if self.url is not None and not (url.scheme in ("tcp", "tls") and url.hostname and url.port):
            raise ValueError("write `url` as tls://host:6514 or tcp://host:514; UDP would lose entries")
        if self.tls != TlsSettings() and url.scheme != "tls":
            raise ValueError("`tls` is set, so `url` must start with tls://")
        return self

    def context(self) -> ssl.SSLContext | None:
        return self.tls.context() if urlsplit(self.url or "").scheme == "tls" else None


class AuditSettings(Section):
    siem: dict[Annotated[str, StringConstraints(pattern=r"^[\w-]+$", max_length=40)], SiemSettings] = Field(
        default={}
    )


class SiemFeed:
    def __init__(
        self,
        name: str,
        settings: SiemSettings,
        database: Database,
        keys: Keys,
        audit: Audit,
        process: Process,
    ) -> None:
        self._name = name
        self._settings = settings
        self._database = database
        self._keys = keys
        self._audit = audit
        self._process = process
        self._tls = settings.context()
        self._host = socket.gethostname()

    def start(self, background: Background) -> None:
        background.every(self._settings.every.total_seconds(), f"siem {self._name}", self.deliver)

    async def deliver(self) -> None:
        """Sends until the SIEM has everything, it fails, or another replica is at it."""
        while await self._measure_lag() and await self._send_batch():
            pass

    async def _measure_lag(self) -> int:
        row = await self._database.one(_PROGRESS, (self._name,))
        lag: int = max(row["last_position"] - self._trusted(row["position"], row["mac"]), 0)
        LAG_ENTRIES.labels(self._name).set(lag)
        LAG_SECONDS.labels(self._name).set(max(row["age"] or 0, 0))
        return lag

    async def _send_batch(self) -> bool:
        claim = await self._database.first(_CLAIM, (self._name, self._process.id))
        if claim is None:
            return False
        start = reached = self._trusted(claim["position"], claim["mac"])

        async def pages() -> AsyncIterator[bytes]:
            nonlocal reached
            for _ in range(_PAGES_PER_CONNECTION):
                rows = await self._database.all(_NEXT, (reached,))
                yield b"".join(self._line(Entry.of(row, self._audit)) for row in rows)
                reached = rows[-1]["position"] if rows else reached
                if len(rows) < _PAGE:
                    return

        try:
            if self._settings.file:
                async for page in pages():
                    await asyncio.to_thread(_append, self._settings.file, page)
            else:
                await _transmit(self._settings, self._tls, pages())
        except OSError as error:
            reached = start
            FAILURES.labels(self._name).inc()
            log.warning("siem_unavailable", destination=self._name, error=type(error).__name__)
        await self._database.execute(_RELEASE, (reached, self._mac(reached), self._name, self._process.id))
        return reached > start

    def _line(self, entry: Entry) -> bytes:
        line = FORMATS[self._settings.format].line(entry)
        if self._settings.file:
            return line
        if self._settings.format == "cef":
            level = 2 if entry.severity >= 8 else 4 if entry.severity >= 5 else 6
            priority = _LOG_AUDIT_FACILITY * 8 + level
            line = f"<{priority}>1 {entry.at.isoformat()} {self._host} akcept - audit - ".encode() + line
        return line if self._settings.framing == "newline" else b"%d %b" % (len(line) - 1, line[:-1])

    def _trusted(self, position: int | None, mac: bytes | None) -> int:
        """A position that Akcept did not write counts as none, so everything is sent again."""
        return position if position and mac == self._mac(position) else 0

    def _mac(self, position: int) -> bytes:
        return self._keys.authenticator("audit delivery").of(self._name, position)


async def try_destination(settings: SiemSettings) -> None:
    """Raises OSError as a delivery would, but sends no entry and makes no file."""

    async def nothing() -> AsyncIterator[bytes]:
        yield b""

    if settings.file:
        await asyncio.to_thread(_try_file, settings.file)
    else:
        await _transmit(settings, settings.context(), nothing())


async def _transmit(settings: SiemSettings, tls: ssl.SSLContext | None, pages: AsyncIterator[bytes]) -> None:
    """Syslog has no acknowledgement. A receiver that keeps the connection while we write, and closes
    it cleanly after we do, has read every byte; anything else counts as a failure.
    """
    url = urlsplit(settings.url or "")
    async with asyncio.timeout(_SEND_SECONDS):
        reader, writer = await asyncio.open_connection(url.hostname, url.port, ssl=tls)
        try:
            async for page in pages:
                writer.write(page)
                await writer.drain()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_SETTLE_SECONDS):
                    await reader.read(1)
                raise ConnectionAbortedError
            if writer.can_write_eof():
                writer.write_eof()
                await reader.read(1)
            # With TLS, this is the exchange of closing alerts.
            writer.close()
            await writer.wait_closed()
        except BaseException:
            writer.transport.abort()
            raise


def _try_file(path: Path) -> None:
    with path.open("a+b") if path.exists() else tempfile.TemporaryFile(dir=path.parent):
        pass


def _append(path: Path, lines: bytes) -> None:
    # Opened anew each time, so that logrotate can simply rename it.
    with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o640)) as file:
        end = file.tell()
        # A crash or a full disk may have left half a line, which must not swallow the next one.
        if end and os.pread(file.fileno(), 1, end - 1) != b"\n":
            file.write(b"\n")
        file.write(lines)
        file.flush()
        os.fsync(file.fileno())
