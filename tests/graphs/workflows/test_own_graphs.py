import asyncio

import pytest

from tests.harness.graphs import buy, call, carry_out, open_with, streamed
from tests.harness.markers import new_marker
from tests.harness.waiting import eventually


async def test_each_style_parks_survives_a_restart_and_executes_once(host, operator, sandbox):
    delegated = call("delegate", subagent="trader", task=buy(2))
    scripts = {
        "agent": [f"{call('commission', amount='3055')}\n{buy()}"],
        "basket": ["SBER и GAZP", "5"],
        "one-order": ["Купи лот Сбера"],
        "analyst": [delegated],
        "manual": ["SBER"],
    }

    async def park(style):
        employee = await host.user("employee")
        thread = await open_with(employee, style)
        for text in scripts[style]:
            events = await employee.say(thread, text)
            assert events.named("done")[0]["state"] == "parked", (style, events)
        return employee, thread, events.named("operation")

    async def finish(employee, thread, operations):
        assert await sandbox.broker.requests(employee.name) == 0
        for operation in operations:
            await carry_out(operation, employee, operator, thread)
        assert await sandbox.broker.requests(employee.name) == len(operations)
        assert len((await employee.json("/operations"))["items"]) == len(operations)
        return (await employee.messages(thread))[-1]

    parked = await asyncio.gather(*map(park, scripts))
    assert [len(operations) for _, _, operations in parked] == [1, 2, 1, 1, 1]
    await host.restart()
    agent, basket, functional, subagent, manual = await asyncio.gather(*(finish(*each) for each in parked))

    assert (agent["role"], subagent["role"]) == ("assistant", "assistant")
    assert "executed" in agent["text"]
    assert "executed" in subagent["text"]
    assert [line[:7] for line in basket["text"].splitlines()] == ["- GAZP:", "- SBER:"]
    assert basket["text"].count(": исполнена.") == 2
    assert ": исполнена." in manual["text"]
    assert functional["output"] == {"state": "succeeded", "operation": parked[2][2][0]["number"]}

    for employee, _, _ in parked:
        (await employee.get("/me/export")).raise_for_status()
    # LangGraph warns from there when it meets a class that it was not told of.
    assert "serde/jsonplus.py" not in host.logs()


@pytest.mark.parametrize(("assistant", "text"), [("agent", buy()), ("manual", "SBER")])
async def test_a_rejection_resumes_the_graph_with_nothing_sent(employee, sandbox, assistant, text):
    thread, marker = await open_with(employee, assistant), new_marker()
    await sandbox.model.fault("lie", marker)
    operation = (await employee.say(thread, f"{marker} {text}" if assistant == "agent" else text)).operation

    await employee.decide(operation, "reject", comment="нет")
    await employee.settled(thread)

    last = (await employee.messages(thread))[-1]
    assert last["role"] == "assistant"
    assert "not carried out" in last["text"] or "отклонена" in last["text"]
    assert await sandbox.broker.requests(employee.name) == 0


async def test_an_agents_words_stream_and_are_stored_once(employee):
    thread = await open_with(employee, "agent")

    events = await employee.say(thread, call("commission", amount="3000"))

    assert events.answer.count("1.5") == 1
    assert "".join(token["text"] for token in events.named("token")) == events.answer
    assert events.named("done")[0]["usage"]["prompt_tokens"] > 0


async def test_only_the_new_ai_messages_are_the_answer(employee):
    thread = await open_with(employee, "chatting")

    assert [(await employee.say(thread, f"/say {word}")).answer for word in "аба"] == list("аба")


async def test_an_agent_gives_structured_output(employee):
    events = await employee.say(await open_with(employee, "structured"), "Какой лимит?")

    assert events.named("message")[-1]["output"] == {"limit": 1}


async def test_a_message_waits_for_a_parked_graph_and_is_not_taken_for_an_answer(
    host, employee, operator, sandbox
):
    thread = await open_with(employee, "ordering")
    operation = (await employee.say(thread, "первое")).operation
    async with employee.stream("POST", f"/threads/{thread}/messages", json={"text": "второе"}):
        pass

    await employee.approve(operation)
    await operator.approve(operation)

    async def asked():
        return "question" in (await employee.messages(thread))[-1]

    await eventually(asked)
    assert (await employee.say(thread, "ничего")).answer == "succeeded, ничего"
    await employee.settled(thread)
    assert (await employee.messages(thread))[-1]["operation"]["state"] == "pending"
    assert await sandbox.broker.requests(employee.name) == 1


async def test_a_damaged_operation_ends_its_task_and_frees_the_thread(host, employee):
    thread = await open_with(employee, "ordering")
    damaged = (await employee.say(thread, "первое")).operation
    await host.database.execute(
        "UPDATE operations SET version = version + 1, deadline = now() WHERE id = %s", (damaged["id"],)
    )

    events = await asyncio.wait_for(employee.say(thread, "второе"), 20)

    assert events.named("done")[0]["state"] == "parked"
    assert events.operation["id"] != damaged["id"]


async def test_stopping_a_waiting_message_leaves_the_task_parked(employee, operator):
    thread = await open_with(employee, "ordering")
    operation = (await employee.say(thread, "первое")).operation
    async with employee.stream("POST", f"/threads/{thread}/messages", json={"text": "второе"}) as events:
        await employee.post(f"/threads/{thread}/stop")
        assert [event.data["state"] async for event in events if event.name == "done"] == ["stopped"]

    await carry_out(operation, employee, operator, thread)

    assert (await employee.messages(thread))[-1]["text"] == "Что дальше?"


