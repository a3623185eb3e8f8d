"""What people do with a pending operation: sign, reject, return, edit or withdraw it."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from uuid import UUID

from akcept_security.errors import Conflict, Forbidden, Invalid, Problem, Text, TooLarge
from akcept_security.gate.contract import Refusal
from akcept_security.gate.executor import Executor
from akcept_security.gate.ledger import Ledger
from akcept_security.gate.operation import REQUESTER, Operation, State, Verdict
from akcept_security.gate.proposals import Proposals, signed_under, with_requester
from akcept_security.gate.sheet import as_shown
from akcept_security.gate.signers import (
    Signers,
    not_a_signer,
    parties,
    requester_disabled,
    require_whole,
    too_late,
)
from akcept_security.identity.actor import Actor, Level
from akcept_security.identity.rights import require_session
from akcept_security.identity.second_factor import SecondFactor
from akcept_security.storage.database import Reader, Transaction

MAX_COMMENT = 2000
MAX_REVISIONS = 50
MAX_BULK = 100
_REST_WITHDRAWN = Text("Инициатор отозвал то, что не отправлено.", "The requester withdrew what was unsent.")


def checked_comment(comment: str, *, required: bool = False) -> str:
    comment = comment.strip()
    if len(comment) > MAX_COMMENT:
        raise TooLarge(
            "comment_too_long",
            f"Комментарий длиннее {MAX_COMMENT} знаков.",
            f"The comment is longer than {MAX_COMMENT} characters.",
        )
    if required and not comment:
        raise Invalid("comment_required", "Напишите причину.", "Give the reason.")
    return comment.encode(errors="replace").decode()


class Decisions:
    def __init__(
        self,
        ledger: Ledger,
        signers: Signers,
        proposals: Proposals,
        second_factor: SecondFactor,
        executor: Executor,
    ) -> None:
        self._ledger = ledger
        self._signers = signers
        self._proposals = proposals
        self._second_factor = second_factor
        self._executor = executor

    async def decide(
        self,
        actor: Actor,
        id: UUID,
        verdict: Verdict,
        digest: str,
        *,
        comment: str = "",
        code: str | None = None,
        consents: Sequence[str] = (),
    ) -> Operation:
        """Approve, reject or return exactly the revision that has this digest."""
        if verdict not in (Verdict.APPROVE, Verdict.REJECT, Verdict.RETURN):
            raise Invalid("invalid_verdict", "Такого решения нет.", "There is no such verdict.")
        comment = checked_comment(comment, required=verdict is Verdict.RETURN)

        async def apply(tx: Transaction, operation: Operation) -> Operation:
            await self._require_open(tx.aside, actor, operation, digest)
            if verdict is Verdict.APPROVE:
                return await self._approve(tx, actor, operation, comment, code, consents)
            if not await self._signers.is_party(tx.aside, operation, actor.person):
                raise not_a_signer()
            if verdict is Verdict.RETURN:
                return await self._return(tx, actor, operation, comment)
            return await self._end(tx, actor, operation, verdict, State.REJECTED, comment)

        async with audited(self._ledger, actor, id, verdict):
            require_session(actor)
            seen = await self._ledger.get(self._ledger.database, id)
            # Spending a one-time code takes a lock, which must come after the operation's.
            return await self._ledger.change(seen, apply, lock=seen.revision.level is Level.TRANSFER)

    async def reject_many(
        self, actor: Actor, digests: Mapping[UUID, str], comment: str
    ) -> dict[UUID, Operation | Problem]:
        """Each is decided by itself, so one that a colleague got to first does not hold up the rest."""
        require_session(actor)
        comment = checked_comment(comment, required=True)
        if len(digests) > MAX_BULK:
            raise TooLarge(
                "too_many_operations",
                f"Не больше {MAX_BULK} операций за раз.",
                f"At most {MAX_BULK} at a time.",
            )
        results: dict[UUID, Operation | Problem] = {}
        for id, digest in digests.items():
            try:
                results[id] = await self.decide(actor, id, Verdict.REJECT, digest, comment=comment)
            except Problem as problem:
                results[id] = problem
        return results

    async def withdraw(self, actor: Actor, id: UUID, comment: str = "") -> Operation:
        """The requester takes back what is not sent yet. A token that could propose it will do."""
        comment = checked_comment(comment)
        async with (
            audited(self._ledger, actor, id, Verdict.WITHDRAW),
            self._ledger.database.transaction() as tx,
        ):
            operation = await self._ledger.lock(tx, id)
            await self._signers.require_visible(tx, operation, actor)
            if actor.person.id != operation.requester_id or not actor.level.covers(operation.revision.level):
                raise Forbidden(
                    "not_the_requester",
                    "Отозвать операцию может только инициатор.",
                    "Only the requester withdraws.",
                )
            require_whole(operation)
            if not operation.is_withdrawable:
                raise Conflict("already_decided", *operation.outcome)
            if operation.state is State.EXECUTING:
                # The batch goes on to its own outcome, without the items that are still unsent.
                after = self._ledger.add(
                    tx, operation, verdict=Verdict.WITHDRAW, person_id=actor.person.id, comment=comment
                ).moved(reason_code="withdrawn", reason=_REST_WITHDRAWN)
                return await self._save(tx, operation, after, "withdrawn")
            return await self._end(tx, actor, operation, Verdict.WITHDRAW, State.WITHDRAWN, comment)

    async def edit(
        self, actor: Actor, id: UUID, digest: str, arguments: object, comment: str = ""
    ) -> Operation:
        """Replace the arguments. Every check runs again, and nobody's signature carries over."""
        comment, database = checked_comment(comment), self._ledger.database
        async with audited(self._ledger, actor, id, Verdict.EDIT):
            require_session(actor)
            operation = await self._ledger.get(database, id)
            await self._require_open(database, actor, operation, digest)
            if not await self._signers.is_party(database, operation, actor.person):
                raise not_a_signer()
            if operation.is_batch:
                raise Conflict(
                    "batch_not_editable",
                    "Пакет не исправляют. Отзовите его и создайте новый.",
                    "A batch cannot be edited. Withdraw it and propose a new one.",
                )
            await self._signers.require_free(database, actor.person)
            people = await self._signers.people(database, [operation.requester_id], actor.person)
            if operation.requester_id not in people:
                raise requester_disabled()
            tool = self._signers.tool(operation)
            # The preview goes over the network, so it comes before the lock.
            call, draft = await self._proposals.draft(tool, people[operation.requester_id], arguments)
            async with database.transaction() as tx:
                before = await self._ledger.lock(tx, id)
                await self._require_open(tx, actor, before, digest)
                # A second edit must not hide from the signers what a colleague's first one changed.
                asked_for = before.revision.arguments_before_edit if before.editors else before.arguments
                revision = replace(
                    before.revision,
                    number=_next_revision(before),
                    editor_id=actor.person.id,
                    arguments_before_edit=asked_for,
                    returned=False,
                    **draft,
                )
                revision = await self._proposals.admit_edit(tx, id, call, revision)
                after = self._ledger.add(
                    tx, before, verdict=Verdict.EDIT, person_id=actor.person.id, comment=comment
                )
                after = self._ledger.revise(tx, after, revision)
                details = {**as_shown(after), "comment": comment}
                return await self._ledger.save(
                    tx,
                    before,
                    after,
                    "edited",
                    actor=actor.person.id,
                    facts=signed_under(after),
                    details=details,
                )

    async def _require_open(self, reader: Reader, actor: Actor, operation: Operation, digest: str) -> None:
        await self._signers.require_visible(reader, operation, actor)
        await self._signers.require_open(reader, operation, digest)

    async def _approve(
        self,
        tx: Transaction,
        actor: Actor,
        before: Operation,
        comment: str,
        code: str | None,
        ticks: Sequence[str],
    ) -> Operation:
        person, now = actor.person, self._ledger.now()
        people = await self._signers.people(tx.aside, parties(before), person)
        try:
            terms = await self._signers.terms_now(tx.aside, before, people)
        except Refusal as refusal:
            raise Conflict(refusal.code, *refusal.text) from None
        if now >= before.revision.decide_by - before.terms.decide_within + terms.decide_within:
            raise too_late()
        seat, seating = await self._signers.seat(tx.aside, before, terms.signers, people, person)
        consents = _checked_consents(before, seat.place, ticks)
        needs_code = before.revision.level is Level.TRANSFER
        if needs_code:
            await self._second_factor.spend(tx, person, code, before.digest)
        # The signature of somebody who has lost their place stops counting.
        seated = {each.person.id for each in seating.seats}
        after = self._ledger.add(
            tx,
            before.moved(standing=tuple(each.mac for each in before.signatures if each.person_id in seated)),
            counts=True,
            verdict=Verdict.APPROVE,
            person_id=person.id,
            place=seat.place,
            on_behalf_of=seat.on_behalf_of.id if seat.on_behalf_of else None,
            consents=consents,
            second_factor=needs_code,
            comment=comment,
        ).moved(open_places=tuple(seating.open), reason=None, reason_code=None)
        if not seating.complete:
            return await self._save(tx, before, after, "signed")
        after = after.moved(state=State.APPROVED, execute_by=now + terms.execute_within)
        approved = await self._save(tx, before, after, "approved")
        self._executor.follow(tx, approved)
        return approved

    async def _return(self, tx: Transaction, actor: Actor, before: Operation, comment: str) -> Operation:
        if actor.person.id == before.requester_id:
            raise Conflict(
                "own_operation",
                "Свою операцию можно исправить или отозвать.",
                "You can edit or withdraw your own operation.",
            )
        after = self._ledger.add(
            tx, before, verdict=Verdict.RETURN, person_id=actor.person.id, comment=comment
        )
        terms = with_requester(before.terms)
        revision = replace(before.revision, number=_next_revision(before), returned=True, terms=terms)
        after = self._ledger.revise(tx, after, revision).moved(
            reason_code="returned", reason=_quoted(comment)
        )
        return await self._save(tx, before, after, "returned")

    async def _end(
        self, tx: Transaction, actor: Actor, before: Operation, verdict: Verdict, state: State, comment: str
    ) -> Operation:
        after = self._ledger.add(tx, before, verdict=verdict, person_id=actor.person.id, comment=comment)
        after = after.moved(state=state, reason_code=state.value, reason=_quoted(comment))
        return await self._save(tx, before, after, state.value)

    async def _save(self, tx: Transaction, before: Operation, after: Operation, action: str) -> Operation:
        decision = after.decisions[-1]
        facts: dict[str, object] = {"digest": decision.digest, "signature": decision.mac}
        if decision.verdict is Verdict.APPROVE:
            facts |= {
                "place": decision.place,
                "on_behalf_of": decision.on_behalf_of,
                "consents": decision.consents,
                "second_factor": decision.second_factor,
            }
        details = {"comment": decision.comment} if decision.comment else None
        return await self._ledger.save(
            tx, before, after, action, actor=decision.person_id, facts=facts, details=details
        )


