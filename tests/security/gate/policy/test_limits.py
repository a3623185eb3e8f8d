import asyncio
import random
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from akcept_security.gate.contract import Refusal
from tests.security.gate.policy.examples import MONDAY_NOON_IN_MOSCOW, call, person, refused


def limit(per="user", cap="amount: 1000", window="24h", tools="bank.*"):
    return f"{{tools: '{tools}', per: {per}, window: {window}, {cap}}}"


def limits(*entries):
    return f"limits: [{', '.join(entries or [limit()])}]"


async def left(office, controls, who):
    """Of the first limit, before the probing kopeck."""
    remaining = await controls.limits.left(office.database, call("0.01", who))
    return remaining[0].amount.amount + Decimal("0.01")


async def test_splitting_gains_nothing_and_the_refusal_says_what_is_left(office):
    controls, who = office.controls(limits()), person()
    _, terms = await office.admit(controls, call("600.10", who))
    assert terms.remaining[0].text.en == "Personal limit over 24 h, left: 399.90\u00a0RUB"
    over = call(400, who)
    for attempt in controls.limits.left(office.database, over), office.admit(controls, over):
        with refused("limit_exceeded") as refusal:
            await attempt
        assert "399.90" in refusal.value.text.en
    await office.admit(controls, call("399.90", who))
    await office.admit(controls, call(1000))
    await office.admit(controls, call(5000, who, name="broker.buy"))


@pytest.mark.parametrize("per", ["user", "group", "connector"])
async def test_fifty_simultaneous_proposals_reserve_no_more_than_the_limit(office, per):
    replicas, one = [office.controls(limits(limit(per))) for _ in range(2)], person()
    people = [one if per == "user" else person(groups=["sales", f"own {n}"]) for n in range(50)]
    attempts = (office.admit(replicas[n % 2], call(70, who)) for n, who in enumerate(people))
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert sum(isinstance(result, tuple) for result in results) == 14
    assert sum(isinstance(result, Refusal) for result in results) == 36


async def test_a_limit_can_be_for_some_people_or_groups_only(office):
    controls = office.controls(
        limits(limit(cap="amount: 5, to: intern"), limit("group", "amount: 50, groups: [Sales]"))
    )
    await office.admit(controls, call(500, person(groups=["legal"])))
    for amount, who in (6, person("employee", "intern")), (51, person(groups=["SALES"])):
        with refused("limit_exceeded"):
            await office.admit(controls, call(amount, who))


async def test_people_in_no_group_share_one_group_limit(office):
    controls = office.controls(limits(limit("group")))
    await office.admit(controls, call(1000))
    with refused("limit_exceeded"):
        await office.admit(controls, call(1))


async def test_amounts_add_up_within_a_currency_and_counts_across_them(office):
    controls = office.controls(limits(limit(), limit(cap="amount: 10 USD"), limit(cap="count: 3")))
    who = person()
    await office.admit(controls, call(900, who))
    await office.admit(controls, call(10, who, currency="USD"))
    with refused("limit_exceeded"):
        await office.admit(controls, call(1, who, currency="USD"))
    await office.admit(controls, call(99, who))
    with refused("limit_exceeded"):
        await office.admit(controls, call(1, who))


async def test_only_an_end_without_effect_releases_the_amount(office):
    controls, who = office.controls(limits()), person()
    for state in "rejected", "expired", "withdrawn", "blocked", "failed":
        admitted = await office.admit(controls, call(1000, who))
        await office.move(controls, admitted, state)
        await office.move(controls, admitted, state)
    admitted = await office.admit(controls, call(400, who))
    for state in "approved", "executing", "unknown", "succeeded":
        await office.move(controls, admitted, state)
        assert await left(office, controls, who) == 600
    async with office.database.transaction() as tx:
        await controls.release(tx, admitted[0])
    assert await left(office, controls, who) == 1000


async def test_an_edit_replaces_the_reservation_or_leaves_it_alone(office):
    controls, who = office.controls(limits()), person()
    id, _ = await office.admit(controls, call(800, who))
    await office.admit(controls, call(900, who), edit=id)
    async with office.database.transaction() as tx:
        with refused("limit_exceeded"):
            await controls.admit(tx, id, call(1001, who), edit=True)
    assert await left(office, controls, who) == 100


async def test_a_success_ages_out_but_an_open_operation_never_does(office, eventually):
    controls, who = office.controls(limits(limit(window="300ms"))), person()
    await office.admit(controls, call(100, who))
    done = await office.admit(controls, call(500, who))
    await office.move(controls, done, "succeeded")

    async def aged():
        # Each proposal moves the tally on, so that it is kept up rather than counted afresh.
        await office.move(controls, await office.admit(controls, call(1, who)), "withdrawn")
        return await left(office, controls, who) == 900

    await eventually(aged)
    async with office.database.transaction() as tx:
        await controls.release(tx, done[0])
    assert await left(office, controls, who) == 900


async def test_a_new_limit_counts_what_was_done_before_it_and_beside_it(office):
    free, strict, who = office.controls(), office.controls(limits(limit("connector"))), person()
    await office.move(free, await office.admit(free, call(300, who)), "succeeded")
    await office.admit(strict, call(100, who))
    beside = await office.admit(free, call(200, who))
    assert await left(office, strict, who) == 400
    await office.admit(strict, call(50, who))
    await office.move(free, beside, "expired")
    await strict.limits.forget_old(office.database)
    assert await left(office, strict, who) == 550


