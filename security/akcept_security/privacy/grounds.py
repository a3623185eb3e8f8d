"""Who may act on another person's data, and the reason that they must state."""

from uuid import UUID

from akcept_security.errors import Invalid, TooLarge
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.people import People, no_such_person
from akcept_security.identity.rights import REVIEWERS, require_officer
from akcept_security.storage.database import Reader

MAX_REASON_CHARACTERS = 1000


def require_security(actor: Actor | None) -> UUID | None:
    """Returns who acts. In this package no actor means the command line, which holds the keyring."""
    if actor is None:
        return None
    require_officer(actor, "security")
    return actor.person.id


def require_reviewer(actor: Actor | None) -> UUID | None:
    if actor is None:
        return None
    require_officer(actor, *REVIEWERS)
    return actor.person.id


def stated(text: str) -> str:
    """One line, so that it cannot pass for other lines of an act."""
    if len(text) > MAX_REASON_CHARACTERS:
        raise TooLarge(
            "reason_too_long",
            f"Текст длиннее {MAX_REASON_CHARACTERS} знаков. Сократите его.",
            f"The text is longer than {MAX_REASON_CHARACTERS} characters. Shorten it.",
        )
    line = " ".join(text.split())
    if not line:
        raise Invalid("reason_required", "Укажите основание.", "State the reason.")
    if not line.isprintable():
        raise Invalid(
            "invalid_text",
            "В тексте есть невидимые знаки. Наберите его заново.",
            "The text holds invisible characters. Type it again.",
        )
    return line


async def existing(people: People, reader: Reader, id: UUID) -> Person:
    person = await people.get(reader, id)
    if person is None:
        raise no_such_person()
    return person
