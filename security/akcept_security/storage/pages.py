"""One page of a list, and the cursor that continues it."""

from dataclasses import dataclass

from akcept_security.errors import Invalid

DEFAULT_PAGE_SIZE = 50
MAX_PAGE_SIZE = 1000


@dataclass(frozen=True)
class Page[Item]:
    items: list[Item]
    next: str | None


def invalid_cursor() -> Invalid:
    return Invalid("invalid_cursor", "Ссылка на страницу повреждена.", "The cursor is not one that we gave.")


def cursor_number(cursor: str, digits: int = 18) -> int:
    """Eighteen digits always fit a bigint."""
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) <= digits):
        raise invalid_cursor()
    return int(cursor)
