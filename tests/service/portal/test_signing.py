"""The requester's and the operator's work, with no scripts."""

from datetime import UTC, datetime, timedelta

from tests.harness.orders import ask_for_order
from tests.harness.visitor import Visitor


async def confirmed_order(portal):
    employee = await portal.user()
    return await employee.approve(await ask_for_order(employee))


async def test_an_order_goes_from_the_chat_to_the_broker(visit, sandbox):
    employee = await (await visit("/chat")).press("Send", text="Купи 10 лотов Сбера")
    chat = employee.path
    await employee.user.settled(chat.removeprefix("/chat/"))
    await (await employee.open(chat)).press("Confirm")
    (order,) = (await employee.user.json("/operations"))["items"]
    assert "With: operator" in (await employee.open("/requests")).text

    operator = await visit(f"/queue?number={order['number']}", "operator")
    assert operator.all("title")[0].startswith("(")
    await operator.follow("Buy SBER (Сбербанк), lots: 10")
    assert operator.all("blockquote") == ["Купи 10 лотов Сбера"]
    await operator.press("Sign")

    await employee.user.until(order, "succeeded")
    assert await sandbox.broker.requests(employee.user.name) == 1
    assert (await employee.open(chat)).value("article [data-state]", "data-state") == "succeeded"


async def test_a_payment_needs_the_second_factor(visit, ask_for_payment):
    employee = await visit("/chat")
    payment, code = await ask_for_payment(employee), await employee.user.code()
    assert employee.all("[data-flag=new_payee]")
    assert "one thousand five hundred" in employee.text.lower()

    assert (await employee.press("Confirm", code="")).status == 403
    await employee.press("Confirm", code=code)
    assert (await employee.user.until(payment, "pending"))["awaiting"] == ["operator"]


async def test_the_second_operator_is_told_who_was_first(portal, visit):
    path = f"/operations/{(await confirmed_order(portal))['id']}"
    first, second = await visit(path, "operator", display_name="Первый"), await visit(path, "operator")
    await first.press("Sign")
    await second.press("Reject the operation", comment="Late")
    assert second.status == 409
    assert "Первый" in second.all("main [role=alert]")[0]


async def test_a_returned_payment_is_corrected_and_the_old_page_signs_nothing(visit, ask_for_payment):
    employee = await visit("/chat")
    payment = await ask_for_payment(employee)
    path = employee.path
    await employee.press("Confirm", code=await employee.user.code())
    late = await visit(path, "operator")
    await (await visit(path, "operator")).press("Return to the requester", comment="Wrong sum")
    assert "Wrong sum" in (await employee.open("/requests")).text

    assert len((await (await employee.open(path)).follow("To the chat")).all("article")) == 1
    await employee.follow("Correct")
    await employee.press("Save", {"field.amount": "сто с чем-то", "field.purpose": "Картон"})
    assert (employee.status, employee.value("[name='field.purpose']")) == (422, "Картон")
    await employee.press("Save", {"field.amount": "2 000,75"})
    assert employee.all("del") == ["was 1,500.50", "was Бумага"]
    assert employee.all("ins") == ["now 2,000.75", "now Картон"]

    await employee.user.decide(await employee.user.until(payment, "pending"), code=await employee.user.code())
    assert (await late.press("Sign", code=await late.user.code())).status == 409
    assert (await employee.user.until(payment, "pending"))["awaiting"] == ["operator"]

    await (await employee.open(path)).press("Withdraw the operation")
    await employee.user.until(payment, "withdrawn")


async def test_several_are_rejected_at_once_and_never_signed_at_once(portal, visit):
    *unwanted, kept = [await confirmed_order(portal) for _ in range(3)]
    operator = await visit("/queue", "operator")
    assert operator.all("main form[method=post] button") == ["Reject the chosen"]
    assert "Tick some" in (await operator.press("Reject the chosen", comment="Not today")).text

    await operator.press("Reject the chosen", chosen=[f"{each['id']}:{each['digest']}" for each in unwanted])
    states = [(await operator.user.json(f"/operations/{each['id']}"))["state"] for each in (*unwanted, kept)]
    assert states == ["rejected", "rejected", "pending"]


