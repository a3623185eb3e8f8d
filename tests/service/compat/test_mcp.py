import asyncio

import pytest

from tests.harness.adapters import mcp_client, operations_of, signed, token_of
from tests.harness.orders import order

ORDER = "broker_place_order"


async def call(client, name, arguments):
    return (await client.call_tool(name, arguments)).structured_content


async def test_the_token_and_the_grants_decide_which_tools_are_listed(server, employee, operator):
    async def listed(user, level):
        async with mcp_client(server, await token_of(server, user, level)) as client:
            return {tool.name for tool in (await client.list_tools()).tools}

    read, operate, transfer = [await listed(employee, level) for level in ("read", "operate", "transfer")]

    assert {"broker_get_quote", "akcept_wait_operation"} <= read < operate < transfer
    assert {ORDER, "akcept_withdraw_operation"} <= operate - read
    assert "bank_create_payment" in transfer - operate
    assert await listed(operator, "transfer") == {"akcept_wait_operation", "akcept_withdraw_operation"}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_read_runs_and_an_order_waits_for_people(server, sandbox, employee, operator, token, mode):
    async with mcp_client(server, token, mode=mode) as client:
        assert (await call(client, "broker_get_quote", {"ticker": "SBER"}))["ticker"] == "SBER"
        operation = await call(client, ORDER, order() | {"akcept_reason": "Ребалансировка"})
        id = operation["id"]
        assert (operation["state"], operation["link"]) == ("pending", f"{server.url}/operations/{id}")
        assert "Ребалансировка" in (await operator.get(f"/operations/{id}")).text
        assert (await call(client, "akcept_wait_operation", {"id": id, "seconds": 0}))["state"] == "pending"
        assert await sandbox.broker.requests(employee.name) == 0

        outcome, _ = await asyncio.gather(
            call(client, "akcept_wait_operation", {"id": id}), signed(employee, operator, id)
        )

    assert outcome["state"] == "succeeded" and outcome["receipt"]["reference"]
    assert len(await sandbox.broker.effects(employee.name)) == 1


async def test_a_retried_call_makes_no_twin_even_after_it_was_executed(server, employee, operator, token):
    arguments = order()
    async with mcp_client(server, token) as client:
        copies = await asyncio.gather(*(call(client, ORDER, arguments) for _ in range(10)))
        [id] = {copy["id"] for copy in copies}
        await signed(employee, operator, id)
        late = await call(client, ORDER, dict(reversed(arguments.items())))
        assert (late["id"], late["state"], "repeated" in late) == (id, "succeeded", True)
        assert len(await operations_of(employee)) == 1

        second = await call(client, ORDER, arguments | {"akcept_request_key": "second"})
        assert second["id"] != id
        assert (await call(client, ORDER, arguments | {"akcept_request_key": "second"}))["id"] == second["id"]
        assert (await call(client, ORDER, arguments | {"akcept_request_key": "third"}))["error"] == "twin"
        other = await call(client, ORDER, order() | {"akcept_request_key": "second"})
        assert other["error"] == "idempotency_key_reused"


async def test_only_its_requester_withdraws_an_operation_and_a_retry_does_not_revive_it(
    server, employee, token
):
    arguments = order() | {"akcept_request_key": "1"}
    async with (
        mcp_client(server, token) as client,
        mcp_client(server, await token_of(server, await server.user("employee"))) as stranger,
        mcp_client(server, await token_of(server, employee, "read")) as reader,
    ):
        named = {"id": (await call(client, ORDER, arguments))["id"]}
        for tool in ("akcept_wait_operation", "akcept_withdraw_operation"):
            assert (await call(stranger, tool, named))["error"] == "operation_not_found"
        assert (await call(stranger, ORDER, arguments))["id"] != named["id"]
        assert (await call(reader, "akcept_withdraw_operation", named))["error"] == "not_the_requester"
        assert (await call(client, "akcept_withdraw_operation", named))["state"] == "withdrawn"
        assert (await call(client, ORDER, arguments))["state"] == "withdrawn"


async def test_a_call_that_is_not_allowed_or_not_valid_is_a_tool_error_and_makes_nothing(
    server, employee, token
):
    async with (
        mcp_client(server, token) as client,
        mcp_client(server, await token_of(server, employee, "read")) as reader,
    ):
        assert (await call(reader, ORDER, order()))["error"] == "not_granted"
        for name, arguments, code in [
            ("no_such_tool", {}, "not_granted"),
            (ORDER, order() | {"lots": 2**70}, "invalid_arguments"),
            (ORDER, order() | {"ticker": "S\x00"}, "invalid_arguments"),
            (ORDER, order() | {"akcept_request_key": "k" * 256}, "invalid_request"),
            ("broker_get_quote", {}, "invalid_arguments"),
            ("akcept_wait_operation", {"id": "7"}, "invalid_request"),
        ]:
            result = await client.call_tool(name, arguments)
            assert (result.is_error, result.structured_content["error"]) == (True, code), arguments
    assert await operations_of(employee) == []


async def test_broken_requests_get_a_client_error(server, token):
    headers = {"Authorization": f"Bearer {token}", "Accept": "application/json, text/event-stream"}
    headers["Content-Type"] = "application/json"
    for body, status in [
        (b"{", 400),
        (b"[]", 400),
        (b"\xff", 400),
        (b"[" * 100_000, 413),
        (b" " * 2**21, 413),
    ]:
        assert (await server.http.post("/mcp", content=body, headers=headers)).status_code == status
    assert (await server.http.get("/mcp", headers=headers)).status_code == 405
    assert (await server.http.post("/mcp", json={})).status_code == 401


async def test_the_address_may_end_with_a_slash(server, token):
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    reply = await server.http.post("/mcp/", json=listing, headers={"x-api-key": token})
    assert reply.json()["result"]["tools"]
