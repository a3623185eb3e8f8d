"""Finds values that the thread already knows, wherever they stand and however they are now written."""

import re
from collections.abc import Iterator

from akcept_security.masking.findings import Finding
from akcept_security.masking.lexicon import Lexicon, Likeness, stem
from akcept_security.masking.names import WORD
from akcept_security.masking.numbers import is_money
from akcept_security.masking.pseudonyms import TAIL, Pseudonyms, Value

_RUN = re.compile(r"[0-9](?:(?:[^\S\n]|[-‐‑–—().№]){0,3}+[0-9]){5,}+")
_GROUP = re.compile(r"[0-9]+")
_MOST_DIGITS = 20


def find_repeats(text: str, table: Pseudonyms, lexicon: Lexicon) -> Iterator[Finding]:
    if table.empty:
        return
    yield from _names(text, table, lexicon)
    if tails := table.number_tails():
        for run in _RUN.finditer(text):
            yield from _numbers(text, run, tails, table)


def _names(text: str, table: Pseudonyms, lexicon: Lexicon) -> Iterator[Finding]:
    stems = {word: stem(word) for word in set(WORD.findall(text))}
    known = table.known(stems.values())
    if not known:
        return
    kinds = {
        word: table.kind_of(key)
        for word, key in stems.items()
        if key in known and _is_same_name(word, table.spellings(key), lexicon)
    }
    for match in WORD.finditer(text):
        if kind := kinds.get(match[0]):
            yield Finding(*match.span(), kind)


def _is_same_name(word: str, spellings: list[Value], lexicon: Lexicon) -> bool:
    """Somebody called Вера must not hide every «верю», nor somebody called Ли every «ли»."""
    if len(word) < 3:
        return word.istitle() and word in spellings
    if word in spellings:
        return True
    reading = lexicon.read(word.lower())
    if reading.likeness in (Likeness.NAME, Likeness.UNKNOWN):
        return True
    if word.lower() in (str(spelling).lower() for spelling in spellings):
        return word.isascii() or not word.islower()
    if reading.grammar:
        return False
    return word.istitle() or (reading.likeness is Likeness.EITHER and not str(spellings[0]).istitle())


def _numbers(text: str, run: re.Match[str], tails: dict[str, bool], table: Pseudonyms) -> Iterator[Finding]:
    recent = ""
    for group in _GROUP.finditer(text, *run.span()):
        recent = (recent + group[0])[-_MOST_DIGITS:]
        if recent[-TAIL:] not in tails:
            continue
        for length in range(len(recent), TAIL - 1, -1):
            kind = table.kind_of(recent[-length:])
            if kind is None and length == TAIL and tails[recent[-TAIL:]]:
                kind = "PASSPORT"
            if kind is None:
                continue
            start = _start_of(text, group.end(), length)
            # What is glued in front is a country code or a passport's series; any more makes another number.
            front = text[max(start - 5, 0) : start]
            glued = len(front) - len(front.rstrip("0123456789"))
            if length >= 10 or (glued in (0, 4) and not is_money(text, start - glued, group.end())):
                yield Finding(start - (glued if glued < 5 else 0), group.end(), kind)
            break


def _start_of(text: str, end: int, digits: int) -> int:
    while digits:
        end -= 1
        digits -= text[end].isdigit()
    return end
