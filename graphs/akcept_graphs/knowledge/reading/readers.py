"""Reads files in a few kept subprocesses, under caps on time and memory."""

import asyncio
import hashlib
import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import orjson
from prometheus_client import Counter

from akcept_graphs.knowledge.lazy_numpy import load_numpy
from akcept_graphs.knowledge.postings import Tokens
from akcept_graphs.knowledge.reading.causes import Unreadable, file_too_large, unreadable
from akcept_graphs.knowledge.reading.names import PICTURES, READABLE, checked_name, extension_of
from akcept_graphs.knowledge.reading.passages import Passage
from akcept_graphs.knowledge.reading.tables import Table
from akcept_graphs.knowledge.settings import MEGABYTE, KnowledgeSettings
from akcept_security.errors import Text, Unavailable

FILES = Counter("akcept_files_read", "Files that were read or found unreadable", ["outcome"])

_Process = asyncio.subprocess.Process
_KEPT_SECONDS = 300


@dataclass(frozen=True, repr=False)
class Reading:
    """A file and what was read from it: either passages or a problem."""

    name: str
    content: bytes
    sha256: str
    passages: list[Passage] = field(default_factory=list)
    postings: bytes = b""
    # What was left out of a file that was otherwise read.
    notice: Text | None = None
    problem: Unreadable | None = None


class Readers:
    def __init__(self, settings: KnowledgeSettings, tokens: Tokens) -> None:
        self.settings = settings
        self._tokens = tokens
        self._turns = asyncio.Semaphore(settings.readers)
        self._idle: list[tuple[float, _Process]] = []

    async def read(self, name: str, content: bytes) -> Reading:
        name = checked_name(name)
        if len(content) > self.settings.file_bytes:
            raise file_too_large(self.settings.file_megabytes)
        try:
            if extension_of(name) not in (*READABLE, *PICTURES, ""):
                raise unreadable("unsupported_format")
            async with self._turns:
                reply, postings = await self._ask(b"passages", name, content)
            await load_numpy()
            # A thread costs more than a small file does.
            if len(reply) + len(content) < MEGABYTE // 8:
                reading = self._reading(name, content, reply, postings)
            else:
                reading = await asyncio.to_thread(self._reading, name, content, reply, postings)
        except Unreadable as problem:
            reading = Reading(name, content, hashlib.sha256(content).hexdigest(), problem=problem)
        FILES.labels(reading.problem.code if reading.problem else "read").inc()
        return reading

    async def tables(self, name: str, content: bytes) -> tuple[list[Table], Text | None]:
        """The cells of an xlsx or csv file, and a notice if some could not be read. Raises `Unreadable`."""
        async with self._turns:
            reply, _ = await self._ask(b"tables", name, content)
        found = _parsed(reply)
        return [Table(*each) for each in found["tables"]], found["notice"] and Text(*found["notice"])

    async def retire_idle(self) -> None:
        while self._idle and self._idle[0][0] < time.monotonic() - _KEPT_SECONDS:
            await _end(self._idle.pop(0)[1])

    async def close(self) -> None:
        while self._idle:
            await _end(self._idle.pop()[1])

    def _reading(self, name: str, content: bytes, reply: bytes, postings: bytes) -> Reading:
        found = _parsed(reply)
        return Reading(
            name,
            content,
            hashlib.sha256(content).hexdigest(),
            [Passage(*each) for each in found["passages"]],
            self._tokens.keyed(found["terms"], postings),
            found["notice"] and Text(*found["notice"]),
        )

    async def _ask(self, wanted: bytes, name: str, content: bytes) -> tuple[bytes, bytes]:
        reader = await self._reader()
        assert reader.stdin and reader.stdout
        seconds = self.settings.read_within.total_seconds()
        try:
            async with asyncio.timeout(seconds):
                for frame in wanted, name.encode(), content:
                    reader.stdin.write(len(frame).to_bytes(8))
                    reader.stdin.write(frame)
                await reader.stdin.drain()
                frames = await _frame(reader.stdout), await _frame(reader.stdout)
        except BaseException as error:
            await _end(reader)
            if isinstance(error, TimeoutError):
                raise unreadable("reading_too_slow", f"{seconds:g}") from None
            if isinstance(error, asyncio.IncompleteReadError | ConnectionError):
                raise unreadable("reader_crashed", self.settings.reader_megabytes) from None
            raise
        self._idle.append((time.monotonic(), reader))
        return frames

    async def _reader(self) -> _Process:
        while self._idle:
            if (kept := self._idle.pop()[1]).returncode is None:
                return kept
        settings = self.settings
        caps = settings.text_characters, settings.reader_megabytes, settings.read_within.total_seconds() + 5
        reader = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"{__package__}.worker", *(str(int(cap)) for cap in caps)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            # Ours may hold the database's password. Each OpenBLAS thread would count against the memory cap.
            env={"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
            | {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ},
            limit=MEGABYTE,
            start_new_session=True,
        )
        # Its first line says that it has started: a fault before that is ours and not the file's.
        if not reader.stdout or not await reader.stdout.readline():
            await _end(reader)
            raise Unavailable(
                "reader_unavailable",
                "Не запускается чтение файлов. Сообщите администратору.",
                "The process that reads files does not start. Tell your administrator.",
            )
        return reader


def _parsed(reply: bytes) -> Any:
    found = orjson.loads(reply)
    if "problem" in found:
        raise Unreadable(*found["problem"])
    return found


async def _frame(source: asyncio.StreamReader) -> bytes:
    return await source.readexactly(int.from_bytes(await source.readexactly(8)))


async def _end(reader: _Process) -> None:
    with suppress(ProcessLookupError):
        reader.kill()
    # Not `wait`, which would hang on a pipe that still holds unread output.
    with suppress(ConnectionError):
        await reader.communicate()
