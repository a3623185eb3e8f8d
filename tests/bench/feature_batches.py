"""A payment register through a running server: from the file to a pending batch, its card, and its sending.

The stand-in bank previews every item over HTTP, and shares this process with the client.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from akcept_ops.environment import scrub_environment
from tests.bench.rig import cpu_of
from tests.harness.postgres import running_postgres
from tests.harness.registers import HEADER, WITH_REGISTER, as_csv, as_xlsx, hand_in, rows_of
from tests.harness.sandbox import OPEN_POLICY, sandbox_in_a_thread
from tests.harness.server import Server

POLICY = OPEN_POLICY | {"limits": [{"tools": ["bank.*"], "per": "user", "window": "24h", "amount": 10**9}]}


@contextmanager
def timed(server, what, target=""):
    cpu, began = cpu_of(server.process.pid), time.perf_counter()
    yield
    wall, cpu = time.perf_counter() - began, cpu_of(server.process.pid) - cpu
    print(f"{what}: {wall:.2f} s{target}, server's CPU {cpu:.2f} s")


async def proposed(server, person, count, kind, kopecks):
    content = {"csv": as_csv, "xlsx": as_xlsx}[kind]([HEADER, *rows_of(count, kopecks=kopecks)])
    with timed(server, f"{count} rows of {kind} uploaded and proposed", " (under 2)" if count == 500 else ""):
        _, events = await hand_in(person, content, f"реестр.{kind}")
    return events.operation


async def measure(server, sandbox, quick):
    ann, oleg = await server.user("employee"), await server.user("operator")
    print("The first is on a cold server.")
    sizes = [(10, "xlsx"), (10, "csv"), (500, "xlsx"), *([] if quick else [(2000, "csv")])]
    for kopecks, (count, kind) in enumerate(sizes):
        batch = await proposed(server, ann, count, kind, kopecks)
        with timed(server, f"{count} items rejected"):
            assert (await oleg.decide(batch, "reject")).json()["state"] == "rejected"

    batch = await proposed(server, ann, 500, "csv", 99)
    path = f"/operations/{batch['id']}"
    with timed(server, "card of 500 as JSON"):
        assert len((await oleg.json(path))["items"]) == 500
    with timed(server, "card of 500 as a page"):
        page = await server.http.get(path, headers=oleg.headers)
        assert "Оплата 500" in page.text
    await ann.approve(batch, code=await ann.code())
    with timed(server, "500 items signed and sent"):
        await oleg.approve(batch, code=await oleg.code())
        while (await ann.json("/operations", number=batch["number"]))["items"][0]["state"] != "succeeded":  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert await sandbox.bank.requests(ann.name) == 500


async def main(postgres, sandbox, folder):
    async with (
        Server(postgres, folder, *sandbox.complete(WITH_REGISTER, POLICY)) as server,
        asyncio.timeout(180),
    ):
        await measure(server, sandbox, "--quick" in sys.argv)


if __name__ == "__main__":
    scrub_environment()
    with (
        tempfile.TemporaryDirectory() as data,
        tempfile.TemporaryDirectory() as own,
        running_postgres(Path(data)) as postgres,
        sandbox_in_a_thread() as sandbox,
    ):
        asyncio.run(main(postgres, sandbox, Path(own)))
