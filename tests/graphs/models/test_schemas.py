from datetime import date
from decimal import Decimal
from enum import IntEnum
from typing import Any, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from akcept_graphs.models.schema_shapes import BadSchema
from akcept_graphs.models.schemas import arguments_for, function_for
from tests.graphs.connectors.systems import offered


class Priority(IntEnum):
    LOW = 1
    HIGH = 2


class Card(BaseModel):
    kind: Literal["card"]
    number: str


class Account(BaseModel):
    kind: Literal["account"]
    account: str


class Payment(BaseModel):
    title: str = Field(pattern="^[А-Я]", max_length=20)
    amount: Decimal
    to: Card | Account
    due: date | None = None
    priority: Priority = Priority.LOW
    copies: int = Field(default=1, ge=1, le=5)
    pair: tuple[int, int] = (0, 0)
    extra: dict[str, Any] = {}
    repeat_of: Payment | None = None


SCHEMA = Payment.model_json_schema()


@pytest.mark.parametrize(
    ("name", "kind", "said"),
    [
        ("title", "string", "Символов не больше 20. Шаблон: ^[А-Я]"),
        ("amount", "string", ""),
        ("due", "string", "ГГГГ-ММ-ДД"),
        ("priority", "integer", "Одно из значений: 1, 2."),
        ("copies", "integer", "Не меньше 1. Не больше 5. По умолчанию 1."),
        ("pair", "array", "Элементов не больше 2."),
        ("extra", "string", "JSON-объект"),
        ("repeat_of", "string", "Поля: title, amount"),
        ("to", "object", "только одного варианта: (kind, number) или (kind, account)"),
    ],
)
def test_what_gigachat_cannot_take_moves_into_the_description(name, kind, said):
    field = offered(SCHEMA)["properties"][name]
    assert field["type"] == kind
    assert said in field["description"]
    assert field.keys() <= {"type", "description", "properties", "required", "items"}


def test_a_union_of_objects_offers_every_field_and_requires_only_the_shared():
    to = offered(SCHEMA)["properties"]["to"]
    assert (to["properties"]["kind"]["enum"], to["required"]) == (["card", "account"], ["kind"])


def test_json_text_is_parsed_back_only_where_it_was_asked_for():
    answered = {
        "title": '{"a": 1}',
        "amount": None,
        "due": None,
        "extra": '{"a": null}',
        "repeat_of": "{broken",
    }
    assert arguments_for(SCHEMA, answered) == {
        "title": '{"a": 1}',
        "amount": None,
        "extra": {"a": None},
        "repeat_of": "{broken",
    }


def test_a_tool_with_no_description_or_arguments_still_has_both():
    assert function_for("ping", "", {}) == {
        "name": "ping",
        "description": "ping",
        "parameters": {"type": "object", "properties": {}},
    }


@pytest.mark.parametrize(
    ("name", "schema", "said"),
    [
        ("счёт", {}, "Latin letters"),
        ("tool", {"type": "array"}, "not an object"),
        ("tool", {"properties": {"a": {"$ref": "other.json"}}}, "other.json leaves the schema"),
        ("tool", {"properties": {"a": {"$ref": "#/$defs/Gone"}}}, "Gone points at nothing"),
        ("tool", {"properties": {f"f{number}": {} for number in range(301)}}, "more than 300"),
    ],
)
def test_a_schema_that_cannot_be_used_says_why(name, schema, said):
    with pytest.raises(BadSchema, match=said):
        function_for(name, "", schema)


_LEAVES = st.sampled_from(
    [
        True,
        {},
        {"type": "null"},
        {"type": ["integer", "string"]},
        {"const": 1},
        {"enum": ["a", None, 2]},
        {"$ref": "#"},
    ]
)


def _around(inner):
    several = st.lists(inner, min_size=1, max_size=3)
    named = st.dictionaries(st.sampled_from(["a", "title", "type", "$ref"]), inner, max_size=3)
    parts = {"anyOf": several, "oneOf": several, "allOf": several, "items": inner, "properties": named}
    return st.fixed_dictionaries({}, optional=parts | {"format": st.just("uuid")})


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.recursive(_LEAVES, _around, max_leaves=8))
def test_the_strict_stand_in_accepts_whatever_is_translated(field):
    assert "field" in offered({"type": "object", "properties": {"field": field}})["properties"]
