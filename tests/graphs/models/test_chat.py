"""The model as LangChain code uses it."""

from decimal import Decimal
from typing import Literal

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain_core.tools import tool
from pydantic import BaseModel

from akcept_graphs.models.problems import ReplyFiltered, ServerFailure
from tests.harness.chat_model import as_chat


class Verdict(BaseModel):
    """Решение по счёту."""

    risk: Literal["low", "high"]
    score: int


VERDICT = Verdict(risk="low", score=1)


@tool
async def convert(amount: Decimal, rate: int | str | None = None, notes: dict | None = None) -> str:
    """Пересчёт суммы."""
    return f"{amount * 2} {notes}"


async def test_an_agent_calls_a_tool_whose_schema_gigachat_would_refuse(new_model, stand_in, kind, marker):
    agent = create_agent(as_chat(new_model(kind)), [convert], system_prompt="S")
    text = '/call convert {"amount": "1.25", "notes": "{\\"a\\": 1}"}\n' + marker
    state = await agent.ainvoke({"messages": [text]}, {"configurable": {"thread_id": "t-1"}})
    assert "2.50 {'a': 1}" in state["messages"][-1].content
    assert [request["headers"]["x-session-id"] for request in await stand_in.requests(marker)] == ["t-1"] * 2


async def test_a_graph_streams_tokens_and_keeps_the_call(new_model, stand_in, marker):
    await stand_in.fault("slow", marker, value=0.002)
    agent = create_agent(as_chat(new_model()), [convert])
    text = f'/call convert {{"amount": "3"}}\n/say раз два три четыре\n{marker}'
    stream = agent.astream({"messages": [text]}, stream_mode="messages")
    assert "".join([message.text async for message, _ in stream]) == "6 Noneраз два три четыре"


async def test_a_stream_is_never_replayed_over_text_already_given(new_model, stand_in, marker):
    await stand_in.fault("early_end", marker, times=1)
    text = ""
    with pytest.raises(ServerFailure):
        async for chunk in as_chat(new_model(fallback=stand_in.settings())).astream(f"{marker}\n/say раз"):
            text += chunk.text
    assert text == "раз"


async def test_streaming_does_not_mend_broken_arguments_into_a_call(new_model, stand_in, marker):
    await stand_in.fault("malformed_arguments", marker)
    stream = as_chat(new_model()).bind_tools([convert]).astream(f'{marker}\n/call convert {{"amount": "3"}}')
    (chunk,) = [chunk async for chunk in stream]
    assert (len(chunk.tool_calls), len(chunk.invalid_tool_calls)) == (0, 1)


@pytest.mark.parametrize("method", ["json_schema", "function_calling"])
async def test_structured_output_is_parsed(new_model, kind, method):
    chat = as_chat(new_model(kind))
    assert await chat.with_structured_output(Verdict, method=method).ainvoke("Оцени") == VERDICT
    as_dict = chat.with_structured_output(Verdict.model_json_schema(), method=method)
    assert await as_dict.ainvoke("Оцени") == VERDICT.model_dump()


@pytest.mark.parametrize("schema", [Verdict, Verdict.model_json_schema()])
async def test_structured_output_raises_rather_than_giving_none(new_model, stand_in, marker, schema):
    chat = as_chat(new_model())
    with pytest.raises(ServerFailure, match="model_garbled"):
        await chat.with_structured_output(schema).ainvoke('/say {"risk": "none"}')
    raw = await chat.with_structured_output(schema, include_raw=True).ainvoke("/say нет")
    assert (raw["raw"].content, raw["parsed"], raw["parsing_error"].code) == ("нет", None, "model_garbled")
    await stand_in.fault("finish", marker, value="blacklist")
    with pytest.raises(ReplyFiltered):
        await chat.with_structured_output(schema).ainvoke(marker)


@pytest.mark.parametrize("strategy", [Verdict, ToolStrategy(Verdict)])
async def test_an_agent_gives_a_structured_response(new_model, kind, strategy):
    agent = create_agent(as_chat(new_model(kind)), response_format=strategy)
    assert (await agent.ainvoke({"messages": ["Оцени"]}))["structured_response"] == VERDICT


async def test_text_is_no_answer_where_a_call_is_required(new_model, stand_in, marker):
    bound = as_chat(new_model()).bind_tools([convert, Verdict], tool_choice="required")
    with pytest.raises(ServerFailure, match="model_garbled"):
        await bound.ainvoke(marker)
    assert [request["body"]["function_call"] for request in await stand_in.requests(marker)] == ["auto"] * 2


async def test_tokens_are_counted_without_a_download_and_not_too_low(new_model):
    assert as_chat(new_model()).get_num_tokens("я" * 1040) == 347


async def test_an_option_that_would_have_no_effect_is_an_error(new_model):
    with pytest.raises(TypeError, match="temprature"):
        await as_chat(new_model()).ainvoke("q", temprature=0)
    with pytest.raises(ValueError, match="stop"):
        await as_chat(new_model()).ainvoke("q", stop=["\n"])
