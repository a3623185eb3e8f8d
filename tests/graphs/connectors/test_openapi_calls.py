from urllib.parse import unquote

import pytest
from aiohttp import web

from akcept_graphs.connectors.link import TargetFault
from akcept_security.gate.arguments import amount_of
from akcept_security.gate.contract import Refusal
from tests.graphs.connectors.systems import BANK, KEY, PAYMENT, TEXT, fields, offered, with_body

NUMBER, FLAG = {"type": "number"}, {"type": "boolean"}
READ = {"op": {"level": "read"}}
BY_ID = {"/accounts/{id}/statement": {"get": {"operationId": "op"}}}


def paying(schema, parameters=(), media="application/json", **settings):
    operation = with_body(schema, media, operationId="op", parameters=list(parameters))
    return {"/pay": {"post": operation}}, {"op": {"level": "operate"} | settings}


def bank(**settings):
    return BANK, {"createPayment": {"level": "operate", "amount": "amount"} | settings}


@pytest.mark.parametrize(
    ("given", "shown", "sent"),
    [
        (1500, "1500", b"1500"),
        ("1500.00", "1500", b"1500"),
        (0.1 + 1, "1.10", b"1.10"),
        ("99999999999.99",) * 2 + (b"99999999999.99",),
    ],
)
async def test_a_sum_is_a_decimal_string_until_it_leaves_as_an_exact_json_number(
    api, target, given, shown, sent
):
    async with api() as tools:
        assert offered((await tools.tool("createPayment")).schema)["properties"]["amount"]["type"] == "string"
        assert (await tools.canonical("createPayment", PAYMENT | {"amount": given}))["amount"] == shown
        await tools.execute("createPayment", PAYMENT | {"amount": given})
    assert target.requests[0].body.endswith(b'"amount":%s}' % sent)
    assert target.requests[0].headers["Idempotency-Key"] == KEY


@pytest.mark.parametrize("amount", ["0.50", "1000000000001", "1e3", "1 500", "15\n", "NaN", True, "1.500"])
async def test_a_sum_is_held_to_the_limits_of_the_spec(api, amount):
    async with api() as tools:
        with pytest.raises(Refusal, match="invalid_arguments"):
            arguments = await tools.canonical("createPayment", PAYMENT | {"amount": amount})
            amount_of(await tools.tool("createPayment"), arguments)


@pytest.mark.parametrize(
    ("shape", "settings", "sent"),
    [
        ({"type": "integer"}, {"minor_units": True}, 150050),
        (TEXT, {"minor_units": True}, "150050"),
        (fields(units=TEXT, nano={"type": "integer"}), {}, {"units": "1500", "nano": 500_000_000}),
    ],
)
async def test_kopecks_and_units_with_nano_are_roubles_to_people(api, target, shape, settings, sent):
    async with api(*paying(fields(sum=shape), amount="sum", **settings)) as tools:
        assert await tools.canonical("op", {"sum": "1500.5"}) == {"sum": "1500.50"}
        await tools.execute("op", {"sum": "1500.5"})
    assert target.requests[0].json() == {"sum": sent}


@pytest.mark.parametrize(
    ("settings", "given", "counted"),
    [
        ({}, {"currency": "USD"}, "USD"),
        ({}, {}, "EUR"),
        ({"fixed": {"currency": "CNY"}}, {}, "CNY"),
        ({"hidden": ["currency"]}, {}, "EUR"),
        ({"currency": "USD", "fixed": {"currency": "840"}}, {}, "USD"),
    ],
)
async def test_a_sum_in_another_currency_is_never_counted_as_roubles(api, settings, given, counted):
    schema = fields(amount=NUMBER, currency=TEXT | {"default": "EUR"})
    async with api(*paying(schema, amount="amount", **settings)) as tools:
        arguments = await tools.canonical("op", {"amount": 5} | given)
        assert amount_of(await tools.tool("op"), arguments).currency == counted


