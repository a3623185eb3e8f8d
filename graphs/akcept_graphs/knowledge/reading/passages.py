"""Cuts a document into passages that can be found and cited. Put end to end, they are its whole text."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from akcept_graphs.knowledge.reading.causes import unreadable

LONGEST = 1500
# A paragraph of this length stands alone. Shorter ones are joined until they reach it.
_ENOUGH = 400
_LONGEST_LABEL = 120
_LONGEST_COLUMNS = 400
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_LINE_END = re.compile("\r+\n|[\r\x0b\x0c\u2028\u2029]")
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f]")
# Best first: the end of a sentence, of a line, of a word.
_BREAKS = [re.compile(each) for each in (r"[^\s.]{3}[.!?;][»\")]?\s+(?=[^a-zа-яё\s])", r"\n", r"\s")]
# For documents that were typed without heading styles.
_TYPED_HEADING = re.compile(
    r"(?:(?:Глава|Статья|Раздел|Приложение|ГЛАВА|СТАТЬЯ|РАЗДЕЛ|ПРИЛОЖЕНИЕ) [№N]? ?[\dIVX]+\b"
    r"|(?:[IVX]{1,5}|\d{1,2})\. +[А-ЯЁA-Z])(?:[^\n]{0,150}(?:\n[а-яё][^\n]{0,100})?[^\n.,;:])?"
)


class Block(NamedTuple):
    """A paragraph, a heading or a table's row, as a format's reader finds it."""

    text: str
    heading: bool = False
    page: int | None = None
    # The header of the table that this row belongs to.
    columns: str | None = None
    ending: str = "\n\n"


class Passage(NamedTuple):
    text: str
    page: int | None = None
    section: str | None = None
    columns: str | None = None

    def in_context(self, name: str) -> str:
        """What it is found by: its text, and what stands above it."""
        above = (name.rpartition(".")[0] or name, self.section, self.columns)
        return "\n".join([*(line for line in above if line and line not in self.text), self.text])


def whole_text(passages: Iterable[Passage]) -> str:
    return "".join(passage.text for passage in passages).rstrip()


def unix_lines(text: str) -> str:
    return _LINE_END.sub("\n", text)


def passages_of(blocks: Iterable[Block], most_characters: int) -> list[Passage]:
    passages: list[Passage] = []
    section: str | None = None
    characters = 0
    only_headings = False
    for block in blocks:
        text = unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _UNSEEN.sub("", unix_lines(block.text))))
        if not (text := text.strip("\n").rstrip()):
            continue
        if (characters := characters + len(text)) > most_characters:
            raise unreadable("too_much_text", most_characters)
        row = block.ending == "\n"
        heading = block.heading or (not row and bool(_TYPED_HEADING.fullmatch(text.strip())))
        if heading:
            section = " ".join(text.strip("#=- \n").split())[:_LONGEST_LABEL]
        columns = block.columns and " ".join(block.columns.split())[:_LONGEST_COLUMNS]
        for piece in _pieces(text + block.ending):
            last = passages[-1] if passages and passages[-1].page == block.page else None
            if last and _joins(last, piece, heading, only_headings, row):
                passages[-1] = Passage(last.text + piece, block.page, section, last.columns)
            else:
                passages.append(Passage(piece, block.page, section, columns))
            only_headings = heading
    return passages


def _joins(last: Passage, piece: str, heading: bool, after_heading: bool, row: bool) -> bool:
    if after_heading:
        return len(last.text) < _ENOUGH
    if heading or len(last.text) + len(piece) > LONGEST:
        return False
    return len(last.text) < (2 * _ENOUGH if row else _ENOUGH)


def _pieces(text: str) -> Iterator[str]:
    """Of about equal length, so that no sentence is left on its own at the end."""
    start = 0
    while (left := len(text) - start) > LONGEST:
        aim = left // math.ceil(left / (LONGEST * 0.8))
        window = text[start : start + LONGEST]
        for pattern in _BREAKS:
            if ends := [found.end() for found in pattern.finditer(window, aim // 2, aim * 3 // 2)]:
                break
        length = min((abs(end - aim), end) for end in ends)[1] if ends else aim
        yield window[:length]
        start += length
    yield text[start:]
