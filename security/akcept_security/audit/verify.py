"""Checks every entry and link of the chain, in one snapshot and in constant memory."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

import psycopg
from psycopg.rows import args_row, dict_row

from akcept_security.audit.chain import HEAD, START, Head
from akcept_security.audit.entry import COLUMNS, StoredEntry
from akcept_security.audit.trail import Audit
from akcept_security.errors import SetupError, Text

MAX_FINDINGS_KEPT = 100
MAX_HEAD_FILE_BYTES = 64 * 1024 * 1024
_CHUNK_ROWS = 500
# The walk is one statement that lasts as long as the check, and a sort would copy the whole trail to disk.
_FOR_THE_WALK = "SET LOCAL statement_timeout = 0; SET LOCAL enable_sort = off"
_EXPORTED_HEAD = re.compile(r"akcept-head:(\d{1,18}):((?:[0-9a-f]{2})*)")
# Only possible once the primary key was dropped. A copy has a good MAC, so nothing else would show it.
_COPIES = f"""SELECT max(position) AS position FROM audit_entries
    GROUP BY id HAVING count(*) > 1 LIMIT {MAX_FINDINGS_KEPT}"""

Fault = Literal["altered", "missing", "misplaced", "copied", "cut", "rewritten", "head_altered"]
_SENTENCES: dict[Fault, Text] = {
    "altered": Text("запись изменена или подделана", "the entry was edited or forged"),
    "missing": Text(
        "удалены записи по позицию {last} включительно", "entries were removed, up to position {last}"
    ),
    "misplaced": Text(
        "запись не продолжает предыдущую: её переставили или цепочку здесь разорвали",
        "the entry does not follow the one before it: it was reordered, or the chain was broken here",
    ),
    "copied": Text("запись повторяет другую", "the entry is a copy of another"),
    "cut": Text(
        "хвост обрезан: цепочка доходила до позиции {last}", "the tail was cut: the chain once reached {last}"
    ),
    "rewritten": Text(
        "цепочка расходится с выгруженной вершиной: её переписали, или вершина от другой установки",
        "the chain differs from the exported head: it was rewritten, or the head is another installation's",
    ),
    "head_altered": Text("отметка о конце цепочки подделана", "the mark of the chain's end was altered"),
}


class Finding(NamedTuple):
    fault: Fault
    # None for an entry that is not linked yet.
    position: int | None
    last: int | None = None

    @property
    def text(self) -> Text:
        return Text(*(sentence.format(last=self.last) for sentence in _SENTENCES[self.fault]))


@dataclass
class Verification:
    head: Head = START
    entries: int = 0
    unlinked: int = 0
    # Entries after this position could have been cut off unnoticed. None without an exported head.
    tail_checked_to: int | None = None
    faults: int = 0
    findings: list[Finding] = field(default_factory=list)

    def add(self, fault: Fault, position: int | None, last: int | None = None) -> None:
        self.faults += 1
        if len(self.findings) < MAX_FINDINGS_KEPT:
            self.findings.append(Finding(fault, position, last))


def heads_in(text: str) -> set[Head]:
    return {Head(int(match[1]), bytes.fromhex(match[2])) for match in _EXPORTED_HEAD.finditer(text)}


def read_heads(path: Path) -> set[Head]:
    """Every head in a file: what `audit head` printed, an export, or lines copied from a SIEM."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_HEAD_FILE_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read the head file {path}: {error.strerror}.") from None
    if len(content) > MAX_HEAD_FILE_BYTES:
        raise SetupError(f"{path} is over {MAX_HEAD_FILE_BYTES >> 20} MB. Its last lines are enough.")
    heads = heads_in(content.decode(errors="replace"))
    if not heads:
        raise SetupError(
            f"{path} holds no head. It should be UTF-8 text with a word like akcept-head:12:9f3c…, "
            "as `akcept audit head` prints."
        )
    return heads


async def verify(audit: Audit, direct_url: str, heads: Iterable[Head] = ()) -> Verification:
    # In a thread, so that a replica goes on answering while it checks millions of entries.
    walk = _Walk(audit, heads)
    try:
        return await asyncio.to_thread(walk.through, direct_url)
    finally:
        walk.wanted = False


class _Walk:
    def __init__(self, audit: Audit, heads: Iterable[Head]) -> None:
        # A thread cannot be cancelled, and the process would wait for it after Ctrl-C.
        self.wanted = True
        self._audit = audit
        self._exported: defaultdict[int, set[bytes]] = defaultdict(set)
        for head in heads:
            self._exported[head.position].add(head.link)
        self._result = Verification(tail_checked_to=max(self._exported, default=None))

    def through(self, url: str) -> Verification:
        result = self._result
        with psycopg.connect(
            url, row_factory=dict_row, client_encoding="utf8", connect_timeout=5
        ) as connection:
            connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            (mark,) = connection.execute(HEAD).fetchall()
            connection.execute(_FOR_THE_WALK)
            # A stream that is left open holds the connection's lock, and the rollback would wait for ever.
            with closing(self._entries(connection, "position IS NOT NULL ORDER BY position")) as entries:
                self._follow(entries)
            with closing(self._entries(connection, "position IS NULL")) as entries:
                for entry in entries:
                    result.unlinked += 1
                    if not self._audit.is_authentic(entry):
                        result.add("altered", None)
            for copy in connection.execute(_COPIES):
                result.add("copied", copy["position"])
        stored, end = self._audit.chain.stored_head(mark), result.head
        if stored is None or (stored.position == end.position and stored != end and not result.faults):
            result.add("head_altered", end.position)
        reached = max(stored.position if stored else 0, result.tail_checked_to or 0)
        if reached > end.position:
            result.add("cut", end.position + 1, reached)
        return result

    def _follow(self, entries: Iterable[StoredEntry]) -> None:
        result, exported = self._result, self._exported
        is_authentic, link_after = self._audit.is_authentic, self._audit.chain.link_after
        last, previous = START
        for entry in entries:
            position, link = entry.position or 0, entry.link or b""
            result.entries += 1
            if position > last + 1:
                result.add("missing", last + 1, position - 1)
            if not is_authentic(entry):
                result.add("altered", position)
            elif position <= last + 1 and link != link_after(previous, position, entry.mac):
                result.add("misplaced", position)
            if position in exported and exported[position] != {link}:
                result.add("rewritten", position)
            # Going on from the stored link keeps one fault from condemning all that follows it.
            if position > last:
                last, previous = position, link
        result.head = Head(last, previous)

    def _entries(self, connection: psycopg.Connection[Any], which: str) -> Generator[StoredEntry]:
        """Streamed, so that PostgreSQL reads the next entries while these are checked."""
        cursor = connection.cursor(binary=True, row_factory=args_row(StoredEntry))
        stream = cursor.stream(f"SELECT {COLUMNS} FROM audit_entries WHERE {which}", size=_CHUNK_ROWS)
        with closing(cast(Generator[StoredEntry], stream)) as entries:
            for entry in entries:
                if not self.wanted:
                    raise InterruptedError
                yield entry
