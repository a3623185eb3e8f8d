"""Legal holds: while a person is under one, nothing of theirs is erased, aged out or deleted."""

from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID

from pydantic import TypeAdapter

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden, NotFound
from akcept_security.identity.actor import Actor
from akcept_security.identity.people import no_such_person, report_forged
from akcept_security.privacy.grounds import require_reviewer, require_security, stated
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Row, Transaction

# Whatever deletes shares this lock, and a new hold takes it alone: once `place` returns, no deletion that
# missed the hold is still going on. The two-part key keeps it apart from the gate's hashed ones.
_SHARE = "SELECT pg_advisory_xact_lock_shared(179, 0)"
_TAKE = "SELECT pg_advisory_xact_lock(179, 0)"


@dataclass(frozen=True)
class Hold:
    person_id: UUID
    reason: str = ""
    placed_by: UUID | None = None
    placed_at: datetime | None = None
    # False for a row that Akcept did not write. It holds all the same, until somebody lifts it.
    authentic: bool = False


_HOLD = TypeAdapter(Hold)


async def held_people(tx: Transaction) -> list[UUID]:
    """No hold is added until the transaction ends."""
    await tx.execute(_SHARE)
    return [row["person_id"] for row in await tx.all("SELECT person_id FROM legal_holds")]


async def require_no_hold(tx: Transaction, person_id: UUID) -> None:
    if person_id in await held_people(tx):
        raise Conflict(
            "legal_hold",
            "Эти данные сейчас нельзя удалять: служба безопасности распорядилась их сохранить.",
            "This data cannot be deleted now: security has placed it under a legal hold.",
        )


class Holds:
    def __init__(self, database: Database, keys: Keys, audit: Audit) -> None:
        self._database = database
        self._key = keys.derived("legal holds")
        self._audit_key = keys.derived("audit")
        self._audit = audit

    async def all(self, actor: Actor | None) -> list[Hold]:
        require_reviewer(actor)
        return [self._opened(row) for row in await self._database.all("SELECT * FROM legal_holds ORDER BY 1")]

    async def place(self, actor: Actor | None, person_id: UUID, reason: str) -> Hold:
        officer = require_security(actor)
        hold = Hold(person_id, stated(reason), officer, datetime.now(UTC), authentic=True)
        sealed = self._key.seal(_HOLD.dump_json(hold), "legal_holds", person_id)
        async with self._database.transaction() as tx:
            await tx.execute(_TAKE)
            # An erased person counts too: their operations and their act may have to be kept.
            if await tx.first("SELECT FROM people WHERE id = %s", (person_id,)) is None:
                raise no_such_person()
            if not await tx.execute(
                "INSERT INTO legal_holds VALUES (%s, %s) ON CONFLICT DO NOTHING", (person_id, sealed)
            ):
                raise Conflict(
                    "already_held", "Запрет на удаление уже действует.", "A legal hold is already in force."
                )
            self._record(tx, "hold.placed", officer, person_id, hold.reason)
        return hold

    async def lift(self, actor: Actor | None, person_id: UUID, reason: str) -> None:
        officer, reason = require_security(actor), stated(reason)
        if officer == person_id:
            raise Forbidden(
                "second_person_required",
                "Снять запрет с собственных данных нельзя. Попросите коллегу.",
                "You cannot lift a hold on your own data. Ask a colleague.",
            )
        async with self._database.transaction() as tx:
            if not await tx.execute("DELETE FROM legal_holds WHERE person_id = %s", (person_id,)):
                raise NotFound("hold_not_found", "Такого запрета нет.", "There is no such legal hold.")
            self._record(tx, "hold.lifted", officer, person_id, reason)

    def _record(
        self, tx: Transaction, action: str, officer: UUID | None, person_id: UUID, reason: str
    ) -> None:
        details = (self._audit_key, {"reason": reason})
        self._audit.record(tx, action, actor=officer, subject=person_id, details=details)

    def _opened(self, row: Row) -> Hold:
        try:
            return _HOLD.validate_json(self._key.open(row["sealed"], "legal_holds", row["person_id"]))
        except BrokenSeal:
            report_forged("legal_holds", row["person_id"])
            return Hold(row["person_id"])