async def test_tallies_match_a_plain_sum_after_random_work_under_changing_policies(office):
    texts = [limits(limit(per, "amount: 1 млн")) for per in ("user", "group", "connector")]
    replicas = [office.controls(text) for text in (*texts, limits(limit(cap="count: 999", window="1h")))]
    who, chance, amounts = person(groups=["sales"]), random.Random(7), {}

    async def live(steps):
        admitted = None
        for controls, amount, end in steps:
            admitted = await office.admit(controls, call(amount, who), edit=admitted and admitted[0])
            amounts[admitted[0]] = 0 if end == "failed" else amount
            if end:
                await office.move(chance.choice(replicas), admitted, end)
                admitted = None

    ends = [None, "failed", "succeeded"]
    plans = [
        [(chance.choice(replicas), chance.randint(1, 99), chance.choice(ends)) for _ in range(10)]
        for _ in range(6)
    ]
    await asyncio.gather(*map(live, plans))
    for controls in replicas[:3]:
        assert await left(office, controls, who) == 10**6 - sum(amounts.values())


async def test_deleting_the_tallies_frees_nothing_and_a_dump_shows_no_amount_or_payee(office, postgres):
    controls = office.controls(limits(limit(cap="amount: 987654321")) + "\n# policy-marker")
    who = person(groups=["group-marker"])
    await office.move(
        controls, await office.admit(controls, call(876543210, who, payee="payee-marker")), "succeeded"
    )
    await office.admit(controls, call(1, who))
    markers = ["876543210", "876543211", "987654321", "payee-marker", "group-marker", "policy-marker"]
    assert await postgres.scan_for(markers, office.database.direct_url) == []
    assert len(await office.database.all("SELECT DISTINCT length(sealed) FROM reservations")) == 1
    await office.database.execute("DELETE FROM limit_tallies")
    assert await left(office, controls, who) == 987654321 - 876543211


async def test_a_payee_is_known_only_after_a_success_and_only_in_that_spelling(office):
    controls = office.controls()

    async def is_new(**details):
        return (await office.admit(controls, call(**details)))[1].new_payee

    await office.move(controls, await office.admit(controls, call(payee="Ромашка")), "failed")
    admitted = await office.admit(controls, call(payee="Ромашка"))
    assert await is_new(payee="Ромашка")
    await office.move(controls, admitted, "succeeded")
    assert not await is_new(payee="Ромашка")
    assert await is_new(payee="Рoмашка")
    assert await is_new(payee="Ромашка", name="broker.buy")


async def test_the_stricter_of_the_old_and_the_new_policy_holds(office):
    old = office.controls("rules: [{tools: '*', tiers: [{signers: [requester, a, a]}], execute_within: 1m}]")
    made = call(600)
    _, agreed = await office.admit(old, made)
    new = office.controls(
        "rules: [{tools: '*', tiers: [{signers: [a, b]}], price_drift: 0.5%, decide_within: 1h}]"
    )
    both = await new.recheck(office.database, made, agreed)
    assert sorted(both.signers) == ["a", "a", "b", "requester"]
    assert (both.execute_within, both.decide_within) == (timedelta(minutes=1), timedelta(hours=1))
    assert both.price_drift == Decimal("0.005")
    await office.controls(limits(limit(cap="amount: 600"))).recheck(office.database, made, agreed)
    for text, code in [
        (limits(limit(cap="amount: 599")), "limit_exceeded"),
        ("rules: [{tools: '*', max_amount: 599}]", "amount_above_maximum"),
        ("lists: [{tools: '*', field: payee, deny: [Ромашка]}]", "denied_value"),
    ]:
        with refused(code):
            await office.controls(text).recheck(office.database, made, agreed)
    moved = replace(made, requester=replace(made.requester, roles=frozenset({"intern"})))
    wider = office.controls(grant="grants: [{to: intern, connectors: bank, level: transfer}]")
    with refused("not_granted"):
        await wider.recheck(office.database, moved, agreed)
    await office.database.execute("UPDATE policy_versions SET sealed = sealed || '\\x00'")
    with refused("policy_lost"):
        await office.controls().recheck(office.database, made, agreed)


async def test_each_change_of_policy_is_audited_once(office):
    for text in "", "", "# changed", "":
        await office.controls(text).versions.activate()
    assert await office.actions("policy.") == ["policy.activated"] * 3


async def test_the_old_policys_hours_still_bind_its_operations(office):
    made, noon = call(), MONDAY_NOON_IN_MOSCOW
    old = office.controls("hours: [{tools: '*', zone: Europe/Moscow, until: 13:00}]", clock=lambda: noon)
    _, agreed = await office.admit(old, made)
    await office.controls(clock=lambda: noon).recheck(office.database, made, agreed)
    with refused("outside_hours"):
        await office.controls(clock=lambda: noon + timedelta(hours=1)).recheck(office.database, made, agreed)


@pytest.mark.parametrize("change", ["sealed = ''", "since = since - interval '1 minute'"])
async def test_a_tally_changed_in_sql_refuses_proposals_but_lets_operations_end(office, change):
    controls, who = office.controls(limits()), person()
    kept, ended = await office.admit(controls, call(600, who)), await office.admit(controls, call(300, who))
    await office.move(controls, kept, "succeeded")
    await office.database.execute(f"UPDATE limit_tallies SET {change}")
    with refused("limits_damaged"):
        await office.admit(controls, call(1, who))
    await office.move(controls, ended, "withdrawn")
    assert await left(office, controls, who) == 400
