import re

from playwright.async_api import expect

from akcept_security.identity.changes import NewAccount
from tests.harness.browser import button, check_page, say, visiting


async def test_an_order_is_asked_for_signed_and_sent_once_across_crashes(chromium, new_server, sandbox):
    async with new_server() as server:
        for role in "employee", "operator":
            account = NewAccount(name=f"story-{role}", roles={role}, password="a long password")
            await server.identity.accounts.add(None, account)
        async with (
            visiting(chromium, server.url, outages=True) as employee,
            visiting(chromium, server.url, outages=True) as operator,
        ):
            for page, role in (employee, "employee"), (operator, "operator"):
                await page.goto("/")
                await page.get_by_label("Имя пользователя").fill(f"story-{role}")
                await page.get_by_label("Пароль").fill("a long password")
                await button(page, "Войти").click()
            await expect(operator.get_by_text("Всё подписано")).to_be_visible()

            await say(employee, "Купи 10 лотов Сбера")
            card = employee.get_by_role("article")
            await expect(card).to_contain_text("Покупка SBER")
            await check_page(employee)
            assert await sandbox.broker.requests("story-employee") == 0
            await server.restart()
            await button(card, "Подтвердить").click()

            await expect(operator).to_have_title(re.compile(r"^\(1\) "))
            await operator.get_by_role("link", name="Покупка SBER").click()
            await expect(operator.get_by_text("Купи 10 лотов Сбера")).to_be_visible()
            await check_page(operator)
            await server.restart()
            await button(operator, "Подписать").click()

            await expect(card.locator("[data-state=succeeded]")).to_be_visible()
            await expect(employee.locator("#transcript > .notice")).to_contain_text("Заявка исполнена")
            await expect(operator.locator("[data-state=succeeded]")).to_be_visible()
        assert await sandbox.broker.requests("story-employee") == 1
