import asyncio
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import pytest

from akcept_security.identity.actor import Level
from akcept_security.identity.changes import Change

PASSWORD = "свой пароль 2027"


async def test_signing_in_opens_a_session_until_signing_out(office):
    actor, identity = await office.hire("employee", password=PASSWORD), office.identity
    typed_on_a_mac = PASSWORD.replace("й", "и\u0306")
    session = await identity.sessions.sign_in(actor.person.name.upper(), typed_on_a_mac, client="Firefox")

    signed_in = await identity.authenticate(session.token)
    assert (signed_in.person, signed_in.session_id) == (actor.person, session.id)
    assert [one.label for one in await identity.sessions.of(signed_in, actor.person.id)] == ["Firefox"]

    await identity.sessions.sign_out(signed_in)
    assert await office.refusal(identity.authenticate(session.token)) == "unauthenticated"
    actions = [entry["action"] for entry in await office.audit_of(actor)]
    assert actions == ["person.added", "session.opened", "session.closed"]


async def test_a_request_is_authenticated_with_one_query(office):
    session, pool = await office.session_of(await office.hire("employee")), office.database.pool
    with patch.object(pool, "getconn", wraps=pool.getconn) as lending:
        await office.identity.authenticate(session)
    assert lending.call_count == 1


async def test_known_unknown_and_disabled_names_get_the_same_replies(office):
    known, disabled = (
        await office.hire(password=PASSWORD),
        await office.hire(password=PASSWORD, disabled=True),
    )
    sessions = office.replica(lock_after_failures=2).sessions
    attempts = [(known.person.name, "wrong"), (f"x{uuid4()}", "wrong"), (disabled.person.name, PASSWORD)]
    for name, password in attempts:
        replies = [await office.refusal(sessions.sign_in(name, password)) for _ in range(3)]
        assert replies == ["wrong_password", "wrong_password", "sign_in_locked"]
    assert [entry["facts"].get("locked") for entry in await office.audit_of(known)] == [None, False, True]


async def test_guesses_sent_at_once_get_five_answers_and_an_officer_unlocks(office):
    actor, sessions = await office.hire(password=PASSWORD), office.identity.sessions
    guesses = [office.refusal(sessions.sign_in(actor.person.name, f"guess {n}")) for n in range(9)]
    assert Counter(await asyncio.gather(*guesses)) == {"wrong_password": 5, "sign_in_locked": 4}
    assert await office.refusal(sessions.sign_in(actor.person.name, PASSWORD)) == "sign_in_locked"

    await office.identity.accounts.unlock(await office.hire("security"), actor.person.id)
    assert await office.refusal(sessions.sign_in(actor.person.name, PASSWORD)) is None


async def test_right_passwords_sent_at_once_do_not_lock(office):
    actor, sessions = await office.hire(password=PASSWORD), office.replica(lock_after_failures=2).sessions
    issued = await asyncio.gather(*(sessions.sign_in(actor.person.name, PASSWORD) for _ in range(6)))
    assert len({session.token for session in issued}) == 6


async def test_a_lock_ends_by_itself(office, eventually):
    name = (await office.hire(password=PASSWORD)).person.name
    sessions = office.replica(lock_after_failures=1, lock_for="200ms").sessions
    assert await office.refusal(sessions.sign_in(name, "wrong")) == "wrong_password"

    async def signs_in():
        return await office.refusal(sessions.sign_in(name, PASSWORD)) is None

    assert await eventually(signs_in)


@pytest.mark.parametrize(
    "text", ["", "\0", "\ud800", "x" * 1_000_000], ids=["empty", "nul", "surrogate", "huge"]
)
async def test_odd_names_and_passwords_are_simply_wrong(office, text):
    sessions = office.identity.sessions
    assert await office.refusal(sessions.sign_in(text, PASSWORD)) == "wrong_password"
    assert await office.refusal(sessions.sign_in(f"x{uuid4()}", text)) == "wrong_password"
    assert await office.refusal(office.identity.authenticate(text)) == "unauthenticated"


@pytest.mark.parametrize(("limit", "active"), [("session_idle", False), ("session_lifetime", True)])
async def test_a_session_ends_though_a_page_polls_or_a_person_works(office, eventually, limit, active):
    identity = office.replica(**{limit: "300ms"})
    session = await office.session_of(await office.hire("employee"), identity)
    refusal = await eventually(lambda: office.refusal(identity.authenticate(session, active=active)))
    assert refusal == "unauthenticated"


