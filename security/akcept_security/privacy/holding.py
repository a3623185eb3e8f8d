"""How a feature says what it keeps about people, and how that is exported, erased and aged out."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple
from uuid import UUID

from akcept_security.errors import Text
from akcept_security.storage.database import Transaction


class ExportedFile(NamedTuple):
    id: UUID
    name: str
    content: AsyncIterator[bytes]


class Holding:
    """One category of a person's data. The caller checks rights and legal holds, and writes the audit."""

    # Names the category in an export and in the audit trail.
    name: ClassVar[str]
    # Names it in the act of erasure.
    title: ClassVar[Text]
    # The tables that `erase` clears of the person, cascades included. A test fails for one that nobody names.
    tables: ClassVar[tuple[str, ...]]

    def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        """The person's data in the clear, read a page at a time. Hold no transaction across a `yield`."""
        return _nothing()

    def files(self, person_id: UUID) -> AsyncIterator[ExportedFile]:
        return _nothing()

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        """Destroy a bounded batch of rows with their data keys, and return how many things that was.

        It is called in a new transaction each time, until it returns 0. The person is disabled by then.
        """
        raise NotImplementedError

    async def age_out(self, tx: Transaction, spared: Sequence[UUID]) -> int:
        """Like `erase`, for what is past its retention period. `spared` are the people under a legal hold."""
        return 0


async def whole(content: bytes) -> AsyncIterator[bytes]:
    yield content


async def _nothing() -> AsyncIterator[Any]:
    none: tuple[Any, ...] = ()
    for each in none:
        yield each
