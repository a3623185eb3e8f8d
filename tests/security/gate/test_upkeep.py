import asyncio

import pytest

from akcept_security.errors import SetupError
from akcept_security.gate.operation import State
from akcept_security.storage.database import connect
from tests.security.gate.desk import refused


async def test_disabling_a_signer_takes_the_locks_of_limits_in_everybodys_order(desk, eventually):
    operations = []
    for _ in range(8):
        desk.ann = await desk.person("employee")
        operations.append(await desk.approved())
    rows = await desk.database.all(
        """SELECT scope FROM reservations GROUP BY scope HAVING NOT bool_or(operation_id = %s) ORDER BY 1""",
        (min(each.id for each in operations),),
    )
    lowest = rows[0]["scope"]
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"

    async with await connect(desk.database.direct_url) as other, other.transaction():
        await other.execute("SELECT pg_advisory_xact_lock(%s)", (lowest,))
        disabling = asyncio.create_task(desk.change(desk.oleg, disabled=True))
        await eventually(lambda: desk.database.all(waiting))
        # Whoever holds a lock may go on to any higher one.
        higher = await other.execute(
            "SELECT bool_and(pg_try_advisory_xact_lock(scope)) AS free FROM reservations WHERE scope > %s",
            (lowest,),
        )
        free = (await higher.fetchone())["free"]
    await disabling

    assert free
    assert {(await desk.fresh(each)).state for each in operations} == {"blocked"}


async def test_an_operation_damaged_on_its_way_keeps_its_reply_and_can_be_written_off(desk):
    operation = await desk.approved(payee="ООО Ромашка")

    async def damage_once_claimed(tx, changed):
        if changed.state is State.EXECUTING:
            await tx.flush()
            await tx.execute("UPDATE operations SET progress = 'x', version = version + 1")

    desk.gate.observers.append(damage_once_claimed)
    await desk.gate.executor.execute(operation.id)
    await desk.gate.ledger.set_aside(operation.id)

    noted = await desk.database.all("SELECT facts FROM audit_entries WHERE action = 'operation.damaged'")
    assert {"number": operation.number, "sent": True, "had_effect": True} in [row["facts"] for row in noted]
    with refused(".*twin.*"):
        await desk.propose(desk.ann, payee="ООО Ромашка")
    await desk.gate.upkeep.write_off(operation.number, State.SUCCEEDED, "Есть в выписке")
    again = await desk.propose(desk.ann, payee="ООО Ромашка")

    await desk.gate.upkeep.restored()
    with pytest.raises(SetupError, match="not damaged"):
        await desk.gate.upkeep.write_off(again.number, State.FAILED, "В обход двух человек")


async def test_the_executor_waits_for_an_operation_without_holding_what_its_observers_lock(desk, eventually):
    operation = await desk.approved()
    waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"

    async def lock_as_for_a_thread(tx, _):
        tx.write("SELECT pg_advisory_xact_lock(7)")

    desk.gate.observers.append(lock_as_for_a_thread)
    async with await connect(desk.database.direct_url) as other, other.transaction():
        await other.execute("SELECT FROM operations FOR NO KEY UPDATE")
        executing = asyncio.create_task(desk.execute(operation))
        await eventually(lambda: desk.database.all(waiting))
        tried = await (await other.execute("SELECT pg_try_advisory_xact_lock(7) AS free")).fetchone()

    assert (await executing).state == "succeeded"
    assert tried["free"]
