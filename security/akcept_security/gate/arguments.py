"""Arguments are checked, completed and made canonical before anyone sees them."""

import copy
import re
import unicodedata
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import islice
from typing import Any

import orjson
from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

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

Schema = Mapping[str, Any]
Path = tuple[str | int, ...]


# People who correct an operation read these too. The library's own words are in English.
_RUSSIAN_TYPES = {"integer": "нужно целое число", "number": "нужно число", "string": "нужен текст"}
_RUSSIAN_RULES = {
    "minimum": "нужно число не меньше {}",
    "maximum": "нужно число не больше {}",
    "exclusiveMinimum": "нужно число больше {}",
    "exclusiveMaximum": "нужно число меньше {}",
    "multipleOf": "нужно число, кратное {}",
    "minLength": "знаков должно быть не меньше {}",
    "maxLength": "знаков должно быть не больше {}",
    "pattern": "значение должно подходить под шаблон {}",
}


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


def _in_russian(error: ValidationError) -> str | None:
    rule, bound = str(error.validator), str(error.validator_value)[:300]
    if isinstance(error.schema, Mapping) and error.schema.get("format") == "decimal" and rule == "pattern":
        return "нужно число, например 1500.50"
    if rule == "type":
        return _RUSSIAN_TYPES.get(bound)
    return _RUSSIAN_RULES.get(rule, "").format(bound) or None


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


def _multiple_of(validator: Any, step: float, value: Any, _: Schema) -> Iterator[ValidationError]:
    # In binary, 0.07 is no multiple of 0.01.
    if validator.is_type(value, "number"):
        quotient = Decimal(str(value)) / Decimal(str(step))
        if quotient != quotient.to_integral_value():
            yield ValidationError(f"{value} is not a multiple of {step}")


