import json
from datetime import UTC, datetime, timedelta

import pytest

from akcept_ops.policy_reports import Question, print_explanation, print_replay
from akcept_security.errors import Problem, SetupError
from akcept_security.gate.operation import Verdict
from akcept_security.identity.changes import NewAccount
from tests.harness.server import Installation
from tests.security.gate.policy.bank import GRANT, PAY, bank_settings, payment, replicas

TIERS = """rules:
  - tools: bank.*
    tiers:
      - {up_to: 1000, signers: [requester]}
      - {signers: [requester, operator, controller]}
limits: [{tools: bank.*, per: user, window: 24h, amount: 5000}]
"""


@pytest.fixture
async def site(new_services, sandbox, postgres, tmp_path):
    """An installation under TIERS, a replica with no rules, and one under TIERS."""
    installation = Installation(postgres, tmp_path, *sandbox.complete(bank_settings(sandbox), GRANT + TIERS))
    settings = bank_settings(sandbox) | {"database": {"url": installation.database_url}}
    async with replicas(new_services, settings, "", TIERS) as (before, after):
        yield installation, before, after


async def test_check_reports_an_unmet_quorum_and_refuses_a_bad_file(site, tmp_path):
    installation, before, _ = site
    await before.hire("employee", "operator", "controller")
    result = await installation.cli("policy", "check", "--strict")
    assert result.returncode == 1
    assert "up to 1,000.00 RUB: requester" in result.stdout
    assert "line 6: The quorum requester + operator + controller cannot be met" in result.stdout
    (tmp_path / "new.yaml").write_text(GRANT + "rules: [{tools: bank.createPaymnet}]")
    result = await installation.cli("policy", "check", tmp_path / "new.yaml", "--offline")
    assert result.returncode == 1
    assert "new.yaml, line 2: `bank.createPaymnet` matches no tool" in result.stderr


async def test_explain_names_the_rule_the_signers_and_what_is_left(site, capsys):
    installation, before, after = site
    who, operator = await before.hire(), await before.hire("operator")
    spent = (await before.propose(who)).amount.amount
    result = await installation.cli(
        "policy", "explain", PAY, "--user", who.person.name, "--amount", "1,5 тыс"
    )
    assert result.returncode == 0, result.stderr
    for part in (
        "line 3), tier 2",
        f"operator: {operator.person.name}",
        "controller: nobody",
        f"{5000 - spent:,}",
    ):
        assert part in result.stdout

    async def explained(user=who, amount=None, arguments=None, at=None):
        question = Question.typed(
            PAY, user.person.name, amount, arguments and json.dumps(arguments), at, new_payee=False
        )
        accepted = await print_explanation(after.services, installation.settings(), question)
        text = capsys.readouterr().out
        assert accepted == ("Refused" not in text)
        return text

    assert "tier 1; the payee is new" in await explained(arguments=payment())
    assert "(limit_exceeded)" in await explained(amount="5000")
    assert "(bad_inn)" in await explained(arguments=payment() | {"payee_inn": "1"})
    assert "(not_granted)" in await explained(operator)
    with pytest.raises(Problem, match="ambiguous_amount"):
        await explained(amount="1.500")
    with pytest.raises(SetupError, match="offset"):
        await explained(at="2027-01-11 09:30")
    assert len(await after.services.database.all("SELECT FROM operations")) == 1


async def test_replay_shows_what_a_new_policy_would_have_done(site, capsys):
    _, before, after = site
    who = await before.hire()
    await before.decide(await before.propose(who, payment(4000)), who, verdict=Verdict.REJECT)
    for roubles in 3000, 2500, 10:
        await before.propose(who, payment(roubles))
    capsys.readouterr()
    await print_replay(after.services, 30)
    *lines, total = capsys.readouterr().out.splitlines()
    raised = "requester + operator -> requester + operator + controller"
    assert [line.split("\t")[-1] for line in lines] == [
        raised,
        raised,
        "refused: limit_exceeded",
        "requester + operator -> requester",
    ]
    assert total.endswith("Operations: 4; fewer signers: 1; more signers: 2; refused: 1.")
    await print_replay(before.services, 30)
    assert capsys.readouterr().out.endswith("Operations: 4; unchanged: 4.\n")


async def test_the_switch_and_delegations_work_from_the_console_under_a_broken_policy(site):
    installation, before, _ = site
    installation.write_policy("rules: [")
    password, switch = "a long enough password", before.controls.switch
    await before.services.identity.accounts.add(
        None, NewAccount(name="officer", roles={"security"}, password=password)
    )
    assert (
        await installation.cli("switch", "stop", "--connector", "bank")
    ).stdout == "Stopped: connector bank.\n"
    vote = ["switch", "restart", "--connector", "bank", "--by", "officer", "--password-stdin"]
    too_wide = await installation.cli(*vote[:2], *vote[4:], stdin=password)
    assert "no such stop. See `akcept switch status`" in too_wide.stderr
    assert "A second security officer" in (await installation.cli(*vote, stdin=password)).stdout
    assert "votes to restart: 1 of 2" in (await installation.cli("switch", "status")).stdout
    assert await switch.restart(await before.hire("security"), "connector", "bank") is None

    boss, deputy = await before.hire("operator"), await before.hire()
    made = await before.controls.delegations.create(
        boss, deputy.person.name, datetime.now(UTC) + timedelta(days=1)
    )
    assert f"{made.id}\t{boss.person.name}" in (await installation.cli("delegation", "list")).stdout
    assert (await installation.cli("delegation", "end", made.id)).returncode == 0
    assert await before.controls.delegations.of_everybody() == []
