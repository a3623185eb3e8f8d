"""Finds values that the thread already knows, wherever they stand and however they are now written."""

import re
from collections.abc import Iterator, Sequence

from akcept_security.masking.findings import Finding, Kind
from akcept_security.masking.lexicon import Lexicon, Likeness, stem
from akcept_security.masking.names import WORD
from akcept_security.masking.numbers import is_money
from akcept_security.masking.pseudonyms import TAIL, Pseudonyms, Value

_RUN = re.compile(r"[0-9](?:(?:[^\S\n]|[-‐‑–—().№]){0,3}+[0-9]){5,}+")
_GROUP = re.compile(r"[0-9]+")
_MOST_DIGITS = 20


def find_repeats(texts: Sequence[str], table: Pseudonyms, lexicon: Lexicon) -> list[list[Finding]]:
    """For each of the texts. They share most of their words, and a word is judged once."""
    if table.empty:
        return [[] for _ in texts]
    vocabularies = [set(WORD.findall(text)) for text in texts]
    names = _known_names(set().union(*vocabularies), table, lexicon)
    tails = table.number_tails()
    result = []
    for text, words in zip(texts, vocabularies, strict=True):
        found = [] if words.isdisjoint(names) else list(_names(text, names))
        for run in _RUN.finditer(text) if tails else ():
            found += _numbers(text, run, tails, table)
        result.append(found)
    return result


def _known_names(words: set[str], table: Pseudonyms, lexicon: Lexicon) -> dict[str, Kind | None]:
    stems = {word: stem(word) for word in words}
    known = {key: _Spellings(table.spellings(key)) for key in table.known(stems.values())}
    return {
        word: table.kind_of(key)
        for word, key in stems.items()
        if key in known and known[key].include(word, lexicon)
    }


class _Spellings:
    """The ways in which the thread has written one name."""

    def __init__(self, spellings: list[Value]) -> None:
        self._exact = set(spellings)
        self._lower = {str(spelling).lower() for spelling in spellings}
        self._first = str(spellings[0])

    def include(self, word: str, lexicon: Lexicon) -> bool:
        """Somebody called Вера must not hide every «верю», nor somebody called Ли every «ли»."""
        if len(word) < 3:
            return word.istitle() and word in self._exact
        if word in self._exact:
            return True
        reading = lexicon.read(word.lower())
        if reading.likeness in (Likeness.NAME, Likeness.UNKNOWN):
            return True
        if word.lower() in self._lower:
            return word.isascii() or not word.islower()
        if reading.grammar:
            return False
        return word.istitle() or (reading.likeness is Likeness.EITHER and not self._first.istitle())


def _names(text: str, names: dict[str, Kind | None]) -> Iterator[Finding]:
    for match in WORD.finditer(text):
        if kind := names.get(match[0]):
            yield Finding(*match.span(), kind)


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
