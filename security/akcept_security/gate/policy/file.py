"""The sections of policy.yaml."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from akcept_security.amounts import Money
from akcept_security.gate.policy import values
from akcept_security.identity.actor import Level
from akcept_security.settings import Section


class _Entry(Section):
    @field_validator("*", mode="before")
    @classmethod
    def _not_blank(cls, value: Any) -> Any:
        # `up_to:` with its sum forgotten must not mean "any amount".
        if value is None:
            raise ValueError("give it a value or remove it")
        return value


def _one_currency(named: str | None, sums: list[Money]) -> str | None:
    currencies = {money.currency or named or "RUB" for money in sums} | ({named} if named else set())
    if len(currencies) > 1:
        raise ValueError(
            f"amounts in {' and '.join(sorted(currencies))} cannot be compared. Use one currency"
        )
    return currencies.pop() if currencies else None


class Grant(_Entry):
    to: values.Subjects
    connectors: values.Names = ()
    tools: values.Patterns = ()
    level: Level

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if bool(self.connectors) == bool(self.tools):
            raise ValueError("name either `connectors` or `tools`")
        return self

    @property
    def patterns(self) -> tuple[str, ...]:
        return self.tools or tuple(f"{connector}.*" for connector in self.connectors)


class Tier(_Entry):
    up_to: values.Sum | None = None
    signers: values.Places


class Rule(_Entry):
    tools: values.Patterns
    tiers: tuple[Tier, ...] = Field(default=(Tier(signers=(values.REQUESTER, "operator")),), min_length=1)
    currency: values.Currency | None = None
    max_amount: values.Sum | None = None
    new_payee: Literal["same_tier", "next_tier", "last_tier"] = "same_tier"
    decide_within: values.Period = timedelta(hours=8)
    execute_within: values.Period = timedelta(minutes=5)
    price_drift: values.Percent = Decimal("0.01")
    remind_after: values.Period | None = None
    escalate_after: values.Period | None = None
    escalate_to: values.Roles = ()

    @field_validator("tiers")
    @classmethod
    def _rising(cls, tiers: tuple[Tier, ...]) -> tuple[Tier, ...]:
        if any(tier.up_to is None for tier in tiers[:-1]):
            raise ValueError("only the last tier may leave out `up_to`")
        bounds = [tier.up_to.amount for tier in tiers if tier.up_to]
        if bounds != sorted(set(bounds)):
            raise ValueError("each `up_to` must be above the one before it")
        return tiers

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _one_currency(self.currency, self.bounds)
        if self.new_payee != "same_tier" and len(self.tiers) == 1:
            raise ValueError("`new_payee` needs a higher tier to raise an operation to")
        for name, delay in ("remind_after", self.remind_after), ("escalate_after", self.escalate_after):
            if delay and delay >= self.decide_within:
                raise ValueError(f"`{name}` must be shorter than `decide_within`")
        if self.escalate_after and not self.escalate_to:
            raise ValueError("`escalate_after` needs `escalate_to`: the roles to tell")
        return self

    @property
    def bounds(self) -> list[Money]:
        return [bound for bound in (self.max_amount, *(tier.up_to for tier in self.tiers)) if bound]

    @property
    def judged_currency(self) -> str | None:
        """None if the rule takes no interest in amounts."""
        return _one_currency(self.currency, self.bounds)


class Limit(_Entry):
    tools: values.Patterns
    per: Literal["user", "group", "connector"]
    window: values.Period
    amount: values.Sum | None = None
    count: values.Count | None = None
    currency: values.Currency | None = None
    to: values.Subjects = ()
    groups: values.Names = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (self.amount or self.count):
            raise ValueError("a limit needs `amount`, `count` or both")
        if self.currency and not self.amount:
            raise ValueError("`currency` belongs to `amount`; a count covers every currency")
        if self.to and self.per != "user":
            raise ValueError("`to` goes with `per: user`")
        if self.groups and self.per != "group":
            raise ValueError("`groups` goes with `per: group`")
        _one_currency(self.currency, [self.amount] if self.amount else [])
        return self

    @property
    def ceiling(self) -> Money | None:
        return self.amount and Money(self.amount.amount, self.amount.currency or self.currency or "RUB")


class ArgumentList(_Entry):
    tools: values.Patterns
    field: values.Name
    allow: values.Entries = ()
    deny: values.Entries = ()

    @model_validator(mode="after")
    def _lists_something(self) -> Self:
        if not (self.allow or self.deny):
            raise ValueError("a list needs `allow`, `deny` or both")
        return self


class Hours(_Entry):
    tools: values.Patterns
    zone: values.Zone
    days: values.Weekdays = frozenset(range(7))
    opens: values.MinuteOfDay = Field(default=0, alias="from")
    closes: values.MinuteOfDay = Field(default=24 * 60, alias="until")
    closed_on: values.Days = frozenset()
    open_on: values.Days = frozenset()

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if self.opens == self.closes or self.opens == 24 * 60:
            raise ValueError("`from` must be before 24:00 and differ from `until`")
        return self

    def is_open(self, moment: datetime) -> bool:
        local = moment.astimezone(self.zone)
        minute, day = local.hour * 60 + local.minute, local.date()
        if self.opens < self.closes:
            in_time = self.opens <= minute < self.closes
        else:
            # A night shift belongs to the day on which it began.
            in_time = not self.closes <= minute < self.opens
            day -= timedelta(days=minute < self.closes)
        return in_time and day not in self.closed_on and (day.weekday() in self.days or day in self.open_on)

    @property
    def summary(self) -> str:
        opens, closes = (f"{minute // 60:02}:{minute % 60:02}" for minute in (self.opens, self.closes))
        return f"{opens}–{closes} {self.zone.key}"


class Throttle(_Entry):
    pending_per_user: values.Count = 20
    proposals_per_minute: values.Count = 30
    rejections_in_a_row: values.Count = 3


class PolicyFile(Section):
    grants: tuple[Grant, ...] = ()
    rules: tuple[Rule, ...] = ()
    limits: tuple[Limit, ...] = ()
    lists: tuple[ArgumentList, ...] = ()
    hours: tuple[Hours, ...] = ()
    throttle: Throttle = Throttle()
    twin_window: values.Period = timedelta(hours=24)
    longest_delegation: values.Period = timedelta(days=30)

    @model_validator(mode="before")
    @classmethod
    def _without_empty_sections(cls, sections: dict[str, Any]) -> dict[str, Any]:
        """A section whose entries are all commented out is an empty one."""
        return {
            key: value for key, value in sections.items() if value is not None or key not in cls.model_fields
        }
