"""What a browser would show of an HTML page."""

from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from akcept_graphs.knowledge.reading.passages import Block
from akcept_graphs.knowledge.reading.tables import table_blocks

_UNSEEN = ["script", "style", "template", "noscript", "svg", "iframe", "object"]
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_PARAGRAPHS = _HEADINGS | set(
    "p div li dt dd ul ol dl pre blockquote section article header footer main nav aside form "  # noqa: SIM905
    "address figure figcaption table caption tr td th hr center details summary".split()
)
_MOST_MERGED = 100


def html_blocks(text: str) -> Iterator[Block]:
    try:
        page = LexborHTMLParser(text)
    except SelectolaxError:
        # Any text is valid to an HTML5 parser, so this is how it tells of a failed allocation.
        raise MemoryError from None
    page.strip_tags(_UNSEEN)
    if page.body:
        yield from _blocks(page.body, tables=True)


def _blocks(root: LexborNode, *, tables: bool) -> Iterator[Block]:
    words: list[str] = []
    # A stack in place of recursion: tags that are never closed nest thousands deep. A string ends that tag.
    pending: list[LexborNode | str] = ["body", *reversed(list(root.iter(include_text=True)))]
    while pending:
        node = pending.pop()
        if isinstance(node, str) or node.tag in _PARAGRAPHS:
            lines = (" ".join(line.split()) for line in "".join(words).split("\n"))
            yield Block("\n".join(lines), heading=isinstance(node, str) and node in _HEADINGS)
            words = []
        if isinstance(node, str):
            continue
        if node.tag == "-text":
            words.append(node.text().replace("\n", " "))
        elif node.tag == "br":
            words.append("\n")
        elif node.tag == "table" and tables and not _lays_out_the_page(node):
            yield from (Block(caption.text()) for caption in node.css("caption"))
            yield from table_blocks(_rows(node))
        else:
            pending += [node.tag] if node.tag and node.tag in _PARAGRAPHS else []
            pending += reversed(list(node.iter(include_text=True)))


def _lays_out_the_page(table: LexborNode) -> bool:
    return len(table.css("table, h1, h2, h3")) > 1


def _rows(table: LexborNode) -> Iterator[list[str]]:
    # Cells merged downwards, by column: their text, and the last row that they reach.
    above: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(table.css("tr")):
        cells = {column: text for column, (text, last) in above.items() if last >= number}
        column = 0
        for cell in row.css("td, th"):
            while column in cells:
                column += 1
            text = " ".join(block.text for block in _blocks(cell, tables=False))
            for part in range(_span(cell, "colspan")):
                cells[column + part] = "" if part else text
                above[column + part] = cells[column + part], number + _span(cell, "rowspan") - 1
        yield [cells.get(column, "") for column in range(max(cells, default=-1) + 1)]


def _span(cell: LexborNode, name: str) -> int:
    given = (cell.attributes.get(name) or "").strip()
    return min(max(int(given[:4]), 1), _MOST_MERGED) if given.isdecimal() else 1
