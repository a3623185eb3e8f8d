"""The stand-in broker: limit orders in lots, with made-up prices."""

from collections.abc import Callable
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from fastapi import FastAPI
from pydantic import BaseModel, ConfigDict, Field

from akcept_ops.sandbox.books import Record
from akcept_ops.sandbox.target import Call, Conditions, Rejection, Target

FEE_RATE = Decimal("0.0005")
# How far cash may go below zero, as a multiple of what the account started with.
LEVERAGE = 4
EXCHANGE_BAND = Decimal("0.2")


class Instrument(NamedTuple):
    name: str
    lot: int
    step: str
    price: str
    qualified_only: bool = False


INSTRUMENTS = {
    "SBER": Instrument("Сбербанк", 10, "0.01", "305.50"),
    "GAZP": Instrument("Газпром", 10, "0.01", "128.40"),
    "LKOH": Instrument("Лукойл", 1, "0.5", "6850.00"),
    "YDEX": Instrument("Яндекс", 1, "0.5", "4120.00"),
    "ROSN": Instrument("Роснефть", 1, "0.05", "455.35"),
    "MOEX": Instrument("Московская биржа", 10, "0.01", "192.16"),
    "QUAL": Instrument("Учебная структурная облигация", 1, "0.1", "1000.00", qualified_only=True),
}
_FIRST_HOLDINGS = {"SBER": 1000, "GAZP": 500, "LKOH": 20}


class _Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ticker: str
    side: Literal["buy", "sell"]
    lots: int = Field(ge=1, strict=True)
    price: str = Field(pattern=r"^[0-9]{1,12}(\.[0-9]{1,9})?$")
    confirm_margin_trade: bool = False


class StandInBroker(Target):
    title = "Stand-in broker: no real orders"
    collection = "/orders"
    prefix = "ORD"

    def reads(self) -> dict[str, Callable[[Call], Any]]:
        return {
            "/quote": lambda call: _quote(call.arguments.get("ticker", ""), call.conditions),
            "/portfolio": self._portfolio,
            "/trading-terms": self._terms,
        }

    def account(self, owner: str, conditions: Conditions) -> Record:
        account = super().account(owner, conditions)
        account.setdefault("holdings", dict(_FIRST_HOLDINGS))
        return account

    def _portfolio(self, call: Call) -> Record:
        account = self.account(call.owner, call.conditions)
        positions = []
        for ticker, quantity in account["holdings"].items():
            quote = _quote(ticker, call.conditions)
            held = {
                "quantity": quantity,
                "lots": quantity // quote["lot"],
                "value": quote["price"] * quantity,
            }
            positions += (
                [{name: quote[name] for name in ("ticker", "name", "price")} | held] if quantity else []
            )
        return {"cash": f"{Decimal(account['cash']):.2f}", "currency": "RUB", "positions": positions}

    def _terms(self, call: Call) -> Record:
        """All that a pre-trade check needs, in one reply."""
        quote = _quote(call.arguments.get("ticker", ""), call.conditions)
        account = self.account(call.owner, call.conditions)
        return quote | {
            "cash": account["cash"],
            "margin_limit": call.conditions.cash * LEVERAGE,
            "held": account["holdings"].get(quote["ticker"], 0),
            "qualified": call.conditions.qualified,
            "fee_rate": FEE_RATE,
        }

    def accept(self, call: Call, account: Record) -> Record:
        order = _Order.model_validate(call.arguments)
        quote, price = _quote(order.ticker, call.conditions), Decimal(order.price)
        quantity = order.lots * quote["lot"]
        cost = price * quantity * (1 + FEE_RATE)
        cash, held = Decimal(account["cash"]), account["holdings"].get(order.ticker, 0)
        borrowed = cost - cash if order.side == "buy" else (quantity - held) * price
        if not quote["trading"]:
            raise Rejection("not_trading", "The instrument is not trading now.")
        if quote["qualified_only"] and not call.conditions.qualified:
            raise Rejection("qualified_only", "For qualified investors only.")
        if price % Decimal(quote["price_step"]):
            raise Rejection("price_step", "The price is not a multiple of the step.")
        if abs(price - quote["price"]) > quote["price"] * EXCHANGE_BAND:
            raise Rejection("price_limits", "The price is outside the exchange's limits.")
        if borrowed > call.conditions.cash * LEVERAGE:
            raise Rejection("insufficient_funds", "Not enough funds.")
        if borrowed > 0 and not order.confirm_margin_trade:
            raise Rejection("margin_consent_needed", "The order opens a margin position.")
        _set_aside(account, call.arguments, order.lots)
        return {"status": "new", "lots": order.lots, "lots_filled": 0}

    def advance(self, effect: Record, account: Record, conditions: Conditions) -> None:
        """Each look at an order that meets the market fills one more slice of it."""
        order = effect["arguments"]
        quote, price, buying = (
            _quote(order["ticker"], conditions),
            Decimal(order["price"]),
            order["side"] == "buy",
        )
        meets_market = price >= quote["price"] if buying else price <= quote["price"]
        if effect["status"] in ("filled", "cancelled") or not (meets_market and quote["trading"]):
            return
        lots = min(conditions.lots_per_fill, effect["lots"] - effect["lots_filled"])
        effect["lots_filled"] += lots
        effect["status"] = "filled" if effect["lots_filled"] == effect["lots"] else "partly_filled"
        if buying:
            _add(account, order["ticker"], securities=lots * quote["lot"])
        else:
            _add(account, order["ticker"], cash=price * lots * quote["lot"] * (1 - FEE_RATE))

    def cancel(self, effect: Record, account: Record) -> None:
        if effect["status"] not in ("filled", "cancelled"):
            _set_aside(account, effect["arguments"], effect["lots_filled"] - effect["lots"])
            effect["status"] = "cancelled"


def _set_aside(account: Record, order: Record, lots: int) -> None:
    quantity = lots * INSTRUMENTS[order["ticker"]].lot
    if order["side"] == "buy":
        _add(account, order["ticker"], cash=-Decimal(order["price"]) * quantity * (1 + FEE_RATE))
    else:
        _add(account, order["ticker"], securities=-quantity)


def _add(account: Record, ticker: str, *, cash: Decimal = Decimal(0), securities: int = 0) -> None:
    account["cash"] = f"{Decimal(account['cash']) + cash:.2f}"
    account["holdings"][ticker] = account["holdings"].get(ticker, 0) + securities


def _quote(ticker: str, conditions: Conditions) -> Record:
    if not (instrument := INSTRUMENTS.get(ticker)):
        raise Rejection("unknown_ticker", "No such instrument.")
    return {
        "ticker": ticker,
        "name": instrument.name,
        "price": conditions.prices.get(ticker, Decimal(instrument.price)),
        "currency": "RUB",
        "lot": instrument.lot,
        "price_step": instrument.step,
        "trading": conditions.hours == "always" or (conditions.hours == "exchange" and _in_session()),
        "qualified_only": instrument.qualified_only,
    }


def _in_session() -> bool:
    now = datetime.now(ZoneInfo("Europe/Moscow"))
    return now.weekday() < 5 and time(10) <= now.time() < time(18, 40)


def create_app(*, state_file: Path | None = None, **conditions: Any) -> FastAPI:
    """Keywords are the fields of `Conditions`, such as `deduplicate=True` or `hours="exchange"`."""
    return StandInBroker(Conditions(**conditions), state_file).app()
