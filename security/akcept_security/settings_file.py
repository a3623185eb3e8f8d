"""Reading a YAML file into a model, with errors that name the file, the line and the key."""

import difflib
import re
import typing
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from akcept_security.errors import SetupError

type Place = tuple[str | int, ...]

MAX_BYTES = 4 * 1024 * 1024
_MAX_VALUES = 500_000
_MAX_ERRORS = 20
# What an editor or a web page puts where YAML needs plain spaces.
_FALSE_SPACE = re.compile(r"^[ -]*[\t\xa0]|^[ -]*[\w.]+:\xa0")
_TAG = "tag:yaml.org,2002:"
_NUMBER_TAGS = {_TAG + "int": int, _TAG + "float": float}


class SettingsDocument:
    """The values of a file, and where each was written."""

    def __init__(self, content: str | bytes, name: str) -> None:
        self._name = name
        self._content = content
        self._lines: dict[Place, int] = {}
        self._outside: dict[Place, str] = {}
        self._count = 0
        if len(content) > MAX_BYTES:
            raise SetupError(f"{name} is larger than {MAX_BYTES // 2**20} MB.")
        try:
            root = yaml.compose(content, yaml.SafeLoader)
            values = self._value(root, ()) if root else None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            begun = (
                f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
            )
            raise SetupError(
                f"{name}, line {line}: not valid YAML: {error.problem}{begun}.{self._hint()}"
            ) from None
        except yaml.YAMLError:
            raise SetupError(
                f"{name} is not UTF-8 text, or has control characters. Save it as UTF-8."
            ) from None
        except RecursionError:
            raise SetupError(f"{name} is nested too deeply, or an alias refers to itself.") from None
        if not isinstance(values, dict | None):
            raise SetupError(
                f"{name} must consist of `key: value` lines, with a space after the colon.{self._hint()}"
            )
        self.values: dict[Any, Any] = values or {}

    @classmethod
    def read(cls, path: Path) -> SettingsDocument:
        try:
            with path.open("rb") as file:
                return cls(file.read(MAX_BYTES + 1), str(path))
        except OSError as error:
            raise SetupError(f"Cannot read {path}: {error.strerror}.") from None

    def override(self, place: Sequence[str], value: object, source: str) -> None:
        """Set a value from outside the file. Keys match the file's in any case; errors name `source`."""
        values, found = self.values, []
        for depth, key in enumerate(place, start=1):
            key = next((known for known in values if str(known).lower() == key.lower()), key.lower())
            found.append(key)
            if depth == len(place) or not isinstance(values.get(key), dict):
                values[key] = value if depth == len(place) else {}
                self._outside[tuple(found)] = source
            values = values[key]
        self._outside[tuple(found)] = source

    def where(self, place: Sequence[str | int]) -> str:
        """The file and line of a key, or of the nearest key above it."""
        for length in range(len(place), 0, -1):
            above = tuple(place[:length])
            if above in self._outside:
                return self._outside[above]
            if above in self._lines:
                return f"{self._name}, line {self._lines[above]}"
        return self._name

    def validate[Model: BaseModel](
        self, model: type[Model], context: Mapping[str, Any] | None = None
    ) -> Model:
        try:
            return model.model_validate(self.values, context=context)
        except ValidationError as failure:
            errors = [error for error in failure.errors() if not _only_lost_entries(error)]
            # A misspelled key comes first: it is the usual cause of a missing one.
            errors.sort(key=lambda error: error["type"] != "extra_forbidden")
            lines = dict.fromkeys(self._explain(error, model) for error in errors[:_MAX_ERRORS])
            raise SetupError("\n".join(lines) + self._hint()) from None

    def _hint(self) -> str:
        text = self._content if isinstance(self._content, str) else self._content.decode(errors="ignore")
        for number, line in enumerate(text.split("\n"), start=1):
            if _FALSE_SPACE.match(line):
                return f"\nLine {number} has a tab or a no-break space where YAML needs plain spaces."
        return ""

    def _explain(self, error: ErrorDetails, model: type[BaseModel]) -> str:
        place = self._written(error["loc"], keep_last=error["type"] == "missing")
        key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
        if error["type"] == "extra_forbidden":
            known = set(_keys_at(model, place[:-1])) - {place[-1]}
            close = difflib.get_close_matches(str(place[-1]).lower(), known, n=1)
            hint = f"Did you mean `{close[0]}`?" if close else f"Known here: {', '.join(sorted(known))}."
            return f"{self.where(place)}: unknown key `{key}`. {hint}"
        if error["type"] == "missing":
            return f"{self.where(place)}: `{key}` is required."
        if error["type"] in ("model_type", "model_attributes_type", "dict_type"):
            return f"{self.where(place)}: `{key}` must hold `key: value` pairs."
        reason = error["msg"].removeprefix("Value error, ").rstrip(".")
        return f"{self.where(place)}: {f'`{key}`: ' if key else ''}{reason}."

    def _written(self, location: Place, *, keep_last: bool) -> Place:
        """The location without the names that pydantic adds for the branches of a union."""
        value: Any = self.values
        place = []
        for depth, part in enumerate(location, start=1):
            if keep_last and depth == len(location):
                place.append(part)
            elif part in (
                range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
            ):
                place.append(part)
                value = value[part]
        return tuple(place)

    def _value(self, node: yaml.Node, place: Place) -> Any:
        self._count += 1
        if self._count > _MAX_VALUES:
            raise SetupError(f"{self._name} expands to more than {_MAX_VALUES:,} values.")
        self._lines.setdefault(place, node.start_mark.line + 1)
        if not node.tag.startswith(_TAG):
            raise SetupError(f"{self.where(place)}: a value that begins with ! needs quotes.")
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        return _scalar(node)

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            here = f"{self._name}, line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise SetupError(f"{here}: a key must be plain text.")
            if key.tag == _TAG + "merge":
                for base in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(base, yaml.MappingNode):
                        raise SetupError(f"{here}: `<<` must refer to `key: value` pairs.")
                    merged = self._value(base, place) | merged
                continue
            if key.value in own:
                first = self._lines[(*place, key.value)]
                raise SetupError(f"{here}: duplicate key `{key.value}`, already set on line {first}.")
            self._lines[(*place, key.value)] = key.start_mark.line + 1
            own[key.value] = self._value(value, (*place, key.value))
        return merged | own


