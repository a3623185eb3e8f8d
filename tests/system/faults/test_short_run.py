"""The short fault run, on PostgreSQL 18 behind PgBouncer, and proof that its checker can fail."""

import random

import httpx
import pytest

from tests.harness.cluster import POSTGRES_18
from tests.harness.sandbox import sandbox_in_a_thread
from tests.system.faults.checker import RULES, violations
from tests.system.faults.run import fault_run, one_strike_at_each_step

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
async def run(tmp_path_factory):
    # A broker of its own, since every effect there must be accounted for.
    with sandbox_in_a_thread() as sandbox:
        folder = tmp_path_factory.mktemp("faults")
        async with fault_run(folder, sandbox, seed=1, programs=POSTGRES_18, pooled=True) as run:
            await run.play(50, one_strike_at_each_step(random.Random(1)))
            yield run


async def test_a_fault_at_each_transition_breaks_no_promise(run):
    assert await violations(run) == []
    assert run.struck.keys() == {"kill", "pause", "cut", "crash", "restart"}


async def test_the_checker_finds_each_kind_of_harm_where_it_was_done(run):
    effects = {effect["requester"]: effect for effect in await run.sandbox.broker.effects("")}
    doubled, muted, forgotten, stuck, erring, *_ = (
        each for each in run.stories if each.requester.name in effects
    )
    unsigned = next(each for each in run.stories if each.requester.name not in effects)
    signers = effects[doubled.requester.name]["signers"]

    async with httpx.AsyncClient(base_url=run.sandbox.broker.url, trust_env=False) as broker:
        for story in doubled, unsigned:
            await run.sandbox.broker.clear(story.requester.name)
            headers = {"X-Akcept-Requester": story.requester.name, "X-Akcept-Signers": ",".join(signers)}
            reply = await broker.post("/orders", json=story.order, headers=headers | {"Idempotency-Key": "k"})
            reply.raise_for_status()
    await run.database.execute("DELETE FROM events WHERE thread_id = %s AND seq = 2", (muted.thread,))
    forgotten.decisions.append((forgotten.operators[0].name, "return"))
    # Under a live process that will never hear of it.
    await run.database.execute(
        "INSERT INTO processes VALUES (%s, now(), '1 day') ON CONFLICT DO NOTHING", (stuck.thread,)
    )
    await run.database.execute(
        """UPDATE runs SET state = 'running', process_id = thread_id
        WHERE id = (SELECT id FROM runs WHERE thread_id = %s LIMIT 1)""",
        (stuck.thread,),
    )
    await run.database.execute("UPDATE audit_entries SET facts = '{}' WHERE position = 20")
    erring.server_errors.append("500")

    found = await violations(run)

    assert {rule for rule, _ in found} == set(RULES)
    for rule, story in {
        "second effect": doubled,
        "effect without signatures": unsigned,
        "untrue state": unsigned,
        "message lost or doubled": muted,
        "decision lost": forgotten,
        "thread stuck": stuck,
    }.items():
        assert [story.thread in where for broken, where in found if broken == rule] == [True]
