"""Operations are the company's records. They outlive the people in them, until their own period ends."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from akcept_security.errors import Text
from akcept_security.gate.enclosures import enclosed_content
from akcept_security.gate.gate import Gate
from akcept_security.gate.ledger import SELECT, Damaged
from akcept_security.gate.operation import Operation, State
from akcept_security.identity.people import People
from akcept_security.privacy.holding import ExportedFile, Holding, whole
from akcept_security.storage.database import Parameters, Reader, Transaction

OPEN_STATES = [state.value for state in State if not state.final]
_BATCH = 200
_NAMED = 10
_INVOLVING = """SELECT id FROM operations WHERE requester_id = %s
    UNION SELECT operation_id FROM decisions WHERE person_id = %s"""
_AGE_OUT = """
WITH old AS (
    SELECT id FROM operations o
    -- The first condition only lets the index work: nothing changes before it is created.
    WHERE created_at < now() - %s AND changed_at < now() - %s AND state <> ALL(%s::text[])
        AND batch_id IS NULL AND requester_id <> ALL(%s::uuid[]) AND NOT signers && %s::uuid[]
        AND NOT EXISTS (SELECT FROM decisions WHERE operation_id = o.id AND person_id = ANY(%s::uuid[]))
    LIMIT %s FOR UPDATE SKIP LOCKED
), items AS (
    -- They go with their batch, which holds their signatures.
    DELETE FROM operations WHERE batch_id IN (SELECT id FROM old) RETURNING id
), item_keys AS (
    DELETE FROM data_keys WHERE id IN (SELECT id FROM items)
)
DELETE FROM operations WHERE id IN (SELECT id FROM old) RETURNING id"""


class Operations(Holding):
    name = "operations"
    title = Text("операции", "operations")
    tables = ()

    def __init__(self, gate: Gate, people: People, followed_for: timedelta, period: timedelta | None) -> None:
        self._gate = gate
        self._people = people
        self._followed_for = followed_for
        self._period = period

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        """Of somebody else's operation a signer gets only their own decisions."""
        async for operation in self._where(f"id IN ({_INVOLVING})", (person_id, person_id)):
            record: dict[str, Any] = {"id": operation.id, "number": operation.number, "tool": operation.tool}
            if operation.requester_id == person_id:
                record |= {
                    "created_at": operation.created_at,
                    "state": operation.state,
                    "request": operation.revision.request,
                    "explanation": operation.revision.explanation,
                    "arguments": operation.arguments,
                    "enclosures": [each.id for each in operation.revision.enclosures],
                    "outcome": operation.outcome.ru,
                }
            record["decisions"] = [
                {"at": each.at, "verdict": each.verdict, "comment": each.comment}
                for each in operation.decisions
                if each.person_id == person_id
            ]
            yield record

    async def files(self, person_id: UUID) -> AsyncIterator[ExportedFile]:
        """They may be the only copies left, once their thread is deleted."""
        enclosing = "requester_id = %s AND id IN (SELECT operation_id FROM enclosures)"
        given = set[UUID]()
        async for operation in self._where(enclosing, (person_id,)):
            for each in operation.revision.enclosures:
                with suppress(Damaged):
                    if each.id not in given:
                        content = await enclosed_content(self._gate.ledger.database, operation, each)
                        given.add(each.id)
                        yield ExportedFile(each.id, each.name, whole(content))

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        """Destroys nothing. It ends what a run proposed between the disabling and the loss of its thread."""
        if person := await self._people.get(tx, person_id):
            await self._gate.upkeep.void(tx, person)
        return 0

    async def awaited(self, person_id: UUID) -> Text | None:
        """The operations that their target may still be asked about, which is done in the person's name."""
        since = self._gate.ledger.now() - self._followed_for
        recent = f"""id IN ({_INVOLVING}) AND (
            state = ANY(%s::text[]) OR (state = 'succeeded' AND changed_at > %s AND requester_id = %s))"""
        numbers = []
        async for each in self._where(recent, (person_id, person_id, OPEN_STATES, since, person_id)):
            followed = each.followed and (each.progress.sent_at or each.changed_at) > since
            if each.state in (State.EXECUTING, State.UNKNOWN) or followed:
                numbers.append(str(each.number))
            if len(numbers) == _NAMED:
                break
        if not numbers:
            return None
        listed = ", ".join(numbers)
        return Text(
            f"Учётная запись будет стёрта, когда станет известен итог операций № {listed}.",
            f"The account is erased once these operations have their final outcome: no. {listed}.",
        )

    async def count(self, reader: Reader, person_id: UUID) -> int:
        row = await reader.one(f"SELECT count(*) AS count FROM ({_INVOLVING}) found", (person_id, person_id))
        return int(row["count"])

    async def age_out(self, tx: Transaction, spared: Sequence[UUID]) -> int:
        if self._period is None:
            return 0
        held = list(spared)
        rows = await tx.all(_AGE_OUT, (self._period, self._period, OPEN_STATES, held, held, held, _BATCH))
        tx.write("DELETE FROM data_keys WHERE id = ANY(%s::uuid[])", ([row["id"] for row in rows],))
        for row in rows:
            self._gate.ledger.audit.record(tx, "operation.aged_out", operation=row["id"])
        return len(rows)

    async def _where(self, condition: str, parameters: Parameters) -> AsyncIterator[Operation]:
        ledger, number = self._gate.ledger, 0
        page = f"(SELECT * FROM operations WHERE {condition} AND number > %s ORDER BY number LIMIT {_BATCH})"
        while rows := await ledger.database.all(
            SELECT.format(rows=page) + " ORDER BY o.number", (*parameters, number)
        ):
            number = rows[-1]["number"]
            opened = []
            for row in rows:
                with suppress(Damaged):
                    opened.append(ledger.open(row))
            for operation in opened:
                yield operation
