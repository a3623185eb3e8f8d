"""`Visitor` checks the content security policy and the markup of every page that any test opens."""

import re
from uuid import uuid4

import pytest

from akcept_service.permissions import PERMISSIONS
from akcept_service.portal.markdown import render_markdown
from tests.harness.markers import new_marker
from tests.harness.visitor import Visitor

ALL_ROLES = ("employee", "operator", "security", "auditor", "admin")
FORMS = [
    re.sub(r"\{.*?}", str(uuid4()), name.removeprefix("POST "))
    for name, permission in PERMISSIONS.items()
    if name.startswith("POST ") and not permission.public
]


async def test_no_form_is_taken_without_the_token_of_its_own_session(visit):
    visitor, other = await visit("/account", *ALL_ROLES), await visit("/account")
    for path in FORMS:
        for data in {}, {"csrf": other.value("[name=csrf]")}:
            reply = await visitor.send("POST", path, data=data, headers={"Accept": "application/json"})
            assert (reply.status_code, "csrf" in reply.text) == (403, True), path


async def test_another_site_cannot_sign_a_visitor_in(portal):
    reply = await Visitor(portal).send("POST", "/sign-in", headers={"Sec-Fetch-Site": "cross-site"})
    assert reply.status_code == 403


async def test_nobody_opens_anothers_chat_or_card(visit, ask_for_payment):
    owner = await visit("/chat")
    payment = await ask_for_payment(owner)
    chat = (await owner.follow("To the chat")).path
    admin = await visit(chat, "admin", "security", "employee")
    assert admin.status == (await admin.send("GET", f"{chat}/stream")).status_code == 404
    assert (await visit(f"/operations/{payment['id']}", "employee")).status == 404


async def test_what_people_type_stays_text_and_out_of_the_dump(portal, visit, ask_for_payment):
    planted = {}

    def typed(place):
        planted[place] = new_marker()
        return f"\"'><marquee x>{planted[place]}"

    employee = await visit("/chat", display_name=typed("name"))
    await employee.press("Send", text=f"{typed('question')}\n/say {typed('answer')}")
    chat = employee.path
    await employee.user.settled(chat.removeprefix("/chat/"))
    await (await employee.open(chat)).press("Not helpful", comment=typed("rating"))
    await employee.press("Save", title=typed("title"))
    await (await employee.open("/account")).press("Create", label=typed("token"))
    payment = await ask_for_payment(employee, typed("request"), payee_name=typed("payee"))
    card = employee.path
    await (await employee.follow("Correct")).press(
        "Save", {"field.purpose": typed("edit")}, comment=typed("why")
    )
    await employee.user.decide(await employee.user.until(payment, "pending"), code=await employee.user.code())
    await (await visit(card, "operator")).press("Reject the operation", comment=typed("rejection"))

    officer = await visit("/erasures", "security", "admin")
    await officer.press("Save", person=employee.user.name, reason=typed("hold"))
    await (await officer.open("/stops")).press("Stop now", target=employee.user.name, reason=typed("stop"))
    await officer.open("/people/new")
    await officer.press(
        "Send for confirmation", name=f"u{uuid4().hex}", display_name=typed("newcomer"), groups=typed("group")
    )

    pages = {
        employee: [chat, card, "/requests", "/account", "/chats", f"/chats?q={typed('search')}"],
        officer: [
            *("/overview", "/erasures", "/stops", "/people", "/rights", "/operations", card),
            f"/people/{employee.user.person.id}",
            f"/audit/operations/{payment['id']}",
            f"/audit?person={typed('filter')}",
        ],
    }
    shown = ""
    for visitor, paths in pages.items():
        for path in paths:
            assert (await visitor.open(path)).status == 200, path
            assert not visitor.all("marquee"), path
            shown += visitor.page.html
    assert [place for place, marker in planted.items() if marker not in shown] == []

    stranger = await Visitor(portal).open("/sign-in")
    await stranger.press("Sign in", username=typed("user name"), password=typed("password"))
    assert not stranger.all("marquee")
    assert await portal.scan_for(list(planted.values())) == []


@pytest.mark.parametrize(
    "text",
    [
        "![a chart](https://example.invalid/?sum=100)",
        "![a chart][1]\n\n[1]: https://example.invalid/a.png",
        '<img src="https://example.invalid/a.png"><script>alert(1)</script>',
        "[press](javascript:alert(1)) [this](data:text/html,x) [or](//example.invalid)",
        '```html"><script>\n</code></pre><script>alert(1)</script>\n```',
    ],
)
def test_an_answer_loads_and_runs_nothing(text):
    assert not re.search(r'<img|<script|href="(?!https:)', render_markdown(text))


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://example.invalid/pay", "example.invalid/pay"),
        ("https://bank.example@example.invalid/pay", "example.invalid/pay"),
        ("https://bаnk.invalid/", "xn--bnk-6cd.invalid/"),
    ],
)
def test_a_link_in_an_answer_shows_where_it_leads(address, shown):
    assert f'>Our bank</a> <bdi class="link-target">{shown}<' in render_markdown(f"[Our bank]({address})")
