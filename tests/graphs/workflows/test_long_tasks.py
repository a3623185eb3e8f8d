import io
import zipfile

from akcept_graphs.assistant.long_tasks import MAX_FILES
from tests.harness.graphs import buy, call, carry_out, open_with
from tests.harness.markers import new_marker


async def test_a_long_task_shows_its_plan_and_leaves_a_file(employee):
    thread = await open_with(employee, "analyst")

    events = await employee.say(thread, "Подготовь обзор портфеля")

    states = [[step["state"] for step in plan["steps"]] for plan in events.named("plan")]
    assert states == [["doing", "todo"], ["done", "doing"], ["done", "done"]]
    assert events.answer.count("Свободные деньги") == 1
    answer, state = (await employee.messages(thread))[-1], await employee.json(f"/threads/{thread}/state")
    assert (answer["plan"], answer["files"]) == (state["plan"], ["обзор.md"])
    assert (await employee.get(f"/threads/{thread}/files/обзор.md")).text.startswith("Свободные деньги")
    assert "Свободные" in (await employee.say(thread, call("file_read", name="обзор.md"))).answer
    export = zipfile.ZipFile(io.BytesIO((await employee.get("/me/export")).content))
    assert any(b"working_file" in export.read(name) for name in export.namelist())
    other = await open_with(employee, "analyst")
    assert (await employee.get(f"/threads/{other}/files/обзор.md")).status_code == 404


async def test_working_files_have_plain_names_and_a_limit(employee):
    thread = await open_with(employee, "analyst")
    names = ["../up", *(f"{number}.txt" for number in range(MAX_FILES + 1))]

    events = await employee.say(thread, "\n".join(call("file_write", name=name, text="а") for name in names))

    assert f"до {MAX_FILES} рабочих файлов" in events.answer
    assert [each["name"] for each in (await employee.json(f"/threads/{thread}/state"))["files"]] == names[
        1:-1
    ]


async def test_a_subagent_has_at_most_its_own_tools_and_its_parents(employee, sandbox):
    thread, marker = await open_with(employee, "analyst"), new_marker()
    errands = [("reader", buy()), ("trader", f"{marker} {call('bank_get_balance')}")]

    for subagent, task in errands:
        events = await employee.say(thread, call("delegate", subagent=subagent, task=task))
        assert "This assistant has no such tool" in events.answer

    assert (await employee.json("/operations"))["items"] == []
    offered = {each["name"] for each in (await sandbox.model.requests(marker))[1]["body"]["functions"]}
    assert offered == {"broker_get_quote", "broker_get_portfolio", "broker_place_order", "file_write"}


async def test_a_subagents_operation_waits_for_signatures_while_the_chat_goes_on(employee, operator, sandbox):
    thread, marker = await open_with(employee, "analyst"), new_marker()
    operation = (await employee.say(thread, call("delegate", subagent="trader", task=buy()))).operation

    assert (await employee.say(thread, f"{marker} /say пока жду")).answer == "пока жду"
    assert "ожидает подписи" in str((await sandbox.model.requests(marker))[0]["body"]["messages"][1:])
    assert await sandbox.broker.requests(employee.name) == 0
    await carry_out(operation, employee, operator, thread)

    assert await sandbox.broker.requests(employee.name) == 1
    assert (await employee.messages(thread))[-1]["operation"]["state"] == "succeeded"
