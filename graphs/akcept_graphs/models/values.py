"""Text and JSON that every later step can store: UTF-8, PostgreSQL and msgpack each refuse something."""

import json
from decimal import Decimal
from typing import Any, NoReturn

from akcept_security.storage.characters import UNSTORABLE

MAX_DEPTH = 32


def storable(text: str) -> str:
    return UNSTORABLE.sub("\ufffd", text)


def is_storable(value: object, depth: int = MAX_DEPTH) -> bool:
    if isinstance(value, str):
        return not UNSTORABLE.search(value)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth > 0 and all(is_storable(item, depth - 1) for item in value)
    return True


def _integer(digits: str) -> int | str:
    return int(digits) if len(digits) <= 20 and -(2**63) <= int(digits) < 2**63 else digits


def _fraction(digits: str) -> float | str:
    return float(digits) if len(digits) <= 32 and Decimal(repr(float(digits))) == Decimal(digits) else digits


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_decoder = json.JSONDecoder(
    parse_int=_integer, parse_float=_fraction, parse_constant=_no_constant, strict=False
)


def exact_json(text: str) -> Any:
    """Parse JSON. A number that a machine word would change, such as an account, keeps its digits as text."""
    try:
        return _decoder.decode(text)
    except RecursionError, ArithmeticError:
        raise ValueError("the JSON is too deep or holds an impossible number") from None
