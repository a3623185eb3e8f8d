"""The days of security, the auditor and the administrator. These pages are read in English."""

import csv

import pyotp
import pytest
from playwright.async_api import expect

from tests.harness.browser import button, check_page, link
from tests.harness.markers import new_marker
from tests.harness.orders import ask_for_order


@pytest.fixture
def in_english(office, visit):
    async def in_english(role, path, **options):
        page = await visit(role and await office.user(role), "/sign-in", at=office, **options)
        await button(page, "English").click()
        await expect(button(page, "Sign in")).to_be_visible()
        await page.goto(path)
        return page

    return in_english


async def fill_dialog(page, opener, closer, **fields):
    await button(page, opener).click()
    dialog = page.get_by_role("dialog")
    for name, value in fields.items():
        await dialog.locator(f"[name={name}]").fill(value)
    await check_page(page)
    await button(dialog, closer).click()
    await expect(dialog).to_have_count(0)


async def test_security_stops_everything_restarts_it_and_erases_a_leaver(office, in_english, eventually):
    first, second = await in_english("security", "/stops"), await in_english("security", "/stops")
    await fill_dialog(first, "Stop everything", "Stop now", reason="A drill")
    await expect(first.get_by_text("Security has stopped all operations.")).to_be_visible()
    await button(first, "Restart").click()
    await expect(first.get_by_text("1 of 2")).to_be_visible()
    await second.reload()
    await button(second, "Restart").click()
    await expect(second.get_by_text("Everything is running")).to_be_visible()

    leaver = await office.user()
    await link(first, "Erasure").click()
    await fill_dialog(
        first, "Request an erasure", "Send for confirmation", person=leaver.name, reason="Asked"
    )
    await link(second, "Erasure").click()
    await fill_dialog(second, "Confirm", "Erase for good")

    async def finished():
        await second.reload()
        return await link(second, "Act").count()

    await eventually(finished)
    async with second.expect_download() as act:
        await link(second, "Act").click()
    assert leaver.name in (await (await act.value).path()).read_text(encoding="utf-8")


async def test_an_auditor_follows_an_operation_exports_and_verifies(office, in_english):
    employee, operator = await office.user(), await office.user("operator", display_name="=Оператор")
    order = await employee.approve(await ask_for_order(employee))
    await operator.decide(order, "reject", comment="Не по плану")

    page = await in_english("auditor", "/")
    await expect(page.get_by_role("img", name="Operations by outcome")).to_be_visible()
    await link(page, "Audit trail").click()
    await page.get_by_label("Operation no.").fill(str(order["number"]))
    await button(page, "Show").click()
    await expect(page.locator("[data-row]")).to_have_count(3)
    await link(page, f"No. {order['number']}").first.click()
    await expect(page.locator(".timeline > li > p")).to_have_text("Не по плану")

    async with page.expect_download() as export:
        await link(page, "Export to CSV").click()
    lines = (await (await export.value).path()).read_text(encoding="utf-8-sig").splitlines()
    cells = [cell for row in csv.reader(lines, delimiter=";") for cell in row]
    assert "operation.rejected" in cells
    assert not [cell for cell in cells if cell.startswith("=")]

    await page.goto("/audit/verification")
    await page.get_by_role("textbox").fill(await page.locator("#head").inner_text())
    await button(page, "Verify").click()
    await expect(page.get_by_text("The trail is intact")).to_be_visible()
    await check_page(page)


async def test_an_administrator_adds_an_operator_who_sets_up_their_account(in_english):
    name, admin = f"user-{new_marker().lower()}", await in_english("admin", "/people")
    await link(admin, "Add a person").click()
    await admin.get_by_label("User name").fill(name)
    await admin.get_by_label("operator").check()
    await admin.get_by_label("Temporary password").fill("a temporary one")
    await button(admin, "Send for confirmation").click()
    await expect(admin.get_by_text("The change waits")).to_be_visible()
    officer = await in_english("security", "/people")
    await button(officer, "Confirm").click()
    await expect(officer.get_by_role("heading", level=1)).to_have_text(name)

    newcomer = await in_english(None, "/account", refusals=[401, 403])
    await newcomer.get_by_label("User name").fill(name)
    await newcomer.get_by_label("Password").fill("a temporary one")
    await button(newcomer, "Sign in").click()
    await newcomer.get_by_label("New password").fill("known only to me")
    await newcomer.get_by_label("Password", exact=True).fill("a temporary one")
    await check_page(newcomer)
    await button(newcomer, "Sign in").click()
    await button(newcomer, "Set one up").click()
    await expect(newcomer.get_by_role("img", name="QR code")).to_be_visible()
    await check_page(newcomer)
    secret = await newcomer.locator("#secret").inner_text()
    await newcomer.get_by_label("One-time code").fill(pyotp.TOTP(secret).now())
    await button(newcomer, "Confirm").click()
    await fill_dialog(newcomer, "New token", "Create", label="Reports")
    await expect(newcomer.locator("#issued")).to_be_visible()

    await admin.goto(f"/people?q={name}")
    await link(admin, name).click()
    await button(admin, "Revoke").click()
    await expect(admin.get_by_text("There are no tokens.")).to_be_visible()
    await link(admin, "Systems").click()
    await button(admin, "Check").last.click()
    await expect(admin.locator(".findings .badge").first).to_have_text("in order")
    await check_page(admin)
