import pyotp
import pytest

from akcept_security.identity.changes import NewAccount
from tests.harness.markers import new_marker
from tests.harness.visitor import Visitor

PASSWORD = "a long password"


async def hired(portal):
    name = f"user-{new_marker().lower()}"
    await portal.identity.accounts.add(None, NewAccount(name=name, roles={"employee"}, password=PASSWORD))
    return name


async def test_signing_in_leads_back_to_the_page_and_signing_out_ends_the_session(portal):
    name, visitor = await hired(portal), await Visitor(portal).open("/requests?state=pending")
    assert "Demo" not in visitor.text

    await visitor.press("Sign in", username=name, password="not the password")
    assert (visitor.status, visitor.value("[name=username]")) == (401, name)
    assert "Support id" in visitor.text
    assert "not the password" not in visitor.page.html

    await visitor.press("Sign in", password=PASSWORD)
    assert visitor.path == "/requests?state=pending"

    session = visitor.cookies["akcept_session"]
    await visitor.press("Sign out")
    assert (await Visitor(portal, akcept_session=session).open("/chat")).path.startswith("/sign-in")


@pytest.mark.parametrize("elsewhere", ["https://example.invalid/", "//example.invalid", "/\\example.invalid"])
async def test_no_form_leads_to_another_site(portal, elsewhere):
    reply = await Visitor(portal).send("POST", "/preferences", data={"theme": "dark", "next": elsewhere})
    assert reply.headers["location"] == "/"


@pytest.mark.parametrize(
    ("role", "path"), [("employee", "/chat"), ("operator", "/queue"), ("auditor", "/overview")]
)
async def test_each_role_starts_at_its_own_work(visit, role, path):
    assert (await visit("/", role)).path == path


async def test_russian_is_the_default_and_language_and_theme_are_kept(portal):
    visitor = await Visitor(portal, await portal.user(), akcept_language="").open("/requests")
    assert visitor.all("h1") == ["Мои операции"]
    await visitor.press("English")
    await visitor.press("Dark")
    assert visitor.all("h1") == ["My operations"]
    assert visitor.value("link[href$='dark.css']", "media") == "screen"


async def test_an_error_page_says_what_to_do_and_has_the_support_id_of_the_log(portal, visit):
    visitor = await visit("/audit", "employee")
    assert (visitor.status, "ask an administrator" in visitor.text) == (403, True)
    (support_id,) = visitor.all("code")
    assert [line for line in portal.logs().splitlines() if support_id in line and "role_required" in line]
    reply = await visitor.send("GET", "/nowhere")
    assert reply.status_code == 404
    assert reply.headers["x-request-id"] in reply.text
    assert (await visitor.send("GET", "/operations/123")).status_code == 404


async def test_a_person_changes_their_password_and_sets_up_the_second_factor(portal):
    name, visitor = await hired(portal), await Visitor(portal).open("/account")
    await visitor.press("Sign in", username=name, password=PASSWORD)
    await visitor.press("Save", password=PASSWORD, new_password="another long password")
    assert "The password is changed" in visitor.text

    await visitor.press("Set one up")
    (secret,) = visitor.all("#secret")
    await visitor.press("Confirm", code="12345")
    assert visitor.all("[role=alert] code")
    await visitor.press("Confirm", code=pyotp.TOTP(secret).now())
    assert "The authenticator app is set up" in visitor.text
    assert secret not in visitor.text


async def test_a_token_is_shown_once_and_ends_when_revoked(portal, visit):
    visitor = await visit("/account")
    (token,) = (await visitor.press("Create", label="Excel")).all("#issued")
    headers = {"Authorization": f"Bearer {token}"}
    assert (await portal.http.get("/api/v1/me", headers=headers)).is_success

    assert token not in (await visitor.open("/account")).text
    await visitor.press("Revoke", near="Excel")
    assert (await portal.http.get("/api/v1/me", headers=headers)).status_code == 401
