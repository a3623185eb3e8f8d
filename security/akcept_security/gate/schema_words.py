"""The rules of a JSON Schema in Russian, for people who correct an operation. The library speaks English."""

import json
from collections.abc import Mapping
from typing import Any

from jsonschema import ValidationError

_TYPES = {
    "integer": "нужно целое число",
    "number": "нужно число",
    "string": "нужен текст",
    "boolean": "нужно true или false",
    "array": "нужен список",
    "object": "нужен объект JSON",
    "null": "нужно пустое значение",
}
_RULES = {
    "minimum": "нужно число не меньше {}",
    "maximum": "нужно число не больше {}",
    "exclusiveMinimum": "нужно число больше {}",
    "exclusiveMaximum": "нужно число меньше {}",
    "multipleOf": "нужно число, кратное {}",
    "minLength": "знаков должно быть не меньше {}",
    "maxLength": "знаков должно быть не больше {}",
    "pattern": "значение должно подходить под шаблон {}",
    "format": "нужно значение в формате {}",
    "enum": "допустимы только значения {}",
    "const": "допустимо только значение {}",
    "minItems": "элементов должно быть не меньше {}",
    "maxItems": "элементов должно быть не больше {}",
    "uniqueItems": "элементы не должны повторяться",
    "minProperties": "полей должно быть не меньше {}",
    "maxProperties": "полей должно быть не больше {}",
    "additionalProperties": "есть лишние поля",
    "anyOf": "значение не подходит ни под один из вариантов",
    "oneOf": "значение должно подходить ровно под один из вариантов",
}
_LONGEST_BOUND = 300


def in_russian(error: ValidationError) -> str:
    rule = str(error.validator)
    bound: Any = error.validator_value
    if isinstance(error.schema, Mapping) and error.schema.get("format") == "decimal" and rule == "pattern":
        return "нужно число, например 1500.50"
    if rule == "type":
        return " или ".join(_TYPES[name] for name in ([bound] if isinstance(bound, str) else bound))
    if rule == "required" and isinstance(error.instance, Mapping):
        missing = ", ".join(name for name in bound if name not in error.instance)
        return f"не хватает полей: {missing[:_LONGEST_BOUND]}"
    if rule not in _RULES:
        return f"значение не подходит под правило схемы {rule}" if error.validator else "значение запрещено"
    written = bound if isinstance(bound, str) else json.dumps(bound, ensure_ascii=False, default=str)
    return _RULES[rule].format(written[:_LONGEST_BOUND])
