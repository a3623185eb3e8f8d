"""Formats that are text already: txt with 1C's bank statements, Markdown and csv."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from charset_normalizer import from_bytes
from markdown_it import MarkdownIt

from akcept_graphs.knowledge.reading.causes import unreadable
from akcept_graphs.knowledge.reading.legibility import is_garbled, is_plausible_1251
from akcept_graphs.knowledge.reading.passages import Block, unix_lines
from akcept_graphs.knowledge.reading.tables import table_blocks

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_STATEMENT_PART = re.compile(r"^(?=СекцияДокумент=)", re.MULTILINE)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_SAMPLE_ROWS = 200
_SAYS_DOS = "Кодировка=DOS".encode("cp866")


def decoded(content: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or Windows-1251. No other code page can be told from that one for sure."""
    # A statement that 1C saved for DOS says so in its heading.
    encodings = ["cp866"] if _SAYS_DOS in content[:200] else ["utf_16", "utf_8", "cp1251"]
    # With no sample to judge by, the library takes the first that fits. Its statistics misjudge short texts.
    found = from_bytes(
        content, cp_isolation=encodings, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    text = unix_lines(str(found or "").lstrip("\ufeff"))
    if found is None or is_garbled(text) or (found.encoding == "cp1251" and not is_plausible_1251(text)):
        raise unreadable("garbled_text")
    return text


def text_blocks(text: str) -> Iterator[Block]:
    if text.lstrip().startswith("1CClientBankExchange"):
        yield from _statement_blocks(text)
    elif _BLANK_LINE.search(text.strip()):
        yield from map(Block, _BLANK_LINE.split(text))
    else:
        # With no blank line anywhere, as Word saves text, each line is a paragraph.
        yield from (Block(line, ending="\n") for line in text.split("\n"))


def _statement_blocks(text: str) -> Iterator[Block]:
    """Each payment is a section of its own, so its sum is never parted from its payee."""
    for part in _STATEMENT_PART.split(text):
        fields = dict(line.strip().partition("=")[::2] for line in part.split("\n"))
        if kind := fields.get("СекцияДокумент"):
            yield Block(f"{kind} № {fields.get('Номер', '')} от {fields.get('Дата', '')}", heading=True)
        yield Block(_BLANK_LINE.sub("\n", part))


def markdown_blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    done = 0
    for token in MarkdownIt("commonmark").enable("table").disable("inline").parse(text):
        if token.level or not token.map:
            continue
        start, end = token.map
        yield Block("\n".join(lines[done:start]))
        if token.type == "table_open":
            for number in range(start, end):
                yield Block(lines[number], columns=lines[start] if number > start else None, ending="\n")
        else:
            yield Block("\n".join(lines[start:end]), heading=token.type == "heading_open")
        done = end
    yield Block("\n".join(lines[done:]))


def csv_blocks(text: str) -> Iterator[Block]:
    return table_blocks(csv_rows(text))


def csv_rows(text: str) -> Iterator[list[str]]:
    csv.field_size_limit(max(len(text), 1))
    if stated := _SEPARATOR_LINE.match(text):
        return _rows(text[stated.end() :], stated[1])
    if separator := _separator(text[:100_000]):
        return _rows(text, separator)
    return ([",".join(row)] for row in _rows(text, ";"))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _separator(sample: str) -> str | None:
    """The one that cuts the most rows to one width. `csv.Sniffer` falls for title rows and decimal commas."""
    agreement = {}
    for separator in ";\t|,":
        widths = Counter(len(row) for row in islice(_rows(sample, separator), _SAMPLE_ROWS) if len(row) > 1)
        agreement[separator] = max(widths.values(), default=0)
    # Phrases do not all have the same three or more commas.
    is_table = len(widths) == 1 and min(widths) > 3 and agreement[","] > 1
    # In a single column of sums, or of phrases, commas separate nothing.
    if not is_table and not re.search(r"\D,\S|\d,[^\d ]|\d,\d+(?:\.\d+)?,", sample):
        agreement[","] = 0
    best = max(agreement.values())
    return next((each for each, rows in agreement.items() if rows and rows >= 0.6 * best), None)