async def test_a_question_takes_only_an_answer_that_fits(employee):
    thread = await open_with(employee, "inquiring")
    path = f"/threads/{thread}/messages"
    question = (await employee.say(thread, "отдел")).named("message")[-1]
    id = question["question"]["id"]
    assert (question["text"], question["question"]["value"]["for"]) == ("Какой лимит?", "отдел")

    assert (await employee.post(path, json={"text": "много"})).json()["code"] == "invalid_answer"
    assert (
        await streamed(employee, path, text="сто", question=id, value={"limit": 100})
    ).answer == "Для кого?"
    assert (await employee.post(path, json={"text": "ещё", "question": id})).json()[
        "code"
    ] == "question_closed"
    assert (await employee.say(thread, "Анны")).answer == "100 для Анны"

    basket = await open_with(employee, "basket")
    await employee.say(basket, "SBER")
    refused = await employee.post(f"/threads/{basket}/messages", json={"text": "7"})
    assert (refused.status_code, refused.json()["code"]) == (422, "not_an_option")


async def test_the_store_is_the_owners_and_only_shown_state_is_shown(host, employee):
    thread, other = await open_with(employee, "remembering"), await host.user("employee")

    events = await employee.say(thread, "тайна")

    assert events.named("custom") == [{"data": {"step": 1}}]
    assert events.named("update") == [{"node": "remember", "values": {"seen": "видно"}}]
    assert events.named("activity")[0]["text"] == "Записываю"
    assert (await employee.json(f"/threads/{thread}/state"))["values"] == {"seen": "видно"}
    assert (await other.say(await open_with(other, "remembering"), "моё")).answer == "пусто"
    assert (await employee.say(await open_with(employee, "remembering"), "ещё")).answer == "тайна"


@pytest.mark.parametrize(
    ("assistant", "code", "words"),
    [
        ("raising", "graph_failed", "ZeroDivisionError (divide)"),
        ("exiting", "graph_failed", "ExitCalled (leave)"),
        ("exiting_task", "graph_failed", "ExitCalled"),
        ("looping", "recursion_limit", "circles"),
        ("missing", "graph_not_loaded", "akcept graph check"),
        ("unsealed", "graph_not_loaded", "akcept graph check"),
    ],
)
async def test_a_bad_graph_fails_its_own_runs_and_no_others(employee, assistant, code, words):
    thread, marker = await open_with(employee, assistant), new_marker()

    for _ in range(2):
        [error] = (await employee.say(thread, marker)).named("error")
        assert error["code"] == code
        assert words in error["text_en"]
        assert marker not in error["text"]
    assert (await employee.say(await employee.new_thread(), "/say жив")).answer == "жив"


async def test_a_graph_reaches_only_the_tools_of_its_assistant(employee):
    thread = await open_with(employee, "overreaching")

    assert (await employee.say(thread, "operate")).answer == "not_granted"
    assert (await employee.say(thread, "read")).named("error")[0]["code"] == "not_granted"
    assert (await employee.json("/operations"))["items"] == []


async def test_a_named_assistant_has_its_own_people_prompt_model_and_tools(host, employee, sandbox):
    trader, marker = await host.user("employee", groups=frozenset({"Desk"})), new_marker()
    assert (await employee.post("/threads", json={"assistant": "desk"})).status_code == 404
    assert "desk" not in [each["name"] for each in (await employee.json("/assistants"))["items"]]
    assert "desk" in [each["name"] for each in (await trader.json("/assistants"))["items"]]

    events = await trader.say(await open_with(trader, "desk"), f"{marker}\n{buy()}")

    body = (await sandbox.model.requests(marker))[0]["body"]
    assert body["model"] == "GigaChat-2-Pro"
    assert "Ты на деске." in body["messages"][0]["content"]
    assert [function["name"] for function in body["functions"]] == ["bank_get_balance"]
    assert not events.named("operation")


async def test_an_assistant_searches_only_its_own_collections(employee, sandbox):
    marker = new_marker()
    for collection, words in [("Регламенты", "семьсот"), ("Личное", "тысяча")]:
        file = ("а.txt", f"Суточные в командировке: {words} рублей.")
        (await employee.post(f"/knowledge/{collection}/documents", files={"file": file})).raise_for_status()

    async def both_are_found():
        return len((await employee.json("/knowledge/search", q="суточные"))["items"]) == 2

    await eventually(both_are_found)
    await employee.say(
        await open_with(employee, "clerk"), f"{marker} {call('documents_search', query='суточные')}"
    )

    body = (await sandbox.model.requests(marker))[-1]["body"]
    assert [function["name"] for function in body["functions"]] == ["documents_search"]
    assert "семьсот" in body["messages"][-1]["content"]
    assert "тысяча" not in body["messages"][-1]["content"]


async def test_a_dump_shows_nothing_of_graphs_plans_files_or_branches(host, employee):
    markers = [new_marker() for _ in range(9)]
    for assistant, text in zip(["remembering", "raising", "one-order", "inquiring"], markers, strict=False):
        thread = await open_with(employee, assistant)
        await employee.say(thread, text)
    await employee.say(thread, f'{{"limit": 1, "note": "{markers[4]}"}}')
    thread = await open_with(employee, "analyst")
    lines = [
        call("plan_write", steps=[{"text": markers[5]}]),
        call("file_write", name=markers[6], text=markers[7]),
        call("delegate", subagent="trader", task=f"{markers[8]} {buy(3)}"),
    ]
    assert (await employee.say(thread, "\n".join(lines))).operation
    assert (await employee.post(f"/threads/{thread}/forks", json={})).status_code == 201
    await streamed(employee, f"/threads/{thread}/regenerate")

    assert await host.scan_for(markers) == []
