"""A copy of a person's data, as a ZIP archive that is written while it is sent."""

import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NoReturn
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

import orjson

from akcept_security.audit.trail import Audit
from akcept_security.identity.actor import Actor
from akcept_security.identity.people import People
from akcept_security.identity.rights import require_session
from akcept_security.privacy.grounds import existing, stated
from akcept_security.privacy.holding import Holding
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database

_PIECE_BYTES = 64 * 1024
# File systems allow 255 bytes, and a letter may take four.
_NAME_CHARACTERS = 50
_UNSAFE_IN_NAMES = re.compile(r"[^\w.() -]")


class _Pipe(BytesIO):
    """Has no position, which makes `ZipFile` write forwards only."""

    def tell(self) -> NoReturn:
        raise OSError

    def drain(self) -> bytes:
        piece = self.getvalue()
        self.seek(0)
        self.truncate()
        return piece


@dataclass(frozen=True)
class Exports:
    """Nobody reads another's threads, whatever their role. So no method takes both an actor and a person."""

    database: Database
    keys: Keys
    audit: Audit
    people: People
    holdings: Sequence[Holding]

    async def own(self, actor: Actor) -> AsyncIterator[bytes]:
        require_session(actor)
        async with self.database.transaction() as tx:
            self.audit.record(tx, "person.exported", actor=actor.person.id, subject=actor.person.id)
        return self._archive(actor.person.id)

    async def from_console(self, person_id: UUID, reason: str, by: str) -> AsyncIterator[bytes]:
        details = (self.keys.derived("audit"), {"reason": stated(reason), "by": stated(by)})
        async with self.database.transaction() as tx:
            await existing(self.people, tx, person_id)
            self.audit.record(tx, "person.exported", subject=person_id, details=details)
        # Into the chain before the first byte leaves, so that the entry cannot vanish unnoticed.
        await self.audit.chain.link()
        return self._archive(person_id)

    async def _archive(self, person_id: UUID) -> AsyncIterator[bytes]:
        """After a failure the archive's closing directory is never sent, so a part cannot pass for all."""
        pipe = _Pipe()
        with ZipFile(pipe, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            async for name, content in self._members(person_id):
                with archive.open(name, "w", force_zip64=True) as member:
                    async for piece in content:
                        member.write(piece)
                        if pipe.getbuffer().nbytes >= _PIECE_BYTES:
                            yield pipe.drain()
                yield pipe.drain()
        yield pipe.drain()

    async def _members(self, person_id: UUID) -> AsyncIterator[tuple[str, AsyncIterator[bytes]]]:
        for holding in self.holdings:
            yield f"{holding.name}.jsonl", _lines(holding, person_id)
            async for file in holding.files(person_id):
                name = _UNSAFE_IN_NAMES.sub("_", file.name)[-_NAME_CHARACTERS:].rstrip(". ")
                yield f"{holding.name}/{file.id}_{name}", file.content


async def _lines(holding: Holding, person_id: UUID) -> AsyncIterator[bytes]:
    async for record in holding.records(person_id):
        yield orjson.dumps(dict(record), default=str, option=orjson.OPT_APPEND_NEWLINE)
