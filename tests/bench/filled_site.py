"""A running installation with something of everything in it. Its counts are `USUAL` times its scale."""

import json
import random
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import UUID, uuid4

import docx
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from akcept_ops.wiring import wire
from akcept_security.audit.trail import Audit
from akcept_security.identity.actor import Person
from akcept_service.services import Services
from tests.bench.prose import Prose
from tests.bench.seeding import seed_operations
from tests.graphs.connectors.systems import TEXT, openapi
from tests.harness.client import Client
from tests.harness.documents import pdf_of, saved
from tests.harness.graphs import buy, example_assistants
from tests.harness.model import on_loopback
from tests.harness.postgres import running_postgres
from tests.harness.registers import HEADER, WITH_REGISTER, as_csv, as_xlsx, hand_in, rows_of
from tests.harness.sandbox import SandboxControl
from tests.harness.server import Server
from tests.harness.trail import write_entries

USUAL = {
    "people": 500,
    "operations": 1000,
    "audit entries": 5000,
    "tools": 20,
    "passages": 1000,
    "pages in a file": 20,
    "rows in a register": 50,
    "chats of one person": 50,
    "turns in the longest": 20,
    "notes": 90,
    "schedules": 4,
    "notices": 10,
    "eval cases": 5,
}
POLICY = {
    "grants": [{"to": "employee", "connectors": ["broker", "bank", "wide"], "level": "transfer"}],
    "throttle": {"pending_per_user": 1000, "proposals_per_minute": 10_000},
}


@dataclass
class Site:
    server: Server
    # The same installation in this process, where no background work runs.
    services: Services
    sizes: dict[str, int]
    prose: Prose
    users: dict[str, Client]
    # What `$name` stands for in the table.
    names: dict[str, object]
    # The bodies that the webhook has received.
    notices: list[bytes]
    stack: AsyncExitStack


@asynccontextmanager
async def filled_site(folder: Path, sandbox: SandboxControl, scale: float):
    sizes, notices = {name: max(1, int(count * scale)) for name, count in USUAL.items()}, []

    async def receive(request):
        notices.append(await request.body())
        return Response()

    async def report(_):
        return JSONResponse({"rows": []})

    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(running_postgres(folder))
        app = Starlette(routes=[Route("/", receive, methods=["POST"]), Route("/{name}", report)])
        hook = f"http://{await stack.enter_async_context(on_loopback(app))}/"
        settings = _settings(folder, sandbox, sizes["tools"], hook)
        server = await stack.enter_async_context(Server(postgres, folder / "server", settings, POLICY))
        services = await stack.enter_async_context(wire(server.settings(), working=False))
        roles = {"employee": ["employee"], "operator": ["operator"]}
        roles |= dict.fromkeys(("officer", "second"), ("security", "admin"))
        users = {name: await server.user(*each, name=name) for name, each in roles.items()}
        names = {f"{name}_id": user.person.id for name, user in users.items()}
        names |= {"folder": folder, "tomorrow": (datetime.now(UTC) + timedelta(days=1)).isoformat()}
        site = Site(server, services, sizes, Prose(), users, names, notices, stack)
        for fill in _chats, _notes_and_schedules, _company, _files:
            await fill(site)
        await server.database.execute("VACUUM ANALYZE")
        yield site


def _settings(folder, sandbox, tools, hook):
    (folder / "secret").write_text(uuid4().hex)
    fields = [{"in": "query", "name": f"field{n}", "schema": TEXT} for n in range(12)]
    paths = {f"/r{n}": {"get": {"operationId": f"report{n}", "parameters": fields}} for n in range(tools)}
    wide = openapi(folder, hook, paths, {f"report{n}": {"level": "read"} for n in range(tools)})
    own = {
        "model": {"embeddings": "Embeddings"},
        "assistants": example_assistants() | WITH_REGISTER["assistants"],
        "limits": {"messages_per_minute": 100_000},
        "public_url": "http://127.0.0.1",
        "notices": {
            "webhook": {"url": hook, "secret_file": str(folder / "secret")},
            "tell_requester_after": "1h",
            "every": "100ms",
        },
        "logs": {"level": "error"},
    }
    settings, _ = sandbox.complete(own, POLICY)
    return settings | {"connectors": settings["connectors"] | {"wide": wide}}


