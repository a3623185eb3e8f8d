import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from akcept_security.identity.actor import Actor
from akcept_security.identity.changes import Change
from tests.security.gate.policy.examples import call, person, refused, signed_in


async def officers(office, count=2):
    return [signed_in(await office.hire("security")) for _ in range(count)]


@pytest.mark.parametrize("scope", ["all", "connector", "user"])
async def test_one_officer_stops_every_step_and_two_restart(office, scope):
    here, elsewhere = office.controls(), office.controls()
    (first, second), who = await officers(office), await office.hire()
    target, made = {"all": "", "connector": "bank", "user": who.name}[scope], call(by=who)
    id, terms = await office.admit(elsewhere, made)
    await here.switch.stop(Actor(first.person), scope, target, "a drill")
    assert await here.switch.restart(first, scope, target) is not None
    with refused("already_voted"):
        await here.switch.restart(first, scope, target)
    for step in (
        office.admit(elsewhere, made),
        office.admit(elsewhere, made, edit=id),
        elsewhere.recheck(office.database, made, terms),
    ):
        with refused("stopped"):
            await step
    if scope != "all":
        await office.admit(elsewhere, call(name="broker.buy"))
    assert await here.switch.restart(second, scope, target) is None
    await elsewhere.recheck(office.database, made, terms)
    assert await office.actions("switch.") == ["switch.stopped", "switch.restart_voted", "switch.restarted"]


async def test_only_security_works_the_switch_and_only_in_person_restarts(office):
    switch, (first, second) = office.controls().switch, await officers(office)
    with refused("role_required"):
        await switch.stop(signed_in(person("admin")), "all")
    await switch.stop(first, "user", str(second.person.id), "under review")
    for actor, code in [
        (signed_in(person("admin")), "role_required"),
        (Actor(first.person), "session_required"),
        (second, "own_stop"),
    ]:
        with refused(code):
            await switch.restart(actor, "user", second.person.name)
    assert await switch.stops(signed_in(person())) == []
    await switch.stop(first, "all", reason="secret")
    assert [stop.reason for stop in await switch.stops(signed_in(person()))] == [""]


async def test_a_misspelled_target_is_no_stop(office):
    switch = office.controls().switch
    for scope, target, code in [
        ("connector", "bnak", "unknown_connector"),
        ("user", "nobody", "unknown_person"),
        ("all", "bank", "invalid_target"),
    ]:
        with refused(code):
            await switch.stop_from_console(scope, target)


async def test_a_vote_lapses_with_a_new_stop_or_with_the_voters_role(office):
    switch, (first, second, third) = office.controls().switch, await officers(office, 3)
    await switch.stop(first, "all")
    await switch.restart(first, "all")
    await switch.stop(third, "all")
    assert await switch.restart(second, "all") is not None
    await office.identity.accounts.change(None, second.person.id, Change(roles=frozenset({"employee"})))
    assert await switch.restart(third, "all") is not None
    assert await switch.restart(first, "all") is None


async def test_simultaneous_stops_are_all_kept(office):
    people = [await office.hire() for _ in range(6)]
    await asyncio.gather(*(office.controls().switch.stop_from_console("user", who.name) for who in people))
    assert len((await office.controls().switch.state(office.database)).stops) == 6


@pytest.mark.parametrize(
    "sql", ["DELETE FROM stop_switch", """UPDATE stop_switch SET sealed = '{"revision": 0, "stops": []}'"""]
)
async def test_sql_cannot_restart(office, sql):
    await office.database.execute(sql)
    controls = office.controls()
    with refused("stopped"):
        await office.admit(controls, call())
    for officer in await officers(office):
        await controls.switch.restart(officer, "all")
    await office.admit(controls, call())


async def test_a_running_process_notices_an_older_row_put_back(office):
    controls = office.controls()
    running = await office.database.one("SELECT sealed FROM stop_switch")
    async with office.database.transaction() as tx:
        await controls.switch.stop_after_restore(tx)
    await office.database.execute("UPDATE stop_switch SET sealed = %s", (running["sealed"],))
    with refused("stopped"):
        await office.admit(controls, call())


async def test_a_stopped_person_signs_nothing_for_others(office):
    controls, signer = office.controls(), await office.hire("operator")
    assert (await controls.seat(office.database, ["operator"], person().id, [signer])).complete
    await controls.switch.stop_from_console("user", signer.name)
    assert not (await controls.seat(office.database, ["operator"], person().id, [signer])).complete


async def test_a_vote_lapses_after_a_day(office):
    today, (first, second) = office.controls().switch, await officers(office)
    tomorrow = office.controls(clock=lambda: datetime.now(UTC) + timedelta(days=1)).switch
    await today.stop(first, "all")
    await today.restart(first, "all")
    assert await tomorrow.restart(second, "all") is not None
    assert await tomorrow.restart(first, "all") is None
