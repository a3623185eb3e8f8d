"""Masking, embeddings, replicas, erasure and the folder sync, on the real wiring in this process."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import pytest
from psycopg.conninfo import conninfo_to_dict

from akcept_graphs.knowledge.audiences import Named
from akcept_graphs.knowledge.catalogue import Catalogue
from akcept_graphs.knowledge.sync import Sync
from akcept_security.errors import NotFound, Problem, SetupError, TooLarge
from akcept_security.identity.actor import Actor
from akcept_security.storage.signals import Signals
from tests.harness.client import new_person
from tests.harness.markers import new_marker

PRIVATE = "Петрова Анна Сергеевна, телефон +7 916 123-45-67, паспорт 45 10 123456"


@pytest.fixture(scope="module")
async def services(new_services):
    settings = {
        "model": {"inside_contour": False},
        "knowledge": {"personal_megabytes": 1, "file_megabytes": 2},
    }
    async with new_services(settings) as wired:
        yield wired


async def someone(services, *roles):
    person, _ = await new_person(services.identity, services.database, *roles)
    return Actor(person, session_id=uuid4())


async def answer(services, actor, thread, text, **more):
    accepted = await services.chat.send(actor, thread, text, **more)
    events = [event.data async for batch in services.chat.follow(accepted) for event in batch]
    return [data for data in events if data.get("role") == "assistant"][-1]


async def embedded(services, actor, document, eventually):
    async def ready():
        return (await services.knowledge.library.document(actor, document.id)).state == "ready"

    await eventually(ready)


async def test_outside_the_contour_neither_the_model_nor_the_embedder_sees_personal_data(
    services, sandbox, eventually
):
    actor, knowledge, marker = await someone(services), services.knowledge, new_marker()
    text = f"Пропуск {marker} выдаёт {PRIVATE}.".encode()
    document = await knowledge.documents.upload(actor, "Кадры", "Петрова Анна Сергеевна.txt", text)
    await embedded(services, actor, document, eventually)
    thread = await services.chat.open_thread(actor)
    file = await knowledge.attachments.add(actor, thread, "Петрова Анна Сергеевна.txt", text)

    found = await answer(services, actor, thread, f"Кто выдаёт пропуск {marker}, Петрова Анна Сергеевна?")
    read = await answer(services, actor, thread, "Что в файле?", attachments=[file.id])
    await answer(services, actor, thread, f"Запомни: пропуск выдаёт {PRIVATE}")
    recalled = await answer(
        services, actor, await services.chat.open_thread(actor), f"Что ты помнишь? {marker}"
    )

    assert all(PRIVATE in each["text"] for each in (found, read, recalled))
    assert found["citations"][0]["name"] == "Петрова Анна Сергеевна.txt"
    sent = await sandbox.model.requests(marker)
    assert sum("embeddings" in each["path"] for each in sent) >= 2
    seen = json.dumps(sent, ensure_ascii=False)
    assert [part for part in ("Петров", "Сергеевн", "123-45-67", "10 123456") if part in seen] == []


async def test_vectors_find_what_shares_no_term_with_the_question(services, eventually):
    """The stand-in's vectors count the first five letters of words, which the index does not."""
    actor = await someone(services)
    document = await services.knowledge.documents.upload(actor, "Своё", "1.txt", b"zorblax quuxingol")
    await embedded(services, actor, document, eventually)

    hits = await services.knowledge.library.search(actor, "zorblim quuxirat")

    assert [hit.document.id for hit in hits] == [document.id]
    assert await services.knowledge.library.search(actor, "совсем другое") == []
    assert await services.knowledge.library.search(await someone(services), "zorblim quuxirat") == []


async def test_search_goes_by_words_while_the_embedder_is_down(new_services):
    async with new_services({"model": {"embeddings": "Missing", "retries": 0}}, working=False) as services:
        actor = await someone(services)
        await services.knowledge.documents.upload(actor, "Своё", "a.txt", "Аренда склада".encode())

        assert await services.knowledge.library.search(actor, "аренду")


