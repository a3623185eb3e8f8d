"""A table as lines of text. Each row remembers the header, so a passage from the middle still makes sense."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from akcept_graphs.knowledge.reading.passages import Block

_TITLE_ROWS = 30
_FIGURE = re.compile(r"[-+]?[\d .,:/%]+")
_YEAR = re.compile(r"(?:19|20)\d\d")


class Table(NamedTuple):
    """A sheet, or a whole csv file. Blank rows are kept, so `rows[n - 1]` is the row that Excel numbers n."""

    sheet: str
    rows: list[list[str]]
    # By a filter or by hand. All of them, if the sheet is hidden.
    hidden_rows: list[int]


def table_blocks(rows: Iterable[Sequence[str]]) -> Iterator[Block]:
    filled = (cells for row in rows if (cells := _trimmed(row)))
    top = list(islice(filled, _TITLE_ROWS))
    header = _header(top)
    columns = " / ".join(" | ".join(top[number]) for number in header) or None
    for number, cells in enumerate(chain(top, filled)):
        yield Block(" | ".join(cells), columns=columns if number >= header.stop else None, ending="\n")


def _trimmed(row: Sequence[str]) -> list[str]:
    cells = [" ".join(cell.split()) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _header(top: list[list[str]]) -> range:
    """The first row of words that spans the table. Titles above it are narrow."""
    widest = max(map(len, top), default=0)
    for number, cells in enumerate(top):
        if sum(map(bool, cells)) >= max(2, widest / 2) and len(cells) >= widest - 2 and _all_words(cells):
            # Gaps are cells merged across, and the next row then names what is under them.
            merged = "" in cells or len(cells) < widest
            two_rows = merged and number + 1 < len(top) and _all_words(top[number + 1])
            return range(number, number + 1 + two_rows)
    return range(0)


def _all_words(cells: list[str]) -> bool:
    return not any(_FIGURE.fullmatch(cell) and not _YEAR.fullmatch(cell) for cell in cells)
