"""What validation found wrong with a request. Only places and causes: the stock reply echoes the input."""

from collections.abc import Mapping, Sequence
from typing import Any

from akcept_security.errors import Invalid

_MAX_NAMED = 5
# By the type of pydantic's error, or else by its first word.
_RUSSIAN = {
    "missing": "обязательное поле",
    "extra_forbidden": "такого поля нет",
    "json_invalid": "это не JSON",
    "string_too_long": "знаков должно быть не больше {max_length}",
    "string_too_short": "знаков должно быть не меньше {min_length}",
    "too_long": "элементов должно быть не больше {max_length}",
    "too_short": "элементов должно быть не меньше {min_length}",
    "less_than_equal": "нужно число не больше {le}",
    "greater_than_equal": "нужно число не меньше {ge}",
    "string": "нужен текст",
    "int": "нужно целое число",
    "float": "нужно число",
    "bool": "нужно true или false",
    "uuid": "нужен UUID",
    **dict.fromkeys(("enum", "literal"), "допустимо только {expected}"),
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "нужен список"),
    **dict.fromkeys(("dict", "model"), "нужен объект JSON"),
    **dict.fromkeys(("datetime", "timezone"), "нужно время с поясом, например 2030-12-31T09:00+03:00"),
}


def invalid_request(faults: Sequence[Mapping[str, Any]]) -> Invalid:
    named = [(".".join(str(part)[:40] for part in fault["loc"]), fault) for fault in faults[:_MAX_NAMED]]
    ru = "; ".join(f"{place}: {_in_russian(fault)}" for place, fault in named)
    en = "; ".join(f"{place}: {fault['msg']}" for place, fault in named)
    texts = f"Ошибка в запросе. {ru}", f"Invalid request. {en}"
    return Invalid("invalid_request", *(text.encode(errors="replace").decode() for text in texts))


def _in_russian(fault: Mapping[str, Any]) -> str:
    rule = _RUSSIAN.get(fault["type"]) or _RUSSIAN.get(fault["type"].partition("_")[0])
    if rule is None:
        return f"значение не подходит ({fault['msg']})"
    return rule.format_map(fault.get("ctx", {})).replace("' or '", "' или '")
