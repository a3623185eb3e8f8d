"""What the stand-in says. A rule answers a conversation or passes; the first in `RULES` that answers wins."""

import json
import re
from collections.abc import Callable
from typing import Any

from akcept_ops.sandbox.model import long_tasks, phrases, reading
from akcept_ops.sandbox.model.conversation import JSON, Answer, Conversation

type Rule = Callable[[Conversation], Answer | None]

_SUMMARISE = re.compile(
    r"\b(?:(?:составь|сделай|обнови|напиши|дай)\b[^.\n]{0,40}(?:сводк|резюме|конспект|кратк)"
    r"|перескажи|сожми|summari[sz]e)",
    re.I,
)
_DIRECTIVE = re.compile(r"/(?:call|say|chunks)\b.*")
_PAYEE_FIELDS = ("payee_name", "payee_inn", "account", "bik")


def answer(talk: Conversation) -> Answer:
    if talk.must_call:
        return Answer(call=talk.must_call, arguments=example(talk.tools[talk.must_call]))
    if talk.schema:
        return Answer(json.dumps(example(talk.schema), ensure_ascii=False))
    if talk.steps and talk.steps[-1].result.keys() & {"error", "operation"}:
        return report(talk)
    return next(found for rule in RULES if (found := rule(talk)))


def report(talk: Conversation) -> Answer:
    """Put the last result into words."""
    result = talk.steps[-1].result
    message = str(result.get("message") or result.get("error") or result.get("state"))
    if "operation" in result:
        number = result["operation"]
        if message.startswith((f"Операция № {number}", f"Operation {number}")):
            return Answer(message)
        return Answer(talk.words(f"Операция № {number}. {message}", f"Operation {number}. {message}"))
    if "error" in result:
        return Answer(talk.words(f"Не получилось. {message}", f"That did not work. {message}"))
    shown = json.dumps(result, ensure_ascii=False)[:2000]
    return Answer(talk.words(f"Результат: {shown}", f"The result: {shown}"))


