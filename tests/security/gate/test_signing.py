import asyncio
from dataclasses import replace
from datetime import timedelta

from akcept_security.errors import Problem
from akcept_security.identity.actor import Actor, Level
from tests.security.gate.desk import refused, signed_by


async def test_an_operation_is_sent_once_with_exactly_what_both_people_signed(desk, target):
    operation = await desk.propose(desk.ann, "1500.50", payee="Ромашка")
    assert (await desk.execute(operation)).state == "pending"
    await desk.decide(desk.ann, operation)
    assert (await desk.execute(operation)).awaiting == ("operator",)
    assert target.effects == []

    await desk.decide(desk.oleg, operation)
    done = await desk.execute(operation)
    await desk.execute(operation)

    signers = [str(desk.ann.person.id), str(desk.oleg.person.id)]
    arguments = {"payee": "Ромашка", "amount": "1500.50", "purpose": "по счёту"}
    assert target.effects == [
        {"arguments": arguments, "key": done.progress.idempotency_key, "signers": signers}
    ]
    assert done.outcome.ru == f"Операция № {done.number}: исполнена. Ответ системы: done (P-1)."
    assert await desk.actions(done) == ["proposed", "signed", "approved", "executing", "succeeded"]


async def test_twenty_simultaneous_approvals_give_one_effect(desk, target):
    operation = await desk.decide(desk.ann, await desk.propose(desk.ann))
    operators = [await desk.person("operator") for _ in range(10)] * 2
    replicas = [desk.gate, await desk.deploy(), await desk.deploy()]

    results = await asyncio.gather(
        *(desk.decide(each, operation) for each in operators), return_exceptions=True
    )
    await asyncio.gather(*(gate.executor.execute(operation.id) for gate in replicas * 3))

    (winner,) = [result for result in results if not isinstance(result, Exception)]
    losers = [result for result in results if isinstance(result, Problem)]
    name = next(each.person.name for each in operators if each.person.id == winner.decisions[-1].person_id)
    assert len(losers) == 19 and all(
        each.code == "already_decided" and name in each.text.en for each in losers
    )
    assert len(target.effects) == 1


async def test_an_approval_racing_a_rejection_leaves_one_of_them(desk, target):
    other = await desk.person("operator")
    states = []
    for turn in range(8):
        operation = await desk.decide(desk.ann, await desk.propose(desk.ann))
        racers = [desk.decide(desk.oleg, operation), desk.decide(other, operation, "reject")]
        results = await asyncio.gather(*racers[:: 1 if turn % 2 else -1], return_exceptions=True)
        (accepted,) = [result for result in results if not isinstance(result, Problem)]
        states.append((await desk.execute(operation)).state)
        assert (accepted.state, states[-1]) in (("approved", "succeeded"), ("rejected", "rejected"))
    assert len(target.effects) == states.count("succeeded")


async def test_of_returns_made_at_once_one_counts_and_the_rest_are_told(desk):
    operation = await desk.propose(desk.ann)
    returns = (desk.decide(desk.oleg, operation, "return", comment="Счёт") for _ in range(8))

    results = await asyncio.gather(*returns, return_exceptions=True)

    assert [each.code for each in results if isinstance(each, Exception)] == ["stale_digest"] * 7
    assert (await desk.fresh(operation)).revision.number == 2


async def test_signatures_given_at_once_all_count(desk):
    await desk.deploy(signed_by("requester", "operator", "operator", "operator"))
    operation = await desk.propose(desk.ann)
    signers = [desk.ann, *[await desk.person("operator") for _ in range(3)]]
    await asyncio.gather(*(desk.decide(each, operation) for each in signers))
    assert (await desk.execute(operation)).state == "succeeded"


async def test_only_a_signed_in_person_decides(desk):
    operation = await desk.propose(desk.ann)
    for verdict in "approve", "reject":
        with refused("session_required"):
            await desk.decide(Actor(desk.ann.person), operation, verdict)
    with refused("session_required"):
        await desk.gate.decisions.edit(
            Actor(desk.ann.person), operation.id, operation.digest, operation.arguments
        )
    assert await desk.actions(operation) == ["proposed", *["decision.refused"] * 3]


async def test_a_signature_is_for_one_digest(desk):
    small, large = await desk.propose(desk.ann, "100"), await desk.propose(desk.ann, "999999")
    with refused("stale_digest"):
        await desk.decide(desk.ann, replace(large, digest=small.digest))


async def test_nobody_signs_twice_or_in_a_place_that_is_not_theirs(desk):
    both = await desk.person("employee", "operator")
    operation = await desk.decide(both, await desk.propose(both))
    with refused("already_signed"):
        await desk.decide(both, operation)
    for role, code in (
        ("auditor", "not_a_signer"),
        ("security", "not_a_signer"),
        ("admin", "operation_not_found"),
    ):
        for verdict in "approve", "reject":
            with refused(code):
                await desk.decide(await desk.person(role), operation, verdict)

    await desk.deploy(signed_by("operator"))
    with refused("not_a_signer"):
        await desk.decide(both, await desk.propose(both))


