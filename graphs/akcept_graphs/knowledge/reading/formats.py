"""Chooses the reader for a file. Its first bytes count for more than its name."""

import io
import zipfile
from collections.abc import Iterator

from akcept_graphs.knowledge.reading.causes import unreadable
from akcept_graphs.knowledge.reading.names import PICTURES, extension_of
from akcept_graphs.knowledge.reading.passages import Block
from akcept_graphs.knowledge.reading.plain import csv_blocks, csv_rows, decoded, markdown_blocks, text_blocks
from akcept_graphs.knowledge.reading.tables import Table
from akcept_graphs.knowledge.settings import MEGABYTE
from akcept_security.errors import Text

_UNPACKED_MEGABYTES = 300
_PICTURE_STARTS = (b"\xff\xd8\xff", b"\x89PNG", b"II*\x00", b"MM\x00*")
# The container of .doc and .xls, and of any Office file that has a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_STARTS = (_OLD_OFFICE, b"{\\rtf", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"\x7fELF", b"MZ\x90")


def blocks_of(name: str, content: bytes, notices: list[Text]) -> Iterator[Block]:
    """`notices` receives a sentence about each part that had to be left out."""
    extension = extension_of(name)
    if not content.strip():
        raise unreadable("empty_file")
    if content.startswith(b"%PDF-") or (extension == "pdf" and b"%PDF-" in content[:1024]):
        from akcept_graphs.knowledge.reading.pdf import pdf_blocks

        return pdf_blocks(content, notices)
    if content.startswith(b"PK\x03\x04"):
        return _office_blocks(content, notices)
    if content.startswith(_PICTURE_STARTS):
        raise unreadable("scan")
    if content.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in content:
        raise unreadable("password")
    if content.startswith(_OTHER_STARTS):
        raise unreadable("unsupported_format")
    if extension in ("pdf", "docx", "xlsx", *PICTURES):
        raise unreadable("damaged_file")
    text = decoded(content)
    if extension in ("html", "htm"):
        from akcept_graphs.knowledge.reading.html import html_blocks

        return html_blocks(text)
    readers = {"md": markdown_blocks, "markdown": markdown_blocks, "csv": csv_blocks, "tsv": csv_blocks}
    return readers.get(extension, text_blocks)(text)


def tables_of(name: str, content: bytes, notices: list[Text]) -> list[Table]:
    if content.startswith(b"PK\x03\x04") and any(
        each.filename.startswith("xl/") for each in _members(content)
    ):
        from akcept_graphs.knowledge.reading.xlsx import xlsx_tables

        return list(xlsx_tables(content, notices))
    # For the true cause of a file that cannot be read at all.
    next(blocks_of(name, content, notices), None)
    if extension_of(name) not in ("csv", "tsv", "txt") or content.startswith((b"PK\x03\x04", b"%PDF-")):
        raise unreadable("not_a_table")
    return [Table("", list(csv_rows(decoded(content))), [])]


def _members(content: bytes) -> list[zipfile.ZipInfo]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
    # zipfile reads no more of a member than its stated size.
    if sum(member.file_size for member in members) > _UNPACKED_MEGABYTES * MEGABYTE:
        raise unreadable("unpacks_too_large", _UNPACKED_MEGABYTES)
    if any(member.flag_bits & 1 for member in members):
        raise unreadable("password")
    return members


def _office_blocks(content: bytes, notices: list[Text]) -> Iterator[Block]:
    members = _members(content)
    folders = {member.filename.partition("/")[0] for member in members}
    if "word" in folders:
        from akcept_graphs.knowledge.reading.docx import docx_blocks

        blocks = docx_blocks(content)
    elif "xl" in folders:
        from akcept_graphs.knowledge.reading.xlsx import xlsx_blocks

        blocks = xlsx_blocks(content, notices)
    else:
        raise unreadable("unsupported_format")
    any_text = False
    for block in blocks:
        any_text = any_text or bool(block.text.strip())
        yield block
    if not any_text and any("/media/" in member.filename for member in members):
        raise unreadable("scan")