async def test_use_moves_the_idle_limit_but_seldom_writes(office, eventually):
    actor = await office.hire("employee")
    session = await office.session_of(actor)

    async def was_touched_by(identity):
        await office.refusal(identity.authenticate(session))
        (listed,) = await office.identity.sessions.of(actor, actor.person.id)
        return listed.seen_at > listed.created_at

    assert not await was_touched_by(office.identity)
    impatient = office.replica(session_idle="10s")
    assert await eventually(lambda: was_touched_by(impatient))


@pytest.mark.parametrize(
    "edit",
    [
        "kind = 'session'",
        "level = 'transfer'",
        "expires_at = expires_at + interval '1 year'",
        "seen_at = now() + interval '1 year'",
        "person_id = (SELECT id FROM people ORDER BY number DESC LIMIT 1)",
    ],
)
async def test_a_credential_edited_in_sql_opens_nothing(office, edit):
    token = await office.identity.tokens.create(await office.hire("employee"), Level.READ)
    await office.hire("operator")
    await office.database.execute(f"UPDATE credentials SET {edit} WHERE id = %s", (token.id,))
    assert await office.refusal(office.identity.authenticate(token.token)) == "unauthenticated"


async def test_changing_a_password_ends_the_other_sessions(office):
    actor, identity = await office.hire(password=PASSWORD), office.identity
    this, other = await office.session_of(actor), await office.session_of(actor)
    actor, change = await identity.authenticate(this), identity.sessions.change_password
    assert await office.refusal(change(actor, "wrong", "a new password")) == "wrong_password"
    assert await office.refusal(change(actor, PASSWORD, "short")) == "password_length"

    await change(actor, PASSWORD, "a new password")

    assert [await office.refusal(identity.authenticate(s)) for s in (this, other)] == [
        None,
        "unauthenticated",
    ]
    assert await office.refusal(identity.sessions.sign_in(actor.person.name, PASSWORD)) == "wrong_password"
    assert await office.refusal(identity.sessions.sign_in(actor.person.name, "a new password")) is None


async def test_only_the_owner_or_an_officer_sees_and_revokes_credentials(office):
    identity = office.identity
    owner, auditor, officer = [await office.hire(role) for role in ("employee", "auditor", "security")]
    session, token = await office.session_of(owner), await identity.tokens.create(owner, Level.READ)
    session_id = (await identity.authenticate(session)).session_id

    assert await office.refusal(identity.sessions.of(auditor, owner.person.id)) == "role_required"
    assert await office.refusal(identity.tokens.of(auditor, owner.person.id)) == "role_required"
    assert await office.refusal(identity.sessions.revoke_all(auditor, owner.person.id)) == "role_required"
    assert await office.refusal(identity.sessions.revoke(auditor, session_id)) == "session_not_found"
    assert await office.refusal(identity.tokens.revoke(auditor, token.id)) == "token_not_found"

    await identity.sessions.revoke(officer, session_id)
    await identity.tokens.revoke(officer, token.id)
    for secret in (session, token.token):
        assert await office.refusal(identity.authenticate(secret)) == "unauthenticated"


async def test_a_token_has_a_level_and_neither_administers_nor_breeds(office):
    admin, identity = await office.hire("admin"), office.identity
    issued = await identity.tokens.create(admin, Level.OPERATE)
    by_token = await identity.authenticate(issued.token)

    assert by_token == replace(admin, level=Level.OPERATE, session_id=None, token_id=issued.id)
    for attempt in (
        identity.tokens.create(by_token, Level.READ),
        identity.second_factor.begin(by_token),
        identity.accounts.search(by_token),
        identity.accounts.change(by_token, admin.person.id, Change(display_name="x")),
    ):
        assert await office.refusal(attempt) == "session_required"


async def test_a_token_expires_and_cannot_be_made_to_last_for_ever(office):
    actor, tokens = await office.hire("employee"), office.identity.tokens
    brief = await tokens.create(actor, Level.READ, lifetime=timedelta(microseconds=1))
    assert await office.refusal(office.identity.authenticate(brief.token)) == "unauthenticated"
    assert (
        await office.refusal(tokens.create(actor, Level.READ, lifetime=timedelta(366))) == "lifetime_too_long"
    )
