"""What an administrator may say about an account, and which of it needs a second person."""

import re
import unicodedata
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from akcept_security.identity.actor import Person

_MIXED_WORD = re.compile(r"[a-z][а-яё]|[а-яё][a-z]", re.IGNORECASE)


def _visible(text: str) -> str:
    # This also folds the no-break spaces that come with text pasted from a document.
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    if not text.isprintable():
        raise ValueError("must not contain invisible characters")
    return text


def _name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.@+-]*", text):
        raise ValueError("write letters, digits and . _ - + @ with no spaces")
    if _MIXED_WORD.search(text):
        raise ValueError("must not mix Latin and Cyrillic letters in one word, as it would pass for another")
    return text


def _email(text: str) -> str:
    if text and not re.fullmatch(r"[^\s@<>,;\"]+@[^\s@<>,;\"]+", text):
        raise ValueError("write one address, such as name@example.ru")
    return text


Line = Annotated[str, StringConstraints(max_length=200), AfterValidator(_visible)]
Name = Annotated[Line, AfterValidator(_name)]
Group = Annotated[Line, Field(min_length=1)]


class Change(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    display_name: Line | None = None
    email: Annotated[Line, AfterValidator(_email)] | None = Field(None, description="Empty removes it")
    roles: frozenset[Name] | None = Field(None, max_length=50)
    groups: frozenset[Group] | None = Field(None, max_length=200)
    disabled: bool | None = None
    password: str | None = Field(None, repr=False, description="The person must replace it at sign-in")

    def applied_to(self, person: Person) -> Person:
        return replace(
            person,
            display_name=person.display_name
            if self.display_name is None
            else self.display_name or person.name,
            email=person.email if self.email is None else self.email or None,
            roles=person.roles if self.roles is None else self.roles,
            groups=person.groups if self.groups is None else self.groups,
            disabled=person.disabled if self.disabled is None else self.disabled,
        )

    def could_make_a_signer_of(self, person: Person) -> bool:
        after = self.applied_to(person)
        return (
            self.password is not None
            or not after.roles <= person.roles
            # Leaving a group also leaves its limits.
            or after.groups != person.groups
            or (person.disabled and not after.disabled)
        )


class NewAccount(Change):
    name: Name


class Label(BaseModel):
    """What an API token is for."""

    label: Line = ""
