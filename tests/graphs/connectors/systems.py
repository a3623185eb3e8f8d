"""A target that records requests, and a way to call a connector's tools as the gate does."""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass
from uuid import uuid4

from aiohttp import web
from pydantic import TypeAdapter

from akcept_graphs.connectors.building import build_connector
from akcept_graphs.connectors.settings import ConnectorSettings
from akcept_graphs.models.schemas import function_for
from akcept_ops.listening import LOOPBACK, Address, address_of, bind
from akcept_ops.sandbox.model.protocols import read_gigachat
from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.contract import Caller
from akcept_security.identity.actor import Person

KEY = "0b0e5f0a-7c1d-4e57-9d55-3c6a1f2b8e90"
_SETTINGS = TypeAdapter(ConnectorSettings)


def person(name):
    return Person(uuid4(), name, name, frozenset())


CALLER = Caller(person("employee"), (person("employee"), person("оператор")))


def offered(schema, description="A tool"):
    """The parameters as the model gets them, once the strict stand-in model has accepted them."""
    function = function_for("tool", description, schema)
    read_gigachat({"functions": [function], "messages": [{"role": "user", "content": "q"}]})
    return function["parameters"]


class Tools:
    def __init__(self, connector, caller=CALLER):
        self.connector, self.caller = connector, caller

    async def tool(self, name):
        tools = {tool.name: tool for tool in await self.connector.tools()}
        assert name in tools, self.connector.faults
        return tools[name]

    async def canonical(self, name, arguments):
        return await self.connector.validate(name, ArgumentSchema(await self.tool(name)).check(arguments))

    async def read(self, name, arguments=None):
        return await self.connector.read(name, await self.canonical(name, arguments or {}), self.caller)

    async def preview(self, name, arguments):
        return await self.connector.preview(name, await self.canonical(name, arguments), self.caller)

    async def execute(self, name, arguments, key=KEY, **ticks):
        return await self.connector.execute(
            name, await self.canonical(name, arguments) | ticks, key, self.caller
        )

    async def look_up(self, name, arguments, key=KEY):
        return await self.connector.look_up(name, await self.canonical(name, arguments), key, self.caller)


@asynccontextmanager
async def connected(settings, folder=None, caller=CALLER):
    connector = build_connector(
        "system", _SETTINGS.validate_python(settings, context=folder and {"folder": folder})
    )
    try:
        yield Tools(connector, caller)
    finally:
        await connector.close()


@dataclass
class Received:
    method: str
    target: str
    headers: dict
    body: bytes

    def json(self):
        return json.loads(self.body)


class Recorder:
    """Answers with each of `replies` in turn, and then with `{}`. "cut" drops the connection."""

    def __init__(self):
        self.requests, self.replies = [], []

    async def answer(self, request):
        self.requests.append(
            Received(request.method, request.raw_path, request.headers, await request.read())
        )
        reply = self.replies.pop(0) if self.replies else {}
        if reply == "cut":
            request.transport.abort()
        if callable(reply):
            return await reply()
        return reply if isinstance(reply, web.Response) else web.json_response(reply)


@asynccontextmanager
async def recording(tls=None):
    recorder, listener = Recorder(), bind(Address(LOOPBACK, 0))
    recorder.url = f"{'https' if tls else 'http'}://{address_of(listener)}"
    runner = web.ServerRunner(web.Server(recorder.answer, handler_cancellation=True), shutdown_timeout=0.1)
    await runner.setup()
    await web.SockSite(runner, listener, ssl_context=tls).start()
    try:
        yield recorder
    finally:
        await runner.cleanup()


def with_body(schema, media="application/json", **more):
    return {"requestBody": {"required": True, "content": {media: {"schema": schema}}}} | more


def fields(*required, **properties):
    return {"type": "object", "required": list(required), "properties": properties}


TEXT = {"type": "string"}
BANK = {
    "/balance": {"get": {"operationId": "getBalance"}},
    "/payments": {
        "post": with_body(
            fields("payee", "amount", payee=TEXT, amount={"type": "number", "minimum": 1, "maximum": 10**12}),
            operationId="createPayment",
        ),
        "get": {
            "operationId": "findPayments",
            "parameters": [{"in": "query", "name": "key", "schema": TEXT}],
        },
    },
}
BANK_TOOLS = {"getBalance": {"level": "read"}, "createPayment": {"level": "operate", "amount": "amount"}}
PAYMENT = {"payee": "Ромашка", "amount": "1500.5"}


def openapi(folder, url, paths=None, tools=None, *, version="3.0.3", schemas=None, **more):
    """Writes a spec and returns the settings of a connector to it."""
    spec = {"openapi": version, "paths": paths or BANK, "components": {"schemas": schemas or {}}}
    (folder / "spec.json").write_text(json.dumps(spec))
    return {
        "kind": "openapi",
        "spec": str(folder / "spec.json"),
        "url": url,
        "tools": tools or BANK_TOOLS,
    } | more