async def test_a_second_operator_is_told_who_took_the_place(desk):
    operation = await desk.decide(desk.oleg, await desk.propose(desk.ann))
    with refused("place_taken") as caught:
        await desk.decide(await desk.person("operator"), operation)
    assert desk.oleg.person.name in caught.value.text.ru


async def test_one_rejection_is_final(desk, target):
    operation = await desk.decide(desk.ann, await desk.propose(desk.ann))
    rejected = await desk.decide(desk.oleg, operation, "reject", comment="Нет договора")
    with refused("already_decided"):
        await desk.decide(await desk.person("operator"), operation)
    assert "отклонена. Причина: «Нет договора»" in rejected.outcome.ru
    assert (await desk.execute(operation)).state == "rejected" and not target.effects


async def test_a_transfer_needs_a_fresh_code_from_each_signer(desk):
    first, second = await desk.propose(desk.ann, tool="wire"), await desk.propose(desk.ann, tool="wire")
    code = await desk.code(desk.ann)
    with refused("second_factor_required"):
        await desk.decide(desk.ann, first)
    await desk.decide(desk.ann, first, code=code)
    with refused("second_factor_spent"):
        await desk.decide(desk.ann, second, code=code)
    with refused("second_factor_not_enrolled"):
        await desk.decide(desk.oleg, first)
    assert (await desk.decide(desk.oleg, first, code=await desk.code(desk.oleg))).state == "approved"


async def test_an_edit_drops_signatures_and_runs_every_check_again(desk, target):
    tiers = [
        {"up_to": 1000, "signers": ["requester", "operator"]},
        {"signers": ["requester", "operator", "chief"]},
    ]
    await desk.deploy({"rules": [{"tools": ["bank.*"], "tiers": tiers, "max_amount": 9000}]})
    before = await desk.decide(desk.ann, await desk.propose(desk.ann, "100"))

    def edit(**changes):
        return desk.gate.decisions.edit(desk.oleg, before.id, before.digest, before.arguments | changes)

    with refused("amount_above_maximum"):
        await edit(amount="9001")
    with refused("invalid_arguments"):
        await edit(tool="bank.wire")
    after = await edit(amount="5000")

    assert after.signatures == [] and after.progress.open_places == ("requester", "operator", "chief")
    with refused("stale_digest"):
        await desk.decide(desk.oleg, before)
    fields = (await desk.gate.card(desk.ann, after.id)).sheet.fields
    assert [(field.path, field.shown_before, field.shown) for field in fields if field.changed] == [
        ("amount", "100", "5000")
    ]
    for signer in desk.ann, desk.oleg, await desk.person("chief"):
        await desk.decide(signer, after)
    await desk.execute(after)
    assert [effect["arguments"]["amount"] for effect in target.effects] == ["5000"]


async def test_an_editor_is_never_the_only_signer(desk):
    await desk.deploy(signed_by("operator"))
    operation = await desk.propose(desk.ann)
    edited = await desk.gate.decisions.edit(
        desk.oleg, operation.id, operation.digest, {"payee": "Я", "amount": "9"}
    )
    deputy = await desk.person("employee")
    await desk.controls.delegations.create(desk.oleg, deputy.person.name, desk.now() + timedelta(days=1))
    for signer in desk.oleg, deputy:
        with refused("editor_cannot_sign_alone"):
            await desk.decide(signer, edited)
    assert (await desk.decide(await desk.person("operator"), edited)).state == "approved"


async def test_a_later_edit_neither_frees_the_first_editor_nor_hides_their_change(desk):
    await desk.deploy(signed_by("operator"))
    operation, colleague = await desk.propose(desk.ann, payee="Ромашка"), await desk.person("operator")

    async def edit(actor, **change):
        now = await desk.fresh(operation)
        return await desk.gate.decisions.edit(actor, now.id, now.digest, now.arguments | change)

    await edit(desk.oleg, payee="Я")
    edited = await edit(colleague, amount="101")

    with refused("editor_cannot_sign_alone"):
        await desk.decide(desk.oleg, edited)
    fields = (await desk.gate.card(desk.ann, operation.id)).sheet.fields
    assert [field.shown_before for field in fields if field.changed] == ["Ромашка", "100"]
    assert (await desk.decide(desk.oleg, await edit(desk.ann, payee="Лютик"))).state == "approved"


