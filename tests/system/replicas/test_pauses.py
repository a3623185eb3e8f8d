"""SIGSTOP past the takeover, and then SIGCONT."""

import asyncio
from uuid import UUID

from tests.harness.cluster import (
    answers,
    first_named,
    holding,
    order_awaiting_operator,
    paused,
    process_id,
    stalled_answer,
)


async def sender_and_other(pair, operation, eventually):
    query = "SELECT sender FROM operations WHERE id = %s AND state = 'executing'"
    row = await eventually(lambda: pair[0].database.first(query, (UUID(operation["id"]),)))
    return pair if process_id(pair[0]) == row["sender"] else pair[::-1]


async def test_a_woken_run_stores_nothing_and_shows_nothing(pair, sandbox, eventually):
    first, second = pair
    employee = await first.user()
    thread, answer = await stalled_answer(employee, sandbox)
    await sandbox.model.fault("stall", thread, times=1)
    lost_before = first.logs().count("run_lost_its_thread")
    async with employee.at(second).stream("GET", f"/threads/{thread}/events") as events:
        with paused(first):
            await first_named(events, "reset")
            await first_named(events, "token")
        # Both processes now write this answer, and only one of them may keep it.
        await sandbox.model.clear(thread)
        await eventually(lambda: first.logs().count("run_lost_its_thread") > lost_before)
        await employee.say(thread, "/say дальше")
        heard = []
        while heard.count("done") < 2:
            heard.append((await anext(events)).name)

    assert "reset" not in heard
    assert await answers(employee, thread) == [answer, "дальше"]


async def test_a_sender_paused_after_its_claim_does_not_send_when_it_wakes(pair, sandbox, eventually):
    employee, operator = await pair[0].user(), await pair[0].user("operator")
    operation = await order_awaiting_operator(employee)
    # Nothing is sent before its audit entries are linked.
    lock = holding(pair[0], "LOCK audit_head IN EXCLUSIVE MODE")
    await lock.__aenter__()
    await operator.approve(operation)
    sender, other = await sender_and_other(pair, operation, eventually)
    with paused(sender):
        await lock.__aexit__(None, None, None)
        await employee.at(other).until(operation, "unknown")

    assert (await employee.until(operation, "failed"))["reason_code"] == "taken_over"
    assert await sandbox.broker.requests(employee.name) == 0


async def test_a_request_of_a_paused_sender_is_not_repeated_and_ends_in_its_true_state(
    pair, sandbox, eventually
):
    employee, operator = await pair[0].user(), await pair[0].user("operator")
    operation = await order_awaiting_operator(employee)
    await sandbox.broker.fault("hang_before", employee.name)
    await operator.approve(operation)
    await eventually(lambda: sandbox.broker.requests(employee.name))
    sender, other = await sender_and_other(pair, operation, eventually)

    async def looked_up_in_vain():
        card = await employee.at(other).json(f"/operations/{operation['id']}")
        return card["state"] if "not_found" in [each["kind"] for each in card["evidence"]] else None

    with paused(sender):
        assert await eventually(looked_up_in_vain) == "unknown"
        await sandbox.broker.clear(employee.name)
        await employee.at(other).until(operation, "succeeded")

    await employee.at(sender).until(operation, "succeeded")
    assert await sandbox.broker.requests(employee.name) == 1


async def test_a_line_of_a_paused_processs_transactions_does_not_hold_a_lock_in_turn(pair, eventually):
    first, second = pair
    employee, operator = await first.user(), await first.user("operator")
    operation = await order_awaiting_operator(employee)
    lock = holding(first, "SELECT FROM operations WHERE id = %s FOR UPDATE", (operation["id"],))
    waiting = await lock.__aenter__()
    # Each of these locks the operation, and only then finds that it has nothing to look up.
    line = asyncio.gather(*(operator.post(f"/operations/{operation['id']}/look-ups") for _ in range(5)))

    async def all_wait():
        return await waiting() == 5

    await eventually(all_wait)
    with paused(first):
        await lock.__aexit__(None, None, None)
        await operator.at(second).approve(operation)

    assert "transactions_of_a_silent_process_ended" in second.logs()
    assert {reply.status_code for reply in await line} <= {409, 503}
    await employee.until(operation, "succeeded")
