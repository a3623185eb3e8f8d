"""API tokens. They act for their owner up to a level, and never sign or administer."""

from datetime import timedelta
from uuid import UUID

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Invalid, NotFound
from akcept_security.identity.actor import Actor, Level, id_of
from akcept_security.identity.credentials import Credential, Credentials, Issued, Kind
from akcept_security.identity.people import People
from akcept_security.identity.rights import owner_unless_officer, require_owner_or_officer, require_session
from akcept_security.identity.settings import IdentitySettings
from akcept_security.storage.database import Database

_USUAL_LIFETIME = timedelta(days=90)
_MAX_TOKENS = 100


class Tokens:
    """Where `actor` is None the caller is the command line."""

    def __init__(
        self,
        database: Database,
        audit: Audit,
        people: People,
        credentials: Credentials,
        settings: IdentitySettings,
    ) -> None:
        self._database = database
        self._audit = audit
        self._people = people
        self._credentials = credentials
        self._max_lifetime = settings.token_max_lifetime

    async def create(
        self, actor: Actor, level: Level, *, label: str = "", lifetime: timedelta | None = None
    ) -> Issued:
        """Only for oneself: an administrator who could make another's token could ask in their name."""
        require_session(actor)
        return await self.issue(actor.person.id, level, label=label, lifetime=lifetime, by=actor.person.id)

    async def issue(
        self,
        person_id: UUID,
        level: Level,
        *,
        label: str = "",
        lifetime: timedelta | None = None,
        by: UUID | None = None,
    ) -> Issued:
        """For the command line. It checks no rights."""
        lifetime = lifetime or min(_USUAL_LIFETIME, self._max_lifetime)
        if lifetime > self._max_lifetime:
            days = f"{self._max_lifetime / timedelta(days=1):g}"
            raise Invalid(
                "lifetime_too_long",
                f"Токен может действовать не дольше {days} дн.",
                f"A token can last {days} days at most.",
            )
        async with self._database.transaction() as tx:
            account = await self._people.lock_enabled(tx, person_id)
            if len(await self._credentials.of(tx, account, Kind.TOKEN)) >= _MAX_TOKENS:
                raise Conflict(
                    "too_many_tokens",
                    f"У человека может быть до {_MAX_TOKENS} токенов. Отзовите ненужные.",
                    f"A person can have up to {_MAX_TOKENS} tokens. Revoke those that are not needed.",
                )
            issued = self._credentials.issue(tx, account, Kind.TOKEN, level, lifetime, label)
            self._audit.record(
                tx,
                "token.created",
                actor=by,
                subject=person_id,
                facts={"token": issued.id, "level": level, "expires_at": issued.expires_at},
                details=(account.key, {"label": label}),
            )
        return issued

    async def of(self, actor: Actor | None, person_id: UUID) -> list[Credential]:
        if actor:
            require_owner_or_officer(actor, person_id)
        account = await self._people.account(self._database, person_id)
        return await self._credentials.of(self._database, account, Kind.TOKEN) if account else []

    async def revoke(self, actor: Actor | None, token_id: UUID) -> None:
        owner = owner_unless_officer(actor) if actor else None
        async with self._database.transaction() as tx:
            whose = await self._credentials.revoke(tx, token_id, Kind.TOKEN, owner)
            if whose is None:
                raise NotFound("token_not_found", "Такого токена нет.", "There is no such token.")
            by = id_of(actor)
            self._audit.record(tx, "token.revoked", actor=by, subject=whose, facts={"token": token_id})
