from decimal import Decimal

import pytest

from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.arguments import amount_of
from akcept_security.gate.contract import Money, Refusal, Tool
from akcept_security.identity.actor import Level

PARTY = {"type": "object", "properties": {"name": {"type": "string"}, "kind": {"default": "company"}}}
SCHEMA = {
    "type": "object",
    "additionalProperties": True,
    "$defs": {"Party": PARTY},
    "allOf": [{"properties": {"note": {"type": "string"}}}],
    "properties": {
        "amount": {"type": ["number", "string"], "multipleOf": 0.01},
        "currency": {"type": "string"},
        "payee": {"anyOf": [{"$ref": "#/$defs/Party"}, {"type": "null"}]},
        "rows": {"type": "array", "items": {"$ref": "#/$defs/Party"}},
        "way": {
            "oneOf": [
                {"properties": {"card": {"type": "string"}}, "required": ["card"]},
                {
                    "properties": {"iban": {"type": "string"}, "fee": {"default": "ours"}},
                    "required": ["iban"],
                },
            ]
        },
        "tags": {"type": "object", "additionalProperties": {"type": "string"}},
        "free": {"type": "object"},
        "day": {"type": "string", "format": "date"},
        "urgent": {"type": "boolean", "default": False},
    },
}
TOOL = Tool("pay", Level.OPERATE, "", SCHEMA, amount_field="amount", currency_field="currency")
check = ArgumentSchema(TOOL).check


def nested(depth):
    return {"in": nested(depth - 1)} if depth else {}


def test_defaults_are_filled_at_every_depth_and_fields_take_the_schemas_order():
    checked = check(
        {"way": {"card": "1"}, "rows": [{"name": "и\u0306"}], "amount": 7.0, "note": None, "payee": None}
    )
    assert list(checked.items()) == [
        ("amount", 7),
        ("payee", None),
        ("rows", [{"name": "й", "kind": "company"}]),
        ("way", {"card": "1"}),
        ("urgent", False),
    ]
    assert type(checked["amount"]) is int and check(checked) == checked


def test_maps_and_free_form_objects_keep_their_keys():
    given = {"tags": {"any": "x"}, "free": {"a": {"b": 1}}, "note": "n", "amount": 0.07, "urgent": True}
    assert check(given) == given


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"confirm": True}, "confirm"),
        ({"payee": {"name": "x", "account": "1"}}, "payee.account"),
        ({"rows": [{}, {"extra": 1}]}, "rows.1.extra"),
        ({"way": {"card": "1", "fee": "theirs"}}, "way.fee"),
        ({"tags": {"a": 1}}, "tags.a"),
        ({"day": "31.12.2026"}, "day"),
        ({"note": "a\x00b"}, "NUL"),
        ({"note": "\ud800"}, "surrogate"),
        ({"free": {"\ud800": 1}}, "surrogate"),
        ({"free": {"n": 2**70}}, "too large"),
        ({"free": {"n": float("nan")}}, "not finite"),
        ({"free": {"n": 0.1 + 0.2}}, "significant digits"),
        ({"free": {"n": b"bytes"}}, "not a JSON value"),
        ({"note": "я" * 140_000}, "256 KB"),
        ({"rows": [{}] * 20_001}, "20000 values"),
        ({"free": nested(17)}, "levels"),
        ("{}", "JSON object"),
    ],
)
def test_bad_arguments_are_refused_with_the_place_or_the_limit(given, named):
    with pytest.raises(Refusal, match="invalid_arguments") as caught:
        check(given)
    assert named in caught.value.text.en and len(caught.value.text.en.encode()) < 1000


@pytest.mark.parametrize(
    ("arguments", "money"),
    [
        ({"amount": 1500.1}, Money(Decimal("1500.1"))),
        ({"amount": "1500.10", "currency": "usd"}, Money(Decimal("1500.10"), "USD")),
        ({"amount": 5, "currency": "RUR"}, Money(Decimal(5))),
    ],
)
def test_an_amount_is_an_exact_decimal_with_a_currency(arguments, money):
    assert amount_of(TOOL, check(arguments)) == money


@pytest.mark.parametrize("amount", [0, -5, True, "1.500", "1,5", "1 000", "1e9", "NaN", "١٢", "", 0.001])
def test_an_amount_that_is_not_plain_and_positive_is_refused(amount):
    with pytest.raises(Refusal, match="invalid_arguments"):
        amount_of(TOOL, {"amount": amount})


@pytest.mark.parametrize(
    "schema", [{"type": "money"}, {"properties": {"a": {"$ref": "#/missing"}}}, {"$ref": "other.json"}]
)
def test_a_schema_that_cannot_be_used_is_found_when_the_tool_is_loaded(schema):
    with pytest.raises(ValueError, match="its schema"):
        ArgumentSchema(Tool("bad", Level.READ, "", schema))


@pytest.mark.parametrize(
    ("schema", "value", "said"),
    [
        ({"type": "boolean"}, "да", "нужно true или false"),
        ({"type": ["array", "object"]}, 1, "нужен список или нужен объект JSON"),
        ({"enum": ["куп", "прод"]}, "да", 'допустимы только значения ["куп", "прод"]'),
        ({"maxItems": 1}, [1, 2], "элементов должно быть не больше 1"),
        ({"required": ["inn", "kpp"], "properties": {"inn": {}}}, {"inn": 1}, "не хватает полей: kpp"),
        ({"format": "date"}, "вчера", "нужно значение в формате date"),
        ({"not": {"const": 1}}, 1, "значение не подходит под правило схемы not"),
    ],
)
def test_any_rule_of_a_schema_is_told_in_russian(schema, value, said):
    tool = Tool("pay", Level.OPERATE, "", {"type": "object", "properties": {"x": schema}})
    with pytest.raises(Refusal) as refusal:
        ArgumentSchema(tool).check({"x": value})
    assert refusal.value.text.ru == f"Поле x: {said}."
