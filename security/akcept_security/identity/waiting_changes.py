"""Changes to accounts that wait for a second person, sealed with the key of their author."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import UUID, uuid4

from akcept_security.errors import NotFound, Throttled
from akcept_security.identity.actor import Person
from akcept_security.identity.changes import Change, NewAccount
from akcept_security.identity.people import ACCOUNT_COLUMNS, Account, People, report_forged
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Reader, Row, Transaction

_WAITS_FOR = timedelta(days=3)
_MAX_WAITING = 1000
_SELECT = f"""
    SELECT c.id AS change_id, c.person_id, c.expires_at, c.change, {ACCOUNT_COLUMNS}
    FROM account_changes c JOIN people p ON p.id = c.author_id JOIN data_keys k ON k.id = p.id
    WHERE c.expires_at > now()
"""


@dataclass(frozen=True)
class WaitingChange:
    id: UUID
    author: Person
    person_id: UUID
    name: str
    # A `NewAccount` if the person does not exist yet. It never holds the password.
    change: Change
    sets_password: bool
    expires_at: datetime


class WaitingChanges:
    def __init__(self, people: People) -> None:
        self._people = people

    async def put(
        self, tx: Transaction, author: Account, person: Person, change: Change, password_hash: str | None
    ) -> WaitingChange:
        tx.write("DELETE FROM account_changes WHERE expires_at < now()")
        if (await tx.one("SELECT count(*) FROM account_changes"))["count"] >= _MAX_WAITING:
            raise Throttled(
                "too_many_changes",
                f"Подтверждения ждут уже {_MAX_WAITING} изменений. Сначала разберите их.",
                f"{_MAX_WAITING} changes already wait for confirmation. Settle them first.",
            )
        id, expires_at = uuid4(), datetime.now(UTC) + _WAITS_FOR
        change = change.model_copy(update={"password": None})
        content = [person.name, change.model_dump(mode="json"), password_hash]
        sealed = author.key.seal_json(content, "account_changes", id, person.id, expires_at.timestamp())
        tx.write(
            "INSERT INTO account_changes VALUES (%s, %s, %s, %s, %s)",
            (id, author.person.id, person.id, expires_at, sealed),
        )
        return WaitingChange(
            id, author.person, person.id, person.name, change, bool(password_hash), expires_at
        )

    async def all(self, reader: Reader) -> list[WaitingChange]:
        rows = await reader.all(f"{_SELECT} ORDER BY c.expires_at")
        return [found[0] for row in rows if (found := self._open(row))]

    async def take(self, tx: Transaction, id: UUID) -> tuple[WaitingChange, str | None]:
        """Remove a change, and return it with the hash of its password."""
        # The person first, as everything that changes an account does.
        await tx.execute(
            "SELECT FROM people WHERE id = (SELECT person_id FROM account_changes WHERE id = %s)"
            " FOR NO KEY UPDATE",
            (id,),
        )
        row = await tx.first(f"{_SELECT} AND c.id = %s FOR UPDATE OF c", (id,))
        found = self._open(row) if row else None
        if found is None:
            raise NotFound(
                "change_not_found",
                "Это изменение уже подтверждено, отклонено или устарело.",
                "This change has been confirmed or declined, or it is out of date.",
            )
        await tx.execute("DELETE FROM account_changes WHERE id = %s", (id,))
        return found

    async def drop_for(self, tx: Transaction, person_id: UUID) -> None:
        await tx.execute("DELETE FROM account_changes WHERE person_id = %s", (person_id,))

    def _open(self, row: Row) -> tuple[WaitingChange, str | None] | None:
        author = self._people.open(row)
        if author is None:
            return None
        id, person_id, expires_at = row["change_id"], row["person_id"], row["expires_at"]
        try:
            name, fields, password_hash = author.key.open_json(
                row["change"], "account_changes", id, person_id, expires_at.timestamp()
            )
        except BrokenSeal:
            report_forged("account_changes", id)
            return None
        change = (NewAccount if "name" in fields else Change).model_validate(fields)
        waiting = WaitingChange(id, author.person, person_id, name, change, bool(password_hash), expires_at)
        return waiting, password_hash
