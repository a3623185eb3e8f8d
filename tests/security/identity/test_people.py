from uuid import uuid4

import pytest
from pydantic import ValidationError

from akcept_security.identity.actor import Level
from akcept_security.identity.changes import Change, NewAccount
from tests.harness.markers import new_marker


@pytest.mark.parametrize(
    "edit",
    [
        "roles = '{employee,operator}'",
        "disabled = true",
        "login = 'another login'",
        "name_mark = 'another name'",
        "profile = (SELECT profile FROM people WHERE 'operator' = ANY(roles) ORDER BY number DESC LIMIT 1)",
        "profile = 'not sealed'",
    ],
)
async def test_a_row_edited_in_sql_is_nobody(office, edit):
    await office.hire("operator")
    actor = await office.hire("employee")
    session, people, id = await office.session_of(actor), office.identity.people, actor.person.id
    assert await people.get(office.database, id) == actor.person

    await office.database.execute(f"UPDATE people SET {edit} WHERE id = %s", (id,))

    assert await people.get(office.database, id) is None
    assert await people.many(office.database, [id]) == {}
    assert id not in [person.id for person in await people.with_role(office.database, "operator")]
    assert await office.refusal(office.identity.authenticate(session)) == "unauthenticated"


async def test_a_signer_copied_under_a_new_id_is_nobody(office):
    original, copy = (await office.hire("controller")).person, uuid4()
    await office.database.execute(
        "INSERT INTO people (id, login, name_mark, roles, disabled, profile)"
        " SELECT %s, 'copy', name_mark, roles, disabled, profile FROM people WHERE id = %s",
        (copy, original.id),
    )
    await office.database.execute(
        "INSERT INTO data_keys (id, purpose, owner_id, keyring_key, wrapped)"
        " SELECT %s, purpose, %s, keyring_key, wrapped FROM data_keys WHERE id = %s",
        (copy, copy, original.id),
    )
    assert await office.identity.people.with_role(office.database, "controller") == [original]


async def test_a_disabled_person_holds_no_role_but_keeps_a_name(office):
    person = (await office.hire("treasurer")).person
    await office.identity.accounts.change(None, person.id, Change(disabled=True))
    assert await office.identity.people.with_role(office.database, "treasurer") == []
    assert (await office.identity.people.get(office.database, person.id)).name == person.name


async def test_names_differ_by_more_than_case_and_unicode_form(office):
    await office.hire("employee", name="Андрей.К")
    assert await office.refusal(office.hire("employee", name=" андреи\u0306.к")) == "name_taken"


@pytest.mark.parametrize("name", ["", "two words", "ivаnov", "a\u200bb", "a\0b", "a\ud800", "x" * 201, "-x"])
def test_a_name_that_could_mislead_is_refused(name):
    with pytest.raises(ValidationError):
        NewAccount(name=name)


async def test_forgetting_a_person_ends_their_sessions_and_frees_the_name(office):
    actor = await office.hire("employee")
    session = await office.session_of(actor)
    async with office.database.transaction() as tx:
        office.identity.people.forget(tx, actor.person.id)

    assert await office.identity.people.get(office.database, actor.person.id) is None
    assert await office.refusal(office.identity.authenticate(session)) == "unauthenticated"
    assert (await office.hire("employee", name=actor.person.name)).person.id != actor.person.id


async def test_a_dump_shows_no_name_address_group_or_secret(office, postgres):
    name, shown, mail, group, password, label, client, typo, waiting = markers = [
        new_marker() for _ in range(9)
    ]
    identity = office.identity
    actor = await office.hire(
        "admin", name=name, display_name=shown, email=f"{mail}@example.ru", groups=[group], password=password
    )
    session = await identity.sessions.sign_in(name, password, client=client)
    await office.refusal(identity.sessions.sign_in(typo, password, client=client))
    token = await identity.tokens.create(actor, Level.READ, label=label)
    enrolment = await identity.second_factor.begin(actor)
    await identity.accounts.add(actor, NewAccount(name=waiting, password=password))

    secrets = [session.token, token.token, enrolment.secret, "$argon2id$"]
    assert await postgres.scan_for(markers + secrets, office.database.direct_url) == []
