"""Administering accounts.

Four eyes on an operation are worth nothing if one administrator can mint the second pair. So whatever could
make a signer (a new account, a role, a group, a password, enabling) waits for a second officer, and a
password that an administrator chose serves only to set another. Taking rights away is immediate.

Where `actor` is None the caller is the command line. It holds the keyring, so nothing could restrain it.
"""

from dataclasses import replace
from uuid import UUID, uuid4

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden
from akcept_security.identity.actor import Actor, Person, id_of
from akcept_security.identity.changes import Change, NewAccount
from akcept_security.identity.credentials import Credentials, Kind
from akcept_security.identity.passwords import Passwords
from akcept_security.identity.people import Account, People, name_taken, no_such_person
from akcept_security.identity.rights import OFFICERS, OVERSEERS, require_officer
from akcept_security.identity.second_factor import SecondFactor
from akcept_security.identity.waiting_changes import WaitingChange, WaitingChanges
from akcept_security.storage.database import Database, Reader, Transaction
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, Page, cursor_number

_SCAN_BATCH = 200


class Accounts:
    def __init__(
        self,
        database: Database,
        audit: Audit,
        people: People,
        credentials: Credentials,
        passwords: Passwords,
        second_factor: SecondFactor,
    ) -> None:
        self._database = database
        self._audit = audit
        self._people = people
        self._credentials = credentials
        self._passwords = passwords
        self._second_factor = second_factor
        self._waiting = WaitingChanges(people)

    async def get(self, actor: Actor | None, person_id: UUID) -> Person:
        _require(actor, *OVERSEERS)
        return (await self._account(self._database, person_id, lock=False)).person

    async def search(
        self, actor: Actor | None, text: str = "", *, after: str | None = None, limit: int = DEFAULT_PAGE_SIZE
    ) -> Page[Person]:
        """By a part of the name, address, role or group. Names are sealed, so the rows are read in turn."""
        _require(actor, *OVERSEERS)
        found: list[Person] = []
        wanted, position = _folded(text.strip()), cursor_number(after or "0")
        while batch := await self._people.after(self._database, position, _SCAN_BATCH):
            for number, p in batch:
                if p and wanted in _folded(
                    " ".join([p.name, p.display_name, p.email or "", *p.roles, *p.groups])
                ):
                    if len(found) == limit:
                        return Page(found, str(position))
                    found.append(p)
                position = number
        return Page(found, None)

    async def add(self, actor: Actor | None, new: NewAccount) -> Person | WaitingChange:
        _require(actor, "admin")
        password_hash = None if new.password is None else await self._passwords.hash(new.password)
        async with self._database.transaction() as tx:
            if actor is None:
                return await self._create(tx, uuid4(), new, password_hash, None, None)
            if await self._people.by_login(tx, self._people.local_login(new.name)):
                raise name_taken()
            return await self._propose(
                tx, actor, Person(uuid4(), new.name, new.name, frozenset()), new, password_hash
            )

    async def change(self, actor: Actor | None, person_id: UUID, change: Change) -> Person | WaitingChange:
        """A security officer may disable and enable; the rest is for administrators."""
        _require(actor, *(OFFICERS if change == Change(disabled=change.disabled) else ["admin"]))
        password_hash = None if change.password is None else await self._passwords.hash(change.password)
        async with self._database.transaction() as tx:
            account = await self._account(tx, person_id)
            if account.person.external and change != Change(disabled=change.disabled):
                raise Conflict(
                    "external_account",
                    "Учётную запись ведёт система единого входа. Здесь её можно лишь отключить или включить.",
                    "The identity provider keeps this account. Here it can only be disabled or enabled.",
                )
            if actor and change.could_make_a_signer_of(account.person):
                return await self._propose(tx, actor, account.person, change, password_hash)
            if actor and actor.person.id == person_id and _steps_down(account.person, change):
                raise _not_oneself()
            return await self._apply(tx, account, change, password_hash, id_of(actor), None)

    async def waiting(self, actor: Actor) -> list[WaitingChange]:
        require_officer(actor, *OVERSEERS)
        return await self._waiting.all(self._database)

    async def confirm(self, actor: Actor, change_id: UUID) -> Person:
        require_officer(actor, *OFFICERS)
        async with self._database.transaction() as tx:
            waiting, password_hash = await self._waiting.take(tx, change_id)
            author, change = waiting.author, waiting.change
            if actor.person.id in (author.id, waiting.person_id):
                raise Forbidden(
                    "second_person_required",
                    "Изменение подтверждает другой человек: не его автор и не тот, кого оно касается.",
                    "A change is confirmed by somebody else: not its author, and not the person it concerns.",
                )
            if author.disabled or author.roles.isdisjoint(OFFICERS):
                raise Conflict(
                    "author_lost_rights",
                    "У автора изменения больше нет на него прав.",
                    "The author of this change no longer has the right to make it.",
                )
            if isinstance(change, NewAccount):
                return await self._create(
                    tx, waiting.person_id, change, password_hash, author.id, actor.person.id
                )
            account = await self._account(tx, waiting.person_id)
            return await self._apply(tx, account, change, password_hash, author.id, actor.person.id)

    async def decline(self, actor: Actor, change_id: UUID) -> None:
        require_officer(actor, *OFFICERS)
        async with self._database.transaction() as tx:
            waiting, _ = await self._waiting.take(tx, change_id)
            self._audit.record(
                tx,
                "person.change_declined",
                actor=actor.person.id,
                subject=waiting.person_id,
                facts={"change": change_id},
            )

    async def unlock(self, actor: Actor | None, person_id: UUID) -> None:
        """Forget the wrong passwords and wrong codes that locked somebody else."""
        async with self._database.transaction() as tx:
            account = await self._of_another(tx, actor, person_id)
            tx.write("DELETE FROM sign_in_failures WHERE login = %s", (account.login,))
            await self._second_factor.unlock(tx, person_id)
            self._audit.record(tx, "person.unlocked", actor=id_of(actor), subject=person_id)

    async def reset_second_factor(self, actor: Actor | None, person_id: UUID) -> None:
        """Their sessions end too, so that only somebody who can sign in as them enrols the next one."""
        async with self._database.transaction() as tx:
            await self._of_another(tx, actor, person_id)
            await self._second_factor.remove(tx, person_id)
            await self._credentials.revoke_all(tx, person_id, Kind.SESSION)
            self._audit.record(tx, "second_factor.reset", actor=id_of(actor), subject=person_id)

    async def _propose(
        self, tx: Transaction, actor: Actor, person: Person, change: Change, password_hash: str | None
    ) -> WaitingChange:
        author = await self._account(tx, actor.person.id, lock=False)
        waiting = await self._waiting.put(tx, author, person, change, password_hash)
        self._audit.record(
            tx,
            "person.change_proposed",
            actor=actor.person.id,
            subject=person.id,
            facts={"change": waiting.id, **_difference(person, change.applied_to(person), password_hash)},
        )
        return waiting

    async def _create(
        self,
        tx: Transaction,
        id: UUID,
        new: NewAccount,
        password_hash: str | None,
        author: UUID | None,
        confirmer: UUID | None,
    ) -> Person:
        account = await self._people.insert(tx, Person(id, new.name, new.name, frozenset()))
        return await self._apply(tx, account, new, password_hash, author, confirmer)

    async def _apply(
        self,
        tx: Transaction,
        account: Account,
        change: Change,
        password_hash: str | None,
        author: UUID | None,
        confirmer: UUID | None,
    ) -> Person:
        before, person = account.person, change.applied_to(account.person)
        account = replace(account, person=person)
        if password_hash:
            account = replace(account, password_hash=password_hash, password_is_temporary=author is not None)
            await tx.execute("DELETE FROM sign_in_failures WHERE login = %s", (account.login,))
            await self._credentials.revoke_all(tx, person.id, Kind.SESSION, Kind.TOKEN)
        await self._people.save(tx, account)
        if (before.roles, before.groups, before.disabled) != (person.roles, person.groups, person.disabled):
            # Confirming a change that was drawn up before this one would undo this one.
            await self._waiting.drop_for(tx, person.id)
        action = "person.added" if isinstance(change, NewAccount) else "person.changed"
        if person.disabled != before.disabled and action == "person.changed":
            action = "person.disabled" if person.disabled else "person.enabled"
        self._audit.record(
            tx,
            action,
            actor=author,
            subject=person.id,
            facts={"confirmed_by": confirmer, **_difference(before, person, password_hash)},
            details=(account.key, change.model_dump(exclude={"password"}, exclude_none=True)),
        )
        if person.disabled and not before.disabled:
            await self._credentials.revoke_all(tx, person.id, Kind.SESSION, Kind.TOKEN)
            for hook in self._people.on_disabled:
                await hook(tx, person)
        return person

    async def _of_another(self, tx: Transaction, actor: Actor | None, person_id: UUID) -> Account:
        _require(actor, *OFFICERS)
        if person_id == id_of(actor):
            raise _not_oneself()
        return await self._account(tx, person_id)

    async def _account(self, reader: Reader, person_id: UUID, *, lock: bool = True) -> Account:
        account = await self._people.account(reader, person_id, lock=lock)
        if account is None:
            raise no_such_person()
        return account


def _require(actor: Actor | None, *roles: str) -> None:
    if actor is not None:
        require_officer(actor, *roles)


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def _steps_down(person: Person, change: Change) -> bool:
    after = change.applied_to(person)
    return after.disabled or "admin" in person.roles - after.roles


def _not_oneself() -> Forbidden:
    return Forbidden(
        "second_person_required",
        "Со своей учётной записью этого сделать нельзя. Попросите коллегу.",
        "You cannot do this to your own account. Ask a colleague.",
    )


def _difference(before: Person, after: Person, password_hash: str | None) -> dict[str, object]:
    return {
        "roles_added": after.roles - before.roles,
        "roles_removed": before.roles - after.roles,
        "groups_changed": before.groups != after.groups,
        "password_set": password_hash is not None,
        "disabled": after.disabled,
    }
