"""The connector to the stand-in broker, with the pre-trade checks that a real one needs."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StringConstraints

from akcept_graphs.connectors.link import segment
from akcept_graphs.connectors.system import Action, Amount, Command, Form, Query, System
from akcept_ops.sandbox.replies import answer
from akcept_security.errors import Text
from akcept_security.gate.contract import Caller, Money, Preview, Receipt, Refusal

COLLAR = Decimal("0.05")
KOPECK = Decimal("0.01")
_REASONS = {
    "unknown_ticker": Text(
        "Брокер не знает такого тикера. Есть SBER, GAZP, LKOH, YDEX, ROSN, MOEX и QUAL.",
        "The broker has no such ticker. It has SBER, GAZP, LKOH, YDEX, ROSN, MOEX and QUAL.",
    ),
    "not_trading": Text("Торги по этой бумаге сейчас не идут.", "This security is not trading now."),
    "qualified_only": Text(
        "Бумага доступна только квалифицированным инвесторам.",
        "This security is for qualified investors only.",
    ),
    "price_step": Text("Цена не кратна шагу цены.", "The price is not a multiple of the price step."),
    "price_limits": Text("Цена вне границ, заданных биржей.", "The price is outside the exchange's limits."),
    "insufficient_funds": Text(
        "Не хватает средств даже с учётом маржинального лимита.",
        "There are not enough funds, even on margin.",
    ),
    "margin_consent_needed": Text(
        "Заявка открывает маржинальную позицию, а согласия на это нет.",
        "The order opens a margin position, and there is no consent to that.",
    ),
}
_TICKER = Text("Тикер", "Ticker")

Ticker = Annotated[
    str,
    StringConstraints(to_upper=True, strip_whitespace=True, min_length=1, max_length=12),
    Field(description="Биржевой тикер: SBER (Сбербанк), GAZP (Газпром), LKOH (Лукойл), YDEX (Яндекс)"),
]


class Security(Form):
    ticker: Ticker


class Order(Form):
    ticker: Ticker
    side: Literal["buy", "sell"] = Field(description="buy — купить, sell — продать")
    lots: int = Field(ge=1, le=1_000_000, description="Количество в лотах, а не в штуках")
    price: Amount = Field(description="Цена одной бумаги в рублях, кратная шагу цены")
    confirm_margin_trade: bool = False


class GetQuote(Query[Security]):
    """Котировка бумаги: текущая цена, размер лота, шаг цены и идут ли торги."""

    name = "getQuote"
    form = Security
    title = Text("Котировка", "Quote")
    labels: ClassVar[Mapping[str, Text]] = {"ticker": _TICKER}
    examples = (Text("Сколько стоит Газпром?", "What is the price of Gazprom?"),)

    async def read(self, form: Security, caller: Caller) -> Any:
        return answer(await self.link.read("GET", "/quote", caller, query={"ticker": form.ticker}), _REASONS)


class GetPortfolio(Query[Form]):
    """Портфель на брокерском счёте: свободные деньги и бумаги."""

    name = "getPortfolio"
    form = Form
    title = Text("Портфель", "Portfolio")
    examples = (Text("Покажи мой портфель", "Show my portfolio"),)

    async def read(self, form: Form, caller: Caller) -> Any:
        return answer(await self.link.read("GET", "/portfolio", caller), _REASONS)


class PlaceOrder(Command[Order]):
    """Лимитная заявка на покупку или продажу бумаг. Если цена не названа, сначала узнай котировку."""

    name = "placeOrder"
    form = Order
    title = Text("Биржевая заявка", "Exchange order")
    labels: ClassVar[Mapping[str, Text]] = {
        "ticker": _TICKER,
        "side": Text("Направление", "Side"),
        "side=buy": Text("Покупка", "Buy"),
        "side=sell": Text("Продажа", "Sell"),
        "lots": Text("Лотов", "Lots"),
        "price": Text("Цена за бумагу, ₽", "Price per security, RUB"),
    }
    examples = (
        Text("Купи 10 лотов Сбера", "Buy 10 lots of Sber"),
        Text("Продай 5 лотов Газпрома", "Sell 5 lots of Gazprom"),
    )
    # The price is left out: the same order at a fresher quote is still a twin.
    business_fields = ("ticker", "side", "lots")
    personal = True
    consents: ClassVar[Mapping[str, Text]] = {
        "confirm_margin_trade": Text(
            "Соглашаюсь на сделку в долг: недостающие деньги или бумаги даст брокер",
            "I agree to trade on margin: the broker lends the missing cash or securities",
        )
    }

    async def preview(self, form: Order, caller: Caller) -> Preview:
        reply = await self.link.read("GET", "/trading-terms", caller, query={"ticker": form.ticker})
        terms = answer(reply, _REASONS)
        market, quantity = Decimal(terms["price"]), form.lots * terms["lot"]
        _check(form, terms, market)
        value = form.price * quantity
        fee = (value * Decimal(terms["fee_rate"])).quantize(KOPECK)
        buying = form.side == "buy"
        borrowed = value + fee - Decimal(terms["cash"]) if buying else (quantity - terms["held"]) * form.price
        if borrowed > Decimal(terms["margin_limit"]):
            raise Refusal("insufficient_funds", *_REASONS["insufficient_funds"])
        size = f"{form.lots} × {terms['lot']} = {quantity}"
        lines: list[tuple[Text, str | Money | Text]] = [
            (Text("Бумага", "Security"), terms["name"]),
            (Text("Лотов × бумаг в лоте", "Lots × lot size"), size),
            (Text("Рыночная цена", "Market price"), Money(market)),
            (Text("Стоимость бумаг", "Value"), Money(value)),
            (Text("Комиссия", "Fee"), Money(fee)),
        ]
        if borrowed > 0:
            lines.append((Text("В долг", "On margin"), Money(min(borrowed, value + fee))))
        return Preview(
            summary=Text(
                f"{'Покупка' if buying else 'Продажа'} {form.ticker} ({terms['name']}), лотов: {form.lots}",
                f"{'Buy' if buying else 'Sell'} {form.ticker} ({terms['name']}), lots: {form.lots}",
            ),
            amount=Money(value + fee if buying else value),
            lines=lines,
            price=market,
            consents_needed=("confirm_margin_trade",) if borrowed > 0 else (),
        )

    async def execute(self, form: Order, key: str, caller: Caller) -> Receipt:
        order = form.model_dump(mode="json", exclude_defaults=True)
        reply = await self.link.write("POST", "/orders", caller, body=order, headers={"Idempotency-Key": key})
        return _receipt(answer(reply, _REASONS))

    async def look_up(self, form: Order, key: str, caller: Caller) -> Receipt | None:
        reply = await self.link.read("GET", f"/orders/by-key/{segment(key)}", caller)
        return None if reply.status == 404 else _receipt(answer(reply, _REASONS))


def _check(order: Order, terms: Mapping[str, Any], market: Decimal) -> None:
    if not terms["trading"]:
        raise Refusal("not_trading", *_REASONS["not_trading"])
    if terms["qualified_only"] and not terms["qualified"]:
        raise Refusal("qualified_only", *_REASONS["qualified_only"])
    if order.price % Decimal(step := terms["price_step"]):
        raise Refusal(
            "price_step", f"Цена должна быть кратна шагу {step}.", f"The price must be a multiple of {step}."
        )
    if abs(order.price - market) > market * COLLAR:
        raise Refusal(
            "price_collar",
            f"Цена {order.price} отличается от рыночной ({market}) больше чем на {COLLAR:.0%}.",
            f"The price {order.price} is more than {COLLAR:.0%} away from the market ({market}).",
        )


def _receipt(order: Mapping[str, Any]) -> Receipt:
    filled, lots = order["lots_filled"], order["lots"]
    status = {
        "new": Text("Заявка выставлена и ждёт своей цены", "The order is placed and waits for its price"),
        "partly_filled": Text(f"Исполнено лотов: {filled} из {lots}", f"Lots filled: {filled} of {lots}"),
        "filled": Text("Заявка исполнена", "The order is filled"),
        "cancelled": Text(
            f"Заявка снята, исполнено лотов: {filled} из {lots}",
            f"The order was cancelled; lots filled: {filled} of {lots}",
        ),
    }[order["status"]]
    return Receipt(
        status,
        order["reference"],
        data=order,
        final=order["status"] in ("filled", "cancelled"),
        effective=order["status"] != "cancelled" or filled > 0,
    )


class Broker(System):
    def actions(self) -> Sequence[Action[Any]]:
        return GetQuote(self.link), GetPortfolio(self.link), PlaceOrder(self.link)
