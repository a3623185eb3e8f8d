import asyncio
from uuid import uuid4

import psycopg
import pytest
from psycopg_pool import PoolTimeout

from tests.harness.waiting import eventually

NOTE = "SELECT text, statement_timestamp() AS read_at FROM notes WHERE id = %s"


@pytest.fixture
async def notes(database):
    ids = {text: uuid4() for text in ("first", "second")}
    await database.execute("CREATE TABLE notes (id uuid PRIMARY KEY, text text)")
    for text, id in ids.items():
        await database.execute("INSERT INTO notes VALUES (%s, %s)", (id, text))
    return ids


async def test_those_who_ask_together_share_a_statement_and_each_gets_their_own_row(database, notes):
    keys = [notes["second"], uuid4(), notes["first"], notes["second"]]
    second, missing, first, again = await asyncio.gather(*(database.look_up(NOTE, key) for key in keys))

    assert (first["text"], second["text"], again["text"], missing) == ("first", "second", "second", None)
    assert first["read_at"] == second["read_at"]
    assert first.keys() == {"text", "read_at"}


async def test_nobody_is_answered_by_a_statement_that_began_before_they_asked(database, notes):
    slow = "SELECT text FROM notes, pg_advisory_xact_lock_shared(7) WHERE id = %s"
    async with database.transaction() as tx:
        await tx.execute("SELECT pg_advisory_xact_lock(7)")
        early = asyncio.create_task(database.look_up(slow, notes["first"]))
        await eventually(lambda: database.first("SELECT 1 FROM pg_locks WHERE objid = 7 AND NOT granted"))
        await database.execute("UPDATE notes SET text = 'changed'")
        late = asyncio.create_task(database.look_up(slow, notes["first"]))
        await asyncio.sleep(0)

    assert ((await early)["text"], (await late)["text"]) == ("first", "changed")


async def test_one_who_gives_up_takes_nobody_with_them(database, notes):
    leaving, staying = (asyncio.create_task(database.look_up(NOTE, notes["first"])) for _ in range(2))
    await asyncio.sleep(0)
    leaving.cancel()

    assert (await staying)["text"] == "first"
    assert leaving.cancelled()


async def test_an_error_reaches_all_who_asked_and_none_who_ask_later(database, notes):
    await database.execute("ALTER TABLE notes RENAME TO hidden")
    asked = (database.look_up(NOTE, id) for id in notes.values())
    errors = await asyncio.gather(*asked, return_exceptions=True)
    await database.execute("ALTER TABLE hidden RENAME TO notes")

    assert [type(error) for error in errors] == [psycopg.errors.UndefinedTable] * 2
    assert (await database.look_up(NOTE, notes["first"]))["text"] == "first"
    assert database.pool.lent == 0


async def test_one_who_asks_late_in_an_outage_gets_a_wait_of_their_own(database, notes):
    pool = database.pool
    taken = [await pool.getconn() for _ in range(pool.max_size)]
    pool.timeout = 1
    early = asyncio.create_task(database.look_up(NOTE, notes["first"]))
    await asyncio.sleep(0.5)
    pool.timeout = 30
    late = asyncio.create_task(database.look_up(NOTE, notes["first"]))
    with pytest.raises(PoolTimeout):
        await early
    for connection in taken:
        await pool.putconn(connection)

    assert (await late)["text"] == "first"


async def test_a_transaction_looks_up_what_it_has_written(database, notes):
    async with database.transaction() as tx:
        tx.write("UPDATE notes SET text = 'mine'")
        assert (await tx.look_up(NOTE, notes["first"]))["text"] == "mine"
        assert (await database.look_up(NOTE, notes["first"]))["text"] == "first"
