"""A stand-in for a customer's system. It has no address, so a stored signature fits it on any machine."""

import os
from pathlib import Path

from akcept_graphs.connectors.system import Amount, Command, Form, System
from akcept_security.errors import Text
from akcept_security.gate.contract import Receipt


class Payment(Form):
    payee: str
    amount: Amount


class Pay(Command[Payment]):
    """Pay somebody."""

    name = "pay"
    form = Payment
    amount_field = "amount"

    async def execute(self, form, key, caller):
        with Path(os.environ["TILL_FILE"]).open("a", encoding="utf-8") as till:  # noqa: ASYNC230
            till.write(f"{form.payee} {form.amount}\n")
        return Receipt(reference=key, status=Text("Оплачено", "Paid"))


class Till(System):
    def actions(self):
        return [Pay(self.link)]
