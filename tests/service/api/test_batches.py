import json

from akcept_ops.sandbox.bank.server import PAYEES
from tests.harness.graphs import streamed
from tests.harness.markers import new_marker


async def test_the_card_shows_every_item_and_nothing_of_them_is_readable(server, sandbox):
    ann, oleg, marker = await server.user("employee"), await server.user("operator"), new_marker()
    items = [PAYEES[n]._asdict() | {"amount": f"73109.0{n}", "purpose": f"{marker} {n}"} for n in range(3)]
    thread = await ann.new_thread()
    batch = (await ann.say(thread, f"/call bank_create_payment {json.dumps({'$batch': items})}")).operation
    card = await oleg.json(f"/operations/{batch['id']}")
    assert (card["batch_size"], card["amount"]["amount"]) == (3, "219327.03")
    assert [(each["position"], each["arguments"]) for each in card["items"]] == list(enumerate(items, 1))
    assert (await ann.decide(card["items"][0])).json()["code"] == "part_of_batch"

    page = await server.http.get(f"/operations/{batch['id']}", headers=oleg.headers)
    assert all(item["purpose"] in page.text for item in items)

    for person in ann, oleg:
        await person.approve(batch, code=await person.code())
    done = await ann.until(batch, "succeeded")
    assert len({item["receipt"]["reference"] for item in done["items"]}) == 3
    assert await sandbox.bank.requests(marker) == 3
    await ann.settled(thread)
    assert [each["role"] for each in await ann.messages(thread)].count("operation") == 2
    assert await server.scan_for([marker, "73109.01", "219327.03"]) == []


async def test_half_a_batch_is_not_called_a_success_and_an_edit_repeats_none_of_it(server, sandbox):
    ann, oleg = await server.user("employee"), await server.user("operator")
    orders = [{"ticker": "SBER", "side": "buy", "lots": lots, "price": "305.50"} for lots in (1, 2, 3)]
    thread = await ann.new_thread()

    def asking(items):
        return f"/call broker_place_order {json.dumps({'$batch': items})}"

    await sandbox.broker.fault("refuse", ann.name, times=1)
    batch = (await ann.say(thread, asking(orders[:2]))).operation
    for person in ann, oleg:
        await person.approve(batch)
    card = await ann.until(batch, "partial")
    assert (await ann.json("/operations?state=succeeded&state=failed"))["items"] == []
    assert [each["id"] for each in (await ann.json("/operations?state=partial"))["items"]] == [batch["id"]]
    figures = await (await server.user("auditor")).json("/overview")
    assert sum(day["operations"]["partial"] for day in figures["days"]) > 0
    await ann.settled(thread)
    request, *later = await ann.messages(thread)
    assert [each["operation"]["state"] for each in later if "operation" in each] == ["pending", "partial"]

    async def edited(request, state):
        [item] = [each["arguments"] for each in card["items"] if each["state"] == state]
        path = f"/threads/{thread}/messages/{request['id']}/edit"
        return await streamed(ann, path, text=asking([item, orders[2]]))

    assert (await edited(request, "succeeded")).named("operation") == []
    [request] = [each for each in await ann.messages(thread) if each["role"] == "user"]
    assert (await edited(request, "failed")).operation["state"] == "pending"
