"""One-time codes (TOTP, RFC 6238) that a person gives when signing a transfer."""

import hmac
import time
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from uuid import UUID

import pyotp

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden, Problem
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.people import report_forged
from akcept_security.identity.rights import require_session
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Database, DatabaseSettings, Reader, Row, Transaction

MAX_FAILURES = 5
_STEP_SECONDS = 30
_SELECT = (
    "SELECT f.state, k.keyring_key, k.wrapped FROM second_factors f JOIN data_keys k ON k.id = f.person_id"
    " WHERE f.person_id = %s"
)
_LOCKED = f"SELECT person_id FROM second_factor_failures WHERE failures >= {MAX_FAILURES}"
_STATES = f"""SELECT f.person_id, f.state, k.keyring_key, k.wrapped,
        EXISTS ({_LOCKED} AND person_id = f.person_id) AS locked
    FROM second_factors f JOIN data_keys k ON k.id = f.person_id WHERE f.person_id = ANY(%s::uuid[])"""


class FactorState(StrEnum):
    NONE = "none"
    ACTIVE = "active"
    LOCKED = "locked"


@dataclass(frozen=True)
class Enrolment:
    secret: str
    uri: str
    qr_svg: str


@dataclass
class _Factor:
    secret: str
    confirmed: bool
    spent_steps: list[int] = field(default_factory=list)


