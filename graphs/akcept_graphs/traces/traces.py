"""Who reads a trace: its owner all of it; `security` the timings, and the content for a stated reason."""

from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID

from akcept_graphs.traces.trace import Trace
from akcept_security.audit.trail import Audit
from akcept_security.errors import NotFound
from akcept_security.identity.actor import Actor
from akcept_security.identity.rights import require_officer
from akcept_security.privacy.grounds import stated
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Row
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page, invalid_cursor

SELECT = """SELECT r.*, t.owner_id, k.keyring_key, k.wrapped
FROM traces r JOIN threads t ON t.id = r.thread_id JOIN data_keys k ON k.id = t.id """


@dataclass(frozen=True)
class Summary:
    id: UUID
    thread_id: UUID
    owner_id: UUID
    started_at: datetime
    # `damaged` if the trace fails its authenticity check.
    state: str
    assistant: str = ""
    error: str | None = None
    duration_ms: float = 0
    tokens: int = 0


@dataclass(frozen=True)
class Traces:
    database: Database
    keys: Keys
    audit: Audit
    # Whether new runs leave a trace here.
    stored: bool

    async def get(self, actor: Actor, id: UUID) -> Trace:
        row = await self._row(id)
        if row["owner_id"] == actor.person.id:
            return self._checked(row)
        if not _oversees(actor):
            raise _not_found()
        return self._checked(row).without_content()

    async def open(self, actor: Actor, id: UUID, reason: str) -> Trace:
        """The audit entry commits before anything is shown, and outlives the trace and its owner's data."""
        require_officer(actor, "security")
        reason = stated(reason)
        trace = self._checked(await self._row(id))
        async with self.database.transaction() as tx:
            self.audit.record(
                tx,
                "trace.opened",
                actor=actor.person.id,
                subject=trace.owner_id,
                facts={"run": id, "thread": trace.thread_id},
                details=(self.keys.derived("audit"), {"reason": reason}),
            )
        return trace

    async def find(
        self,
        actor: Actor,
        *,
        thread_id: UUID | None = None,
        person_id: UUID | None = None,
        limit: int = DEFAULT_PAGE_SIZE,
        cursor: str | None = None,
    ) -> Page[Summary]:
        """The latest first: anybody's for `security`, and one's own for everybody else."""
        if not _oversees(actor):
            if person_id not in (None, actor.person.id):
                return Page([], None)
            person_id = actor.person.id
        filters: dict[str, list[object]] = {
            "t.owner_id = %s": [person_id] if person_id else [],
            "r.thread_id = %s": [thread_id] if thread_id else [],
            "(r.started_at, r.run_id) < (%s, %s)": _place(cursor) if cursor else [],
        }
        where = " AND ".join(condition for condition, values in filters.items() if values) or "true"
        rows = await self.database.all(
            f"{SELECT} WHERE {where} ORDER BY r.started_at DESC, r.run_id DESC LIMIT %s",
            (*(value for values in filters.values() for value in values), limit + 1),
        )
        items = [self._summary(row) for row in rows[:limit]]
        more = len(rows) > limit
        return Page(
            items,
            f"{items[-1].started_at.astimezone(UTC):%Y%m%dT%H%M%S.%fZ}_{items[-1].id}" if more else None,
        )

    def opened(self, row: Row) -> Trace:
        return Trace.opened(self.keys.unwrap(row["thread_id"], row["owner_id"], row), row)

    def _checked(self, row: Row) -> Trace:
        try:
            return self.opened(row)
        except BrokenSeal:
            raise NotFound(
                "trace_damaged",
                "Трассировка не прошла проверку подлинности. Сообщите службе безопасности.",
                "This trace failed its authenticity check. Tell your security officer.",
            ) from None

    def _summary(self, row: Row) -> Summary:
        known = row["run_id"], row["thread_id"], row["owner_id"], row["started_at"]
        try:
            trace = self.opened(row)
        except BrokenSeal:
            return Summary(*known, "damaged")
        tokens = trace.prompt_tokens + trace.completion_tokens
        return Summary(*known, trace.state, trace.assistant, trace.error, trace.duration_ms, tokens)

    async def _row(self, id: UUID) -> Row:
        row = await self.database.first(SELECT + "WHERE r.run_id = %s", (id,))
        if row is None:
            raise _not_found()
        return row


def _oversees(actor: Actor) -> bool:
    return "security" in actor.person.roles and actor.session_id is not None


def _place(cursor: str) -> list[object]:
    moment, _, id = cursor.partition("_")
    try:
        return [datetime.fromisoformat(moment), UUID(id)]
    except ValueError:
        raise invalid_cursor() from None


def _not_found() -> NotFound:
    return NotFound(
        "trace_not_found",
        "Такой трассировки нет: ответ ещё пишется, срок её хранения истёк или чат удалён.",
        "There is no such trace: the run is still going, its period has passed, or the thread was deleted.",
    )
