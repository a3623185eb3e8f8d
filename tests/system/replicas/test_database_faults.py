"""PostgreSQL restarts, fails over, or is set to forget commits."""

import asyncio
import signal
import subprocess

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from akcept_security.storage.database import connect
from tests.harness.cluster import answers, order_awaiting_operator, own_postgres, stalled_answer, stopped
from tests.harness.server import Installation, Server


async def test_a_crash_of_postgresql_loses_no_answer_and_no_reply(
    server_with_own_postgres, sandbox, eventually
):
    async with server_with_own_postgres() as server:
        writer, employee, operator = await server.user(), await server.user(), await server.user("operator")
        thread, answer = await stalled_answer(writer, sandbox)
        operation = await order_awaiting_operator(employee)
        await sandbox.broker.fault("hang", employee.name)
        await operator.approve(operation)
        await eventually(lambda: sandbox.broker.requests(employee.name))

        async with stopped(server.postgres, crash=True):
            await sandbox.model.clear(thread)
            await sandbox.broker.clear(employee.name)
            probe, refused = await asyncio.gather(server.http.get("/readyz"), employee.get("/threads"))
            assert (probe.status_code, refused.status_code) == (503, 503)
            assert int(refused.headers["retry-after"]) > 0
            assert (await server.http.get("/healthz")).is_success

        assert await answers(writer, thread) == [answer]
        card = await employee.until(operation, "succeeded")
        assert card["evidence"][0]["kind"] == "reply"
        another = await order_awaiting_operator(employee)
        await operator.approve(another)
        await employee.until(another, "succeeded")
        assert await sandbox.broker.requests(employee.name) == 2


async def test_a_failover_to_a_synchronous_standby_keeps_what_was_acknowledged(sandbox, tmp_path, eventually):
    with own_postgres(tmp_path) as primary:
        url, programs = primary.create_database(), primary.server.programs()
        copy = [
            programs / "pg_basebackup",
            "-d",
            primary.server.url(user="postgres"),
            "-R",
            "-N",
            "-c",
            "fast",
        ]
        await asyncio.to_thread(subprocess.check_call, [*copy, "-D", tmp_path / "standby/postgres"])
        with EmbeddedPostgres(EmbeddedSettings(data_dir=tmp_path / "standby"), {"fsync": "off"}) as standby:
            primary.administer("ALTER SYSTEM SET synchronous_standby_names = 'ANY 1 (*)'")
            primary.administer("SELECT pg_reload_conf()")
            hosts = ",".join(conninfo_to_dict(each)["host"] for each in (standby.url(), url))
            both = make_conninfo(url, host=hosts, target_session_attrs="read-write")
            settings, policy = sandbox.complete({"database": {"url": both}}, None)
            async with Server(primary, tmp_path / "server", settings, policy) as server:
                employee, operator = await server.user(), await server.user("operator")
                thread, answer = await stalled_answer(employee, sandbox)
                operation = await order_awaiting_operator(employee)
                assert "commits wait for a standby" in (await server.cli("doctor")).stdout

                await asyncio.to_thread(primary.server.stop, signal.SIGQUIT)
                async with await connect(standby.url("postgres", user="postgres")) as connection:
                    await connection.execute("ALTER SYSTEM RESET synchronous_standby_names")
                    await connection.execute("SELECT pg_promote()")
                await sandbox.model.clear(thread)

                await operator.approve(operation)
                await employee.until(operation, "succeeded")
                assert await answers(employee, thread) == [answer]
                assert await sandbox.broker.requests(employee.name) == 1


async def test_it_does_not_start_on_a_database_that_acknowledges_before_it_writes(postgres, tmp_path):
    installation = Installation(postgres, tmp_path)
    name = psycopg.conninfo.conninfo_to_dict(installation.database_url)["dbname"]
    postgres.administer(f"ALTER DATABASE {name} SET synchronous_commit = off")
    done = await installation.cli("serve")
    assert done.returncode == 1
    assert "ALTER ROLE akcept SET synchronous_commit = on" in done.stderr
