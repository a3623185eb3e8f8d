"""The directory of people. A row that does not open with its key is nobody."""

import unicodedata
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from uuid import UUID

import structlog
from prometheus_client import Counter

from akcept_security.errors import Conflict, NotFound
from akcept_security.identity.actor import Person
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, KeyDestroyed, Keys
from akcept_security.storage.database import Reader, Row, Transaction

log = structlog.get_logger()
FORGED = Counter("akcept_identity_forged_rows", "Rows of identity tables that failed their check", ["table"])

# For queries that join people as `p` and their data keys as `k`, and pass the row to `People.open`.
ACCOUNT_COLUMNS = "p.id, p.login, p.name_mark, p.roles, p.disabled, p.profile, k.keyring_key, k.wrapped"
_SELECT = f"SELECT {ACCOUNT_COLUMNS}, p.number FROM people p JOIN data_keys k USING (id)"
_LOCK = " FOR NO KEY UPDATE OF p"


@dataclass(frozen=True)
class Account:
    """A person together with what only this package may see."""

    person: Person
    key: DataKey
    login: bytes
    password_hash: str | None = None
    # An administrator chose the password, so it serves only to set another.
    password_is_temporary: bool = False
    # When the provider issued the claims that the roles come from.
    claims_issued_at: float = 0


