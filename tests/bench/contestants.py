"""How each contestant is started, and how a client chats and approves with it. Every reply is checked."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

import orjson
from psycopg.conninfo import conninfo_to_dict

from tests.bench.rig import UVICORN
from tests.bench.systems import SPEC
from tests.harness.server import Server

PEERS = Path(__file__).parent / "peers"
QUESTION = "Подскажи, пожалуйста, как оформить командировку в Казань на следующей неделе?\n/chunks 60"
ANSWER = ("слово " * 60).strip()


def payment_request():
    arguments = {"payee": f"Поставщик {uuid4().int % 10**15:015}x", "amount": "1500.00"}
    return f"Оплати счёт.\n/call bank_create_payment {json.dumps(arguments, ensure_ascii=False)}\n/chunks 60"


class Reply:
    def __init__(self):
        self.began = time.perf_counter()
        self.first_token = None
        self.text = ""
        self.operation = None
        self.last_id = None

    def add(self, text):
        if text:
            self.first_token = self.first_token or time.perf_counter() - self.began
            self.text += text

    def checked(self):
        assert self.text.strip() == ANSWER, self.text
        return self.first_token


async def events(response):
    assert response.ok, await response.text()
    rest = b""
    async for piece in response.content.iter_any():
        *frames, rest = (rest + piece).replace(b"\r\n", b"\n").split(b"\n\n")
        for frame in frames:
            fields = dict(line.split(b": ", 1) for line in frame.split(b"\n") if b": " in line)
            if b"event" in fields:
                yield fields[b"event"].decode(), orjson.loads(fields[b"data"]), fields.get(b"id")


async def read(response, *, until_done=False):
    reply = Reply()
    async with response as stream:
        async for name, data, id in events(stream):
            reply.last_id = id or reply.last_id
            assert name != "error", data
            if name == "token":
                reply.add(data["text"])
            elif name == "message" and data["role"] == "assistant" and not reply.text:
                # The answer was whole before this client began to listen.
                reply.add(data["text"])
            elif name == "operation":
                reply.operation = data
            elif name == "done" and until_done:
                break
    return reply


class Contestant:
    async def new_thread(self, client):
        return str(uuid4())

    async def chat(self, client, turns):
        thread = await self.new_thread(client)
        return [(await self.say(client, thread, QUESTION)).checked() for _ in range(turns)]

    async def pay(self, client, turns):
        thread, delays = await self.new_thread(client), []
        for _ in range(turns):
            parked = await self.say(client, thread, payment_request())
            assert parked.operation is not None, parked.text
            delays.append((await self.approve(client, thread, parked)).checked())
        return delays


class Akcept(Contestant):
    """As shipped. One signature approves, as with the peers; limits are set too high to refuse, not off."""

    def __init__(self, name="Akcept", *, masked=False, settings=None):
        self.name, self._masked, self._settings = name, masked, settings or {}

    async def start(self, rig, clients):
        folder = rig.folder / self.name
        folder.mkdir()
        (folder / "bank.json").write_text(json.dumps(SPEC))
        tools = {"createPayment": {"level": "operate", "amount": "amount"}}
        settings = {
            "model": {"url": f"{rig.systems_url}/v1", "inside_contour": not self._masked},
            "connectors": {
                "bank": {"kind": "openapi", "spec": "bank.json", "url": rig.systems_url, "tools": tools}
            },
            "limits": {"messages_per_minute": 10**6},
            "logs": None,
        }
        policy = {
            "grants": [{"to": "employee", "connectors": ["bank"], "level": "operate"}],
            "rules": [{"tools": ["bank.*"], "tiers": [{"signers": ["requester"]}]}],
            "limits": [{"tools": ["bank.*"], "per": "user", "window": "24h", "amount": 10**12}],
            "throttle": {"pending_per_user": 1000, "proposals_per_minute": 10_000},
        }
        self.server = Server(rig.postgres, folder, settings | self._settings, policy)
        await rig.stack.enter_async_context(self.server)
        self.pid, self.url, self.http = self.server.process.pid, f"{self.server.url}/api/v1", rig.http
        self.headers = [(await self.server.user("employee")).headers for _ in range(clients)]

    async def new_thread(self, client):
        async with self._post(client, "/threads", {}) as response:
            return (await response.json())["id"]

    async def say(self, client, thread, text):
        return await read(self._post(client, f"/threads/{thread}/messages", {"text": text}))

    async def approve(self, client, thread, parked):
        decision = {"verdict": "approve", "digest": parked.operation["digest"]}
        async with self._post(
            client, f"/operations/{parked.operation['id']}/decisions", decision
        ) as response:
            assert response.ok, await response.text()
        headers = self.headers[client] | {"Last-Event-ID": parked.last_id.decode()}
        return await read(
            self.http.get(f"{self.url}/threads/{thread}/events", headers=headers), until_done=True
        )

    def _post(self, client, path, body):
        return self.http.post(self.url + path, json=body, headers=self.headers[client])


def _peer_environment(rig):
    place = conninfo_to_dict(rig.postgres.create_database(migrated=False))
    return {
        "DATABASE_URL": f"postgresql://{place['user']}@/{place['dbname']}?host={quote(place['host'])}",
        "BENCH_MODEL_URL": f"{rig.systems_url}/v1",
        "BENCH_BANK_URL": rig.systems_url,
        "LANGSMITH_TRACING": "false",
        "LANGSMITH_ENDPOINT": rig.systems_url,
    }


class PlainApp(Contestant):
    def __init__(self, name, module):
        self.name, self._module = name, module

    async def start(self, rig, clients):
        command = [*UVICORN, f"{self._module}:app", "--timeout-keep-alive", "600"]
        self.pid, self.url = await rig.launch(self._module, command, _peer_environment(rig), cwd=PEERS)
        self.http = rig.http

    async def say(self, client, thread, text):
        return await read(self.http.post(f"{self.url}/threads/{thread}", json={"text": text}))

    async def approve(self, client, thread, parked):
        return await read(self.http.post(f"{self.url}/threads/{thread}", json={"approve": True}))


class Aegra(Contestant):
    name = "Aegra, tuned"

    async def start(self, rig, clients):
        programs = _installed_aegra()
        config = rig.folder / "aegra.json"
        config.write_text(json.dumps({"graphs": {"agent": f"{PEERS / 'stock_agent.py'}:graph"}}))
        environment = _peer_environment(rig) | {
            "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": "",
            "AUTH_TYPE": "noop",
            "REDIS_BROKER_ENABLED": "false",
            "OTEL_TARGETS": "",
            "OTEL_SDK_DISABLED": "true",
            "AEGRA_CHECKPOINT_DURABILITY": "exit",
            "LOG_LEVEL": "WARNING",
            "ENV_MODE": "PRODUCTION",
            "SQLALCHEMY_POOL_SIZE": "40",
            "LANGGRAPH_MIN_POOL_SIZE": "20",
            "UVICORN_TIMEOUT_KEEP_ALIVE": "600",
        }
        command = [programs / "aegra", "serve", "--host", "127.0.0.1", "-c", config]
        self.pid, self.url = await rig.launch("aegra", command, environment, cwd=rig.folder)
        self.http = rig.http

    async def say(self, client, thread, text):
        return await self._run(thread, input={"messages": [{"role": "user", "content": text}]})

    async def approve(self, client, thread, parked):
        return await self._run(thread, command={"resume": {"decisions": [{"type": "approve"}]}})

    async def _run(self, thread, **step):
        body = {"assistant_id": "agent", "stream_mode": ["messages-tuple", "updates"], **step}
        reply = Reply()
        async with self.http.post(f"{self.url}/threads/{thread}/runs/stream", json=body) as response:
            async for name, data, _ in events(response):
                assert name != "error", data
                if name == "messages" and data[0]["type"].lower().startswith("ai"):
                    reply.add(data[0]["content"])
                elif name in ("updates", "values") and "__interrupt__" in data:
                    reply.operation = data
        return reply


def _installed_aegra():
    """It needs its own versions of libraries, so it has an environment of its own."""
    folder, lock = Path(os.environ.get("BENCH_AEGRA", "build/aegra")).absolute(), PEERS / "aegra.lock"
    if not (folder / "bin/aegra").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", "-r", lock], check=True)
    return folder / "bin"
