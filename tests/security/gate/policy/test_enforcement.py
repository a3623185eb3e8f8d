"""Each rule holds at every step of the real gate: proposal, record, edit, signature and sending."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from akcept_ops.policy import hold_to_definitions
from akcept_security.errors import SetupError
from akcept_security.gate.contract import Refusal
from akcept_security.gate.operation import Origin, Verdict
from tests.harness.server import Installation
from tests.security.gate.policy.bank import GRANT, PAY, Replica, bank_settings, payment, replicas
from tests.security.gate.policy.examples import refused

ALONE = "rules: [{tools: '*', tiers: [{signers: requester}]}]\n"
RULES = {
    "not_granted": "grants: [{to: employee, connectors: bank, level: read}]",
    "denied_value": "lists: [{tools: '*', field: payee_name, deny: ['OOO POMAШKA']}]",
    "value_not_allowed": "lists: [{tools: '*', field: bik, allow: [044030902]}]",
    "outside_hours": "hours: [{tools: '*', zone: UTC, closed_on: [%s]}]"  # noqa: UP031
    % ", ".join(str(datetime.now(UTC).date() + timedelta(days)) for days in range(2)),
    "amount_above_maximum": "rules: [{tools: '*', max_amount: 99}]",
    "currency_not_covered": "rules: [{tools: '*', max_amount: 999 USD}]",
    "limit_exceeded": "limits: [{tools: '*', per: user, window: 1h, amount: 99}]",
    "stopped": "",
}


@pytest.fixture
def under(new_services, sandbox):
    return lambda *policies: replicas(new_services, bank_settings(sandbox), *policies)


@pytest.mark.parametrize("code", RULES)
async def test_a_rule_holds_at_every_step(under, sandbox, code):
    async with under(ALONE, RULES[code]) as (before, after):
        who = await before.hire()
        prepared = await before.gate.prepare(
            who, PAY, payment(), Origin(None, "1"), request="", explanation=""
        )
        pending = await before.propose(who)
        approved = await before.decide(await before.propose(who), who)
        if code == "stopped":
            await before.controls.switch.stop_from_console("connector", "bank")

        with refused(code):
            await after.propose(who)
        async with after.services.database.transaction() as tx:
            with refused(code):
                await after.gate.record(tx, prepared)
        with refused(code):
            await after.gate.decisions.edit(who, pending.id, pending.digest, payment())
        with refused(code):
            await after.decide(pending, who)
        blocked = await after.send(approved)

        assert (blocked.state, blocked.progress.reason_code) == ("blocked", code)
        assert await sandbox.bank.requests(who.person.name) == 0
        assert (await after.decide(pending, who, verdict=Verdict.REJECT)).state == "rejected"
        assert await after.services.database.all("SELECT FROM reservations") == []


async def test_neither_a_stricter_nor_a_looser_policy_lowers_the_quorum(under):
    async with under(ALONE, "") as (alone, with_operator):
        who, operator = await alone.hire(), await alone.hire("operator")
        for proposing, signing in (alone, with_operator), (with_operator, alone):
            operation = await signing.decide(await proposing.propose(who), who)
            assert operation.state == "pending"
            assert (await signing.send(await signing.decide(operation, operator))).state == "succeeded"
        approved = await alone.decide(await alone.propose(who), who)
        assert (await with_operator.send(approved)).progress.reason_code == "signatures_missing"


async def test_a_new_payee_or_an_edit_raises_the_tier(under):
    tiers = "[{up_to: 1000, signers: requester}, {signers: [requester, operator]}]"
    async with under(f"rules: [{{tools: '*', new_payee: next_tier, tiers: {tiers}}}]") as (bank,):
        who, operator = await bank.hire(), await bank.hire("operator")
        first = await bank.propose(who)
        assert first.terms.signers == ("requester", "operator")
        await bank.send(await bank.decide(first, who, operator))
        for arguments in payment(5000), payment(payee=1):
            known = await bank.propose(who)
            assert known.terms.signers == ("requester",)
            edited = await bank.gate.decisions.edit(who, known.id, known.digest, arguments)
            assert (await bank.decide(edited, who)).state == "pending"


async def test_a_deputys_signature_counts_only_while_the_delegation_lasts(under):
    async with under("") as (bank,):
        who, boss, deputy = await bank.hire(), await bank.hire("operator"), await bank.hire()
        delegations, tomorrow = bank.controls.delegations, datetime.now(UTC) + timedelta(days=1)
        lent = await delegations.create(boss, deputy.person.name, tomorrow)
        sent, late = [await bank.decide(await bank.propose(who), who, deputy) for _ in range(2)]
        assert sent.signatures[-1].on_behalf_of == boss.person.id
        assert (await bank.send(sent)).state == "succeeded"
        await delegations.end(boss, lent.id)
        assert (await bank.send(late)).progress.reason_code == "signatures_missing"


@pytest.mark.parametrize(
    ("policy", "code"),
    [
        ("throttle: {pending_per_user: 3}", "too_many_pending"),
        ("throttle: {proposals_per_minute: 3}", "too_many_proposals"),
        ("limits: [{tools: '*', per: user, window: 1h, count: 3}]", "limit_exceeded"),
    ],
)
async def test_simultaneous_proposals_do_not_pass_a_throttle(under, policy, code):
    async with under(policy) as (bank,):
        who = await bank.hire()
        results = await asyncio.gather(*(bank.propose(who) for _ in range(12)), return_exceptions=True)
        assert [each.code for each in results if isinstance(each, Refusal)] == [code] * 9
        await bank.propose(await bank.hire())
        one = next(each for each in results if not isinstance(each, Refusal))
        await bank.gate.decisions.edit(who, one.id, one.digest, payment())
        await bank.gate.decisions.withdraw(who, one.id)
        if code != "too_many_proposals":
            await bank.propose(who)


async def test_an_approval_breaks_a_run_of_rejections(under):
    async with under(ALONE) as (bank,):
        who, thread = await bank.hire(), uuid4()
        for verdict in "reject", "reject", "approve", "reject", "reject", "reject":
            await bank.decide(await bank.propose(who, thread=thread), who, verdict=Verdict(verdict))
        with refused("rejected_in_a_row"):
            await bank.propose(who, thread=thread)
        await bank.propose(who, thread=uuid4())
        async with bank.services.database.transaction() as tx:
            bank.controls.person_wrote(tx, thread)
        await bank.propose(who, thread=thread)


async def test_a_misnamed_field_stops_the_start_or_else_the_operation(
    new_services, sandbox, postgres, tmp_path
):
    settings, policy = bank_settings(sandbox), GRANT + "lists: [{tools: '*', field: inn, deny: [1]}]"
    with pytest.raises(SetupError, match=r"line 2: .*payee_inn"):
        async with new_services(settings, policy):
            pass
    installation = Installation(postgres, tmp_path, *sandbox.complete(settings, policy))
    async with new_services(settings, policy, working=False) as services:
        # The connector has not answered yet.
        hold_to_definitions(installation.settings(), services.controls, services.gate.catalogue)
        await services.gate.catalogue.refresh()
        bank = Replica(services)
        with refused("policy_misfit"):
            await bank.propose(await bank.hire())


async def test_a_stopped_signer_neither_signs_nor_edits_and_is_told_why(under):
    async with under("") as (bank,):
        who, operator = await bank.hire(), await bank.hire("operator")
        approved, pending = await bank.decide(await bank.propose(who), who, operator), await bank.propose(who)
        await bank.controls.switch.stop_from_console("user", operator.person.name)
        with refused("stopped"):
            await bank.decide(pending, operator)
        with refused("stopped"):
            await bank.gate.decisions.edit(operator, pending.id, pending.digest, payment())
        assert (await bank.send(approved)).state == "blocked"


async def test_a_damaged_operation_takes_its_limit_for_one_window_only(under, eventually):
    async with under("limits: [{tools: '*', per: user, window: 100ms, count: 1}]") as (bank,):
        who = await bank.hire()
        await bank.gate.ledger.set_aside((await bank.propose(who)).id)

        async def freed():
            return (await bank.controls.limits.standing(bank.services.database, who.person, PAY))[0].count

        await eventually(freed)
