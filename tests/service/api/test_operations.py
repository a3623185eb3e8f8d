import asyncio

from akcept_security.identity.actor import Level
from tests.harness.client import Client


async def order(client, lots=10):
    return (await client.say(await client.new_thread(), f"Купи {lots} лотов Сбера")).operation


async def test_twenty_approvals_over_http_give_one_order(server, sandbox):
    ann, oleg = await server.user("employee"), await server.user("operator")
    operation = await order(ann)
    card = await ann.json(f"/operations/{operation['id']}")
    assert (card["state"], card["tool"], card["digest"]) == (
        "pending",
        "broker.placeOrder",
        operation["digest"],
    )
    assert (
        card["request"] == "Купи 10 лотов Сбера" and card["amount_in_words"] and "approve" in card["actions"]
    )
    assert {field["path"] for field in card["fields"]} == card["arguments"].keys()
    await ann.approve(operation)
    waiting = await oleg.json("/operations", view="awaiting", requester=str(ann.person.id))
    assert [each["id"] for each in waiting["items"]] == [operation["id"]]

    replies = await asyncio.gather(*(oleg.decide(operation) for _ in range(20)))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 19
    done = await ann.until(operation, "succeeded")
    (effect,) = await sandbox.broker.effects(ann.name)
    assert effect["key"] == done["idempotency_key"] and done["receipt"]["reference"] in done["outcome"]
    assert [each["person"]["name"] for each in done["signatures"]] == [ann.name, oleg.name]
    assert (
        'akcept_operation_transitions_total{connector="broker",state="succeeded"}' in await server.metrics()
    )


async def test_a_token_reads_and_withdraws_but_never_signs_and_strangers_see_nothing(server):
    ann = await server.user("employee")
    operation = await order(ann)
    path = f"/operations/{operation['id']}"
    token = Client(
        server, ann.person, (await server.identity.tokens.issue(ann.person.id, Level.TRANSFER)).token
    )
    for stranger in await server.user("employee"), await server.user("admin"):
        assert [(await stranger.get(path)).status_code, (await stranger.decide(operation)).status_code] == [
            404,
            404,
        ]
    assert (await token.decide(operation)).status_code == 403
    assert (await token.json(path))["signatures"] == []
    assert (await token.post(f"{path}/withdrawal")).json()["state"] == "withdrawn"


async def test_return_edit_and_bulk_rejection(server):
    ann, oleg = await server.user("employee"), await server.user("operator")
    operation = await order(ann)
    returned = (await oleg.decide(operation, "return", comment="Хватит пяти")).json()
    assert returned["awaiting"] == ["requester"] and "Хватит пяти" in returned["outcome"]
    body = {"digest": returned["digest"], "arguments": returned["arguments"] | {"lots": 5}}
    edited = (await ann.post(f"/operations/{operation['id']}/revisions", json=body)).json()
    assert [(each["before"], each["shown"]) for each in edited["fields"] if each["changed"]] == [("10", "5")]
    assert (await ann.decide(operation)).json()["code"] == "stale_digest"

    body = {"items": [{"id": edited["id"], "digest": edited["digest"]}], "comment": "Не сегодня"}
    results = [(await oleg.post("/operations/rejections", json=body)).json()["items"][0] for _ in range(2)]
    assert [(each["rejected"], each["code"]) for each in results] == [
        (True, None),
        (False, "already_decided"),
    ]


async def test_bad_input_is_named_and_decides_nothing(server):
    ann = await server.user("employee")
    operation = await order(ann)
    path = f"/operations/{operation['id']}"
    for query in "state=paid", "limit=0", "after=x", "number=" + "9" * 30, "since=2026-01-01T00:00:00":
        assert (await ann.get(f"/operations?{query}")).status_code == 422, query
    assert (await ann.json("/operations", tool="\0", since="0001-01-01T00:00:00+14:00"))["items"] == []
    for more in {"verdict": "maybe"}, {"arguments": {"lots": 99}}, {"consents": ["everything"]}:
        assert (await ann.decide(operation, **more)).status_code == 422, more
    body = {"digest": operation["digest"], "arguments": {"lots": 2**70}}
    assert (await ann.post(f"{path}/revisions", json=body)).json()["code"] == "invalid_arguments"
    assert (await ann.json(path))["decisions"] == []


async def test_the_live_queue_tells_how_many_await(server):
    ann = await server.user("employee")
    async with ann.stream("GET", "/operations/events") as events:
        assert (await anext(events)).data == {"awaiting": 0}
        await order(ann)
        async with asyncio.timeout(60):
            await anext(event async for event in events if event.data == {"awaiting": 1})
    assert await ann.json("/operations/count") == {"awaiting": 1}


async def test_an_unknown_outcome_has_its_list_and_is_settled_by_two(server, sandbox):
    ann, oleg = await server.user("employee"), await server.user("operator")
    await sandbox.broker.fault("error_before", ann.name)
    operation = await order(ann)
    await ann.approve(operation)
    await oleg.approve(operation)
    card = await oleg.until(operation, "unknown")
    assert card["actions"] == ["settle", "look_up"]
    assert [each["id"] for each in (await ann.json("/operations", state="unknown"))["items"]] == [card["id"]]
    asked = await asyncio.gather(*(oleg.post(f"/operations/{card['id']}/look-ups") for _ in range(3)))
    assert sorted(reply.status_code for reply in asked) == [202, 429, 429]

    vote = {"outcome": "failed", "note": "В отчёте брокера заявки нет", "sender_gone": True}
    replies = [await each.post(f"/operations/{card['id']}/settlements", json=vote) for each in (oleg, ann)]

    assert [reply.json()["state"] for reply in replies] == ["unknown", "failed"]
    assert await sandbox.broker.requests(ann.name) == 1