async def test_two_operators_settle_an_unknown_outcome(portal, visit, sandbox):
    employee = await portal.user()
    await sandbox.broker.fault("lose_reply", employee.name)
    await sandbox.broker.fault("look_up_down", employee.name)
    order = await employee.approve(await ask_for_order(employee))
    await (await portal.user("operator")).approve(order)
    await employee.until(order, "unknown")
    for _ in range(2):
        operator = await visit(f"/unknown?number={order['number']}", "operator")
        await operator.open(operator.value("[data-row]", "href"))
        await operator.press("Record", outcome="succeeded", note="It is in the broker's report")
    await employee.until(order, "succeeded")
    assert await sandbox.broker.requests(employee.name) == 1


async def test_a_deputy_signs_in_the_operators_place_until_that_ends(portal, visit):
    operator, deputy = await visit("/delegations", "operator", display_name="В отпуске"), await portal.user()
    last = datetime.now(UTC).date() + timedelta(days=3)
    await operator.press("Appoint", deputy="nobody-at-all", last=str(last))
    assert "There is no such user" in operator.text
    await operator.press("Appoint", deputy=deputy.name)

    page = await Visitor(portal, deputy).open(f"/operations/{(await confirmed_order(portal))['id']}")
    assert "You sign as the deputy of В отпуске" in page.text
    assert "(for В отпуске)" in (await page.press("Sign")).text
    assert "No deputies" in (await operator.press("End")).text


async def test_money_and_times_are_written_the_readers_way(portal, visit, ask_for_payment):
    english = await visit("/chat")
    await ask_for_payment(english)
    cookies = {"akcept_language": "ru", "akcept_zone": "Asia/Vladivostok"}
    russian = await Visitor(portal, english.user, **cookies).open(english.path)
    assert russian.all(".total") == ["1 500,50 ₽"]
    assert "1,500.50" in english.all(".total")[0]
    assert [page.value("time", "datetime")[-6:] for page in (english, russian)] == ["+03:00", "+10:00"]


async def test_a_card_names_values_and_writes_decimals_the_readers_way(portal, visit):
    order = await confirmed_order(portal)
    operator = await visit(f"/operations/{order['id']}", "operator")
    assert operator.all("dd")[1] == "Buy"
    await operator.follow("Correct")
    assert operator.all("[name='field.side'] option") == ["Buy", "Sell"]
    await operator.press("Save", {"field.price": "305,40"})
    await operator.press("Русский")
    assert operator.all("dd")[1] == "Покупка"
    assert [each.split()[-1] for each in operator.all("del, ins")] == ["305,50", "305,40"]
    await operator.follow("Исправить")
    for typed, cause in ("десять", "нужно целое число"), ("0", "нужно число не меньше 1"):
        await operator.press("Сохранить", {"field.lots": typed})
        assert f"Поле «Лотов»: {cause}." in operator.text


async def test_a_long_list_is_paged_and_a_wrong_filter_is_explained(visit):
    employee = await visit("/requests")
    assert "You have no operations yet" in employee.text
    for _ in range(52):
        await employee.user.new_thread()
    assert len((await employee.open("/chats")).all("[data-row]")) == 50
    assert len((await employee.follow("Next page")).all("[data-row]")) == 2
    assert "digits" in (await employee.open("/requests?number=ten")).text
    assert "Give a date like" in (await employee.open("/requests?since=yesterday")).text


async def test_an_order_on_margin_needs_its_requesters_tick(visit, sandbox):
    employee = await visit("/chat")
    await sandbox.broker.conditions(employee.user.name, cash=1000)
    order = (await employee.user.say(await employee.user.new_thread(), "Купи 1 лот Газпрома")).operation
    await employee.open(f"/operations/{order['id']}")
    flag = employee.value("form > .tick [name=consents][required]")
    assert (await employee.press("Confirm")).status >= 400
    assert "Requester’s consent" in (await employee.press("Confirm", consents=flag)).text
