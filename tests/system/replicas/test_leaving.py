"""kill -9 and SIGTERM, with the default `takeover_after`."""

import asyncio
import signal
from contextlib import AsyncExitStack
from datetime import timedelta

from tests.harness.cluster import answers, holding, order_awaiting_operator, stalled_answer


def patient(server):
    """What a test holds up must stay so while a second process starts, however long that takes."""
    server.configure(
        {
            "connectors": {"broker": {"timeout": "10m"}},
            "gate": {"reply_within": "10m"},
            "model": {"silence": "10m"},
        }
    )
    return server


async def test_a_dead_replicas_run_job_and_sending_are_taken_over_within_15_seconds(
    new_server, sandbox, eventually
):
    async with patient(new_server()) as dying, AsyncExitStack() as stack:
        writer, sent, unsent = [await dying.user() for _ in range(3)]
        operator = await dying.user("operator")
        thread, answer = await stalled_answer(writer, sandbox)
        orders = [await order_awaiting_operator(each) for each in (sent, unsent)]
        await sandbox.broker.fault("hang", sent.name, seconds=600)
        await sandbox.broker.fault("reads_down", unsent.name)
        for order in orders:
            await operator.approve(order)
        await eventually(lambda: sandbox.broker.requests(sent.name))
        await sent.until(orders[0], "executing")
        # The job's next try waits here, so the process dies with it in hand.
        async with holding(dying, "LOCK operation_revisions") as waiting:
            await eventually(waiting)
            heir = await stack.enter_async_context(dying.replica())
            assert await dying.database.all("SELECT FROM procrastinate_jobs WHERE status = 'doing'")
            await dying.kill()
            died = (await heir.database.one("SELECT now()"))["now"]
        await sandbox.broker.clear(unsent.name)

        assert await answers(writer.at(heir), thread) == [answer]
        for client, order in zip((sent, unsent), orders, strict=True):
            await client.at(heir).until(order, "succeeded")
            assert await sandbox.broker.requests(client.name) == 1
        moments = await heir.database.all(
            """SELECT claimed_at AS at FROM runs WHERE thread_id = %s
            UNION ALL SELECT at FROM audit_entries WHERE (operation, action)
                IN ((%s::uuid, 'operation.unknown'), (%s::uuid, 'operation.executing'))""",
            (thread, *(order["id"] for order in orders)),
        )
        assert [timedelta(0) < each["at"] - died < timedelta(seconds=15) for each in moments] == [True] * 3
        await sandbox.broker.clear(sent.name)


async def test_sigterm_finishes_what_is_under_way_and_takes_nothing_new(new_server, sandbox, eventually):
    async with patient(new_server({"drain_within": "60s"})) as leaving:
        writer, sent, later = [await leaving.user() for _ in range(3)]
        operator = await leaving.user("operator")
        order, next_order = [await order_awaiting_operator(each) for each in (sent, later)]
        await sandbox.broker.fault("hang", sent.name, seconds=600)
        await operator.approve(order)
        await eventually(lambda: sandbox.broker.requests(sent.name))
        thread = await writer.new_thread()
        await sandbox.model.fault("hang", thread, times=1)
        answering = asyncio.create_task(writer.say(thread, f"/say {thread}"))
        await eventually(lambda: sandbox.model.requests(thread))

        async with leaving.replica({"gate": {"execute": False}}) as staying:
            async with writer.stream("GET", f"/threads/{thread}/events") as watching:
                leaving.process.send_signal(signal.SIGTERM)
                # It ends cleanly, for the client to connect elsewhere.
                assert "done" not in [event.name async for event in watching]
            await operator.at(staying).approve(next_order)
            await sandbox.broker.clear(sent.name)
            await sent.at(staying).until(order, "succeeded")
            await sandbox.model.clear(thread)

            assert (await answering).answer == thread
            await eventually(lambda: leaving.process.poll() is not None)
            assert leaving.process.returncode == 0
            assert not await staying.database.all("SELECT FROM audit_entries WHERE action ~ 'unknown'")
            assert (await later.at(staying).json(f"/operations/{next_order['id']}"))["state"] == "approved"


async def test_what_outlasts_the_drain_is_handed_over_without_waiting_for_silence(new_server, sandbox):
    async with new_server({"drain_within": "1s"}) as leaving:
        employee = await leaving.user()
        thread, answer = await stalled_answer(employee, sandbox)
        assert await leaving.stop() == 0
        assert not await leaving.database.all("SELECT FROM processes")
        await leaving.start()
        assert await answers(employee, thread) == [answer]
