"""An Excel workbook, with values as a Russian Excel shows them. Each sheet is a section."""

import io
import re
from collections.abc import Iterator
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.utils.cell import range_boundaries

from akcept_graphs.knowledge.reading.passages import Block
from akcept_graphs.knowledge.reading.tables import Table, table_blocks
from akcept_security.errors import Text

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_EMPTY_STRING_RESULT = re.compile(rb'<c [^>]*t="str"[^>]*>.*?</c>')
_HIDDEN_ROW = re.compile(rb'<row(?=[^>]* hidden="(?:1|true)")[^>]* r="(\d+)"')
_NO_RESULTS = Text(
    "Часть формул сохранена без результатов и не прочитана. Откройте файл в Excel и сохраните заново.",
    "Some formulas were saved without their results and are left out. Open the file in Excel and save it.",
)


def xlsx_blocks(content: bytes, notices: list[Text]) -> Iterator[Block]:
    for sheet in _sheets(content):
        rows = table_blocks(_rows(sheet, notices))
        if first := next(rows, None):
            yield from (Block(sheet.title, heading=True), first)
            yield from rows


def xlsx_tables(content: bytes, notices: list[Text]) -> Iterator[Table]:
    for sheet in _sheets(content):
        rows = list(_rows(sheet, notices))
        hidden = map(int, _HIDDEN_ROW.findall(_markup(sheet)))
        yield Table(
            sheet.title, rows, list(hidden if sheet.sheet_state == "visible" else range(1, len(rows) + 1))
        )


def _sheets(content: bytes) -> list[Any]:
    return openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    ).worksheets


def _markup(sheet: Any) -> bytes:
    """The streaming reader tells of no merged cells, hidden rows or missing results."""
    with sheet._get_source() as source:
        return bytes(source.read())


def _rows(sheet: Any, notices: list[Text]) -> Iterator[list[str]]:
    markup = _markup(sheet)
    if _UNCALCULATED.search(markup) and _UNCALCULATED.search(_EMPTY_STRING_RESULT.sub(b"", markup)):
        notices.append(_NO_RESULTS)
    merged: dict[int | None, list[tuple[Any, Any]]] = {}
    for cells_range in _MERGED.findall(markup):
        left, top, _, bottom = range_boundaries(cells_range.decode())
        merged.setdefault(top, []).append((left, bottom))
    del markup
    # Programs other than Excel often state a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    above: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_shown(cell) for cell in row]
        above = {column: each for column, each in above.items() if each[1] >= number}
        # A cell merged downwards speaks for each of its rows that has anything else in it.
        for column, (text, _) in above.items() if any(cells) else ():
            cells += [""] * (column - len(cells))
            cells[column - 1] = text
        for left, bottom in merged.get(number, ()):
            if left <= len(cells):
                above[left] = cells[left - 1], bottom
        yield cells


def _shown(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return "ИСТИНА" if value else "ЛОЖЬ"
        case datetime() if value.time() != time():
            return f"{value:%d.%m.%Y %H:%M:%S}".removesuffix(":00")
        case date():
            return f"{value:%d.%m.%Y}"
        case int() | float():
            return _figure(Decimal(value if isinstance(value, int) else f"{value:.15g}"), cell.number_format)
    return str(value)


def _figure(number: Decimal, form: str | None) -> str:
    """Never rounded: a format may add zeros, but what it hides is still part of the sum."""
    form = re.sub(r'"[^"]*"|\\.|\[.*?\]', "", form or "").partition(";")[0]
    percent = "%" if "%" in form else ""
    whole, _, fraction = f"{number.scaleb(2) if percent else number:f}".partition(".")
    places = re.search(r"\.(0+)", form)
    fraction = fraction.rstrip("0").ljust(len(places[1]) if places else 0, "0")
    # An ИНН or БИК keeps its leading zero only in its format.
    if set(form) == {"0"} and number >= 0:
        whole = whole.zfill(len(form))
    return whole + (f",{fraction}" if fraction else "") + percent
