"""Thumbs-downs that their owners have shared, as drafts of cases."""

from typing import Any

import yaml

from akcept_graphs.threads.events import EventLog
from akcept_graphs.threads.feedback import opened_rating
from akcept_ops.storage import Storage
from akcept_security.audit.trail import Audit
from akcept_security.masking.masker import Masker
from akcept_security.storage.database import Row

# What the person agreed to in the rating form.
_QUESTIONS = 3
_HEADING = """\
# Drafts from shared thumbs-downs. Say under each `expect` what should have happened.
# Personal data that Akcept recognises is replaced by its kind in brackets: put made-up values there, and
# read each draft for what was missed before it goes anywhere else.
"""
_SHARED = """SELECT f.*, t.owner_id, t.assistant, k.keyring_key, k.wrapped
FROM feedback f JOIN threads t ON t.id = f.thread_id JOIN data_keys k ON k.id = t.id
WHERE f.shared AND NOT f.helpful ORDER BY f.given_at DESC LIMIT %s"""
_UP_TO_THE_ANSWER = """SELECT e.* FROM events e JOIN events answer USING (thread_id)
WHERE thread_id = %s AND answer.id = %s AND e.kind = 'message' AND e.seq <= answer.seq
    -- What the person had edited away was not on the page when they agreed.
    AND (NOT e.replaced OR e.run_id = answer.run_id)
ORDER BY e.seq DESC LIMIT 100"""


async def drafts(storage: Storage, limit: int) -> str | None:
    """YAML with the latest first, and nothing of who or which thread. None if nothing is shared."""
    masker, rows = Masker(), await storage.database.all(_SHARED, (limit,))
    cases = [case for row in rows if (case := await _draft(storage, masker, row))]
    if not cases:
        return None
    async with storage.database.transaction() as tx:
        Audit(storage.database, storage.keys).record(tx, "feedback.exported", facts={"count": len(cases)})
    return _HEADING + yaml.safe_dump({"cases": cases}, allow_unicode=True, sort_keys=False, width=110)


async def _draft(storage: Storage, masker: Masker, row: Row) -> dict[str, Any] | None:
    thread_id, log = row["thread_id"], EventLog(storage.keys)
    key = storage.keys.unwrap(thread_id, row["owner_id"], row)
    stored = await storage.database.all(_UP_TO_THE_ANSWER, (thread_id, row["message_id"]))
    said = [log.opened(thread_id, key, each).data for each in reversed(stored)]
    questions = [each["text"] for each in said if each["role"] == "user"][-_QUESTIONS:]
    if not questions:
        return None
    # Together, so that a name which one text reveals is hidden in the others too.
    *questions, answer, comment = masker.redact_all(
        [*questions, said[-1]["text"], opened_rating(key, row).comment]
    )
    mark = storage.keys.authenticator("eval case").of(row["message_id"]).hex()[:8]
    return {
        "name": f"feedback-{mark}",
        "assistant": row["assistant"],
        "say": questions,
        "note": f"Answer: {answer}" + (f"\nComment: {comment}" if comment else ""),
        "expect": {},
    }
