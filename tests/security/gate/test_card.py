import asyncio

import pytest

from akcept_security.gate.lookalikes import expose, spelled_out
from akcept_security.gate.operation import State
from akcept_security.gate.queue import Filter
from akcept_security.identity.actor import Actor
from tests.security.gate.desk import refused, signed_by


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            "ООО «Ромашка» № 5, IT-отдел, Müller, 1\u00a0000 ₽",
            "ООО «Ромашка» № 5, IT-отдел, Müller, 1\u00a0000 ₽",
        ),
        ("Ромaшка", "Ром⟨a⟩шка"),
        ("SBЕR", "SB⟨Е⟩R"),
        ("Rοma", "R⟨ο⟩ma"),
        ("407\u200b02", "407⟨U+200B⟩02"),
        ("\u202eabc\r\u3164\U000e0041", "⟨U+202E⟩abc⟨U+000D⟩⟨U+3164⟩⟨U+E0041⟩"),
    ],
)
def test_invisible_characters_and_mixed_alphabets_are_exposed(text, shown):
    assert spelled_out(expose(text)) == shown


async def test_the_card_shows_every_field_the_sum_in_words_and_why(desk):
    limit = {"tools": ["bank.*"], "per": "user", "window": "24h", "amount": 5000}
    await desk.deploy(signed_by("requester", "operator") | {"limits": [limit]})
    operation = await desk.decide(desk.ann, await desk.propose(desk.ann, "1500.50", payee="Ромaшка\u200b"))

    card = await desk.gate.card(desk.oleg, operation.id)

    assert [(field.label.ru, field.shown) for field in card.sheet.fields] == [
        ("Получатель", "Ром⟨a⟩шка⟨U+200B⟩"),
        ("amount", "1500.50"),
        ("purpose", "по счёту"),
    ]
    assert card.sheet.amount_in_words.ru == "Одна тысяча пятьсот рублей 50 копеек"
    assert [flag.code for flag in card.flags] == ["new_payee", "hidden_characters", "mixed_scripts"]
    assert "инициатор, оператор (правило 1" in card.sheet.why.ru and "3,499.50" in card.sheet.limits[0].en
    assert [(place.name, bool(place.signature)) for place in card.places] == [
        ("requester", True),
        ("operator", False),
    ]
    assert (operation.revision.request, operation.revision.explanation) == ("Оплати", "Плачу")


async def test_the_card_offers_each_viewer_only_what_they_may_do(desk):
    operation = await desk.decide(desk.ann, await desk.propose(desk.ann))
    for viewer, actions in [
        (desk.oleg, {"approve", "reject", "return", "edit"}),
        (desk.ann, {"reject", "edit", "withdraw"}),
        (Actor(desk.ann.person), {"withdraw"}),
        (await desk.person("auditor"), set()),
    ]:
        assert (await desk.gate.card(viewer, operation.id)).actions == actions


async def test_a_quorum_that_the_roles_cannot_meet_is_reported(desk):
    await desk.deploy(signed_by("operator", "operator"))
    operation = await desk.propose(desk.ann)
    for reported in True, False:
        flags = (await desk.gate.card(desk.ann, operation.id)).flags
        assert ("no_quorum" in [flag.code for flag in flags]) is reported
        await desk.person("operator")


async def test_only_the_requester_its_signers_security_and_auditors_see_an_operation(desk):
    await desk.deploy(signed_by("requester", "chief", escalate_to=["director"], escalate_after="1h"))
    operation = await desk.propose(desk.ann)
    for viewer in desk.ann, *[await desk.person(role) for role in ("chief", "security", "auditor")]:
        assert (await desk.gate.queue.get(viewer, operation.id)).id == operation.id
        assert len((await desk.gate.queue.page(viewer, Filter())).items) == 1
    await desk.as_dba("UPDATE operations SET places = '{operator, admin, employee}'")
    director = await desk.person("director")
    for stranger in desk.oleg, director, await desk.person("admin"), await desk.person("employee"):
        with refused("operation_not_found"):
            await desk.gate.queue.get(stranger, operation.id)
        assert (await desk.gate.queue.page(stranger, Filter())).items == []
        assert await desk.gate.queue.many(stranger, [operation.id]) == {}
    desk.skip(hours=1)
    assert (await desk.gate.card(director, operation.id)).actions == set()


async def numbers(desk, actor, **filter):
    found, after = [], None
    while True:
        page = await desk.gate.queue.page(actor, Filter(**filter), after=after, limit=2)
        found += [operation.number for operation in page.items]
        if (after := page.next) is None:
            return found


async def test_lists_are_paged_by_deadline_or_newest_first(desk):
    rules = signed_by("requester", "operator", decide_within="1h")["rules"][0] | {"tools": ["bank.payBlind"]}
    await desk.deploy({"rules": [rules]})
    made = [await desk.propose(desk.ann, tool=tool) for tool in ("pay", "pay", "payBlind", "pay", "pay")]
    for operation in made[:4]:
        await desk.decide(desk.ann, operation)
    await desk.decide(desk.oleg, made[1], "reject")

    assert await numbers(desk, desk.oleg, view="awaiting") == [3, 1, 4]
    assert await numbers(desk, desk.ann, view="awaiting") == [5]
    assert await numbers(desk, desk.oleg, states=[State.PENDING]) == [3, 1, 4, 5]
    assert await numbers(desk, desk.ann, view="mine") == [5, 4, 3, 2, 1]
    assert await numbers(desk, desk.oleg, view="mine") == []
    assert await numbers(desk, desk.oleg, tool="bank.payBlind") == [3]
    assert await numbers(desk, desk.oleg, tool="bank", since=made[3].created_at) == [5, 4]
    assert await desk.gate.queue.count(desk.oleg) == 3
    with refused("invalid_cursor"):
        await desk.gate.queue.page(desk.ann, Filter(), after="99999999999999999999.1")


async def test_a_change_is_hinted_to_whoever_watches(desk, eventually):
    async with desk.working():
        heard = []
        desk.signals.subscribe("operations", heard.append)

        async def hinted():
            await desk.gate.decisions.withdraw(desk.ann, (await desk.propose(desk.ann)).id)
            await asyncio.sleep(0.5)
            return heard

        await eventually(hinted)
