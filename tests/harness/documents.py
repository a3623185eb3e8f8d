"""Files as offices make them, and uploading them."""

import io

from tests.harness.client import Events

INVOICE = """Счёт на оплату № 117 от 15.01.2027

Поставщик: ООО «Ромашка»
ИНН 0000123450
Расчётный счёт 40702810700000000001
БИК 044525901

Бумага офисная А4, 100 пачек по 425,00

Итого к оплате: 42 500,00 руб.
"""


async def upload(person, collection, name, content):
    content = content.encode() if isinstance(content, str) else content
    reply = await person.post(
        f"/knowledge/{collection}/documents", files={"file": (name, content)}, timeout=60
    )
    assert reply.status_code == 201, reply.text
    return reply.json()


async def attach(person, thread, name, content):
    content = content.encode() if isinstance(content, str) else content
    reply = await person.post(f"/threads/{thread}/attachments", files={"file": (name, content)}, timeout=60)
    assert reply.status_code == 201, reply.text
    return reply.json()


async def is_ready(person, document):
    return (await person.json(f"/documents/{document['id']}"))["state"] == "ready"


async def found(person, question, **more):
    return (await person.json("/knowledge/search", q=question, **more))["items"]


async def send(person, thread, text, *files):
    body = {"text": text, "attachments": [file["id"] for file in files]}
    async with person.stream("POST", f"/threads/{thread}/messages", json=body) as events:
        return Events([event async for event in events])


def saved(document) -> bytes:
    """A Word document, a workbook or a PDF as its file."""
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def pdf_of(*pages: str) -> bytes:
    """A line of Latin text on each page, in a font that every reader has. An empty page holds a picture."""
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"",
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    kids = []
    for text in pages:
        picture = b"595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI"
        drawing = b"BT /F 10 Tf 40 800 Td (%s) Tj ET" % text.encode() if text else picture
        objects.append(b"<< /Length %d >>\nstream\n%s\nendstream" % (len(drawing), drawing))
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents %d 0 R "
            b"/Resources << /Font << /F 3 0 R >> >> >>" % len(objects)
        )
        kids.append(b"%d 0 R" % len(objects))
    objects[1] = b"<< /Type /Pages /Count %d /Kids [%s] >>" % (len(kids), b" ".join(kids))
    file, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    return (
        file
        + table
        + b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(file))
    )
