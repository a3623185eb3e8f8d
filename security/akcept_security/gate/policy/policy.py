"""One version of the policy, and all that it can decide without the database."""

import hashlib
from datetime import datetime
from pathlib import Path

from akcept_security.amounts import Money, in_figures
from akcept_security.errors import SetupError
from akcept_security.gate.contract import Refusal
from akcept_security.gate.policy.file import Limit, PolicyFile, Rule
from akcept_security.gate.policy.lists import Screen
from akcept_security.gate.policy.terms import Call, Terms, every_place
from akcept_security.gate.policy.values import REQUESTER, matches, subjects_of
from akcept_security.identity.actor import Level, Person
from akcept_security.settings_file import MAX_BYTES, SettingsDocument

DEFAULT_RULE = Rule(tools=("*",))


class Policy:
    def __init__(self, text: str, name: str = "policy.yaml") -> None:
        """Raises `SetupError` with the file, the line and the cause."""
        self.text = text
        self.version = hashlib.sha256(text.encode()).hexdigest()[:16]
        self.document = SettingsDocument(text, name)
        self.file = self.document.validate(PolicyFile)
        self._screens = [Screen(entry) for entry in self.file.lists]
        self._granted: dict[str, dict[str, Level]] = {}

    @classmethod
    def load(cls, path: Path) -> Policy:
        try:
            with path.open(encoding="utf-8-sig") as file:
                return cls(file.read(MAX_BYTES + 1), str(path))
        except OSError as error:
            raise SetupError(f"Cannot read the policy {path}: {error.strerror}.") from None
        except UnicodeDecodeError:
            raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None

    @property
    def signer_roles(self) -> frozenset[str]:
        tiers = [tier for rule in (*self.file.rules, DEFAULT_RULE) for tier in rule.tiers]
        return frozenset(place for tier in tiers for place in tier.signers) - {REQUESTER}

    def allows(self, person: Person, tool: str, level: Level) -> bool:
        if tool not in self._granted:
            grants = [grant for grant in self.file.grants if matches(grant.patterns, tool)]
            grants.sort(key=lambda grant: list(Level).index(grant.level))
            self._granted[tool] = {subject: grant.level for grant in grants for subject in grant.to}
        granted = self._granted[tool]
        return not person.disabled and any(
            granted[subject].covers(level) for subject in subjects_of(person) if subject in granted
        )

    def terms(self, call: Call, now: datetime, *, new_payee: bool = False, lists: bool = True) -> Terms:
        """Raises `Refusal` unless the grant, the lists, the hours and the amount's bounds allow it."""
        if not self.allows(call.requester, call.name, call.tool.level):
            raise Refusal(
                "not_granted",
                "У инициатора нет права на эту операцию.",
                "The requester has no right to this operation.",
            )
        if call.amount and not (call.amount.amount.is_finite() and call.amount.amount > 0):
            raise Refusal(
                "amount_not_positive", "Сумма должна быть больше нуля.", "The amount must be above zero."
            )
        for screen in self._screens if lists and not call.items else ():
            if matches(screen.entry.tools, call.name):
                screen.check(call.arguments)
        self._check_hours(call.name, now)
        self.limits_on(call)
        number, rule = self._rule_for(call)
        tier = _tier_for(rule, call.amount)
        signers = rule.tiers[tier].signers
        if new_payee and rule.new_payee != "same_tier":
            last = len(rule.tiers) - 1
            tier = min(tier + 1, last) if rule.new_payee == "next_tier" else last
            # A higher tier may name fewer people, and a new payee must never be the easier way.
            signers = every_place(rule.tiers[tier].signers, signers)
        return Terms(
            version=self.version,
            rule=number,
            tier=tier + 1,
            signers=signers,
            decide_within=rule.decide_within,
            execute_within=rule.execute_within,
            price_drift=rule.price_drift,
            twin_window=self.file.twin_window,
            remind_after=rule.remind_after or rule.decide_within / 2,
            escalate_after=(rule.escalate_after or rule.decide_within * 0.75) if rule.escalate_to else None,
            escalate_to=rule.escalate_to,
            new_payee=new_payee,
        )

    def rules_for(self, tool: str) -> list[tuple[int | None, Rule]]:
        """The first matching rule and its number; if it judges amounts, the first for each currency."""
        rules = [(n, rule) for n, rule in enumerate(self.file.rules, start=1) if matches(rule.tools, tool)]
        if not rules or rules[0][1].judged_currency is None:
            return [rules[0] if rules else (None, DEFAULT_RULE)]
        by_currency: dict[str, tuple[int | None, Rule]] = {}
        for number, rule in rules:
            # A later rule that ignores amounts would be a way round the tiers.
            if currency := rule.judged_currency:
                by_currency.setdefault(currency, (number, rule))
        return list(by_currency.values())

    def limits_of(self, person: Person, connector: str) -> list[tuple[Limit, str]]:
        """Each limit on the person or the connector, whatever the tool, and whose total it caps."""
        # People in no group share one total, so that leaving a group is no way out.
        groups = sorted({group.casefold() for group in person.groups}) or [""]
        found = []
        for limit in self.file.limits:
            if limit.per == "group":
                named = {group.casefold() for group in limit.groups}
                found += [(limit, group) for group in groups if not named or group in named]
            elif limit.per == "connector":
                if matches(tuple(pattern.partition(".")[0] for pattern in limit.tools), connector):
                    found.append((limit, connector))
            elif not limit.to or subjects_of(person).intersection(limit.to):
                found.append((limit, str(person.id)))
        return found

    def limits_on(self, call: Call) -> list[tuple[Limit, str]]:
        """The limits that this call spends. Raises `Refusal` if one of them cannot judge its amount."""
        found = self.limits_of(call.requester, call.connector)
        found = [(limit, whose) for limit, whose in found if matches(limit.tools, call.name)]
        currencies: dict[tuple[str, str], set[str]] = {}
        for limit, whose in found:
            if ceiling := limit.ceiling:
                currencies.setdefault((limit.per, whose), set()).add(ceiling.currency)
        for judged in currencies.values():
            if call.amount is None or call.amount.currency not in judged:
                raise _cannot_judge(call.amount)
        return found

    def _check_hours(self, tool: str, now: datetime) -> None:
        hours = [entry for entry in self.file.hours if matches(entry.tools, tool)]
        if hours and not any(entry.is_open(now) for entry in hours):
            when = ", ".join(dict.fromkeys(entry.summary for entry in hours))
            raise Refusal(
                "outside_hours",
                f"Сейчас эта операция недоступна. Она разрешена в рабочие дни по политике: {when}.",
                f"This operation is closed now. It is open on the policy's working days: {when}.",
            )

    def _rule_for(self, call: Call) -> tuple[int | None, Rule]:
        for number, rule in self.rules_for(call.name):
            if rule.judged_currency in (None, call.amount and call.amount.currency):
                return number, rule
        raise _cannot_judge(call.amount)


def _tier_for(rule: Rule, money: Money | None) -> int:
    if money is None or not rule.bounds:
        return 0
    caps = [cap.amount for cap in (rule.max_amount, rule.tiers[-1].up_to) if cap]
    if caps and money.amount > min(caps):
        most = in_figures(Money(min(caps), money.currency))
        raise Refusal(
            "amount_above_maximum",
            f"Сумма выше предела для одной операции: {most.ru}.",
            f"The amount is above the maximum for one operation, {most.en}.",
        )
    return next(n for n, tier in enumerate(rule.tiers) if not tier.up_to or money.amount <= tier.up_to.amount)


def _cannot_judge(money: Money | None) -> Refusal:
    if money is None:
        return Refusal(
            "amount_unknown",
            "Политика зависит от суммы, а сумму этой операции определить нельзя.",
            "The policy depends on the amount, and this operation's amount cannot be computed.",
        )
    return Refusal(
        "currency_not_covered",
        f"В политике нет порогов или лимитов в валюте {money.currency}.",
        f"The policy has no tiers or limits in {money.currency}.",
    )
