"""The secrets that requests carry: sessions and API tokens. Only their keyed hashes are stored."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from uuid import UUID, uuid4

from akcept_security.background import Background
from akcept_security.identity.actor import Actor, Level
from akcept_security.identity.people import ACCOUNT_COLUMNS, Account, People, report_forged
from akcept_security.identity.rights import not_signed_in
from akcept_security.identity.settings import IdentitySettings
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Reader, Row, Transaction

_COLUMNS = (
    "c.id AS credential_id, c.secret_hash, c.person_id, c.kind, c.level,"
    " c.created_at, c.expires_at, c.seen_at, c.mac"
)
_AUTHENTICATE = f"""
    SELECT {_COLUMNS}, {ACCOUNT_COLUMNS}
    FROM credentials c JOIN people p ON p.id = c.person_id JOIN data_keys k ON k.id = p.id
    WHERE c.secret_hash = %s
"""


class Kind(StrEnum):
    SESSION = "session"
    TOKEN = "token"


# A prefix lets secret scanners find a credential that was pasted somewhere.
_PREFIX = {Kind.SESSION: "aks_", Kind.TOKEN: "akt_"}


@dataclass(frozen=True)
class Credential:
    id: UUID
    level: Level
    # What the owner called a token, or the browser of a session.
    label: str
    created_at: datetime
    expires_at: datetime
    seen_at: datetime


@dataclass(frozen=True)
class Issued:
    """The only moment at which the secret is known."""

    id: UUID
    token: str
    expires_at: datetime


class Credentials:
    def __init__(self, database: Database, keys: Keys, people: People, settings: IdentitySettings) -> None:
        self._database = database
        self._keys = keys
        self._people = people
        self._idle = settings.session_idle
        self._trust_provider = settings.oidc.trust_roles_for.total_seconds() if settings.oidc else 0
        self._touch_every = min(timedelta(minutes=1), settings.session_idle / 10)

    def start(self, background: Background) -> None:
        background.every(600, "sweep_credentials", self._sweep)

    @staticmethod
    def is_ours(secret: str) -> bool:
        return secret[:4] in _PREFIX.values()

    async def authenticate(self, secret: str, *, active: bool = True) -> Actor:
        """One query. A request that no person made is not `active`, and does not keep a session alive."""
        row = await self._database.look_up(_AUTHENTICATE, self._hash(secret))
        now = datetime.now(UTC)
        if row is None or not self._is_live(row, now):
            raise not_signed_in()
        account = self._people.open(row)
        if account is None or account.person.disabled:
            raise not_signed_in()
        if account.person.external and now.timestamp() - account.claims_issued_at > self._trust_provider:
            raise not_signed_in()
        if active and now - row["seen_at"] > self._touch_every:
            await self._database.execute(
                "UPDATE credentials SET seen_at = %s, mac = %s WHERE id = %s",
                (now, self._mac({**row, "seen_at": now}), row["credential_id"]),
            )
        if row["kind"] == Kind.SESSION:
            return Actor(account.person, Level(row["level"]), session_id=row["credential_id"])
        return Actor(account.person, Level(row["level"]), token_id=row["credential_id"])

    async def works(self, id: UUID) -> bool:
        row = await self._database.first(f"SELECT {_COLUMNS} FROM credentials c WHERE id = %s", (id,))
        return row is not None and self._is_live(row, datetime.now(UTC))

    def issue(
        self, tx: Transaction, account: Account, kind: Kind, level: Level, lifetime: timedelta, label: str
    ) -> Issued:
        now = datetime.now(UTC)
        issued = Issued(uuid4(), _PREFIX[kind] + secrets.token_urlsafe(32), now + lifetime)
        row = {
            "credential_id": issued.id,
            "secret_hash": self._hash(issued.token),
            "person_id": account.person.id,
            "kind": kind.value,
            "level": level.value,
            "created_at": now,
            "expires_at": issued.expires_at,
            "seen_at": now,
        }
        tx.write(
            "INSERT INTO credentials"
            " (id, secret_hash, person_id, kind, level, created_at, expires_at, seen_at, mac, label)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
            (*row.values(), self._mac(row), account.key.seal_json(label, "credentials", issued.id)),
        )
        return issued

    async def of(self, reader: Reader, account: Account, kind: Kind) -> list[Credential]:
        """Those that work now, newest first."""
        rows = await reader.all(
            f"SELECT {_COLUMNS}, c.label FROM credentials c WHERE person_id = %s AND kind = %s"
            " ORDER BY created_at DESC",
            (account.person.id, kind.value),
        )
        now = datetime.now(UTC)
        return [
            Credential(
                row["credential_id"],
                Level(row["level"]),
                account.key.open_json(row["label"], "credentials", row["credential_id"]),
                row["created_at"],
                row["expires_at"],
                row["seen_at"],
            )
            for row in rows
            if self._is_live(row, now)
        ]

    async def revoke(self, tx: Transaction, id: UUID, kind: Kind, owner: UUID | None) -> UUID | None:
        """Returns whose it was. With an `owner`, another person's is left alone."""
        row = await tx.first(
            "DELETE FROM credentials WHERE id = %s AND kind = %s AND person_id = coalesce(%s, person_id)"
            " RETURNING person_id",
            (id, kind.value, owner),
        )
        return row["person_id"] if row else None

    async def revoke_all(
        self, tx: Transaction, person_id: UUID, *kinds: Kind, but: UUID | None = None
    ) -> int:
        return await tx.execute(
            "DELETE FROM credentials WHERE person_id = %s AND kind = ANY(%s) AND id IS DISTINCT FROM %s",
            (person_id, [kind.value for kind in kinds], but),
        )

    def _is_live(self, row: Row, now: datetime) -> bool:
        if not secrets.compare_digest(row["mac"], self._mac(row)):
            report_forged("credentials", row["credential_id"])
            return False
        idle = row["kind"] == Kind.SESSION and now - row["seen_at"] >= self._idle
        return now < row["expires_at"] and not idle

    def _hash(self, secret: str) -> bytes:
        return self._keys.authenticator("credential secret").of_bytes(secret.encode(errors="replace"))

    def _mac(self, row: Row) -> bytes:
        return self._keys.authenticator("credential").of(
            row["credential_id"],
            row["secret_hash"].hex(),
            row["person_id"],
            row["kind"],
            row["level"],
            [row[moment].timestamp() for moment in ("created_at", "expires_at", "seen_at")],
        )

    async def _sweep(self) -> None:
        await self._database.execute(
            "DELETE FROM credentials WHERE expires_at < now() OR (kind = 'session' AND seen_at < now() - %s)",
            (self._idle,),
        )
