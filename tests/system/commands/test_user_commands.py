from akcept_security.identity.actor import Level
from akcept_security.identity.changes import NewAccount
from tests.harness.server import Installation, akcept


async def test_a_user_is_added_given_a_token_listed_and_disabled(postgres, tmp_path, new_services):
    installation = Installation(postgres, tmp_path)
    as_notepad_saves_it = "\ufeffпароль с пробелом \r\n"
    added = await installation.cli(
        "user", "add", "cashier", "--role", "employee", "--role", "operator", "--password-stdin",
        stdin=as_notepad_saves_it,
    )  # fmt: skip
    assert added.returncode == 0, added.stderr
    printed = (await installation.cli("token", "create", "cashier", "--level", "operate")).stdout

    async with new_services({"database": {"url": installation.database_url}}, working=False) as services:
        identity = services.identity
        await identity.sessions.sign_in("cashier", "пароль с пробелом ")
        actor = await identity.authenticate(printed.removesuffix("\n"))
        assert (actor.person.roles, actor.level) == ({"employee", "operator"}, Level.OPERATE)

        await identity.accounts.add(None, NewAccount(name="other", roles=["auditor"]))
        disabled = await installation.cli("user", "disable", "cashier")
        assert disabled.returncode == 0, disabled.stderr
        assert await identity.tokens.of(None, actor.person.id) == []

    _, row = (await installation.cli("user", "list", "operator")).stdout.splitlines()
    assert row.split("\t")[:5] == ["cashier", "cashier", "employee,operator", "", "disabled"]


async def test_an_edit_that_names_no_change_is_refused():
    ended = await akcept("user", "edit", "cashier")
    assert (ended.returncode, ended.stderr) == (1, "Say what to change: --display-name or --email.\n")
