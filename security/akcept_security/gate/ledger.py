"""The ledger reads and writes operations. A change and its audit entry commit together."""

import hmac
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any
from uuid import UUID

import psycopg
import structlog
from pydantic import TypeAdapter

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, NotFound
from akcept_security.gate import metrics
from akcept_security.gate.operation import Decision, Operation, Origin, Progress, Revision, State
from akcept_security.gate.policy.controls import WITHOUT_EFFECT, Controls
from akcept_security.gate.policy.terms import Clock
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Authenticator, Keys
from akcept_security.storage.database import Database, Reader, Row, Transaction

log = structlog.get_logger()

type Observer = Callable[[Transaction, Operation], Awaitable[None]]
# Takes the id, the number and the thread of an operation whose record cannot be opened.
type DamageObserver = Callable[[Transaction, UUID, int, UUID], Awaitable[None]]

_REVISION, _PROGRESS, _DECISION = TypeAdapter(Revision), TypeAdapter(Progress), TypeAdapter(Decision)

# Name the rows as `o` after it.
SELECT = """SELECT o.id, o.number, o.version, o.revision, o.state, o.requester_id, o.created_at, o.changed_at,
        o.deadline, o.progress, k.keyring_key, k.wrapped,
        (SELECT sealed FROM operation_revisions
         WHERE operation_id = o.id AND revision = o.revision) AS signed,
        ARRAY(SELECT sealed FROM decisions WHERE operation_id = o.id) AS decisions
    FROM {rows} o LEFT JOIN data_keys k ON k.id = o.id"""
_ONE = SELECT.format(rows="operations") + " WHERE "
_CHANGING = (
    "version, revision, state, shortfall, contradicted, twin, policy_version, places, awaiting, signers,"
    " changed_at, deadline, sender, progress"
)
_VALUES = "%s, %s, %s, %s, %s, %s, %s, %s::text[], %s::text[], %s::uuid[], %s, %s::timestamptz, %s::uuid, %s"
_INSERT = f"""INSERT INTO operations
        (id, number, tool, requester_id, thread_id, batch_id, origin, created_at, {_CHANGING})
    VALUES (%s, %s, %s, %s, %s::uuid, %s::uuid, %s, %s, {_VALUES})"""
# The operation is always locked before its limits and its thread.
_UPDATE = f"UPDATE operations SET ({_CHANGING}) = ({_VALUES}) WHERE id = %s RETURNING 1"


class Damaged(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "operation_damaged",
            "Запись операции изменена в обход Акцепта или стёрта. Обратитесь в службу безопасности.",
            "The operation's record was changed outside Akcept, or erased. Contact security.",
        )


def not_found() -> NotFound:
    return NotFound("operation_not_found", "Такой операции нет.", "There is no such operation.")


