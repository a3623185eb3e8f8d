"""Whatever shape a reply has on the wire, the caller gets one sound message or a clear failure."""

import asyncio
import json

import ormsgpack
import pytest
from langchain_core.messages import HumanMessage
from prometheus_client import REGISTRY

from akcept_graphs.models.model import Model
from akcept_graphs.models.problems import ReplyFiltered, ReplyTooLong, ServerFailure
from akcept_graphs.models.reply import Reply

PAYMENT = {"amount": "5.00", "payee": "Ромашка"}
PAY = f"/call pay {json.dumps(PAYMENT)}"
SCHEMA = {
    "type": "object",
    "properties": {"amount": {"type": "string", "pattern": "^[0-9.]+$"}, "title": {"type": "string"}},
}
TOOLS = Model.toolset([{"name": "pay", "description": "Платёж", "parameters": SCHEMA}])


async def ask(model, text, marker, listener=None):
    messages = [HumanMessage(f"{marker}\n{text}")]
    return await model.complete(messages, tools=TOOLS, session_id="чат 1", listener=listener)


async def test_text_is_heard_before_the_reply_ends(new_model, stand_in, kind, marker, heard, eventually):
    await stand_in.fault("stall", marker)
    call = asyncio.create_task(ask(new_model(kind), "/say раз два три четыре пять", marker, heard))
    await eventually(lambda: heard.text)
    assert (heard.text, call.done()) == ("раз два три ", False)
    await stand_in.clear(marker)
    assert (await call).content == heard.text == "раз два три четыре пять"


@pytest.mark.parametrize("stream", ["always", "without_tools", "never"])
async def test_a_call_arrives_streamed_or_not(new_model, stand_in, kind, marker, stream):
    reply = await ask(new_model(kind, stream=stream), PAY, marker)
    assert [(call["name"], call["args"]) for call in reply.tool_calls] == [("pay", PAYMENT)]
    (request,) = await stand_in.requests(marker)
    assert request["body"]["stream"] is (stream == "always")


async def test_schemas_are_sent_unaltered_and_do_not_pile_up(new_model, stand_in, marker):
    model = new_model(temperature=0)
    for _ in range(2):
        await ask(model, PAY, marker)
    for request in await stand_in.requests(marker):
        assert [function["parameters"] for function in request["body"]["functions"]] == [SCHEMA]


@pytest.mark.parametrize("stream", ["always", "never"])
@pytest.mark.parametrize(
    "fault",
    [
        "finish_with_call",
        "split_call",
        "two_calls",
        "repeated_state_id",
        "string_arguments",
        "null_content",
        "no_cache_field",
        "no_usage",
        "function_in_progress",
    ],
)
async def test_an_odd_shape_gives_the_same_single_call(new_model, stand_in, kind, marker, fault, stream):
    await stand_in.fault(fault, marker)
    reply = await ask(new_model(kind, stream=stream, retries=0), PAY, marker)
    assert [call["args"] for call in reply.tool_calls] == [PAYMENT]
    assert (reply.content, reply.invalid_tool_calls) == ("", [])
    assert reply.usage_metadata["input_tokens"] > 0
    assert len(reply.additional_kwargs.get("functions_state_id", "")) == (36 if kind == "gigachat" else 0)


@pytest.mark.parametrize("stream", ["always", "never"])
async def test_a_call_without_arguments_has_empty_ones(new_model, stand_in, kind, marker, stream):
    await stand_in.fault("no_arguments", marker)
    reply = await ask(new_model(kind, stream=stream), PAY, marker)
    assert reply.tool_calls[0]["args"] == {}


@pytest.mark.parametrize(("fault", "value"), [("malformed_arguments", None), ("finish", "error")])
async def test_broken_arguments_never_make_a_valid_call(new_model, stand_in, kind, marker, fault, value):
    await stand_in.fault(fault, marker, value=value)
    reply = await ask(new_model(kind), PAY, marker)
    assert reply.tool_calls == []
    assert [call["name"] for call in reply.invalid_tool_calls] == ["pay"]


