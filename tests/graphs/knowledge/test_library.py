"""The knowledge base through its API: finding, replacing, and who may know of what."""

from uuid import uuid4

import pytest

from tests.harness.documents import found, is_ready, upload
from tests.harness.markers import new_marker

RULES = """# Командировки

Суточные в поездках по России составляют 700 рублей. Авансовый отчёт сдают за три дня.

# Договоры

Договор ДП-2026/117 заключён с перевозчиком на сумму 1 250 000,50 руб.

# Другой договор

Договор ДП-2026/171 расторгнут в 2026 году, пункт 117.
"""


@pytest.fixture(scope="module")
async def reader_of_rules(server):
    person = await server.user()
    await upload(person, "Правила", "Положение № 1.md", RULES)
    return person


@pytest.mark.parametrize(
    ("question", "section"),
    [
        ("сколько суточных в поездке", "Командировки"),
        ("АВАНСОВОГО ОТЧЕТА", "Командировки"),
        ("дп-2026/117", "Договоры"),
        ("№ДП–2026/171", "Другой договор"),
        ("1250000,5", "Договоры"),
    ],
)
async def test_search_knows_word_forms_and_exact_numbers(reader_of_rules, question, section):
    best, *_ = await found(reader_of_rules, question)
    assert (best["name"], best["section"]) == ("Положение № 1.md", section)


async def test_an_upload_becomes_ready_and_comes_back_whole(server, eventually):
    person = await server.user()
    id = (await upload(person, "Правила", "Положение № 1.md", RULES))["id"]

    await eventually(lambda: is_ready(person, {"id": id}))
    assert (await person.json(f"/documents/{id}/text"))["text"] == RULES.strip()
    file = await person.get(f"/documents/{id}/file")
    assert file.content == RULES.encode()
    assert file.headers["content-disposition"].startswith("attachment; filename*=UTF-8''%D0%9F")


async def test_replacing_and_deleting_take_effect_at_once(server):
    person = await server.user()
    first = await upload(person, "Цены", "прайс.txt", "Кирпич стоит десять рублей")
    second = await upload(person, "цены", "прайс.txt", "Цемент стоит сто рублей")

    assert second["id"] == first["id"]
    assert await found(person, "кирпич") == []
    assert len(await found(person, "цемент")) == 1
    stale = await person.get(f"/documents/{first['id']}/passages/0", params={"version": first["version"]})
    assert stale.json()["code"] == "document_replaced"

    broken = await person.post("/knowledge/Цены/documents", files={"file": ("прайс.txt", b" ")})
    assert broken.json()["code"] == "empty_file"
    assert len(await found(person, "цемент")) == 1

    assert (await person.delete(f"/documents/{first['id']}")).status_code == 204
    assert await found(person, "цемент") == []
    assert not await server.database.all("SELECT FROM data_keys WHERE id = %s", (first["id"],))


async def test_a_stranger_cannot_tell_a_document_from_one_that_does_not_exist(server, eventually):
    owner, stranger = await server.user(), await server.user("employee", "admin", "security", "auditor")
    word = new_marker()
    own = await upload(stranger, "Своё", "заметка.txt", f"Заметка про {word} и отпуск")
    await eventually(lambda: is_ready(stranger, own))
    before = await found(stranger, f"{word} отпуск"), await stranger.json("/knowledge")
    secret = await upload(owner, "Своё", "заметка.txt", f"Слияние с {word}. " * 50)

    # Scores too: they must not move with what hidden documents hold.
    assert (await found(stranger, f"{word} отпуск"), await stranger.json("/knowledge")) == before
    assert await found(stranger, "слияние", collection=secret["collection_id"]) == []
    for method, path, options in [
        *(("GET", "/documents/{id}" + tail, {}) for tail in ("", "/text", "/file", "/passages/0", "/access")),
        ("DELETE", "/documents/{id}", {}),
        ("PUT", "/documents/{id}/access", {"json": {"readers": None}}),
        *(("GET", "/knowledge/{collection_id}" + tail, {}) for tail in ("", "/documents", "/access")),
        ("DELETE", "/knowledge/{collection_id}", {}),
        ("PUT", "/knowledge/{collection_id}/access", {"json": {}}),
        ("POST", "/knowledge/{collection_id}/documents", {"files": {"file": ("a.txt", b"text")}}),
    ]:
        real = await stranger.request(method, path.format(**secret), **options)
        unreal = await stranger.request(method, path.format(id=uuid4(), collection_id=uuid4()), **options)
        assert (real.status_code, real.json()["detail"]) == (404, unreal.json()["detail"]), path