class Ledger:
    def __init__(
        self, database: Database, keys: Keys, audit: Audit, controls: Controls, clock: Clock
    ) -> None:
        self.database = database
        self.audit = audit
        self.now = clock
        self.observers: list[Observer] = []
        self.damage_observers: list[DamageObserver] = []
        self._keys = keys
        self._controls = controls

    @cached_property
    def _mac(self) -> Authenticator:
        return self._keys.authenticator("operation")

    def keyed_hash(self, purpose: str, *parts: object) -> bytes:
        return self._mac.of(purpose, *parts)

    def origin_hash(self, origin: Origin) -> bytes:
        return self.keyed_hash("origin", origin.thread_id, origin.call_id)

    async def get(self, reader: Reader, id: UUID) -> Operation:
        operation = await self._first(reader, "o.id = %s", id)
        if operation is None:
            raise not_found()
        return operation

    async def find(self, reader: Reader, origin: Origin) -> Operation | None:
        return await self._first(reader, "o.origin = %s", self.origin_hash(origin))

    async def lock(self, tx: Transaction, id: UUID) -> Operation:
        row = await tx.first(_ONE + "o.id = %s FOR NO KEY UPDATE OF o", (id,))
        if row is None:
            raise not_found()
        # After a wait for the lock the row is new, but the rows of other tables are as before the wait.
        if row["signed"] is not None:
            operation = self.open(row)
            if len(operation.decisions) == operation.progress.decisions_made:
                return operation
        return await self.get(tx, id)

    async def change[Result](
        self,
        seen: Operation,
        apply: Callable[[Transaction, Operation], Awaitable[Result]],
        *,
        lock: bool = False,
    ) -> Result:
        """Nearly always nobody has been first since `seen` was read. Else it is applied again, under lock."""
        if not lock:
            with suppress(psycopg.errors.SerializationFailure):
                async with self.database.transaction() as tx:
                    return await apply(tx, seen)
        async with self.database.transaction() as tx:
            return await apply(tx, await self.lock(tx, seen.id))

    async def _first(self, reader: Reader, condition: str, key: UUID | bytes) -> Operation | None:
        row = await reader.look_up(_ONE + condition, key)
        return None if row is None else self.open(row)

    def open(self, row: Row) -> Operation:
        """Raises `Damaged` unless the row is as the ledger wrote it."""
        id = row["id"]
        try:
            key = self._keys.unwrap(id, row["requester_id"], row)
            signed = key.open(row["signed"] or b"", "operation_revisions", id, row["revision"])
            bound = (id, row["number"], row["version"], row["revision"], row["state"])
            progress = _PROGRESS.validate_json(key.open(row["progress"], "operations", *bound))
        except BrokenSeal:
            metrics.DAMAGED.inc()
            log.error("operation_damaged", operation=str(id))
            raise Damaged from None
        decisions: dict[str, Decision] = {}
        for sealed in row["decisions"]:
            try:
                decision = _DECISION.validate_json(key.open(sealed, "decisions", id))
                decisions[decision.mac] = decision
            except BrokenSeal:
                metrics.DAMAGED.inc()
                log.error("forged_row", table="decisions", operation=str(id))
        return Operation(
            id=id,
            number=row["number"],
            requester_id=row["requester_id"],
            created_at=row["created_at"],
            changed_at=row["changed_at"],
            version=row["version"],
            digest=self._digest(id, row["requester_id"], signed),
            revision=_REVISION.validate_json(signed),
            progress=progress,
            decisions=tuple(sorted(decisions.values(), key=lambda decision: decision.position)),
            key=key,
        )

    def _digest(self, id: UUID, requester_id: UUID, revision: bytes) -> str:
        return self._mac.of_bytes(b"digest" + id.bytes + requester_id.bytes + revision).hex()

    def begin(
        self, tx: Transaction, id: UUID, number: int, requester_id: UUID, revision: Revision
    ) -> Operation:
        """A pending operation with a data key of its own. `insert` and `announce` must follow."""
        now = self.now()
        blank = Operation(
            id=id,
            number=number,
            requester_id=requester_id,
            created_at=now,
            changed_at=now,
            version=1,
            digest="",
            revision=revision,
            progress=Progress(),
            decisions=(),
            key=self._keys.create(tx, id, "operation", requester_id),
        )
        return self.revise(tx, blank, revision)

    def insert(self, tx: Transaction, operation: Operation) -> None:
        revision = operation.revision
        batch_id = revision.batch.batch_id if revision.batch else None
        whose = (operation.requester_id, operation.thread_id, batch_id, self.origin_hash(revision.origin))
        fixed = (operation.id, operation.number, operation.tool, *whose, operation.created_at)
        tx.write(_INSERT, (*fixed, *_columns(operation)))

    def revise(self, tx: Transaction, operation: Operation, revision: Revision) -> Operation:
        """A new revision has a new digest and no signatures. `save` must follow."""
        signed = _REVISION.dump_json(revision)
        sealed = operation.key.seal(signed, "operation_revisions", operation.id, revision.number)
        tx.write(
            "INSERT INTO operation_revisions VALUES (%s, %s, %s)", (operation.id, revision.number, sealed)
        )
        digest = self._digest(operation.id, operation.requester_id, signed)
        return replace(operation, revision=revision, digest=digest).moved(
            standing=(), open_places=tuple(revision.terms.signers), reason=None, reason_code=None
        )

    def add(self, tx: Transaction, operation: Operation, *, counts: bool = False, **act: Any) -> Operation:
        """Add a person's decision on the present revision. `save` must follow."""
        progress = operation.progress
        decision = Decision(
            position=progress.decisions_made,
            at=self.now(),
            revision=operation.revision.number,
            digest=operation.digest,
            **act,
        )
        mac = self._signature(operation.id, decision)
        decision = replace(decision, mac=mac.hex())
        sealed = operation.key.seal(_DECISION.dump_json(decision), "decisions", operation.id)
        tx.write(
            "INSERT INTO decisions VALUES (%s, %s, %s, %s, %s, %s)",
            (operation.id, decision.person_id, decision.verdict.value, decision.at, mac, sealed),
        )
        return replace(operation, decisions=(*operation.decisions, decision)).moved(
            decisions_made=progress.decisions_made + 1,
            standing=(*progress.standing, decision.mac) if counts else progress.standing,
        )

    def is_authentic(self, operation: Operation, decision: Decision) -> bool:
        return hmac.compare_digest(decision.mac, self._signature(operation.id, decision).hex())

    def _signature(self, id: UUID, act: Decision) -> bytes:
        who = (act.person_id, act.place, act.on_behalf_of, act.second_factor)
        return self.keyed_hash(
            "decision", id, act.digest, act.position, act.verdict, *who, act.consents, act.at
        )

    async def save(
        self,
        tx: Transaction,
        before: Operation,
        after: Operation,
        action: str,
        *,
        actor: UUID | None = None,
        facts: Mapping[str, Any] | None = None,
        details: Mapping[str, Any] | None = None,
    ) -> Operation:
        """Without `lock`, the transaction fails with `SerializationFailure` if somebody else was first."""
        after = replace(after, version=before.version + 1, changed_at=self.now())
        tx.write(_UPDATE, (*_columns(after), after.id))
        if after.state is not before.state:
            await self._controls.follow(tx, after.id, after.state, after.terms, after.thread_id)
        if after.reported_state != before.reported_state:
            tx.after_commit(lambda: metrics.count_move(before, after))
        await self.announce(tx, after, action, actor=actor, facts=facts, details=details)
        return after

    async def save_unsent(self, tx: Transaction, moved: Sequence[Operation]) -> list[Operation]:
        """`save` for many locked items of a batch that are signed or end unsent, in a few round trips."""
        saved = [replace(item, version=item.version + 1, changed_at=self.now()) for item in moved]

        async def move(after: Operation) -> None:
            tx.write(_UPDATE, (*_columns(after), after.id))
            tx.after_commit(metrics.MOVES.labels(after.connector, after.state.value).inc)
            await self.announce(tx, after, after.state.value, facts={"code": after.progress.reason_code})

        await tx.write_each(saved, move)
        if ended := [item.id for item in moved if item.state in WITHOUT_EFFECT]:
            await self._controls.limits.release(tx, *ended)
        return saved

    async def announce(
        self,
        tx: Transaction,
        operation: Operation,
        action: str,
        *,
        actor: UUID | None = None,
        facts: Mapping[str, Any] | None = None,
        details: Mapping[str, Any] | None = None,
    ) -> None:
        self.audit.record(
            tx,
            f"operation.{action}",
            actor=actor,
            operation=operation.id,
            subject=operation.requester_id,
            facts={
                "number": operation.number,
                "tool": operation.tool,
                "state": operation.state,
                "revision": operation.revision.number,
                **(facts or {}),
            },
            details=(operation.key, details) if details else None,
        )
        for observer in self.observers:
            await observer(tx, operation)

    async def set_aside(self, id: UUID) -> None:
        """End a damaged operation, so that it is not met again. Limits count it as if it had succeeded."""
        async with self.database.transaction() as tx:
            if row := await tx.first(
                """UPDATE operations SET version = version + 1, deadline = NULL, awaiting = '{}',
                       state = CASE state WHEN 'pending' THEN 'expired' WHEN 'approved' THEN 'blocked'
                                          WHEN 'executing' THEN 'unknown' ELSE state END
                   WHERE id = %s
                     AND (deadline IS NOT NULL OR state IN ('pending', 'approved', 'executing'))
                   RETURNING number, thread_id""",
                (id,),
            ):
                self._controls.limits.start_ageing(tx, id)
                self.audit.record(tx, "operation.damaged", operation=id)
                for observer in self.damage_observers if row["thread_id"] else ():
                    await observer(tx, id, row["number"], row["thread_id"])

    async def write_off(self, tx: Transaction, id: UUID, outcome: State, note: str) -> None:
        """End what `set_aside` left unknown. Hold its row. It stays damaged, and limits still count it."""
        tx.write("UPDATE operations SET version = version + 1, state = %s WHERE id = %s", (outcome.value, id))
        self._controls.limits.start_ageing(tx, id)
        self.audit.record(
            tx,
            "operation.damaged",
            operation=id,
            facts={"written_off_as": outcome},
            details=(self._keys.derived("audit"), {"comment": note}),
        )


def _columns(operation: Operation) -> tuple[object, ...]:
    revision, standing = operation.revision, operation.standing
    bound = (operation.id, operation.number, operation.version, revision.number, operation.state.value)
    return (
        operation.version,
        revision.number,
        operation.state.value,
        None if operation.reported_state is operation.state else str(operation.reported_state),
        operation.contradicted,
        bytes.fromhex(revision.twin),
        revision.terms.version,
        operation.places,
        list(operation.awaiting),
        [each.person_id for each in standing] + [each.on_behalf_of for each in standing if each.on_behalf_of],
        operation.changed_at,
        operation.deadline,
        operation.progress.sender,
        operation.key.seal(_PROGRESS.dump_json(operation.progress), "operations", *bound),
    )
