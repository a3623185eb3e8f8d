"""Documents, attachments and memory in a browser."""

from playwright.async_api import expect

from tests.harness.browser import PHONE, button, check_page, link, say
from tests.harness.documents import INVOICE, pdf_of, upload

FILLER = "".join(
    f"## Раздел {n}\n\nОбщие слова о порядке работы в подразделении номер {n}.\n\n" for n in range(60)
)
RULES = f"{FILLER}## Командировки\n\nСуточные по России составляют 700 рублей. <b>Не разметка</b>\n"


def file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


async def test_a_collection_is_made_filled_shared_and_cited(server, visit):
    owner, colleague = await server.user(), await server.user()
    page = await visit(owner, "/knowledge", refusals=[422])
    await check_page(page)
    await button(page, "Новая коллекция").click()
    await page.get_by_label("Название").fill("Регламенты отдела")
    await button(page, "Создать").click()
    await page.get_by_label("Добавить файлы").set_input_files(
        [file("Положение о поездках.md", RULES.encode("cp1251")), file("Приказ.pdf", pdf_of(""))]
    )
    await button(page, "Загрузить").click()
    await expect(page.get_by_text("скан без текстового слоя")).to_be_visible()
    await check_page(page)
    for name, told in ("нет такого", "Пользователя нет такого нет."), (colleague.name, "Доступ изменён."):
        if not await page.get_by_role("dialog").is_visible():
            await button(page, "Доступ").click()
        await page.get_by_role("group", name="Читатели").get_by_label("Имена пользователей").fill(name)
        await check_page(page)
        await button(page, "Сохранить").click()
        await expect(page.get_by_text(told).first).to_be_attached()

    theirs = await visit(colleague, "/chat", viewport=PHONE, color_scheme="dark", refusals=[404])
    await say(theirs, "Какие суточные в командировке?")
    await expect(link(theirs, "1")).to_be_visible()
    await check_page(theirs)
    await link(theirs, "1").click()
    cited = theirs.locator("#cited")
    await expect(cited).to_contain_text("700 рублей. <b>Не разметка</b>")
    await expect(cited).to_be_in_viewport()
    await expect(button(theirs, "Удалить")).to_have_count(0)
    await check_page(theirs)

    await link(page, "Положение о поездках.md").click()
    await button(page, "Доступ").click()
    await button(page, "Сохранить").click()
    await expect(page.get_by_text("свой список читателей")).to_be_visible()
    assert (await theirs.reload()).status == 404
    await button(page, "Вернуть читателей коллекции").click()
    await expect(page.get_by_text("свой список читателей")).to_have_count(0)
    await upload(owner, "Регламенты отдела", "Положение о поездках.md", "Суточные отменены.")
    await theirs.reload()
    await expect(theirs.get_by_text("документ заменили")).to_be_visible()
    await expect(cited).to_have_count(0)


async def test_a_search_result_opens_at_its_page(server, visit):
    person = await server.user()
    await upload(
        person, "Договоры", "Договор.pdf", pdf_of("General terms of supply", "Penalty under contract DP-17")
    )
    page = await visit(person, "/knowledge")

    await page.get_by_role("searchbox", name="Вопрос").fill("dp-17 penalties")
    await button(page, "Найти").click()

    await expect(page.locator(".hits b").first).to_have_text("Penalty")
    await expect(page.get_by_text("стр. 2")).to_be_visible()
    await check_page(page)
    await link(page, "Договор.pdf").click()
    await expect(page.locator(".page-number:has(+ #cited)")).to_have_text("Страница 2")


async def test_an_invoice_is_attached_and_its_signer_opens_it(server, visit):
    employee, operator = await server.user("employee"), await server.user("operator")
    thread = await employee.new_thread()
    page = await visit(employee, f"/chat/{thread}", refusals=[422])
    content = INVOICE.replace("42 500", "42 517").encode("cp1251")
    await page.get_by_label("Приложить файл").set_input_files(file("Счёт 217.txt", content))
    await page.get_by_label("Приложить файл").set_input_files(file("Битый.docx", b"PK\x03\x04"))
    await say(page, "Оплати счёт")
    await expect(page.get_by_text("Битый.docx: Файл повреждён")).to_be_visible()
    await check_page(page)

    await button(page, "Убрать файл: Битый.docx").click()
    await button(page, "Отправить").click()

    await expect(page.locator(".card")).to_contain_text("Счёт 217.txt")
    await expect(page.locator("#chosen")).to_be_empty()
    await check_page(page)
    (operation,) = (await employee.json("/operations"))["items"]
    await employee.approve(operation, code=await employee.code())
    theirs = await visit(operator, f"/operations/{operation['id']}")
    await theirs.get_by_role("link", name="Счёт 217.txt").click()
    await expect(theirs.get_by_text("Итого к оплате")).to_be_visible()
    await check_page(theirs)
    async with theirs.expect_download() as started:
        await link(theirs, "Скачать файл").click()
    download = await started.value
    assert (await download.path()).read_bytes() == content


async def test_a_new_chat_takes_a_file_without_scripts(server, visit):
    page = await visit(await server.user(), "/chat", java_script_enabled=False)
    await page.get_by_label("Приложить файл").set_input_files(file("Счёт.txt", INVOICE.encode()))
    await say(page, "Что в файле про бумагу?")

    await page.get_by_role("link", name="1", exact=True).click()

    await expect(page.locator("#cited")).to_contain_text("Бумага офисная")


async def test_memory_is_seen_corrected_and_erased(server, visit):
    person = await server.user()
    await person.say(await person.new_thread(), "Запомни, что я плачу со счёта в Сбере")
    page = await visit(person, "/memory", viewport=PHONE)
    await check_page(page)

    await button(page, "Исправить").click()
    await page.get_by_role("dialog").get_by_label("Что запомнить").fill("Я плачу со счёта в ВТБ")
    await button(page, "Сохранить").click()

    await expect(page.locator("p.verbatim")).to_have_text("Я плачу со счёта в ВТБ")
    await button(page, "Забыть").click()
    await expect(page.get_by_text("В памяти пусто")).to_be_visible()
