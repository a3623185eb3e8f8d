"""What the policy is asked about, and what it answers."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from pydantic import BaseModel, ConfigDict

from akcept_security.amounts import Money, in_figures
from akcept_security.errors import Text
from akcept_security.gate.contract import Arguments, Tool
from akcept_security.identity.actor import Person

type Clock = Callable[[], datetime]


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Call:
    # As the policy names it: bank.createPayment.
    name: str
    tool: Tool
    arguments: Arguments
    amount: Money | None
    requester: Person
    # Of a batch as a whole, which has their total and no arguments of its own: how many items it holds.
    items: int = 0

    @property
    def connector(self) -> str:
        return self.name.partition(".")[0]


def in_units(period: timedelta) -> Text:
    seconds = period.total_seconds()
    for size, ru, en in (86400, "дн.", "d"), (3600, "ч", "h"), (60, "мин", "min"):
        # One day is written as 24 hours, so that nobody takes it for a calendar day.
        if seconds % size == 0 and (seconds, en) != (size, "d"):
            return Text(f"{seconds / size:g} {ru}", f"{seconds / size:g} {en}")
    return Text(f"{seconds:g} с", f"{seconds:g} s")


class Remaining(BaseModel):
    """What is left of one limit."""

    model_config = ConfigDict(frozen=True)

    per: str
    # The group or the connector.
    name: str = ""
    window: timedelta
    amount: Money | None = None
    count: int | None = None

    @property
    def title(self) -> Text:
        whose = {
            "user": Text("Личный лимит", "Personal limit"),
            "group": Text(
                f"Лимит группы {self.name or '«без группы»'}", f"Limit of group {self.name or '(none)'}"
            ),
            "connector": Text(f"Лимит системы {self.name}", f"Limit of {self.name}"),
        }[self.per]
        window = in_units(self.window)
        return Text(f"{whose.ru} за {window.ru}", f"{whose.en} over {window.en}")

    @property
    def text(self) -> Text:
        parts = [in_figures(self.amount)] if self.amount else []
        if self.count is not None:
            parts.append(Text(f"операций: {self.count}", f"operations: {self.count}"))
        ru, en = (", ".join(words) for words in zip(*parts, strict=True))
        return Text(f"{self.title.ru}, остаток — {ru}", f"{self.title.en}, left: {en}")


class Terms(BaseModel):
    """The conditions on which one operation may be signed and sent. They are sealed with it."""

    model_config = ConfigDict(frozen=True)

    version: str
    # Counted from 1. None is the default rule.
    rule: int | None
    tier: int
    signers: tuple[str, ...]
    decide_within: timedelta
    execute_within: timedelta
    price_drift: Decimal
    twin_window: timedelta
    remind_after: timedelta
    escalate_after: timedelta | None
    escalate_to: tuple[str, ...]
    new_payee: bool = False
    # A keyed hash, under which the payee becomes known if the operation succeeds.
    payee: str | None = None
    # With this operation already counted.
    remaining: tuple[Remaining, ...] = ()

    def tightened(self, other: Terms) -> Terms:
        """These terms, and wherever the other's are stricter, those."""
        return self.model_copy(
            update={
                "signers": every_place(self.signers, other.signers),
                "decide_within": min(self.decide_within, other.decide_within),
                "execute_within": min(self.execute_within, other.execute_within),
                "price_drift": min(self.price_drift, other.price_drift),
            }
        )


def every_place(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    """The smallest quorum that includes both."""
    return (*first, *(Counter(second) - Counter(first)).elements())
