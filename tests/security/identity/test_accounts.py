import asyncio

import pytest

from akcept_security.identity.actor import Level
from akcept_security.identity.changes import Change, NewAccount


@pytest.fixture
async def admin(office):
    return await office.hire("admin")


@pytest.fixture
async def officer(office):
    return await office.hire("security")


async def test_a_new_account_needs_a_second_officer_and_a_password_of_its_own(office, admin, officer):
    accounts, sessions = office.identity.accounts, office.identity.sessions
    waiting = await accounts.add(admin, NewAccount(name="signer", roles=["operator"], password="from admin"))

    assert await office.refusal(sessions.sign_in("signer", "from admin")) == "wrong_password"
    assert await office.refusal(accounts.confirm(admin, waiting.id)) == "second_person_required"
    assert await office.refusal(accounts.confirm(await office.hire("auditor"), waiting.id)) == "role_required"
    assert waiting in await accounts.waiting(officer)

    await accounts.confirm(officer, waiting.id)
    assert await office.refusal(sessions.sign_in("signer", "from admin")) == "password_change_required"
    keeping_it = sessions.sign_in("signer", "from admin", new_password="from admin")
    assert await office.refusal(keeping_it) == "password_unchanged"
    session = await sessions.sign_in("signer", "from admin", new_password="my very own")

    assert (await office.identity.authenticate(session.token)).person.roles == {"operator"}
    assert await office.refusal(sessions.sign_in("signer", "from admin")) == "wrong_password"
    proposed, added = (await office.audit_of(admin))[-2:]
    assert (proposed["action"], added["action"]) == ("person.change_proposed", "person.added")
    assert added["facts"]["confirmed_by"] == str(officer.person.id)
    assert added["facts"]["roles_added"] == ["operator"]


@pytest.mark.parametrize(
    "change",
    [Change(roles=["employee", "operator"]), Change(groups=[]), Change(password="known to admin")],
    ids=["role", "group", "password"],
)
async def test_what_could_make_a_signer_has_no_effect_until_confirmed(office, admin, officer, change):
    id, identity = (await office.hire("employee", groups=["sales"])).person.id, office.identity

    async def stored():
        account = await identity.people.account(office.database, id)
        return account.person, account.password_hash

    before = await stored()
    waiting = await identity.accounts.change(admin, id, change)
    assert await stored() == before
    await identity.accounts.confirm(officer, waiting.id)
    assert await stored() != before


async def test_nobody_confirms_a_right_for_themselves(office, admin, officer):
    accounts = office.identity.accounts
    own = await accounts.change(admin, admin.person.id, Change(roles=["admin", "operator"]))
    gift = await accounts.change(admin, officer.person.id, Change(roles=["security", "operator"]))
    assert await office.refusal(accounts.confirm(admin, own.id)) == "second_person_required"
    assert await office.refusal(accounts.confirm(officer, gift.id)) == "second_person_required"


async def test_a_waiting_change_cannot_undo_a_later_removal(office, admin, officer):
    accounts, id = office.identity.accounts, (await office.hire("employee", "operator")).person.id
    waiting = await accounts.change(admin, id, Change(roles=["employee", "operator", "auditor"]))
    assert (await accounts.change(admin, id, Change(roles=["employee"]))).roles == {"employee"}
    assert await office.refusal(accounts.confirm(officer, waiting.id)) == "change_not_found"


async def test_a_change_dies_with_its_authors_rights_or_when_edited_in_sql(office, admin, officer):
    accounts, id = office.identity.accounts, (await office.hire("employee")).person.id
    moved, orphaned = [await accounts.change(admin, id, Change(roles=["operator"])) for _ in range(2)]
    await office.database.execute(
        "UPDATE account_changes SET person_id = %s WHERE id = %s", ((await office.hire()).person.id, moved.id)
    )
    assert await office.refusal(accounts.confirm(officer, moved.id)) == "change_not_found"

    await accounts.change(officer, admin.person.id, Change(disabled=True))
    assert await office.refusal(accounts.confirm(officer, orphaned.id)) == "author_lost_rights"


async def test_a_change_is_settled_once(office, admin, officer):
    accounts, id = office.identity.accounts, (await office.hire("employee")).person.id
    waiting = await accounts.change(admin, id, Change(roles=["operator"]))
    attempts = [settle(officer, waiting.id) for settle in (accounts.confirm, accounts.decline) * 3]
    assert (await asyncio.gather(*map(office.refusal, attempts))).count(None) == 1


async def test_disabling_reaches_credentials_and_hooks_and_enabling_revives_none(office, admin, officer):
    identity, actor, told = office.replica(), await office.hire("operator"), []
    secrets = [await office.session_of(actor), (await identity.tokens.create(actor, Level.READ)).token]

    async def hook(tx, person):
        told.append((await identity.people.get(tx, person.id)).disabled)

    identity.people.on_disabled.append(hook)
    await identity.accounts.change(officer, actor.person.id, Change(disabled=True))
    assert told == [True]

    waiting = await identity.accounts.change(officer, actor.person.id, Change(disabled=False))
    assert not (await identity.accounts.confirm(admin, waiting.id)).disabled
    for secret in secrets:
        assert await office.refusal(identity.authenticate(secret)) == "unauthenticated"
    actions = [entry["action"] for entry in await office.audit_of(actor)]
    assert actions[-3:] == ["person.disabled", "person.change_proposed", "person.enabled"]


async def test_officers_keep_to_their_part_and_cannot_lock_themselves_out(office, admin, officer):
    accounts, me = office.identity.accounts, admin.person.id
    assert await office.refusal(accounts.change(officer, me, Change(roles=[]))) == "role_required"
    assert await office.refusal(accounts.add(officer, NewAccount(name="x"))) == "role_required"
    for attempt in (
        accounts.change(admin, me, Change(disabled=True)),
        accounts.change(admin, me, Change(roles=[])),
        accounts.reset_second_factor(admin, me),
        accounts.unlock(admin, me),
    ):
        assert await office.refusal(attempt) == "second_person_required"


async def test_search_pages_through_those_who_match(office, admin):
    hired = []
    for number in range(5):
        hired.append((await office.hire("employee", display_name=f"Учёт {number}")).person)
        await office.hire("employee")
    first = await office.identity.accounts.search(admin, "УЧЕТ", limit=3)
    second = await office.identity.accounts.search(admin, "УЧЕТ", limit=3, after=first.next)
    assert (first.items, second.items, second.next) == (hired[:3], hired[3:], None)
    assert await office.refusal(office.identity.accounts.search(admin, after="²")) == "invalid_cursor"
