"""What becomes of a claimed operation: replies, silence, takeovers, look-ups and settlement."""

import asyncio
from datetime import timedelta

import pytest

from akcept_security.gate.batch import batch_of
from akcept_security.gate.operation import Origin, State
from akcept_security.gate.outside_calls import answers_a_repeat
from akcept_security.gate.rehearsal import Replay
from akcept_security.storage.database import connect
from tests.security.gate.desk import refused


async def test_only_a_definite_refusal_is_a_failure(desk, target):
    target.behaviour = "refuse"
    failed = await desk.execute(await desk.approved())
    assert failed.outcome.en.endswith("failed. No funds.")
    for target.behaviour in "error_before", "error_after", "garbage":
        operation = await desk.execute(await desk.approved())
        assert (await desk.execute(operation)).state == "unknown"
    assert target.requests == 4


async def test_a_look_up_settles_a_lost_reply_and_sends_nothing(desk, target, eventually):
    target.behaviour = "error_after"
    await desk.deploy(first_look_up="1ms")
    async with desk.working():
        operation = await desk.approved()
        done = await eventually(lambda: desk.reached(operation, "succeeded"))
    assert [each.kind for each in done.progress.evidence] == ["no_reply", "look_up"]
    assert done.receipt.reference == "P-1" and target.requests == 1


async def test_look_ups_are_repeated_with_growing_pauses(desk, target):
    target.behaviour = "error_before"
    operation = await desk.execute(await desk.approved())
    async with desk.database.transaction() as tx:
        for attempt in 3, 50:
            desk.gate.outcomes.schedule(tx, operation, attempt)
    jobs = await desk.database.all(
        """SELECT extract(epoch FROM scheduled_at - at)::int AS pause
           FROM procrastinate_jobs j JOIN procrastinate_events ON job_id = j.id AND type = 'deferred'
           WHERE task_name = 'look_up_operation' ORDER BY 1"""
    )
    assert [job["pause"] for job in jobs] == [1, 8, 600]
    assert await desk.gate.outcomes.look_up(operation.id) is not None
    desk.skip(days=30)
    assert await desk.gate.outcomes.look_up(operation.id) is None


async def test_not_found_is_final_only_if_the_target_says_so(desk, target):
    target.behaviour = "error_before"
    for tool, state in ("pay", "unknown"), ("payStrict", "failed"):
        operation = await desk.execute(await desk.approved(tool=tool))
        for _ in range(2):
            await desk.gate.outcomes.look_up(operation.id)
        found = await desk.fresh(operation)
        assert (found.state, [each.kind for each in found.progress.evidence]) == (
            state,
            ["no_reply", "not_found"],
        )


async def test_two_people_settle_what_cannot_be_looked_up(desk, target):
    target.behaviour = "error_before"
    operation = await desk.execute(await desk.approved(tool="payBlind"))
    assert await desk.gate.outcomes.look_up(operation.id) is None and target.look_ups == 0

    def vote(actor, outcome, note="Выписка", **more):
        return desk.gate.settlement.settle(actor, operation.id, State(outcome), note, **more)

    with refused("comment_required"):
        await vote(desk.oleg, "succeeded", " ")
    with refused("sender_not_confirmed_gone"):
        await vote(desk.oleg, "failed")
    with refused("not_a_settler"):
        await vote(await desk.person("auditor"), "succeeded")
    assert (await vote(desk.ann, "succeeded")).state == "unknown"
    assert (await vote(desk.oleg, "failed", sender_gone=True)).state == "unknown"
    with refused("already_voted"):
        await vote(desk.oleg, "failed", sender_gone=True)
    await desk.change(desk.oleg, disabled=True)
    assert (await vote(desk.ann, "failed", sender_gone=True)).state == "unknown"
    assert (await vote(await desk.person("security"), "failed", sender_gone=True)).state == "failed"


async def test_one_person_cannot_change_their_vote_for_ever(desk, target):
    target.behaviour = "error_before"
    operation = await desk.execute(await desk.approved(tool="payBlind"))
    for outcome in [State.SUCCEEDED, State.FAILED] * 5:
        await desk.gate.settlement.settle(desk.oleg, operation.id, outcome, "Выписка", sender_gone=True)
    with refused("too_many_votes") as refusal:
        await desk.gate.settlement.settle(desk.oleg, operation.id, State.SUCCEEDED, "Выписка")
    assert "10 times" in refusal.value.text.en


