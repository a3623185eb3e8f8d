"""Chromium at the portal. A console error, a CSP violation or a foreign request fails the test."""

import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

AXE = Path(__file__).parents[1] / "system/portal/node_modules/axe-core/axe.min.js"
DESKTOP = {"width": 1280, "height": 860}
PHONE = {"width": 375, "height": 740}
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

expect.set_options(timeout=30_000)


@asynccontextmanager
async def running_chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "chromium is not on PATH"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        await browser.close()


@asynccontextmanager
async def visiting(browser, url, token=None, *, refusals=(), outages=False, **options):
    """A page in a new profile. The test provokes `refusals` (HTTP statuses) and `outages` on purpose."""
    options = {"viewport": DESKTOP, "timezone_id": "Europe/Moscow"} | options
    context = await browser.new_context(base_url=url, **options)
    context.set_default_timeout(30_000)
    faults = []

    def heard(message):
        status = re.search(r"responded with a status of (\d+)", message.text)
        expected = (status and int(status[1]) in refusals) or (outages and "net::ERR_" in message.text)
        if message.type == "error" and not expected:
            faults.append(f"{message.text} {message.location.get('url')}")

    context.on("console", heard)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
    if token:
        await context.add_cookies([{"name": "akcept_session", "value": token, "url": url}])
    try:
        yield await context.new_page()
        assert not faults
    finally:
        await context.close()


async def check_page(page):
    """Nothing serious by axe, and nothing wider than the window."""
    assert AXE.exists(), "run `npm ci --prefix tests/system/portal`"
    await page.wait_for_load_state()
    await page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    found = await page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']}).then(r => r.violations)"
    )
    serious = [
        (each["id"], each["nodes"][0]["html"][:200], each["nodes"][0]["failureSummary"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]
    assert not serious, (page.url, serious)
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


async def say(page, text):
    await page.get_by_label("Сообщение", exact=True).fill(text)
    await button(page, "Отправить").click()
