"""What every route has in common: blank query values, and the limits of a body."""

import json

import pytest

from akcept_service.bodies import MAX_DEPTH, MAX_VALUES
from akcept_service.portal.pages import MAX_FIELDS
from tests.harness.visitor import Visitor


@pytest.fixture(scope="module")
async def ann(server):
    return await server.user("employee", "auditor")


@pytest.mark.parametrize(
    "path",
    [
        "/api/v1/operations?state=&limit=",
        "/api/v1/operations?since=&number&after=&state=&state=pending",
        "/api/v1/threads?cursor=&limit=",
        "/api/v1/audit/entries?actor=&until=",
        "/overview?days=",
    ],
)
async def test_a_blank_query_value_is_one_that_was_not_given(server, ann, path):
    assert (await server.http.get(path, headers=ann.headers)).status_code == 200


async def test_the_values_beside_a_blank_one_still_count(ann):
    assert "query.limit" in (await ann.get("/operations?state=&limit=0")).json()["detail"]
    await ann.patch(f"/threads/{await ann.new_thread()}", json={"title": "a=b"})
    assert len((await ann.json("/threads?limit=&q=a="))["items"]) == 1
    assert (await ann.json("/threads?limit=&q=b="))["items"] == []


@pytest.mark.parametrize(
    ("path", "body", "named"),
    [
        ("/api/v1/threads", " " * 2**20 + "{}", "1 MB"),
        ("/openai/v1/chat/completions", " " * 2**23 + "{}", "8 MB"),
        ("/api/v1/sessions", json.dumps(dict.fromkeys(range(MAX_VALUES), 0)), "50,000 values"),
        ("/openai/v1/chat/completions", json.dumps({"messages": [0] * MAX_VALUES}), "50,000 values"),
        ("/mcp", json.dumps([0] * MAX_VALUES), "50,000 values"),
        ("/langgraph/threads", "[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "100 levels"),
        ("/api/v1/threads", "[" * 5000 + "]" * 5000, "100 levels"),
    ],
    ids=["bytes", "own bytes", "fields", "items", "mcp", "depth", "depth past the parser's"],
)
async def test_a_body_past_a_limit_is_refused_with_that_limit(server, ann, path, body, named):
    reply = await server.http.post(
        path, content=body, headers=ann.headers | {"Content-Type": "application/json"}
    )
    assert reply.status_code == 413
    assert named in reply.text


async def test_commas_and_brackets_in_a_text_are_no_values(server, ann):
    item = {"namespace": ["notes"], "key": "", "value": {"text": "[," * 1000}, "index": "," * MAX_VALUES}
    path = "/langgraph/store/items"
    assert (await server.http.put(path, json=item, headers=ann.headers)).status_code == 204
    kept = await server.http.get(f"{path}?namespace=notes&key=", headers=ann.headers)
    assert kept.json()["value"] == item["value"]


async def test_a_form_has_room_for_every_value_of_an_operation(server):
    async def sent(count):
        fields = dict.fromkeys(map(str, range(count)), "1")
        return await Visitor(server).open("/preferences", "POST", data=fields)

    assert (await sent(20_010)).status == 200
    refused = await sent(MAX_FIELDS + 1)
    assert (refused.status, "25,000 fields" in refused.text) == (413, True)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({}, "body.username: обязательное поле"),
        ({"username": 1, "password": "", "x": 1}, "body.username: нужен текст; body.x: такого поля нет"),
    ],
)
async def test_a_fault_in_a_request_is_told_in_russian(server, body, said):
    reply = await server.http.post("/api/v1/sessions", json=body, headers={"Accept-Language": "ru"})
    assert said in reply.json()["detail"]


async def test_a_refusal_in_russian_names_the_bound(ann):
    reply = await ann.get("/threads", params={"q": "я" * 201}, headers={"Accept-Language": "ru"})
    assert reply.json()["detail"].endswith("query.q: знаков должно быть не больше 200")
