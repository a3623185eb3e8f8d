"""Signing in with a password, and the sessions that signing in opens."""

import math
from dataclasses import replace
from datetime import timedelta
from uuid import UUID

from prometheus_client import Counter

from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.errors import Forbidden, Invalid, NotFound, Problem, Throttled, Unauthenticated
from akcept_security.identity.actor import Actor, Level
from akcept_security.identity.credentials import Credential, Credentials, Issued, Kind
from akcept_security.identity.passwords import MAX_PASSWORD_LENGTH, Passwords
from akcept_security.identity.people import Account, People
from akcept_security.identity.rights import (
    not_signed_in,
    owner_unless_officer,
    require_owner_or_officer,
    require_session,
)
from akcept_security.identity.settings import IdentitySettings
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Transaction

SIGN_INS = Counter("akcept_sign_ins", "Attempts to sign in", ["method", "result"])

_MAX_SESSIONS = 100
_MAX_LABEL = 300
_MAX_NAME_AS_TYPED = 1000
_COUNT_ATTEMPT = """
    INSERT INTO sign_in_failures AS f VALUES (%s, 1, now() + %s)
    ON CONFLICT (login) DO UPDATE SET
        failures = CASE WHEN f.until < now() THEN 1 ELSE f.failures + 1 END, until = excluded.until
    RETURNING failures
"""


