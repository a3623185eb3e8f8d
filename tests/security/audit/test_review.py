import csv
import io
import json
from datetime import UTC, datetime, timedelta, timezone
from uuid import uuid4

import pytest

from akcept_security.audit.review import AuditFilter
from akcept_security.audit.verify import heads_in
from akcept_security.errors import Forbidden, Invalid, NotFound
from tests.harness.markers import new_marker
from tests.harness.trail import someone, write_entries

AUDITOR = someone("auditor")
ALL = AuditFilter()


async def exported(review, format, which=ALL):
    return b"".join([piece async for piece in await review.export(AUDITOR, which, format)])


async def test_only_security_and_auditors_get_in(review):
    other = someone("admin", "operator", "employee")
    for call in (
        lambda: review.search(other, ALL),
        lambda: review.timeline(other, uuid4()),
        lambda: review.entry(other, uuid4()),
        lambda: review.export(other, ALL, "csv"),
        lambda: review.head(other),
        lambda: review.verify(other),
    ):
        with pytest.raises(Forbidden):
            await call()
    assert (await review.search(someone("security"), ALL)).items == []


async def test_pages_run_newest_first_and_new_entries_do_not_shift_them(database, audit, review):
    await write_entries(database, audit, 6)
    first = await review.search(AUDITOR, ALL, limit=3)
    await write_entries(database, audit, 2)
    second = await review.search(AUDITOR, ALL, after=first.next, limit=3)

    assert [entry.facts["n"] for entry in first.items + second.items] == [6, 5, 4, 3, 2, 1]
    assert second.next is None


async def test_filters(database, audit, review):
    person, operation, subject = uuid4(), uuid4(), uuid4()
    await write_entries(database, audit, 1, "operation.approved", actor=person, operation=operation)
    await write_entries(database, audit, 1, "operation.sent", operation=operation)
    await write_entries(database, audit, 1, "operations.other", actor=person, subject=subject)
    middle = (await review.search(AUDITOR, ALL)).items[1].at

    async def found(**which):
        return [
            e.action.partition(".")[2] for e in (await review.search(AUDITOR, AuditFilter(**which))).items
        ]

    assert await found(action="operation") == await found(action="operation.*") == ["sent", "approved"]
    assert await found(action="operation.sent") == ["sent"]
    assert await found(action="%") == []
    assert await found(actor=person, operation=operation) == ["approved"]
    assert await found(subject=subject) == ["other"]
    assert await found(since=middle.astimezone(timezone(timedelta(hours=3)))) == ["other", "sent"]
    assert await found(until=middle.replace(tzinfo=None)) == ["approved"]
    assert (
        len(await found(since=datetime.min.replace(tzinfo=UTC), until=datetime.max.replace(tzinfo=UTC))) == 3
    )
    with pytest.raises(Invalid):
        await found(action="\x00")
    with pytest.raises(Invalid):
        await review.search(AUDITOR, ALL, after="page two")


async def test_details_open_in_the_timeline_alone_and_erasure_leaves_the_chain_whole(
    postgres, database, keys, audit, review
):
    operation, marker = uuid4(), new_marker()
    async with database.transaction() as tx:
        key = keys.create(tx, operation, "operation", None)
        audit.record(tx, "operation.proposed", operation=operation, details=(key, {"request": marker}))
        audit.record(tx, "operation.sent", operation=operation)
        audit.record(tx, "operation.noted", operation=operation, details=(keys.derived("audit"), {"a": 1}))

    timeline = (await review.timeline(AUDITOR, operation)).items
    assert [entry.details for entry in timeline] == [{"request": marker}, None, {"a": 1}]
    (reading,) = (await review.search(AUDITOR, AuditFilter(action="audit.details_read"))).items
    assert (reading.actor, reading.subject) == (AUDITOR.person.id, operation)
    exports = {name: (await exported(review, name)).decode() for name in ("jsonl", "cef", "csv")}
    assert await postgres.scan_for([marker], database.direct_url, **exports) == []

    await database.execute("DELETE FROM data_keys WHERE id = %s", (operation,))
    timeline = (await review.timeline(AUDITOR, operation)).items
    assert [entry.details_state for entry in timeline] == ["erased", "none", "open"]
    assert (await review.verify(AUDITOR)).faults == 0
    with pytest.raises(NotFound):
        await review.timeline(AUDITOR, uuid4())


async def test_an_edited_entry_is_marked_wherever_it_is_shown(database, keys, audit, review):
    await write_entries(database, audit, 1, details=(keys.derived("audit"), {"a": 1}))
    (row,) = await database.all("UPDATE audit_entries SET facts = '[[1, 2]]' RETURNING id")

    entry = await review.entry(AUDITOR, row["id"])
    assert (entry.authentic, entry.details_state, entry.details) == (False, "broken", None)
    assert b"|test.step|10|" in await exported(review, "cef")


async def test_an_export_holds_every_entry_once_and_serves_as_a_head(database, audit, review):
    await write_entries(database, audit, 1001)
    text = (await exported(review, "jsonl")).decode()

    *steps, last = map(json.loads, text.splitlines())
    assert [(step["position"], step["facts"]["n"]) for step in steps] == [(n, n) for n in range(1, 1002)]
    assert (last["action"], last["actor"]) == ("audit.exported", str(AUDITOR.person.id))
    result = await review.verify(AUDITOR, heads_in(text))
    assert (result.faults, result.tail_checked_to) == (0, 1002)


async def test_cef_keeps_text_inside_its_field(database, audit, review):
    await write_entries(database, audit, 1, "test|a\\b\nc", facts={"tool": "x suid=1\n\\"})

    line, _ = (await exported(review, "cef")).decode().splitlines()
    assert line.startswith(r"CEF:0|Akcept|Akcept|1|test\|a\\b c|test\|a\\b c|3|externalId=")
    assert line.endswith(r'cs5Label=facts cs5={"tool":"x suid\=1\\n\\\\"}')


async def test_csv_opens_in_russian_excel_and_runs_no_formula(database, audit, review):
    for action in ("=1+1", " @SUM(A1)", "-2", "+3", "\t=4"):
        await write_entries(database, audit, 1, action, facts={"код": 'а;=б"\n'})
    content = await exported(review, "csv")

    assert content.startswith("\ufeffПозиция;".encode())
    assert content.endswith(b"\r\n")
    *rows, _ = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    assert [row["Действие"] for row in rows] == ["'=1+1", "' @SUM(A1)", "'-2", "'+3", "'\t=4"]
    assert json.loads(rows[0]["Факты"]) == {"код": 'а;=б"\n'}
    written = datetime.strptime(rows[0]["Время (UTC)"] + "Z", "%d.%m.%Y %H:%M:%S%z")
    assert abs(datetime.now(UTC) - written) < timedelta(minutes=10)
