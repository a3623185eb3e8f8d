"""A tool's result as the model reads it: exactly one JSON object, of bounded length, honest about cuts."""

from typing import Any

import orjson

MAX_CHARACTERS = 8000
_NOTE = (
    "Результат слишком велик и показан не полностью. Не считай по нему итогов, скажи об этом "
    "пользователю или сузь запрос. Сокращено: "
)
_NOTE_ROOM = 600
# A value this short, such as a sum or an account number, is shown whole or not at all.
_UNCUT = 80


def result_text(result: object, limit: int = MAX_CHARACTERS) -> str:
    """At most `limit` characters, which must be 1000 or more. Lists lose whole items from their end."""
    try:
        text = _text(result if isinstance(result, dict) else {"result": result})
    except orjson.JSONEncodeError:
        return _text({"error": "unreadable_result", "message": "Результат нельзя записать как JSON."})
    if len(text) <= limit:
        return text
    cuts: list[str] = []
    kept = _cut(orjson.loads(text), limit - _NOTE_ROOM, "", cuts)
    # Paths are made of the result's own keys, which may be long or need escaping.
    listed = "; ".join(cuts)[:_NOTE_ROOM]
    while len(_text(listed)) > _NOTE_ROOM - len(_NOTE) - 50:
        listed = listed[:-20]
    return _text({"truncated": True, "note": _NOTE + listed, "partial": kept})


def _text(value: object) -> str:
    return orjson.dumps(value, default=str, option=orjson.OPT_NON_STR_KEYS).decode()


def _cut(value: Any, room: int, path: str, cuts: list[str]) -> Any:
    """`room` is at least `_UNCUT`, so there is always a shorter form that fits."""
    if len(_text(value)) <= room:
        return value
    if isinstance(value, dict):
        return _cut_object(value, room, path, cuts)
    if isinstance(value, list):
        kept: list[Any] = []
        left = room - 2
        for item in value:
            if (left := left - len(_text(item)) - 1) < 0:
                break
            kept.append(item)
        cuts.append(f"{path}: элементов {max(1, len(kept))} из {len(value)}")
        return kept or ([_cut(value[0], room - 2, f"{path}.0", cuts)] if room - 2 >= _UNCUT else [])
    head = value[: room - 3]
    while (excess := len(_text(head)) + 1 - room) > 0:
        head = head[: -max(1, excess // 6)]
    cuts.append(f"{path}: символов {len(head)} из {len(value)}")
    return f"{head}…"


def _cut_object(value: dict[str, Any], room: int, path: str, cuts: list[str]) -> dict[str, Any]:
    """Small fields, such as a total or a cursor, stay whole. The large ones share what is left."""
    sizes: dict[str, int] = {}
    spare = room - 2
    for name in sorted(value, key=lambda name: len(_text(value[name])) > _UNCUT):
        size = len(_text(value[name]))
        if (least := len(_text(name)) + 2 + min(size, _UNCUT)) > spare:
            cuts.append(f"{path or 'результат'}: полей {len(sizes)} из {len(value)}")
            break
        sizes[name], spare = size, spare - least
    large = sorted((name for name in sizes if sizes[name] > _UNCUT), key=sizes.__getitem__)
    for done, name in enumerate(large):
        extra = min(sizes[name] - _UNCUT, spare // (len(large) - done))
        sizes[name], spare = _UNCUT + extra, spare - extra
    return {
        name: _cut(item, sizes[name], f"{path}.{name}".lstrip("."), cuts)
        for name, item in value.items()
        if name in sizes
    }