async def test_another_replica_knows_of_a_change_at_its_next_read_and_ignores_a_forged_row(services):
    actor, other, documents = await someone(services), await someone(services), services.knowledge.documents
    # It hears no signals.
    replica = Catalogue(services.database, services.keys, Signals(services.database), None)
    mine = await documents.upload(actor, "Своё", "a.txt", "Тайна".encode())
    theirs = await documents.upload(other, "Своё", "b.txt", "Заметка".encode())
    await replica.catch_up()
    assert replica.readable(actor.person, mine.id)

    moved = "UPDATE documents SET collection_id = %s, facts = facts WHERE id = %s"
    await services.database.execute(moved, (theirs.collection_id, mine.id))
    await documents.delete(other, theirs.id)
    await replica.catch_up()

    assert [replica.readable(other.person, each.id) for each in (mine, theirs)] == [None, None]


async def test_one_person_cannot_fill_the_index(services):
    actor, upload = await someone(services), services.knowledge.documents.upload
    content = b"word" + b" " * 600_000
    await upload(actor, "Одна", "a.txt", content)
    await upload(actor, "Одна", "a.txt", content + b".")

    with pytest.raises(TooLarge, match="collections_full"):
        await upload(actor, "Другая", "b.txt", content)


async def test_a_persons_files_and_memory_are_exported_and_erased_with_their_keys(services):
    actor, reader, knowledge = await someone(services), await someone(services), services.knowledge
    document = await knowledge.documents.upload(actor, "Своё", "договор.txt", "Аренда склада".encode())
    await knowledge.collections.share(actor, document.collection_id, Named(people=[reader.person.name]))
    await knowledge.attachments.add(actor, await services.chat.open_thread(actor), "счёт.txt", b"invoice")
    await services.memories.note(actor, "Люблю чай")
    assert await knowledge.library.search(reader, "аренда")
    holdings = {each.name: each for each in services.privacy.holdings}
    own, id = [holdings[name] for name in ("documents", "attachments", "memory")], actor.person.id

    files = {file.name: await anext(file.content) for holding in own async for file in holding.files(id)}
    assert files == {"договор.txt": "Аренда склада".encode(), "счёт.txt": b"invoice"}
    assert [each["value"] async for each in holdings["memory"].records(id)] == [{"text": "Люблю чай"}]

    for holding in own:
        erased = 1
        while erased:
            async with services.database.transaction() as tx:
                erased = await holding.erase(tx, id)

    assert [record for holding in own async for record in holding.records(id)] == []
    assert await knowledge.library.search(reader, "аренда") == []
    keys = await services.database.all("SELECT purpose FROM data_keys WHERE owner_id = %s", (id,))
    assert not {"document", "collection", "memory"} & {row["purpose"] for row in keys}


async def test_a_legal_hold_keeps_documents_and_memory(services):
    actor, knowledge = await someone(services), services.knowledge
    document = await knowledge.documents.upload(actor, "Своё", "a.txt", b"first")
    note = await services.memories.note(actor, "Люблю чай")
    await services.privacy.holds.place(await someone(services, "security"), actor.person.id, "Проверка")

    for destroying in (
        knowledge.documents.delete(actor, document.id),
        knowledge.documents.upload(actor, "Своё", "a.txt", b"second"),
        knowledge.collections.delete(actor, document.collection_id),
        services.memories.forget_all(actor),
        services.memories.edit(actor, note.id, "Люблю кофе"),
    ):
        with pytest.raises(Problem, match="hold"):
            await destroying

    assert await knowledge.library.text(actor, document.id) == "first"


class Folder:
    def __init__(self, services, path, collection):
        self.path, self._documents, self.collection = path, services.knowledge.documents, collection

    def write(self, name, text):
        (self.path / name).parent.mkdir(exist_ok=True)
        (self.path / name).write_bytes(text.encode("cp1251"))

    async def sync(self):
        self.remarks, outcomes = {}, {}

        def report(name, outcome, remark):
            outcomes[name], self.remarks[name] = outcome, remark

        await Sync(self._documents, self.collection, self.path, report).run()
        return outcomes


