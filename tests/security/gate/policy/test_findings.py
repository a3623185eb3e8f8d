from dataclasses import replace

from akcept_security.gate.policy.findings import about_people, about_tools
from akcept_security.gate.policy.policy import Policy
from akcept_security.identity.actor import Level
from tests.security.gate.policy.examples import person

LEVELS = {"bank.pay": Level.TRANSFER, "bank.cancel": Level.OPERATE}
POLICY = Policy(
    """grants: [{to: [employee, "group:sales"], connectors: bank, level: operate}]
rules:
  - tools: bank.*
    tiers:
      - {up_to: 5, signers: [requester, operator]}
      - {signers: [operator, controller]}
  - {tools: bank.pay}
"""
)


def found(findings):
    return [(each.code, each.where.removeprefix("policy.yaml").removeprefix(", line ")) for each in findings]


def test_a_quorum_that_todays_people_cannot_meet_is_reported():
    both = person("employee", "operator", "controller", name="Ann")
    gaps = list(about_people(POLICY, LEVELS, [both, replace(person("controller"), disabled=True)]))
    assert found(gaps) == [
        ("quorum_unmet", "6"),
        ("quorum_needs_requester", "5"),
        ("nobody_named", "1"),
        ("no_restart", ""),
    ]
    assert "Ann" in gaps[1].text.en
    staff = [both, person("operator", "security", groups=["Sales"]), person("controller", "security")]
    assert found(about_people(POLICY, LEVELS, staff)) == []


def test_rules_and_tools_that_cannot_work_are_reported():
    assert found(about_tools(POLICY, LEVELS, {"bank.cancel"})) == [
        ("rule_unused", "7"),
        ("tool_not_granted", "1"),
        ("tool_has_no_amount", "3"),
    ]
