"""Freezes a database of the present schema. A released one is never rewritten."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import uuid4

from akcept_ops.environment import scrub_environment
from akcept_ops.wiring import wire
from akcept_security.gate.operation import State, Verdict
from akcept_security.identity.accounts import NewAccount
from akcept_security.identity.actor import Actor
from akcept_security.storage.schema import VERSION
from tests.harness.postgres import running_postgres
from tests.harness.sandbox import sandbox_in_a_thread
from tests.harness.server import Installation
from tests.harness.waiting import eventually
from tests.stored.installation import CONNECTORS, DOCUMENT, HERE, NOTE, PAID, PARKED, PASSWORD, POLICY


async def hire(services, role):
    identity = services.identity
    await identity.accounts.add(None, NewAccount(name=role, roles={role}, password=PASSWORD))
    (person,) = await identity.people.named(services.database, role)
    return Actor(person, session_id=uuid4())


async def propose(services, actor, thread, text):
    batches = services.chat.follow(await services.chat.send(actor, thread, text))
    (event,) = [event async for batch in batches for event in batch if event.kind == "operation"]
    operation = await services.gate.outcome(event.data["id"])
    return await services.gate.decisions.decide(actor, operation.id, Verdict.APPROVE, operation.digest)


async def live_a_day(installation):
    ahead = timedelta()
    async with wire(installation.settings(), clock=lambda: datetime.now(UTC) + ahead) as services:
        employee, operator = await hire(services, "employee"), await hire(services, "operator")
        await services.knowledge.documents.upload(employee, "rules", "Положение.txt", DOCUMENT.encode())
        await services.memories.note(employee, NOTE)
        thread = await services.chat.open_thread(employee)
        paid = await propose(services, employee, thread, PAID)
        await services.gate.decisions.decide(operator, paid.id, Verdict.APPROVE, paid.digest)

        async def delivered():
            busy = await services.chat.open_runs(await services.threads.get(employee, thread))
            return (await services.gate.outcome(paid.id)).state is State.SUCCEEDED and not busy

        await eventually(delivered)
        # Proposed in a far year, so that it has not expired whenever the test runs.
        ahead = timedelta(days=36500)
        await propose(services, employee, thread, PARKED)


async def main():
    scrub_environment()
    stored = HERE / f"{VERSION:04}"
    stored.mkdir()
    with (
        tempfile.TemporaryDirectory() as name,
        running_postgres(Path(name)) as postgres,
        sandbox_in_a_thread() as sandbox,
    ):
        os.environ["TILL_FILE"] = f"{name}/till"
        installation = Installation(
            postgres, Path(name, "site"), *sandbox.complete({"connectors": CONNECTORS}, POLICY)
        )
        await live_a_day(installation)
        head = await installation.cli("audit", "head")
        head.check_returncode()
        (stored / "audit.head").write_text(head.stdout)
        shutil.copyfile(postgres.keyring_file, stored / "keyring")
        dump = [postgres.server.programs() / "pg_dump", "--no-owner", "--inserts", installation.database_url]
        lines = (await asyncio.to_thread(subprocess.check_output, dump, encoding="utf-8")).splitlines()
        # Without psql's own commands, any client can load it.
        (stored / "dump.sql").write_text("".join(f"{line}\n" for line in lines if line and line[0] != "\\"))


if __name__ == "__main__":
    asyncio.run(main())
