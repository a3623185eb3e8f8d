"""Documents, attachments and citations in a chat."""

import hashlib
import json

from tests.harness.documents import INVOICE, attach, pdf_of, send, upload
from tests.harness.markers import new_marker

SEARCH = '/call documents_search {"query": "суточные"}'


def citations(events):
    return [each for message in events.named("message") for each in message.get("citations", ())]


async def test_an_answer_cites_the_passage_that_it_came_from(server):
    person = await server.user()
    document = await upload(
        person, "Правила", "Поездки.md", "# Общее\n\nТекст.\n\n# Деньги\n\nСуточные — 700 рублей."
    )
    thread = await person.new_thread()

    events = await person.say(thread, "Какие суточные?")

    (cited,) = citations(events)
    assert "700 рублей. [1]" in events.answer
    assert (cited["number"], cited["id"], cited["section"]) == (1, document["id"], "Деньги")
    opened = await person.json(
        f"/documents/{cited['id']}/passages/{cited['passage']}", version=cited["version"]
    )
    assert "700 рублей" in opened["text"]
    assert (await person.messages(thread))[-1]["citations"] == [cited]


async def test_a_citation_that_was_not_retrieved_is_never_shown(server):
    person = await server.user()
    await upload(person, "Правила", "Поездки.txt", "Суточные — 700 рублей.")

    events = await person.say(await person.new_thread(), f"{SEARCH}\n/say Да [^1], нет [^7] и [1, 9], a[5].")

    assert events.answer == "Да [1], нет и [1], a[5]."
    assert "".join(token["text"] for token in events.named("token")) == events.answer
    assert [each["number"] for each in citations(events)] == [1]
    unsearched = await person.say(await person.new_thread(), "/say Так написано [^1].")
    assert (unsearched.answer, citations(unsearched)) == ("Так написано.", [])


async def test_with_nothing_found_the_assistant_says_so_and_a_hidden_document_is_nothing(server, sandbox):
    owner, stranger, secret = await server.user(), await server.user(), new_marker()
    await upload(owner, "Правила", "Поездки.txt", f"Суточные — {secret}.")
    await upload(stranger, "Правила", "Кухня.txt", "Чайник выключают вечером.")

    events = await stranger.say(await stranger.new_thread(), f"{SEARCH}\n/say Думаю, 500 рублей [^1].")

    assert events.answer.startswith("В доступных вам документах по этому запросу ничего не найдено.")
    assert citations(events) == []
    assert [each for each in await sandbox.model.requests(secret) if "chat" in each["path"]] == []


async def test_a_closed_document_leaves_the_context_of_an_old_chat(server, sandbox):
    owner, reader, secret, later = await server.user(), await server.user(), new_marker(), new_marker()
    await upload(owner, "Правила", "Поездки.txt", f"Суточные — {secret}.")
    await owner.put("/knowledge/Правила/access", json={"readers": {"people": [reader.name]}})
    thread = await reader.new_thread()
    await reader.say(thread, f"{SEARCH}\n/say Нашёл.")
    assert citations(await reader.say(thread, "/say Вот [^1]."))

    await owner.put("/knowledge/Правила/access", json={})
    events = await reader.say(thread, f"{later}\n/say Вот [^1].")

    assert (events.answer, citations(events)) == ("Вот.", [])
    (asked,) = await sandbox.model.requests(later)
    assert secret not in json.dumps(asked)


async def test_an_attached_invoice_is_paid_and_its_signer_gets_that_file_alone(server, sandbox):
    employee, operator, stranger = await server.user(), await server.user("operator"), await server.user()
    thread, content = await employee.new_thread(), INVOICE.replace("117", new_marker()).encode("cp1251")
    payslip = await attach(employee, thread, "Листок.txt", "Оклад 100 000")
    await send(employee, thread, "Что в файле?", payslip)
    invoice = await attach(employee, thread, "Счёт № 117.txt", content)

    operation = (await send(employee, thread, "Оплати счёт", invoice)).operation

    await employee.approve(operation, code=await employee.code())
    card, path = (
        await operator.json(f"/operations/{operation['id']}"),
        f"/operations/{operation['id']}/enclosures",
    )
    assert (card["arguments"]["amount"], card["arguments"]["account"]) == ("42500.00", "40702810700000000001")
    assert [(each["name"], each["sha256"]) for each in card["enclosures"]] == [
        ("Счёт № 117.txt", hashlib.sha256(content).hexdigest())
    ]
    for person, address in [
        (operator, f"{path}/{payslip['id']}/file"),
        (operator, f"/threads/{thread}/attachments/{invoice['id']}/file"),
        (stranger, f"{path}/{invoice['id']}/file"),
    ]:
        assert (await person.get(address)).status_code == 404
    await employee.delete(f"/threads/{thread}")
    assert not await server.database.all("SELECT FROM attachments WHERE thread_id = %s", (thread,))
    assert (await operator.get(f"{path}/{invoice['id']}/file")).content == content
    await operator.approve(operation, code=await operator.code())
    await employee.until(operation, "succeeded")

    await server.database.execute(
        "UPDATE enclosures SET file = file || '\\x00' WHERE id = %s", (invoice["id"],)
    )
    assert not (await operator.get(f"{path}/{invoice['id']}/file")).is_success


async def test_an_invoice_from_an_earlier_message_goes_with_the_payment_that_it_explains(server):
    employee = await server.user()
    thread = await employee.new_thread()
    await send(employee, thread, "/say Получил.", await attach(employee, thread, "Счёт.txt", INVOICE))
    await send(
        employee, thread, "/say Получил.", await attach(employee, thread, "Листок.txt", "Оклад 100 000")
    )

    operation = (await employee.say(thread, f"Оплати ООО «Ромашка» 21 253 ₽ за {new_marker()}")).operation

    assert [
        each["name"] for each in (await employee.json(f"/operations/{operation['id']}"))["enclosures"]
    ] == ["Счёт.txt"]


async def test_an_attachment_is_private_to_its_thread(server):
    person = await server.user()
    thread, other = await person.new_thread(), await person.new_thread()
    file = await attach(person, thread, "Счёт.txt", INVOICE)

    elsewhere = await person.post(
        f"/threads/{other}/messages", json={"text": "Оплати", "attachments": [file["id"]]}
    )

    assert elsewhere.json()["code"] == "attachment_not_found"
    assert (await person.get(f"/threads/{other}/attachments/{file['id']}/text")).status_code == 404
    assert (await person.json(f"/threads/{thread}/attachments/{file['id']}/text"))["text"] == INVOICE.strip()
    assert (await person.json("/knowledge/search", q="Ромашка"))["items"] == []


async def test_the_assistant_says_why_it_cannot_read_a_scan(server):
    person = await server.user()
    thread = await person.new_thread()

    events = await send(person, thread, "Оплати счёт", await attach(person, thread, "Счёт.pdf", pdf_of("")))

    assert "скан без текстового слоя" in events.answer
    assert not events.named("operation")


async def test_a_long_attachment_is_searched_and_cited_at_its_page(server):
    person = await server.user()
    thread = await person.new_thread()
    pages = [f"General terms of supply, part {n}. " * 3 for n in range(80)]
    pages[61] = "The penalty is five percent"

    events = await send(
        person,
        thread,
        "What is the penalty in the file?",
        await attach(person, thread, "a.pdf", pdf_of(*pages)),
    )

    assert [(each["kind"], each["page"]) for each in citations(events)] == [("attachment", 62)]
