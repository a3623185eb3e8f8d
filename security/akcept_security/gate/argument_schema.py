"""Arguments are checked against the tool's schema, completed and made canonical before anyone sees them."""

import copy
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from akcept_security.gate.arguments import MAX_DEPTH, Path, invalid, leaves, plain, value_at
from akcept_security.gate.contract import Arguments, Tool
from akcept_security.gate.schema_words import in_russian

Schema = Mapping[str, Any]


def _multiple_of(validator: Any, step: float, value: Any, _: Schema) -> Iterator[ValidationError]:
    # In binary, 0.07 is no multiple of 0.01.
    if validator.is_type(value, "number"):
        quotient = Decimal(str(value)) / Decimal(str(step))
        if quotient != quotient.to_integral_value():
            yield ValidationError(f"{value} is not a multiple of {step}")


@cache
def _exact(dialect: Any) -> Any:
    """Once for each dialect, since the library builds a class anew on every call."""
    return validators.extend(dialect, {"multipleOf": _multiple_of})  # type: ignore[no-untyped-call]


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
        self._validator = _exact(dialect)(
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
            raise invalid(tuple(error.absolute_path), in_russian(error), cause)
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
