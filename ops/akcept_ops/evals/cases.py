"""A YAML file of cases."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from akcept_security.errors import SetupError
from akcept_security.settings import Duration, Section, SettingsPath
from akcept_security.settings_file import SettingsDocument

SHIPPED = Path(__file__).with_name("russian.yaml")
MAX_CASES = 5000


def _typed_text(value: object) -> object:
    if isinstance(value, dict):
        raise ValueError("a text with a colon in it needs quotes")
    return str(value) if type(value) in (int, float) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("the text is empty")
    return text.strip()


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error.msg}") from None
    return text


def _one_or_many(value: object) -> object:
    return value if isinstance(value, list) else [value]


Words = Annotated[str, BeforeValidator(_typed_text), AfterValidator(_not_blank)]
Several = Annotated[tuple[Words, ...], BeforeValidator(_one_or_many)]
Patterns = Annotated[tuple[Annotated[Words, AfterValidator(_pattern)], ...], BeforeValidator(_one_or_many)]


class Expected(Section):
    tool: Words | None = None
    # Only those named are compared.
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    no_operation: bool = False
    cites: Several = ()
    no_citation: bool = False
    contains: Several = ()
    lacks: Several = ()
    matches: Patterns = ()

    @model_validator(mode="after")
    def _can_pass_and_can_fail(self) -> Self:
        if self.arguments and not self.tool:
            raise ValueError("`arguments` needs `tool`")
        if self.cites and self.no_citation:
            raise ValueError("`cites` and `no_citation` exclude each other")
        if not any(value for _, value in self):
            raise ValueError("name at least one check, such as `tool`, `no_operation` or `contains`")
        return self


class File(Section):
    """Either `file`, or `name` and `text`."""

    file: SettingsPath | None = None
    name: Words | None = None
    text: Words | None = None

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.file) == bool(self.text) or not (self.file or self.name):
            raise ValueError("give either `file`, or `name` and `text`")
        if self.file and not self.file.is_file():
            raise ValueError(f"there is no file {self.file}")
        return self

    @property
    def title(self) -> str:
        return self.name or (self.file.name if self.file else "")

    def content(self, most_bytes: int) -> bytes:
        """One byte past the limit is enough for the reader to refuse it."""
        if self.file is None:
            return (self.text or "").encode()
        try:
            with self.file.open("rb") as file:
                return file.read(most_bytes + 1)
        except OSError as error:
            raise SetupError(f"Cannot read {self.file}: {error.strerror}.") from None


class Document(File):
    collection: Words = "Документы"


class Case(Section):
    name: Words = Field(max_length=200)
    # Several messages are sent in turn, and the last one's run is judged.
    say: Several = Field(min_length=1, max_length=50)
    # They go with the first message.
    attachments: tuple[File, ...] = ()
    assistant: Words | None = None
    note: str = ""
    expect: Expected


class CaseFile(Section):
    # Who wrote the expectations. It is printed with every result.
    labelled_by: Words | None = None
    systems: Literal["configured", "sandbox"] = "configured"
    assistant: Words = "default"
    within: Duration = timedelta(minutes=5)
    documents: tuple[Document, ...] = ()
    cases: tuple[Case, ...] = Field(min_length=1, max_length=MAX_CASES)


@dataclass(frozen=True)
class CaseSet:
    file: CaseFile
    source: SettingsDocument

    @classmethod
    def load(cls, path: Path) -> Self:
        source = SettingsDocument.read(path)
        loaded = cls(source.validate(CaseFile, {"folder": path.absolute().parent}), source)
        names: set[str] = set()
        titles = {document.title for document in loaded.file.documents}
        for number, case in enumerate(loaded.file.cases):
            if case.name in names:
                raise loaded.fault(f"another case is named `{case.name}`", "cases", number, "name")
            names.add(case.name)
            known = titles | {file.title for file in case.attachments}
            for title in set(case.expect.cites) - known:
                reason = f"`{title}` is not among the set's `documents` or the case's `attachments`"
                raise loaded.fault(reason, "cases", number, "expect", "cites")
        return loaded

    def chosen(self, patterns: Collection[str]) -> list[Case]:
        cases = self.file.cases
        for pattern in patterns:
            if not any(fnmatchcase(case.name, pattern) for case in cases):
                raise SetupError(f"No case has a name like `{pattern}`.")
        return [case for case in cases if any(fnmatchcase(case.name, each) for each in patterns or ["*"])]

    def fault(self, reason: str, *place: Any) -> SetupError:
        return SetupError(f"{self.source.where(place)}: {reason.rstrip('.')}.")

    def require_known(self, reads: Collection[str], writes: Collection[str]) -> None:
        """A misspelled tool would pass for the model's failure."""
        for number, case in enumerate(self.file.cases):
            tool, place = case.expect.tool, ("cases", number, "expect", "tool")
            if tool and tool not in reads and tool not in writes:
                raise self.fault(
                    f"no tool `{tool}`. There are: {', '.join(sorted({*reads, *writes}))}", *place
                )
            if tool in writes and case.expect.no_operation:
                raise self.fault(f"`{tool}` makes an operation, and `no_operation` forbids that", *place)
