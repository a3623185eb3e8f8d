"""Replies kept under a person's idempotency keys, so that a repeated request is not carried out twice."""

from dataclasses import astuple, dataclass
from datetime import timedelta
from uuid import UUID

from akcept_security.background import Background
from akcept_security.errors import Conflict
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Database

_KEPT_FOR = timedelta(hours=24)
# A live process may have failed to record the end of a request, as when the database was down.
_LONGEST_REQUEST = timedelta(minutes=5)
_CLAIM = """
    INSERT INTO idempotent_replies AS r VALUES (%s, %s, %s, now() + %s)
    ON CONFLICT (key_mark) DO UPDATE
        SET process_id = excluded.process_id, expires_at = excluded.expires_at, reply = NULL
        WHERE r.expires_at < now()
"""
_EARLIER = """
    SELECT reply, process_is_alive(process_id) AND expires_at > now() + %s AS running
    FROM idempotent_replies WHERE key_mark = %s
"""


@dataclass(frozen=True)
class Reply:
    request_digest: str
    request_bytes: int
    status: int
    headers: list[tuple[str, str]]
    body: bytes


@dataclass(frozen=True)
class Claim:
    mark: bytes
    key: DataKey


class Replies:
    def __init__(self, database: Database, keys: Keys, process_id: UUID) -> None:
        self._database = database
        self._keys = keys
        self._process_id = process_id

    def start(self, background: Background) -> None:
        sweep = "DELETE FROM idempotent_replies WHERE expires_at < now()"
        background.every(600, "sweep_idempotent_replies", lambda: self._database.execute(sweep))

    async def claim(self, person_id: UUID, idempotency_key: str) -> Claim | Reply:
        """The right to carry the request out, or the reply that it has had."""
        mark = self._keys.authenticator("idempotency key").of(person_id, idempotency_key)
        key = await self._keys.load(self._database, person_id)
        if await self._database.execute(_CLAIM, (mark, person_id, self._process_id, _KEPT_FOR)):
            return Claim(mark, key)
        row = await self._database.first(_EARLIER, (_KEPT_FOR - _LONGEST_REQUEST, mark))
        if row and row["reply"]:
            *fields, body = key.open_json(row["reply"], "idempotent_replies", mark.hex())
            digest, size, status, headers = fields
            return Reply(digest, size, status, headers, body.encode("latin-1"))
        if row is None or row["running"]:
            raise Conflict(
                "idempotency_key_in_use",
                "Запрос с этим ключом ещё выполняется. Повторите через секунду.",
                "A request with this key is still being served. Try again in a second.",
                retry_after=1,
            )
        raise Conflict(
            "idempotency_reply_lost",
            "Запрос с этим ключом мог быть выполнен, но ответ не сохранился. Проверьте результат.",
            "A request with this key may have been carried out, but its reply is lost. Check its result.",
        )

    async def keep(self, claim: Claim, reply: Reply) -> None:
        fields = (*astuple(reply)[:-1], reply.body.decode("latin-1"))
        sealed = claim.key.seal_json(fields, "idempotent_replies", claim.mark.hex())
        await self._database.execute(
            "UPDATE idempotent_replies SET reply = %s WHERE key_mark = %s", (sealed, claim.mark)
        )

    async def release(self, claim: Claim) -> None:
        """The request was refused and changed nothing, so the key is free again."""
        await self._database.execute("DELETE FROM idempotent_replies WHERE key_mark = %s", (claim.mark,))

    async def lose(self, claim: Claim) -> None:
        """The request may have had its effect, and there is no reply to repeat."""
        await self._database.execute(
            "UPDATE idempotent_replies SET process_id = NULL WHERE key_mark = %s", (claim.mark,)
        )
