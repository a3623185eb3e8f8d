import asyncio
from dataclasses import replace

import psycopg
import pytest

from akcept_security.identity.actor import Level
from tests.security.gate.desk import refused, signed_by


async def blocked_as(desk, operation):
    ended = await desk.execute(operation)
    assert desk.target.requests == 0
    return ended.state, ended.progress.reason_code


async def jobs_for(desk, operation):
    rows = await desk.database.all(
        "SELECT FROM procrastinate_jobs WHERE args ->> 'operation' = %s", (str(operation.id),)
    )
    return len(rows)


async def test_the_process_that_takes_the_last_signature_sends_at_once(desk, target, eventually):
    async with desk.working():
        operation = await desk.approved()
        assert await jobs_for(desk, operation) == 0
        await eventually(lambda: desk.reached(operation, "succeeded"))
    assert len(target.effects) == 1


@pytest.mark.parametrize("has_job", [True, False], ids=["signed elsewhere", "its process died"])
async def test_what_was_not_sent_at_once_is_sent_by_a_job(desk, target, eventually, has_job):
    operation = await desk.approved()
    assert await jobs_for(desk, operation) == 1
    if not has_job:
        await desk.database.execute("DELETE FROM procrastinate_jobs")
        desk.skip(seconds=3)
    async with desk.working():
        await eventually(lambda: desk.reached(operation, "succeeded"))
    assert len(target.effects) == 1


async def test_an_operation_whose_target_is_down_gets_one_job(desk, target, eventually):
    operation = await desk.propose(desk.ann, tool="buy")
    await desk.decide(desk.ann, operation)
    async with desk.working():
        target.up = False
        await desk.decide(desk.oleg, operation)
        desk.skip(seconds=3)
        await eventually(lambda: jobs_for(desk, operation))
        await desk.gate.executor.pick_up_stranded()
        assert await jobs_for(desk, operation) == 1
        target.up = True
        await eventually(lambda: desk.reached(operation, "succeeded"))
    assert len(target.effects) == 1


async def test_a_signer_who_lost_the_role_no_longer_counts(desk):
    operation = await desk.approved()
    await desk.change(desk.oleg, roles={"employee"})
    assert await blocked_as(desk, operation) == ("blocked", "signatures_missing")


async def test_a_requester_who_lost_the_grant_sends_nothing(desk):
    operation = await desk.approved()
    await desk.change(desk.ann, roles={"auditor"})
    assert await blocked_as(desk, operation) == ("blocked", "not_granted")


async def test_the_stricter_of_the_old_and_new_policy_holds(desk):
    approved, pending = await desk.approved(), await desk.propose(desk.ann)
    await desk.deploy(signed_by("requester", "operator", "chief"))
    assert await blocked_as(desk, approved) == ("blocked", "signatures_missing")
    await desk.deploy(signed_by("requester"))
    assert (await desk.decide(desk.ann, pending)).awaiting == ("operator",)


async def test_the_stop_switch_blocks_what_is_unsent_and_leaves_reading_alone(desk):
    approved, pending = await desk.approved(), await desk.propose(desk.ann)
    await desk.controls.switch.stop(await desk.person("security"), "all")
    state, code = await blocked_as(desk, approved)
    assert state == "blocked"
    with refused(code):
        await desk.decide(desk.ann, pending)
    with refused(code):
        await desk.propose(desk.ann)
    assert await desk.gate.read(desk.ann, "bank.getBalance", {}) == {"balance": "10"}


async def test_an_approval_is_not_sent_after_its_time(desk):
    operation, swept = await desk.approved(), await desk.approved()
    desk.skip(minutes=5)
    assert await blocked_as(desk, operation) == ("expired", "not_sent_in_time")
    await desk.gate.upkeep.sweep()
    assert (await desk.fresh(swept)).state == "expired"


@pytest.mark.parametrize(
    ("quote", "code"),
    [
        ({"price": "101.01"}, "price_drift"),
        ({"price": "98.9"}, "price_drift"),
        ({"margin": True}, "consent_required"),
    ],
)
async def test_what_changed_at_the_target_since_signing_blocks_it(desk, target, quote, code):
    first, second = await desk.approved(tool="buy"), await desk.approved(tool="buy")
    target.quote |= quote
    assert await blocked_as(desk, first) == ("blocked", code)
    target.quote = {"price": "101", "margin": False}
    assert (await desk.execute(second)).state == "succeeded"


async def test_a_target_that_is_down_before_sending_is_waited_for(desk, target):
    operation = await desk.approved(tool="buy")
    target.up = False
    await desk.deploy()
    with refused("connector_unavailable"):
        await desk.execute(operation)
    target.up = True
    await desk.gate.catalogue.refresh()
    assert (await desk.execute(operation)).state == "succeeded"


async def test_a_signature_does_not_follow_its_connector_to_another_address(desk, target):
    operation = await desk.approved()
    target.url += "/elsewhere"
    await desk.deploy()
    assert await blocked_as(desk, operation) == ("blocked", "tool_changed")


async def test_the_key_and_the_linked_audit_are_stored_before_the_request_leaves(desk, target, eventually):
    operation = await desk.approved(tool="payBlind")
    target.open.clear()
    sending = asyncio.create_task(desk.execute(operation))
    await eventually(lambda: target.requests)
    stored = await desk.fresh(operation)
    # A slow machine adds an entry about the delay.
    entries = await desk.database.all(
        "SELECT position FROM audit_entries WHERE operation = %s AND action <> 'operation.send_delayed'",
        (operation.id,),
    )
    target.open.set()
    await sending

    key = stored.progress.idempotency_key
    assert stored.state == "executing" and len(entries) == 4 and all(row["position"] for row in entries)
    assert key == target.effects[0]["key"] and key.isdigit() and len(key) == 20


async def test_without_its_audit_entry_nothing_is_signed_or_sent(desk, target):
    approved, pending = await desk.approved(), await desk.propose(desk.ann)
    await desk.database.execute("ALTER TABLE audit_entries ADD CONSTRAINT full_disk CHECK (false) NOT VALID")
    for work in desk.decide(desk.ann, pending), desk.execute(approved):
        with pytest.raises(psycopg.errors.CheckViolation):
            await work
    assert (await desk.fresh(pending)).signatures == []
    assert (await desk.fresh(approved)).state == "approved" and target.requests == 0


async def test_a_tool_that_a_redeploy_turns_into_a_read_does_not_run_its_waiting_operation(desk, target):
    approved, pending = await desk.approved(), await desk.propose(desk.ann)
    target.tools = [replace(tool, level=Level.READ) if tool.name == "pay" else tool for tool in target.tools]
    await desk.deploy()
    with refused("tool_changed"):
        await desk.decide(desk.ann, pending)
    assert (await desk.execute(await desk.decide(desk.ann, pending, "reject"))).state == "rejected"
    assert await blocked_as(desk, approved) == ("blocked", "tool_changed") and target.reads == 0


async def test_a_target_that_hangs_does_not_hold_up_other_jobs(desk, target, eventually):
    target.open.clear()
    async with desk.working():
        operation = await desk.approved()
        await eventually(lambda: target.requests)

        async def no_job_runs():
            return not await desk.database.all("SELECT FROM procrastinate_jobs WHERE status = 'doing'")

        await eventually(no_job_runs)
        assert (await desk.fresh(operation)).state == "executing"
        target.open.set()
        await eventually(lambda: desk.reached(operation, "succeeded"))
