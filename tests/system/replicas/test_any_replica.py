"""Any replica serves any request and any stream, here behind PgBouncer."""

import asyncio

from tests.harness.cluster import answers, first_named, order_awaiting_operator, stalled_answer
from tests.harness.orders import ask_for_order


async def test_each_step_of_an_operation_may_go_to_another_replica(pair, sandbox):
    first, second = pair
    employee, operator = await first.user(), await second.user("operator")
    async with operator.stream("GET", "/operations/events") as queue:
        before = (await anext(queue)).data["awaiting"]
        operation = await ask_for_order(employee)
        await employee.at(second).approve(operation)
        while (await anext(queue)).data["awaiting"] == before:
            pass
    replies = await asyncio.gather(*(operator.at(each).decide(operation) for each in pair * 3))

    assert sorted(reply.status_code for reply in replies) == [200, *[409] * 5]
    await employee.at(second).until(operation, "succeeded")
    assert await sandbox.broker.requests(employee.name) == 1


async def test_a_late_listener_elsewhere_gets_the_text_so_far_and_then_the_rest(pair, sandbox):
    employee = await pair[0].user()
    thread, answer = await stalled_answer(employee, sandbox)
    async with employee.at(pair[1]).stream("GET", f"/threads/{thread}/events") as events:
        so_far = (await first_named(events, "token")).data["text"]
        await sandbox.model.clear(thread)
        stored = await first_named(events, "message")

    assert answer.startswith(so_far) and so_far != answer
    assert stored.data["text"] == answer


async def test_a_stream_resumes_on_another_replica_with_no_gap_or_repeat(pair):
    employee = await pair[0].user()
    thread = await employee.new_thread()
    last = (await employee.say(thread, "/say раз"))[-1].id
    missed = [event for event in await employee.say(thread, "/say два") if event.id]
    resumed = {"Last-Event-ID": last}
    async with employee.at(pair[1]).stream("GET", f"/threads/{thread}/events", headers=resumed) as events:
        replayed = [await anext(events) for _ in range(int(missed[-1].id) - int(last))]

    assert [int(event.id) for event in replayed] == list(range(int(last) + 1, int(missed[-1].id) + 1))
    assert replayed[-2:] == missed[-2:]


async def test_a_message_waits_behind_a_run_elsewhere_and_is_streamed_where_it_was_sent(pair, sandbox):
    employee = await pair[0].user()
    thread, answer = await stalled_answer(employee, sandbox)
    path, body = f"/threads/{thread}/messages", {"text": "/say второй"}
    async with employee.at(pair[1]).stream("POST", path, json=body) as events:
        await sandbox.model.clear(thread)
        assert (await first_named(events, "message")).data["text"] == "второй"
    assert await answers(employee, thread) == [answer, "второй"]


async def test_an_answer_is_stopped_from_another_replica(pair, sandbox):
    employee = await pair[0].user()
    thread, _ = await stalled_answer(employee, sandbox)
    await employee.at(pair[1]).post(f"/threads/{thread}/stop")
    await employee.settled(thread)
    assert (await employee.messages(thread))[-1]["stopped"]


async def test_lost_listen_connections_come_back_and_nothing_stored_is_missed(pair, sandbox, eventually):
    first, second = pair
    employee, operator = await first.user(), await first.user("operator")
    operation = await order_awaiting_operator(employee)
    thread = (await employee.json(f"/operations/{operation['id']}"))["thread_id"]
    listening = "FROM pg_stat_activity WHERE datname = current_database() AND query ILIKE 'LISTEN%%'"

    async with employee.at(second).stream("GET", f"/threads/{thread}/events") as events:
        await first_named(events, "done")
        cut = await first.database.all(f"SELECT pid, pg_terminate_backend(pid, 5000) {listening}")
        await operator.approve(operation)
        while (await first_named(events, "operation")).data["state"] != "succeeded":
            pass

    async def all_are_back():
        return len(await first.database.all(f"SELECT pid {listening}")) == len(cut)

    assert len(cut) >= 2
    await eventually(all_are_back)
    # Tokens travel by NOTIFY alone.
    thread, answer = await stalled_answer(employee, sandbox)
    async with employee.at(second).stream("GET", f"/threads/{thread}/events") as events:
        assert answer.startswith((await first_named(events, "token")).data["text"])
    await sandbox.model.clear(thread)
