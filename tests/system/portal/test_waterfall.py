import pytest

from tests.harness.browser import DESKTOP, PHONE, button, check_page, link


@pytest.mark.parametrize(("viewport", "lots"), [(DESKTOP, 13), (PHONE, 14)], ids=["desktop", "phone"])
async def test_the_waterfall_from_an_answer_and_for_security(server, visit, viewport, lots, tmp_path):
    user, request = await server.user("employee"), f"Купи {lots} лотов Сбера"
    thread = await user.new_thread()
    run = (await user.say(thread, request)).named("done")[-1]["run"]

    page = await visit(user, f"/chat/{thread}", viewport=viewport)
    await link(page, "Как получен ответ").click()
    await page.locator(".waterfall summary").nth(1).click()
    await page.locator(".waterfall details[open]").get_by_text("305.5").wait_for()
    bars = [await bar.bounding_box() for bar in await page.locator(".waterfall rect").all()]
    assert len(bars) == 5 and [bar["x"] for bar in bars] == sorted(bar["x"] for bar in bars)
    await check_page(page)
    await page.screenshot(path=tmp_path / "owner.png", full_page=True)

    page = await visit(await server.user("security"), f"/traces/{run}", viewport=viewport)
    await check_page(page)
    await page.get_by_label("Зачем вам нужно содержимое?").fill("Жалоба № 7")
    await button(page, "Открыть содержимое").click()
    await page.get_by_text("Вы открыли данные другого человека").wait_for()
    await page.locator(".waterfall summary").first.click()
    await page.get_by_text(request).wait_for()
    await check_page(page)
    await page.goto("/traces")
    await page.screenshot(path=tmp_path / "list.png", full_page=True)
