"""What a thread and the log are told when a run or an operation is not what it was."""

from uuid import uuid4

from akcept_graphs.threads.memo import Memo
from akcept_security.gate.operation import Verdict
from akcept_security.identity.actor import Actor
from tests.harness.client import new_person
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


async def test_a_claim_that_was_woken_for_older_news_still_delivers_the_outcome(services, monkeypatch):
    database, gate, chat = services.database, services.gate, services.chat
    employee, operator = [
        Actor((await new_person(services.identity, database, role))[0], session_id=uuid4())
        for role in ("employee", "operator")
    ]
    thread = await chat.open_thread(employee)
    async for _ in chat.follow(await chat.send(employee, thread, buy())):
        pass
    id = (await database.one("SELECT id FROM operations"))["id"]

    async def decide(actor, verdict):
        digest = (await gate.outcome(id)).digest
        return await gate.decisions.decide(actor, id, verdict, digest, comment="Проверьте цену")

    async def deliveries():
        return len(await database.all("SELECT FROM runs WHERE kind = 'delivery' AND finished_at IS NOT NULL"))

    async def both_delivered():
        return await deliveries() == 2

    await decide(employee, Verdict.APPROVE)
    returned = await decide(operator, Verdict.RETURN)
    await eventually(deliveries)
    wake = chat.runner.wake
    monkeypatch.setattr(chat.runner, "wake", lambda thread_id, _=None: wake(thread_id, returned))
    await decide(employee, Verdict.APPROVE)
    await decide(operator, Verdict.APPROVE)
    await eventually(both_delivered)

    sealed = (await database.one("SELECT memo FROM threads"))["memo"]
    assert Memo.opened(await services.keys.load(database, thread), sealed).parked == []
