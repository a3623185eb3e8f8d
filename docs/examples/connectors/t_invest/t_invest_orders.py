"""Limit orders through T-Invest's REST interface. Tried against a stand-in only, never against the broker."""

import asyncio
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, ClassVar, Literal

from pydantic import Field

from akcept_graphs.connectors.link import Link, Reply, TargetFault
from akcept_graphs.connectors.system import Action, Amount, Command, Form, System
from akcept_security.errors import Text
from akcept_security.gate.contract import Caller, Money, Preview, Receipt, Refusal
from akcept_security.settings import Section

SERVICES = "/tinkoff.public.invest.api.contract.v1."
COLLAR = Decimal("0.05")
ORDER_NOT_FOUND = "50005"
# Only these mean that nothing was placed. 30057, a repeated key, is not among them: the first order stands.
REFUSALS = {
    "30034": Text("Не хватает средств.", "There are not enough funds."),
    "30078": Text("Цена не кратна шагу цены.", "The price is not a multiple of the price step."),
    "30079": Text("Бумага сейчас не торгуется.", "The security is not trading now."),
    "30099": Text("Цена вне допустимых границ.", "The price is outside the limits."),
    "30240": Text("Нужно согласие на сделку в долг.", "Consent to a margin trade is needed."),
    "40002": Text("У токена недостаточно прав.", "The token's level is too low."),
    "40003": Text("Токен недействителен.", "The token is not valid."),
    "50002": Text("Такой бумаги нет.", "There is no such security."),
    "80002": Text("Слишком много запросов к брокеру.", "Too many requests to the broker."),
    "90002": Text("Только для квалифицированных инвесторов.", "For qualified investors only."),
}
STATUSES = {
    "NEW": Text("Заявка выставлена", "The order is placed"),
    "PARTIALLYFILL": Text("Заявка исполнена частично", "The order is partly filled"),
    "FILL": Text("Заявка исполнена", "The order is filled"),
    "REJECTED": Text("Заявка отклонена", "The order was rejected"),
    "CANCELLED": Text("Заявка снята", "The order was cancelled"),
}


def to_units(price: Decimal) -> dict[str, Any]:
    return {"units": str(int(price)), "nano": int(price % 1 * 10**9)}


def from_units(value: Mapping[str, Any]) -> Decimal:
    return Decimal(value.get("units", 0)) + Decimal(value.get("nano", 0)) / 10**9


def error_code(reply: Reply) -> str | None:
    return str(reply.json().get("description")) if 400 <= reply.status < 500 else None


def answer(reply: Reply) -> Any:
    if (code := error_code(reply)) in REFUSALS:
        raise Refusal(f"t_invest_{code}", *REFUSALS[code])
    if reply.status != 200:
        raise TargetFault(f"T-Invest answered {reply.status}")
    return reply.json()


def receipt(order: Mapping[str, Any]) -> Receipt:
    status = order["executionReportStatus"].removeprefix("EXECUTION_REPORT_STATUS_")
    executed = int(order.get("lotsExecuted", 0))
    # In a reply, orderId is the exchange's number and no longer our key.
    return Receipt(
        STATUSES[status],
        order["orderId"],
        data={"lots_executed": executed},
        final=status not in ("NEW", "PARTIALLYFILL"),
        effective=status not in ("REJECTED", "CANCELLED") or executed > 0,
    )


class Order(Form):
    instrument_uid: str = Field(max_length=36, description="uid бумаги из поиска инструментов")
    side: Literal["buy", "sell"]
    lots: int = Field(ge=1, le=1_000_000, description="Количество в лотах")
    price: Amount = Field(description="Цена одной бумаги")
    confirm_margin_trade: bool = False


class PostOrder(Command[Order]):
    """Лимитная заявка на покупку или продажу акций в Т-Инвестициях."""

    name = "postOrder"
    form = Order
    title = Text("Биржевая заявка", "Exchange order")
    labels: ClassVar[Mapping[str, Text]] = {"lots": Text("Лотов", "Lots"), "price": Text("Цена", "Price")}
    business_fields = ("instrument_uid", "side", "lots")
    consents: ClassVar[Mapping[str, Text]] = {
        "confirm_margin_trade": Text("Соглашаюсь на сделку в долг", "I agree to trade on margin")
    }

    def __init__(self, link: Link, account: str) -> None:
        super().__init__(link)
        self.account = account

    def terms(self, form: Order) -> dict[str, Any]:
        return {
            "accountId": self.account,
            "instrumentId": form.instrument_uid,
            "price": to_units(form.price),
            "direction": f"ORDER_DIRECTION_{form.side.upper()}",
            "quantity": str(form.lots),
        }

    async def preview(self, form: Order, caller: Caller) -> Preview:
        terms, uid = self.terms(form), form.instrument_uid
        questions = {
            "InstrumentsService/GetInstrumentBy": {"idType": "INSTRUMENT_ID_TYPE_UID", "id": uid},
            "MarketDataService/GetLastPrices": {"instrumentId": [uid]},
            "OrdersService/GetMaxLots": {key: terms[key] for key in ("accountId", "instrumentId", "price")},
            "OrdersService/GetOrderPrice": terms,
        }
        asked = (
            self.link.read("POST", SERVICES + path, caller, body=body) for path, body in questions.items()
        )
        found, prices, limits, cost = map(answer, await asyncio.gather(*asked))
        share, market = found["instrument"], from_units(prices["lastPrices"][0]["price"])
        if share["instrumentType"] != "share":  # Bonds and futures are priced in points.
            raise Refusal("not_a_share", "Здесь торгуют только акциями.", "Only shares are traded here.")
        if form.price % from_units(share["minPriceIncrement"]):
            raise Refusal("price_step", *REFUSALS["30078"])
        if abs(form.price - market) > market * COLLAR:
            raise Refusal(
                "price_collar", "Цена дальше 5% от рыночной.", "The price is over 5% off the market."
            )
        without_margin = int(limits[f"{form.side}Limits"].get(f"{form.side}MaxLots", 0))
        total = cost["totalOrderAmount"]
        return Preview(
            amount=Money(from_units(total), total["currency"].upper()),
            lines=[
                (Text("Бумага", "Security"), f"{share['name']} ({share['ticker']})"),
                (Text("Лотов × бумаг в лоте", "Lots × lot size"), f"{form.lots} × {share['lot']}"),
            ],
            price=market,
            consents_needed=["confirm_margin_trade"] if form.lots > without_margin else [],
        )

    async def execute(self, form: Order, key: str, caller: Caller) -> Receipt:
        order = self.terms(form) | {
            "orderType": "ORDER_TYPE_LIMIT",
            "orderId": key,
            "confirmMarginTrade": form.confirm_margin_trade,
        }
        return receipt(
            answer(await self.link.write("POST", f"{SERVICES}OrdersService/PostOrder", caller, body=order))
        )

    # `not_found_is_final` stays false: the broker may not find an order that is more than a day old.
    async def look_up(self, form: Order, key: str, caller: Caller) -> Receipt | None:
        wanted = {"accountId": self.account, "orderId": key, "orderIdType": "ORDER_ID_TYPE_REQUEST"}
        reply = await self.link.read("POST", f"{SERVICES}OrdersService/GetOrderState", caller, body=wanted)
        return None if error_code(reply) == ORDER_NOT_FOUND else receipt(answer(reply))


class TInvestOrders(System):
    class Options(Section):
        account: str

    def actions(self) -> Sequence[Action[Any]]:
        return [PostOrder(self.link, self.options.account)]
