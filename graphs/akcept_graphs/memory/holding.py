"""A person's memory, for export and erasure."""

from collections.abc import AsyncIterator, Mapping
from dataclasses import asdict
from typing import Any
from uuid import UUID

from akcept_graphs.memory.memories import Memories
from akcept_security.errors import Text
from akcept_security.privacy.holding import Holding
from akcept_security.storage.database import Transaction


class OwnMemory(Holding):
    name = "memory"
    title = Text("Долговременная память помощника", "The assistant's long-term memory")
    tables = ("memories",)

    def __init__(self, memories: Memories) -> None:
        self._memories = memories

    async def records(self, person_id: UUID) -> AsyncIterator[Mapping[str, Any]]:
        for item in await self._memories.read(person_id):
            yield asdict(item)

    async def erase(self, tx: Transaction, person_id: UUID) -> int:
        return await self._memories.destroy(tx, person_id)