def _scalar(node: yaml.Node) -> object:
    """Only what reads back as it was typed becomes a number or a boolean.

    YAML would take 10:30 for 630, 044525225 for an octal number and the country NO for false. Those stay
    text, and pydantic converts text wherever a field wants something else.
    """
    text: str = node.value
    if node.tag == _TAG + "null":
        return None
    if node.tag == _TAG + "bool" and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if number := _NUMBER_TAGS.get(node.tag):
        try:
            value = number(text)
        except ValueError:
            return text
        return value if str(value) == text.replace("_", "") else text
    return text


def _only_lost_entries(error: ErrorDetails) -> bool:
    """pydantic measures a list without its faulty entries, which have errors of their own."""
    given = error["input"]
    return (
        error["type"] == "too_short"
        and isinstance(given, tuple | list)
        and len(given) >= error["ctx"]["min_length"]
    )


def _keys_at(annotation: Any, place: Place) -> Iterator[str]:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is None and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {field.alias or name: field for name, field in annotation.model_fields.items()}
        if not place:
            yield from fields
        elif field := fields.get(str(place[0])):
            yield from _keys_at(field.annotation, place[1:])
        return
    is_container = isinstance(origin, type) and issubclass(origin, Mapping | Sequence | set | frozenset)
    for argument in arguments:
        yield from _keys_at(argument, place[1:] if is_container else place)
