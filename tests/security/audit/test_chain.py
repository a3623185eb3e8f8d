import asyncio
from decimal import Decimal
from uuid import uuid4

import pytest

from akcept_security.audit.chain import Head
from akcept_security.audit.trail import Audit
from akcept_security.audit.verify import MAX_FINDINGS_KEPT, read_heads, verify
from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import BrokenSeal
from tests.harness.trail import write_entries

COPY = """INSERT INTO audit_entries SELECT {id}, at, action, actor, operation, subject, facts, details, mac
    FROM audit_entries WHERE position = 3"""
SWAP = [
    "UPDATE audit_entries SET position = -position WHERE position IN (3, 4)",
    "UPDATE audit_entries SET position = 7 + position WHERE position < 0",
]


@pytest.fixture
async def six(database, keys, audit):
    """The head of a chain of six entries that use every column."""
    about = {"actor": uuid4(), "operation": uuid4(), "subject": uuid4()}
    await write_entries(database, audit, 6, details=(keys.derived("audit"), {"sum": Decimal(5)}), **about)
    return await audit.chain.head()


async def faults(review, heads=()):
    return [(each.fault, each.position) for each in (await review.verify(None, heads)).findings]


async def test_an_untouched_chain_verifies_and_says_how_far_its_tail_was_checked(review, six):
    without, with_head = await review.verify(None), await review.verify(None, [six])

    assert (without.faults, without.entries, without.head, without.tail_checked_to) == (0, 6, six, None)
    assert (with_head.faults, with_head.tail_checked_to) == (0, 6)


async def test_an_empty_trail_verifies(review, audit):
    assert await faults(review, [await audit.chain.head()]) == []


async def test_a_check_that_fails_midway_ends_with_its_error(database, keys, audit):
    class Failing(Audit):
        def is_authentic(self, entry):
            raise ZeroDivisionError

    await write_entries(database, audit, 600)
    await audit.chain.link()
    with pytest.raises(ZeroDivisionError):
        await asyncio.wait_for(verify(Failing(database, keys), database.direct_url), 20)


async def test_an_entry_is_lost_with_its_transaction(database, audit):
    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as tx:
            audit.record(tx, "test.step")
            await tx.flush()
            raise ZeroDivisionError

    assert await database.all("SELECT FROM audit_entries") == []


async def test_an_edit_of_any_column_is_reported_at_its_position(database, review, six):
    await database.execute("CREATE TABLE saved AS SELECT * FROM audit_entries WHERE position = 3")
    for change in (
        "id = gen_random_uuid()",
        "at = at + interval '1 microsecond'",
        "at = 'infinity'",
        "action = 'test.other'",
        "actor = NULL",
        "operation = subject",
        "subject = gen_random_uuid()",
        "facts = '{\"n\":9}'",
        "details = NULL",
        "details = details || 'x'",
        "mac = ''",
    ):
        await database.execute(f"UPDATE audit_entries SET {change} WHERE position = 3")
        assert await faults(review) == [("altered", 3)], change
        await database.execute("DELETE FROM audit_entries WHERE position = 3")
        await database.execute("INSERT INTO audit_entries SELECT * FROM saved")
    assert await faults(review) == []


@pytest.mark.parametrize(
    ("statements", "first"),
    [
        (["DELETE FROM audit_entries WHERE position = 1"], ("missing", 1)),
        (["DELETE FROM audit_entries WHERE position IN (3, 4)"], ("missing", 3)),
        (
            [
                "DELETE FROM audit_entries WHERE position = 5",
                "UPDATE audit_entries SET position = 5 WHERE position = 6",
            ],
            ("misplaced", 5),
        ),
        (SWAP, ("misplaced", 3)),
        (["UPDATE audit_entries SET link = NULL WHERE position = 2"], ("misplaced", 2)),
        (["DELETE FROM audit_entries WHERE position > 4"], ("cut", 5)),
        (["DELETE FROM audit_entries WHERE position > 4", "DELETE FROM audit_head"], ("head_altered", 4)),
        ([COPY.format(id="gen_random_uuid()")], ("altered", None)),
        (
            ["ALTER TABLE audit_entries DROP CONSTRAINT audit_entries_pkey", COPY.format(id="id")],
            ("copied", 3),
        ),
    ],
)
async def test_tampering_by_sql_is_reported(database, review, six, statements, first):
    for sql in statements:
        await database.execute(sql)

    assert (await faults(review))[0] == first


