"""A customer's graph behind the adapters: its questions, its state and its operations."""

from pathlib import Path

import openai
import pytest
from langgraph_sdk import errors

from tests.harness.adapters import openai_client, signed


@pytest.fixture(scope="module")
async def server(new_server):
    trader = {"graph": "trading_graph:trader", "path": str(Path(__file__).parent), "shows": ["side"]}
    others = {"reviewer": trader | {"graph": "trading_graph:reviewer"}, "closed": {"to": ["group:desk"]}}
    async with new_server({"assistants": {"trader": trader} | others}) as server:
        yield server


async def test_resume_answers_a_question_and_never_approves(server, sandbox, langgraph, employee):
    runs, thread = langgraph.runs, (await langgraph.threads.create())["thread_id"]
    [question] = (await runs.wait(thread, "trader", input={"request": "Сбер"}))["__interrupt__"]
    assert (question["value"], question["response_schema"]) == (
        "Купить или продать?",
        {"enum": ["buy", "sell"]},
    )

    stream = runs.stream(
        thread,
        "trader",
        command={"resume": {question["id"]: "buy"}},
        stream_mode=["updates", "custom", "values"],
    )
    parts = [(part.event, part.data) async for part in stream]

    assert ("custom", {"side": "buy"}) in parts and ("updates", {"choose": {"side": "buy"}}) in parts
    [waiting] = parts[-2][1]["__interrupt__"]
    for resume in ("buy", True, {waiting["id"]: {"operation": waiting["id"]}}, {question["id"]: "sell"}):
        with pytest.raises(errors.ConflictError, match="never approves"):
            await runs.create(thread, "trader", command={"resume": resume})
    with pytest.raises(errors.ConflictError, match="another assistant"):
        await runs.create(thread, "default", input={"messages": "а"})
    assert await sandbox.broker.requests(employee.name) == 0

    await signed(employee, await server.user("operator"), waiting["id"])
    await employee.settled(thread)
    states = await langgraph.threads.get_history(thread)
    assert states[0]["values"]["messages"][-1]["content"] == "succeeded"
    assert [state["values"].get("side") for state in (states[0], states[2], states[-2])] == [
        "buy",
        "buy",
        None,
    ]
    assert "служебное" not in str([parts, states])


async def test_an_openai_client_answers_only_the_questions_that_it_has_seen(server, employee, token):
    async with openai_client(server, token) as client:
        listed = {model.id async for model in client.models.list()}
        assert listed == {"default", "trader", "reviewer", "akcept.plain"}
        messages = []

        async def say(text):
            said = {"role": "user", "content": text}
            reply = await client.chat.completions.create(model="reviewer", messages=[*messages, said])
            messages.extend([said, reply.choices[0].message])
            return reply

        assert (await say("Сбер")).choices[0].message.content == "Купить или продать?\n\n- buy\n- sell"
        [operation] = (await say("buy")).operations
        with pytest.raises(openai.ConflictError, match="waiting for operation"):
            await say("Ну как?")
        operation = await signed(employee, await server.user("operator"), operation["id"])
        await employee.settled(operation["thread_id"])
        with pytest.raises(openai.ConflictError, match="not shown here"):
            await say("Да")
