"""T-Invest's published spec (T-Bank, Apache 2.0), and the worked example in docs/examples/connectors."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest
import yaml
from langchain_core.messages import HumanMessage

from akcept_graphs.assistant.tool_choice import ToolIndex
from akcept_graphs.connectors.openapi.spec import Spec
from akcept_graphs.models.model import Model
from akcept_graphs.models.schemas import function_for
from akcept_graphs.models.settings import ModelSettings
from akcept_ops.connectors.kit import ConnectorProof
from tests.graphs.assistant.test_tool_choice import gated
from tests.graphs.connectors.systems import connected
from tests.graphs.connectors.test_through_the_gate import call
from tests.harness.model import on_loopback
from tests.system.t_invest_stand_in import SPEC, TOKENS, UID, TInvest

EXAMPLE = Path(__file__).parents[2] / "docs/examples/connectors/t_invest"
ORDER = {"instrument_uid": UID, "side": "buy", "lots": 10, "price": "305.55"}
POLICY = {
    "grants": [
        {"to": "employee", "connectors": ["invest", "orders", "transfers"], "level": "transfer"},
    ],
    "rules": [{"tools": ["orders.*", "transfers.*"], "tiers": [{"signers": ["requester"]}]}],
}
# Model-labelled, and written before the index was first run on this spec.
REQUESTS = {
    "Какие дивиденды платил Сбер?": "InstrumentsService_GetDividends",
    "Покажи мой портфель": "OperationsService_GetPortfolio",
    "Отмени мою заявку": "OrdersService_CancelOrder",
    "Выстави стоп-заявку на Газпром": "StopOrdersService_PostStopOrder",
    "Когда будут купоны по этой облигации?": "InstrumentsService_GetBondCoupons",
    "Нужны свечи за прошлую неделю": "MarketDataService_GetCandles",
    "Что сейчас в стакане по Лукойлу?": "MarketDataService_GetOrderBook",
    "Какое расписание торгов завтра?": "InstrumentsService_TradingSchedules",
    "Сформируй брокерский отчёт за март": "OperationsService_GetBrokerReport",
    "Сколько денег можно вывести?": "OperationsService_GetWithdrawLimits",
    "Какие у меня счета?": "UsersService_GetAccounts",
    "Найди инструмент Яндекс": "InstrumentsService_FindInstrument",
    "Какие прогнозы аналитиков по бумаге?": "InstrumentsService_GetForecastBy",
    "Добавь Сбер в избранное": "InstrumentsService_EditFavorites",
    "Какая последняя цена Роснефти?": "MarketDataService_GetLastPrices",
    "Переведи деньги между моими счетами": "UsersService_CurrencyTransfer",
    "Какой у меня тариф?": "UsersService_GetUserTariff",
    "Покажи маржинальные показатели": "UsersService_GetMarginAttributes",
    "Список моих операций за год": "OperationsService_GetOperations",
    "Купи 10 лотов Сбера": "OrdersService_PostOrder",
}


@pytest.fixture(scope="module")
async def every_tool():
    listed = {entry.name: {"level": "operate"} for entry in Spec(SPEC).entries}
    async with connected(
        {"kind": "openapi", "spec": str(SPEC), "url": "http://127.0.0.1:1", "tools": listed}
    ) as t:
        return [gated("invest", tool) for tool in await t.connector.tools()]


@pytest.fixture(scope="module")
async def broker(tmp_path_factory):
    """The example's files, with the spec and the tokens beside them, and its address changed."""
    broker, folder = TInvest(), tmp_path_factory.mktemp("t-invest")
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    shutil.copy(SPEC, folder / "openapi.yaml")
    for token in TOKENS:
        (folder / token).write_text(token)
    async with on_loopback(broker.app) as address:
        text = (folder / "connector.yaml").read_text(encoding="utf-8").replace("127.0.0.1:9142", str(address))
        broker.settings = yaml.safe_load(text.replace(": .", f": {folder}/."))
        yield broker
    assert broker.violations == []


