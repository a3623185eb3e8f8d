"""Each line of interfaces.txt on an installation of the usual size, and on one ten times as large.

A figure is the time that the caller waits: the median of a request's repeats, or one run of a command with
its start-up. `--quick` takes a tenth of each size.
"""

import asyncio
import json
import re
import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median
from string import Template

from akcept_ops.environment import scrub_environment
from akcept_ops.wiring import wire
from akcept_security.gate.outside_calls import propose_once
from akcept_security.privacy.settings import RetentionSettings
from tests.bench.filled_site import Site, filled_site
from tests.harness.orders import order
from tests.harness.sandbox import sandbox_in_a_thread
from tests.harness.waiting import eventually

TABLE = Path(__file__).with_name("interfaces.txt")
LINE = re.compile(r"(?P<what>.*?)(?: = (?P<text>.*?))?(?: > (?P<name>\w+))?(?P<once> once)?")
REPEATS = 3
PASSWORD = "длинная фраза для замера 2027"


async def request(site: Site, who, method, path, body=None):
    options = {}
    if body and body.startswith("@"):
        options["files"] = {"file": (body[1:], (site.names["folder"] / body[1:]).read_bytes())}
    elif body:
        is_page = not path.startswith(("/api", "/langgraph", "/openai", "/mcp"))
        options["data" if is_page else "json"] = json.loads(body)
    headers = site.users[who].headers | {"Accept": "application/json, text/event-stream"}
    reply = await site.server.http.request(method, path, headers=headers, **options)
    site.server.http.cookies.clear()
    assert not reply.is_error and b"event: error" not in reply.content, reply.text[-2000:]
    return reply.content


async def command(site: Site, *arguments):
    done = await site.server.cli(*arguments, stdin=PASSWORD)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.encode()


async def none_left(site: Site, rows: str):
    async def none():
        return await site.server.database.first(f"SELECT FROM {rows} LIMIT 1") is None

    await eventually(none, seconds=120)


# Work that nobody requests. Each sets its scene, and returns what is timed.


async def embedding(site: Site):
    return partial(none_left, site, "documents WHERE vectors IS NULL")


async def firing(site: Site):
    schedules, database = site.services.schedules, site.server.database
    async with database.transaction() as tx:
        for schedule, key in await schedules.records.of(tx, site.names["employee_id"], lock=True):
            schedules.records.save(tx, replace(schedule, next_at=datetime.now(UTC)), key)

    async def fired():
        return all(each.last for each in await schedules.find(site.users["employee"].actor))

    async def work():
        await schedules.firings.take_due()
        await eventually(fired)
        await none_left(site, "runs WHERE state IN ('queued', 'running')")

    return work


async def notifying(site: Site):
    employee, count = site.users["employee"], site.sizes["notices"]
    await site.services.gate.catalogue.refresh()
    for lots in range(2, count + 2):
        arguments = order() | {"lots": lots}
        await propose_once(
            site.services.gate,
            employee.actor,
            "broker.placeOrder",
            arguments,
            key=None,
            explanation="",
            channel="mcp",
        )
    site.notices.clear()

    async def work():
        await site.server.database.execute(
            "UPDATE notices SET try_at = now() WHERE kind = 'signature_needed'"
        )
        await eventually(lambda: len(site.notices) >= count)

    return work


async def retention(site: Site):
    periods = RetentionSettings(**dict.fromkeys(("checkpoints", "runs", "events", "traces"), "1ms"))
    settings = site.server.settings().model_copy(update={"retention": periods})
    services = await site.stack.enter_async_context(wire(settings, working=False))

    async def work():
        await services.privacy.retention.sweep()
        await none_left(site, "traces")

    return work


async def draining(site: Site):
    async def work():
        assert await site.server.stop() == 0

    return work


BACKGROUND = {each.__name__: each for each in (embedding, firing, notifying, retention, draining)}


async def seconds_of(site: Site, line: str, kept: list[dict]) -> float:
    """`kept` has the names that earlier replies gave, for each repeat."""
    parts, taken = LINE.fullmatch(line), []
    who, *pieces = parts["what"].split(maxsplit=3)
    for n in range(1 if who not in site.users or parts["once"] else REPEATS):
        names = site.names | kept[n] | {"n": n, "password": PASSWORD}
        text, *given = (Template(each).substitute(names) for each in (parts["text"] or "", *pieces))
        if who == "akcept":
            work = partial(command, site, *" ".join(given).split())
        elif who == "background":
            work = await BACKGROUND[given[0]](site)
        else:
            work = partial(request, site, who, *given)
        began = time.perf_counter()
        reply = await work() or b""
        taken.append(time.perf_counter() - began)
        assert text.encode() in reply, f"{line}\n{reply[-2000:].decode(errors='replace')}"
        if name := parts["name"]:
            fields = json.loads(reply)
            fields = fields["result"]["structuredContent"] if "jsonrpc" in fields else fields
            kept[n] |= {f"{name}_{key}": value for key, value in fields.items()} | {name: fields.get("id")}
    return median(taken)


async def main(sandbox, scales):
    lines = [line for line in TABLE.read_text("utf-8").splitlines() if line and not line.startswith("#")]
    columns = []
    for scale in scales:
        with tempfile.TemporaryDirectory() as folder:
            async with filled_site(Path(folder), sandbox, scale) as site:
                print(", ".join(f"{count:,} {name}" for name, count in site.sizes.items()), flush=True)
                kept = [{} for _ in range(REPEATS)]
                columns.append(
                    [0 if line[0] == "[" else await seconds_of(site, line, kept) for line in lines]
                )
    for line, small, large in zip(lines, *columns, strict=True):
        if line.startswith("["):
            print(f"\n{line:86}{'usual':>10}{'tenfold':>11}{'ratio':>7}")
        else:
            what = LINE.fullmatch(line)["what"]
            print(f"{what:85.85} {small * 1000:7.1f} ms{large * 1000:8.1f} ms{large / small:7.1f}")


if __name__ == "__main__":
    scrub_environment()
    with sandbox_in_a_thread() as stand_ins:
        asyncio.run(main(stand_ins, (0.1, 1) if "--quick" in sys.argv else (1, 10)))
