import pytest
from playwright.async_api import expect

from tests.harness.browser import PHONE, button, check_page, say
from tests.harness.graphs import example_assistants


@pytest.fixture(scope="module")
async def host(new_server):
    async with new_server({"assistants": example_assistants()}) as server:
        yield server


async def test_a_long_task_is_planned_edited_answered_anew_and_forked(host, visit):
    page = await visit(await host.user("employee"), "/chat", at=host)
    await page.get_by_role("link", name="Аналитик").click()
    await check_page(page)

    await say(page, "Подготовь обзор портфеля")
    await expect(page.locator("#transcript .plan .done")).to_have_count(2)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="обзор.md").click()
    assert (await download.value).suggested_filename == "обзор.md"
    await check_page(page)

    await button(page, "Изменить запрос").click()
    await page.get_by_role("dialog").get_by_label("Сообщение").fill("Сколько стоит Газпром?")
    await page.get_by_role("dialog").get_by_role("button", name="Отправить").click()
    await expect(page.locator("#transcript .prose")).to_contain_text("GAZP")
    await expect(page.locator(".question")).to_have_text(["Сколько стоит Газпром?"])

    first = await page.locator("#transcript .prose").get_attribute("id")
    await button(page, "Ответить заново").click()
    await page.get_by_role("dialog").get_by_role("button", name="Ответить заново").click()
    await expect(page.locator(f"#transcript .prose:not([id='{first}'])")).to_contain_text("GAZP")
    await expect(page.locator("#transcript .prose")).to_have_count(1)

    source = page.url
    await button(page, "Продолжить в новом чате").click()
    await expect(page.get_by_text("Это копия")).to_be_visible()
    await expect(page.locator("#transcript .prose")).to_contain_text("GAZP")
    assert page.url != source


async def test_a_graph_is_drawn_and_its_question_is_answered_with_a_button(host, visit):
    page = await visit(await host.user("employee"), "/assistants", at=host, viewport=PHONE)
    await page.get_by_role("link", name="Корзина").click()
    await expect(page.locator(".node.gated")).to_contain_text(["purchase"])
    await check_page(page)

    await page.get_by_role("main").get_by_role("link", name="Новый чат").click()
    await say(page, "SBER")
    await expect(page.locator(".options")).to_be_visible()
    await check_page(page)
    await page.get_by_role("button", name="5", exact=True).click()
    await expect(page.get_by_role("article")).to_contain_text("Покупка SBER")
    await expect(page.locator(".options")).to_have_count(0)

    await say(page, "Ну что?")
    await expect(page.locator("#activity")).to_contain_text("ждёт подписи")