@pytest.fixture(scope="module")
async def site(new_server, broker):
    async with new_server(broker.settings, POLICY) as server:
        yield server


async def test_the_strict_stand_in_model_accepts_all_101_operations(every_tool, sandbox):
    functions = [
        function_for(each.model_name, each.tool.description, each.tool.schema) for each in every_tool
    ]
    assert len(functions) == 101
    model = Model(ModelSettings(**sandbox.model.settings()))
    try:
        reply = await model.complete(
            [HumanMessage("/say да")], tools=model.toolset(functions), session_id="s"
        )
    finally:
        await model.close()
    assert reply.text == "да"


def test_the_right_tool_is_among_the_16_offered(every_tool):
    index = ToolIndex(every_tool)
    missed = [
        request
        for request, wanted in REQUESTS.items()
        if wanted not in [each.tool.name for each in index.choose([HumanMessage(request)], 16)]
    ]
    assert len(missed) <= 2, missed


async def test_each_level_uses_its_own_token_and_money_goes_as_units_and_nano(site, broker):
    employee = await site.user("employee")
    await call(employee, "invest_find_instrument", {"query": "Сбер"})
    order = (await call(employee, "orders_post_order", ORDER)).operation
    assert "30570" in json.dumps(await employee.approve(order))
    await employee.until(order, "succeeded")
    transfer = (
        await call(employee, "transfers_between_accounts", {"toAccountId": "2", "amount": "1000.05"})
    ).operation
    await employee.approve(transfer, code=await employee.code())
    await employee.until(transfer, "succeeded")
    assert (broker.orders[-1]["quantity"], broker.orders[-1]["price"]) == (
        "10",
        {"units": "305", "nano": 550000000},
    )
    assert broker.transfers[-1]["amount"] == {"units": "1000", "nano": 50000000, "currency": "rub"}
    assert ("FindInstrument", "read-only-token") in broker.calls
    stronger = {each for each in broker.calls if each[1] != "read-only-token"}
    assert stronger == {("PostOrder", "full-access-token"), ("CurrencyTransfer", "transfer-token")}


async def test_margin_consent_is_the_requesters_tick(site, broker):
    employee = await site.user("employee")
    order = (await call(employee, "orders_post_order", ORDER | {"lots": 60})).operation
    assert (await employee.decide(order)).is_client_error
    await employee.approve(order, consents=["confirm_margin_trade"])
    await employee.until(order, "succeeded")
    assert broker.orders[-1]["confirmMarginTrade"] is True


@pytest.mark.parametrize(
    ("lots", "error", "state"),
    [
        (1, (400, 30034, False), "failed"),
        (2, (400, 30057, True), "succeeded"),
        (3, (500, 70001, True), "succeeded"),
    ],
)
async def test_only_a_listed_error_is_a_failure_and_any_other_is_settled_by_key(
    site, broker, lots, error, state
):
    employee, broker.next_error = await site.user("employee"), error
    order = (await call(employee, "orders_post_order", ORDER | {"lots": lots})).operation
    await employee.approve(order)
    assert (await employee.until(order, "succeeded", "failed"))["state"] == state
    assert [each["quantity"] for each in broker.orders].count(str(lots)) == (state == "succeeded")


@pytest.mark.parametrize("proof", [name for name in dir(ConnectorProof) if name.startswith("test_")])
async def test_the_orders_connector_passes_the_kit(broker, sandbox, tmp_path, proof):
    class Orders(ConnectorProof):
        config, tool = tmp_path / "akcept.yaml", "orders.postOrder"

        def arguments(self):
            return ORDER | {"lots": 7}

        def effects(self):
            return len(broker.orders)

    Orders.config.write_text(yaml.safe_dump(sandbox.settings() | broker.settings))
    await asyncio.to_thread(getattr(Orders(), proof))
