"""The text layer of a PDF, page by page."""

import re
from collections.abc import Iterator

import pypdfium2 as pdfium  # type: ignore[import-untyped]

from akcept_graphs.knowledge.reading.causes import Unreadable, unread_pages, unreadable
from akcept_graphs.knowledge.reading.legibility import is_garbled
from akcept_graphs.knowledge.reading.passages import Block
from akcept_security.errors import Text

# A scanner's stamp or a page number is no text layer.
_STAMP_CHARACTERS = 120
# PDFium joins a word that was hyphenated at the end of a line, and leaves this mark in it.
_SPLIT_WORD = re.compile("(?<=[a-zа-яё])[\x02\ufffe](?=[a-zа-яё])")
_HYPHEN = re.compile(r"(?<=\w)[\x02\ufffe](?=\w)")


def pdf_blocks(content: bytes, notices: list[Text]) -> Iterator[Block]:
    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        raise unreadable("password" if locked else "damaged_file") from None
    faults: dict[str, list[int]] = {}
    readable = False
    with document:
        for number, page in enumerate(document, 1):
            text = _HYPHEN.sub("-", _SPLIT_WORD.sub("", page.get_textpage().get_text_bounded()))
            if len(text.strip()) < _STAMP_CHARACTERS and _is_picture(page, blank=not text.strip()):
                faults.setdefault("scan", []).append(number)
            elif is_garbled(text, from_font=True):
                faults.setdefault("garbled_text", []).append(number)
            elif text.strip():
                readable = True
                yield Block(text, page=number)
            page.close()
    if faults and not readable:
        raise Unreadable(max(faults, key=lambda code: len(faults[code])), *unread_pages(faults))
    if faults:
        notices.append(unread_pages(faults))


def _is_picture(page: pdfium.PdfPage, *, blank: bool) -> bool:
    """Also a page whose letters were turned into outlines."""
    if blank and sum(1 for _ in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])) > 50:
        return True
    bounds = [image.get_bounds() for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(bounds) and (blank or covered > 0.4 * page.get_width() * page.get_height())
