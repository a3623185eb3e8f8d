import asyncio
import json
from uuid import uuid4

import pytest

from tests.harness.client import Events
from tests.harness.markers import new_marker
from tests.harness.waiting import eventually


@pytest.fixture
async def employee(server):
    return await server.user("employee")


@pytest.fixture
async def thread(employee):
    return await employee.new_thread()


async def until_done(events):
    seen = Events()
    async for event in events:
        seen.append(event)
        if event.name == "done":
            return seen
    raise AssertionError(f"the stream ended early: {seen}")


async def test_nobody_reaches_another_persons_thread_whatever_their_role(server, employee, thread):
    await employee.say(thread, "/say Тайна")
    other = await server.user("employee", "admin", "security", "auditor", "operator")

    for method, path, body in [
        ("GET", "", None),
        ("PATCH", "", {"title": "x"}),
        ("DELETE", "", None),
        ("GET", "/messages", None),
        ("POST", "/messages", {"text": "x"}),
        ("GET", "/events", None),
        ("POST", "/stop", None),
    ]:
        assert (await other.request(method, f"/threads/{thread}{path}", json=body)).status_code == 404
    assert (await other.json("/threads", q="Тайна"))["items"] == []


async def test_a_thread_given_to_somebody_else_in_sql_does_not_open(server, employee, thread):
    await employee.say(thread, "/say Тайна")
    other = await server.user("employee")
    await server.database.execute("UPDATE threads SET owner_id = %s WHERE id = %s", (other.person.id, thread))
    await server.database.execute(
        "UPDATE data_keys SET owner_id = %s WHERE id = %s", (other.person.id, thread)
    )

    assert (await other.get(f"/threads/{thread}/messages")).json()["code"] == "broken_seal"
    await server.database.execute(
        "UPDATE data_keys SET owner_id = %s WHERE id = %s", (employee.person.id, thread)
    )


async def test_swapped_messages_are_refused(server, employee, thread):
    await employee.say(thread, "/say Ответ")
    await server.database.execute(
        """UPDATE events e SET sealed = o.sealed FROM events o
        WHERE e.thread_id = %s AND o.thread_id = e.thread_id AND e.kind = 'message' AND o.kind = e.kind
        AND o.seq <> e.seq""",
        (thread,),
    )

    assert (await employee.get(f"/threads/{thread}/messages")).json()["code"] == "broken_seal"


async def test_a_damaged_checkpoint_fails_its_run_with_a_clear_error(server, employee, thread):
    await employee.say(thread, "/say Ответ")
    await server.database.execute(
        "UPDATE checkpoint_blobs SET blob = 'plain' WHERE thread_id = %s", (thread,)
    )

    assert (await employee.say(thread, "/say Ещё")).named("error")[0]["code"] == "broken_seal"


