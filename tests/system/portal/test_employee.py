import re

from playwright.async_api import expect

from tests.harness.browser import PHONE, button, check_page, link, say
from tests.harness.markers import new_marker

ANSWER = (
    "/say | Бумага | Цена |<br>|---|--:|<br>| SBER | 305,50 |<br><br>```<br>print(1)<br>```<br><br>"
    "![график](https://example.invalid/a.png) <img src=x>"
)


async def test_an_employee_asks_rates_renames_finds_and_deletes(server, visit):
    page = await visit(await server.user(), "/")
    await check_page(page)
    await page.get_by_role("button", name="Сколько стоит Газпром?").click()
    await expect(page.locator("#transcript .prose")).to_contain_text("GAZP")

    await page.get_by_label("Сообщение", exact=True).fill(ANSWER)
    await page.keyboard.press("Enter")
    answer = page.locator("#transcript .answer").nth(1)
    await expect(answer.get_by_role("cell", name="305,50")).to_be_visible()
    await expect(answer.locator("pre")).to_have_text("print(1)")
    await expect(answer.locator(".link-target")).to_have_text("example.invalid/a.png")
    await expect(answer.locator("img")).to_have_count(0)

    await button(answer, "Плохой ответ").click()
    await answer.get_by_role("textbox").fill("Нет даты котировки")
    await check_page(page)
    await button(answer, "Сохранить").click()
    await expect(page.locator("#toast")).to_be_visible()
    await page.reload()
    await expect(button(answer, "Плохой ответ")).to_have_attribute("aria-pressed", "true")
    await expect(answer.locator("[name=comment]")).to_have_value("Нет даты котировки")

    await button(page, "Переименовать").click()
    await page.get_by_label("Название").fill("Котировки")
    await check_page(page)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Котировки")
    await link(page, "Поиск по чатам").click()
    await page.get_by_role("searchbox").fill("газпром")
    await button(page, "Найти").click()
    await link(page.get_by_role("main"), "Котировки").click()
    await button(page, "Удалить").click()
    await button(page, "Удалить чат").click()
    await expect(page.get_by_text("Чат удалён")).to_be_visible()
    await expect(link(page, "Котировки")).to_have_count(0)


async def test_a_half_written_answer_survives_a_reload_and_can_be_stopped(server, sandbox, visit):
    marker, page = new_marker(), await visit(await server.user(), "/chat")
    await sandbox.model.fault("stall", marker)
    await say(page, f"{marker}\n/say Первая часть. Вторая часть.\n/chunks 2")
    await expect(page.locator("#draft")).to_contain_text("Первая")
    await page.reload()
    await expect(page.locator("#draft")).to_contain_text("Первая")

    await button(page, "Стоп").click()
    await expect(page.locator("#transcript .answer")).to_contain_text("Остановлен")
    await expect(page.locator("#transcript .answer")).not_to_contain_text("Вторая часть")
    await expect(button(page, "Стоп")).to_be_hidden()
    await say(page, "/say Продолжаем")
    await expect(page.locator("#transcript .prose").last).to_have_text("Продолжаем")


async def test_a_dropped_connection_loses_neither_the_answer_nor_what_is_typed(server, sandbox, visit):
    user, marker = await server.user(), new_marker()
    page = await visit(user, "/chat", outages=True)
    await sandbox.model.fault("stall", marker)
    await say(page, f"{marker}\n/say Первая часть. Вторая часть.\n/chunks 2")
    await expect(page.locator("#draft")).to_contain_text("Первая")

    await page.context.set_offline(True)
    # Being offline leaves an open stream alone. This cuts it.
    await page.evaluate("window.stop()")
    await sandbox.model.clear(marker)
    await user.settled(page.url.rpartition("/")[2])
    await say(page, "/say Снова на связи")
    await expect(page.locator("#toast")).to_be_visible()

    await page.context.set_offline(False)
    await expect(page.locator("#transcript .prose")).to_have_text(["Первая часть. Вторая часть."])
    await button(page, "Отправить").click()
    await expect(page.locator("#transcript .prose").last).to_have_text("Снова на связи")
    await expect(page.locator(".question")).to_have_count(2)


async def test_the_chat_says_what_is_being_done_and_what_went_wrong(server, sandbox, visit):
    marker, page = new_marker(), await visit(await server.user(), "/chat")
    await sandbox.model.fault("hang", marker, skip=1)
    await say(page, f"{marker}\n/call broker_get_portfolio")
    await expect(page.locator("#activity")).to_contain_text("Портфель")
    await page.reload()
    await expect(page.locator("#activity")).to_contain_text("Портфель")
    await sandbox.model.clear(marker)

    await sandbox.model.fault("status", failing := new_marker(), value=400)
    await say(page, failing)
    await expect(page.locator("#transcript [role=alert] code")).to_have_text(re.compile(r"\w{8}"))
    await check_page(page)


async def test_on_a_phone_a_card_is_confirmed_comes_back_is_corrected_and_withdrawn(server, visit):
    user, operator = await server.user(), await server.user("operator")
    page = await visit(user, "/chat", viewport=PHONE, has_touch=True, is_mobile=True)
    await say(page, "Купи 7 лотов Роснефти")
    card = page.get_by_role("article")
    await button(card, "Подтвердить").click()
    await expect(button(card, "Подтвердить")).to_have_count(0)
    await check_page(page)

    (order,) = (await user.json("/operations"))["items"]
    (await operator.decide(order, "return", comment="Хватит пяти")).raise_for_status()
    await expect(card).to_contain_text("Хватит пяти")
    await button(page, "Меню").click()
    await link(page, "Мои операции").click()
    await expect(page.get_by_role("row").last).to_contain_text("Хватит пяти")
    await page.go_back()

    await link(card, "Исправить").click()
    await page.locator("[name='field.lots']").fill("5")
    await button(page, "Сохранить").click()
    await expect(page.locator("ins")).to_contain_text("5")
    await link(page, "В чат").click()
    await button(card, "Отозвать").click()
    await button(card, "Отозвать операцию").click()
    await expect(card.locator("[data-state=withdrawn]")).to_be_visible()


async def test_earlier_messages_are_fetched_above_the_latest(server, visit):
    user = await server.user()
    thread = await user.new_thread()
    for number in range(22):
        await user.say(thread, f"/say Ответ {number}")
    page = await visit(user, f"/chat/{thread}")
    await expect(page.locator("#transcript .prose")).to_have_count(20)
    await page.locator("#earlier").click()
    await expect(page.locator("#transcript .prose")).to_have_text([f"Ответ {n}" for n in range(22)])
