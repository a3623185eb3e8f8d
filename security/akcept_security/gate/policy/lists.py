"""Allow and deny lists. Doubt counts against the call: denial matches loosely, allowance closely."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from fnmatch import translate
from typing import Any

from akcept_security.gate.contract import Arguments, Refusal
from akcept_security.gate.policy.file import ArgumentList

# Each group is drawn alike in some case or font. All of a group count as its first letter.
_ALIKE = "aаαɑ bвβьъ cсϲ dԁ eеεє gɡ hнηһ iіιıl1ӏ jј kкκ mмμ nпν oоο0ø pрρ qԛ sѕ tтτ uи wԝ xхχ yуυү zζ 3з 6б"
_SKELETON = {ord(letter): group[0] for group in _ALIKE.split() for letter in group}
# Letters by their Unicode category, yet invisible.
_SKELETON.update(dict.fromkeys(map(ord, "\u115f\u1160"), ""))
_NUMBER = re.compile(r"[0-9]{1,40}(\.[0-9]{1,40})?")


def _tidy(text: str) -> str:
    return "".join(text.casefold().split())


def _skeleton(text: str, keep: str = "") -> str:
    """Letters and digits only, with no accents, and with look-alikes made one."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    kept = (str(unicodedata.decimal(sign, sign)) for sign in plain if sign.isalnum() or sign in keep)
    return "".join(kept).translate(_SKELETON)


class _Entries:
    def __init__(self, entries: Iterable[str], normal: Callable[[str], str]) -> None:
        forms = {normal(entry) for entry in entries}
        self._exact = {form for form in forms if "*" not in form}
        masks = [translate(re.sub(r"([?\[])", r"[\1]", form)) for form in forms - self._exact]
        self._masks = re.compile("|".join(masks)) if masks else None

    def __contains__(self, form: str) -> bool:
        return form in self._exact or bool(self._masks and self._masks.match(form))


class Screen:
    """One list, prepared for look-up."""

    def __init__(self, entry: ArgumentList) -> None:
        self.entry = entry
        self._allowed = _Entries(entry.allow, _tidy)
        self._denied = _Entries(entry.deny, lambda text: _skeleton(text, keep="*"))
        # A field that holds a number has lost the zeros with which the list writes it.
        self._denied_numbers = {Decimal(text) for text in entry.deny if _NUMBER.fullmatch(text)}

    def check(self, arguments: Arguments) -> None:
        field = self.entry.field
        found = list(values_at(arguments, field.split(".")))
        if any(self._denies(value) for value in found if value is not None):
            raise Refusal(
                "denied_value",
                f"Политика запрещает такое значение поля «{field}».",
                f"The policy forbids this value of '{field}'.",
            )
        if self.entry.allow and not all(v is not None and _tidy(str(v)) in self._allowed for v in found):
            raise Refusal(
                "value_not_allowed",
                f"Значения поля «{field}» нет в списке разрешённых.",
                f"The value of '{field}' is not on the allowed list.",
            )

    def _denies(self, value: object) -> bool:
        is_number = isinstance(value, int | float | Decimal) and not isinstance(value, bool)
        return _skeleton(str(value)) in self._denied or (
            is_number and Decimal(str(value)) in self._denied_numbers
        )


def values_at(value: Any, path: list[str]) -> Iterator[object]:
    """Every plain value at or under a path, through any arrays. None stands for one that is missing."""
    if isinstance(value, dict) and path:
        yield from values_at(value.get(path[0]), path[1:])
    elif isinstance(value, list | dict):
        for item in (value.values() if isinstance(value, dict) else value) or [None]:
            yield from values_at(item, path)
    else:
        yield value
