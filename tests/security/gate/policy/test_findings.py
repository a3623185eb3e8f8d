import random
from dataclasses import replace

import pytest

from akcept_security.gate.policy.findings import about_people, about_tools
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.review import everybody, representatives
from akcept_security.identity.actor import Level
from akcept_security.identity.people import People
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


class Counting(People):
    opened = 0

    def open(self, row):
        self.opened += 1
        return super().open(row)


async def hire(database, people, staff):
    async with database.transaction() as tx:
        for each in staff:
            await people.insert(tx, each)


@pytest.mark.parametrize("named", ['"user:ANN", clerk', '"group:sales"', '"group:empty", "user:gone"'])
async def test_a_few_people_give_the_same_findings_as_everybody(database, keys, named):
    policy = Policy(POLICY.text.replace('"group:sales"', named))
    people, chance = Counting(keys), random.Random(named)
    await hire(database, people, [person("employee", name=f"filler{n}") for n in range(110)])
    # Their rows claim a role that their seals deny.
    await database.execute("UPDATE people SET roles = '{operator}' WHERE number <= 20")
    seen = set()
    for n in range(40):
        roles = chance.sample(
            ["employee", "operator", "controller", "security", "Clerk"], chance.randint(1, 3)
        )
        new = person(*roles, name="Ann" if n == 9 else f"user{n}", groups=["Sales"] if n % 7 == 6 else [])
        await hire(database, people, [replace(new, disabled=n % 3 == 1)])
        expected = list(about_people(policy, LEVELS, await everybody(people, database)))
        assert list(about_people(policy, LEVELS, await representatives(policy, people, database))) == expected
        seen.add(tuple(expected))
    assert len(seen) > 2


async def test_people_who_could_change_no_finding_are_not_opened(database, keys):
    people = Counting(keys)
    staff = [person("employee", name=f"user{n}", groups=["Sales"]) for n in range(300)]
    await hire(database, people, [*staff, last := person("controller", name="last")])

    assert await representatives(POLICY, people, database) == [staff[0], last]
    assert people.opened < 150


def test_rules_and_tools_that_cannot_work_are_reported():
    assert found(about_tools(POLICY, LEVELS, {"bank.cancel"})) == [
        ("rule_unused", "7"),
        ("tool_not_granted", "1"),
        ("tool_has_no_amount", "3"),
    ]
