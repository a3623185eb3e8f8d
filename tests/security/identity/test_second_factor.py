import asyncio
import time
from collections import Counter

import pyotp
import pytest

from akcept_security.identity.second_factor import FactorState


class Signer:
    def __init__(self, office, actor, secret):
        self.office, self.actor, self.codes = office, actor, pyotp.TOTP(secret)

    def code(self, steps_ahead=0):
        return self.codes.at(int(time.time()) + 30 * steps_ahead)

    async def spend(self, code):
        async def in_a_transaction():
            async with self.office.database.transaction() as tx:
                await self.office.replica().second_factor.spend(tx, self.actor.person, code, "a digest")

        return await self.office.refusal(in_a_transaction())

    async def state(self):
        return await self.office.identity.second_factor.state(self.office.database, self.actor.person.id)


@pytest.fixture
async def signer(office):
    actor, secret = await office.hire("operator"), pyotp.random_base32()
    async with office.database.transaction() as tx:
        await office.identity.second_factor.install(tx, actor.person.id, secret)
    return Signer(office, actor, secret)


async def test_a_factor_counts_once_confirmed_and_then_cannot_be_replaced(office):
    actor, factor = await office.hire("operator"), office.identity.second_factor
    enrolment = await factor.begin(actor)
    signer = Signer(office, actor, pyotp.parse_uri(enrolment.uri).secret)
    assert enrolment.qr_svg.startswith("<svg")
    assert await signer.spend(signer.code()) == "second_factor_not_enrolled"
    assert await office.refusal(factor.confirm(actor, "wrong")) == "second_factor_wrong"

    await factor.confirm(actor, first := signer.code())

    assert await signer.spend(first) == "second_factor_spent"
    assert await signer.spend(signer.code(1)) is None
    assert await office.refusal(factor.begin(actor)) == "second_factor_enrolled"


async def test_a_code_is_spent_once_and_the_audit_says_on_what(office, signer):
    code = signer.code()
    outcomes = await asyncio.gather(*(signer.spend(f"{code[:3]} {code[3:]}") for _ in range(10)))
    assert Counter(outcomes) == {None: 1, "second_factor_spent": 9}
    entry = (await office.audit_of(signer.actor))[-1]
    assert (entry["action"], entry["facts"]["digest"]) == ("second_factor.spent", "a digest")


async def test_a_signature_that_is_rolled_back_spends_no_code(office, signer):
    code = signer.code()
    with pytest.raises(ZeroDivisionError):
        async with office.database.transaction() as tx:
            await office.identity.second_factor.spend(tx, signer.actor.person, code, "a digest")
            raise ZeroDivisionError
    assert await signer.spend(code) is None


async def test_five_guesses_lock_though_they_roll_back_and_fill_the_pool(office, signer):
    outcomes = await asyncio.gather(*(signer.spend(f"wrong {n}") for n in range(12)))

    assert Counter(outcomes) == {"second_factor_wrong": 4, "second_factor_locked": 8}
    assert await signer.spend(signer.code()) == "second_factor_locked"
    assert await signer.state() == FactorState.LOCKED
    refused = [entry for entry in await office.audit_of(signer.actor) if entry["action"].endswith("refused")]
    assert [entry["facts"]["locked"] for entry in refused] == [False] * 4 + [True]

    await office.identity.accounts.unlock(await office.hire("admin"), signer.actor.person.id)
    assert await signer.spend(signer.code()) is None


async def test_only_wrong_codes_in_a_row_count(signer):
    assert [await signer.spend(code) for code in (None, " ") * 3] == ["second_factor_required"] * 6
    for code in (signer.code(-3), signer.code(4), "١٢٣٤٥٦", "\ud800"):
        assert await signer.spend(code) == "second_factor_wrong"
    assert await signer.spend(signer.code()) is None
    assert await signer.spend("wrong") == "second_factor_wrong"


async def test_a_reset_by_another_person_ends_the_factor_and_the_sessions(office, signer):
    session = await office.session_of(signer.actor)
    await office.identity.accounts.reset_second_factor(await office.hire("security"), signer.actor.person.id)
    assert await signer.spend(signer.code()) == "second_factor_not_enrolled"
    assert await office.refusal(office.identity.authenticate(session)) == "unauthenticated"


async def test_a_factor_copied_to_another_person_in_sql_is_none(office, signer):
    victim = await office.hire("operator")
    await office.database.execute(
        "INSERT INTO second_factors SELECT %s, state FROM second_factors WHERE person_id = %s",
        (victim.person.id, signer.actor.person.id),
    )
    assert (
        await Signer(office, victim, signer.codes.secret).spend(signer.code()) == "second_factor_not_enrolled"
    )