async def test_access_goes_by_person_and_group_down_to_one_document(server):
    group = new_marker()
    owner, member, guest = (
        await server.user(),
        await server.user(groups=frozenset([group])),
        await server.user(),
    )
    common = await upload(owner, "Отдел", "общий.txt", "Премия выплачивается в марте")
    narrow = await upload(owner, "Отдел", "личный.txt", "Премия директора удвоена")
    await owner.put("/knowledge/Отдел/access", json={"readers": {"groups": [group]}})
    await owner.put(f"/documents/{narrow['id']}/access", json={"readers": {"people": [guest.name]}})

    for person, document in (member, common), (guest, narrow):
        assert [hit["document_id"] for hit in await found(person, "премия")] == [document["id"]]
        assert (await person.json(f"/knowledge/{common['collection_id']}"))["documents"] == 1
        listed = await person.json(f"/knowledge/{common['collection_id']}/documents")
        assert [each["id"] for each in listed["items"]] == [document["id"]]
        assert (await person.delete(f"/documents/{document['id']}")).json()["code"] == "read_only"
    assert (await owner.json(f"/documents/{narrow['id']}/access"))["readers"]["people"] == [guest.name]

    await upload(owner, "Отдел", "личный.txt", "Премия директора утроена")
    assert len(await found(member, "премия")) == 1
    await owner.put("/knowledge/Отдел/access", json={})
    assert await found(member, "премия") == []
    assert (await member.get(f"/documents/{common['id']}/passages/0")).status_code == 404


async def test_an_editor_uploads_but_does_not_share_the_collection(server):
    owner, editor = await server.user(), await server.user()
    id = (await owner.post("/knowledge", json={"name": "Проект"})).json()["id"]
    await owner.put(f"/knowledge/{id}/access", json={"editors": {"people": [str(editor.person.id)]}})

    await upload(editor, id, "план.txt", "Запуск в апреле")

    assert len(await found(owner, "запуск")) == 1
    assert (await editor.put(f"/knowledge/{id}/access", json={})).json()["code"] == "owner_required"
    by_name = await editor.post("/knowledge/Проект/documents", files={"file": ("a.txt", b"text")})
    assert by_name.json()["code"] == "collection_is_anothers"


async def test_only_an_administrator_publishes_to_everyone(server):
    person = await server.user()
    await person.post("/knowledge", json={"name": "Моё"})

    for_all = await person.put("/knowledge/Моё/access", json={"readers": {"everyone": True}})
    unknown = await person.put("/knowledge/Моё/access", json={"readers": {"people": ["нет такого"]}})

    assert for_all.json()["code"] == "company_collection_required"
    assert unknown.json()["code"] == "person_not_found"
    assert (await person.post("/knowledge", json={"name": "Наше", "company": True})).status_code == 403


async def test_an_unreadable_file_is_listed_with_its_cause(server):
    person = await server.user()
    id = (await upload(person, "Сканы", "скан.png", b"\x89PNG\r\n" + bytes(3_000_000)))["id"]

    document = await person.json(f"/documents/{id}")

    assert (document["state"], document["problem"]["code"]) == ("failed", "scan")
    assert (await person.get(f"/documents/{id}/text")).json()["code"] == "scan"


async def test_an_oversized_or_malformed_upload_is_refused_with_its_cause(server):
    person, path = await server.user(), "/knowledge/Большое/documents"

    for size in 50 * 2**20 + 1, 52 * 2**20:
        large = await person.post(path, files={"file": ("a.txt", bytes(size))}, timeout=60)
        assert (large.status_code, large.json()["code"]) == (413, "file_too_large")
    cut = await person.post(
        path, content=b"text", headers={"Content-Type": "multipart/form-data; boundary=b"}
    )
    assert cut.json()["code"] == "invalid_form"
    assert (await person.post(path, json={"file": "text"})).status_code == 422
    for question in "", "\x00", "я" * 2001:
        assert (await person.get("/knowledge/search", params={"q": question})).status_code in (413, 422)


async def test_a_repeated_upload_gets_its_first_reply(server):
    person = await server.user()
    options = {"files": {"file": ("a.txt", b"word " * 30_000)}, "headers": {"Idempotency-Key": "one"}}

    first, second = [await person.post("/knowledge/Повтор/documents", **options) for _ in range(2)]

    assert (second.json(), second.headers["idempotent-replayed"]) == (first.json(), "true")
