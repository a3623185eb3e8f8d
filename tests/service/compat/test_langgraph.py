import asyncio
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid4, uuid5

import httpx
import pytest
from langchain_core.messages import HumanMessage
from langgraph_sdk import errors

from akcept_service.permissions import PERMISSIONS
from akcept_service.sse import one_line
from tests.harness.adapters import langgraph_client, operations_of, signed, token_of
from tests.harness.markers import new_marker

BUY = "Купи 10 лотов Сбера"


@pytest.fixture
async def thread(langgraph):
    return (await langgraph.threads.create())["thread_id"]


def saying(text):
    return {"messages": [{"role": "user", "content": text}]}


def contents(values):
    return [message["content"] for message in values["messages"]]


def text_of(parts):
    return "".join(part.data[0]["content"] for part in parts if part.event == "messages")


async def test_the_server_and_its_assistants(langgraph):
    assert (await langgraph.http.get("/info"))["flags"]["langsmith"] is False
    assert await langgraph.assistants.search() == [await langgraph.assistants.get("default")]
    assert await langgraph.assistants.search(graph_id="other") == []
    with pytest.raises(errors.NotFoundError):
        await langgraph.assistants.get("other")
    with pytest.raises(errors.UnprocessableEntityError, match="POST /assistants"):
        await langgraph.assistants.create("default")


async def test_a_run_streams_in_every_mode(langgraph, thread):
    await langgraph.runs.wait(thread, "default", input={"messages": [HumanMessage("/say раз")]})
    created, text = [], '/call broker_get_quote {"ticker": "SBER"}\n/say два три'
    modes = ["values", "updates", "messages-tuple", "custom"]
    stream = langgraph.runs.stream(
        thread,
        "default",
        input={"messages": [("user", text)]},
        stream_mode=modes,
        on_run_created=created.append,
    )
    parts = [part async for part in stream]

    def named(name):
        return [part.data for part in parts if part.event == name]

    assert created == [{"run_id": parts[0].data["run_id"], "thread_id": thread}]
    before, after = named("values")
    assert (contents(before), contents(after)[3:]) == (["/say раз", "раз", text], ["два три"])
    assert text_of(parts) == "два три"
    assert {chunk["id"] for chunk, _ in named("messages")} == {after["messages"][-1]["id"]}
    assert named("updates") == [{"default": {"messages": after["messages"][-1:]}}]
    assert named("custom")[0]["type"] == "activity"
    assert (await langgraph.threads.get_state(thread))["values"] == after
    assert [each["type"] for each in after["messages"]] == ["human", "ai"] * 2


async def test_an_operation_interrupts_the_run_and_its_outcome_joins_the_thread(
    server, sandbox, langgraph, thread, employee, operator
):
    [interrupt] = (await langgraph.runs.wait(thread, "default", input=saying(BUY)))["__interrupt__"]
    id = interrupt["value"]["operation"]
    assert interrupt["value"]["link"] == f"{server.url}/operations/{id}"
    assert (await langgraph.threads.get_state(thread))["tasks"][0]["interrupts"] == [interrupt]
    assert [each["thread_id"] for each in await langgraph.threads.search(status="interrupted")] == [thread]

    await signed(employee, operator, id)
    await employee.settled(thread)

    found = await langgraph.threads.get(thread)
    assert (found["status"], found["interrupts"]) == ("idle", {})
    assert [run["status"] for run in await langgraph.runs.list(thread)] == ["success", "interrupted"]
    told = [each["additional_kwargs"].get("operation") for each in found["values"]["messages"]]
    assert [each["state"] for each in told if each] == ["pending", "succeeded"]
    assert len(await sandbox.broker.effects(employee.name)) == 1


async def test_a_retried_message_gives_its_first_run(langgraph, thread, employee):
    said = {"messages": [{"type": "human", "id": "m1", "content": [{"type": "text", "text": BUY}]}]}
    results = await asyncio.gather(*(langgraph.runs.wait(thread, "default", input=said) for _ in range(5)))
    assert results == results[:1] * 5
    assert len(await langgraph.runs.list(thread)) == len(await operations_of(employee)) == 1


