"""What an earlier version stored opens whole, and its parked operation is finished."""

import shutil
from uuid import uuid4

import psycopg
import pytest

from akcept_security.identity.actor import Person
from akcept_security.storage.schema import VERSION
from tests.harness.client import Client
from tests.harness.server import Server
from tests.stored.installation import CONNECTORS, DOCUMENT, HERE, NOTE, PAID, PARKED, PASSWORD, POLICY

SCHEMA = """
    SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
    UNION SELECT conname FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype <> 'n'
    UNION SELECT oid::regprocedure || regexp_replace(prosrc, '\\s+', ' ', 'g')
    FROM pg_proc WHERE pronamespace = 'public'::regnamespace"""


@pytest.fixture(params=[f"{version:04}" for version in range(1, VERSION + 1)])
async def upgraded(request, postgres, sandbox, tmp_path):
    stored, url = HERE / request.param, postgres.create_database(migrated=False)
    async with await psycopg.AsyncConnection.connect(url) as connection:
        await connection.execute((stored / "dump.sql").read_bytes())
    shutil.copyfile(stored / "keyring", tmp_path / "keyring")
    (tmp_path / "keyring").chmod(0o600)
    settings = {"connectors": CONNECTORS, "database": {"url": url}, "keyring": "keyring"}
    env = {"TILL_FILE": str(tmp_path / "till")}
    server = Server(postgres, tmp_path, *sandbox.complete(settings, POLICY), env=env)
    for command in ["migrate"], ["restored", "--nothing-lost"]:
        done = await server.cli(*command)
        assert done.returncode == 0, done.stderr
    try:
        await server.start()
        yield server, stored / "audit.head"
    finally:
        await server.__aexit__()


async def signed_in(server, name):
    reply = await server.http.post("/api/v1/sessions", json={"username": name, "password": PASSWORD})
    return Client(server, Person(uuid4(), name, name, frozenset()), reply.raise_for_status().json()["token"])


async def schema_of(url):
    async with await psycopg.AsyncConnection.connect(url) as connection:
        return {line async for (line,) in await connection.execute(SCHEMA)}


async def test_a_stored_database_opens_and_its_operation_is_finished(upgraded, postgres, eventually):
    server, head = upgraded
    # A new database takes its job tables from procrastinate, so a newer procrastinate may need a migration.
    assert await schema_of(server.database_url) == await schema_of(postgres.create_database())
    employee, operator = await signed_in(server, "employee"), await signed_in(server, "operator")

    (thread,) = (await employee.json("/threads"))["items"]
    before = await employee.messages(thread["id"])
    assert [each["text"] for each in before if each["role"] == "user"] == [PAID, PARKED]
    (found,) = (await employee.json("/knowledge/search", q="суточных"))["items"]
    assert found["text"].strip() == DOCUMENT
    assert [each["text"] for each in (await employee.json("/me/memory"))["items"]] == [NOTE]
    parked, paid = (await employee.json("/operations"))["items"]
    assert (paid["state"], paid["arguments"]["payee"]) == ("succeeded", "Ромашка")

    await operator.approve(parked)
    await employee.until(parked, "succeeded")
    assert (server.folder / "till").read_text(encoding="utf-8") == "Лютик 250.00\n"

    async def the_graph_has_resumed():
        new = (await employee.messages(thread["id"]))[len(before) :]
        return [each["role"] for each in new] == ["operation", "assistant"]

    await eventually(the_graph_has_resumed)
    verified = await server.cli("audit", "verify", "--head", head)
    assert verified.returncode == 0, verified.stdout