async def test_a_deputy_and_their_delegator_are_one_vote_in_a_settlement(desk, target):
    target.behaviour = "error_before"
    operation = await desk.execute(await desk.approved(tool="payBlind"))
    deputies = [await desk.person("employee") for _ in range(2)]
    for deputy in deputies:
        await desk.controls.delegations.create(desk.oleg, deputy.person.name, desk.now() + timedelta(days=1))

    def vote(actor):
        return desk.gate.settlement.settle(actor, operation.id, State.FAILED, "Выписка", sender_gone=True)

    await vote(deputies[0])
    for same_right in desk.oleg, deputies[1]:
        with refused("already_voted"):
            await vote(same_right)
    assert (await vote(desk.ann)).state == "failed"


async def test_a_stopped_person_settles_nothing_and_the_attempt_is_audited(desk, target):
    target.behaviour = "error_before"
    operation = await desk.execute(await desk.approved(tool="payBlind"))

    def vote(actor):
        return desk.gate.settlement.settle(actor, operation.id, State.FAILED, "Выписка", sender_gone=True)

    await vote(desk.oleg)
    await desk.controls.switch.stop_from_console("user", desk.oleg.person.name)
    assert (await vote(desk.ann)).state == "unknown"
    with refused("stopped"):
        await vote(desk.oleg)
    assert (await desk.actions(operation))[-1] == "decision.refused"


async def test_a_rejection_after_an_unclear_reply_changes_and_sends_nothing(desk, target):
    target.behaviour = "error_after"
    operation = await desk.execute(await desk.approved())
    for verdict in "reject", "approve":
        with refused("already_decided"):
            await desk.decide(desk.oleg, operation, verdict)
    assert (await desk.execute(operation)).state == "unknown" and len(target.effects) == 1


async def taken_over(desk, operation, eventually):
    """The sender never reported a heartbeat, so it looks dead once its time has passed."""
    await eventually(lambda: desk.reached(operation, "executing"))
    await desk.as_dba("UPDATE operations SET sending_since = now() + interval '1 minute'")
    await desk.gate.upkeep.take_over()
    assert (await desk.fresh(operation)).state == "executing"
    await desk.as_dba("UPDATE operations SET sending_since = now() - interval '3 seconds'")
    await desk.gate.upkeep.take_over()
    assert (await desk.fresh(operation)).progress.reason_code == "sender_lost"


@pytest.mark.parametrize("settled", [False, True])
async def test_a_takeover_makes_it_unknown_and_a_late_reply_is_kept(desk, target, eventually, settled):
    limited = {"limits": [{"tools": ["bank.*"], "per": "user", "window": "24h", "amount": 150}]}
    await desk.deploy(limited)
    operation = await desk.approved(amount="100")
    target.open.clear()
    sending = asyncio.create_task(desk.gate.executor.execute(operation.id))
    await eventually(lambda: target.requests)
    await desk.deploy(limited)
    await desk.execute(operation)
    await taken_over(desk, operation, eventually)
    for voter in (desk.ann, desk.oleg) if settled else ():
        await desk.gate.settlement.settle(voter, operation.id, State.FAILED, "Не видно", sender_gone=True)

    target.open.set()
    await sending

    ended = await desk.fresh(operation)
    assert (ended.state, ended.progress.reason_code) == (
        ("failed", "contradicted") if settled else ("succeeded", None)
    )
    assert ended.progress.evidence[-1].kind == "late_reply" and ended.receipt.reference == "P-1"
    assert target.requests == 1
    with refused("limit_exceeded"):
        await desk.propose(desk.ann, "51")
    assert (await desk.propose(desk.ann, "50")).state == "pending"
    await desk.deploy({"limits": [limited["limits"][0] | {"amount": 149}]})
    replay = Replay(desk.gate.ledger, desk.identity.people, desk.controls.policy)
    assert [each.change async for each in replay.since(operation.created_at)] == ["unchanged", "refused"]


@pytest.mark.parametrize("in_a_batch", [False, True])
@pytest.mark.parametrize("took_effect", [False, True])
async def test_a_failed_operation_flags_its_twin_if_it_took_effect(
    desk, target, eventually, took_effect, in_a_batch
):
    payment = {"payee": "ООО Ромашка", "amount": "100"}
    operation = await desk.approved(**payment)
    target.open.clear()
    sending = asyncio.create_task(desk.gate.executor.execute(operation.id))
    await eventually(lambda: target.requests)
    await desk.deploy()
    await taken_over(desk, operation, eventually)
    for voter in desk.ann, desk.oleg:
        await desk.gate.settlement.settle(voter, operation.id, State.FAILED, "Не видно", sender_gone=True)
    if took_effect:
        target.open.set()
        await sending

    arguments = batch_of([payment]) if in_a_batch else payment
    again = await desk.gate.propose(desk.ann, "bank.pay", arguments, Origin(None, "again"))
    flags = [flag.code for flag in (await desk.gate.card(desk.ann, again.id)).flags]
    past = await desk.fresh(operation)
    target.open.set()
    await sending
    assert ("twin" in flags) == took_effect
    assert answers_a_repeat(past, past.changed_at + timedelta(hours=1)) == took_effect