async def test_runs_are_queued_rejected_cancelled_and_joined(sandbox, langgraph, thread):
    marker = new_marker()
    await sandbox.model.fault("hang", marker)
    first, second, third = [
        (await langgraph.runs.create(thread, "default", input=saying(text), metadata={"n": n}))["run_id"]
        for n, text in enumerate([f"{marker}\n/say а", "/say б", "/say в"])
    ]
    listed = [(run["status"], run["metadata"]["n"]) for run in await langgraph.runs.list(thread)]
    assert listed == [("pending", 2), ("pending", 1), ("running", 0)]
    assert (await langgraph.threads.get(thread))["status"] == "busy"
    with pytest.raises(errors.ConflictError):
        await langgraph.runs.create(thread, "default", input=saying("г"), multitask_strategy="reject")

    await langgraph.runs.cancel(thread, second)
    await sandbox.model.clear(marker)

    assert contents(await langgraph.runs.join(thread, third))[3:] == ["а", "в"]
    statuses = [(await langgraph.runs.get(thread, id))["status"] for id in (first, second, third)]
    assert statuses == ["success", "interrupted", "success"]
    assert len(await langgraph.runs.list(thread, status="success")) == 2


async def test_a_stream_is_taken_up_where_it_broke_off(sandbox, langgraph, thread):
    marker = new_marker()
    await sandbox.model.fault("stall", marker, times=1)
    headers = {}
    stream = langgraph.http.stream(
        f"/threads/{thread}/runs/stream",
        "POST",
        json={
            "assistant_id": "default",
            "input": saying(f"{marker}\n/chunks 9"),
            "stream_mode": "messages-tuple",
        },
        on_response=lambda response: headers.update(response.headers),
    )
    head = [await anext(stream), await anext(stream)]
    await stream.aclose()
    run = head[0].data["run_id"]
    assert headers["location"] == f"/threads/{thread}/runs/{run}/stream"
    await sandbox.model.clear(marker)

    tail = [part async for part in langgraph.runs.join_stream(thread, run, last_event_id=head[-1].id)]

    whole = [part async for part in langgraph.runs.join_stream(thread, run)]
    assert text_of(head) and text_of(head + tail) == text_of(whole)
    assert text_of(whole).split() == ["слово"] * 9 and "metadata" not in {part.event for part in tail}
    assert [part async for part in langgraph.runs.join_stream(thread, run, last_event_id=whole[-1].id)] == []


async def test_a_client_that_leaves_can_take_its_run_with_it(sandbox, eventually, langgraph, thread):
    marker = new_marker()
    await sandbox.model.fault("hang", marker)
    body = {"assistant_id": "default", "input": saying(marker), "on_disconnect": "cancel"}
    async with langgraph.http.client.stream("POST", f"/threads/{thread}/runs/stream", json=body) as response:
        await anext(response.aiter_bytes())

    await eventually(lambda: langgraph.runs.list(thread, status="interrupted"))


async def test_a_failed_run_says_why(sandbox, langgraph, thread):
    marker = new_marker()
    await sandbox.model.fault("status", marker, value=400)
    parts = [part async for part in langgraph.runs.stream(thread, "default", input=saying(marker))]
    assert parts[-1].event == "error" and parts[-1].data["error"].startswith("model_")
    with pytest.raises(Exception, match=parts[-1].data["error"]):
        await langgraph.runs.wait(None, "default", input=saying(marker))
    assert (await langgraph.threads.get(thread))["status"] == "error"


