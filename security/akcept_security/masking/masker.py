"""Replaces personal data in text and in JSON with a thread's placeholders."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from akcept_security.masking.findings import Finding, Kind, merged
from akcept_security.masking.lexicon import Lexicon
from akcept_security.masking.names import find_names
from akcept_security.masking.numbers import find_numbers
from akcept_security.masking.placeholders import find_literals
from akcept_security.masking.pseudonyms import Pseudonyms, Value
from akcept_security.masking.repeats import find_repeats

_EMAIL = re.compile(
    r"(?<![\w%+-])\w[\w.%+'-]{0,63}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){0,7}?\.[^\W\d_][\w-]{1,62}+(?!\.\w)"
)

type Replace = Callable[[Kind, Value], str]


class Masker:
    """Holds the dictionary and nobody's data, so one serves every thread. It loads on first use."""

    def __init__(self) -> None:
        self._lexicon = Lexicon()

    def find(self, text: str) -> list[Finding]:
        """What `mask_all` would replace in a new thread."""
        return self._find_in([text], Pseudonyms())[0]

    def mask_all(self, values: Sequence[Any], table: Pseudonyms) -> list[Any]:
        """Texts and JSON that travel together: what one of them reveals is hidden in all.

        It masks strings, keys and whole numbers. A value with nothing to hide is returned itself.
        """
        outlines = [_Outline(value) for value in values]
        found = self._find_in([outline.text for outline in outlines], table, outlines)
        return [
            outline.replaced(findings, table.placeholder)
            for outline, findings in zip(outlines, found, strict=True)
        ]

    def redact(self, text: str) -> str:
        """Leaves only the kind of each value. For embeddings, where a random code would be noise."""
        return self.redact_all([text])[0]

    def redact_all(self, texts: list[str]) -> list[str]:
        found = zip(texts, self._find_in(texts, Pseudonyms()), strict=True)
        return [_Outline(text).replaced(findings, lambda kind, _: f"[{kind}]") for text, findings in found]

    def _find_in(
        self, texts: list[str], table: Pseudonyms, outlines: Sequence[_Outline] = ()
    ) -> list[list[Finding]]:
        scans = [table.scan_of(text, self._scan) for text in texts]
        for outline, findings in zip(outlines or map(_Outline, texts), scans, strict=True):
            outline.replaced(findings, table.placeholder)
        repeats = find_repeats(texts, table, self._lexicon)
        return [merged([*first, *again]) for first, again in zip(scans, repeats, strict=True)]

    def _scan(self, text: str) -> list[Finding]:
        return merged(
            [*find_literals(text), *_find_emails(text), *find_numbers(text), *find_names(text, self._lexicon)]
        )


def _find_emails(text: str) -> Iterator[Finding]:
    if "@" in text:
        for match in _EMAIL.finditer(text):
            yield Finding(*match.span(), "EMAIL")


class _Outline:
    """A JSON value as lines of `key: value`, so that a key tells the finders what a label would in prose."""

    def __init__(self, value: Any) -> None:
        self._value = value
        self._parts: list[str] = []
        self._length = 0
        self._starts: list[int] = []
        self._write(value, "")
        self.text = "".join(self._parts)

    def _add(self, text: str, ending: str) -> None:
        self._parts += text, ending
        self._length += len(text) + len(ending)

    def _write(self, value: Any, label: str) -> None:
        if isinstance(value, dict):
            self._add("", "\n")
            for key, item in value.items():
                self._starts.append(self._length)
                self._add(key, ": ")
                self._write(item, key)
        elif isinstance(value, list):
            self._add("", "\n")
            for item in value:
                self._add(label[:40], ": ")
                self._write(item, label)
        else:
            self._starts.append(self._length)
            self._add(_as_text(value), "\n")

    def replaced(self, findings: list[Finding], replace: Replace) -> Any:
        if not findings:
            return self._value
        waiting, starts = findings[::-1], iter(self._starts)

        def rebuilt(value: Any) -> Any:
            if isinstance(value, dict):
                return {rebuilt(key): rebuilt(item) for key, item in value.items()}
            if isinstance(value, list):
                return [rebuilt(item) for item in value]
            start = done = next(starts)
            end = start + len(_as_text(value))
            parts: list[str] = []
            while waiting and waiting[-1].start < end:
                finding = waiting.pop()
                if finding.start < start:  # In a label repeated for the items of a list.
                    continue
                if not isinstance(value, str):
                    return replace(finding.kind, int(value))
                found = self.text[finding.start : finding.end]
                parts += self.text[done : finding.start], replace(finding.kind, found)
                done = finding.end
            return "".join(parts) + self.text[done:end] if parts else value

        return rebuilt(self._value)


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():  # A spreadsheet's way to hold a phone.
        return str(int(value))
    return str(value) if type(value) is int or isinstance(value, str) else ""
