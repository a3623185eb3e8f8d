from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.terms import Terms
from akcept_security.identity.actor import Level
from tests.security.gate.policy.examples import call, person, refused, terms

TIERS = """
rules:
  - tools: ["bank.*"]
    max_amount: 5 млн
    new_payee: next_tier
    tiers:
      - {up_to: 100000, signers: [requester]}
      - {up_to: 1000000, signers: [requester, operator]}
      - {signers: [requester, operator, controller]}
"""


def test_a_grant_reaches_its_role_group_or_person_up_to_its_level():
    allows = Policy(
        """
        grants:
          - {to: [treasurer, "group:Казначейство"], connectors: [bank], level: operate}
          - {to: treasurer, connectors: [bank], level: read}
          - {to: "user:Chief", tools: [bank.pay], level: transfer}
        """
    ).allows
    for who in person("treasurer"), person(groups=["казначейство"]):
        assert allows(who, "bank.pay", Level.OPERATE)
        assert not allows(who, "bank.pay", Level.TRANSFER)
        assert not allows(who, "bank2.pay", Level.READ)
    assert allows(person(name="chief"), "bank.pay", Level.TRANSFER)
    assert not allows(person(name="chief"), "bank.close", Level.READ)
    assert not allows(person("admin", name="treasurer", groups=["treasurer"]), "bank.pay", Level.READ)
    assert not allows(replace(person("treasurer"), disabled=True), "bank.pay", Level.READ)


def test_no_grant_no_operation():
    with refused("not_granted"):
        terms("", call(by=person("operator")))


def test_with_no_rule_the_requester_and_an_operator_sign():
    found = terms("", call(None))
    assert (found.rule, found.signers) == (None, ("requester", "operator"))
    assert (found.decide_within, found.execute_within) == (timedelta(hours=8), timedelta(minutes=5))
    assert (found.price_drift, found.remind_after) == (Decimal("0.01"), timedelta(hours=4))


def test_the_first_matching_rule_sets_the_clocks():
    found = terms(
        """rules:
        - {tools: broker.*}
        - {tools: bank.pay, decide_within: 1h, execute_within: 30s, price_drift: 0.25%, escalate_to: security}
        - {tools: bank.*}"""
    )
    assert (found.rule, found.execute_within.seconds, found.price_drift) == (2, 30, Decimal("0.0025"))
    assert (found.escalate_after, found.escalate_to) == (timedelta(minutes=45), ("security",))
    assert Terms.model_validate_json(found.model_dump_json()) == found


@pytest.mark.parametrize(
    ("amount", "known", "new"),
    [("0.01", 1, 2), ("100000", 1, 2), ("100000.01", 2, 3), ("1000000.01", 3, 3), ("5000000", 3, 3)],
)
def test_the_amount_picks_the_tier_and_a_new_payee_raises_it(amount, known, new):
    assert len(terms(TIERS, call(amount)).signers) == known
    assert len(terms(TIERS, call(amount), new_payee=True).signers) == new
    assert len(terms(TIERS.replace("next_", "last_"), call(amount), new_payee=True).signers) == 3
    assert len(terms(TIERS.replace("next_", "same_"), call(amount), new_payee=True).signers) == known


def test_a_new_payee_never_drops_a_signer():
    text = "rules: [{tools: '*', new_payee: next_tier, tiers: [{up_to: 5, signers: [a, a]}, {signers: b}]}]"
    assert sorted(terms(text, call(1), new_payee=True).signers) == ["a", "a", "b"]


