from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from akcept_security.errors import SetupError
from akcept_security.gate.policy.coverage import require_known_fields, require_known_tools
from akcept_security.gate.policy.policy import Policy
from akcept_security.identity.actor import Level
from tests.security.gate.policy.examples import PAY

LEVELS = {"bank.pay": Level.TRANSFER, "bank.balance": Level.READ}


def with_tier(tier):
    return f"rules:\n  - tools: bank.*\n    tiers:\n      - {tier}\n"


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("100000", "100000"),
        ("100 000", "100000"),
        ("100_000", "100000"),
        ("1,5 млн", "1500000"),
        ("1 500,50 руб.", "1500.50"),
        ("1500.10", "1500.10"),
        ("0.1", "0.1"),
        ("123456789012345.67", "123456789012345.67"),
    ],
)
def test_amounts_are_read_exactly_as_typed(typed, amount):
    policy = Policy(with_tier(f"up_to: {typed}\n        signers: requester"))
    assert policy.file.rules[0].tiers[0].up_to.amount == Decimal(amount)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        *[
            (with_tier(f"{{up_to: {typed}, signers: requester}}"), 4, cause)
            for typed, cause in [
                ("1.500", "ambiguous"),
                ("100.000", "ambiguous"),
                ("1.234", "ambiguous"),
                ("1,500", "unknown key"),
                ("010", "Cannot read"),
                ("1e6", "Cannot read"),
                ("1:30", "Cannot read"),
                (".inf", "Cannot read"),
                ("-1", "Cannot read"),
                ("no", "Cannot read"),
                ("true", "Cannot read"),
                ("", "give it a value"),
            ]
        ],
        (with_tier("{signers: []}"), 4, "at least one signer"),
        (with_tier("{up_to: 5}"), 4, "is required"),
        (with_tier("{signers: [requester, Admin]}"), 4, "no right to sign"),
        (with_tier("{signers: [auditor]}"), 4, "no right to sign"),
        (with_tier("{signers: [requester, requester]}"), 4, "only once"),
        (with_tier("signers: requester, operator"), 4, "as a list"),
        (with_tier("{signers: a, signers: b}"), 4, "duplicate key"),
        (with_tier("{upto: 5, signers: a}"), 4, "Did you mean `up_to`"),
        (with_tier("{signers: a}\n      - {up_to: 5, signers: b}"), 3, "only the last"),
        (with_tier("{up_to: 5, signers: a}\n      - {up_to: 5, signers: b}"), 3, "above the one before"),
        (with_tier("{up_to: 5, signers: a}\n      - {up_to: 9 USD, signers: b}"), 2, "RUB and USD"),
        ("rules:\n  - {tools: bank.*, tiers: []}", 2, "at least 1"),
        ("rules:\n  - {tools: []}", 2, "at least 1"),
        ("rules:\n  - {tools: bank}", 2, "connector.tool"),
        ("rules:\n  - {tools: bank.*, decide_within: 8}", 2, "with its unit"),
        ("rules:\n  - {tools: bank.*, price_drift: 1}", 2, "with its sign"),
        ("rules:\n  - {tools: bank.*, new_payee: next_tier}", 2, "higher tier"),
        ("rules:\n  - {tools: bank.*, remind_after: 9h}", 2, "shorter than"),
        ("rules:\n  - {tools: bank.*, escalate_after: 1h}", 2, "escalate_to"),
        ("limits:\n  - {tools: bank.*, per: user, window: 1d}", 2, "`amount`, `count`"),
        ("limits:\n  - {tools: bank.*, per: user, window: 1d, count: 010}", 2, "leading zero"),
        ("limits:\n  - {tools: bank.*, per: user, window: 400d, count: 1}", 2, "366d"),
        ("hours:\n  - {tools: bank.*, zone: MSK}", 2, "Europe/Moscow"),
        ("hours:\n  - {tools: bank.*, zone: UTC, from: 9.30}", 2, "time of day"),
        ("hours:\n  - {tools: bank.*, zone: UTC, from: 540}", 2, "time of day"),
        ("hours:\n  - {tools: bank.*, zone: UTC, days: weekdays}", 2, "mon-fri"),
        ("grants:\n  - {to: team:a, connectors: bank, level: read}", 2, "group:NAME"),
        ("lists:\n- tools: bank.*\n  field: a\n  deny:\n    SBER\n    GAZP", 4, "write a list"),
        ("limits:\n- groups: a, b\n  tools: '*'\n  per: group\n  window: 1d\n  count: 1", 2, "as a list"),
        ("throttle: {pending_per_user: true}", 1, "whole number"),
        ("limits: []\nlimit:", 2, "Did you mean `limits`"),
        ("limits: []\nlimits: []", 2, "duplicate key"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(text, line, cause):
    with pytest.raises(SetupError) as error:
        Policy(text, "rules.yaml")
    assert str(error.value).startswith(f"rules.yaml, line {line}:")
    assert cause in str(error.value)


def test_what_yaml_would_turn_into_numbers_and_booleans_stays_as_typed():
    file = Policy(
        """
        lists: [{tools: bank.*, field: code, deny: [NO, 044525225, 010, 1.50, 12:30, 40702810200000000001]}]
        hours: [{tools: bank.*, zone: Europe/Moscow, from: 09:00, until: 18:30}]
        """
    ).file
    assert file.lists[0].deny == ("NO", "044525225", "010", "1.50", "12:30", "40702810200000000001")
    assert file.hours[0].summary == "09:00–18:30 Europe/Moscow"


def test_a_file_saved_on_windows_is_the_same_version(tmp_path):
    text = "# Лимиты\nlimits:\nthrottle: {pending_per_user: 5}\n"
    path = tmp_path / "policy.yaml"
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert Policy.load(path).version == Policy(text).version != Policy(text.replace("5", "6")).version
    path.write_text(text, encoding="cp1251")
    with pytest.raises(SetupError, match="Save it as UTF-8"):
        Policy.load(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("grants:\n- {to: employee, connectors: [bnak], level: read}", "matches no tool"),
        ("rules:\n- tools: [bank.pay, bank.Pay]", "Did you mean `bank.pay`"),
        ("limits:\n- {tools: broker.*, per: user, window: 1d, count: 1}", "matches no tool"),
        ("hours:\n- {tools: broker.*, zone: UTC}", "matches no tool"),
        ("lists:\n- {tools: bank.balance, field: a, deny: [b]}", "only reads"),
    ],
)
def test_a_pattern_that_guards_nothing_is_an_error(text, cause):
    with pytest.raises(SetupError, match=f"line 2: .*{cause}"):
        require_known_tools(Policy(text), LEVELS)