@pytest.fixture
async def folder(services, tmp_path):
    (tmp_path / "Общая папка").mkdir()
    collection = await services.knowledge.collections.create(None, new_marker())
    return Folder(services, tmp_path.resolve() / "Общая папка", collection)


async def test_a_sync_does_only_what_changed_and_leaves_uploads_alone(services, folder):
    admin = await someone(services, "admin")
    uploaded = await services.knowledge.documents.upload(
        admin, str(folder.collection.id), "своё.txt", b"mine"
    )
    for name in "Отдел/приказ 5%.txt", "старый.txt", "прежний.txt", "~$приказ.docx", ".git/config":
        folder.write(name, "Приказ об отпусках")
    assert set((await folder.sync()).values()) == {"added"}

    folder.write("Отдел/приказ 5%.txt", "Приказ о премиях")
    (folder.path / "старый.txt").unlink()

    assert await folder.sync() == {
        "Отдел/приказ 5%.txt": "replaced",
        "прежний.txt": "unchanged",
        "старый.txt": "deleted",
    }
    within = frozenset([str(folder.collection.id)])
    hits = await services.knowledge.library.search(admin, "отпуск", within=within)
    assert [hit.document.facts.name for hit in hits] == ["прежний.txt"]
    assert await services.knowledge.library.document(admin, uploaded.id)
    with pytest.raises(NotFound):
        await services.knowledge.library.document(await someone(services), hits[0].document.id)


async def test_a_sync_names_each_file_that_it_cannot_take_and_takes_the_rest(folder, tmp_path):
    for name in "good.txt", "old.doc", "a b.txt", "a  b.txt", os.fsdecode("счёт.txt".encode("cp1251")):
        folder.write(name, "Текст документа")
    folder.write("large.txt", "a" * 3_000_000)
    (tmp_path / "outside.txt").write_text("secret")
    (folder.path / "link.txt").symlink_to(tmp_path / "outside.txt")

    outcomes = await folder.sync()

    assert outcomes["good.txt"] == "added"
    causes = " ".join(filter(None, folder.remarks.values()))
    assert all(cause in causes for cause in ("not supported", "too large", "out of the folder", "UTF-8"))


@pytest.fixture
def closed_files(folder):
    # Only its owner may enter pytest's own folder.
    with TemporaryDirectory(dir="/tmp") as path:
        folder.path = Path(path).resolve()
        folder.write("closed.txt", "Текст")
        folder.write("listed/inside.txt", "Текст")
        for name, mode in {"": 0o755, "closed.txt": 0, "listed": 0o444}.items():
            (folder.path / name).chmod(mode)
        yield folder


@pytest.fixture
def not_root(services, closed_files):
    """Root reads anything, so it becomes PostgreSQL's user, who can still reach the socket."""
    before = os.geteuid()
    os.seteuid(before or Path(conninfo_to_dict(services.database.direct_url)["host"]).stat().st_uid)
    yield
    os.seteuid(before)


async def test_a_sync_says_that_it_has_no_permission_to_read_a_file(closed_files, not_root):
    await closed_files.sync()

    assert closed_files.remarks == dict.fromkeys(["closed.txt", "listed/inside.txt"], "Permission denied.")


async def test_a_file_from_a_second_folder_does_not_overwrite_its_namesake(services, folder, tmp_path):
    other = Folder(services, tmp_path.resolve() / "Другая", folder.collection)
    folder.write("a.txt", "Первый")
    other.write("a.txt", "Второй")
    other.write("b.txt", "Третий")
    await folder.sync()

    assert await other.sync() == {"a.txt": "failed", "b.txt": "added"}
    assert await folder.sync() == {"a.txt": "unchanged"}


async def test_a_share_that_is_not_mounted_deletes_nothing(folder):
    folder.write("a.txt", "Текст")
    await folder.sync()
    (folder.path / "a.txt").unlink()

    with pytest.raises(SetupError, match="nothing was deleted"):
        await folder.sync()

    folder.write("a.txt", "Текст")
    assert await folder.sync() == {"a.txt": "unchanged"}