class People:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self.on_disabled: list[Callable[[Transaction, Person], Awaitable[None]]] = []

    async def get(self, reader: Reader, id: UUID) -> Person | None:
        """Disabled people are returned too: check `disabled` before trusting their roles."""
        account = await self.account(reader, id)
        return account.person if account else None

    async def many(self, reader: Reader, ids: Iterable[UUID]) -> dict[UUID, Person]:
        ids = list(ids)
        if len(ids) == 1:
            return {person.id: person} if (person := await self.get(reader, ids[0])) else {}
        rows = await reader.all(f"{_SELECT} WHERE p.id = ANY((SELECT %s)::uuid[])", (ids,))
        return {row["id"]: account.person for row in rows if (account := self.open(row))}

    async def with_role(self, reader: Reader, role: str, limit: int | None = None) -> list[Person]:
        """Everybody who can act in this role now."""
        return await self._people(reader, "p.roles @> ARRAY[%s::text] AND NOT p.disabled", role, limit)

    async def named(self, reader: Reader, name: str) -> list[Person]:
        """At most one local account has a name, but the provider's accounts may share it."""
        return await self._people(reader, "p.name_mark = %s", self.local_login(name))

    async def after(self, reader: Reader, number: int, limit: int) -> list[tuple[int, Person | None]]:
        """The next rows in order of creation, each with its number."""
        return await self._numbered(reader, "p.number > %s", number, limit)

    async def matching_after(
        self, reader: Reader, number: int, limit: int, *, roles: Iterable[str], names: Iterable[str]
    ) -> list[tuple[int, Person | None]]:
        """As `after`, but only those who are enabled and have one of the roles or of the names."""
        condition = """p.number > %s AND NOT p.disabled
            AND (p.roles && %s::text[] OR p.name_mark = ANY(%s::bytea[]))"""
        marks = [self.local_login(name) for name in names]
        return await self._numbered(reader, condition, number, list(roles), marks, limit)

    async def roles_in_use(self, reader: Reader) -> list[str]:
        """Read from the open column, so only a hint of what to look for."""
        rows = await reader.all("SELECT DISTINCT unnest(roles) AS role FROM people WHERE NOT disabled")
        return [row["role"] for row in rows if row["role"]]

    async def account(self, reader: Reader, id: UUID, *, lock: bool = False) -> Account | None:
        one = f"{_SELECT} WHERE p.id = %s"
        return self.open(await (reader.first(one + _LOCK, (id,)) if lock else reader.look_up(one, id)))

    async def lock_enabled(self, tx: Transaction, id: UUID) -> Account:
        """Until the transaction ends, nobody can disable the account or add to what it owns."""
        account = await self.account(tx, id, lock=True)
        if account is None or account.person.disabled:
            raise Conflict("person_disabled", "Учётная запись отключена.", "The account is disabled.")
        return account

    async def by_login(self, reader: Reader, login: bytes, *, lock: bool = False) -> Account | None:
        return self.open(await reader.first(f"{_SELECT} WHERE p.login = %s{_LOCK if lock else ''}", (login,)))

    def local_login(self, name: str) -> bytes:
        folded = unicodedata.normalize("NFKC", name).strip().casefold()
        return self._keys.authenticator("login").of(folded.encode(errors="replace").decode())

    def provider_login(self, issuer: str, subject: str) -> bytes:
        return self._keys.authenticator("login").of(issuer, subject)

    async def insert(self, tx: Transaction, person: Person, login: bytes | None = None) -> Account:
        """Store a new person, who has no password yet. It checks no rights and audits nothing."""
        login = login or self.local_login(person.name)
        if not await tx.execute(
            "INSERT INTO people (id, login, roles, disabled) VALUES (%s, %s, '{}', true)"
            " ON CONFLICT DO NOTHING",
            (person.id, login),
        ):
            raise name_taken()
        account = Account(person, self._keys.create(tx, person.id, "person", person.id), login)
        await self.save(tx, account)
        return account

    async def save(self, tx: Transaction, account: Account) -> None:
        """Write an account that this transaction inserted or read with `lock`."""
        person = account.person
        profile = {
            "name": person.name,
            "display_name": person.display_name,
            "email": person.email,
            "groups": sorted(person.groups),
            "external": person.external,
            "password_hash": account.password_hash,
            "password_is_temporary": account.password_is_temporary,
            "claims_issued_at": account.claims_issued_at,
        }
        name_mark, roles = self.local_login(person.name), sorted(person.roles)
        bound = (person.id, account.login.hex(), name_mark.hex(), roles, person.disabled)
        await tx.execute(
            "UPDATE people SET name_mark = %s, roles = %s, disabled = %s, profile = %s WHERE id = %s",
            (name_mark, roles, person.disabled, account.key.seal_json(profile, "people", *bound), person.id),
        )

    def forget(self, tx: Transaction, id: UUID) -> None:
        """Erase the account and free its name. The bare id stays for the rows that refer to it."""
        for table in ("credentials", "second_factors", "second_factor_failures", "idempotent_replies"):
            tx.write(f"DELETE FROM {table} WHERE person_id = %s", (id,))
        tx.write("DELETE FROM account_changes WHERE %s IN (person_id, author_id)", (id,))
        tx.write("DELETE FROM data_keys WHERE id = %s", (id,))
        tx.write(
            "UPDATE people SET login = NULL, name_mark = NULL, roles = '{}', disabled = true, profile = NULL"
            " WHERE id = %s",
            (id,),
        )

    def open(self, row: Row | None) -> Account | None:
        if row is None or None in (row["profile"], row["login"], row["name_mark"]):
            return None
        id = row["id"]
        bound = (id, row["login"].hex(), row["name_mark"].hex(), row["roles"], row["disabled"])
        try:
            key = self._keys.unwrap(id, id, row)
            profile = key.open_json(row["profile"], "people", *bound)
        except KeyDestroyed:
            return None
        except BrokenSeal:
            report_forged("people", id)
            return None
        person = Person(
            id,
            profile["name"],
            profile["display_name"],
            frozenset(row["roles"]),
            frozenset(profile["groups"]),
            profile["email"],
            row["disabled"],
            profile["external"],
        )
        return Account(
            person,
            key,
            row["login"],
            profile["password_hash"],
            profile["password_is_temporary"],
            profile["claims_issued_at"],
        )

    async def _people(
        self, reader: Reader, condition: str, value: object, limit: int | None = None
    ) -> list[Person]:
        return [person for _, person in await self._numbered(reader, condition, value, limit) if person]

    async def _numbered(
        self, reader: Reader, condition: str, *values: object
    ) -> list[tuple[int, Person | None]]:
        rows = await reader.all(f"{_SELECT} WHERE {condition} ORDER BY p.number LIMIT %s", values)
        return [(row["number"], account.person if (account := self.open(row)) else None) for row in rows]


def no_such_person() -> NotFound:
    return NotFound("person_not_found", "Такого человека нет.", "There is no such person.")


def name_taken() -> Conflict:
    return Conflict("name_taken", "Это имя уже занято.", "This name is already taken.")


def report_forged(table: str, id: UUID) -> None:
    FORGED.labels(table).inc()
    log.error("forged_row", table=table, id=str(id))