async def test_a_returned_operation_waits_for_its_requester_with_no_signatures(desk):
    await desk.deploy(signed_by("operator", "chief"))
    chief = await desk.person("chief")
    operation = await desk.decide(desk.oleg, await desk.propose(desk.ann))
    with refused("comment_required"):
        await desk.decide(chief, operation, "return")
    returned = await desk.decide(chief, operation, "return", comment="Укажите номер счёта")

    assert (returned.state, returned.signatures, returned.awaiting) == ("pending", [], ("requester",))
    assert "возвращена на доработку. Причина: «Укажите номер счёта»" in returned.outcome.ru
    with refused("requester_first"):
        await desk.decide(desk.oleg, returned)
    mended = await desk.gate.decisions.edit(
        desk.ann, returned.id, returned.digest, returned.arguments | {"purpose": "7"}
    )
    assert mended.awaiting == ("operator", "chief") and mended.progress.reason is None


async def test_only_the_requester_withdraws_and_only_before_sending(desk, target):
    operation = await desk.approved()
    for other in desk.oleg, Actor(desk.ann.person, Level.READ):
        with refused("not_the_requester"):
            await desk.gate.decisions.withdraw(other, operation.id)
    await desk.gate.decisions.withdraw(Actor(desk.ann.person, Level.OPERATE), operation.id)
    assert (await desk.execute(operation)).state == "withdrawn" and not target.effects

    with refused("already_decided"):
        await desk.gate.decisions.withdraw(desk.ann, (await desk.execute(await desk.approved())).id)


async def test_silence_is_refusal(desk):
    operation = await desk.propose(desk.ann)
    await desk.gate.upkeep.sweep()
    await desk.decide(desk.ann, operation)
    desk.skip(hours=8)
    with refused("expired"):
        await desk.decide(desk.oleg, operation)
    await desk.gate.upkeep.sweep()
    assert (await desk.fresh(operation)).state == "expired"


async def test_a_shorter_time_to_decide_applies_to_what_already_waits(desk):
    operation = await desk.propose(desk.ann)
    await desk.deploy(signed_by("requester", "operator", decide_within="1h"))
    desk.skip(hours=2)
    with refused("expired"):
        await desk.decide(desk.ann, operation)


async def test_a_consent_is_set_only_by_the_requesters_tick(desk, target):
    await desk.deploy(signed_by("operator"))
    target.quote["margin"] = True
    with refused("invalid_arguments"):
        await desk.propose(desk.ann, tool="buy", margin=True)
    operation = await desk.propose(desk.ann, tool="buy")
    with refused("requester_first"):
        await desk.decide(desk.oleg, operation)
    with refused("consent_required"):
        await desk.decide(desk.ann, operation)
    await desk.decide(desk.ann, operation, consents=["margin"])
    with refused("invalid_consent"):
        await desk.decide(desk.oleg, operation, consents=["margin"])
    await desk.decide(desk.oleg, operation)
    await desk.execute(operation)
    assert target.effects[0]["arguments"]["margin"] is True


async def test_a_deputy_signs_for_the_delegator_but_not_beside_them(desk):
    await desk.deploy(signed_by("operator", "operator"))
    deputy = await desk.person("employee")
    operation = await desk.propose(desk.ann)
    with refused("operation_not_found"):
        await desk.decide(deputy, operation)
    await desk.controls.delegations.create(desk.oleg, deputy.person.name, desk.now() + timedelta(days=1))

    signed = await desk.decide(deputy, operation)
    assert signed.signatures[0].on_behalf_of == desk.oleg.person.id
    with refused("place_taken"):
        await desk.decide(desk.oleg, operation)
    await desk.decide(await desk.person("operator"), operation)
    assert (await desk.execute(operation)).state == "succeeded"


async def test_disabling_a_person_voids_their_signatures_on_what_is_unsent(desk, target):
    sent = await desk.execute(await desk.approved())
    approved = await desk.approved()
    pending = await desk.decide(desk.oleg, await desk.propose(desk.ann))

    await desk.change(desk.oleg, disabled=True)
    await desk.change(desk.oleg, disabled=False)

    assert (await desk.fresh(sent)).state == "succeeded"
    assert (await desk.execute(approved)).state == "blocked"
    assert (await desk.decide(desk.ann, pending)).awaiting == ("operator",)
    await desk.change(desk.ann, disabled=True)
    assert (await desk.fresh(pending)).state == "withdrawn" and len(target.effects) == 1


async def test_bulk_rejection_reports_each_operation_by_itself(desk):
    open_one, taken = await desk.propose(desk.ann), await desk.approved()
    digests = {each.id: each.digest for each in (taken, open_one)}
    results = await desk.gate.decisions.reject_many(desk.oleg, digests, "Дубли")
    assert (results[open_one.id].state, results[taken.id].code) == ("rejected", "already_decided")


async def test_an_overlong_comment_is_refused_and_decides_nothing(desk):
    operation = await desk.propose(desk.ann)
    with refused("comment_too_long"):
        await desk.decide(desk.ann, operation, "reject", comment="x" * 2001)
    assert (await desk.decide(desk.ann, operation, "reject", comment="\x00\ud800")).state == "rejected"