class Sessions:
    def __init__(
        self,
        database: Database,
        keys: Keys,
        audit: Audit,
        people: People,
        credentials: Credentials,
        passwords: Passwords,
        settings: IdentitySettings,
    ) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit
        self._people = people
        self._credentials = credentials
        self._passwords = passwords
        self._settings = settings

    def start(self, background: Background) -> None:
        sweep = "DELETE FROM sign_in_failures WHERE until < now()"
        background.every(600, "sweep_sign_in_failures", lambda: self._database.execute(sweep))

    async def sign_in(
        self, username: str, password: str, *, new_password: str | None = None, client: str = ""
    ) -> Issued:
        """`client` describes the browser and its address, for the owner's list of sessions and the audit."""
        if not self._settings.passwords:
            raise Forbidden(
                "passwords_off",
                "Вход по паролю отключён. Войдите через единый вход компании.",
                "Signing in with a password is off. Use the company's single sign-on.",
            )
        if len(username) > _MAX_NAME_AS_TYPED:
            raise _wrong_password()
        proven = await self._prove(self._people.local_login(username), password, client)
        if proven.password_is_temporary and not new_password:
            raise Forbidden(
                "password_change_required",
                "Этот пароль выдал администратор. Задайте свой новый пароль.",
                "An administrator issued this password. Choose a new one of your own.",
            )
        new_hash = await self._new_hash(password, new_password) if new_password else None
        async with self._database.transaction() as tx:
            account = await self._still(tx, proven)
            if new_hash:
                await self._set_password(tx, account, new_hash, keep=None)
            return await self.open(tx, account, "password", client)

    async def open(self, tx: Transaction, account: Account, method: str, client: str = "") -> Issued:
        """Open a session for somebody who has just proved who they are."""
        person_id, client = account.person.id, client[:_MAX_LABEL]
        await tx.execute(
            "DELETE FROM credentials WHERE id IN (SELECT id FROM credentials"
            " WHERE person_id = %s AND kind = 'session' ORDER BY seen_at DESC OFFSET %s)",
            (person_id, _MAX_SESSIONS - 1),
        )
        lifetime = self._settings.session_lifetime
        issued = self._credentials.issue(tx, account, Kind.SESSION, Level.TRANSFER, lifetime, client)
        self._audit.record(
            tx,
            "session.opened",
            actor=person_id,
            facts={"session": str(issued.id), "method": method},
            details=(account.key, {"client": client}),
        )
        tx.after_commit(SIGN_INS.labels(method, "opened").inc)
        return issued

    async def change_password(self, actor: Actor, password: str, new_password: str) -> None:
        """Every other session of the person ends."""
        session_id = require_session(actor)
        if actor.person.external:
            raise Invalid(
                "external_account",
                "Пароль этой учётной записи меняется в системе единого входа.",
                "The password of this account is changed at the identity provider.",
            )
        try:
            proven = await self._prove(self._people.local_login(actor.person.name), password, "")
        except Unauthenticated:
            # The session itself is good, and a 401 would make clients drop it.
            raise Forbidden(
                "wrong_password", "Текущий пароль неверен.", "The current password is wrong."
            ) from None
        new_hash = await self._new_hash(password, new_password)
        async with self._database.transaction() as tx:
            await self._set_password(tx, await self._still(tx, proven), new_hash, keep=session_id)

    def csrf_token(self, actor: Actor) -> str:
        return self._keys.authenticator("csrf").of(require_session(actor)).hex()

    async def of(self, actor: Actor, person_id: UUID) -> list[Credential]:
        require_owner_or_officer(actor, person_id)
        account = await self._people.account(self._database, person_id)
        return await self._credentials.of(self._database, account, Kind.SESSION) if account else []

    async def sign_out(self, actor: Actor) -> None:
        """The provider's bearer token has no session here, so for it this does nothing."""
        await self._close(actor, require_session(actor), actor.person.id)

    async def revoke(self, actor: Actor, session_id: UUID) -> None:
        if not await self._close(actor, session_id, owner_unless_officer(actor)):
            raise NotFound("session_not_found", "Такого сеанса нет.", "There is no such session.")

    async def revoke_all(self, actor: Actor, person_id: UUID) -> None:
        """All but the one that asks."""
        require_owner_or_officer(actor, person_id)
        async with self._database.transaction() as tx:
            if count := await self._credentials.revoke_all(tx, person_id, Kind.SESSION, but=actor.session_id):
                facts = {"count": count}
                self._audit.record(
                    tx, "session.closed", actor=actor.person.id, subject=person_id, facts=facts
                )

    async def _close(self, actor: Actor, session_id: UUID, owner: UUID | None) -> bool:
        async with self._database.transaction() as tx:
            if whose := await self._credentials.revoke(tx, session_id, Kind.SESSION, owner):
                facts = {"session": str(session_id)}
                self._audit.record(tx, "session.closed", actor=actor.person.id, subject=whose, facts=facts)
        return whose is not None

    async def _prove(self, login: bytes, password: str, client: str) -> Account:
        """Unknown, disabled and mistyped all cost the same work, get the same reply and lock alike."""
        limit = self._settings.lock_after_failures
        if lock := await self._database.first(
            "SELECT until - now() AS wait FROM sign_in_failures"
            " WHERE login = %s AND failures >= %s AND until > now()",
            (login, limit),
        ):
            raise _locked(lock["wait"])
        account = await self._people.by_login(self._database, login)
        right = await self._passwords.matches(
            account.password_hash if account else None, password[: MAX_PASSWORD_LENGTH + 1]
        )
        async with self._database.transaction() as tx:
            # Counted under the row's lock, so guesses sent at once get no more answers than guesses in turn.
            attempt = (await tx.one(_COUNT_ATTEMPT, (login, self._settings.lock_for)))["failures"]
            if attempt <= limit and right and account and not account.person.disabled:
                tx.write("DELETE FROM sign_in_failures WHERE login = %s", (login,))
                return account
            reason = "unknown_name" if account is None else "disabled" if right else "wrong_password"
            self._audit.record(
                tx,
                "session.refused",
                subject=account.person.id if account else None,
                facts={
                    "method": "password",
                    "reason": "locked" if attempt > limit else reason,
                    "locked": attempt >= limit,
                },
                # Never the name as typed: people type their password into that field.
                details=(
                    account.key if account else self._keys.derived("audit"),
                    {"client": client[:_MAX_LABEL]},
                ),
            )
        if attempt > limit:
            raise _locked(self._settings.lock_for)
        raise _wrong_password()

    async def _still(self, tx: Transaction, proven: Account) -> Account:
        """The account may have been disabled or reset while its password was being checked."""
        account = await self._people.account(tx, proven.person.id, lock=True)
        if account is None or account.person.disabled or account.password_hash != proven.password_hash:
            raise not_signed_in()
        return account

    async def _new_hash(self, password: str, new_password: str) -> str:
        if new_password == password:
            raise Invalid(
                "password_unchanged",
                "Новый пароль должен отличаться от прежнего.",
                "The new password must differ from the old one.",
            )
        return await self._passwords.hash(new_password)

    async def _set_password(
        self, tx: Transaction, account: Account, new_hash: str, keep: UUID | None
    ) -> None:
        await self._people.save(tx, replace(account, password_hash=new_hash, password_is_temporary=False))
        await self._credentials.revoke_all(tx, account.person.id, Kind.SESSION, but=keep)
        self._audit.record(tx, "person.password_changed", actor=account.person.id, subject=account.person.id)


def _wrong_password() -> Problem:
    SIGN_INS.labels("password", "refused").inc()
    return Unauthenticated("wrong_password", "Неверное имя или пароль.", "The name or the password is wrong.")


def _locked(wait: timedelta) -> Problem:
    SIGN_INS.labels("password", "locked").inc()
    minutes = math.ceil(wait.total_seconds() / 60)
    return Throttled(
        "sign_in_locked",
        f"Слишком много неудачных попыток. Повторите через {minutes} мин. или обратитесь к администратору.",
        f"Too many failed attempts. Try again in {minutes} min, or ask an administrator.",
        retry_after=math.ceil(wait.total_seconds()),
    )