async def test_a_forged_entry_that_gets_linked_is_still_reported(database, audit, review, six):
    await database.execute(COPY.format(id="gen_random_uuid()"))
    await audit.chain.link()

    assert await faults(review) == [("altered", 7)]


async def test_linking_does_not_mend_a_cut_tail_whose_head_was_forged(database, audit, review, six):
    await database.execute("DELETE FROM audit_entries WHERE position > 4")
    await database.execute(
        "UPDATE audit_head SET position = 4, link = (SELECT link FROM audit_entries WHERE position = 4)"
    )
    with pytest.raises(BrokenSeal):
        await audit.chain.head()
    await write_entries(database, audit, 3)
    await audit.chain.link()

    assert await faults(review) == [("misplaced", 5)]


async def test_a_rollback_to_an_earlier_state_shows_only_against_an_exported_head(
    database, audit, review, six
):
    await database.execute("CREATE TABLE saved AS SELECT * FROM audit_head")
    await write_entries(database, audit, 2)
    exported = await audit.chain.head()
    await database.execute("DELETE FROM audit_entries WHERE position > 6")
    await database.execute(
        "UPDATE audit_head SET (position, link, mac) = (SELECT position, link, mac FROM saved)"
    )

    assert await faults(review) == []
    assert await faults(review, [exported]) == [("cut", 7)]

    await write_entries(database, audit, 5)
    assert await faults(review, [exported, await audit.chain.head()]) == [("rewritten", 8)]


async def test_racing_replicas_build_one_chain_and_each_call_links_its_own_entries(database, keys, review):
    async def work(audit):
        for _ in range(15):
            operation = uuid4()
            await write_entries(database, audit, 2, operation=operation)
            await audit.link_operation(operation)
            rows = await database.all(
                "SELECT position FROM audit_entries WHERE operation = %s ORDER BY id", (operation,)
            )
            assert rows[0]["position"] < rows[1]["position"]

    replicas = [Audit(database, keys) for _ in range(3)]
    await asyncio.gather(*(work(audit) for audit in replicas * 3))

    result = await review.verify(None)
    assert (result.faults, result.entries, result.unlinked) == (0, 270, 0)


async def test_writing_waits_for_no_chain_and_linking_waits_for_no_writer(database, audit, review, six):
    async with database.transaction() as linker:
        await linker.execute("SELECT FROM audit_head FOR UPDATE")
        await asyncio.wait_for(write_entries(database, audit, 1), 7)
    async with database.transaction() as slow:
        audit.record(slow, "test.slow")
        await slow.flush()
        await write_entries(database, audit, 1)
        assert (await asyncio.wait_for(audit.chain.head(), 7)).position == 8

    assert (await audit.chain.head()).position == 9
    assert await faults(review) == []


async def test_a_backlog_is_linked_whole_and_findings_are_capped(database, audit, review):
    await write_entries(database, audit, 2100)
    assert (await audit.chain.head()).position == 2100
    assert await faults(review) == []

    await database.execute("UPDATE audit_entries SET action = 'x'")
    result = await review.verify(None)
    assert (result.faults, len(result.findings)) == (2100, MAX_FINDINGS_KEPT)


def test_heads_are_found_in_a_file_however_it_was_saved(tmp_path):
    file = tmp_path / "head"
    file.write_bytes("\ufeffВершина: akcept-head:7:00ff\r\ncs1=akcept-head:9:ab cs2=x\r\n".encode())
    assert read_heads(file) == {Head(7, b"\x00\xff"), Head(9, b"\xab")}

    file.write_text("akcept-head:7:00ff", encoding="utf-16")
    with pytest.raises(SetupError, match="UTF-8"):
        read_heads(file)
