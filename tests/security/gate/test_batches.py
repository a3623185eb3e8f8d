import asyncio
from datetime import timedelta
from uuid import uuid4

import pytest
from prometheus_client import REGISTRY

from akcept_security.gate.batch import MAX_ITEMS, batch_of
from akcept_security.gate.batches.batches import MAX_UNKNOWN
from akcept_security.gate.card import Action
from akcept_security.gate.operation import Origin, State
from akcept_security.gate.queue import Filter
from akcept_security.privacy.operations import Operations
from tests.harness.waiting import eventually
from tests.security.gate.desk import refused

TIERS = [{"up_to": 500, "signers": ["requester"]}, {"signers": ["requester", "operator"]}]
TIERED = {"rules": [{"tools": ["bank.*"], "tiers": TIERS, "new_payee": "same_tier"}]}
LIMITED = {"limits": [{"tools": ["bank.*"], "per": "user", "window": "24h", "amount": 1000}]}


def payments(count, amount="100"):
    return [{"payee": f"ООО {number}", "amount": amount} for number in range(1, count + 1)]


async def propose(desk, items, tool="pay", origin=None):
    origin = origin or Origin(None, uuid4().hex)
    return await desk.gate.propose(desk.ann, f"bank.{tool}", batch_of(items), origin)


async def signed(desk, items, tool="pay"):
    batch = await propose(desk, items, tool)
    await desk.decide(desk.ann, batch)
    return await desk.decide(desk.oleg, batch)


async def sent(desk, batch):
    """Take turns until it ends or must wait."""
    while (pause := await desk.gate.batches.advance(batch.id)) is not None and not pause:
        pass
    return await desk.fresh(batch)


async def states(desk, batch):
    return [item.state for item in await desk.gate.batches.items(batch)]


async def left(desk):
    limit, *_ = await desk.controls.limits.standing(desk.database, desk.ann.person, "bank.pay")
    return limit.amount.amount


async def held_at_the_first_item(desk, batch):
    """The first item is at the target, which has not answered yet. Returns the turn that sent it."""
    desk.target.open.clear()
    turn = asyncio.create_task(sent(desk, batch))

    async def arrived():
        return desk.target.requests == 1

    await eventually(arrived)
    return turn


async def test_one_signing_sends_each_item_once_under_its_own_key(desk):
    batch = await propose(desk, payments(30))
    card = await desk.gate.card(desk.oleg, batch.id)
    assert card.sheet.amount.en == "3,000.00\u00a0RUB"
    assert [item.sheet.fields[0].shown for item in card.listing.items] == [f"ООО {n}" for n in range(1, 31)]
    assert batch.revision.items == tuple(item.operation.digest for item in card.listing.items)
    assert card.flags[0].text.en == "A new payee. Items: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 20 more."
    assert Action.EDIT not in card.actions
    assert [each.id for each in (await desk.gate.queue.page(desk.ann, Filter())).items] == [batch.id]

    await desk.decide(desk.ann, batch)
    await sent(desk, batch)
    await desk.execute(card.listing.items[0].operation)
    assert not desk.target.requests

    await desk.decide(desk.oleg, batch)
    replicas = [desk.gate, await desk.deploy()]
    await asyncio.gather(*(gate.batches.advance(batch.id) for gate in replicas))
    async with desk.working():
        done = await eventually(lambda: desk.reached(batch, "succeeded"))
    assert done.outcome.en.endswith("executed. Its items are executed: 30 (3,000.00\u00a0RUB).")
    effects = desk.target.effects
    assert len(effects) == len({each["key"] for each in effects}) == 30
    assert {each["arguments"]["payee"] for each in effects} == {f"ООО {n}" for n in range(1, 31)}
    assert effects[0]["signers"] == [str(desk.ann.person.id), str(desk.oleg.person.id)]
    assert await desk.actions(card.listing.items[0].operation) == [
        "proposed",
        "approved",
        "executing",
        "succeeded",
    ]
    # Its payees are now known, and its items are flagged as repeats. It took one place in the throttles.
    again = await propose(desk, payments(2))
    assert [flag.code for flag in (await desk.gate.card(desk.ann, again.id)).flags] == ["twin"]


