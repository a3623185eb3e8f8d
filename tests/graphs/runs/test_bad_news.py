"""What a thread and the log are told when a run or an operation is not what it was."""

from tests.harness.graphs import buy
from tests.harness.markers import new_marker
from tests.harness.waiting import eventually


async def test_a_damaged_operation_is_told_to_its_thread_and_to_the_model(server, sandbox):
    employee, marker = await server.user("employee"), new_marker()
    thread = await employee.new_thread()
    operation = (await employee.say(thread, buy())).operation
    await server.database.execute(
        "UPDATE operations SET version = version + 1, deadline = now() WHERE id = %s", (operation["id"],)
    )

    async def told():
        last = (await employee.messages(thread))[-1]
        return last if last["operation"]["state"] == "unknown" else None

    assert "в обход Акцепта" in (await eventually(told))["text"]
    assert (await employee.say(thread, f"{marker}\n/say дальше")).answer == "дальше"
    (request,) = await sandbox.model.requests(marker)
    assert "в обход Акцепта" in request["body"]["messages"][-2]["content"]


async def test_a_run_that_has_lost_its_thread_logs_no_failure(server, sandbox):
    employee, marker = await server.user("employee"), new_marker()
    thread = await employee.new_thread()
    await sandbox.model.fault("stall", marker, times=1)
    await sandbox.model.fault("finish", marker, value="blacklist", times=1)
    async with employee.stream("POST", f"/threads/{thread}/messages", json={"text": marker}) as events:
        run = (await anext(event async for event in events if event.name == "run")).data["id"]
    await eventually(lambda: sandbox.model.requests(marker))
    await server.database.execute("UPDATE threads SET fence = fence + 1 WHERE id = %s", (thread,))
    await sandbox.model.clear(marker)

    def logged():
        return "\n".join(line for line in server.logs().splitlines() if run in line)

    await eventually(lambda: "run_lost_its_thread" in logged())
    assert "run_failed" not in logged()
