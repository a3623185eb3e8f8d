"""A person's account, and what the audit trail says they did."""

from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Any
from uuid import UUID

from akcept_security.errors import Text
from akcept_security.gate.policy.delegations import Delegations
from akcept_security.identity.credentials import Credentials, Kind
from akcept_security.identity.people import People
from akcept_security.privacy.holding import Holding
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.storage.database import Database, Transaction

_PAGE = 500


class Account(Holding):
    """It is erased last: settling an open operation needs the requester's name."""

    name = "account"
    title = Text(
        "учётная запись: имя, почта, группы, средства входа, адреса подключений",
        "account: name, email, groups, credentials, client addresses",
    )
    tables = (
        *("people", "credentials", "sign_in_failures", "second_factors", "second_factor_failures"),
        *("account_changes", "idempotent_replies", "delegations", "data_keys"),
    )

    def __init__(
        self, database: Database, people: People, credentials: Credentials, delegations: Delegations
    ) -> None:
        self._database = database
        self._people = people
        self._credentials = credentials
        self._delegations = delegations

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        account = await self._people.account(self._database, person_id)
        if account is None:
            return
        person = account.person
        yield vars(person) | {
            "type": "person",
            "roles": sorted(person.roles),
            "groups": sorted(person.groups),
        }
        for kind in Kind:
            for credential in await self._credentials.of(self._database, account, kind):
                yield {"type": kind, **vars(credential)}
        for lent in await self._delegations.of(person_id):
            parties = {"delegator": lent.delegator.name, "delegate": lent.delegate.name}
            yield {"type": "delegation", **vars(lent), **parties}
        after = UUID(int=0)
        while rows := await self._database.all(
            """SELECT id, at, action, operation, details FROM audit_entries
            WHERE actor = %s AND id > %s ORDER BY id LIMIT %s""",
            (person_id, after, _PAGE),
        ):
            after = rows[-1]["id"]
            for row in rows:
                details = None
                # Only those under the person's own key: the rest are about other people or operations.
                with suppress(BrokenSeal):
                    details = account.key.open_json(row["details"] or b"", "audit_entries", row["id"])
                yield {"type": "action", **row, "details": details}

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        await tx.execute(
            "DELETE FROM sign_in_failures WHERE login = (SELECT login FROM people WHERE id = %s)",
            (person_id,),
        )
        await tx.execute("DELETE FROM delegations WHERE %s IN (delegator_id, delegate_id)", (person_id,))
        existed = await tx.execute("DELETE FROM data_keys WHERE id = %s", (person_id,))
        # Whatever a feature has left behind can no longer be opened.
        await tx.execute(
            "DELETE FROM data_keys k WHERE owner_id = %s"
            " AND NOT EXISTS (SELECT FROM operations WHERE id = k.id)",
            (person_id,),
        )
        self._people.forget(tx, person_id)
        return existed
