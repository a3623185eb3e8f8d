"""The stand-in refuses a history that the real server refuses, so each reply here shows a repair."""

import json

import pytest
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    ChatMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
)


def calling(*ids, **more):
    return AIMessage(
        "", tool_calls=[{"name": "pay", "args": {"n": each}, "id": each} for each in ids], **more
    )


@pytest.fixture
def sent(new_model, stand_in, kind, marker):
    async def sent(*messages):
        await new_model(kind, retries=0).complete([*messages, HumanMessage(marker)], session_id="s")
        (request,) = await stand_in.requests(marker)
        return request["body"]["messages"][:-1]

    return sent


def roles(messages):
    return " ".join(message["role"].replace("function", "tool") for message in messages)


async def test_system_messages_become_one_at_the_start(sent):
    messages = await sent(HumanMessage("q"), SystemMessage("один"), ChatMessage("два", role="system"))
    assert (roles(messages), messages[0]["content"]) == ("system user", "один\n\nдва")


async def test_an_unanswered_call_gets_a_result_that_claims_nothing(sent):
    messages = await sent(HumanMessage("q"), calling("a"))
    assert roles(messages) == "user assistant tool"
    assert json.loads(messages[2]["content"])["error"] == "no_result"


async def test_a_late_result_moves_up_to_its_call_and_an_orphan_is_dropped(sent):
    messages = await sent(
        ToolMessage("{}", tool_call_id="gone"),
        calling("a"),
        HumanMessage("ну как?"),
        ToolMessage('{"ok": true}', tool_call_id="a"),
    )
    assert (roles(messages), messages[1]["content"]) == ("assistant tool user", '{"ok": true}')


async def test_two_calls_in_a_message_become_two_pairs(sent):
    messages = await sent(
        calling("a", "b"), ToolMessage("2", tool_call_id="b"), ToolMessage("1", tool_call_id="a")
    )
    assert roles(messages) == "assistant tool assistant tool"
    assert [messages[1]["content"], messages[3]["content"]] == ['{"result":1}', '{"result":2}']


@pytest.mark.parametrize(
    ("content", "result"),
    [
        ("оплачено", "оплачено"),
        ("", ""),
        ("[1]", [1]),
        ("NaN", "NaN"),
        ('{"a": 1}{"b": 2}', '{"a": 1}{"b": 2}'),
        ("40702810700000000001", 40702810700000000001),
        ([{"type": "text", "text": "блок"}], "блок"),
    ],
)
async def test_any_result_becomes_one_object(sent, content, result):
    messages = await sent(calling("a"), ToolMessage(content, tool_call_id="a"))
    assert json.loads(messages[1]["content"]) == {"result": result}


async def test_an_invalid_call_is_shown_with_its_error(sent):
    broken = AIMessage("", invalid_tool_calls=[{"name": "pay", "args": "{oops", "id": "a", "error": None}])
    messages = await sent(broken, ToolMessage("не JSON", tool_call_id="a", status="error"))
    assert json.loads(messages[1]["content"]) == {"error": "tool_failed", "message": "не JSON"}


async def test_a_cleared_call_is_not_sent_from_its_copy(sent):
    copy = {"function_call": {"name": "pay", "arguments": {}}}
    assert await sent(AIMessage("ответ", additional_kwargs=copy)) == [
        {"role": "assistant", "content": "ответ"}
    ]


async def test_values_that_json_libraries_refuse_are_still_sent(sent):
    huge = AIMessageChunk("", tool_calls=[{"name": "pay", "args": {"n": 2**70}, "id": "a"}])
    messages = await sent(HumanMessage("a\ud800\x00"), huge)
    assert messages[0]["content"] == "a\ufffd\ufffd"
    assert str(2**70) in str(messages[1])


async def test_the_state_id_goes_back_to_gigachat_only(sent, kind):
    messages = await sent(calling("a", additional_kwargs={"functions_state_id": "st-1"}))
    assert messages[0].get("functions_state_id") == ("st-1" if kind == "gigachat" else None)
