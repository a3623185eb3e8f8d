"""Many genuine, sealed operations at once, for benchmarks of whatever lists them."""

import random
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import psycopg

from akcept_security.gate.gate import Gate
from akcept_security.gate.operation import Operation, Origin, State, Verdict
from akcept_security.identity.actor import Person

_BATCH = 5000
_ENDINGS = [State.SUCCEEDED] * 17 + [State.REJECTED, State.EXPIRED, State.FAILED]


class _Rows:
    """Takes the ledger's inserts as a transaction would, and sends them by COPY."""

    def __init__(self) -> None:
        self.tables = defaultdict(list)

    def write(self, sql, parameters) -> None:
        self.tables[sql.removeprefix("INSERT INTO").partition("VALUES")[0].strip()].append(parameters)

    async def copy(self, connection) -> None:
        # The other tables refer to this one.
        for table in sorted(self.tables, key=lambda table: table.split()[0] != "operations"):
            async with connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in self.tables[table]:
                    await copy.write_row(row)


async def seed_operations(
    gate: Gate, like: Operation, requesters: list[Person], signers: list[Person], *, total: int, pending: int
) -> None:
    """Copies of one operation over the last 90 days. The newest `pending` are confirmed and await a signer.

    They have no audit entries and reserve no limits.
    """
    ledger, chance = gate.ledger, random.Random(1)
    now = ledger.now()
    # Not the pool's: those send arrays in binary, which a COPY of text cannot take.
    async with await psycopg.AsyncConnection.connect(
        ledger.database.direct_url, autocommit=True
    ) as connection:
        reserve = "SELECT setval('operation_numbers', nextval('operation_numbers') + %s) - %s"
        first = (await (await connection.execute(reserve, (total, total))).fetchone())[0]
        await connection.execute("ALTER TABLE operations DISABLE TRIGGER move_forward")
        for start in range(0, total, _BATCH):
            rows = _Rows()
            for index in range(start, min(start + _BATCH, total)):
                id, requester = uuid4(), chance.choice(requesters)
                created = now - timedelta(days=90) * (1 - index / total)
                waits = index >= total - pending
                decide_by = (now if waits else created) + timedelta(hours=chance.uniform(4, 8))
                revision = replace(
                    like.revision, origin=Origin(uuid4(), "seed"), twin=id.hex, decide_by=decide_by
                )
                operation = ledger.begin(rows, id, first + index, requester.id, revision)
                people = [requester] if waits else [requester, chance.choice(signers)]
                for person, place in zip(people, like.terms.signers, strict=False):
                    signature = {"verdict": Verdict.APPROVE, "person_id": person.id, "place": place}
                    operation = ledger.add(rows, operation, counts=True, **signature)
                state = State.PENDING if waits else chance.choice(_ENDINGS)
                operation = operation.moved(state=state, open_places=like.terms.signers[len(people) :])
                ledger.insert(rows, replace(operation, created_at=created, changed_at=created))
            await rows.copy(connection)
        await connection.execute("ALTER TABLE operations ENABLE TRIGGER move_forward")
        await connection.execute("VACUUM ANALYZE operations, operation_revisions, decisions, data_keys")