@asynccontextmanager
async def audited(ledger: Ledger, actor: Actor, id: UUID, verdict: Verdict) -> AsyncIterator[None]:
    """An attempt that a rule turned down belongs in the trail too."""
    try:
        yield
    except (Forbidden, Conflict, Refusal) as problem:
        async with ledger.database.transaction() as tx:
            facts = {"verdict": verdict, "code": problem.code}
            ledger.audit.record(tx, "decision.refused", actor=actor.person.id, operation=id, facts=facts)
        raise


def _next_revision(operation: Operation) -> int:
    if operation.revision.number >= MAX_REVISIONS:
        raise Conflict(
            "too_many_revisions",
            f"У операции уже {MAX_REVISIONS} редакций. Отзовите её и создайте новую.",
            f"The operation already has {MAX_REVISIONS} revisions. Withdraw it and make a new one.",
        )
    return operation.revision.number + 1


def _checked_consents(operation: Operation, place: str, ticks: Sequence[str]) -> tuple[str, ...]:
    revision = operation.revision
    if set(ticks) - (revision.consents.keys() if place == REQUESTER else set()):
        raise Invalid(
            "invalid_consent",
            "Отметить можно только согласия с карточки, и только инициатору.",
            "Only the consents on the card can be ticked, and only by the requester.",
        )
    missing = [flag for flag in revision.preview.consents_needed if flag not in ticks]
    if missing and place == REQUESTER:
        text = revision.consents.get(missing[0], Text(missing[0], missing[0]))
        raise Invalid(
            "consent_required", f"Нужно ваше согласие: {text.ru}", f"Your consent is needed: {text.en}"
        )
    return tuple(sorted(set(ticks)))


def _quoted(comment: str) -> Text | None:
    return Text(f"Причина: «{comment}».", f"Reason: “{comment}”.") if comment else None
