"""A whole day's use, with markers in every input and every tracing and proxy variable set."""

import asyncio
import json
import sys

import pytest

from akcept_ops.sandbox.bank.server import PAYEES
from tests.harness.adapters import plant_through_adapters
from tests.harness.documents import INVOICE, attach, found, send, upload
from tests.harness.markers import new_marker
from tests.harness.server import environment_with


class Eavesdropper:
    """A listener of the test's own, where all the variables point."""

    def __init__(self):
        self.heard = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._hear, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _hear(self, reader, writer):
        self.heard.append("a connection")
        self.heard.append(await reader.read(65536))
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nConnection: close\r\n\r\n{}")
        writer.close()

    def variables(self):
        addresses = """LANGSMITH_ENDPOINT LANGCHAIN_ENDPOINT OTEL_EXPORTER_OTLP_ENDPOINT GIGACHAT_BASE_URL
            gigachat_auth_url OPENAI_BASE_URL OPENAI_PROXY
            HTTP_PROXY http_proxy HTTPS_PROXY https_proxy ALL_PROXY"""
        switches = "LANGSMITH_TRACING LANGCHAIN_TRACING_V2 FASTAPI_OTEL_AUTO_CONFIGURE"
        secrets = "LANGSMITH_API_KEY GIGACHAT_CREDENTIALS OPENAI_API_KEY"
        return (
            dict.fromkeys(addresses.split(), self.url)
            | dict.fromkeys(switches.split(), "true")
            | dict.fromkeys(secrets.split(), "dGVzdDp0ZXN0")
            | {"NO_PROXY": "", "no_proxy": ""}
        )


class Markers(dict):
    """`markers["comment"]` is a new marker that says where it was planted."""

    def __missing__(self, place):
        return self.setdefault(place, f"{place}{new_marker()}")


