"""docs/examples/own_portal in a browser, served from an origin of its own."""

import shutil
from pathlib import Path

from playwright.async_api import expect
from starlette.staticfiles import StaticFiles

from tests.harness.browser import running_chromium
from tests.harness.model import on_loopback

EXAMPLE = Path(__file__).parents[3] / "docs/examples/own_portal"
PASSWORD = "четыре длинных русских слова"


async def signed_in(browser, address, name):
    page = await (await browser.new_context()).new_page()
    await page.goto(f"http://{address}/")
    await page.get_by_label("Логин").fill(name)
    await page.get_by_label("Пароль").fill(PASSWORD)
    await page.get_by_role("button", name="Войти").click()
    return page


async def test_the_example_chats_and_signs_from_a_listed_origin_only(new_server, sandbox, tmp_path):
    pages = StaticFiles(directory=shutil.copytree(EXAMPLE, tmp_path / "portal"), html=True)
    async with (
        on_loopback(pages) as listed,
        on_loopback(pages) as unlisted,
        new_server({"cors": {"origins": [f"http://{listed}"]}}) as server,
        running_chromium() as browser,
    ):
        index = tmp_path / "portal/index.html"
        index.write_text(index.read_text().replace("http://127.0.0.1:8000", server.url))
        for name, role in [("own-portal-asker", "employee"), ("own-portal-signer", "operator")]:
            added = await server.cli("user", "add", name, "--role", role, "--password-stdin", stdin=PASSWORD)
            assert added.returncode == 0, added.stderr
        asker = await signed_in(browser, listed, "own-portal-asker")
        signer = await signed_in(browser, listed, "own-portal-signer")

        for text, shown in [
            ("/say <b>Привет</b>", "<b>Привет</b>"),
            ("Купи 3 лота Сбера", "ожидает подписи"),
        ]:
            await asker.get_by_label("Сообщение").fill(text)
            await asker.get_by_role("button", name="Отправить").click()
            await expect(asker.locator("#messages p:not(.user)").last).to_contain_text(shown)
        for page in (asker, signer):
            await expect(page.locator("article")).to_contain_text("SBER")
            assert await sandbox.broker.requests("own-portal-asker") == 0
            await page.get_by_role("button", name="Подписать").click()
            await expect(page.locator("article")).to_have_count(0)

        await expect(asker.locator(".operation").last).to_contain_text("Ответ системы")
        assert len(await sandbox.broker.effects("own-portal-asker")) == 1

        stranger = await signed_in(browser, unlisted, "own-portal-asker")
        await expect(stranger.get_by_role("alert")).to_have_text("Failed to fetch")
