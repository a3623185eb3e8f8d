from playwright.async_api import expect

from tests.harness.browser import PHONE, button, check_page
from tests.harness.registers import HEADER, WITH_REGISTER, as_csv, hand_in, rows_of


async def test_a_batch_is_signed_on_the_page_that_shows_every_item(visit, new_server, sandbox):
    async with new_server(WITH_REGISTER) as server:
        ann, oleg = await server.user("employee"), await server.user("operator")
        rows = rows_of(4, "<b>Оплата</b> пo счёту")
        thread, events = await hand_in(ann, as_csv([HEADER, *rows]))
        await sandbox.bank.fault("refuse", ann.name, times=1)

        page = await visit(ann, f"/chat/{thread}", at=server, outages=True)
        await expect(button(page, "Подтвердить")).to_have_count(0)
        await page.get_by_role("link", name="Открыть пакет").click()
        await expect(page.locator("#items li")).to_have_count(4)
        await expect(page.locator("#items li").first).to_contain_text("<b>Оплата</b>")
        await expect(page.locator("#items li mark")).to_have_count(4)
        await expect(page.locator("#items footer")).to_contain_text("12,00")
        await check_page(page)
        await page.get_by_label("Одноразовый код").fill(await ann.code())
        await button(page, "Подтвердить").click()
        await expect(page.get_by_text("Ваша подпись")).to_be_visible()

        phone = await visit(
            oleg, f"/operations/{events.operation['id']}", at=server, viewport=PHONE, outages=True
        )
        await oleg.approve(events.operation, code=await oleg.code())
        await expect(phone.locator("#items [data-state=succeeded]")).to_have_count(3)
        await expect(phone.locator("#items [data-state=failed]")).to_have_count(1)
        await check_page(phone)
        await phone.get_by_role("link", name="2", exact=True).click()
        await expect(phone.get_by_text("Позиция 2 пакета")).to_be_visible()
        await check_page(phone)


async def test_a_schedule_is_made_changed_paused_and_deleted(visit, server):
    ann = await server.user("employee")
    page = await visit(ann, "/schedules", refusals=[422])
    await page.get_by_role("link", name="Новое расписание").click()
    await page.get_by_label("Что сделать").fill("Какой <i>остаток</i> на счёте?")
    await page.get_by_label("Выражение cron").fill("* * * * *")
    await button(page, "Сохранить").click()
    await expect(page.get_by_role("alert")).to_contain_text("не меньше 5 мин")
    await check_page(page)
    await page.get_by_label("Выражение cron").fill("")
    await button(page, "Сохранить").click()
    await expect(page.get_by_text("По будням, 09:00")).to_be_visible()

    await page.get_by_role("link", name="Какой <i>остаток</i> на счёте?").click()
    await page.get_by_label("Дни").first.select_option("1 * *")
    await page.get_by_label("Часовой пояс").fill("Asia/Yekaterinburg")
    await button(page, "Сохранить").click()
    await expect(page.get_by_text("Первого числа месяца, 09:00")).to_be_visible()
    (saved,) = (await ann.json("/schedules"))["items"]
    assert saved["next_at"].endswith("-01T04:00:00Z")
    await check_page(page)

    phone = await visit(ann, "/schedules", viewport=PHONE)
    await button(phone, "Пауза").click()
    await expect(phone.get_by_text("на паузе")).to_be_visible()
    await check_page(phone)
    await button(phone, "Удалить").click()
    await phone.get_by_role("dialog").get_by_role("button", name="Удалить").click()
    await expect(phone.get_by_text("Расписаний нет")).to_be_visible()
