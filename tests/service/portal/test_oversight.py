import re

from akcept_security.identity.actor import BUILT_IN_ROLES
from tests.harness.markers import new_marker
from tests.harness.orders import ask_for_order
from tests.harness.visitor import Visitor


async def test_a_new_account_needs_a_second_officer_and_a_password_of_its_own(portal, visit):
    name = f"user-{new_marker().lower()}"
    admin = await visit("/people/new", "admin")
    await admin.press("Send for confirmation", name=name, email="two words", password="a temporary one")
    assert "E-mail: one address" in admin.text
    await admin.press("Send for confirmation", email="", password="a temporary one")
    (row,) = [row for row in admin.all("tr") if name in row]
    assert "Reject" in row and "Confirm" not in row

    newcomer = await Visitor(portal).open("/sign-in")
    assert (await newcomer.press("Sign in", username=name, password="a temporary one")).status == 401
    await (await visit("/people", "security")).press("Confirm", near=name)
    await newcomer.press("Sign in", password="a temporary one")
    await newcomer.press("Sign in", password="a temporary one", new_password="known only to me")
    assert newcomer.path == "/chat"


async def test_a_role_that_only_a_grant_names_can_be_given(visit):
    admin = await visit("/people/new", "admin")
    offered = {box.attributes["value"] for box in admin.page.css("[name=roles]")}
    assert offered - BUILT_IN_ROLES == {"treasurer"}


async def test_a_role_is_granted_by_two_and_access_is_ended_by_one(portal, visit):
    person = await portal.user()
    admin = await visit(f"/people/{person.person.id}", "admin")
    assert (await admin.press("Save", display_name="Новое имя")).all("h1") == ["Новое имя"]
    await admin.press("Save", roles=["employee", "operator"])
    await (await visit("/people", "admin")).press("Reject", near=person.name)
    assert (await person.json("/me"))["roles"] == ["employee"]

    await (await admin.open(f"/people/{person.person.id}")).press("Disable the account")
    assert (await person.get("/me")).status_code == 401


async def test_one_officer_stops_a_person_and_two_restart(portal, visit):
    employee, first = await visit("/chat"), await visit("/stops", "security")
    name = employee.user.name
    stop = {"csrf": first.value("[name=csrf]"), "scope": "user", "target": name}
    await first.open("/stops", "POST", data=stop)
    assert "Security has stopped your operations" in (await employee.open("/chat")).text
    assert "Restart" not in (await visit("/stops", "auditor")).all("button")

    assert "A second security officer must agree" in (await first.press("Restart", near=name)).text
    await (await visit("/stops", "security")).press("Restart", near=name)
    assert "Security has stopped" not in (await employee.open("/chat")).text


async def test_a_hold_forbids_an_erasure_and_two_officers_make_one(portal, visit, eventually):
    leaver, first = await portal.user(), await visit("/erasures", "security")
    await first.press("Save", person=leaver.name, reason="A court's request")
    assert (
        "legal hold" in (await first.press("Send for confirmation", person=leaver.name, reason="Asked")).text
    )
    await first.press("Lift the hold", near=leaver.name, reason="The case is closed")
    await first.press("Send for confirmation", person=leaver.name, reason="Asked")
    (row,) = [row for row in first.all("tr") if leaver.name in row]
    assert "Erase for good" not in row

    second = await (await visit("/erasures", "security")).press("Erase for good", near=leaver.name)

    async def act():
        return (await second.open("/erasures")).all(f"a[href$='{leaver.person.id}/act']")

    await eventually(act)
    assert leaver.name in (await second.send("GET", f"/api/v1/erasures/{leaver.person.id}/act")).text


async def test_an_auditor_finds_an_operation_exports_it_and_verifies_the_trail(portal, visit):
    employee, operator = await portal.user(), await portal.user("operator")
    order = await employee.approve(await ask_for_order(employee))
    await operator.decide(order, "reject", comment="=1+1")

    auditor = await visit(
        f"/audit?person={operator.name}&action=operation&number={order['number']}", "auditor"
    )
    assert auditor.all("[data-row]") == ["Operation rejected"]
    export = await auditor.send("GET", auditor.value("a[download]", "href"))
    assert export.content.startswith(b"\xef\xbb\xbf")
    assert len(export.text.splitlines()) == 2
    assert not re.search(r'(^|;)"?=', export.text, re.MULTILINE)

    await auditor.follow(f"No. {order['number']}")
    assert auditor.all(".timeline b") == ["Operation prepared", "Signature given", "Operation rejected"]
    assert "There is no such user" in (await auditor.open("/audit?person=nobody-at-all")).text

    (head,) = (await auditor.open("/audit/verification")).all("#head")
    assert "the tail is unchecked" in (await auditor.press("Verify")).text
    assert "The tail is checked" in (await auditor.press("Verify", heads=head)).text
    assert "The trail is intact" in auditor.text
    other = head[:-1] + ("0" if head[-1] != "0" else "1")
    assert "tampered with" in (await auditor.press("Verify", heads=other)).text


async def test_the_overview_marks_an_operator_who_signs_everything_at_once(portal, visit):
    employee, hasty, auditor = (
        await portal.user(),
        await portal.user("operator"),
        await portal.user("auditor"),
    )

    async def executed():
        return sum(day["operations"]["succeeded"] for day in (await auditor.json("/overview"))["days"])

    async def row():
        return next(row for row in (await visit("/overview", "auditor")).all("tr") if hasty.name in row)

    before = await executed()
    for count in range(1, 11):
        order = await hasty.approve(await employee.approve(await ask_for_order(employee)))
        await employee.until(order, "succeeded")
        if count == 9:
            assert "worth a look" not in await row()
    assert "worth a look" in await row()
    assert await executed() >= before + 10
    assert (await visit("/overview?days=1000", "auditor")).status == 422


async def test_findings_and_roles_are_in_russian_for_a_russian_reader(visit):
    admin = await (await visit("/systems", "admin")).press("Русский")
    await admin.press("Проверить")
    assert "модель вызвала функцию и использовала её результат" in admin.all(".findings dd")
    await admin.open("/systems", "POST", data={"csrf": admin.value("[name=csrf]"), "connector": "bank"})
    assert admin.all(".findings dt")[0].endswith(" сеть")
    assert admin.all(".findings dd")[0].endswith("принимает соединения")
    await admin.open("/audit")
    assert "одна из ролей: аудитор, служба безопасности." in admin.text


async def test_an_administrator_checks_the_model_and_a_connector(visit):
    admin = await (await visit("/systems", "admin")).press("Check")
    assert set(admin.all(".findings .badge")) == {"in order"}
    await admin.open("/systems", "POST", data={"csrf": admin.value("[name=csrf]"), "connector": "bank"})
    assert any("bank.createPayment" in finding for finding in admin.all(".findings dt"))