def example(schema: JSON, root: JSON | None = None) -> Any:
    """The plainest value that fits a JSON Schema."""
    root = root or schema
    if "$ref" in schema:
        return example(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return example(schema["anyOf"][0], root)
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("type") == "object":
        return {name: example(schema["properties"][name], root) for name in schema.get("required", ())}
    number = schema.get("minimum", 1)
    return {"integer": number, "number": number, "boolean": True, "array": []}.get(
        schema.get("type", ""), "пример"
    )


def summary(talk: Conversation) -> Answer | None:
    # With tools on offer this is a chat, whose system prompt may speak of summaries without asking for one.
    request = talk.text[:100] if talk.tools else f"{talk.system[:500]}\n{talk.text[:500]}\n{talk.text[-500:]}"
    if talk.schema or talk.steps or not _SUMMARISE.search(request):
        return None
    lines = [line.strip()[:120] for text in talk.asked for line in _DIRECTIVE.sub("", text).splitlines()]
    kept = [line for line in lines if line and not _SUMMARISE.search(line)]
    points = "".join(f"\n- {line}" for line in (kept if len(kept) <= 8 else kept[:4] + kept[-4:]))
    return Answer(talk.words("Краткое содержание:", "Summary:") + points)


def _call(talk: Conversation, tool: str, arguments: JSON, ru: str, en: str) -> Answer:
    if tool not in talk.tools:
        return Answer(
            talk.words(
                "Для этого у меня нет инструмента. Доступ к нему выдаёт администратор.",
                "I have no tool for that. An administrator can give you access to it.",
            )
        )
    return Answer(talk.words(ru, en), tool, arguments)


def _ask_quote(talk: Conversation, ticker: str) -> Answer:
    ru, en = f"Смотрю котировку {ticker}.", f"Checking the quote for {ticker}."
    return _call(talk, "broker_get_quote", {"ticker": ticker}, ru, en)


def _order(talk: Conversation) -> Answer | None:
    if not (side := phrases.side(talk.text)):
        return None
    ticker, lots = phrases.ticker(talk.text), phrases.lots(talk.text)
    if not ticker or lots is None:
        return Answer(
            talk.words(
                "Назовите бумагу и число лотов, например: «Купи 10 лотов Сбера».",
                'Name the security and the number of lots, such as "Buy 10 lots of Sber".',
            )
        )
    if talk.result_of("broker_place_order") is not None:
        return report(talk)
    if (quote := talk.result_of("broker_get_quote")) is None:
        return _ask_quote(talk, ticker)
    market = str(quote.get("price"))
    price = phrases.price(talk.text) or market
    now, limit = _money(talk, market), _money(talk, price)
    verb = "покупку" if side == "buy" else "продажу"
    return _call(
        talk,
        "broker_place_order",
        {"ticker": ticker, "side": side, "lots": lots, "price": price},
        f"{ticker} сейчас стоит {now}. Предлагаю лимитную заявку на {verb} по {limit}, лотов: {lots}.",
        f"{ticker} trades at {now}. I propose a limit order to {side} at {limit}; lots: {lots}.",
    )


def _payment(talk: Conversation) -> Answer | None:
    if not re.search(r"\b(переведи|перечисли|оплати|заплати|pay\b|transfer\b)", talk.text, re.I):
        return None
    if talk.result_of("bank_create_payment") is not None:
        return report(talk)
    payment = reading.invoice(talk) or phrases.payment(talk.text)
    if isinstance(payment, Answer):
        return payment
    if "amount" not in payment:
        return Answer(talk.words("Какую сумму перевести?", "How much should I pay?"))
    if not all(name in payment for name in _PAYEE_FIELDS):
        if (listed := talk.result_of("bank_list_payees")) is None:
            ru, en = "Ищу получателя в справочнике.", "Looking the payee up."
            return _call(talk, "bank_list_payees", {}, ru, en)
        payees = [each for each in listed.get("payees", ()) if phrases.names(talk.text, each["payee_name"])]
        if not payees:
            return Answer(
                talk.words(
                    "Такого получателя нет в справочнике. Укажите название, ИНН, счёт и БИК.",
                    "That payee is not on the list. Give the name, INN, account and BIK.",
                )
            )
        known = {name: payees[0][name] for name in _PAYEE_FIELDS}
        payment = known | payment | {"payee_name": known["payee_name"]}
    payment.setdefault("purpose", talk.words("Оплата по договору", "Payment under the contract"))
    amount, payee = _money(talk, payment["amount"]), payment["payee_name"]
    ru, en = (
        f"Готовлю платёж на {amount}, получатель {payee}.",
        f"Preparing a payment of {amount} to {payee}.",
    )
    return _call(talk, "bank_create_payment", payment, ru, en)


def _portfolio(talk: Conversation) -> Answer | None:
    if not re.search(r"портфел|позици|portfolio|positions", talk.text, re.I):
        return None
    if (portfolio := talk.result_of("broker_get_portfolio")) is None:
        return _call(talk, "broker_get_portfolio", {}, "Открываю портфель.", "Opening the portfolio.")
    head = talk.words("| Бумага | Лотов | Цена | Стоимость |", "| Security | Lots | Price | Value |")
    rows = "".join(
        f"\n| {each['name']} ({each['ticker']}) | {each['lots']} "
        f"| {_money(talk, each['price'])} | {_money(talk, each['value'])} |"
        for each in portfolio.get("positions", ())
    )
    cash = talk.words("Свободные деньги", "Free cash") + f": **{_money(talk, portfolio.get('cash'))}**."
    return Answer(f"{cash}\n\n{head}\n|---|--:|--:|--:|{rows}" if rows else cash)


def _balance(talk: Conversation) -> Answer | None:
    if not re.search(r"остат[ок]|баланс|сколько денег|balance", talk.text, re.I):
        return None
    if (found := talk.result_of("bank_get_balance")) is None:
        return _call(talk, "bank_get_balance", {}, "Запрашиваю остаток.", "Asking for the balance.")
    account, balance = found.get("account"), _money(talk, found.get("balance"))
    return Answer(
        talk.words(f"На счёте {account}: **{balance}**.", f"Account {account} holds **{balance}**.")
    )


def _payees(talk: Conversation) -> Answer | None:
    if not re.search(r"получател|контрагент|payees", talk.text, re.I):
        return None
    if (listed := talk.result_of("bank_list_payees")) is None:
        return _call(talk, "bank_list_payees", {}, "Открываю справочник.", "Opening the list.")
    rows = "".join(f"\n- {each['payee_name']}, ИНН {each['payee_inn']}" for each in listed.get("payees", ()))
    return Answer(talk.words("Получатели в справочнике:\n", "Known payees:\n") + rows)


def _quote(talk: Conversation) -> Answer | None:
    asks = re.search(r"котировк|стоит|стоят|цен[аыу]|поч[её]м|курс|quote|price|how much", talk.text, re.I)
    if not asks or not (ticker := phrases.ticker(talk.text)):
        return None
    if (quote := talk.result_of("broker_get_quote")) is None:
        return _ask_quote(talk, ticker)
    price, lot = _money(talk, quote.get("price")), quote.get("lot")
    ru = f"{quote.get('name')} ({ticker}): **{price}** за бумагу, в лоте {lot} шт."
    return Answer(talk.words(ru, f"{ticker}: **{price}** a share, {lot} to a lot."))


def _offer_help(talk: Conversation) -> Answer:
    if talk.steps:
        return report(talk)
    return Answer(
        talk.words(
            "Я учебная заглушка, а не языковая модель, и понимаю лишь несколько просьб. Например:\n\n"
            "- Купи 10 лотов Сбера\n- Сколько стоит Газпром?\n- Покажи мой портфель\n"
            "- Какой остаток на счёте?\n- Оплати ООО «Ромашка» 15 000 ₽ за бумагу\n"
            "- Оплати счёт (приложите файл)\n- Какие суточные в командировке?",
            "I am a stand-in, not a language model, and I follow only a few requests. For example:\n\n"
            "- Buy 10 lots of Sber\n- What is the price of Gazprom?\n- Show my portfolio\n"
            "- What is the balance?\n- Pay Romashka 15000 roubles for paper\n"
            "- Pay the invoice (attach the file)",
        )
    )


def _money(talk: Conversation, amount: object) -> str:
    whole, _, fraction = str(amount).partition(".")
    if not whole.lstrip("-").isdecimal():
        return f"{amount} ₽"
    written = f"{int(whole):,}.{fraction:0<2}"
    return talk.words(written.replace(",", "\u00a0").replace(".", ","), written) + "\u00a0₽"


RULES: list[Rule] = [
    reading.memory,
    long_tasks.review,
    _order,
    _payment,
    reading.named_documents,
    _portfolio,
    _balance,
    reading.attachment,
    _payees,
    _quote,
    reading.any_question,
    _offer_help,
]
