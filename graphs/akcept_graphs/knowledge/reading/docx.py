"""A Word document, as it reads with its tracked changes accepted."""

import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from akcept_graphs.knowledge.reading.passages import Block
from akcept_graphs.knowledge.reading.tables import table_blocks

_PARAGRAPH, _TABLE, _ROW, _CELL, _TEXT = (qn(f"w:{tag}") for tag in ("p", "tbl", "tr", "tc", "t"))
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_LEFT_OUT = {qn("w:pPr"), qn("w:del"), qn("w:moveFrom")} | {
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
}
_MARGINS = ("footnotes", "endnotes", "header", "footer")
_ROMAN = ((50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))
_LETTERS = {
    "russianLower": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "russianUpper": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
    "lowerLetter": "abcdefghijklmnopqrstuvwxyz",
    "upperLetter": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
}


def docx_blocks(content: bytes) -> Iterator[Block]:
    document = docx.Document(io.BytesIO(content))
    parts = [
        (link.reltype.rpartition("/")[2], link.target_part)
        for link in document.part.rels.values()
        if not link.is_external
    ]
    numbering = next((parse_xml(part.blob) for kind, part in parts if kind == "numbering"), None)
    reader = _Reader(document.styles.element, _Numbers(numbering))
    yield from reader.blocks(document.element.body)
    margins = (reader.blocks(parse_xml(part.blob)) for kind, part in parts if kind in _MARGINS)
    yield from dict.fromkeys(block for blocks in margins for block in blocks if not block.text.isdigit())


def _value(element: Any, path: str) -> str | None:
    found = None if element is None else element.find("/".join(qn(f"w:{tag}") for tag in path.split("/")))
    return None if found is None else str(found.get(qn("w:val"), ""))


def _inside(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost ones, through whatever wraps them, such as a form's fields or an insertion."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _LEFT_OUT:
            yield from _inside(child, *tags)


def _is_bold(parts: list[Any]) -> bool:
    worded = (part.getparent() for part in parts if any(map(str.isalpha, part.text or "")))
    return {_value(run, "rPr/b") in ("", "1", "true") for run in worded} == {True}


class _Numbers:
    """Word does not store a clause's number with its text, and people ask about clause 3.2."""

    def __init__(self, numbering: Any) -> None:
        root = [] if numbering is None else numbering
        self._lists = {each.get(qn("w:numId")): each for each in root if each.tag == qn("w:num")}
        self._levels = {
            each.get(qn("w:abstractNumId")): each.findall(qn("w:lvl"))
            for each in root
            if each.tag == qn("w:abstractNum")
        }
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[str] = set()

    def next(self, list_id: str, depth: int) -> str:
        kind = _value(self._lists.get(list_id), "abstractNumId")
        levels = self._levels.get(kind, [])
        if depth >= len(levels):
            return ""
        if _value(levels[depth], "numFmt") == "bullet":
            return "- "
        starts = [int(_value(level, "start") or 1) for level in levels]
        counts = {level: count for level, count in self._counts.get(kind, {}).items() if level <= depth}
        counts[depth] = counts.get(depth, starts[depth] - 1) + 1
        if list_id not in self._begun:
            self._begun.add(list_id)
            for override in self._lists[list_id].findall(qn("w:lvlOverride")):
                if override.get(qn("w:ilvl")) == str(depth) and (start := _value(override, "startOverride")):
                    counts[depth] = int(start)
        self._counts[kind] = counts = dict(enumerate(starts[:depth])) | counts

        def written(mark: re.Match[str]) -> str:
            level = min(int(mark[1]) - 1, depth)
            return _numeral(counts[level], _value(levels[level], "numFmt") or "")

        label = re.sub(r"%([1-9])", written, _value(levels[depth], "lvlText") or "")
        return label and f"{label} "


def _numeral(number: int, form: str) -> str:
    if form in _LETTERS:
        return _LETTERS[form][(number - 1) % len(_LETTERS[form])]
    if not form.endswith("Roman") or number >= 90:
        return str(number)
    roman = ""
    for value, letters in _ROMAN:
        roman, number = roman + letters * (number // value), number % value
    return roman if form == "upperRoman" else roman.lower()


class _Reader:
    def __init__(self, styles: Any, numbers: _Numbers) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.findall(qn("w:style"))}
        self._numbers = numbers

    def blocks(self, parent: Any) -> Iterator[Block]:
        for element in _inside(parent, _PARAGRAPH, _TABLE):
            if element.tag == _TABLE:
                yield from table_blocks(self._rows(element))
            else:
                yield from self._paragraph(element)

    def _paragraph(self, paragraph: Any) -> Iterator[Block]:
        parts = list(_inside(paragraph, _TEXT, *_MARKS, qn("w:txbxContent")))
        text = "".join(_MARKS.get(part.tag) or part.text or "" for part in parts).strip()
        list_id = self._property(paragraph, "numPr/numId")
        depth = int(self._property(paragraph, "numPr/ilvl") or 0)
        number = self._numbers.next(list_id, depth) if list_id else ""
        if text:
            styled = self._property(paragraph, "outlineLvl") not in (None, "9")
            typed = (number + text)[0].isdigit() and not text.endswith(":") and _is_bold(parts)
            yield Block(number + text, heading=(styled or typed) and len(text) < 200)
        elif number and paragraph.getparent().tag == _CELL:
            yield Block(number)
        for box in parts:
            yield from self.blocks(box)

    def _property(self, paragraph: Any, path: str) -> str | None:
        """Its own, or else that of its style and of the styles under that."""
        holder, parent = paragraph, _value(paragraph, "pPr/pStyle")
        for _ in range(10):
            if (found := _value(holder, f"pPr/{path}")) is not None or parent not in self._styles:
                return found
            holder = self._styles[parent]
            parent = _value(holder, "basedOn")
        return None

    def _rows(self, table: Any) -> Iterator[list[str]]:
        above: list[str] = []
        for row in _inside(table, _ROW):
            cells = [""] * int(_value(row, "trPr/gridBefore") or 0)
            for cell in _inside(row, _CELL):
                if _value(cell, "tcPr/vMerge") in ("", "continue") and len(cells) < len(above):
                    cells.append(above[len(cells)])
                else:
                    cells.append(" ".join(block.text for block in self.blocks(cell)))
                cells += [""] * (int(_value(cell, "tcPr/gridSpan") or 1) - 1)
            yield (above := cells)
