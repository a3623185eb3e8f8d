"""The connector to the stand-in bank, with the checks on payment details that a real one needs."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, StringConstraints

from akcept_graphs.connectors.link import segment
from akcept_graphs.connectors.system import Action, Amount, Command, Form, Query, System
from akcept_ops.sandbox.replies import answer
from akcept_security.errors import Text
from akcept_security.gate.contract import Caller, Money, Preview, Receipt, Refusal
from akcept_security.identifiers import is_account, is_bik, is_inn

_REASONS = {
    "insufficient_funds": Text("На счёте не хватает денег.", "There is not enough money in the account."),
    "bad_details": Text("Банк не принял реквизиты получателя.", "The bank refused the payee's details."),
}
_STATUSES = {
    "awaiting_signature": Text(
        "Черновик создан и ждёт подписи в банке", "The draft is created and awaits the signature in the bank"
    ),
    "executed": Text("Платёж исполнен", "The payment is made"),
    "rejected": Text("Черновик отклонён в банке", "The draft was rejected in the bank"),
}

# People group long numbers with spaces.
Digits = Annotated[str, Field(max_length=40), AfterValidator(lambda text: "".join(text.split()))]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Payment(Form):
    payee_name: Words = Field(max_length=160, description="Наименование получателя")
    payee_inn: Digits = Field(description="ИНН получателя, 10 или 12 цифр")
    account: Digits = Field(description="Расчётный счёт получателя, 20 цифр")
    bik: Digits = Field(description="БИК банка получателя, 9 цифр")
    amount: Amount = Field(description="Сумма в рублях")
    purpose: Words = Field(max_length=210, description="Назначение платежа")


class GetBalance(Query[Form]):
    """Остаток денег на расчётном счёте компании в банке."""

    name = "getBalance"
    form = Form
    title = Text("Остаток на счёте", "Balance")
    examples = (Text("Какой остаток на счёте?", "What is the balance?"),)

    async def read(self, form: Form, caller: Caller) -> Any:
        return answer(await self.link.read("GET", "/balance", caller), _REASONS)


class ListPayees(Query[Form]):
    """Справочник получателей платежей с их реквизитами: ИНН, счёт и БИК."""

    name = "listPayees"
    form = Form
    title = Text("Получатели", "Payees")
    examples = (Text("Покажи получателей", "List the payees"),)

    async def read(self, form: Form, caller: Caller) -> Any:
        return answer(await self.link.read("GET", "/payees", caller), _REASONS)


class CreatePayment(Command[Payment]):
    """Платёжное поручение в рублях. Если реквизиты не названы, найди их в справочнике получателей."""

    name = "createPayment"
    form = Payment
    title = Text("Платёжное поручение", "Payment order")
    labels: ClassVar[Mapping[str, Text]] = {
        "payee_name": Text("Получатель", "Payee"),
        "payee_inn": Text("ИНН получателя", "Payee's tax number (ИНН)"),
        "account": Text("Счёт получателя", "Payee's account"),
        "bik": Text("БИК", "Bank code (БИК)"),
        "amount": Text("Сумма", "Amount"),
        "purpose": Text("Назначение платежа", "Purpose"),
    }
    examples = (Text("Оплати ООО «Ромашка» 15\xa0000 ₽ за бумагу", "Pay Romashka 15000 roubles for paper"),)
    amount_field = "amount"
    # The purpose is left out: a model words it differently each time.
    business_fields = ("payee_inn", "account", "bik", "amount")
    payee_fields = ("payee_inn", "account", "bik")

    async def validate(self, form: Payment) -> Payment:
        if not is_inn(form.payee_inn):
            raise Refusal(
                "bad_inn",
                "В ИНН получателя ошибка: нужны 10 или 12 цифр с верным контрольным числом.",
                "The payee's ИНН is wrong: it needs 10 or 12 digits with a valid check digit.",
            )
        if not is_bik(form.bik):
            raise Refusal("bad_bik", "В БИК должно быть 9 цифр.", "A БИК has 9 digits.")
        if not is_account(form.account, form.bik):
            raise Refusal(
                "bad_account",
                "В счёте или БИК ошибка: нужны 20 цифр счёта, и его контрольный ключ должен сходиться с БИК.",
                "The account or БИК is wrong: an account has 20 digits and a check digit tied to its БИК.",
            )
        if int(form.amount.as_tuple().exponent) < -2:
            raise Refusal(
                "invalid_arguments",
                "В сумме не больше двух знаков после точки.",
                "A sum has at most two decimal places.",
            )
        return form

    async def preview(self, form: Payment, caller: Caller) -> Preview:
        balance = answer(await self.link.read("GET", "/balance", caller), _REASONS)
        if form.amount > Decimal(balance["balance"]):
            raise Refusal("insufficient_funds", *_REASONS["insufficient_funds"])
        return Preview(
            summary=Text(f"Платёж: {form.payee_name}", f"Payment to {form.payee_name}"),
            amount=Money(form.amount),
            lines=[(Text("Со счёта", "From account"), balance["account"])],
        )

    async def execute(self, form: Payment, key: str, caller: Caller) -> Receipt:
        payment = form.model_dump(mode="json")
        reply = await self.link.write(
            "POST", "/payments", caller, body=payment, headers={"Idempotency-Key": key}
        )
        return _receipt(answer(reply, _REASONS))

    async def look_up(self, form: Payment, key: str, caller: Caller) -> Receipt | None:
        reply = await self.link.read("GET", f"/payments/by-key/{segment(key)}", caller)
        return None if reply.status == 404 else _receipt(answer(reply, _REASONS))


def _receipt(payment: Mapping[str, Any]) -> Receipt:
    status = payment["status"]
    return Receipt(
        _STATUSES[status],
        payment["reference"],
        data={"status": status},
        final=status != "awaiting_signature",
        effective=status != "rejected",
    )


class Bank(System):
    def actions(self) -> Sequence[Action[Any]]:
        return GetBalance(self.link), ListPayees(self.link), CreatePayment(self.link)