async def test_tiers_and_limits_count_the_total(desk):
    counted = {"tools": ["bank.*"], "per": "connector", "window": "24h", "count": 12}
    await desk.deploy(TIERED | {"limits": [*LIMITED["limits"], counted]})
    with refused("limit_exceeded"):
        await propose(desk, payments(11))
    with refused("limit_exceeded") as too_many:
        await propose(desk, payments(13, "1"))
    assert too_many.value.text.en.endswith("operations: 12.")
    batch = await propose(desk, payments(6))
    assert batch.terms.signers == ("requester", "operator")
    assert await left(desk) == 400
    await desk.decide(desk.oleg, batch, "reject")
    assert await states(desk, batch) == ["rejected"] * 6
    assert await left(desk) == 1000
    assert (await propose(desk, payments(5))).terms.signers == ("requester",)


async def test_one_new_payee_raises_the_tier_of_the_batch(desk):
    await desk.deploy({"rules": [{"tools": ["bank.*"], "tiers": TIERS, "new_payee": "next_tier"}]})
    await sent(desk, await signed(desk, payments(2)))
    assert (await propose(desk, payments(2, "1"))).terms.signers == ("requester",)
    assert (await propose(desk, payments(3, "2"))).terms.signers == ("requester", "operator")


async def test_a_faulty_item_refuses_the_batch_by_its_position(desk):
    await desk.deploy({"lists": [{"tools": ["bank.*"], "field": "payee", "deny": ["ООО 3"]}]} | LIMITED)
    alone = await desk.propose(desk.ann, payee="ооо 2")
    desk.target.quote["margin"] = True
    for code, items, tool, cause in [
        ("denied_value", payments(3, "5"), "pay", "Item 3: The policy forbids"),
        ("twin", payments(2), "pay", f"Item 2: The same operation, no. {alone.number}, is still open."),
        (
            "twin",
            [*payments(1), {"payee": "ооо  1", "amount": "100.00"}],
            "pay",
            "Item 2: It repeats item 1.",
        ),
        ("invalid_arguments", payments(12, "-1"), "pay", "More items with faults: 2."),
        ("consent_required", payments(1), "buy", "Propose it by itself."),
        ("empty_batch", [], "pay", "no items"),
        ("batch_too_large", payments(MAX_ITEMS + 1), "pay", "at most 2000"),
        ("batch_too_large", [each | {"purpose": "a" * 250_000} for each in payments(20)], "pay", "4 MB"),
        ("wrong_level", [{}], "getBalance", "A read runs at once"),
    ]:
        with refused(code) as refusal:
            await propose(desk, items, tool)
        assert cause in refusal.value.text.en
    assert await desk.database.execute("SELECT FROM operations") == 1
    assert await left(desk) == 900


async def test_racing_proposals_give_one_batch_and_no_open_twins(desk):
    origin = Origin(None, "one call")
    first, second = await asyncio.gather(*(propose(desk, payments(3), origin=origin) for _ in range(2)))
    assert first.id == second.id
    with refused("twin"):
        await desk.propose(desk.ann, payee="ООО 2")
    for amount in map(str, range(1, 6)):
        rivals = propose(desk, payments(3, amount)), desk.propose(desk.ann, amount, payee="ООО 3")
        results = await asyncio.gather(*rivals, return_exceptions=True)
        assert [str(each) for each in results if isinstance(each, Exception)] == ["twin"]


