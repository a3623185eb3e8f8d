"""What authenticating costs each request, among many people. The CPU is the service's, not PostgreSQL's."""

import sys
import tempfile
import time
from pathlib import Path

import uvloop

from akcept_security.audit.trail import Audit
from akcept_security.identity.changes import NewAccount
from akcept_security.identity.identity import Identity
from akcept_security.identity.settings import IdentitySettings
from tests.harness.client import new_person
from tests.harness.postgres import running_postgres


async def measure(postgres, count):
    async with postgres.database() as database:
        keys = await postgres.keys(database)
        identity = Identity(database, keys, Audit(database, keys), IdentitySettings())
        tokens = [(await new_person(identity, database))[1] for _ in range(count)]
        await database.execute("ANALYZE people, credentials, data_keys")

        cpu = time.process_time()
        for token in tokens:
            await identity.authenticate(token, active=False)
        each = (time.process_time() - cpu) * 1000 / count
        print(f"authenticating a request: {each:.2f} ms CPU (under 0.3 ms)")

        last = await identity.accounts.add(None, NewAccount(name="the.last", password="a password"))
        began = time.perf_counter()
        assert (await identity.accounts.search(None, "the.last")).items == [last]
        print(f"finding the last of {count} people by a part of the name: {since(began):.0f} ms (no target)")

        began = time.perf_counter()
        await identity.sessions.sign_in("the.last", "a password")
        print(f"signing in with a password: {since(began):.0f} ms (no target: Argon2 is slow on purpose)")


def since(began):
    return (time.perf_counter() - began) * 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_postgres(Path(folder)) as postgres:
        uvloop.run(measure(postgres, 300 if "--quick" in sys.argv else 10_000))
