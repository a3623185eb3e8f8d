from datetime import UTC, datetime, timedelta

import pytest

from akcept_security.identity.actor import Actor
from akcept_security.identity.changes import Change
from tests.security.gate.policy.examples import person, refused, signed_in


def after(**period):
    return datetime.now(UTC) + timedelta(**period)


class Pair:
    def __init__(self, office, boss, deputy):
        self.office, self.boss, self.deputy = office, boss, deputy
        self.controls = office.controls()
        self.delegations = self.controls.delegations

    async def lend(self, ends_at=None, **options):
        return await self.delegations.create(
            signed_in(self.boss), self.deputy.name, ends_at or after(days=7), **options
        )

    async def deputy_signs(self):
        return (
            await self.controls.seat(self.office.database, ["operator"], person().id, [self.deputy])
        ).complete


@pytest.fixture
async def pair(office):
    return Pair(office, await office.hire("operator", "security"), await office.hire())


async def test_a_deputy_signs_until_the_delegation_is_ended(office, pair):
    assert not await pair.deputy_signs()
    made = await pair.lend()
    assert await pair.deputy_signs()
    assert await pair.controls.roles_of(office.database, pair.deputy) == {"employee", "operator"}
    assert await pair.delegations.visible_to(signed_in(pair.deputy)) == [made]
    assert await pair.delegations.visible_to(signed_in(person())) == []
    with refused("unknown_delegation"):
        await pair.delegations.end(signed_in(person()), made.id)
    await pair.delegations.end(signed_in(pair.deputy), made.id)
    assert not await pair.deputy_signs()
    assert await office.actions("delegation.") == ["delegation.created", "delegation.ended"]


async def test_a_delegation_holds_only_within_its_time(office, pair, eventually):
    await pair.lend(starts_at=after(days=1))
    assert not await pair.deputy_signs()
    short = await pair.lend(after(seconds=0.5))
    await eventually(lambda: datetime.now(UTC) > short.ends_at)
    assert not await pair.deputy_signs()
    await pair.delegations.end_expired()
    assert len(await office.database.all("SELECT FROM delegations")) == 1
    for ends_at in after(days=31), after(days=-1):
        with refused("invalid_period"):
            await pair.lend(ends_at)


async def test_nothing_is_lent_but_ones_own_signing_roles_in_person_to_a_fit_deputy(office, pair):
    for role in "controller", "security":
        with refused("role_not_held"):
            await pair.lend(roles=[role])
    await pair.lend()
    for actor, delegate, code in [
        (signed_in(pair.deputy), await office.hire(), "role_not_held"),
        (Actor(pair.boss), pair.deputy, "session_required"),
        (signed_in(pair.boss), pair.boss, "unfit_delegate"),
        (signed_in(pair.boss), await office.hire("admin", "auditor"), "unfit_delegate"),
    ]:
        with refused(code):
            await pair.delegations.create(actor, delegate.name, after(days=1))


async def test_a_delegation_follows_the_delegators_role_and_stop(office, pair):
    await pair.lend()
    await office.identity.accounts.change(None, pair.boss.id, Change(roles=frozenset({"employee"})))
    assert not await pair.deputy_signs()
    await office.identity.accounts.change(None, pair.boss.id, Change(roles=frozenset({"operator"})))
    assert await pair.deputy_signs()
    await pair.controls.switch.stop_from_console("user", pair.boss.name)
    assert not await pair.deputy_signs()


@pytest.mark.parametrize("side", ["boss", "deputy"])
async def test_disabling_either_person_ends_it_for_good(office, pair, side):
    await pair.lend()
    for disabled in True, False:
        await office.identity.accounts.change(None, getattr(pair, side).id, Change(disabled=disabled))
    assert not await pair.deputy_signs()


@pytest.mark.parametrize(
    "change", ["ends_at = ends_at + '1 day'", "roles = '{operator,x}'", "delegate_id = %s"]
)
async def test_a_delegation_changed_in_sql_is_void(office, pair, change):
    await pair.lend()
    if "%s" in change:
        pair.deputy = await office.hire()
    await office.database.execute(f"UPDATE delegations SET {change}", [pair.deputy.id] * change.count("%s"))
    assert not await pair.deputy_signs()


async def test_a_person_has_at_most_ten_delegations(pair):
    for _ in range(10):
        await pair.lend()
    with refused("too_many_delegations"):
        await pair.lend()