async def test_a_checkpoint_forks_the_conversation(sandbox, langgraph, thread):
    for text in ("/say а", "/say б"):
        await langgraph.runs.wait(thread, "default", input=saying(text))
    states = await langgraph.threads.get_history(thread)
    assert [len(state["values"]["messages"]) for state in states] == [4, 3, 2, 1, 0]
    assert [each["parent_checkpoint"] for each in states] == [
        *(each["checkpoint"] for each in states[1:]),
        None,
    ]
    assert await langgraph.threads.get_history(thread, before=states[1]["checkpoint"], limit=2) == states[2:4]
    assert await langgraph.threads.get_state(thread, checkpoint=states[2]["checkpoint"]) == states[2]
    copy = await langgraph.threads.copy(thread)

    marker = new_marker()
    edited = await langgraph.runs.wait(
        thread, "default", input=saying(f"{marker}\n/say в"), checkpoint=states[2]["checkpoint"]
    )
    assert contents(edited) == ["/say а", "а", f"{marker}\n/say в", "в"]
    asked = (await langgraph.threads.get_state(thread))["parent_checkpoint"]
    assert contents(await langgraph.runs.wait(thread, "default", checkpoint=asked)) == contents(edited)

    requests = await sandbox.model.requests(marker)
    assert len(requests) == 2 and "/say б" not in str(requests)
    assert contents((await langgraph.threads.get(copy["thread_id"]))["values"])[-1] == "б"
    restarted = await langgraph.runs.wait(
        thread, "default", input=saying("/say г"), checkpoint=states[4]["checkpoint"]
    )
    assert contents(restarted) == ["/say г", "г"]


async def test_threads_are_found_by_metadata_and_a_deleted_id_is_never_given_again(server, langgraph):
    threads, id = langgraph.threads, str(uuid4())
    await threads.create(metadata={"desk": "fx"})
    await threads.create(thread_id=id, metadata={"desk": "equity"})
    await threads.update(id, metadata={"floor": 2})
    await langgraph.runs.wait(id, "default", input=saying("/say а"))

    [found] = await threads.search(metadata={"desk": "equity", "floor": 2, "graph_id": "default"})
    assert (found["thread_id"], contents(found["values"])) == (id, ["/say а"])
    assert [len(await threads.search(offset=offset)) for offset in (0, 1, 2)] == [2, 1, 0]
    assert (await threads.create(thread_id=id, if_exists="do_nothing"))["metadata"]["floor"] == 2
    with pytest.raises(errors.ConflictError):
        await threads.create(thread_id=id)

    await threads.delete(id)

    async with langgraph_client(server, await token_of(server, await server.user("employee"))) as stranger:
        with pytest.raises(errors.ConflictError):
            await stranger.runs.create(id, "default", input=saying("а"), if_not_exists="create")
    with pytest.raises(errors.UnprocessableEntityError, match="version 5"):
        await threads.create(thread_id=str(uuid5(NAMESPACE_URL, "x")))
    assert await langgraph.runs.wait(str(uuid4()), "default", input=saying("а"), if_not_exists="create")


async def test_nobody_reaches_another_persons_thread(server, langgraph, thread):
    run = (await langgraph.runs.create(thread, "default", input=saying("а")))["run_id"]
    stranger = await server.user("employee", "admin", "security")
    new_run = {"assistant_id": "default", "input": saying("б")}
    for name in PERMISSIONS:
        method, _, path = name.partition(" ")
        if path.startswith("/langgraph/threads/{") and not (path.endswith("/state") and method != "GET"):
            body = new_run if method == "POST" and "/runs" in path else {}
            path = path.format(id=thread, thread_id=thread, run_id=run, checkpoint_id=thread)
            reply = await server.http.request(method, path, json=body, headers=stranger.headers)
            assert reply.json()["code"] == "thread_not_found", name


