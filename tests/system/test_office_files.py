"""Real files from ispras/dedoc (Apache 2.0) and kilylabs/client-bank-exchange-php (MIT), through the API."""

import os
import re
from pathlib import Path

import docx
import pytest
from docx.oxml.ns import qn

from tests.harness.documents import found, upload

FILES = Path(os.environ["AKCEPT_OUTSIDE_DATA"], "files")
TEXTS = {
    "1c_statement_vtb24_cp1251.txt": "cp1251",
    "plain_cp1251.txt": "cp1251",
    "fstec_order_21_utf8_bom.txt": "utf-8-sig",
}
REFUSED = {"fstec17_no_text_layer.pdf": "scan", "law_garbled_text_layer.pdf": "garbled_text"}
ASKED = [
    ("1c_statement_vtb24_cp1251.txt", "платежное поручение на 2 762,80", "Сумма=2762.80", None),
    ("plain_cp1251.txt", "кавалеры ордена подвязки", "кавалер ордена Подвязки", None),
    ("fstec_order_21_utf8_bom.txt", "ЗНИ.3", "Контроль перемещения машинных носителей", None),
    ("tz_personal_data_protection.docx", "код бюджетной классификации", "700-0410-1320300010-242", None),
    ("gdp_tables_text_layer.pdf", "сальдо бюджета", "-3,7 -3,2 -2,2 -1,2", 2),
    ("gdp_tables_text_layer.pdf", "методы расчёта по расходам", "В соответствии с расходами", 3),
]
NAMES = {*TEXTS, *REFUSED, *(name for name, *_ in ASKED)}


def test_no_file_is_left_out():
    assert {file.name for file in FILES.iterdir() if not file.name.startswith("LICENSE")} == NAMES


@pytest.fixture(scope="module")
async def person(server):
    return await server.user()


@pytest.fixture(scope="module")
async def documents(person):
    return {name: await upload(person, "Файлы", name, (FILES / name).read_bytes()) for name in NAMES}


async def text_of(person, document):
    return (await person.json(f"/documents/{document['id']}/text"))["text"]


@pytest.mark.parametrize("name", REFUSED)
def test_an_unreadable_file_is_refused_with_its_true_cause(documents, name):
    assert (documents[name]["state"], documents[name]["problem"]["code"]) == ("failed", REFUSED[name])


@pytest.mark.parametrize(("name", "question", "answer", "page"), ASKED)
async def test_what_a_file_says_is_found(person, documents, name, question, answer, page):
    best, *_ = await found(person, question)
    assert (best["name"], best["page"]) == (name, page)
    assert answer in best["text"]


@pytest.mark.parametrize("name", TEXTS)
async def test_a_text_is_read_whole_and_the_same_however_it_is_saved(person, documents, name):
    original = (FILES / name).read_text(TEXTS[name])
    read = await text_of(person, documents[name])
    words = iter(read.split())
    assert all(word in words for word in original.split())

    for encoding in "utf-8", "utf-8-sig", "utf-16", "cp1251":
        content = original.replace("\n", "\r\n").encode(encoding)
        assert await text_of(person, await upload(person, "Копии", "копия.txt", content)) == read
    await person.delete("/knowledge/Копии")


async def test_no_word_of_a_word_document_is_lost(person, documents):
    name = "tz_personal_data_protection.docx"
    paragraphs = docx.Document(FILES / name).element.body.iter(qn("w:p"))
    written = ["".join(part.text or "" for part in each.iter(qn("w:t"))) for each in paragraphs]
    read = re.sub(r"\s", "", await text_of(person, documents[name]))

    assert [each for each in written if re.sub(r"\s", "", each) not in read] == []


async def test_a_dump_shows_no_word_of_any_of_them(server, person, documents):
    texts = [await text_of(person, each) for each in documents.values() if each["state"] != "failed"]
    words = sorted(set(re.findall("[а-я]{9,}", " ".join(texts))))

    assert len(words) > 500
    assert await server.scan_for([*words[::10], *documents]) == []
