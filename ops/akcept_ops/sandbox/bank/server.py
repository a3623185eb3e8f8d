"""The stand-in bank. A payment arrives as a draft, which is then signed in the bank itself."""

import time
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from fastapi import FastAPI
from pydantic import BaseModel, ConfigDict, Field

from akcept_ops.sandbox.books import Record
from akcept_ops.sandbox.target import Call, Conditions, Rejection, Target
from akcept_security.identifiers import is_account, is_inn


class Payee(NamedTuple):
    payee_name: str
    payee_inn: str
    account: str
    bik: str


# Made up: the check digits are right, and no tax office has the code 0000.
PAYEES = (
    Payee("ООО «Ромашка»", "0000123450", "40702810700000000001", "044525901"),
    Payee("АО «Василёк»", "0000234560", "40702810900000000002", "044030902"),
    Payee("ООО «Лютик»", "0000345679", "40702810300000000003", "044525901"),
)
OWN_ACCOUNT = "40702810100000009000"


class _Payment(BaseModel):
    model_config = ConfigDict(extra="forbid")

    payee_name: str = Field(min_length=1, max_length=160)
    payee_inn: str
    account: str
    bik: str
    amount: str = Field(pattern=r"^[0-9]{1,18}\.[0-9]{2}$")
    purpose: str = Field(min_length=1, max_length=210)


class StandInBank(Target):
    title = "Stand-in bank: no real money"
    collection = "/payments"
    prefix = "PAY"

    def reads(self) -> dict[str, Callable[[Call], Any]]:
        return {
            "/balance": self._balance,
            "/payees": lambda _: {"payees": [payee._asdict() for payee in PAYEES]},
        }

    def _balance(self, call: Call) -> Record:
        cash = Decimal(self.account(call.owner, call.conditions)["cash"])
        return {"account": OWN_ACCOUNT, "balance": f"{cash:.2f}", "currency": "RUB"}

    def accept(self, call: Call, account: Record) -> Record:
        payment = _Payment.model_validate(call.arguments)
        if not (is_inn(payment.payee_inn) and is_account(payment.account, payment.bik)):
            raise Rejection("bad_details", "The payee's details fail their check digits.")
        left = Decimal(account["cash"]) - Decimal(payment.amount)
        if left < 0:
            raise Rejection("insufficient_funds", "Not enough funds.")
        account["cash"] = str(left)
        return {"status": "awaiting_signature", "received_at": time.time()}

    def advance(self, effect: Record, account: Record, conditions: Conditions) -> None:
        wait = conditions.signs_after
        due = wait is not None and time.time() >= effect["received_at"] + wait
        if due and effect["status"] == "awaiting_signature":
            effect["status"] = "executed"

    def cancel(self, effect: Record, account: Record) -> None:
        if effect["status"] == "awaiting_signature":
            account["cash"] = str(Decimal(account["cash"]) + Decimal(effect["arguments"]["amount"]))
            effect["status"] = "rejected"


def create_app(*, state_file: Path | None = None, **conditions: Any) -> FastAPI:
    """Keywords are the fields of `Conditions`, such as `deduplicate=True` or `signs_after=0`."""
    return StandInBank(Conditions(**{"cash": 50_000_000} | conditions), state_file).app()