async def test_an_item_is_not_decided_by_itself_and_a_batch_is_not_edited(desk):
    batch = await propose(desk, payments(2))
    item, _ = await desk.gate.batches.items(batch)
    assert not (await desk.gate.card(desk.ann, item.id)).actions
    decisions = desk.gate.decisions
    for act in (
        desk.decide(desk.ann, item),
        decisions.withdraw(desk.ann, item.id),
        decisions.edit(desk.ann, item.id, item.digest, payments(1, "9")[0]),
    ):
        with refused("part_of_batch"):
            await act
    with refused("batch_not_editable"):
        await decisions.edit(desk.ann, batch.id, batch.digest, payments(1)[0])
    with refused("operation_not_found"):
        await desk.gate.card(await desk.person("employee"), item.id)


async def test_an_item_swapped_in_the_database_is_neither_shown_nor_sent(desk):
    batch, other = await signed(desk, payments(2)), await propose(desk, payments(2, "999"))
    (_, genuine), (_, foreign) = await desk.gate.batches.items(batch), await desk.gate.batches.items(other)
    await desk.as_dba("UPDATE operations SET batch_id = NULL WHERE id = %s", (genuine.id,))
    await desk.as_dba("UPDATE operations SET batch_id = %s WHERE id = %s", (batch.id, foreign.id))
    with refused("operation_damaged"):
        await desk.gate.card(desk.oleg, batch.id)
    assert (await sent(desk, batch)).state == "blocked"
    assert not desk.target.requests


async def test_a_failed_item_frees_its_part_of_the_limit(desk):
    await desk.deploy(LIMITED, batch_items_at_once=1)
    batch = await signed(desk, payments(3))
    await desk.deploy(
        LIMITED | {"lists": [{"tools": ["bank.*"], "field": "payee", "allow": ["ООО 1", "ООО 3"]}]},
        batch_items_at_once=1,
    )
    desk.target.refuses = {"ООО 3"}
    done = await sent(desk, batch)
    assert await states(desk, batch) == ["succeeded", "blocked", "failed"]
    assert (done.state, done.status.en, done.fell_short) == ("succeeded", "executed in part", True)
    assert await left(desk) == 900


@pytest.mark.parametrize(
    ("event", "state", "code"),
    [
        ("stop", "blocked", "stopped"),
        ("time", "expired", "not_sent_in_time"),
        ("signer", "blocked", "signatures_missing"),
        ("requester", "blocked", "requester_disabled"),
        ("policy", "blocked", "signatures_missing"),
        ("withdrawal", "withdrawn", "withdrawn"),
    ],
)
async def test_what_happens_midway_holds_back_the_rest(desk, event, state, code):
    await desk.deploy(LIMITED, batch_items_at_once=1)
    batch = await signed(desk, payments(3))
    turn = await held_at_the_first_item(desk, batch)
    if event == "stop":
        await desk.controls.switch.stop(await desk.person("security"), "connector", "bank")
    elif event == "time":
        desk.skip(minutes=6)
    elif event in ("signer", "requester"):
        await desk.change(desk.oleg if event == "signer" else desk.ann, disabled=True)
    elif event == "withdrawal":
        await desk.gate.decisions.withdraw(desk.ann, batch.id)
    else:
        # No item is above the bound. Their total is.
        turn.cancel()
        tiers = [{"up_to": 200, "signers": ["requester"]}, {"signers": ["requester", "controller"]}]
        await desk.deploy(
            LIMITED | {"rules": [{"tools": ["bank.*"], "tiers": tiers, "new_payee": "same_tier"}]}
        )
    desk.target.open.set()

    async def ended():
        return (await sent(desk, batch)).state.final

    await eventually(ended)
    await asyncio.wait([turn])
    _, *rest = await desk.gate.batches.items(batch)
    assert [(item.state, item.progress.reason_code) for item in rest] == [(state, code)] * 2
    assert len(desk.target.effects) == 1
    assert await left(desk) == 900


