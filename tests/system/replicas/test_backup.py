"""The commands of docs/backup.md: backup, restore, upgrade, and the privileges that they need."""

import asyncio
import shutil
import subprocess
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

import akcept_security
from akcept_security.storage.database import connect
from akcept_security.storage.schema import VERSION
from tests.harness.cluster import POSTGRES_18, order_awaiting_operator, own_postgres
from tests.harness.server import Installation, Server, akcept, environment_with, merged

RESTORE_OPTIONS = ("--no-owner", "--no-privileges", "--single-transaction")


async def run(*command):
    await asyncio.to_thread(subprocess.check_call, command)


async def test_a_dump_restored_on_postgresql_18_opens_whole_and_starts_stopped(new_server, sandbox, tmp_path):
    dump, head = tmp_path / "akcept.dump", tmp_path / "head"
    async with new_server({"gate": {"look_up_every": "1s"}}) as old:
        employee, operator = await old.user(), await old.user("operator")
        officers = [await old.user("security") for _ in range(2)]
        done, sent_later, never_sent = [await order_awaiting_operator(employee) for _ in range(3)]
        await operator.approve(done)
        thread = (await employee.until(done, "succeeded"))["thread_id"]
        await employee.settled(thread)
        transcript = await employee.messages(thread)
        head.write_text((await officers[0].get("/audit/head")).text)
        await run(old.postgres.server.programs() / "pg_dump", "-Fc", "-f", dump, old.database_url)
        await operator.approve(sent_later)
        await employee.until(sent_later, "succeeded")

    with own_postgres(tmp_path, POSTGRES_18) as newest:
        url = newest.create_database(migrated=False)
        await run(POSTGRES_18 / "pg_restore", *RESTORE_OPTIONS, "-d", url, dump)
        settings = merged(old.values, {"database": {"url": url}, "listen": None, "metrics": None})
        new = Server(old.postgres, tmp_path / "new", settings, old.policy_file.read_text())

        forgotten = await new.cli("serve")
        assert (forgotten.returncode, "akcept restored" in forgotten.stderr) == (1, True)
        assert "now unknown: 2" in (await new.cli("restored")).stdout
        async with new:
            employee, operator = employee.at(new), operator.at(new)
            assert (await new.database.one("SHOW server_version"))["server_version"].startswith("18.")
            assert await employee.messages(thread) == transcript
            assert (await new.cli("audit", "verify", "--head", head)).returncode == 0
            await employee.until(sent_later, "succeeded")
            assert (await operator.decide(never_sent)).status_code == 409
            assert (await employee.json(f"/operations/{never_sent['id']}"))["state"] == "unknown"
            assert not (await employee.say(thread, "Купи 10 лотов Газпрома")).named("operation")
            assert await sandbox.broker.requests(employee.name) == 2

            for officer in officers:
                (await officer.at(new).post("/stops/restart", json={"scope": "all"})).raise_for_status()
            fresh = await order_awaiting_operator(employee)
            await operator.approve(fresh)
            await employee.until(fresh, "succeeded")


async def test_a_move_with_akcept_stopped_keeps_open_operations(new_server, postgres, tmp_path):
    programs, dump, url = (
        postgres.server.programs(),
        tmp_path / "dump",
        postgres.create_database(migrated=False),
    )
    async with new_server() as server:
        employee, operator = await server.user(), await server.user("operator")
        operation = await order_awaiting_operator(employee)
        await server.stop()
        await run(programs / "pg_dump", "-Fc", "-f", dump, server.database_url)
        await run(programs / "pg_restore", *RESTORE_OPTIONS, "-d", url, dump)
        server.configure({"database": {"url": url}})

        assert (await server.cli("restored", "--nothing-lost")).returncode == 0
        await server.start()
        await operator.approve(operation)
        await employee.until(operation, "succeeded")


async def test_an_upgrade_migrates_under_the_old_version_and_finishes_its_operations(new_server, tmp_path):
    """The next version is this one with one more migration."""
    package = shutil.copytree(Path(akcept_security.__file__).parent, tmp_path / "akcept_security")
    migration = package / f"storage/migrations/{VERSION + 1:04}"
    migration.mkdir()
    newer = {"PYTHONPATH": f"{tmp_path}:{environment_with().get('PYTHONPATH', '')}".rstrip(":")}
    async with new_server() as old:
        employee, operator = await old.user(), await old.user("operator")
        operation = await order_awaiting_operator(employee)

        (migration / "1.sql").write_text("ALTER TABLE operations ADD COLUMN note bytea; SELECT 1 / 0")
        assert (await akcept("migrate", "--config", old.config, env=newer)).returncode != 0
        (migration / "1.sql").write_text("ALTER TABLE operations ADD COLUMN note bytea")
        assert "Migrated" in (await akcept("migrate", "--config", old.config, env=newer)).stdout
        meanwhile = await order_awaiting_operator(employee)

        new = old.replica()
        new.env = newer
        async with new:
            assert await old.stop() == 0
            for each in operation, meanwhile:
                await operator.at(new).approve(each)
                await employee.at(new).until(each, "succeeded")
        assert "Install a newer Akcept" in (await old.cli("serve")).stderr


async def test_one_role_may_own_a_schema_and_another_only_use_its_rows(postgres, sandbox, tmp_path):
    url = postgres.create_database(migrated=False)
    name = conninfo_to_dict(url)["dbname"]
    page = (Path(__file__).parents[3] / "docs/backup.md").read_text()
    (grants,) = [block.split("```")[0] for block in page.split("```sql\n")[1:] if "akcept_app" in block[:200]]
    async with await connect(make_conninfo(url, user="postgres")) as administrator:
        await administrator.execute(grants.replace("DATABASE akcept", f"DATABASE {name}"))
    owner = Installation(postgres, tmp_path, {"database": {"url": make_conninfo(url, user="akcept_owner")}})
    assert (await owner.cli("migrate")).returncode == 0

    settings = {"database": {"url": make_conninfo(url, user="akcept_app")}}
    async with Server(postgres, tmp_path / "server", *sandbox.complete(settings, None)) as server:
        employee, operator = await server.user(), await server.user("operator")
        operation = await order_awaiting_operator(employee)
        await operator.approve(operation)
        thread = (await employee.until(operation, "succeeded"))["thread_id"]
        await employee.settled(thread)
        assert (await employee.delete(f"/threads/{thread}")).is_success
        assert await server.stop() == 0
        assert "InsufficientPrivilege" not in server.logs()
        assert (await server.cli("restored")).returncode == 0


async def test_the_embedded_database_is_dumped_and_restored_with_no_service_running(tmp_path):
    def cli(command):
        return akcept(*command.split(), cwd=tmp_path)

    await cli("init .")
    dump = "postgres pg_dump -Fc -f akcept.dump"
    assert "There is no database" in (await cli(dump)).stderr
    await cli("migrate")
    assert (await cli(dump)).returncode == 0
    (tmp_path / "data").rename(tmp_path / "data.old")

    restored = await cli("postgres pg_restore --no-owner --no-privileges --single-transaction akcept.dump")

    assert restored.returncode == 0, restored.stderr
    assert "The stop switch is set" in (await cli("restored")).stdout
    assert not (tmp_path / "data/postgres/postmaster.pid").exists()
