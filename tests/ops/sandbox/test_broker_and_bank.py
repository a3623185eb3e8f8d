import asyncio
from contextlib import asynccontextmanager
from decimal import Decimal
from uuid import uuid4

import pytest

from akcept_ops.sandbox.bank.server import PAYEES
from akcept_ops.sandbox.broker.server import create_app
from akcept_security.gate.contract import Caller, Refusal
from tests.graphs.connectors.systems import connected, person
from tests.harness.markers import new_marker
from tests.harness.model import on_loopback

ORDER = {"ticker": "SBER", "side": "buy", "lots": 10, "price": "305.50"}
PAYMENT = PAYEES[0]._asdict() | {"amount": "1500.50", "purpose": "За бумагу"}


@pytest.fixture
def me():
    return new_marker()


@pytest.fixture
def system(sandbox, me):
    @asynccontextmanager
    async def system(name, **changes):
        settings = sandbox.settings()["connectors"][name] | changes
        async with connected(settings, caller=Caller(person(me))) as tools:
            yield tools

    return system


async def test_an_order_shows_lots_times_size_with_the_fee_and_the_price_that_was_seen(system):
    async with system("broker") as broker:
        preview = await broker.preview("placeOrder", ORDER | {"ticker": " sber", "price": 305.5})
    assert (preview.amount.amount, preview.price) == (Decimal("30565.28"), Decimal("305.50"))
    assert "10 × 10 = 100" in [value for _, value in preview.lines]
    assert not preview.consents_needed


@pytest.mark.parametrize(
    ("change", "conditions", "code"),
    [
        ({"lots": 0}, {}, "invalid_arguments"),
        ({"lots": 1.5}, {}, "invalid_arguments"),
        ({"ticker": "NONE"}, {}, "unknown_ticker"),
        ({"price": "305.505"}, {}, "price_step"),
        ({"ticker": "LKOH", "price": "6850.25"}, {}, "price_step"),
        ({"price": "320.78"}, {}, "price_collar"),
        ({}, {"prices": {"SBER": "322"}}, "price_collar"),
        ({}, {"hours": "closed"}, "not_trading"),
        ({"ticker": "QUAL", "price": "1000"}, {}, "qualified_only"),
        ({"lots": 100_000}, {}, "insufficient_funds"),
    ],
)
async def test_pre_trade_checks_refuse_before_anything_is_sent(system, sandbox, me, change, conditions, code):
    await sandbox.broker.conditions(me, **conditions)
    async with system("broker") as broker:
        with pytest.raises(Refusal, match=code):
            await broker.preview("placeOrder", ORDER | change)
    assert await sandbox.broker.requests(me) == 0


async def test_the_edge_of_the_collar_and_a_qualified_investor_pass(system, sandbox, me):
    await sandbox.broker.conditions(me, qualified=True)
    async with system("broker") as broker:
        assert (await broker.preview("placeOrder", ORDER | {"ticker": "QUAL", "price": "1050"})).amount


@pytest.mark.parametrize("on_margin", [{"lots": 1000}, {"side": "sell", "lots": 101}])
async def test_a_margin_order_needs_the_consent_that_only_a_tick_gives(system, on_margin):
    async with system("broker") as broker:
        assert list((await broker.preview("placeOrder", ORDER | on_margin)).consents_needed) == [
            "confirm_margin_trade"
        ]
        with pytest.raises(Refusal, match="margin_consent_needed"):
            await broker.execute("placeOrder", ORDER | on_margin, str(uuid4()))
        assert await broker.execute("placeOrder", ORDER | on_margin, str(uuid4()), confirm_margin_trade=True)


async def test_a_large_order_fills_in_slices_and_reaches_the_portfolio(system):
    order, key = ORDER | {"lots": 150}, str(uuid4())
    async with system("broker") as broker:
        first, last = (
            await broker.execute("placeOrder", order, key),
            await broker.look_up("placeOrder", order, key),
        )
        portfolio = await broker.read("getPortfolio")
    assert (first.status.en, first.final, last.final) == ("Lots filled: 100 of 150", False, True)
    assert (portfolio["cash"], portfolio["positions"][0]["lots"]) == ("2541520.88", 250)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"payee_inn": "7707083894"}, "bad_inn"),
        ({"bik": "44525901"}, "bad_bik"),
        ({"bik": "044525225"}, "bad_account"),
        ({"amount": "1.500"}, "invalid_arguments"),
        ({"amount": "0"}, "invalid_arguments"),
        ({"amount": "99000000"}, "insufficient_funds"),
    ],
)
async def test_a_payment_with_wrong_details_never_becomes_a_card(system, change, code):
    async with system("bank") as bank:
        with pytest.raises(Refusal, match=code):
            await bank.preview("createPayment", PAYMENT | change)


async def test_a_payment_is_a_draft_until_the_bank_signs_it(system, sandbox, me):
    typed, key = PAYMENT | {"account": "40702 810 7 0000\u00a00000001"}, str(uuid4())
    await sandbox.bank.conditions(me, signs_after=None)
    async with system("bank") as bank:
        assert not (await bank.execute("createPayment", typed, key)).final
        assert not (await bank.look_up("createPayment", typed, key)).final
        await sandbox.bank.conditions(me, signs_after=0)
        assert (await bank.look_up("createPayment", typed, key)).final
        assert (await bank.read("getBalance"))["balance"] == "49998499.50"
    assert [effect["arguments"] for effect in await sandbox.bank.effects(me)] == [PAYMENT]


@pytest.mark.parametrize(("deduplicate", "effects"), [(False, 2), (True, 1)])
async def test_a_key_is_deduplicated_only_when_that_is_switched_on(system, sandbox, me, deduplicate, effects):
    await sandbox.bank.conditions(me, deduplicate=deduplicate)
    async with system("bank") as bank:
        for _ in range(2):
            await bank.execute("createPayment", PAYMENT, me)
    assert len(await sandbox.bank.effects(me)) == effects


@pytest.mark.parametrize(
    ("fault", "effects"),
    [("error_before", 0), ("redirect", 0), ("lose_reply", 1), ("error_after", 1), ("garbage", 1)],
)
async def test_no_fault_is_taken_for_a_refusal_and_look_up_tells_the_truth(
    system, sandbox, me, fault, effects
):
    await sandbox.bank.fault(fault, me)
    async with system("bank") as bank:
        (outcome,) = await asyncio.gather(bank.execute("createPayment", PAYMENT, me), return_exceptions=True)
        assert isinstance(outcome, Exception)
        assert not isinstance(outcome, Refusal)
        assert bool(await bank.look_up("createPayment", PAYMENT, me)) == effects
    assert (len(await sandbox.bank.effects(me)), await sandbox.bank.requests(me)) == (effects, 1)


async def test_a_state_file_carries_orders_and_accounts_over_a_restart(system, tmp_path):
    file, references = tmp_path / "broker.jsonl", []
    for key in ("first", "second"):
        async with (
            on_loopback(create_app(state_file=file)) as address,
            system("broker", url=f"http://{address}") as broker,
        ):
            references.append((await broker.execute("placeOrder", ORDER, key)).reference)
            found, portfolio = (
                await broker.look_up("placeOrder", ORDER, "first"),
                await broker.read("getPortfolio"),
            )
        with file.open("ab") as cut_short:
            cut_short.write(b'{"effect": {"ke')
    assert (references, found.reference) == (["ORD-000001", "ORD-000002"], "ORD-000001")
    assert portfolio["positions"][0]["lots"] == 120