def test_a_list_on_a_field_that_no_tool_has_is_an_error():
    text = "lists:\n- {tools: bank.*, field: payee, deny: [b]}"
    require_known_fields(Policy(text), LEVELS, {"bank.pay": PAY})
    for field in "paye", "payee.name":
        with pytest.raises(SetupError, match=r"line 2: .*They have: amount, payee"):
            require_known_fields(Policy(text.replace("payee", field)), LEVELS, {"bank.pay": PAY})


def test_new_payee_needs_a_tool_that_names_its_payee():
    policy = Policy(
        "rules: [{tools: bank.*, new_payee: next_tier, tiers: [{up_to: 1, signers: a}, {signers: b}]}]"
    )
    require_known_fields(policy, LEVELS, {"bank.pay": PAY})
    with pytest.raises(SetupError, match="payee_fields"):
        require_known_fields(policy, LEVELS, {"bank.pay": replace(PAY, payee_fields=())})


def test_the_example_in_the_manual_is_valid():
    manual = (Path(__file__).parents[4] / "docs/policy.md").read_text(encoding="utf-8")
    policy = Policy(manual.split("```yaml\n")[1].split("```")[0])
    require_known_tools(policy, {"bank.createPayment": Level.TRANSFER, "broker.placeOrder": Level.OPERATE})
    assert policy.file.rules[0].max_amount.amount == 20_000_000
