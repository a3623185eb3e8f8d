"""Each format as offices save it, and each cause for which a file is refused."""

import hashlib
import io
import zipfile
from datetime import date, timedelta

import docx
import openpyxl
import pytest

from akcept_graphs.knowledge.postings import Tokens
from akcept_graphs.knowledge.reading.causes import Unreadable
from akcept_graphs.knowledge.reading.passages import LONGEST, whole_text
from akcept_graphs.knowledge.reading.readers import Readers
from akcept_graphs.knowledge.settings import KnowledgeSettings
from tests.harness.documents import pdf_of, saved

PROSE = "Счёт № 17 оплачивают в течение трёх дней.\n\nЗа просрочку начисляется пеня."
FEW_WORDS = ["Оплатить счёт до пятницы.", "счёт получателя", "СРОЧНО", "Итого 1\u00a0500"]
REGISTER = [
    ["Получатель", "ИНН", "Сумма"],
    ["ООО «Ромашка», Тула", "0000123450", "1500,50"],
    ["Лютик", "", "20"],
]
AS_TEXT = "Получатель | ИНН | Сумма\nООО «Ромашка», Тула | 0000123450 | 1500,50\nЛютик |  | 20"


def new_readers(**settings):
    return Readers(KnowledgeSettings(**settings), Tokens(lambda term: hashlib.sha256(term).digest()))


@pytest.fixture(scope="module")
async def readers():
    readers = new_readers(text_characters=100_000)
    yield readers
    await readers.close()


async def text_of(readers, name, content):
    reading = await readers.read(name, content)
    assert not reading.problem, reading.problem.text
    return whole_text(reading.passages)


def archive(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name.replace("_", "/"), content)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
async def test_text_is_the_same_in_any_encoding(readers, encoding, ending):
    content = PROSE.replace("\n", ending).encode(encoding)
    assert await text_of(readers, "Счёт.TXT", content) == PROSE
    assert await text_of(readers, "a.html", f"<p>{PROSE}".replace("\n\n", "<p>").encode(encoding)) == PROSE


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize(
    "text",
    [
        *FEW_WORDS,
        "№ 5",
        "Да;Нет",
        "ДатаНачала=01.01.2027 РасчСчет=40702",
        "ООО «СтройИнвест»; ИП Ыхтымбаев А.Б.; в т.ч. НДС",
        "Счётчик;Расход" + " ДП-1;5 кВт·ч" * 50,
        "Договір набирає чинності після підписання і діє рік.",
    ],
    ids=lambda text: text[:20],
)
async def test_a_few_words_or_many_abbreviations_are_read_as_saved(readers, text, encoding):
    assert (await text_of(readers, "a.txt", text.encode(encoding))).split() == text.split()


@pytest.mark.parametrize("encoding", ["cp866", "koi8-r", "iso8859-5", "mac-cyrillic", "utf-16-le"])
@pytest.mark.parametrize(
    "text",
    [*FEW_WORDS, "Фамилия", "Договор подписан", "Имя;Сумма" + "\n1;1500" * 1000],
    ids=lambda text: text[:20],
)
async def test_another_code_page_is_refused_and_never_misread(readers, text, encoding):
    reading = await readers.read("a.txt", text.encode(encoding))
    assert (reading.problem and reading.problem.code, reading.passages) == ("garbled_text", [])


@pytest.mark.parametrize(("named", "encoding"), [("Windows", "cp1251"), ("DOS", "cp866"), ("DOS", "utf-8")])
async def test_a_statement_from_1c_is_read_in_the_code_page_that_it_names(readers, named, encoding):
    lines = ["1CClientBankExchange", "ВерсияФормата=1.03", f"Кодировка={named}"]
    lines += [
        "СекцияДокумент=Платежное поручение",
        "НазначениеПлатежа=Оплата по счёту № 17",
        "КонецДокумента",
    ]
    text = "\r\n".join(lines)
    assert "НазначениеПлатежа=Оплата по счёту № 17" in await text_of(readers, "a.txt", text.encode(encoding))


@pytest.mark.parametrize("stray", ["\x1b", "\x1a\x1a", "\x07 "])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
async def test_a_stray_control_character_does_not_change_the_encoding(readers, stray, encoding):
    for padding in "", " ":
        assert await text_of(readers, "a.txt", (PROSE + stray + padding).encode(encoding)) == PROSE


@pytest.mark.parametrize("separator", [";", ",", "\t"])
@pytest.mark.parametrize("title", ["", "Реестр за январь, 2027\r\n\r\n"])
async def test_a_csv_is_the_same_with_any_separator(readers, separator, title):
    lines = (separator.join(f'"{cell}"' if separator in cell else cell for cell in row) for row in REGISTER)
    content = (title + "\r\n".join(lines)).encode("cp1251")

    assert (await text_of(readers, "реестр.csv", content)).endswith(AS_TEXT)
    (table,), _ = await readers.tables("реестр.csv", content)
    assert table.rows[2 if title else 0 :] == REGISTER


