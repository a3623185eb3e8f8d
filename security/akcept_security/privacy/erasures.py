"""Asking for a person's erasure. It cannot be undone, so it takes two security officers."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal
from uuid import UUID

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.people import People
from akcept_security.privacy.eraser import Eraser
from akcept_security.privacy.grounds import existing, require_reviewer, require_security, stated
from akcept_security.privacy.holds import require_no_hold
from akcept_security.privacy.register import DamagedErasure, Erasure, Record, Register
from akcept_security.storage.database import Database
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page, cursor_number

Paper = Literal["act", "log"]


@dataclass(frozen=True)
class Erasures:
    database: Database
    audit: Audit
    people: People
    register: Register
    eraser: Eraser

    async def request(self, actor: Actor | None, person_id: UUID, reason: str) -> Erasure:
        """Nothing happens to the person until it is confirmed."""
        officer, reason = require_security(actor), stated(reason)
        if officer == person_id:
            raise _second_person_required()
        async with self.database.transaction() as tx:
            subject = await existing(self.people, tx, person_id)
            await require_no_hold(tx, person_id)
            erasure = Erasure(
                person_id=person_id,
                subject=_named(subject),
                reason=reason,
                requested_by=officer,
                officers=[_named(actor.person)] if actor else [],
                requested_at=datetime.now(UTC),
            )
            key = await self.register.add(tx, erasure)
            self.register.save(tx, Record(erasure), key)
            details = (key, {"reason": reason})
            self.audit.record(tx, "erasure.requested", actor=officer, subject=person_id, details=details)
        return erasure

    async def confirm(self, actor: Actor | None, person_id: UUID, *, by: str = "") -> Erasure:
        """The command line confirms alone, and says `by` whom for the act. A job does the rest."""
        officer = require_security(actor)
        name = _named(actor.person) if actor else f"{stated(by)} (командная строка)"
        async with self.database.transaction() as tx:
            await require_no_hold(tx, person_id)
            record, key = await self.register.get(tx, person_id, lock=True)
            erasure = record.erasure
            if erasure.state != "requested":
                return erasure
            if officer and officer in (person_id, erasure.requested_by):
                raise _second_person_required()
            if officer and erasure.requested_by:
                author = await self.people.get(tx, erasure.requested_by)
                if author is None or author.disabled or "security" not in author.roles:
                    raise Conflict(
                        "author_lost_rights",
                        "У автора запроса больше нет на него прав. Отмените запрос и создайте новый.",
                        "Its author no longer has the right to ask for this. Cancel it and request it again.",
                    )
            erasure.state, erasure.confirmed_by = "erasing", officer
            erasure.officers.append(name)
            self.register.save(tx, record, key)
            self.audit.record(tx, "erasure.confirmed", actor=officer, subject=person_id)
            self.eraser.enqueue(tx, person_id)
        return erasure

    async def cancel(self, actor: Actor | None, person_id: UUID) -> None:
        officer = require_security(actor)
        async with self.database.transaction() as tx:
            with suppress(DamagedErasure):
                record, _ = await self.register.get(tx, person_id, lock=True)
                if record.erasure.state != "requested":
                    raise Conflict(
                        "erasure_begun",
                        "Уничтожение уже подтверждено, отменить его нельзя.",
                        "The erasure has been confirmed and cannot be cancelled.",
                    )
            await self.register.remove(tx, person_id)
            self.audit.record(tx, "erasure.cancelled", actor=officer, subject=person_id)

    async def get(self, actor: Actor | None, person_id: UUID) -> Erasure:
        require_reviewer(actor)
        record, _ = await self.register.get(self.database, person_id)
        return record.erasure

    async def page(
        self, actor: Actor | None, *, after: str | None = None, limit: int = DEFAULT_PAGE_SIZE
    ) -> Page[Erasure]:
        """Newest first."""
        require_reviewer(actor)
        rows = await self.register.before(self.database, cursor_number(after) if after else None, limit + 1)
        found = []
        for row in rows[:limit]:
            with suppress(DamagedErasure):
                found.append(self.register.open(row)[0].erasure)
        return Page(found, str(rows[limit - 1]["number"]) if len(rows) > limit else None)

    async def paper(self, actor: Actor | None, person_id: UUID, which: Paper) -> str:
        """The act or the log extract, as written when the erasure ended."""
        reader = require_reviewer(actor)
        async with self.database.transaction() as tx:
            record, _ = await self.register.get(tx, person_id)
            if record.erasure.state != "done":
                raise Conflict(
                    "erasure_unfinished",
                    "Акт появится, когда уничтожение завершится.",
                    "The act is written when the erasure ends.",
                )
            self.audit.record(tx, "erasure.act_read", actor=reader, subject=person_id, facts={"paper": which})
        return record.act if which == "act" else record.log


def _named(person: Person) -> str:
    # A provider may send anything as a name.
    return " ".join(f"{person.display_name} ({person.name})".split())


def _second_person_required() -> Forbidden:
    return Forbidden(
        "second_person_required",
        "Уничтожение запрашивают и подтверждают два разных сотрудника, и не о самих себе.",
        "An erasure is requested and confirmed by two different officers, neither of them its subject.",
    )