@pytest.mark.parametrize(
    ("text", "made", "code"),
    [
        (TIERS, call("5000000.01"), "amount_above_maximum"),
        ("rules: [{tools: '*', tiers: [{up_to: 5, signers: a}]}]", call(6), "amount_above_maximum"),
        (TIERS, call(None), "amount_unknown"),
        (TIERS, call(0), "amount_not_positive"),
        (TIERS, call(-5), "amount_not_positive"),
        (TIERS, call("NaN"), "amount_not_positive"),
        (TIERS, call(1, currency="USD"), "currency_not_covered"),
        (TIERS + "  - {tools: '*', tiers: [{signers: a}]}", call(1, currency="USD"), "currency_not_covered"),
        ("limits: [{tools: '*', per: user, window: 1d, amount: 5}]", call(None), "amount_unknown"),
        ("limits: [{tools: '*', per: user, window: 1d, amount: $5}]", call(1), "currency_not_covered"),
    ],
)
def test_an_amount_that_is_too_high_or_cannot_be_judged_is_refused(text, made, code):
    with refused(code):
        terms(text, made)


def test_each_currency_has_a_rule_of_its_own():
    text = TIERS + "  - {tools: bank.*, currency: usd, tiers: [{up_to: 10, signers: a}, {signers: b}]}"
    assert terms(text, call(11, currency="USD")).signers == ("b",)
    assert terms(text, call(11)).signers == ("requester",)


DENY = "lists: [{tools: bank.*, field: payee, deny: ['ООО Ромашка', SBER, '40817*', '*казино*', 044525225]}]"


@pytest.mark.parametrize(
    "payee",
    [
        *["ООО Ромашка", "ооо  РОМАШКА ", "ООО «Ромашка»", "OOO Poмaшкa", "000 Ро\u200bмашка", "ООО Рома́шка"],
        *["sber", "ЅВЕR", "ＳＢＥＲ", "S\u3164BER", "SΒΕR", "40 817 810 0", "Моё Kaзино №1", "044-525-225"],
        *[44525225, ["fine", "SBER"], {"name": "SBER"}],
    ],
)
def test_a_deny_list_sees_through_case_spaces_and_look_alikes(payee):
    with refused("denied_value"):
        terms(DENY, call(payee=payee))


@pytest.mark.parametrize("payee", ["ООО Василёк", "SBERP", "140817", None])
def test_a_deny_list_lets_other_values_pass(payee):
    assert terms(DENY, call(payee=payee)).signers
    assert terms(DENY, call(name="broker.buy", payee="SBER")).signers


def test_an_allow_list_takes_no_look_alike_and_no_missing_value():
    text = "lists: [{tools: bank.*, field: legs.ticker, allow: [SBER, 'SU26*']}]"
    assert terms(text, call(legs=[{"ticker": " sber"}, {"ticker": "SU26238"}])).signers
    for legs in (
        [{"ticker": "SВER"}],
        [{"ticker": "SBER"}, {"ticker": "GAZP"}],
        [{"ticker": "SBER"}, {}],
        [],
        None,
    ):
        with refused("value_not_allowed"):
            terms(text, call(legs=legs))


HOURS = """
hours:
  - {tools: bank.*, zone: Europe/Moscow, days: пн–пт, from: 09:00, until: 18:00,
     closed_on: [07.01.2027], open_on: [2027-01-09]}
  - {tools: bank.pay, zone: Asia/Vladivostok, days: [wed], from: 22:00, until: 02:00}
"""


@pytest.mark.parametrize(
    "moment", ["11T06:00Z", "11T17:59+03", "09T12:00+03", "13T22:00+10", "14T00:30+10", "14T01:59+10"]
)
def test_operations_pass_within_the_hours_of_the_named_zone(moment):
    assert terms(HOURS, at=datetime.fromisoformat(f"2027-01-{moment}")).signers


@pytest.mark.parametrize(
    "moment", ["11T05:59Z", "11T18:00+03", "10T12:00+03", "07T12:00+03", "13T01:30+10", "14T02:00+10"]
)
def test_operations_are_refused_outside_them(moment):
    at = datetime.fromisoformat(f"2027-01-{moment}")
    with refused("outside_hours"):
        terms(HOURS, at=at)
    assert terms(HOURS, call(name="broker.buy"), at=at).signers