async def test_a_target_that_stays_silent_makes_it_unknown(desk, target, eventually):
    await desk.deploy(reply_within="10ms")
    target.open.clear()
    async with desk.working():
        operation = await desk.approved(tool="payBlind")
        assert (
            await eventually(lambda: desk.reached(operation, "unknown"))
        ).progress.reason_code == "no_reply"
        target.open.set()
        await eventually(lambda: desk.reached(operation, "succeeded"))


@pytest.mark.parametrize("meanwhile", ["takeover", "stop", "nothing"])
async def test_a_sender_that_was_held_up_asks_again_before_it_sends(desk, target, eventually, meanwhile):
    operation, officer = await desk.approved(), await desk.person("security")
    async with await connect(desk.database.direct_url) as holder:
        # The sender stalls between its claim and its request, while it links the audit entries.
        await holder.execute("BEGIN; LOCK audit_head")
        sending = asyncio.create_task(desk.execute(operation))
        await eventually(lambda: desk.reached(operation, "executing"))
        if meanwhile == "takeover":
            await taken_over(desk, operation, eventually)
        if meanwhile == "stop":
            await desk.controls.switch.stop(officer, "all")
        await asyncio.sleep(desk.database.takeover_after.total_seconds() / 4)
        assert target.requests == 0

    ended = await sending
    assert (ended.state, target.requests) == (("succeeded", 1) if meanwhile == "nothing" else ("failed", 0))


async def test_a_reply_is_recorded_through_a_database_outage(desk, target, postgres, eventually):
    operation = await desk.approved(tool="payBlind")
    name = (await desk.database.one("SELECT current_database() AS name"))["name"]
    target.open.clear()
    sending = asyncio.create_task(desk.gate.executor.execute(operation.id))
    await eventually(lambda: target.requests)
    async with await connect(desk.database.direct_url) as holder:
        await holder.execute("BEGIN; LOCK operations")
        target.open.set()
        # The statement that records the reply is cut off while it waits.
        cut = f"""SELECT pg_terminate_backend(pid) FROM pg_stat_activity, pg_stat_clear_snapshot()
                  WHERE datname = '{name}' AND wait_event_type = 'Lock'"""
        await eventually(lambda: desk.database.all(cut))
    await sending
    assert (await desk.fresh(operation)).state == "succeeded" and target.requests == 1


async def test_the_targets_status_is_followed_after_acceptance(desk, target):
    await desk.deploy({"limits": [{"tools": ["bank.*"], "per": "user", "window": "24h", "amount": 100}]})
    target.status = "accepted"
    operation = await desk.execute(await desk.approved(amount="100"))
    assert operation.status.en == "accepted by the system"
    assert (
        await desk.database.first("SELECT FROM procrastinate_jobs WHERE task_name = 'look_up_operation'")
        is not None
    )
    assert (await desk.gate.outcomes.look_up(operation.id)).version == operation.version

    target.status = "cancelled"
    assert await desk.gate.outcomes.look_up(operation.id) is None
    undone = await desk.fresh(operation)
    assert undone.status.en == "accepted, then cancelled by the system"
    assert undone.fell_short and not operation.fell_short
    assert (await desk.propose(desk.ann, "100")).state == "pending"


async def test_a_restored_copy_starts_stopped_and_finds_what_it_forgot_sending(desk, target):
    sent, pending, ended = await desk.approved(), await desk.propose(desk.ann), await desk.propose(desk.ann)
    await desk.decide(desk.ann, ended, "reject")
    await desk.database.execute("CREATE TABLE backup AS TABLE operations")
    await desk.execute(sent)
    await desk.as_dba(
        """UPDATE operations o
           SET (version, state, progress, deadline) = (b.version, b.state, b.progress, b.deadline)
           FROM backup b WHERE b.id = o.id"""
    )

    assert await desk.gate.upkeep.restored() == 2

    assert [(await desk.execute(each)).state for each in (sent, pending, ended)] == [
        "unknown",
        "unknown",
        "rejected",
    ]
    assert await desk.controls.switch.stops(desk.ann)
    await desk.gate.outcomes.look_up(sent.id)
    assert (await desk.fresh(sent)).state == "succeeded" and len(target.effects) == 1
