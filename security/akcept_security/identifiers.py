"""Check digits of Russian identifiers. Each function takes the digits alone, with no spaces or hyphens."""

from collections.abc import Iterable
from itertools import cycle

_INN_WEIGHTS = (3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8)


def _digits(text: str, *lengths: int) -> bool:
    return len(text) in lengths and text.isascii() and text.isdigit()


def _weighted(digits: str, weights: Iterable[int]) -> int:
    return sum(int(digit) * weight for digit, weight in zip(digits, weights, strict=False))


def is_inn(text: str) -> bool:
    """ИНН of a company (10 digits, one of them a check) or of a person (12, two of them checks)."""
    if not _digits(text, 10, 12) or not text.strip("0"):
        return False
    places = (9,) if len(text) == 10 else (10, 11)
    return all(_weighted(text[:at], _INN_WEIGHTS[-at:]) % 11 % 10 == int(text[at]) for at in places)


def is_snils(text: str) -> bool:
    return _digits(text, 11) and _weighted(text[:9], range(9, 0, -1)) % 101 % 100 == int(text[9:])


def is_bik(text: str) -> bool:
    """A БИК has no check digit, only a length."""
    return _digits(text, 9)


def is_account(text: str, bik: str) -> bool:
    """Whether this account can exist at the bank with this БИК."""
    if not (_digits(text, 20) and is_bik(bik)):
        return False
    if text.startswith("03"):  # Treasury accounts have no check digit.
        return True
    # Correspondent accounts, and any account at the Bank of Russia's own offices, are keyed by region.
    at_central_bank = text.startswith("30101") or bik[-3:] in ("000", "001", "002")
    prefix = f"0{bik[4:6]}" if at_central_bank else bik[-3:]
    return _weighted(prefix + text, cycle((7, 1, 3))) % 10 == 0


def passes_luhn(text: str) -> bool:
    """The check on bank cards and ОМС policies."""
    if not _digits(text, *range(12, 20)):
        return False
    doubled = (int(digit) * weight for digit, weight in zip(reversed(text), cycle((1, 2))))
    return sum(sum(divmod(value, 10)) for value in doubled) % 10 == 0
