"""The arguments of a call as JSON: their limits, the way to a value in them, and the sum that they state."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import orjson

from akcept_security.errors import Text
from akcept_security.gate.contract import Arguments, Money, Refusal, Tool
from akcept_security.storage.characters import UNSTORABLE

MAX_BYTES = 256 * 1024
MAX_VALUES = 20_000
MAX_DEPTH = 16
_MAX_INTEGER = 2**63 - 1
# Up to this many digits, a JSON number reads back exactly as it was written.
_EXACT_DIGITS = 15
_DECIMAL = re.compile(r"[0-9]{1,18}(\.[0-9]{1,9})?")
_CURRENCY = re.compile("[A-Za-z]{3}")

type Path = tuple[str | int, ...]


class BadField(Refusal):
    """A form can name the field by its label."""

    path: Path
    cause: Text


def invalid(path: Path, ru: str, en: str) -> Refusal:
    where = ".".join(map(str, path))[:200]
    if not where:
        return Refusal("invalid_arguments", f"Аргументы: {ru}.", f"Arguments: {en}.")
    refusal = BadField("invalid_arguments", f"Поле {where}: {ru}.", f"Field {where}: {en}.")
    refusal.path, refusal.cause = path, Text(ru, en)
    return refusal


def value_at(arguments: Arguments, dotted: str) -> Any:
    value: Any = arguments
    for name in dotted.split("."):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def with_value(arguments: Arguments, dotted: str, value: object) -> Arguments:
    name, _, rest = dotted.partition(".")
    return {**arguments, name: with_value(arguments.get(name) or {}, rest, value) if rest else value}


def leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every scalar, and every empty list or object inside, with the way to it."""
    if isinstance(value, dict) and (value or not path):
        for name, inner in value.items():
            yield from leaves(inner, (*path, name))
    elif isinstance(value, list) and value:
        for index, inner in enumerate(value):
            yield from leaves(inner, (*path, index))
    else:
        yield path, value


def amount_of(tool: Tool, arguments: Arguments) -> Money | None:
    """The sum that the arguments state. None if the tool has none, or only a preview can work it out."""
    value = value_at(arguments, tool.amount_field) if tool.amount_field else None
    if value is None or isinstance(value, dict | list):
        return None
    path = (tool.amount_field or "",)
    if not _DECIMAL.fullmatch(str(value)) or not Decimal(str(value)):
        raise invalid(
            path, "нужна сумма больше нуля, например 1500.50", "give a sum above zero, like 1500.50"
        )
    currency = value_at(arguments, tool.currency_field) if tool.currency_field else None
    if currency is not None and not _CURRENCY.fullmatch(str(currency)):
        path = (tool.currency_field or "",)
        raise invalid(path, "нужен код валюты, например RUB", "give a currency code, like RUB")
    # RUR is the rouble's former code. Under it a sum would escape every limit in RUB.
    money = Money(Decimal(str(value)), str(currency or tool.currency).upper().replace("RUR", "RUB"))
    from babel.numbers import get_currency_precision

    digits = get_currency_precision(money.currency)
    # A tool that states "1.500" has been asked for either one and a half or fifteen hundred.
    if -int(money.amount.as_tuple().exponent) > digits:
        raise invalid(
            path, f"знаков после точки не больше {digits}", f"at most {digits} digits after the point"
        )
    return money


def plain(arguments: Arguments) -> Arguments:
    """A copy that holds only JSON values which can be stored, shown and sent unchanged."""
    seen = 0

    def copied(value: Any, path: Path) -> Any:
        nonlocal seen
        seen += 1
        if seen > MAX_VALUES or len(path) > MAX_DEPTH:
            raise invalid(
                (),
                f"не больше {MAX_VALUES} значений и {MAX_DEPTH} уровней вложенности",
                f"at most {MAX_VALUES} values and {MAX_DEPTH} levels of nesting",
            )
        if isinstance(value, dict):
            return {_text(str(name), path): copied(inner, (*path, name)) for name, inner in value.items()}
        if isinstance(value, list | tuple):
            return [copied(inner, (*path, index)) for index, inner in enumerate(value)]
        if isinstance(value, str):
            return _text(value, path)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int | float):
            return _number(value, path)
        raise invalid(path, "это не значение JSON", "this is not a JSON value")

    result: Arguments = copied(arguments, ())
    if len(orjson.dumps(result)) > MAX_BYTES:
        raise _too_large()
    return result


def _too_large() -> Refusal:
    return invalid((), f"не больше {MAX_BYTES // 1024} КБ", f"at most {MAX_BYTES // 1024} KB")


def _text(text: str, path: Path) -> str:
    if len(text) > MAX_BYTES:
        raise _too_large()
    if UNSTORABLE.search(text):
        raise invalid(
            path, "в тексте есть NUL или одиночный суррогат", "the text holds NUL or a lone surrogate"
        )
    return unicodedata.normalize("NFC", text)


def _number(number: int | float, path: Path) -> int | float:
    # NaN fails the comparison too.
    if not abs(number) <= _MAX_INTEGER:
        raise invalid(
            path, "число слишком велико или не является числом", "the number is too large or not finite"
        )
    if isinstance(number, int):
        return number
    if len(Decimal(repr(number)).normalize().as_tuple().digits) > _EXACT_DIGITS:
        raise invalid(
            path, f"не больше {_EXACT_DIGITS} значащих цифр", f"at most {_EXACT_DIGITS} significant digits"
        )
    return int(Decimal(repr(number))) if number.is_integer() else number
