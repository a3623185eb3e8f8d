"""What tests of several replicas need: a PostgreSQL that they may stop, PgBouncer, and paused processes."""

import asyncio
import os
import re
import signal
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from uuid import UUID

from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from akcept_security.storage.database import connect
from tests.harness.orders import ask_for_order
from tests.harness.postgres import Postgres
from tests.harness.server import free_port
from tests.harness.waiting import eventually

# Not under root's home, which PostgreSQL's own account cannot enter. .ci/run installs it here.
POSTGRES_18 = Path(os.environ.get("POSTGRES_18_PROGRAMS", "/opt/akcept-postgres-18/bin"))


@contextmanager
def own_postgres(folder, programs=None, **parameters):
    settings = EmbeddedSettings(data_dir=folder / "data", programs=programs)
    with EmbeddedPostgres(settings, {"fsync": "off", **parameters}) as server:
        yield Postgres(folder, server)


@asynccontextmanager
async def stopped(postgres, *, crash=False):
    await asyncio.to_thread(postgres.server.stop, signal.SIGQUIT if crash else signal.SIGINT)
    try:
        yield
    finally:
        await asyncio.to_thread(postgres.server.revive)


@asynccontextmanager
async def pgbouncer(direct_url, folder, *, connections=8):
    """Gives the `database` section. With so few connections, each serves every client in turn."""
    parts, port, config = conninfo_to_dict(direct_url), free_port(), folder / "pgbouncer.ini"
    config.write_text(
        f"[databases]\n* = host={parts['host']} user={parts['user']}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = transaction\ndefault_pool_size = {connections}\nmax_client_conn = 500\n"
        "server_round_robin = 1\nserver_login_retry = 1\n"
    )
    as_owner = ["-u", Path(parts["host"]).owner()] if os.geteuid() == 0 else []  # noqa: ASYNC240
    url = f"postgresql://{parts['user']}@127.0.0.1:{port}/{parts['dbname']}"
    with (folder / "pgbouncer.log").open("ab") as log:
        process = subprocess.Popen(["pgbouncer", *as_owner, config], stdout=log, stderr=log)  # noqa: ASYNC220
    try:
        await eventually(lambda: pq.PGconn.ping(url.encode()) == pq.Ping.OK)
        yield {"url": url, "direct_url": direct_url}
    finally:
        process.kill()
        process.wait()


@contextmanager
def paused(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def process_id(server) -> UUID:
    """Of its present process, found as an operator would: in its log."""
    started = [line for line in server.logs().splitlines() if "process_started" in line]
    return UUID(re.search(r'"process": ?"([^"]+)"', started[-1])[1])


async def until_taken_for_dead(database, process):
    async def dead():
        return not (await database.one("SELECT process_is_alive(%s) AS alive", (process,)))["alive"]

    await eventually(dead)


@asynccontextmanager
async def started_together(*servers):
    async with AsyncExitStack() as stack:
        async with asyncio.TaskGroup() as starting:
            for server in servers:
                starting.create_task(stack.enter_async_context(server))
        yield servers


@asynccontextmanager
async def holding(server, lock, parameters=None):
    """Keeps a lock, and gives a check of how many transactions wait for one."""

    async def waiting():
        row = await server.database.one(
            """SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND wait_event_type = 'Lock'"""
        )
        return row["count"]

    async with await connect(server.database_url) as connection, connection.transaction():
        await connection.execute(lock, parameters)
        yield waiting


async def stalled_answer(client, sandbox):
    """A new thread whose answer stops after its first word until the model's faults for it are cleared."""
    thread = await client.new_thread()
    await sandbox.model.fault("stall", thread, times=1)
    text = f"/say раз два три четыре пять шесть семь восемь девять десять {thread}"
    async with client.stream("POST", f"/threads/{thread}/messages", json={"text": text}) as events:
        await first_named(events, "token")
    return thread, text.removeprefix("/say ")


async def first_named(events, name):
    while (event := await anext(events)).name != name:
        pass
    return event


async def answers(client, thread):
    await client.settled(thread)
    return [each["text"] for each in await client.messages(thread) if each["role"] == "assistant"]


async def order_awaiting_operator(employee):
    operation = await ask_for_order(employee)
    await employee.approve(operation)
    return operation