async def test_a_workbook_reads_as_excel_shows_it_and_each_passage_knows_its_columns(readers):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Январь"
    for row in ["Реестр платежей"], [], ["Отдел", "ИНН", "Дата", "Сумма"]:
        sheet.append(row)
    for n in range(60):
        sheet.append(["Закупки" if n == 0 else None, 123450, date(2027, 1, 15), 1500.5])
        sheet.cell(n + 4, 2).number_format, sheet.cell(n + 4, 4).number_format = "0" * 10, "#,##0.00"
    sheet.merge_cells("A1:D1")
    sheet.merge_cells("A4:A63")
    sheet.row_dimensions[5].hidden = True
    sheet.append(["Итого", None, None, "=SUM(D4:D63)"])

    reading = await readers.read("реестр.xlsx", saved(book))
    (table,), notice = await readers.tables("реестр.xlsx", saved(book))

    last = reading.passages[-1]
    assert "Закупки | 0000123450 | 15.01.2027 | 1500,50\n" in last.text
    assert (last.section, last.columns) == ("Январь", "Отдел | ИНН | Дата | Сумма")
    assert "формул" in notice.ru
    assert reading.notice == notice
    assert (table.rows[2][0], table.hidden_rows) == ("Отдел", [5])


async def test_a_word_document_keeps_its_order_sections_clause_numbers_and_merged_cells(readers):
    document = docx.Document()
    document.add_heading("Оплата", 1)
    for clause in "Аванс вносится сразу.", "Остаток вносится потом.":
        document.add_paragraph(clause, style="List Number")
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Тула"
    table.cell(0, 1).text, table.cell(1, 1).text = "10", "20"
    document.add_paragraph("Конец.")

    (passage,) = (await readers.read("договор.docx", saved(document))).passages

    assert passage.section == "Оплата"
    assert passage.text.split("\n\n")[1:3] == ["1. Аванс вносится сразу.", "2. Остаток вносится потом."]
    assert passage.text.rstrip().endswith("Тула | 10\nТула | 20\nКонец.")


async def test_html_gives_only_what_a_browser_shows(readers):
    page = (
        "<style>p{}</style><script>x()</script><h1>Итоги</h1><table><tr><td rowspan=2>А<td>1<tr><td>2</table>"
    )
    assert await text_of(readers, "a.htm", page.encode()) == "Итоги\n\nА | 1\nА | 2"


async def test_a_pdf_says_which_of_its_pages_are_scans(readers):
    reading = await readers.read("a.pdf", pdf_of("The first page", "", "", "The last page"))

    assert [(each.page, each.text.strip()) for each in reading.passages] == [
        (1, "The first page"),
        (4, "The last page"),
    ]
    assert reading.notice.en.startswith("Page 2–3: a scan")


async def test_passages_are_bounded_and_lose_nothing(readers):
    text = "Длинное предложение о поставке товара. " * 300 + "7" * 5000

    passages = (await readers.read("a.txt", text.encode())).passages

    assert max(len(each.text) for each in passages) <= LONGEST
    assert whole_text(passages) == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"\xef\xbb\xbf \r\n", "empty_file"),
        ("a.docx", saved(docx.Document()), "empty_file"),
        ("a.pdf", pdf_of(""), "scan"),
        ("a.jpg", b"\xff\xd8\xff\xe0", "scan"),
        ("a.txt", (PROSE * 3).encode("cp1251").decode("latin-1").encode(), "garbled_text"),
        ("a.txt", (PROSE * 3).encode().decode("cp1251", "replace").encode(), "garbled_text"),
        ("a.txt", (PROSE * 3).encode("utf-16-be"), "garbled_text"),
        ("a.txt", bytes(range(256)) * 8, "garbled_text"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (
            "a.pdf",
            pdf_of("Text").replace(
                b"/Root",
                b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O (%s) /U (%s) >> /Root"
                % (b"o" * 32, b"u" * 32),
            ),
            "password",
        ),
        ("a.pdf", pdf_of("Text")[:60], "damaged_file"),
        ("a.docx", archive(word_document="<broken"), "damaged_file"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "unsupported_format"),
        ("a.txt", b"word " * 30_000, "too_much_text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_refusal_names_its_cause(readers, name, content, cause):
    reading = await readers.read(name, content)
    assert (reading.problem and reading.problem.code, reading.passages) == (cause, [])


async def test_an_archive_that_swells_is_refused_before_it_is_unpacked(readers):
    honest = archive(word_document="x" * 1000)
    swollen = honest.replace((1000).to_bytes(4, "little"), (2**30).to_bytes(4, "little"))

    assert (await readers.read("a.docx", swollen)).problem.code == "unpacks_too_large"
    with pytest.raises(Unreadable, match="not_a_table"):
        await readers.tables("a.pdf", pdf_of("Text"))


async def test_a_reader_is_stopped_at_its_cap_on_time():
    readers = new_readers(read_within=timedelta(milliseconds=1))
    assert (await readers.read("a.txt", PROSE.encode() * 10_000)).problem.code == "reading_too_slow"


async def test_a_reader_is_stopped_at_its_cap_on_memory_and_the_next_file_is_read():
    readers = new_readers(reader_megabytes=384)

    greedy = await readers.read("a.html", b"<i>a</i>" * 2_000_000)

    assert greedy.problem.code in ("reading_out_of_memory", "reader_crashed")
    assert await text_of(readers, "a.txt", PROSE.encode()) == PROSE
    await readers.close()