@pytest.mark.parametrize(
    "arguments", ['{"a": "x\\u0000"}', '{"a": "\\ud800"}', '{"a": ' + "[" * 40 + "]" * 40 + "}", "{'a': NaN}"]
)
async def test_arguments_that_cannot_be_stored_are_invalid(new_model, kind, marker, arguments):
    reply = await ask(new_model(kind), f"/call pay {arguments}", marker)
    assert (len(reply.tool_calls), len(reply.invalid_tool_calls)) == (0, 1)
    assert b"\x00" not in ormsgpack.packb(reply.invalid_tool_calls)


async def test_a_long_number_keeps_every_digit(new_model, kind, marker):
    reply = await ask(
        new_model(kind), '/call pay {"account": 40702810700000000001, "lots": 7, "sum": 0.1}', marker
    )
    assert reply.tool_calls[0]["args"] == {"account": "40702810700000000001", "lots": 7, "sum": 0.1}


@pytest.mark.parametrize(
    ("fault", "ending"), [("line_separators", "a\u2028b\u0085c"), ("unstorable_text", "a\ufffdb\ufffdc")]
)
async def test_odd_characters_in_text_are_kept_or_replaced(new_model, stand_in, marker, heard, fault, ending):
    await stand_in.fault(fault, marker)
    reply = await ask(new_model(retries=0), "/say текст ", marker, heard)
    assert reply.content == heard.text == "текст " + ending


@pytest.mark.parametrize(("reason", "problem"), [("blacklist", ReplyFiltered), ("length", ReplyTooLong)])
@pytest.mark.parametrize("text", ["/say половина ответа", PAY])
async def test_a_filtered_or_cut_reply_is_no_answer(
    new_model, stand_in, kind, marker, heard, reason, problem, text
):
    await stand_in.fault("finish", marker, value=reason)
    with pytest.raises(problem):
        await ask(new_model(kind), text, marker, heard)
    assert heard.text == ""
    assert len(await stand_in.requests(marker)) == 1


async def test_a_call_left_in_the_text_is_no_answer(new_model, stand_in, marker):
    await stand_in.fault("unparsed_call", marker)
    with pytest.raises(ServerFailure, match="model_garbled"):
        await ask(new_model("openai"), PAY, marker)


async def test_an_endless_reply_is_cut_off(new_model, stand_in, marker):
    await stand_in.fault("endless_text", marker)
    with pytest.raises(ReplyTooLong) as refusal:
        await ask(new_model(), "привет", marker)
    assert "200,000 characters" in refusal.value.text.en


async def test_ids_are_our_own_and_fresh(new_model, stand_in, marker):
    await stand_in.fault("same_request_id", marker)
    model = new_model()
    first, second = await ask(model, PAY, marker), await ask(model, PAY, marker)
    assert len({first.id, second.id, first.tool_calls[0]["id"], second.tool_calls[0]["id"]}) == 4
    headers = [request["headers"] for request in await stand_in.requests(marker)]
    assert len({each["x-request-id"] for each in headers}) == 2
    assert {each["x-session-id"] for each in headers} == {"%D1%87%D0%B0%D1%82%201"}


async def test_cached_tokens_count_towards_the_prompt(new_model, marker):
    def counted():
        labels = [{"server": "main", "kind": kind} for kind in ("prompt", "cached", "completion")]
        return [REGISTRY.get_sample_value("akcept_model_tokens_total", each) or 0 for each in labels]

    before = counted()
    reply = await new_model().complete([HumanMessage("/say восьмёра")], session_id=marker)
    assert reply.usage_metadata == {
        "input_tokens": 8,
        "output_tokens": 2,
        "total_tokens": 10,
        "input_token_details": {"cache_read": 2},
    }
    assert [now - then for now, then in zip(counted(), before, strict=True)] == [6, 2, 2]
    assert reply.response_metadata["model_name"] == "GigaChat-2-Max:stand-in"


def test_a_stream_may_be_divided_at_any_byte():
    stream = (
        ': keep-alive\r\n\r\ndata:{"choices":[{"delta":{"content":"Ёж\u2028"}}]}\r\n\r\n'
        'data: {"choices":[{"delta":{"content":"ик"},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n'
    ).encode()
    reply = Reply()
    assert "".join(reply.feed(bytes([byte])) for byte in stream) == "Ёж\u2028ик"
    assert reply.message("m", 0).content == "Ёж\u2028ик"
