"""Two people settle an outcome that the target cannot or will not tell."""

from uuid import UUID

from akcept_security.errors import Conflict, Forbidden, Invalid, Text, Throttled
from akcept_security.gate.decisions import audited, checked_comment
from akcept_security.gate.ledger import Ledger
from akcept_security.gate.operation import Operation, State, Verdict
from akcept_security.gate.outcomes import Outcomes
from akcept_security.gate.signers import Signers
from akcept_security.identity.actor import Actor
from akcept_security.identity.rights import require_session

_MAX_VOTES_EACH = 10
_ASK_AGAIN_SECONDS = 10


class Settlement:
    def __init__(self, ledger: Ledger, signers: Signers, outcomes: Outcomes) -> None:
        self._ledger = ledger
        self._signers = signers
        self._outcomes = outcomes

    async def settle(
        self, actor: Actor, id: UUID, outcome: State, note: str, *, sender_gone: bool = False
    ) -> Operation:
        """Give one of the two votes. A vote for the other outcome starts the count again."""
        require_session(actor)
        note, person = checked_comment(note, required=True), actor.person
        if outcome not in (State.SUCCEEDED, State.FAILED):
            raise Invalid(
                "invalid_outcome", "Исход: исполнена или нет.", "The outcome is succeeded or failed."
            )
        verdict = Verdict.SETTLE_SUCCEEDED if outcome is State.SUCCEEDED else Verdict.SETTLE_FAILED
        async with audited(self._ledger, actor, id, verdict), self._ledger.database.transaction() as tx:
            before = await self._ledger.lock(tx, id)
            await self._signers.require_visible(tx, before, actor)
            if before.state is not State.UNKNOWN:
                raise Conflict("not_unknown", *before.outcome)
            if before.is_batch:
                raise Conflict(
                    "settle_items",
                    "Исход устанавливают для каждой операции пакета отдельно.",
                    "Each item of a batch is settled by itself.",
                )
            rights = await self._signers.rights_to_settle(tx, before, person)
            if not rights:
                await self._signers.require_free(tx, person)
                raise Forbidden(
                    "not_a_settler",
                    "Исход устанавливают инициатор, подписанты и служба безопасности.",
                    "The requester, the signers and security settle an outcome.",
                )
            if outcome is State.FAILED and not sender_gone:
                raise Invalid(
                    "sender_not_confirmed_gone",
                    "Подтвердите, что процесс-отправитель завершён: приостановленный ещё может отправить.",
                    "Confirm that the sending process is gone: a paused one may still send the request.",
                )
            own = [each for each in before.decisions if each.person_id == person.id]
            if sum(each.verdict.startswith("settle") for each in own) >= _MAX_VOTES_EACH:
                raise Conflict(
                    "too_many_votes",
                    f"Вы уже голосовали {_MAX_VOTES_EACH} раз. Исход должны установить другие.",
                    f"You have already voted {_MAX_VOTES_EACH} times. Others must settle this outcome.",
                )
            agreeing = [vote for vote in before.votes if vote.verdict is verdict]
            voters = await self._signers.people(tx, [vote.person_id for vote in agreeing])
            used = [
                right
                for voter in voters.values()
                for right in await self._signers.rights_to_settle(tx, before, voter)
            ]
            settled = any(right.isdisjoint(other) for right in rights for other in used)
            if person.id in voters or (used and not settled):
                raise Conflict(
                    "already_voted",
                    "Нужно подтверждение второго человека. Заместитель и замещаемый считаются за одного.",
                    "A second person must agree. A deputy and their delegator count as one.",
                )
            kept = [*before.signatures, *(agreeing if settled else ())]
            after = before.moved(standing=tuple(each.mac for each in kept))
            after = self._ledger.add(
                tx, after, counts=True, verdict=verdict, person_id=person.id, comment=note
            )
            if settled:
                reason = Text(
                    f"Исход установили два человека: «{note}».", f"Two people settled it: “{note}”."
                )
                after = after.ended(outcome, "settled", reason)
            return await self._ledger.save(
                tx,
                before,
                after,
                outcome.value if settled else "settlement_proposed",
                actor=person.id,
                facts={"evidence": "settlement", "outcome": outcome, "sender_gone": sender_gone},
                details={"comment": note},
            )

    async def look_up(self, actor: Actor, id: UUID) -> Operation:
        """Have the target asked now rather than at the next turn. Nothing is sent again."""
        async with self._ledger.database.transaction() as tx:
            operation = await self._ledger.lock(tx, id)
            await self._signers.require_visible(tx, operation, actor)
            if not self._signers.can_look_up(operation):
                raise Conflict(
                    "cannot_look_up",
                    "Запросить статус этой операции у системы нельзя.",
                    "The system cannot be asked about this operation.",
                )
            if await tx.execute(
                """SELECT FROM audit_entries WHERE operation = %s AND action = 'operation.look_up_requested'
                   AND at > now() - make_interval(secs => %s)""",
                (id, _ASK_AGAIN_SECONDS),
            ):
                raise Throttled(
                    "asked_just_now",
                    "Статус только что запрошен.",
                    "The system has just been asked.",
                    retry_after=_ASK_AGAIN_SECONDS,
                )
            self._outcomes.ask_now(tx, operation)
            self._ledger.audit.record(tx, "operation.look_up_requested", actor=actor.person.id, operation=id)
        return operation
