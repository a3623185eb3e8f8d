"""Every screen of a new demo. With SCREENSHOTS naming a folder, a picture of each is left there."""

import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.harness.browser import DESKTOP, PHONE, check_page, visiting
from tests.harness.demo import running_demo
from tests.harness.server import AKCEPT, environment_with

ACCOUNTS = ("employee", "operator", "admin", "security")
# The first link of each kind on a page leads to a screen of its own.
DEEPER = """[data-row], .item.thread, .answer a[href^='/traces'], td a[href^='/audit'], main a[href$='/edit'],
    .heading a.button:not([download])"""


@pytest.fixture(scope="module")
async def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    command = [*AKCEPT, "demo", "--port", "0", "--data-dir", folder / "demo"]
    async with running_demo(command, folder / "demo.log", env=environment_with()) as demo:
        yield demo


def screen_of(path):
    return re.sub(r"[0-9a-f-]{32,36}", "id", path.partition("?")[0]).strip("/").replace("/", "-")


@pytest.mark.parametrize(("size", "theme", "language"), [(DESKTOP, "light", "ru"), (PHONE, "dark", "en")])
async def test_every_screen_of_the_demo_is_filled_accessible_and_fits(chromium, demo, size, theme, language):
    url, seen, empty = str(demo.http.base_url).rstrip("/"), set(), []

    async def look(page):
        await check_page(page)
        screen = screen_of(page.url.removeprefix(url))
        if await page.locator(".empty").count():
            empty.append(screen)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=Path(folder, f"{screen}-{size['width']}-{theme}.png"), full_page=True)

    async with visiting(chromium, url, viewport=size, color_scheme=theme) as page:
        await page.context.add_cookies([{"name": "akcept_language", "value": language, "url": url}])
        await page.goto("/sign-in")
        await look(page)
        for account in ACCOUNTS:
            await page.goto("/sign-in")
            await page.locator(f"form:has([name=username][value={account}]) button").click()
            await expect(page.locator(".sidebar")).to_be_attached()
            paths = await links(page, ".sidebar a.item")
            # A card differs with its reader.
            seen.discard("operations-id")
            # The list grows as it is walked.
            for path in paths:
                if screen_of(path) not in seen:
                    seen.add(screen_of(path))
                    await page.goto(path)
                    await look(page)
                    paths += await links(page, DEEPER)
    assert {"operations-id", "audit-operations-id", "audit-verification", "people-new", "keys"} <= seen
    assert empty == []


async def test_the_demo_takes_its_visitor_from_a_payment_to_its_signature(chromium, demo):
    async with visiting(chromium, str(demo.http.base_url).rstrip("/")) as page:
        await page.goto("/")
        await page.get_by_role("button", name="Сотрудник").click()
        await expect(page.get_by_text("Это не языковая модель")).to_be_visible()
        await page.get_by_role("button", name="за бумагу").click()
        await page.get_by_role("button", name="Подтвердить").click()
        await page.locator(".button.dashed").click()
        await page.get_by_role("button", name="Подписать").click()
        await expect(page.locator("[data-state=succeeded]")).to_be_visible()


def links(page, selector):
    return page.locator(selector).evaluate_all("links => links.map(link => link.getAttribute('href'))")
