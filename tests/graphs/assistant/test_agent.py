import json

import pytest

from tests.harness.markers import new_marker

QUOTE = '/call broker_get_quote {"ticker": "SBER"}'


@pytest.fixture
async def employee(server):
    return await server.user("employee")


def last_result(request):
    return json.loads(request["body"]["messages"][-1]["content"])


@pytest.mark.parametrize(
    ("fault", "arguments"),
    [
        ("malformed_arguments", {}),
        ("wrong_arguments", {}),
        (None, {"confirm": True}),
        (None, {"lots": 2**70}),
        (None, {"ticker": "SB\x00ER"}),
        (None, {"ticker": "\ud800"}),
    ],
)
async def test_bad_arguments_go_back_to_the_model_and_never_to_a_signer(employee, sandbox, fault, arguments):
    marker = new_marker()
    if fault:
        await sandbox.model.fault(fault, marker, times=1)
    order = {"ticker": "SBER", "side": "buy", "lots": 1, "price": "305.50"} | arguments

    events = await employee.say(
        await employee.new_thread(), f"{marker}\n/call broker_place_order {json.dumps(order)}"
    )

    assert events.named("done")[0]["state"] == "finished"
    assert last_result((await sandbox.model.requests(marker))[1])["error"] == "invalid_arguments"
    assert (await employee.json("/operations"))["items"] == []


async def test_a_tool_that_was_not_offered_runs_nothing(server, sandbox):
    reader, marker = await server.user("auditor"), new_marker()

    await reader.say(await reader.new_thread(), f"{marker}\n{QUOTE}")

    first, *_ = await sandbox.model.requests(marker)
    assert "broker_get_quote" not in json.dumps(first["body"].get("functions", []))
    assert "305.50" not in json.dumps(await sandbox.model.requests(marker))


async def test_a_model_that_never_stops_calling_is_stopped(employee, sandbox):
    marker, thread = new_marker(), await employee.new_thread()
    await sandbox.model.fault("loop", marker)

    events = await employee.say(thread, f"Котировка Сбера {marker}")

    assert "слишком много шагов" in events.answer
    assert len(await sandbox.model.requests(marker)) == 11
    assert (await employee.say(thread, "/say Снова здесь")).answer == "Снова здесь"


async def test_a_retried_call_resets_the_stream_and_keeps_what_came_before(employee, sandbox):
    marker = new_marker()
    await sandbox.model.fault("cut", marker, skip=1, times=1)

    events = await employee.say(await employee.new_thread(), f"Купи 3 лота Сбера {marker}")

    reset = [event.name for event in events].index("reset")
    assert "".join(event.data["text"] for event in events[reset:] if event.name == "token") == events.answer
    assert len((await employee.json("/operations"))["items"]) == 1


async def test_a_failed_model_loses_neither_the_message_nor_the_thread(employee, sandbox):
    marker, later, thread = new_marker(), new_marker(), await employee.new_thread()
    await sandbox.model.fault("status", marker, value=402)

    events = await employee.say(thread, marker)

    assert events.named("error")[0]["code"] == "model_quota"
    assert events.named("done")[0]["state"] == "failed"
    assert [message["text"] for message in await employee.messages(thread)] == [marker]
    await employee.say(thread, later)
    assert marker in json.dumps(await sandbox.model.requests(later))


async def test_a_long_chat_keeps_a_bounded_window_a_summary_and_its_whole_transcript(employee, sandbox):
    marker, thread = new_marker(), await employee.new_thread()

    for turn in range(20):
        await employee.say(thread, f"/say Ответ {turn} {marker}")

    bodies = [request["body"] for request in await sandbox.model.requests(marker)]
    (summary,) = [body for body in bodies if "functions" not in body]
    assert "Ответ 0" in summary["messages"][1]["content"]
    assert max(len(body["messages"]) for body in bodies) <= 33
    assert len(bodies[-1]["messages"]) < 16
    assert "Краткое содержание" in bodies[-1]["messages"][0]["content"]
    assert len(await employee.messages(thread)) == 40


async def test_a_filtered_summary_is_not_kept_and_drops_no_message(employee, sandbox):
    first, last, thread = new_marker(), new_marker(), await employee.new_thread()
    await employee.say(thread, f"/say {first}")
    # The summary's request is the only later one whose last user message holds the first marker.
    await sandbox.model.fault("finish", first, value="blacklist")

    for _ in range(16):
        await employee.say(thread, "/say Дальше")
    assert (await employee.say(thread, f"/say {last}")).answer == last

    system, oldest, *_ = (await sandbox.model.requests(last))[-1]["body"]["messages"]
    assert "Краткое содержание" not in system["content"]
    assert first in oldest["content"]


async def test_an_overflowing_context_is_cut_to_the_present_turn(employee, sandbox):
    marker, thread = new_marker(), await employee.new_thread()
    await employee.say(thread, "/say Давнее")
    await sandbox.model.fault("overflow", marker, times=1)

    assert (await employee.say(thread, f"/say {marker}")).answer == marker

    assert len((await sandbox.model.requests(marker))[-1]["body"]["messages"]) == 2
