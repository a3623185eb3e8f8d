"""One thread's placeholders and the true values behind them. This is personal data: store it sealed."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from akcept_security.errors import Invalid
from akcept_security.masking.findings import NAME_KINDS, NUMBER_KINDS, Finding, Kind
from akcept_security.masking.lexicon import stem
from akcept_security.masking.placeholders import (
    ALPHABET,
    CODE_LENGTH,
    LONGEST,
    PLACEHOLDER,
    label_of,
    may_hold_placeholder,
)

MAX_VALUES = 1000
MAX_SCANS = 96
MAX_SCANNED_FINDINGS = 2000
TAIL = 6
"""The fewest digits that are recognised again with no word beside them: a passport without its series."""

Value = str | int

_NOT_DIGIT = re.compile(r"\D")
_UNFINISHED = re.compile(rf"[A-Za-z0-9_\\\[]{{0,{LONGEST}}}")


class UnknownPlaceholder(Invalid):
    def __init__(self) -> None:
        super().__init__(
            "unknown_placeholder",
            "В аргументах есть метка, за которой нет данных. Возьмите метку из разговора без изменений "
            "или попросите у человека само значение.",
            "The arguments hold a placeholder that stands for nothing. Copy a placeholder from the "
            "conversation unchanged, or ask the person for the value itself.",
        )


def _key(kind: Kind, text: str) -> str:
    """What the spellings of one value share. The three families of keys cannot coincide."""
    if kind in NAME_KINDS:
        return stem(text)
    if kind in NUMBER_KINDS:
        digits = _NOT_DIGIT.sub("", text)
        return digits[1:] if kind == "PHONE" and len(digits) == 11 and digits[0] in "78" else digits
    return "=" + text.lower()


def _written(label: str, spelling: int) -> str:
    return f"[{label}]" if spelling == 1 else f"[{label}_{spelling}]"


class Pseudonyms:
    """Codes come from the value and a secret of the thread rather than from a counter.

    So a code that was guessed or copied from another thread stands for nothing, and a value that has left
    the table gets the same code when it returns.
    """

    def __init__(self) -> None:
        self._secret = secrets.token_bytes(16)
        # Both run from the least to the most recently used.
        self._entries: dict[str, list[Any]] = {}  # key -> [label, first spelling, second spelling, ...]
        self._scans: dict[str, list[Any]] = {}  # digest of a text -> what the finders saw in it
        self._by_label: dict[str, list[Any]] | None = None
        self._tails: dict[str, bool] | None = None
        # One text can spell a value in thousands of ways, so an entry's list is not searched.
        self._written: dict[str, dict[Value, str]] = {}  # label -> spelling -> placeholder

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | None) -> Self:
        table = cls()
        if data:
            table._secret = bytes.fromhex(data["secret"])
            table._entries = dict(data["entries"])
            table._scans = dict(data["scans"])
        return table

    def to_json(self) -> dict[str, Any]:
        """The most recently used part of the table. Nothing is dropped from the object itself."""
        # The caller gets the lists themselves, so `placeholder` must copy one again before adding to it.
        self._written = {}
        return {
            "secret": self._secret.hex(),
            # An entry holds a label beside its spellings.
            "entries": _latest(self._entries, MAX_VALUES, 2 * MAX_VALUES),
            "scans": _latest(self._scans, MAX_SCANS, MAX_SCANNED_FINDINGS),
        }

    @property
    def empty(self) -> bool:
        return not self._entries

    def placeholder(self, kind: Kind, value: Value) -> str:
        key = _key(kind, str(value))
        entry = self._entries.pop(key, None) or [self._new_label(kind, key)]
        written = self._written.get(entry[0])
        if written is None:
            # A new list, since `from_json` and `to_json` share the old one with the caller.
            entry = self._labels()[entry[0]] = entry.copy()
            written = self._written[entry[0]] = {
                entry[n]: _written(entry[0], n) for n in range(1, len(entry))
            }
        if value not in written:
            written[value] = _written(entry[0], len(entry))
            entry.append(value)
            self._tails = None
        self._entries[key] = entry
        return written[value]

    def _new_label(self, kind: Kind, key: str) -> str:
        while True:
            digest = self._digest(key)
            label = f"{kind}_" + "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:CODE_LENGTH])
            if label not in self._labels():
                return label
            key += "'"

    def _digest(self, text: str) -> bytes:
        data = text.encode(errors="surrogatepass")
        return hashlib.blake2s(data, key=self._secret, digest_size=12).digest()

    def _labels(self) -> dict[str, list[Any]]:
        if self._by_label is None:
            self._by_label = {entry[0]: entry for entry in self._entries.values()}
        return self._by_label

    def scan_of(self, text: str, scan: Callable[[str], list[Finding]]) -> list[Finding]:
        """`scan(text)`, unless this thread has had the text scanned before."""
        digest = self._digest(text).hex()
        found = self._scans.pop(digest, None)
        if found is None:
            found = [list(finding) for finding in scan(text)]
        self._scans[digest] = found
        return [Finding(*finding) for finding in found]

    def known(self, keys: Iterable[str]) -> set[str]:
        return self._entries.keys() & keys

    def kind_of(self, key: str) -> Kind | None:
        entry = self._entries.get(key)
        kind: Kind | None = entry[0].partition("_")[0] if entry else None
        return kind

    def spellings(self, key: str) -> list[Value]:
        return self._entries[key][1:]

    def number_tails(self) -> dict[str, bool]:
        """The last digits of each known number, and whether they are a passport's, which also go alone."""
        if self._tails is None:
            numbers = [(key[-TAIL:], entry[0]) for key, entry in self._entries.items() if key.isdigit()]
            self._tails = {tail: False for tail, _ in numbers}
            self._tails |= {tail: True for tail, label in numbers if label.startswith("PASSPORT")}
        return self._tails

    def _value(self, written: str) -> Value | None:
        kind, code, *rest = label_of(written).split("_")
        entry = self._labels().get(f"{kind}_{code}", [])
        spelling = int(rest[0]) if rest else 1
        return entry[spelling] if 0 < spelling < len(entry) else None

    def _shown(self, match: re.Match[str]) -> str:
        value = self._value(match[0])
        return match[0] if value is None else str(value)

    def _required(self, written: str) -> Value:
        value = self._value(written)
        if value is None or label_of(written).startswith("LITERAL"):
            raise UnknownPlaceholder
        return value

    def restore_text(self, text: str) -> str:
        """Text for people. A placeholder that stands for nothing stays as it is, in plain sight."""
        return PLACEHOLDER.sub(self._shown, text) if may_hold_placeholder(text) else text

    def restore_json(self, value: Any) -> Any:
        """Data to act on. Raises `UnknownPlaceholder` rather than leave in it one that stands for nothing."""
        if isinstance(value, dict):
            return {self._restore_key(key): self.restore_json(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.restore_json(item) for item in value]
        if not isinstance(value, str) or not may_hold_placeholder(value):
            return value
        if PLACEHOLDER.fullmatch(value):
            return self._required(value)
        return PLACEHOLDER.sub(lambda match: str(self._required(match[0])), value)

    def _restore_key(self, key: str) -> str:
        # A tool may well have a field such as card_cntrl.
        return self.restore_text(key) if key.islower() and "[" not in key else str(self.restore_json(key))

    def restorer(self) -> Restorer:
        return Restorer(self._shown)


class Restorer:
    """Restores text that arrives in pieces. Together its results equal `restore_text` of the whole."""

    def __init__(self, shown: Callable[[re.Match[str]], str]) -> None:
        self._shown = shown
        self._held = ""

    def feed(self, piece: str) -> str:
        text = self._held + piece
        unfinished = _UNFINISHED.match(text[: -LONGEST - 1 : -1])
        assert unfinished
        return self._release(text, len(text) - unfinished.end())

    def finish(self) -> str:
        return self._release(self._held, len(self._held))

    def _release(self, text: str, cut: int) -> str:
        parts: list[str] = []
        done = 0
        for match in PLACEHOLDER.finditer(text) if "_" in text else ():
            if match.end() > cut:
                cut = min(cut, match.start())
                break
            parts += text[done : match.start()], self._shown(match)
            done = match.end()
        self._held = text[cut:]
        return "".join(parts) + text[done:cut]


def _latest(lists: dict[str, list[Any]], count: int, room: int) -> list[list[Any]]:
    """The last `count` lists that fit in `room` items. As pairs: a store may reorder an object."""
    pairs: list[list[Any]] = [[key, items] for key, items in lists.items()][-count:]
    if sum(map(len, lists.values())) <= room:
        return pairs
    kept = []
    for pair in reversed(pairs):
        if len(pair[1]) <= room:
            room -= len(pair[1])
            kept.append(pair)
    return kept[::-1]
