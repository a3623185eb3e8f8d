"""Finding the one person whom somebody means."""

from uuid import UUID

from akcept_security.errors import Conflict, NotFound
from akcept_security.identity.actor import Person
from akcept_security.identity.people import People
from akcept_security.storage.database import Reader


async def person_named(people: People, reader: Reader, name_or_id: str) -> Person:
    try:
        found = list((await people.many(reader, [UUID(name_or_id)])).values())
    except ValueError:
        found = []
    found = found or await people.named(reader, name_or_id)
    if not found:
        raise NotFound("unknown_person", "Такого пользователя нет.", "There is no such user.")
    if len(found) > 1:
        raise Conflict(
            "ambiguous_name",
            "Это имя носят несколько пользователей. Укажите идентификатор.",
            "Several users have this name. Give the id.",
        )
    return found[0]