async def test_path_query_and_body_are_one_object(api, target):
    array = {"type": "array", "items": TEXT}
    parameters = [
        {"in": "path", "name": "id", "required": True, "schema": TEXT},
        {"in": "query", "name": "tag", "schema": array},
        {"in": "query", "name": "ids", "explode": False, "schema": array},
        {"in": "query", "name": "f", "style": "deepObject", "schema": fields(on=FLAG)},
        {"in": "header", "name": "X-Debug", "schema": TEXT},
        {"in": "header", "name": "RqUID", "required": True, "schema": TEXT},
    ]
    paths = {"/счета/{id}": {"put": with_body(fields(id=TEXT), operationId="op", parameters=parameters)}}
    async with api(paths, {"op": {"level": "operate"}}, url=f"{target.url}/v1/") as tools:
        assert list((await tools.tool("op")).schema["properties"]) == ["path_id", "tag", "ids", "f", "id"]
        given = {"path_id": "a?b#c@d", "tag": ["x y", "&=+"], "ids": ["1", "2"], "f": {"on": True}, "id": "z"}
        await tools.execute("op", given)
    (request,) = target.requests
    path, query = request.target.split("?")
    assert (unquote(path), query) == ("/v1/счета/a?b#c@d", "tag=x%20y&tag=%26%3D%2B&ids=1,2&f%5Bon%5D=true")
    assert (request.json(), len(request.headers["RqUID"])) == ({"id": "z"}, 36)


async def test_a_form_body_is_encoded_as_a_form(api, target):
    form = "application/x-www-form-urlencoded"
    async with api(*paying(fields(sum=NUMBER, to=fields(name=TEXT)), media=form, amount="sum")) as tools:
        await tools.execute("op", {"sum": "1.5", "to": {"name": "a&b"}})
    assert target.requests[0].body == b"sum=1.50&to%5Bname%5D=a%26b"


@pytest.mark.parametrize("value", ["..", ".", "", "../admin", "a/b", "a\\b", "%2e%2e", "..;", "a\r\nHost: b"])
async def test_an_argument_cannot_change_the_path(api, target, value):
    async with api(BY_ID, READ) as tools:
        with pytest.raises(Refusal, match="invalid_arguments"):
            await tools.canonical("op", {"id": value})
    assert not target.requests


async def test_fixed_hidden_consent_and_key_arguments_are_out_of_the_models_reach(api, target):
    schema = fields(
        *("account", "request", "lots"),
        account=fields("id", id=TEXT),
        request=TEXT | {"maxLength": 20, "default": "always-the-same"},
        lots={"type": "integer"},
        debug=FLAG,
        confirmMarginTrade=FLAG | {"default": True},
    )
    settings = {"fixed": {"account.id": 407}, "hidden": ["debug"], "key": {"argument": "request"}}
    async with api(*paying(schema, **settings)) as tools:
        tool = await tools.tool("op")
        assert (list(tool.schema["properties"]), list(tool.consents)) == (["lots"], ["confirmMarginTrade"])
        assert len(tool.key_from(bytes(32))) == 20
        for extra in (
            {"account": {"id": "1"}},
            {"debug": True},
            {"confirmMarginTrade": True},
            {"request": "x"},
        ):
            with pytest.raises(Refusal):
                await tools.canonical("op", {"lots": 1} | extra)
        assert [(label.ru, value) for label, value in (await tools.preview("op", {"lots": 1})).lines] == [
            ("account.id", "407")
        ]
        await tools.execute("op", {"lots": 1}, "k1")
        await tools.execute("op", {"lots": 1}, "k2", confirmMarginTrade=True)
    sent = {"lots": 1, "account": {"id": "407"}}
    assert [request.json() for request in target.requests] == [
        sent | {"request": "k1", "confirmMarginTrade": False},
        sent | {"request": "k2", "confirmMarginTrade": True},
    ]


async def test_the_specs_own_key_header_is_found_and_its_default_is_never_used(api, target):
    header = {"in": "header", "name": "Idempotence-Key", "required": True, "schema": TEXT | {"default": "x"}}
    async with api(*paying(fields(), [header])) as tools:
        await tools.execute("op", {})
    assert target.requests[0].headers.getall("Idempotence-Key") == [KEY]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"amount": "amuont"}, "did you mean amount?"),
        ({"labels": {"paye": "Кому"}}, "`labels` names paye"),
        ({"labels": {"payee=1": "Первый", "paye=2": "Второй"}}, "`labels` names paye,"),
        ({"hidden": ["payee"]}, "give its value under `fixed`"),
        ({"consents": {"payee": "Да"}}, "not a boolean"),
        ({"look_up": {"operation": "findPayments", "arguments": {"key": "$payee"}}}, "must use $key"),
    ],
)
async def test_a_setting_that_names_the_wrong_argument_turns_the_tool_off(api, settings, said):
    async with api(*bank(**settings)) as tools:
        assert said in tools.connector.faults["createPayment"]