async def _chats(site):
    employee, words = site.users["employee"], site.prose.words

    async def chat(turns):
        thread = await employee.new_thread()
        for _ in range(turns):
            await employee.say(thread, f"{words(15)}\n/say **{words(3)}**: {words(60)}")
        return thread

    for _ in range(site.sizes["chats of one person"]):
        await chat(1)
    site.names["chat"] = await chat(site.sizes["turns in the longest"])
    site.names["answer"] = (await employee.messages(site.names["chat"]))[-1]["id"]
    site.names["words"] = words(2)


async def _notes_and_schedules(site):
    employee = site.users["employee"]
    for n in range(site.sizes["notes"]):
        note = {"text": site.prose.words(25)}
        await site.services.memories.write(employee.person.id, ("notes",), str(n), note)
    for n in range(site.sizes["schedules"]):
        plan = {"text": f"/say {site.prose.words(20)}", "cron": f"{n} 9 1 1 *"}
        (await employee.post("/schedules", json=plan)).raise_for_status()


async def _company(site):
    server, users, sizes = site.server, site.users, site.sizes
    employee, chance, people = users["employee"], random.Random(1), []
    async with server.database.transaction() as tx:
        for n in range(sizes["people"]):
            role, group = "employee" if n % 50 else "operator", f"отдел {chance.randrange(40)}"
            person = Person(uuid4(), f"user{n}", site.prose.words(3), frozenset([role]), frozenset([group]))
            people.append((await server.identity.people.insert(tx, person)).person)

    order = await employee.approve((await employee.say(await employee.new_thread(), buy(1))).operation)
    like, total = await site.services.gate.outcome(UUID(order["id"])), sizes["operations"]
    requesters = [employee.person, *people[1:10]]
    await seed_operations(
        site.services.gate, like, requesters, [users["operator"].person], total=total, pending=total // 100
    )
    _, events = await hand_in(employee, as_csv([HEADER, *rows_of(sizes["rows in a register"])]))
    site.names |= {"order": order["id"], "batch": events.operation["id"]}

    audit = Audit(server.database, server.keys)
    for _ in range(sizes["audit entries"] // 250):
        await write_entries(server.database, audit, 250, actor=chance.choice(people).id, operation=uuid4())
        await audit.chain.link()


async def _files(site):
    """`file.txt` and the like hold about the same amount of text. A page has four paragraphs."""
    folder, prose, pages = site.names["folder"], site.prose, site.sizes["pages in a file"]
    paragraphs, word = prose.text(4 * pages).split("\n\n"), docx.Document()
    for paragraph in paragraphs:
        word.add_paragraph(paragraph)
    table = [HEADER, *rows_of(25 * pages, purpose=prose.words(3))]
    latin = (" ".join(f"clause {uuid4().hex[:6]} of the contract" for _ in range(70)) for _ in range(pages))
    contents = {
        "txt": "\n\n".join(paragraphs).encode("cp1251"),
        "md": "\n\n".join(f"## {prose.words(3)}\n\n{each}" for each in paragraphs).encode(),
        "html": "".join(f"<h2>{prose.words(3)}</h2><p>{each}</p>" for each in paragraphs).encode(),
        "docx": saved(word),
        "pdf": pdf_of(*latin),
        "csv": as_csv(table),
        "xlsx": as_xlsx(table),
    }
    for extension, content in contents.items():
        (folder / f"file.{extension}").write_bytes(content)
    prose.fill(folder / "rules", site.sizes["passages"])
    cases = [
        {"name": f"case-{n}", "say": f"/say {prose.words(20)}", "expect": {"no_operation": True}}
        for n in range(site.sizes["eval cases"])
    ]
    (folder / "cases.yaml").write_text(json.dumps({"systems": "sandbox", "cases": cases}))
