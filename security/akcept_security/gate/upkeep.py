"""What happens to operations with nobody deciding: expiry, takeover, a disabled person, a restore."""

from collections.abc import Awaitable
from uuid import UUID

import structlog

from akcept_security.errors import SetupError, Text
from akcept_security.gate.decisions import checked_comment
from akcept_security.gate.executor import NOT_SENT_IN_TIME
from akcept_security.gate.ledger import Damaged, Ledger
from akcept_security.gate.operation import State
from akcept_security.gate.outcomes import Outcomes
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.settings import GateSettings
from akcept_security.gate.signers import Signers, parties, requester_disabled
from akcept_security.identity.actor import Person
from akcept_security.storage.database import Transaction
from akcept_security.storage.durability import accept_copy

log = structlog.get_logger()

_BATCH = 200
_NOT_DECIDED = Text("Её не подписали в срок.", "It was not signed in time.")
_SIGNER_DISABLED = Text(
    "Одна из подписей отменена: учётная запись отключена.", "A signature is void: its signer is disabled."
)


class Upkeep:
    def __init__(
        self, ledger: Ledger, signers: Signers, outcomes: Outcomes, controls: Controls, settings: GateSettings
    ) -> None:
        self._ledger = ledger
        self._signers = signers
        self._outcomes = outcomes
        self._controls = controls
        self._reply_within = settings.reply_within

    async def sweep(self) -> None:
        await self.take_over()
        await self.expire()

    async def expire(self) -> None:
        while True:
            due = await self._ledger.database.all(
                "SELECT id FROM operations WHERE deadline <= %s ORDER BY deadline LIMIT %s",
                (self._ledger.now(), _BATCH),
            )
            done = [await self._apart(row["id"], self._expire(row["id"])) for row in due]
            if len(due) < _BATCH or not all(done):
                return

    async def _expire(self, id: UUID) -> None:
        async with self._ledger.database.transaction() as tx:
            before = await self._ledger.lock(tx, id)
            if before.deadline is None or before.deadline > self._ledger.now():
                return
            pending = before.state is State.PENDING
            code, reason = (
                ("not_decided", _NOT_DECIDED) if pending else ("not_sent_in_time", NOT_SENT_IN_TIME)
            )
            await self._ledger.save(
                tx, before, before.ended(State.EXPIRED, code, reason), "expired", facts={"code": code}
            )

    async def take_over(self) -> None:
        # The executor relies on being left alone for the first half of `takeover_after`.
        rows = await self._ledger.database.all(
            """SELECT id, version, process_is_alive(sender) AS alive FROM operations
               WHERE state = 'executing' AND sender IS NOT NULL AND sending_since < now() - %s
                 AND (NOT process_is_alive(sender) OR sending_since < now() - %s)""",
            (self._ledger.database.takeover_after / 2, self._reply_within),
        )
        for row in rows:
            cause = "no_reply" if row["alive"] else "sender_lost"
            await self._apart(row["id"], self._outcomes.lose(row["id"], cause, version=row["version"]))

    async def _apart(self, id: UUID, work: Awaitable[None]) -> bool:
        """One operation that cannot be moved must not hold up the others."""
        try:
            await work
        except Damaged:
            await self._ledger.set_aside(id)
        except Exception:
            log.exception("sweep_failed", operation=str(id))
            return False
        return True

    async def void(self, tx: Transaction, person: Person) -> None:
        """A disabled person's signatures stop counting, and what they requested is not sent."""
        rows = await tx.all(
            """SELECT id FROM operations WHERE state IN ('pending', 'approved') AND batch_id IS NULL
               AND (requester_id = %s OR %s = ANY(signers)) ORDER BY id FOR NO KEY UPDATE""",
            (person.id, person.id),
        )
        if rows:
            self._controls.limits.lock_all(tx, [row["id"] for row in rows])
        for row in rows:
            try:
                before = await self._ledger.get(tx, row["id"])
            except Damaged:
                continue
            void = [each for each in before.signatures if person.id in (each.person_id, each.on_behalf_of)]
            after = before.moved(standing=tuple(each.mac for each in before.signatures if each not in void))
            people = await self._signers.people(tx, parties(after))
            seating = await self._signers.seating(tx, after, after.terms.signers, people)
            after = after.moved(open_places=seating.open)
            approved = before.state is State.APPROVED
            if before.requester_id == person.id:
                refusal = requester_disabled()
                after = after.ended(
                    State.BLOCKED if approved else State.WITHDRAWN, refusal.code, refusal.text
                )
            else:
                after = after.ended(
                    State.BLOCKED if approved else State.PENDING, "signer_disabled", _SIGNER_DISABLED
                )
            action = "signature_voided" if after.state is State.PENDING else after.state.value
            facts = {"code": after.progress.reason_code, "person": person.id}
            await self._ledger.save(tx, before, after, action, facts=facts)

    async def restored(self) -> int:
        """Stop everything, and make each open operation unknown. Returns how many. Safe to repeat."""
        database = self._ledger.database
        async with database.transaction() as tx:
            await self._controls.switch.stop_after_restore(tx)
        rows = await database.all(
            "SELECT id FROM operations WHERE state IN ('pending', 'approved', 'executing')"
        )
        for row in rows:
            try:
                async with database.transaction() as tx:
                    await tx.execute("SELECT set_config('akcept.restored', 'on', true)")
                    operation = await self._ledger.lock(tx, row["id"])
                    if operation.state.unsent or operation.state is State.EXECUTING:
                        await self._outcomes.make_unknown(tx, operation, "restored")
            except Damaged:
                await self._ledger.set_aside(row["id"])
        await self._accept_copy({"operations_unknown": len(rows)})
        return len(rows)

    async def moved(self) -> None:
        """The administrator's word that nothing ran after the dump, so that open operations stay open."""
        await self._accept_copy({"nothing_lost": True})

    async def _accept_copy(self, facts: dict[str, object]) -> None:
        async with self._ledger.database.transaction() as tx:
            accept_copy(tx)
            self._ledger.audit.record(tx, "database.restored", facts=facts)

    async def write_off(self, number: int, outcome: State, note: str) -> None:
        """Close a damaged operation whose outcome is unknown. People cannot, and it blocks its twins."""
        async with self._ledger.database.transaction() as tx:
            row = await tx.first(
                "SELECT id FROM operations WHERE number = %s AND state = 'unknown'", (number,)
            )
            if row is None:
                raise SetupError(f"There is no operation {number} with an unknown outcome.")
            try:
                await self._ledger.lock(tx, row["id"])
            except Damaged:
                await self._ledger.write_off(tx, row["id"], outcome, checked_comment(note, required=True))
            else:
                raise SetupError(f"Operation {number} is not damaged. Two people settle it on its card.")