async def test_a_4xx_is_a_definite_refusal_in_the_targets_words(api, target):
    target.replies = [web.json_response({"error": {"message": "Счёт закрыт"}, "trace": "abc"}, status=422)]
    async with api() as tools:
        with pytest.raises(Refusal) as refusal:
            await tools.execute("createPayment", PAYMENT)
    assert refusal.value.text.ru == "Система отклонила запрос (422): Счёт закрыт"


@pytest.mark.parametrize(
    "reply",
    [
        {"status": 500},
        {"status": 409},
        {"text": '{"success": false}', "content_type": "application/json"},
        {"text": '{"error": {"code": 7}}', "content_type": "application/json"},
        {"text": '{"id": 1, "status": "REJECTED"}', "content_type": "application/json"},
        {"status": 408},
        {"status": 307, "headers": {"Location": "/payments"}},
        {"text": "<html>Sign in</html>", "content_type": "text/html"},
        {"text": '{"id": ', "content_type": "application/json"},
        {"text": "1" * 5000, "content_type": "application/json"},
    ],
)
async def test_any_other_answer_leaves_the_outcome_unknown_after_one_request(api, target, reply):
    target.replies = [web.Response(**reply)]
    async with api(max_reply="4KiB") as tools:
        with pytest.raises(TargetFault):
            await tools.execute("createPayment", PAYMENT)
    assert len(target.requests) == 1


async def test_listed_refusals_replace_the_usual_ones(api, target):
    rules = [{"field": "error.code", "values": [30034], "message": "Нет денег"}]
    target.replies = [{"error": {"code": "30034"}}, web.json_response({"error": {"code": 30057}}, status=400)]
    async with api(*bank(refusals=rules)) as tools:
        with pytest.raises(Refusal) as refusal:
            await tools.execute("createPayment", PAYMENT)
        with pytest.raises(TargetFault):
            await tools.execute("createPayment", PAYMENT)
    assert refusal.value.text.ru == "Нет денег"


async def test_an_operation_is_followed_by_look_up_to_its_end(api, target):
    look_up = {"operation": "findPayments", "arguments": {"key": "$key"}, "records": "items"}
    receipt = {
        "status": "state",
        "in_progress": ["draft"],
        "without_effect": ["void"],
        "labels": {"draft": "Черновик"},
    }
    void = {"id": 7, "state": "void"}
    target.replies = [
        {"id": 7, "state": "draft"},
        {"items": [void]},
        {"items": []},
        {"items": [void] * 2},
        {},
    ]
    async with api(*bank(look_up=look_up, receipt=receipt)) as tools:
        first, last = (
            await tools.execute("createPayment", PAYMENT),
            await tools.look_up("createPayment", PAYMENT),
        )
        assert (first.status.ru, first.reference, first.final, first.effective) == (
            "Черновик",
            "7",
            False,
            True,
        )
        assert (last.final, last.effective) == (True, False)
        assert await tools.look_up("createPayment", PAYMENT) is None
        for _ in ("several records", "no list"):
            with pytest.raises(TargetFault):
                await tools.look_up("createPayment", PAYMENT)
    assert target.requests[1].target == f"/payments?key={KEY}"


async def test_a_read_keeps_every_digit_and_takes_text_only_where_the_spec_promises_it(api, target):
    numbers = '\ufeff{"account": 40702810700000000001, "sum": 12345678901234567.89, "rate": 0.5}'
    target.replies = [
        web.Response(text=numbers, content_type="application/json"),
        web.Response(text="а;б", charset="cp1251"),
    ]
    paths = {"/x": {"get": {"operationId": "op", "responses": {"200": {"content": {"text/plain": {}}}}}}}
    async with api(paths, READ) as tools:
        assert await tools.read("op") == {
            "account": "40702810700000000001",
            "sum": "12345678901234567.89",
            "rate": 0.5,
        }
        assert await tools.read("op") == "а;б"


async def test_a_write_cannot_be_named_as_a_look_up(api):
    with pytest.raises(ValueError, match="runs unsigned"):
        async with api(*bank(look_up={"operation": "createPayment", "arguments": {"payee": "$key"}})):
            pass