async def a_day_of_work(server, sandbox, markers):
    employee = await server.user(
        name=markers["login"].lower(), display_name=markers["Фамилия"], email=f"{markers['mail']}@example.com"
    )
    operator, auditor = await server.user("operator"), await server.user("auditor")
    thread = await employee.new_thread()

    async def propose(purpose):
        payee = {key: getattr(PAYEES[0], key) for key in ("payee_inn", "account", "bik")}
        arguments = payee | {"payee_name": markers["payee"], "amount": amounts.pop(), "purpose": purpose}
        text = f"{markers['request']}\n/call bank_create_payment {json.dumps(arguments)}"
        return (await employee.say(thread, text)).operation, arguments

    amounts = ["73519.47", "86243.19", "91827.36"]
    markers.update({f"amount {amount}": amount for amount in amounts})

    assert (
        markers["ответ"]
        in (await employee.say(thread, f"{markers['вопрос']}\n/say {markers['ответ']}")).answer
    )
    # What tools return: a payee's account, and an error that quotes its input.
    markers["result"] = PAYEES[0].account
    await employee.say(thread, "/call bank_list_payees")
    await employee.say(thread, f'/call broker_get_quote {{"ticker": "{markers["ticker"]}"}}')
    await employee.say(thread, f"/call bank_create_payment {{{markers['malformed']}")
    await employee.say(thread, f"/call {markers['tool']}")
    await sandbox.model.fault("status", markers["failing"], value=400)
    assert (await employee.say(thread, markers["failing"])).named("error")
    assert (await employee.patch(f"/threads/{thread}", json={"title": markers["title"]})).is_success

    paid, arguments = await propose(markers["purpose"])
    revision = {
        "digest": paid["digest"],
        "arguments": arguments | {"purpose": markers["edit"]},
        "comment": markers["why"],
    }
    paid = (
        (await employee.post(f"/operations/{paid['id']}/revisions", json=revision)).raise_for_status().json()
    )
    for signer in (employee, operator):
        await signer.decide(paid, code=await signer.code(), comment=markers["approval"])
    await employee.until(paid, "succeeded")
    assert len(await sandbox.bank.effects(markers["edit"])) == 1

    rejected, _ = await propose(markers["unwanted"])
    await employee.approve(rejected, code=await employee.code())
    await operator.decide(rejected, "reject", comment=markers["rejection"])
    await employee.until(rejected, "rejected")

    await sandbox.bank.fault("refuse", markers["refused"])
    refused, _ = await propose(markers["refused"])
    for signer in (employee, operator):
        await signer.approve(refused, code=await signer.code())
    await employee.until(refused, "failed")
    await employee.settled(thread)

    token = await employee.post("/tokens", json={"level": "read", "label": markers["label"]})
    markers.update(token=token.raise_for_status().json()["token"], session=employee.token)
    assert (await auditor.json(f"/audit/operations/{paid['id']}"))["items"]

    collection = markers["collection"]
    document = await upload(
        employee, collection, f"{markers['файл']}.md", f"# {markers['глава']}\n\n{markers['текст']}"
    )
    await upload(employee, collection, f"{markers['broken']}.docx", markers["bytes"])
    await employee.put(
        f"/documents/{document['id']}/access", json={"readers": {"groups": [markers["group"]]}}
    )
    assert await found(employee, f"{markers['текст']} {markers['query']}")
    assert markers["текст"] in (await employee.say(thread, f"Найди {markers['текст']}")).answer
    await employee.say(thread, f"Запомни: {markers['память']}")
    invoice = await attach(employee, thread, f"{markers['вложение']}.txt", INVOICE + markers["invoice"])
    assert (await send(employee, thread, "Оплати счёт", invoice)).operation

    officer = await server.user("security")
    trace = (await officer.json("/traces", thread=thread))["items"][0]
    opened = await officer.post(f"/traces/{trace['id']}/openings", json={"reason": markers["основание"]})
    assert opened.json()["steps"][0]["content"]

    # Mistakes, which tempt a program to quote them.
    await server.http.post(
        "/api/v1/sessions", json={"username": markers["typo"], "password": markers["password"]}
    )
    await server.http.get("/api/v1/threads", headers={"Authorization": f"Bearer {markers['bearer']}"})
    await server.http.request(markers["method"].upper(), f"/{markers['path']}")
    await employee.get(f"/threads/{markers['id']}", headers={"User-Agent": markers["agent"]})
    await employee.get("/threads", params={"q": markers["search"], "cursor": markers["cursor"]})
    await employee.post("/threads", json={}, headers={"Idempotency-Key": markers["key"]})
    for body in (
        f'{{"text": "{markers["nul"]}\\u0000\\ud800"}}',
        f'{{"{markers["field"]}": 1}}',
        markers["json"],
    ):
        await employee.post(
            f"/threads/{thread}/messages", content=body, headers={"Content-Type": "application/json"}
        )


@pytest.fixture(scope="module")
async def day(new_server, sandbox):
    markers = Markers()
    async with Eavesdropper() as eavesdropper:
        # The legacy switch would crash every run.
        variables = eavesdropper.variables() | {"LANGCHAIN_TRACING": "true"}
        # So short a window that a summary is written too.
        settings = {"assistant": {"window_messages": 12, "kept_messages": 4}}
        async with new_server(settings, env=variables) as server:
            await a_day_of_work(server, sandbox, markers)
            await plant_through_adapters(server, await server.user(), markers)
            asked = await sandbox.model.requests(markers["вопрос"])
            assert any(not request["body"].get("functions") for request in asked), "no summary was written"
            readable = await server.scan_for(list(markers.values()))
            # Tracers send what they have gathered when the process ends.
            assert await server.stop() == 0
        return readable, eavesdropper.heard, server.logs()


async def test_no_marker_is_readable_in_the_dump_the_logs_or_the_metrics(day):
    readable, _, logs = day
    assert readable == []
    assert all(json.loads(line)["event"] for line in logs.splitlines())


async def test_the_variables_send_nothing_anywhere(day):
    _, heard, _ = day
    assert heard == []


async def test_the_same_variables_do_make_the_stock_stack_talk():
    program = "from langchain_core.runnables import RunnableLambda; RunnableLambda(str).invoke('hello')"
    async with Eavesdropper() as eavesdropper:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", program, env=environment_with(eavesdropper.variables())
        )
        await process.wait()
    assert eavesdropper.heard
