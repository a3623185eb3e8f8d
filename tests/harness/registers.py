"""Payment registers for the stand-in bank."""

import io

import openpyxl

from akcept_ops.demo.register import ASSISTANT
from akcept_ops.sandbox.bank.server import PAYEES
from tests.harness.client import Events

WITH_REGISTER = {"assistants": {"register": ASSISTANT}}
HEADER = ["Получатель", "ИНН", "Счёт", "БИК", "Сумма", "Назначение платежа"]


def rows_of(count, purpose="Оплата", kopecks=50):
    return [[*PAYEES[n % 3], f"{n},{kopecks:02}", f"{purpose} {n}"] for n in range(1, count + 1)]


def as_csv(rows, encoding="cp1251"):
    return "".join(";".join(row) + "\r\n" for row in rows).encode(encoding)


def as_xlsx(rows):
    """With a title, and with the БИК and the sum as numbers."""
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Реестр платежей"])
    for name, inn, account, bik, amount, purpose in rows:
        is_header = amount == "Сумма"
        numbers = (bik, amount) if is_header else (int(bik), float(amount.replace(",", ".")))
        book.active.append([name, inn, account, *numbers, purpose])
    book.save(content)
    return content.getvalue()


async def hand_in(client, content, name="реестр.csv", thread=None):
    """Returns the thread and the events of the run."""
    thread = thread or (await client.post("/threads", json={"assistant": "register"})).json()["id"]
    file = (await client.post(f"/threads/{thread}/attachments", files={"file": (name, content)})).json()
    message = {"text": "Оплати реестр", "attachments": [file["id"]]}
    async with client.stream("POST", f"/threads/{thread}/messages", json=message) as events:
        return thread, Events([event async for event in events])
