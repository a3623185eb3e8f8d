"""What `security` and `auditor` can do with the trail: search, open, export and verify."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal
from uuid import UUID

from akcept_security.audit.chain import Head
from akcept_security.audit.entry import COLUMNS, id_at
from akcept_security.audit.formats import FORMATS, Entry, FormatName
from akcept_security.audit.trail import Audit
from akcept_security.audit.verify import Verification, verify
from akcept_security.errors import Conflict, Forbidden, Invalid, NotFound
from akcept_security.identity.actor import Actor, id_of
from akcept_security.identity.rights import REVIEWERS
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import ROOT_KEY_ID, DataKey, KeyDestroyed, Keys, key_id_of
from akcept_security.storage.database import Database, Row
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, Page, invalid_cursor

_EXPORT_BATCH = 500

DetailsState = Literal["none", "open", "erased", "broken"]


@dataclass(frozen=True, kw_only=True)
class AuditFilter:
    # An action, or the first word of several: `operation` finds `operation.approved`.
    action: str | None = None
    actor: UUID | None = None
    operation: UUID | None = None
    subject: UUID | None = None
    # `since` is included and `until` is not. A time without a zone is UTC.
    since: datetime | None = None
    until: datetime | None = None

    def conditions(self) -> dict[str, object]:
        conditions: dict[str, object] = {
            "actor = %s": self.actor,
            "operation = %s": self.operation,
            "subject = %s": self.subject,
            "id >= %s": self.since and id_at(self.since.replace(tzinfo=self.since.tzinfo or UTC)),
            "id < %s": self.until and id_at(self.until.replace(tzinfo=self.until.tzinfo or UTC)),
        }
        if action := (self.action or "").strip().removesuffix(".*"):
            if not (action.isascii() and action.isprintable()):
                raise Invalid(
                    "invalid_action",
                    "Действие пишется латиницей, например operation.approved.",
                    "An action is written in Latin letters, such as operation.approved.",
                )
            if "." in action:
                conditions["action = %s"] = action
            else:
                # "/" is the character after ".".
                conditions |= {"action >= %s": action, "action < %s": f"{action}/"}
        return {sql: value for sql, value in conditions.items() if value is not None}


@dataclass(frozen=True)
class OpenedEntry(Entry):
    details_state: DetailsState
    details: dict[str, Any] | None


class AuditReview:
    def __init__(self, database: Database, keys: Keys, audit: Audit) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit
        self._verifying = asyncio.Lock()

    async def search(
        self, actor: Actor, which: AuditFilter, *, after: str | None = None, limit: int = DEFAULT_PAGE_SIZE
    ) -> Page[Entry]:
        """Newest first, with the details left sealed."""
        _require_reviewer(actor)
        rows, next = await self._page(which, _cursor(after), limit, newest_first=True)
        return Page([Entry.of(row, self._audit) for row in rows], next)

    async def timeline(
        self, actor: Actor, operation_id: UUID, *, after: str | None = None, limit: int = MAX_PAGE_SIZE
    ) -> Page[OpenedEntry]:
        """All that happened to one operation, oldest first. Reading it is itself recorded."""
        _require_reviewer(actor)
        rows, next = await self._page(AuditFilter(operation=operation_id), _cursor(after), limit)
        if not rows and after is None:
            raise _nothing_recorded()
        return Page(await self._open(actor, rows, operation_id), next)

    async def entry(self, actor: Actor, id: UUID) -> OpenedEntry:
        _require_reviewer(actor)
        rows = await self._database.all(f"SELECT {COLUMNS} FROM audit_entries WHERE id = %s", (id,))
        if not rows:
            raise _nothing_recorded()
        return (await self._open(actor, rows, id))[0]

    async def head(self, actor: Actor | None) -> Head:
        """Here and below, no actor means the command line, where holding the keyring is the right."""
        _require_reviewer(actor)
        return await self._audit.chain.head()

    async def export(
        self, actor: Actor | None, which: AuditFilter, format: FormatName
    ) -> AsyncIterator[bytes]:
        """Checks rights at once, then streams the entries, oldest first."""
        _require_reviewer(actor)
        which.conditions()
        await self._record(actor, "audit.exported", facts={"format": format})
        await self._audit.chain.link()
        return self._lines(which, format)

    async def verify(self, actor: Actor | None, heads: Iterable[Head] = ()) -> Verification:
        """Writes nothing, so that it can be run on evidence and on a read-only copy."""
        _require_reviewer(actor)
        if self._verifying.locked():
            raise Conflict(
                "already_verifying",
                "Журнал уже проверяется. Повторите, когда проверка закончится.",
                "The trail is being verified already. Try again when that ends.",
            )
        async with self._verifying:
            return await verify(self._audit, self._database.direct_url, heads)

    async def _lines(self, which: AuditFilter, format: FormatName) -> AsyncIterator[bytes]:
        _, opening, line = FORMATS[format]
        yield opening
        after = None
        while True:
            rows, next = await self._page(which, after, _EXPORT_BATCH)
            yield b"".join(line(Entry.of(row, self._audit)) for row in rows)
            if next is None:
                return
            after = UUID(next)

    async def _page(
        self, which: AuditFilter, after: UUID | None, limit: int, *, newest_first: bool = False
    ) -> tuple[list[Row], str | None]:
        limit = min(max(limit, 1), MAX_PAGE_SIZE)
        conditions = list(which.conditions().items())
        if after:
            conditions.append(("id < %s" if newest_first else "id > %s", after))
        rows = await self._database.all(
            f"""SELECT {COLUMNS} FROM audit_entries
            WHERE {" AND ".join(sql for sql, _ in conditions) or "true"}
            ORDER BY id {"DESC" if newest_first else "ASC"} LIMIT %s""",
            [*(value for _, value in conditions), limit + 1],
        )
        return rows[:limit], str(rows[limit - 1]["id"]) if len(rows) > limit else None

    async def _open(self, actor: Actor, rows: list[Row], subject: UUID) -> list[OpenedEntry]:
        # As a subject, not as the operation: readings must not lengthen the timeline that is being read.
        await self._record(actor, "audit.details_read", subject=subject)
        keys = {ROOT_KEY_ID: self._keys.derived("audit")}
        opened = []
        for row in rows:
            entry = Entry.of(row, self._audit)
            state, details = await self._details(entry, row["details"], keys)
            opened.append(OpenedEntry(**vars(entry), details_state=state, details=details))
        return opened

    async def _details(
        self, entry: Entry, sealed: bytes | None, keys: dict[UUID, DataKey]
    ) -> tuple[DetailsState, dict[str, Any] | None]:
        if sealed is None:
            return "none", None
        if not entry.authentic:
            return "broken", None
        try:
            key_id = key_id_of(sealed)
            if key_id not in keys:
                keys[key_id] = await self._keys.load(self._database, key_id)
            return "open", keys[key_id].open_json(sealed, "audit_entries", entry.id)
        except KeyDestroyed:
            return "erased", None
        except BrokenSeal:
            return "broken", None

    async def _record(self, actor: Actor | None, action: str, **about: Any) -> None:
        async with self._database.transaction() as tx:
            self._audit.record(tx, action, actor=id_of(actor), **about)


def _require_reviewer(actor: Actor | None) -> None:
    if actor is not None and actor.person.roles.isdisjoint(REVIEWERS):
        raise Forbidden(
            "forbidden",
            "Журнал аудита доступен только службе безопасности и аудиторам.",
            "Only the security and auditor roles may read the audit trail.",
        )


def _cursor(after: str | None) -> UUID | None:
    try:
        return UUID(after) if after else None
    except ValueError:
        raise invalid_cursor() from None


def _nothing_recorded() -> NotFound:
    return NotFound("not_found", "В журнале об этом ничего нет.", "The trail holds nothing about this.")