async def test_the_store_is_the_persons_own(server, langgraph, employee):
    store = langgraph.store
    await store.put_item(["notes"], "a", {"text": "Работаю в Казани"})
    await store.put_item(["desk", "fx"], "b", {"limit": 5})

    assert (await store.get_item(["desk", "fx"], "b"))["value"] == {"limit": 5}
    assert [
        each["key"] for each in (await store.search_items([], filter={"limit": {"$gt": 4}}))["items"]
    ] == ["b"]
    assert (await store.search_items([], query="Казань"))["items"][0]["key"] == "a"
    assert (await store.list_namespaces(max_depth=1))["namespaces"] == [["desk"], ["notes"]]
    assert "Казани" in (await employee.get("/me/memory")).text
    async with langgraph_client(server, await token_of(server, await server.user("employee"))) as stranger:
        assert (await stranger.store.search_items([]))["items"] == []
    await store.delete_item(["desk", "fx"], "b")
    with pytest.raises(errors.NotFoundError):
        await store.get_item(["desk", "fx"], "b")


async def test_crons_are_the_persons_schedules(langgraph, thread, employee):
    crons, ends = langgraph.crons, datetime.now(UTC) + timedelta(days=400)
    daily = await crons.create("default", schedule="0 9 * * *", input=saying("Сводка"), end_time=ends)
    await crons.create_for_thread(
        thread, "default", schedule="0 9 * * 1", input=saying("а"), timezone="Asia/Omsk"
    )
    assert datetime.fromisoformat(daily["next_run_date"]).astimezone(UTC).hour == 9
    assert [each["timezone"] for each in await crons.search(thread_id=thread)] == ["Asia/Omsk"]

    paused = await crons.update(daily["cron_id"], enabled=False, end_time=None)
    assert (paused["next_run_date"], paused["end_time"], paused["payload"]) == (None, None, daily["payload"])
    await crons.delete(daily["cron_id"])
    assert len(await crons.search()) == len((await employee.json("/schedules"))["items"]) == 1
    with pytest.raises(errors.UnprocessableEntityError, match="webhook"):
        await crons.create("default", schedule="0 9 * * *", input=saying("а"), webhook="/hook")


async def test_bad_input_gets_a_client_error(server, langgraph, thread, token):
    runs, start = f"/threads/{thread}/runs", '{"assistant_id": "default", %s}'
    said = '"input": {"messages": "а"}, '
    for method, path, body in [
        ("POST", runs, start % '"input": {}'),
        ("POST", runs, start % '"input": [1]'),
        ("POST", runs, start % '"input": {"messages": [7]}'),
        ("POST", runs, start % '"input": {"messages": "\\ud800"}'),
        ("POST", runs, start % '"input": {"messages": [{"type": "human", "content": "а", "id": "\\ud800"}]}'),
        ("POST", runs, start % '"input": {"\\ud800": 1}'),
        ("POST", runs, start % '"command": {"resume": "\\ud800"}'),
        ("POST", runs, start % (said + '"stream_mode": [{}]')),
        ("POST", runs, start % (said + f'"metadata": {{"a": {2**70}}}')),
        ("POST", runs, start % (said + f'"checkpoint_id": "{uuid4()}"')),
        ("POST", "/threads", '{"metadata": {"a": "%s"}}' % ("я" * 9000)),
        ("POST", "/threads/search", '{"limit": 1001}'),
        ("PUT", "/store/items", '{"namespace": [], "key": "a", "value": {}}'),
        ("PUT", "/store/items", '{"namespace": ["a"], "key": "a", "value": {"a": "\\ud800"}}'),
        ("POST", "/runs/crons", start % (said + '"schedule": "завтра"')),
        ("GET", f"{runs}?limit=0", ""),
    ]:
        reply = await langgraph.http.client.request(
            method, path, content=body, headers={"Content-Type": "application/json"}
        )
        assert httpx.codes.is_client_error(reply.status_code), body
    assert await langgraph.runs.list(thread) == []


async def test_characters_that_end_a_line_do_not_break_a_stream(langgraph, thread):
    for text in "a\u2028b\u2029c", "a\u0085b":
        parts = [part async for part in langgraph.runs.stream(thread, "default", input={"messages": text})]
        assert parts[1].data["messages"][-1]["content"] == text
    assert one_line("\u2028\u2029\u0085") == rb'"\u2028\u2029\u0085"'
