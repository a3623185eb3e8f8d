from typing import TypedDict
from uuid import UUID, uuid4

import psycopg
import pytest
from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.func import entrypoint
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

from akcept_graphs.checkpoints.lease import FENCE_LOST, Lease
from akcept_graphs.checkpoints.saver import SealedSaver
from akcept_security.sealing.cipher import BrokenSeal
from tests.harness.client import new_person
from tests.harness.markers import new_marker


class Leases:
    """Makes a real thread for any id, as the runner would have."""

    def __init__(self, services, owner):
        self.database, self.keys, self.owner = services.database, services.keys, owner
        self.known = {}

    async def of(self, thread_id):
        if thread_id not in self.known:
            id = UUID(thread_id)
            async with self.database.transaction() as tx:
                key = self.keys.create(tx, id, "thread", self.owner.id)
                tx.write(
                    "INSERT INTO threads (id, owner_id, assistant) VALUES (%s, %s, '')", (id, self.owner.id)
                )
            self.known[thread_id] = Lease(id, uuid4(), 0, key, commits_each_step=True)
        return self.known[thread_id]

    async def commit(self, lease):
        async with self.database.transaction() as tx:
            await lease.write_progress(tx)

    async def run(self, graph, input, thread_id=None, **config):
        thread_id = thread_id or str(uuid4())
        lease = await self.of(thread_id)
        with lease.in_force():
            await graph.ainvoke(
                input, {"configurable": {"thread_id": thread_id, **config}}, durability="sync"
            )
        await self.commit(lease)
        return {"configurable": {"thread_id": thread_id}}


@pytest.fixture(scope="module")
async def leases(new_services):
    async with new_services(working=False) as services:
        owner, _ = await new_person(services.identity, services.database)
        yield Leases(services, owner)


@pytest.fixture
async def saver(leases):
    return SealedSaver(leases.database, leases.keys)


class State(TypedDict):
    word: str
    number: int


@pytest.fixture
def graph(saver):
    def ask(state):
        interrupt(state["word"])

    return StateGraph(State).add_node(ask).add_edge(START, "ask").compile(checkpointer=saver)


async def test_it_passes_the_conformance_suite(leases):
    class InRuns(SealedSaver):
        """The suite writes outside any run, so each write is given a lease and is then committed."""

        async def aput(self, config, *rest):
            with (await leases.of(config["configurable"]["thread_id"])).in_force():
                return await super().aput(config, *rest)

        async def aput_writes(self, config, *rest, **named):
            lease = await leases.of(config["configurable"]["thread_id"])
            with lease.in_force():
                await super().aput_writes(config, *rest, **named)
            await leases.commit(lease)

    @checkpointer_test(name="sealed")
    async def sealed():
        yield InRuns(leases.database, leases.keys)

    results = (await validate(sealed)).results.values()

    assert [failure for result in results for failure in result.failures] == []
    assert sum(result.tests_passed for result in results) == 66


async def test_scalars_configuration_and_functional_input_are_sealed(leases, saver, graph, postgres):
    word, setting, argument, number = new_marker(), new_marker(), new_marker(), 7_391_046_285_113

    @entrypoint(checkpointer=saver)
    async def echo(text):
        return text

    config = await leases.run(graph, {"word": word, "number": number}, token=setting)
    await leases.run(echo, argument)

    state = await graph.aget_state(config)
    assert state.values == {"word": word, "number": number}
    assert state.interrupts[0].value == word
    assert await postgres.scan_for([word, setting, argument, str(number)], leases.database.direct_url) == []


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE checkpoint_blobs SET blob = (SELECT blob FROM checkpoint_blobs WHERE thread_id = 'OTHER'"
        " LIMIT 1)",
        "UPDATE checkpoint_blobs SET blob = (SELECT blob FROM checkpoint_blobs WHERE thread_id = 'MINE'"
        " ORDER BY version LIMIT 1)",
        "UPDATE checkpoint_blobs SET type = 'msgpack'",
        "UPDATE checkpoint_blobs SET blob = 'plain'",
        """UPDATE checkpoints SET checkpoint = checkpoint
            || '{"channel_versions": {}, "channel_values": {"word": "planted", "sealed": "planted"}}'""",
        "UPDATE checkpoint_writes SET channel = 'word'",
        "UPDATE checkpoint_writes SET type = 'json', blob = '\"planted\"'",
    ],
    ids=["other thread", "other row", "type tag", "unsealed", "inline value", "channel", "unsealed write"],
)
async def test_a_row_that_was_changed_in_sql_is_refused(leases, graph, tampering):
    mine, other = [await leases.run(graph, {"word": "a", "number": 1}) for _ in range(2)]
    sql = f"{tampering} WHERE thread_id = 'MINE'".replace("MINE", mine["configurable"]["thread_id"])

    assert await leases.database.execute(sql.replace("OTHER", other["configurable"]["thread_id"]))

    with pytest.raises(BrokenSeal):
        await graph.aget_state(mine)


async def test_a_run_that_has_lost_its_fence_writes_nothing(leases, graph):
    thread = str(uuid4())
    await leases.of(thread)
    await leases.database.execute("UPDATE threads SET fence = fence + 1 WHERE id = %s", (thread,))

    with pytest.raises(psycopg.Error) as raised:
        await leases.run(graph, {"word": "a", "number": 1}, thread)

    assert raised.value.sqlstate == FENCE_LOST
    assert await leases.database.all("SELECT FROM checkpoints WHERE thread_id = %s", (thread,)) == []


async def test_state_cannot_be_written_from_outside_a_run(leases, graph):
    config = await leases.run(graph, {"word": "a", "number": 1})

    with pytest.raises(RuntimeError, match="only the run"):
        await graph.aupdate_state(config, {"word": "planted"})


async def test_pruning_keeps_a_parked_thread_resumable(leases, saver, graph):
    config = await leases.run(graph, {"word": "a", "number": 1})

    await saver.aprune([config["configurable"]["thread_id"]])

    assert len([each async for each in saver.alist(config)]) == 1
    assert (await graph.aget_state(config)).interrupts[0].value == "a"


async def test_our_tables_are_those_that_the_library_would_make(leases, postgres):
    columns = """SELECT table_name, column_name, data_type, is_nullable, column_default
        FROM information_schema.columns
        WHERE table_name IN ('checkpoints', 'checkpoint_blobs', 'checkpoint_writes') ORDER BY 1, 2"""
    async with AsyncPostgresSaver.from_conn_string(postgres.create_database(migrated=False)) as stock:
        await stock.setup()
        theirs = await (await stock.conn.execute(columns)).fetchall()

    assert await leases.database.all(columns) == theirs