async def test_five_messages_at_once_are_all_answered_in_their_order(employee, thread):
    replies = await asyncio.gather(*(employee.say(thread, f"/say Ответ {n}") for n in range(5)))

    assert [events.answer for events in replies] == [f"Ответ {n}" for n in range(5)]
    messages = await employee.messages(thread)
    asked = [message["text"].removeprefix("/say ") for message in messages if message["role"] == "user"]
    assert [message["text"] for message in messages if message["role"] == "assistant"] == asked


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"text": "a\x00b"}, 422, "invalid_text"),
        ({"text": "a\ud800b"}, 422, "invalid_text"),
        ({"text": " \n"}, 422, "empty_text"),
        ({"text": "я" * 32_001}, 413, "text_too_long"),
        ({"text": "a" * 2_000_000}, 413, "body_too_large"),
        ({"text": 5}, 422, "invalid_request"),
        ({"text": "a", "command": {"goto": "tools"}}, 422, "invalid_request"),
        ({"text": "a", "role": "tool"}, 422, "invalid_request"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_input_is_named_and_leaves_the_thread_as_it_was(employee, thread, body, status, code):
    response = await employee.post(
        f"/threads/{thread}/messages", content=json.dumps(body), headers={"Content-Type": "application/json"}
    )

    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.headers["content-type"] == "application/problem+json"
    assert await employee.messages(thread) == []


async def test_a_repeated_request_is_stored_and_answered_once(employee, thread):
    async def send(text="/say Один раз"):
        options = {"json": {"text": text}, "headers": {"Idempotency-Key": "k"}}
        async with employee.stream("POST", f"/threads/{thread}/messages", **options) as events:
            return await until_done(events)

    replies = [*await asyncio.gather(send(), send(), send()), await send()]

    assert {events.answer for events in replies} == {"Один раз"}
    assert len(await employee.messages(thread)) == 2
    with pytest.raises(AssertionError, match="idempotency_key_reused"):
        await send("Другое")


async def test_stop_ends_the_answer_and_what_waits_behind_it(employee, thread, sandbox):
    marker = new_marker()
    await sandbox.model.fault("stall", marker)
    path = f"/threads/{thread}/messages"
    async with employee.stream("POST", path, json={"text": f"Купи 10 лотов Сбера {marker}"}) as first:
        written = await anext(event async for event in first if event.name == "token")
        async with employee.stream("POST", path, json={"text": "/say Второе"}) as second:
            assert (await employee.post(f"/threads/{thread}/stop")).status_code == 204
            stopped, waiting = await until_done(first), await until_done(second)

    assert stopped.answer == written.data["text"]
    assert [events.named("done")[0]["state"] for events in (stopped, waiting)] == ["stopped", "stopped"]
    assert (await employee.json("/operations"))["items"] == []
    assert (await employee.say(thread, "/say Дальше")).answer == "Дальше"


async def test_a_run_outlives_its_connection_and_events_resume_where_they_broke_off(
    employee, thread, sandbox
):
    marker = new_marker()
    await sandbox.model.fault("stall", marker, times=1)
    async with employee.stream(
        "POST", f"/threads/{thread}/messages", json={"text": f"Привет {marker}"}
    ) as events:
        run = await anext(events)
        written = await anext(event async for event in events if event.name == "token")

    async with employee.stream(
        "GET", f"/threads/{thread}/events", headers={"Last-Event-ID": run.id}
    ) as events:
        assert (await anext(events)).data["role"] == "user"
        assert (await anext(events)).data == written.data
        await sandbox.model.clear(marker)
        rest = await until_done(events)

    assert rest.answer == (await employee.messages(thread))[-1]["text"]


async def test_threads_are_listed_searched_renamed_and_paged(employee):
    first, second = await employee.new_thread(), await employee.new_thread()
    await employee.say(first, "Счёт за   аренду")
    await employee.say(second, "Привет")
    await employee.say(second, "/say Квартальный отчёт")

    page = await employee.json("/threads", limit=1)
    assert [item["id"] for item in page["items"]] == [second]
    assert (await employee.json("/threads", cursor=page["next"]))["items"][0]["title"] == "Счёт за аренду"
    assert [item["id"] for item in (await employee.json("/threads", q="ОТЧЕТ"))["items"]] == [second]
    await employee.patch(f"/threads/{first}", json={"title": "Офис"})
    assert (await employee.json(f"/threads/{first}"))["title"] == "Офис"
    latest = await employee.json(f"/threads/{second}/messages", limit=3)
    earlier = await employee.json(f"/threads/{second}/messages", cursor=latest["next"])
    assert earlier["items"] + latest["items"] == await employee.messages(second)


async def test_deleting_a_thread_destroys_its_key_and_rows_and_ends_its_run(
    server, employee, thread, sandbox
):
    marker = new_marker()
    await employee.say(thread, "/say Ответ")
    await sandbox.model.fault("stall", marker)
    async with employee.stream("POST", f"/threads/{thread}/messages", json={"text": marker}) as events:
        await eventually(lambda: sandbox.model.requests(marker))
        await employee.delete(f"/threads/{thread}")
        assert "done" not in [event.name async for event in events]

    for table, column in [("data_keys", "id"), ("events", "thread_id"), ("checkpoint_blobs", "thread_id")]:
        assert await server.database.all(f"SELECT FROM {table} WHERE {column} = %s", (thread,)) == []


async def test_an_unknown_thread_or_assistant_is_not_found(employee):
    assert (await employee.get(f"/threads/{uuid4()}")).json()["code"] == "thread_not_found"
    assert (await employee.post("/threads", json={"assistant": "nobody"})).json()[
        "code"
    ] == "assistant_not_found"


async def test_a_body_sent_without_its_json_type_is_told_so(server):
    as_curl_sends = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = await server.http.post("/api/v1/sessions", content=b'{"username": "a"}', headers=as_curl_sends)
    assert reply.status_code == 422
    assert "Content-Type: application/json" in reply.json()["detail"]


async def test_reading_the_transcript_writes_nothing_to_the_log(server, employee, thread):
    await employee.say(thread, "/say Здравствуйте")
    reply = await employee.get(f"/threads/{thread}/messages")
    assert [item["role"] for item in reply.json()["items"]] == ["user", "assistant"]
    lines = [line for line in server.logs().splitlines() if reply.headers["X-Request-Id"] in line]
    assert lines == []
