"""A payment system on loopback that acts on every request it gets, and a connector to it."""

import asyncio
from contextlib import asynccontextmanager
from decimal import Decimal

import aiohttp
from aiohttp import web

from akcept_security.errors import Text
from akcept_security.gate.contract import Connector, Preview, Receipt, Refusal, Tool
from akcept_security.identity.actor import Level

PAYMENT = {
    "type": "object",
    "properties": {
        "payee": {"type": "string"},
        "amount": {"type": "string"},
        "purpose": {"type": "string", "default": "по счёту"},
    },
    "required": ["payee", "amount"],
}
_PAYING = {"schema": PAYMENT, "amount_field": "amount", "business_fields": ("payee", "amount")}
TOOLS = (
    Tool("getBalance", Level.READ, "Остаток", {"type": "object"}),
    Tool(
        "pay",
        Level.OPERATE,
        "Платёж",
        labels={"payee": Text("Получатель", "Payee")},
        payee_fields=("payee",),
        can_look_up=True,
        **_PAYING,
    ),
    Tool("payBlind", Level.OPERATE, "Без поиска", key_format="digits", key_length=20, **_PAYING),
    Tool(
        "payStrict",
        Level.OPERATE,
        "С окончательным поиском",
        can_look_up=True,
        not_found_is_final=True,
        **_PAYING,
    ),
    Tool("wire", Level.TRANSFER, "Перевод", **_PAYING),
    Tool(
        "buy",
        Level.OPERATE,
        "Покупка",
        consents={"margin": Text("На заёмные", "On margin")},
        personal=True,
        **_PAYING,
    ),
)


class Target:
    def __init__(self):
        self.effects = []
        self.requests = 0
        self.look_ups = 0
        self.reads = 0
        # ok, refuse, error_before, error_after or garbage.
        self.behaviour = "ok"
        # Payees who are refused, whatever the behaviour.
        self.refuses = set()
        self.failing_reads = 0
        self.status = "done"
        self.quote = {"price": "100", "margin": False}
        # While it is clear, a request waits before it has any effect.
        self.open = asyncio.Event()
        self.open.set()
        self.tools = list(TOOLS)
        self.up = True

    @asynccontextmanager
    async def running(self):
        app = web.Application()
        app.add_routes(
            [
                web.post("/payments", self._pay),
                web.get("/payments/{key}", self._find),
                web.get("/quote", self._quote),
                web.get("/balance", self._balance),
            ]
        )
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        async with aiohttp.ClientSession(self.url) as self.http:
            try:
                yield self
            finally:
                await runner.cleanup()

    async def _pay(self, request):
        self.requests += 1
        body = await request.json()
        await self.open.wait()
        if body["arguments"]["payee"] in self.refuses:
            return web.Response(status=422)
        if self.behaviour in ("refuse", "error_before"):
            return web.Response(status=422 if self.behaviour == "refuse" else 500)
        self.effects.append(body)
        if self.behaviour != "ok":
            return web.Response(status=502 if self.behaviour == "error_after" else 200, text="<html>")
        return web.json_response({"status": self.status, "reference": f"P-{len(self.effects)}"})

    async def _find(self, request):
        self.look_ups += 1
        keys = [effect["key"] for effect in self.effects]
        if request.match_info["key"] not in keys:
            return web.Response(status=404)
        return web.json_response(
            {"status": self.status, "reference": f"P-{keys.index(request.match_info['key']) + 1}"}
        )

    async def _quote(self, _):
        return web.json_response(self.quote, status=200 if self.up else 503)

    async def _balance(self, _):
        self.reads += 1
        return web.json_response({"balance": "10"}, status=503 if self.reads <= self.failing_reads else 200)


class TargetConnector(Connector):
    def __init__(self, target):
        self._target = target
        self.target = target.url

    async def tools(self):
        await self._get("/quote")
        return self._target.tools

    async def preview(self, tool, arguments, caller):
        if tool != "buy":
            return Preview()
        quote = await self._get("/quote")
        return Preview(
            price=Decimal(quote["price"]),
            lines=[(Text("Цена", "Price"), quote["price"])],
            consents_needed=["margin"] if quote["margin"] else [],
        )

    async def read(self, tool, arguments, caller):
        return await self._get("/balance")

    async def execute(self, tool, arguments, key, caller):
        body = {"arguments": arguments, "key": key, "signers": [str(each.id) for each in caller.signers]}
        async with self._target.http.post("/payments", json=body) as reply:
            if reply.status == 422:
                raise Refusal("no_funds", "Нет денег.", "No funds.")
            reply.raise_for_status()
            return _receipt(await reply.json())

    async def look_up(self, tool, arguments, key, caller):
        async with self._target.http.get(f"/payments/{key}") as reply:
            return None if reply.status == 404 else _receipt(await reply.json())

    async def _get(self, path):
        async with self._target.http.get(path, raise_for_status=True) as reply:
            return await reply.json()


def _receipt(reply):
    status = reply["status"]
    return Receipt(
        Text(status, status), reply["reference"], final=status != "accepted", effective=status != "cancelled"
    )
