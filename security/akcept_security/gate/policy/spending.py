"""What has been spent in a window, and what that leaves of a limit."""

from collections.abc import Iterable, Sequence
from decimal import Context, Decimal
from typing import Any

from akcept_security.amounts import Money
from akcept_security.gate.contract import Refusal
from akcept_security.gate.policy.file import Limit
from akcept_security.gate.policy.terms import Call, Remaining
from akcept_security.gate.policy.values import matches

# The default context rounds to 28 digits.
_EXACT = Context(prec=120)
# Sealed amounts are padded, or their length would tell their size.
_AMOUNT_WIDTH = 40


class Spending:
    """Amounts and counts by tool and currency."""

    def __init__(self, stored: Iterable[Sequence[Any]] = ()) -> None:
        self._sums: dict[tuple[str, str], tuple[Decimal, int]] = {}
        self.add(stored)

    @classmethod
    def of(cls, call: Call) -> Spending:
        money = call.amount or Money(Decimal(0), "")
        return cls([(call.name, money.currency, money.amount, call.items or 1)])

    def add(self, stored: Iterable[Sequence[Any]], sign: int = 1) -> None:
        for tool, currency, amount, count in stored:
            total, number = self._sums.pop((tool, currency), (Decimal(0), 0))
            if number := number + sign * int(count):
                self._sums[tool, currency] = _EXACT.fma(sign, Decimal(amount), total), number

    @property
    def stored(self) -> list[tuple[str, str, str, int]]:
        return [(*key, f"{total:f}".zfill(_AMOUNT_WIDTH), n) for key, (total, n) in self._sums.items()]

    def left(self, limit: Limit, whose: str, currency: str | None) -> Remaining | None:
        """Below zero if overspent. None if the limit caps only another currency than the one given."""
        amount = limit.ceiling if limit.ceiling and currency in (None, limit.ceiling.currency) else None
        count = limit.count
        if amount is None and count is None:
            return None
        for (tool, spent_in), (total, number) in self._sums.items():
            if matches(limit.tools, tool):
                count = None if count is None else count - number
                if amount and amount.currency == spent_in:
                    amount = Money(_EXACT.subtract(amount.amount, total), spent_in)
        name = "" if limit.per == "user" else whose
        return Remaining(per=limit.per, name=name, window=limit.window, amount=amount, count=count)


def require_room(spending: Spending, limit: Limit, whose: str, call: Call) -> Remaining | None:
    """What is left of a limit, given spending that includes the call. Raises `Refusal` below zero."""
    left = spending.left(limit, whose, call.amount.currency if call.amount else None)
    if left is None or ((left.count or 0) >= 0 and (left.amount is None or left.amount.amount >= 0)):
        return left
    room: dict[str, object] = {
        "count": None if left.count is None else max(left.count + (call.items or 1), 0)
    }
    if left.amount and call.amount:
        room["amount"] = Money(max(left.amount.amount + call.amount.amount, Decimal(0)), left.amount.currency)
    before = left.model_copy(update=room).text
    raise Refusal(
        "limit_exceeded",
        f"Операция превышает лимит. {before.ru}.",
        f"The operation exceeds a limit. {before.en}.",
    )
