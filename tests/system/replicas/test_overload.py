"""Refusals come at once and say when to return, and signing does not depend on chat."""

import asyncio
from collections import Counter

import pytest

from tests.harness.cluster import holding, order_awaiting_operator, process_id
from tests.harness.markers import new_marker


@pytest.fixture(scope="module")
async def small(new_server):
    settings = {
        "limits": {"runs_per_process": 5, "messages_per_minute": 45},
        "database": {"pool_size": 3, "takeover_after": "3s"},
        "model": {"retries": 0},
    }
    async with new_server(settings) as server:
        yield server


async def send(client, thread, text):
    """The reply as soon as it begins."""
    path = f"/api/v1/threads/{thread}/messages"
    async with client._server.http.stream("POST", path, json={"text": text}, headers=client.headers) as reply:
        if not reply.is_success:
            await reply.aread()
        return reply


async def test_a_burst_past_the_limit_is_refused_and_people_still_sign(small, sandbox):
    employee, operator, crowd = await small.user(), await small.user("operator"), await small.user()
    operation, marker = await order_awaiting_operator(employee), new_marker()
    threads = [await crowd.new_thread() for _ in range(40)]
    await sandbox.model.fault("hang", marker)

    replies = await asyncio.gather(*(send(crowd, thread, f"/say {marker}") for thread in threads))

    assert Counter(reply.status_code for reply in replies) == {200: 5, 503: 35}
    for thread, reply in zip(threads, replies, strict=True):
        if not reply.is_success:
            assert (reply.json()["code"], int(reply.headers["retry-after"]) > 0) == ("overloaded", True)
            assert await crowd.messages(thread) == []
    assert (await small.http.get("/readyz")).is_success
    await operator.approve(operation)
    await employee.until(operation, "succeeded")

    await sandbox.model.clear(marker)
    for thread in [*threads, (await employee.json(f"/operations/{operation['id']}"))["thread_id"]]:
        await crowd.settled(thread)
    assert (await crowd.say(threads[0], "/say снова")).answer == "снова"


async def test_people_sign_and_the_process_is_ready_while_chat_waits_for_connections(small, eventually):
    employee, operator, crowd = await small.user(), await small.user("operator"), await small.user()
    operation = await order_awaiting_operator(employee)
    threads = [await crowd.new_thread() for _ in range(4)]

    async with holding(small, "SELECT FROM threads WHERE owner_id = %s FOR UPDATE", (crowd.person.id,)):
        stuck = asyncio.gather(*(crowd.say(thread, "/say да") for thread in threads))

        async def chat_is_in_line():
            return "akcept_pool_waiting 2.0" in await small.metrics()

        await eventually(chat_is_in_line)
        assert (await small.http.get("/readyz")).is_success
        await operator.approve(operation)
        await employee.until(operation, "succeeded")
    assert [turn.answer for turn in await stuck] == ["да"] * 4


async def test_one_persons_flood_gets_429(small):
    employee = await small.user()
    thread = await employee.new_thread()
    for _ in range(45):
        await employee.say(thread, "/say да")
    refused = await send(employee, thread, "/say да")
    assert (refused.status_code, 0 < int(refused.headers["retry-after"]) <= 60) == (429, True)


async def test_a_process_whose_pool_is_full_is_not_taken_for_dead(small, eventually):
    employee = await small.user()

    async def seen():
        return (await small.database.one("SELECT * FROM processes WHERE id = %s", (process_id(small),)))[
            "seen_at"
        ]

    async with holding(small, "LOCK threads") as waiting:
        stuck = asyncio.gather(*(employee.get("/threads") for _ in range(10)))

        async def pool_is_full():
            return await waiting() == 3 and await seen()

        async def reported_again():
            return await seen() > before

        before = await eventually(pool_is_full)
        await eventually(reported_again, seconds=8)
    await stuck


async def test_people_sign_while_the_model_is_down(small, sandbox):
    employee, operator = await small.user(), await small.user("operator")
    operation = await order_awaiting_operator(employee)
    async with small.replica({"model": {"url": f"{sandbox.broker.url}/no-model"}}) as cut_off:
        await small.stop()
        employee = employee.at(cut_off)
        assert (await employee.say(await employee.new_thread(), "Привет")).named("error")
        await operator.at(cut_off).approve(operation)
        thread = (await employee.until(operation, "succeeded"))["thread_id"]
        await employee.settled(thread)
        told = [each["operation"]["state"] for each in await employee.messages(thread) if "operation" in each]
        assert told[-1] == "succeeded"
