"""From a row to the arguments of a payment. The gate checks them again; here a fault gets its row number."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from akcept_security.amounts import Money, in_figures, parse_amount
from akcept_security.errors import Invalid
from akcept_security.identifiers import is_account, is_bik, is_inn

from .sheet import TITLES, Row, Unreadable

_MOST_CHARACTERS = {"payee_name": 160, "purpose": 210}
_AS_TEXT = "Задайте столбцу текстовый формат и введите номер заново."


@dataclass
class Checked:
    number: int
    payment: dict[str, str]
    fault: str = ""


def checked(row: Row) -> Checked:
    try:
        return Checked(row.number, _payment(row.cells))
    except Unreadable as fault:
        return Checked(row.number, {}, str(fault))


def total_of(rows: Sequence[Checked]) -> Decimal:
    return sum((Decimal(row.payment["amount"]) for row in rows), Decimal(0))


def faults_of(rows: Sequence[Checked], totals: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """Each row's own, and those that show only when the rows are seen together."""
    first: dict[tuple[str, ...], int] = {}
    for row in rows:
        same = tuple(row.payment.get(name, "") for name in ("payee_inn", "account", "bik", "amount"))
        if row.fault:
            yield row.number, row.fault
        elif (earlier := first.setdefault(same, row.number)) != row.number:
            yield row.number, f"Те же реквизиты и сумма, что в строке {earlier}. Объедините эти платежи."
    if not any(row.fault for row in rows):
        yield from _wrong_totals(rows, totals)


def _wrong_totals(rows: Sequence[Checked], totals: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """A total covers the rows since some earlier total, or all that are above it."""
    unseen, so_far, starts = list(reversed(rows)), Decimal(0), {Decimal(0)}
    for total in totals:
        while unseen and unseen[-1].number < total.number:
            so_far += Decimal(unseen.pop().payment["amount"])
        try:
            if so_far - _amount(total.cells["amount"]) not in starts:
                yield total.number, f"Итог не сходится: строки выше дают {in_figures(Money(so_far)).ru}."
        except Unreadable as fault:
            yield total.number, str(fault)
        starts.add(so_far)


def _payment(cells: dict[str, str]) -> dict[str, str]:
    if empty := [f"«{title}»" for name, title in TITLES.items() if not cells[name]]:
        raise Unreadable(f"Не заполнено: {', '.join(empty)}.")
    for name, most in _MOST_CHARACTERS.items():
        if len(cells[name]) > most:
            raise Unreadable(f"«{TITLES[name]}» длиннее {most} знаков.")
    inn, account, bik = (_digits(cells[name]) for name in ("payee_inn", "account", "bik"))
    inn = inn.partition("/")[0]
    # Excel keeps 15 digits of a number, and one such account in ten still passes its check digit.
    if "E+" in (account + inn).upper() or account.endswith("00000"):
        raise Unreadable(f"Excel записал счёт или ИНН как число и потерял цифры. {_AS_TEXT}")
    if not is_inn(inn):
        # A zero that is lost cannot be told from a digit that was never typed.
        lost = (
            f" Похоже, Excel убрал ноль в начале. {_AS_TEXT}"
            if is_inn(inn.zfill(12 if len(inn) > 10 else 10))
            else ""
        )
        raise Unreadable(f"В ИНН ошибка: нужны 10 или 12 цифр с верным контрольным числом.{lost}")
    # Every bank's БИК begins with 04, so here the lost zero is certain.
    bik = f"0{bik}" if len(bik) == 8 and bik.startswith("4") else bik
    if not is_bik(bik):
        raise Unreadable("В БИК должно быть 9 цифр.")
    if not is_account(account, bik):
        raise Unreadable(
            "В счёте или БИК ошибка: нужны 20 цифр счёта, и его контрольный ключ должен сходиться с БИК."
        )
    amount = _amount(cells["amount"], cells.get("currency", ""))
    details = {"payee_inn": inn, "account": account, "bik": bik, "amount": f"{amount:.2f}"}
    return {"payee_name": cells["payee_name"], **details, "purpose": cells["purpose"]}


def _digits(cell: str) -> str:
    """People group digits, and keep Excel from making a number of them with ' or ="…"."""
    return re.sub(r"""[\s'"=\u200b\ufeff]|[.,]00?$|(?<=\d)[.,-](?=\d)""", "", cell)


def _amount(cell: str, currency: str = "") -> Decimal:
    try:
        money = parse_amount(cell)
        roubles = currency in ("", "643", "810") or parse_amount(f"1 {currency}") == Money(Decimal(1))
    except Invalid as problem:
        raise Unreadable(problem.text.ru) from None
    if money.currency != "RUB" or not roubles:
        raise Unreadable("Платить можно только в рублях.")
    if not money.amount or money.amount != round(money.amount, 2):
        raise Unreadable(f"Сумма «{cell}» не годится: нужна больше нуля и в целых копейках.")
    return money.amount
