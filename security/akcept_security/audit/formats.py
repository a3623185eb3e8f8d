"""An entry as it leaves Akcept: JSON Lines, CEF or CSV. Details never leave this way."""

import csv
import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple
from uuid import UUID

import orjson

from akcept_security.audit.chain import Head
from akcept_security.audit.entry import StoredEntry
from akcept_security.audit.trail import Audit
from akcept_security.storage.database import Row

FormatName = Literal["jsonl", "cef", "csv"]

_CEF_HEADER = str.maketrans({"\\": "\\\\", "|": "\\|", "\n": " ", "\r": " "})
# By a word of the action, on CEF's scale of 0 to 10.
_SEVERITIES = {
    **dict.fromkeys(("refused", "denied", "failed", "blocked", "disabled", "reset"), 5),
    **dict.fromkeys(("unknown", "locked", "stopped", "restored"), 8),
}
_FORGED_FACTS_SHOWN = 2000
_CSV_TITLES = ("Позиция", "Время (UTC)", "Действие", "Кто", "Операция", "Объект", "Факты", "Подлинная")


@dataclass(frozen=True)
class Entry:
    id: UUID
    position: int | None
    at: datetime
    action: str
    actor: UUID | None
    operation: UUID | None
    subject: UUID | None
    # The chain's head as of this entry: it vouches for every entry before it.
    head: str | None
    # False if the entry fails its MAC. Only `verify` finds entries that were moved or removed.
    authentic: bool
    has_details: bool
    facts: dict[str, Any]

    @classmethod
    def of(cls, row: Row, audit: Audit) -> Entry:
        stored = StoredEntry(**row)
        authentic = audit.is_authentic(stored)
        # A forger's facts are shown as text: whatever they hold, they must not stop later entries.
        facts = (
            orjson.loads(stored.facts) if authentic else {"unverified": stored.facts[:_FORGED_FACTS_SHOWN]}
        )
        return cls(
            id=stored.id,
            position=stored.position,
            at=stored.at.replace(tzinfo=UTC),
            action=stored.action,
            actor=stored.actor,
            operation=stored.operation,
            subject=stored.subject,
            head=str(Head(stored.position, stored.link or b"")) if stored.position else None,
            authentic=authentic,
            has_details=stored.details is not None,
            facts=facts,
        )

    @property
    def severity(self) -> int:
        if not self.authentic:
            return 10
        return max(_SEVERITIES.get(word, 3) for word in self.action.replace("_", ".").split("."))


def json_line(entry: Entry) -> bytes:
    return orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE)


def cef_line(entry: Entry) -> bytes:
    fields = {
        "externalId": entry.id,
        "rt": int(entry.at.timestamp() * 1000),
        "act": entry.action,
        "suid": entry.actor,
    }
    # The facts come last: a receiver that shortens long lines then keeps the head.
    for slot, label, value in (
        ("cn1", "position", entry.position),
        ("cs1", "head", entry.head),
        ("cs2", "operation", entry.operation),
        ("cs3", "subject", entry.subject),
        ("cs4", "authentic", str(entry.authentic).lower()),
        ("cs5", "facts", orjson.dumps(entry.facts).decode()),
    ):
        if value is not None:
            fields[f"{slot}Label"], fields[slot] = label, value
    extension = " ".join(f"{name}={_cef_value(value)}" for name, value in fields.items() if value is not None)
    action = entry.action.translate(_CEF_HEADER)
    return f"CEF:0|Akcept|Akcept|1|{action}|{action}|{entry.severity}|{extension}\n".encode()


def _cef_value(value: object) -> str:
    # Several times as fast as `translate`, which looks up every character.
    return str(value).replace("\\", "\\\\").replace("=", "\\=").replace("\n", "\\n").replace("\r", "\\r")


def csv_line(entry: Entry) -> bytes:
    return _csv_row(
        (
            entry.position,
            f"{entry.at:%d.%m.%Y %H:%M:%S}",
            entry.action,
            entry.actor,
            entry.operation,
            entry.subject,
            orjson.dumps(entry.facts).decode(),
            "да" if entry.authentic else "НЕТ",
            entry.id,
            entry.head,
        )
    )


def _csv_row(cells: Iterable[object]) -> bytes:
    # Russian Excel splits on semicolons, and takes a cell that starts with one of these for a formula.
    texts = ("" if cell is None else str(cell) for cell in cells)
    line = io.StringIO()
    csv.writer(line, delimiter=";").writerow(
        f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text for text in texts
    )
    return line.getvalue().encode()


class Format(NamedTuple):
    media_type: str
    opening: bytes
    line: Callable[[Entry], bytes]


FORMATS: dict[FormatName, Format] = {
    "jsonl": Format("application/x-ndjson", b"", json_line),
    "cef": Format("text/plain; charset=utf-8", b"", cef_line),
    # Without the byte order mark Excel reads the file as Windows-1251.
    "csv": Format(
        "text/csv; charset=utf-8", b"\xef\xbb\xbf" + _csv_row((*_CSV_TITLES, "Запись", "Вершина")), csv_line
    ),
}
