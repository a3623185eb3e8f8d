"""The checks with which a use case begins."""

from uuid import UUID

from akcept_security.errors import Forbidden, Text, Unauthenticated
from akcept_security.identity.actor import Actor

OFFICERS = ("admin", "security")
# They read every operation and the audit trail, which an administrator does not.
REVIEWERS = ("security", "auditor")
OVERSEERS = ("admin", *REVIEWERS)
_IN_RUSSIAN = {
    "employee": "сотрудник",
    "operator": "оператор",
    "controller": "контролёр",
    "security": "служба безопасности",
    "auditor": "аудитор",
    "admin": "администратор",
}


def role_label(role: str) -> Text:
    return Text(_IN_RUSSIAN.get(role, role), role)


def not_signed_in() -> Unauthenticated:
    """One reply for every bad credential: why it failed is nobody's business."""
    return Unauthenticated(
        "unauthenticated",
        "Войдите в систему или укажите действующий токен.",
        "Sign in, or give a valid token.",
    )


def require_session(actor: Actor) -> UUID:
    if actor.session_id is None:
        raise Forbidden(
            "session_required",
            "Это может сделать только человек, вошедший в систему. Токен API не подходит.",
            "Only a person who has signed in can do this. An API token cannot.",
        )
    return actor.session_id


def require_role(actor: Actor, *roles: str) -> None:
    if actor.person.roles.isdisjoint(roles):
        ru, en = (", ".join(names) for names in zip(*map(role_label, sorted(roles)), strict=True))
        raise Forbidden(
            "role_required",
            f"Для этого нужна одна из ролей: {ru}.",
            f"This needs one of the roles: {en}.",
        )


def require_officer(actor: Actor, *roles: str) -> None:
    """Administration is done in person, never with an API token."""
    require_session(actor)
    require_role(actor, *roles)


def require_owner_or_officer(actor: Actor, owner_id: UUID) -> None:
    require_session(actor)
    if owner_id != actor.person.id:
        require_role(actor, *OFFICERS)


def owner_unless_officer(actor: Actor) -> UUID | None:
    """Whose sessions and tokens this person may revoke; None for anybody's."""
    require_session(actor)
    return actor.person.id if actor.person.roles.isdisjoint(OFFICERS) else None
