"""Access lists as people write and read them. They are kept by id, so a renamed person keeps their access."""

from collections.abc import Iterable
from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from akcept_graphs.knowledge.records import Audience
from akcept_security.errors import Invalid
from akcept_security.identity.people import People
from akcept_security.storage.database import Reader

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class Named(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", title="Audience")

    people: tuple[_Name, ...] = Field(default=(), max_length=1000, description="User names or ids")
    groups: tuple[_Name, ...] = Field(default=(), max_length=200)
    everyone: bool = False


def listed(people: Iterable[str], groups: Iterable[str], *, everyone: bool = False) -> Named:
    """From a form or a command, where blank lines mean nothing."""
    try:
        return Named(
            people=tuple(filter(str.strip, people)),
            groups=tuple(filter(str.strip, groups)),
            everyone=everyone,
        )
    except ValidationError:
        raise Invalid(
            "access_list_too_long",
            "В списке может быть до 1000 человек и до 200 групп, имя — до 500 знаков.",
            "A list may hold 1,000 people and 200 groups, each with a name of up to 500 characters.",
        ) from None


async def by_id(people: People, reader: Reader, named: Named) -> Audience:
    ids = set()
    for name in named.people:
        id = as_id(name)
        found = [await people.get(reader, id)] if id else await people.named(reader, name)
        if len(found) > 1:
            raise Invalid(
                "ambiguous_person",
                f"Имя {name} есть у нескольких пользователей. Укажите идентификатор.",
                f"Several people have the name {name}. Give an id.",
            )
        if not found or found[0] is None:
            raise Invalid("person_not_found", f"Пользователя {name} нет.", f"There is no person {name}.")
        ids.add(found[0].id)
    return Audience(people=frozenset(ids), groups=frozenset(named.groups), everyone=named.everyone)


async def by_name(people: People, reader: Reader, audience: Audience) -> Named:
    """What `by_id` takes back. The erased are left out."""
    names = [
        person.name if len(await people.named(reader, person.name)) == 1 else str(person.id)
        for person in (await people.many(reader, audience.people)).values()
    ]
    return Named(
        people=tuple(sorted(names)), groups=tuple(sorted(audience.groups)), everyone=audience.everyone
    )


def as_id(text: str) -> UUID | None:
    try:
        return UUID(text) if text.count("-") == 4 else None
    except ValueError:
        return None