async def test_an_unsigned_batch_ends_with_its_items(desk):
    late = await propose(desk, payments(2))
    desk.skip(hours=8)
    await desk.gate.upkeep.expire()
    orphan = await propose(desk, payments(2))
    await desk.change(desk.ann, disabled=True)
    assert await states(desk, late) + await states(desk, orphan) == ["expired"] * 2 + ["withdrawn"] * 2


async def test_unknown_items_hold_back_the_rest_until_they_are_found(desk):
    await desk.deploy(batch_items_at_once=1)
    batch = await signed(desk, payments(MAX_UNKNOWN + 2))
    desk.target.behaviour = "error_after"
    await sent(desk, batch)
    assert await states(desk, batch) == ["unknown"] * MAX_UNKNOWN + ["approved"] * 2
    desk.target.behaviour = "ok"
    async with desk.working():
        await eventually(lambda: desk.reached(batch, "succeeded"))
    assert desk.target.requests == MAX_UNKNOWN + 2


async def test_two_people_settle_each_unknown_item_and_the_batch_follows(desk):
    await desk.deploy(LIMITED)
    batch = await signed(desk, payments(2), "payBlind")
    desk.target.behaviour = "error_before"
    assert (await sent(desk, batch)).state == "unknown"
    unknown = await desk.gate.queue.page(desk.oleg, Filter(states=[State.UNKNOWN]))
    assert len(unknown.items) == 3
    with refused("settle_items"):
        await desk.gate.settlement.settle(desk.oleg, batch.id, State.SUCCEEDED, "По выписке")
    for item, outcome in zip(
        await desk.gate.batches.items(batch), (State.SUCCEEDED, State.FAILED), strict=True
    ):
        for person in desk.ann, desk.oleg:
            await desk.gate.settlement.settle(person, item.id, outcome, "По выписке", sender_gone=True)
    async with desk.working():
        done = await eventually(lambda: desk.reached(batch, "succeeded"))
    assert done.status.en == "executed in part"
    assert await left(desk) == 900


@pytest.mark.parametrize(("other", "outcome"), [("done", "partial"), ("cancelled", "failed")])
async def test_an_item_that_the_target_cancels_later_changes_the_outcome(desk, other, outcome):
    async def listed_under():
        states = [*State, "partial"]
        return [each for each in states if await desk.gate.queue.count(desk.ann, Filter(states=[each]))]

    def counted():
        labels = {"connector": "bank", "state": outcome}
        return REGISTRY.get_sample_value("akcept_operation_transitions_total", labels) or 0

    batch, before = await signed(desk, payments(2)), counted()
    desk.target.status = "accepted"
    assert (await sent(desk, batch)).status.en == "accepted by the system"
    assert await listed_under() == ["succeeded"]
    first, second = await desk.gate.batches.items(batch)
    for item, desk.target.status in (first, "cancelled"), (second, other):
        await desk.gate.outcomes.look_up(item.id)

    async with desk.working():
        await eventually(lambda: counted() == before + 1)
    assert (await desk.fresh(batch)).reported_state == outcome
    assert await listed_under() == [outcome]


async def test_items_are_aged_out_with_their_batch_and_spared_with_it(desk):
    await sent(desk, await signed(desk, payments(2)))
    holding = Operations(desk.gate, desk.identity.people, timedelta(), timedelta(microseconds=1))
    for spared, kept in ([desk.oleg.person.id], 3), ([], 0):
        async with desk.database.transaction() as tx:
            await holding.age_out(tx, spared)
        assert await desk.database.execute("SELECT FROM operations") == kept
        assert await desk.database.execute("SELECT FROM data_keys WHERE purpose = 'operation'") == kept


async def test_a_restore_makes_every_item_unknown_and_sends_none(desk):
    batch = await signed(desk, payments(2), "payStrict")
    await desk.gate.upkeep.restored()
    assert await states(desk, batch) == ["unknown"] * 2
    async with desk.working():
        await eventually(lambda: desk.reached(batch, "failed"))
    assert not desk.target.requests