class ArgumentSchema:
    """A tool's schema, compiled once. Raises ValueError if it is no JSON Schema."""

    def __init__(self, tool: Tool) -> None:
        self._root = dict(tool.schema)
        self._consents = tool.consents
        dialect = validators.validator_for(self._root, default=Draft202012Validator)
        # An empty registry fetches nothing, whatever a $ref names.
        registry: Registry[Any] = Registry()
        self._resolver = registry.resolver_with_root(DRAFT202012.create_resource(self._root))
        try:
            dialect.check_schema(self._root)
            for path, reference in leaves(self._root):
                if path[-1:] == ("$ref",) and isinstance(reference, str):
                    self._resolver.lookup(reference)
        except SchemaError as error:
            raise ValueError(f"its schema is invalid at {error.json_path}: {error.message[:200]}") from None
        except Unresolvable as error:
            raise ValueError(f"its schema refers to {error.ref}, which is not inside it") from None
        self._validator = validators.extend(dialect, {"multipleOf": _multiple_of})(  # type: ignore[no-untyped-call]
            self._root, registry=registry, format_checker=dialect.FORMAT_CHECKER
        )

    def decimals(self, arguments: Arguments) -> tuple[str, ...]:
        """The dotted paths of the values that the schema calls decimal numbers."""

        def found(value: Any, schemas: list[Schema], path: Path) -> Iterator[Path]:
            parts = [part for schema in schemas for part in self._parts(schema, value, 0)]
            if isinstance(value, dict):
                for name, inner in value.items():
                    named = [part.get("properties", {}).get(name) for part in parts]
                    yield from found(inner, named, (*path, name))
            elif isinstance(value, list):
                for index, inner in enumerate(value):
                    yield from found(inner, [_item_schema(part, index) for part in parts], (*path, index))
            elif any(part.get("format") == "decimal" for part in parts):
                yield path

        return tuple(".".join(map(str, path)) for path in found(arguments, [self._root], ()))

    def check(self, given: object) -> Arguments:
        """The canonical form, or a `Refusal` that tells the model what to mend."""
        if not isinstance(given, dict):
            raise invalid((), "нужен объект JSON", "give a JSON object")
        arguments: Arguments = self._complete(plain(given), [self._root], ())
        for flag in self._consents:
            if value_at(arguments, flag) is not None:
                raise invalid((flag,), "это согласие даёт только человек", "only a person gives this consent")
        error = best_match(islice(self._validator.iter_errors(arguments), 20))
        if error:
            # The message quotes the value first and states the rule last.
            cause = (
                error.message if len(error.message) < 400 else f"{error.message[:80]}…{error.message[-300:]}"
            )
            russian = _in_russian(error) or f"не подходит под схему ({cause})"
            raise invalid(tuple(error.absolute_path), russian, cause)
        return arguments

    def _complete(self, value: Any, schemas: list[Schema], path: Path) -> Any:
        """Add defaults, order fields as the schema does, and refuse the fields that it does not name."""
        if not isinstance(value, dict | list):
            return value
        parts = [part for schema in schemas for part in self._parts(schema, value, 0)]
        if isinstance(value, list):
            return [
                self._complete(item, [_item_schema(part, index) for part in parts], (*path, index))
                for index, item in enumerate(value)
            ]
        declared: dict[str, list[Schema]] = {}
        for part in parts:
            for name, schema in part.get("properties", {}).items():
                declared.setdefault(name, []).append(schema)
        required = {name for part in parts for name in part.get("required", ())}
        result = {}
        for name, candidates in declared.items():
            # Models write null for an optional field that they mean to leave out.
            given = name in value and (
                value[name] is not None or name in required or all(self._fits(s, None) for s in candidates)
            )
            defaults = [p["default"] for s in candidates for p in self._parts(s, None, 0) if "default" in p]
            if given:
                result[name] = self._complete(value[name], candidates, (*path, name))
            elif defaults and defaults[0] is not None:
                result[name] = self._complete(copy.deepcopy(defaults[0]), candidates, (*path, name))
        for name in sorted(value.keys() - declared.keys()):
            # A map has a schema for its values. An inner object that names no field at all is free-form.
            candidates = [schema for part in parts for schema in _map_schemas(part, name)]
            if not candidates and (declared or not path):
                names = ", ".join(declared)[:500] or "—"
                raise invalid(
                    (*path, name), f"такого поля нет; есть: {names}", f"no such field; use: {names}"
                )
            result[name] = self._complete(value[name], candidates, (*path, name))
        return result

    def _parts(self, schema: Any, value: Any, depth: int) -> Iterator[Schema]:
        """The schema and all that it includes for this value."""
        if not isinstance(schema, Mapping) or depth > MAX_DEPTH:
            return
        yield schema
        included = list(schema.get("allOf", ()))
        if "$ref" in schema:
            included.append(self._resolver.lookup(schema["$ref"]).contents)
        if value is not None:
            for keyword in ("anyOf", "oneOf"):
                branches = schema.get(keyword, ())
                fitting = [branch for branch in branches if self._fits(branch, value)]
                # Of several that fit, the one that names most of the given fields is the one meant.
                included += (
                    [max(fitting, key=lambda each: self._named(each, value, depth))] if fitting else branches
                )
            if "if" in schema:
                included.append(schema.get("then" if self._fits(schema["if"], value) else "else"))
        for inner in included:
            yield from self._parts(inner, value, depth + 1)

    def _named(self, schema: Any, value: Any, depth: int) -> int:
        names = {
            name for part in self._parts(schema, value, depth + 1) for name in part.get("properties", ())
        }
        return len(names & value.keys()) if isinstance(value, dict) else 0

    def _fits(self, schema: Any, value: Any) -> bool:
        return bool(self._validator.evolve(schema=schema).is_valid(value))


def _item_schema(schema: Schema, index: int) -> Any:
    leading = schema.get("prefixItems", ())
    return leading[index] if index < len(leading) else schema.get("items")


def _map_schemas(schema: Schema, name: str) -> list[Schema]:
    found = [
        inner for pattern, inner in schema.get("patternProperties", {}).items() if re.search(pattern, name)
    ]
    others = schema.get("additionalProperties")
    return found or ([others] if others and isinstance(others, Mapping) else [])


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
