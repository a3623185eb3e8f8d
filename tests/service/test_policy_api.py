import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.security.gate.policy.bank import PAY, bank_settings, payment

POLICY = """grants: [{to: employee, connectors: [bank], level: operate}]
rules:
  - tools: bank.*
    max_amount: 1 млн
    tiers:
      - {up_to: 1000, signers: [requester]}
      - {signers: [requester, controller]}
limits: [{tools: bank.*, per: user, window: 24h, amount: 5000}]
"""


@pytest.fixture(scope="module")
async def bank(new_server, sandbox):
    async with new_server(bank_settings(sandbox), POLICY) as server:
        yield server


async def propose(person, thread):
    return await person.say(thread, f"/call bank_create_payment {json.dumps(payment())}")


async def test_overseers_see_the_policy_and_who_can_request_and_sign(bank):
    auditor, employee, controller = [await bank.user(role) for role in ("auditor", "employee", "controller")]
    policy = await auditor.json("/policy")
    assert policy["text"] == POLICY == (await auditor.json(f"/policy/versions/{policy['version']}"))["text"]
    assert policy["tools"][0]["tiers"][1] == {
        "up_to": {"amount": "1000000", "currency": "RUB"},
        "signers": ["requester", "controller"],
    }
    rights, page = {}, {"next": "0"}
    while page["next"]:
        page = await auditor.json("/policy/rights", after=page["next"], limit=2)
        rights |= {each["person"]["name"]: (each["requests"], each["signs"]) for each in page["items"]}
    assert rights[employee.name] == ([PAY], {})
    assert rights[controller.name] == ([], {PAY: ["controller"]})
    assert rights[auditor.name] == ([], {})
    assert (await employee.get("/policy")).status_code == 403
    assert (await auditor.get("/policy/versions/%00")).status_code == 404
    assert (await auditor.get("/policy/rights?after=x")).json()["code"] == "invalid_cursor"


async def test_a_person_sees_what_is_left_of_their_limit(bank):
    employee = await bank.user("employee")
    operation = (await propose(employee, await employee.new_thread())).operation
    (own,) = (await employee.json("/me/tools"))["items"]
    spent = (await employee.json(f"/operations/{operation['id']}"))["arguments"]["amount"]
    assert own["limits_left"][0]["amount"]["amount"] == f"{5000 - float(spent):.2f}"


async def test_one_officer_stops_and_two_restart(bank):
    first, second, employee = [await bank.user(role) for role in ("security", "security", "employee")]
    thread, target = await employee.new_thread(), {"scope": "user", "target": employee.name}
    assert (await employee.post("/stops", json=target)).status_code == 403
    assert (await first.post("/stops", json=target | {"reason": "stop-reason-marker"})).status_code == 201
    assert [stop["scope"] for stop in (await employee.json("/stops"))["items"]] == ["user"]
    assert (await first.post("/stops/restart", json=target)).status_code == 202
    assert not (await propose(employee, thread)).named("operation")
    assert await bank.scan_for(["stop-reason-marker"]) == []
    assert (await second.post("/stops/restart", json=target)).json() == {"restarted": True}
    assert (await propose(employee, thread)).operation["state"] == "pending"


async def test_a_message_lifts_the_throttle_on_rejections(bank):
    employee = await bank.user("employee")
    thread = await employee.new_thread()
    for operation in [(await propose(employee, thread)).operation for _ in range(3)]:
        assert (await employee.decide(operation, "reject")).is_success
    assert len(await bank.database.all("SELECT FROM thread_rejections WHERE thread_id = %s", (thread,))) == 3
    assert (await propose(employee, thread)).operation["state"] == "pending"


async def test_a_right_is_delegated_and_taken_back(bank):
    boss, deputy = await bank.user("controller"), await bank.user("employee")
    body = {"delegate": deputy.name, "ends_at": (datetime.now(UTC) + timedelta(days=3)).isoformat()}
    for bad in {"ends_at": "2099-01-01T00:00"}, {"ends_at": "9999-12-31T23:59-10:00"}, {"delegate": "\0"}:
        assert (await boss.post("/delegations", json=body | bad)).is_client_error
    made = (await boss.post("/delegations", json=body)).json()
    assert made["roles"] == ["controller"]
    assert [each["id"] for each in (await deputy.json("/delegations"))["items"]] == [made["id"]]
    assert (await boss.delete(f"/delegations/{made['id']}")).status_code == 204
    assert (await deputy.json("/delegations"))["items"] == []