class SecondFactor:
    def __init__(self, database: Database, keys: Keys, audit: Audit) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit

    async def state(self, reader: Reader, person_id: UUID) -> FactorState:
        return (await self.states(reader, [person_id]))[person_id]

    async def states(self, reader: Reader, ids: Collection[UUID]) -> dict[UUID, FactorState]:
        states = dict.fromkeys(ids, FactorState.NONE)
        for row in await reader.all(_STATES, (list(ids),)):
            found = self._open(row["person_id"], row)
            if found and found[1].confirmed:
                states[row["person_id"]] = FactorState.LOCKED if row["locked"] else FactorState.ACTIVE
        return states

    async def spend(self, tx: Transaction, person: Person, code: str | None, digest: str) -> None:
        """Use up a code on the signature of this digest, or raise `Forbidden`.

        The code is spent only if `tx` commits. A wrong one is counted and audited whatever becomes of `tx`.
        """
        # The lock makes attempts take turns, on every replica.
        found = await self._load(tx, person.id, lock=True)
        if found is None or not found[1].confirmed:
            raise Forbidden(
                "second_factor_not_enrolled",
                "Для этой подписи нужен одноразовый код. Подключите приложение-аутентификатор в профиле.",
                "This signature needs a one-time code. Set up an authenticator app in your profile.",
            )
        key, factor = found
        if await self._is_locked(tx, person.id):
            raise _locked()
        if not code or not code.strip():
            raise Forbidden(
                "second_factor_required",
                "Введите одноразовый код из приложения-аутентификатора.",
                "Enter the one-time code from your authenticator app.",
            )
        step = _step_of(factor.secret, code)
        if step is None:
            raise await self._count_failure(person.id, digest)
        # Steps older than any that is remembered count as spent, so a clock set back revives no code.
        if step in factor.spent_steps or step < max(factor.spent_steps, default=0) - 2:
            raise Forbidden(
                "second_factor_spent",
                "Этот код уже использован. Дождитесь следующего.",
                "This code has been used. Wait for the next one.",
            )
        factor.spent_steps = sorted([*factor.spent_steps, step])[-3:]
        await self._store(tx, key, factor)
        tx.write("DELETE FROM second_factor_failures WHERE person_id = %s", (person.id,))
        self._audit.record(tx, "second_factor.spent", actor=person.id, facts={"digest": digest, "step": step})

    async def begin(self, actor: Actor) -> Enrolment:
        """The secret to put into an authenticator app. It counts once `confirm` has seen a code from it."""
        import segno

        require_session(actor)
        async with self._database.transaction() as tx:
            key, _ = await self._unconfirmed(tx, actor.person.id)
            # Always a new secret: one that somebody saw earlier must not become the factor.
            secret = pyotp.random_base32()
            await self._store(tx, key, _Factor(secret, confirmed=False))
        uri = pyotp.TOTP(secret).provisioning_uri(actor.person.name, issuer_name="Akcept")
        return Enrolment(secret, uri, segno.make(uri, error="m").svg_inline(scale=4, light="#fff"))

    async def confirm(self, actor: Actor, code: str) -> None:
        require_session(actor)
        async with self._database.transaction() as tx:
            key, factor = await self._unconfirmed(tx, actor.person.id)
            step = _step_of(factor.secret, code) if factor else None
            if factor is None or step is None:
                raise Forbidden(
                    "second_factor_wrong",
                    "Код не подошёл. Проверьте время на телефоне и введите новый код.",
                    "The code is wrong. Check the clock of your phone and enter a new code.",
                )
            await self._store(tx, key, _Factor(factor.secret, confirmed=True, spent_steps=[step]))
            self._audit.record(tx, "second_factor.enrolled", actor=actor.person.id, subject=actor.person.id)

    async def install(self, tx: Transaction, person_id: UUID, secret: str) -> None:
        """Give a person a known base32 secret with no code spent, as the demo does. It checks no rights."""
        await self._store(tx, await self._keys.load(tx, person_id), _Factor(secret, confirmed=True))
        self._audit.record(tx, "second_factor.enrolled", subject=person_id)

    async def remove(self, tx: Transaction, person_id: UUID) -> None:
        await tx.execute("DELETE FROM second_factors WHERE person_id = %s", (person_id,))
        await self.unlock(tx, person_id)

    async def unlock(self, tx: Transaction, person_id: UUID) -> None:
        await tx.execute("DELETE FROM second_factor_failures WHERE person_id = %s", (person_id,))

    async def _unconfirmed(self, tx: Transaction, person_id: UUID) -> tuple[DataKey, _Factor | None]:
        await tx.execute("SELECT FROM people WHERE id = %s FOR NO KEY UPDATE", (person_id,))
        key, factor = await self._load(tx, person_id) or (await self._keys.load(tx, person_id), None)
        if factor and factor.confirmed:
            raise Conflict(
                "second_factor_enrolled",
                "Приложение-аутентификатор уже подключено. Заменить его поможет администратор.",
                "An authenticator app is already set up. An administrator can reset it.",
            )
        return key, factor

    async def _load(
        self, reader: Reader, person_id: UUID, *, lock: bool = False
    ) -> tuple[DataKey, _Factor] | None:
        row = await reader.first(_SELECT + (" FOR UPDATE OF f" if lock else ""), (person_id,))
        return self._open(person_id, row) if row else None

    def _open(self, person_id: UUID, row: Row) -> tuple[DataKey, _Factor] | None:
        try:
            key = self._keys.unwrap(person_id, person_id, row)
            return key, _Factor(**key.open_json(row["state"], "second_factors", person_id))
        except BrokenSeal:
            report_forged("second_factors", person_id)
            return None

    async def _store(self, tx: Transaction, key: DataKey, factor: _Factor) -> None:
        await tx.execute(
            "INSERT INTO second_factors VALUES (%s, %s)"
            " ON CONFLICT (person_id) DO UPDATE SET state = excluded.state",
            (key.id, key.seal_json(asdict(factor), "second_factors", key.id)),
        )

    async def _is_locked(self, reader: Reader, person_id: UUID) -> bool:
        return bool(await reader.execute(f"{_LOCKED} AND person_id = %s", (person_id,)))

    async def _count_failure(self, person_id: UUID, digest: str) -> Problem:
        # The caller is about to roll back, and holds a connection of a pool that may be full.
        aside = Database(DatabaseSettings(url=self._database.direct_url, pool_size=2))
        await aside.open()
        try:
            async with aside.transaction() as tx:
                row = await tx.one(
                    "INSERT INTO second_factor_failures AS f VALUES (%s, 1)"
                    " ON CONFLICT (person_id) DO UPDATE SET failures = f.failures + 1 RETURNING failures",
                    (person_id,),
                )
                left = MAX_FAILURES - row["failures"]
                facts = {"digest": digest, "locked": left <= 0}
                self._audit.record(tx, "second_factor.refused", actor=person_id, facts=facts)
        finally:
            await aside.close()
        if left <= 0:
            return _locked()
        return Forbidden(
            "second_factor_wrong",
            f"Код не подошёл. Осталось попыток: {left}.",
            f"The code is wrong. Attempts left: {left}.",
        )


def _step_of(secret: str, code: str) -> int | None:
    """The time step that the code belongs to. The phone's clock may be one step off."""
    # Apps show "123 456".
    typed = "".join(code.split()).encode(errors="replace")
    now, codes = int(time.time()) // _STEP_SECONDS, pyotp.HOTP(secret)
    return next(
        (s for s in (now, now - 1, now + 1) if hmac.compare_digest(codes.at(s).encode(), typed)), None
    )


def _locked() -> Problem:
    return Forbidden(
        "second_factor_locked",
        "Одноразовые коды заблокированы после пяти ошибок. Обратитесь к администратору.",
        "One-time codes are locked after five mistakes. Ask an administrator.",
    )
