"""What the stand-in model's own record says it received, and what callers get back."""

import json
import re

import pytest
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from akcept_graphs.models.model import Model
from akcept_graphs.models.problems import ServerFailure
from akcept_graphs.models.settings import ModelSettings
from akcept_security.masking.pseudonyms import Pseudonyms
from tests.harness.chat_model import as_chat
from tests.harness.model import running_model

PERSON = "Сидорову Петру Ильичу, +7 916 123-45-67, паспорт 45 10 654321, p.sid@example.ru"
TRACES = re.compile(r"Сидоров|Петр|Ильич|123-45-67|654321|p\.sid|9167654321|u0421|Орлов")
PAY = Model.toolset(
    [
        {
            "name": "pay",
            "description": "Платёж",
            "parameters": {"type": "object", "properties": {"to": {"type": "string", "description": "Кому"}}},
        }
    ]
)


class Shown(list):
    token = list.append
    reset = list.clear


@pytest.fixture
async def control():
    async with running_model() as control:
        yield control


@pytest.fixture(params=["gigachat", "openai"])
async def model(request, control):
    settings = control.settings(request.param, embeddings="Embeddings")
    del settings["inside_contour"]
    model = Model(ModelSettings.model_validate(settings))
    yield model
    await model.close()


async def received(control) -> list[str]:
    return [json.dumps(request["body"], ensure_ascii=False) for request in await control.requests()]


async def test_by_default_no_part_of_a_conversation_carries_personal_data(model, control):
    result = {"Орлова Нина": {"phone": 79167654321}, "quoted": json.dumps({"name": "Сидоров"}), "sum": 1500.5}
    history = [
        SystemMessage(f"Сводка: писали {PERSON}"),
        HumanMessage([{"type": "text", "text": f"Заплати {PERSON}"}]),
        AIMessage(f"Плачу {PERSON}", tool_calls=[{"name": "pay", "args": {"to": PERSON}, "id": "1"}]),
        ToolMessage(json.dumps(result), tool_call_id="1"),
        HumanMessage(f"/say Готово: {PERSON}"),
    ]
    before = [message.model_dump() for message in history]
    shown = Shown()
    reply = await model.complete(history, tools=PAY, session_id="s", listener=shown)
    [body] = await received(control)
    assert not TRACES.search(body)
    assert "1500.5" in body
    assert reply.content == "".join(shown) == f"Готово: {PERSON}"
    assert [message.model_dump() for message in history] == before


async def test_a_call_gets_true_values(model, control):
    asked = HumanMessage("/call pay " + json.dumps({"to": PERSON}, ensure_ascii=False))
    reply = await model.complete([asked], tools=PAY, session_id="s")
    assert reply.tool_calls[0]["args"] == {"to": PERSON}
    assert not TRACES.search(*await received(control))


async def test_a_call_with_a_typed_placeholder_is_invalid(model, control):
    table = Pseudonyms()
    await model.complete([HumanMessage(PERSON)], session_id="s", pseudonyms=table)
    placeholder = re.search(r"\[PHONE_\w+\]", *await received(control))[0]
    asked = HumanMessage(f'/call pay {{"to": "{placeholder}"}}')
    reply = await model.complete([asked], tools=PAY, session_id="s", pseudonyms=table)
    assert not reply.tool_calls
    [call] = reply.invalid_tool_calls
    assert json.loads(call["args"]) == {"to": placeholder}
    assert "placeholder" in call["error"]


async def test_a_structured_reply_with_a_typed_placeholder_fails(model):
    with pytest.raises(ServerFailure) as failure:
        await model.complete(
            [HumanMessage('/say {"to": "[PHONE_1]"}')], session_id="s", schema={"type": "object"}
        )
    assert "placeholder" in failure.value.reason


async def test_a_stored_table_gives_the_next_turn_the_same_placeholders(model, control):
    stored = None
    for _turn in range(2):
        table = Pseudonyms.from_json(stored)
        await model.complete([HumanMessage(PERSON)], session_id="s", pseudonyms=table)
        stored = json.loads(json.dumps(table.to_json()))
    first, second = await received(control)
    assert first == second


async def test_a_broken_stream_leaves_nothing_held_for_the_retry(model, control):
    await control.fault("cut", times=1)
    shown, said = Shown(), "one two three four five six 89161234567"
    await model.complete([HumanMessage(f"/say {said}")], session_id="s", listener=shown)
    assert len(await received(control)) == 2
    assert "".join(shown) == said


async def test_embeddings_and_langchain_calls_are_masked_too(model, control):
    await model.embed([f"Заявление: {PERSON}"])
    reply = await as_chat(model).ainvoke(f"/say {PERSON}")
    assert reply.content == PERSON
    embedded, asked = await received(control)
    assert "Заявление: [SURNAME] [NAME] [PATRONYMIC], [PHONE], паспорт [PASSPORT], [EMAIL]" in embedded
    assert not TRACES.search(asked)


async def test_a_long_text_is_masked_to_its_end(model, control):
    await model.complete([HumanMessage("Отчёт за квартал. " * 4000 + PERSON)], session_id="s")
    assert not TRACES.search(*await received(control))


async def test_a_result_too_deep_to_walk_is_still_masked(model, control):
    history = [
        HumanMessage("/say Готово"),
        AIMessage("", tool_calls=[{"name": "pay", "args": {}, "id": "1"}]),
        ToolMessage('{"a":' * 900 + json.dumps(PERSON) + "}" * 900, tool_call_id="1"),
    ]
    await model.complete(history, tools=PAY, session_id="s")
    assert not TRACES.search(*await received(control))


async def test_a_model_inside_the_contour_gets_the_text_as_it_is(control):
    model = Model(ModelSettings.model_validate(control.settings(embeddings="Embeddings")))
    await model.complete([HumanMessage(PERSON)], session_id="s")
    await model.embed([PERSON])
    await model.close()
    assert [PERSON in body for body in await received(control)] == [True, True]
