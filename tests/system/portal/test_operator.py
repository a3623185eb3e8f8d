import re

from playwright.async_api import expect

from tests.harness.browser import button, check_page, link
from tests.harness.orders import ask_for_order


async def confirmed_payment(employee, amount):
    payment = (await employee.say(await employee.new_thread(), f"Оплати ООО «Лютик» {amount} ₽")).operation
    return await employee.approve(payment, code=await employee.code())


async def test_an_operator_works_the_live_queue_from_the_keyboard(office, visit, sandbox):
    employee, operator = await office.user(), await office.user("operator")
    page = await visit(operator, "/", at=office)
    await expect(page.get_by_text("Всё подписано")).to_be_visible()
    payment = await confirmed_payment(employee, 2500)
    orders = [await employee.approve(await ask_for_order(employee)) for _ in range(3)]
    await expect(page).to_have_title(re.compile(r"^\(4\) "))
    await expect(page.locator("[data-row]")).to_have_count(4)
    await check_page(page)

    for key in "j", "Enter":
        await page.keyboard.press(key)
    await expect(page.get_by_text("Две тысячи пятьсот рублей")).to_be_visible()
    await check_page(page)
    await page.keyboard.press("s")
    await page.keyboard.type(await operator.code())
    await page.keyboard.press("Enter")
    await expect(page.locator("[data-state=succeeded]")).to_be_visible()
    assert len(await sandbox.bank.effects(employee.name)) == 1

    await page.wait_for_load_state()
    await page.keyboard.press("n")
    await page.wait_for_url(f"**/{orders[0]['id']}")
    await page.keyboard.press("r")
    await page.keyboard.type("Не по плану")
    await check_page(page)
    await button(page, "Отклонить операцию").click()
    await expect(page.locator("[data-state=rejected]")).to_be_visible()

    await page.wait_for_load_state()
    await page.keyboard.press("u")
    await page.wait_for_url("**/queue")
    for key in "jxjx":
        await page.keyboard.press(key)
    await page.locator("#rejections [name=comment]").fill("Торги закрыты")
    await button(page, "Отклонить выбранные").click()
    await expect(page.get_by_text("Всё подписано")).to_be_visible()
    states = [(await employee.json(f"/operations/{each['id']}"))["state"] for each in (payment, *orders)]
    assert states == ["succeeded", "rejected", "rejected", "rejected"]


async def test_an_open_card_shows_a_change_and_a_colleagues_signature(office, visit):
    employee, colleague = await office.user(), await office.user("operator", display_name="Сменщик")
    order = await employee.approve(await ask_for_order(employee))
    page = await visit(await office.user("operator"), f"/operations/{order['id']}", at=office)

    revision = {"digest": order["digest"], "arguments": order["arguments"] | {"lots": 150}}
    order = (await employee.post(f"/operations/{order['id']}/revisions", json=revision)).json()
    await expect(page.locator(".if-changed")).to_be_visible()
    await expect(page.locator("ins")).to_contain_text("150")

    await employee.decide(order)
    await colleague.approve(order)
    await expect(page.locator(".signatures")).to_contain_text("Сменщик")
    await expect(button(page, "Подписать")).to_have_count(0)


async def test_signing_and_returning_work_with_scripts_off(office, visit):
    employee, operator = await office.user(), await office.user("operator")
    payment = await confirmed_payment(employee, 3100)
    order = await employee.approve(await ask_for_order(employee))
    page = await visit(operator, "/queue", at=office, java_script_enabled=False)
    await link(page, "Платёж: ООО «Лютик»").click()
    await page.get_by_label("Одноразовый код").fill(await operator.code())
    await button(page, "Подписать").click()
    await employee.until(payment, "succeeded")

    await link(page, "Следующая на подпись").click()
    await button(page, "Вернуть").click()
    await page.get_by_role("dialog").get_by_role("textbox").fill("Уточните цену")
    await page.get_by_role("dialog").locator("button.primary").click()
    await expect(page.locator("[data-state]")).to_have_text(re.compile("возвращена", re.IGNORECASE))
    assert (await employee.until(order, "pending"))["awaiting"] == ["requester"]
    (await employee.post(f"/operations/{order['id']}/withdrawal", json={})).raise_for_status()


async def test_a_page_left_open_says_when_its_session_has_ended(server, visit):
    operator = await server.user("operator")
    page = await visit(operator, "/queue", refusals=[401], outages=True)
    await operator.delete("/sessions/current")
    await expect(page.locator("#signed-out")).to_be_visible(timeout=50_000)
