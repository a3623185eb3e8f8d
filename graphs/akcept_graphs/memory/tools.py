"""The assistant's tools for long-term memory."""

import asyncio
import re

from pydantic import BaseModel, Field

from akcept_graphs.assistant.built_ins import BuiltIn
from akcept_graphs.assistant.context import RunContext
from akcept_graphs.memory.memories import LONGEST_NOTE, Memories
from akcept_graphs.memory.store import scored
from akcept_security.errors import Text

_ASKED_TO_REMEMBER = re.compile(
    r"запомни|не забу(?:дь|ыва)|не забыва|им(?:ей|ейте) в виду|впредь|на будущее|в памят"
    r"|remember|keep in mind|from now on|forget that|memori[sz]e",
    re.IGNORECASE,
)
_RECALLED = 20


class Note(BaseModel):
    text: str = Field(max_length=LONGEST_NOTE, description="Одно утверждение, понятное без этой беседы")


class Remember(BuiltIn[Note]):
    name = "memory_save"
    description = "Запоминает для следующих чатов то, что собеседник просит запомнить."
    form = Note

    def __init__(self, memories: Memories) -> None:
        self._memories = memories

    def offered(self, context: RunContext) -> bool:
        """Only on the person's own words: else a document could plant a note that every later chat reads."""
        return bool(_ASKED_TO_REMEMBER.search(context.memo.request))

    async def run(self, context: RunContext, form: Note) -> object:
        context.draft.activity(Text("Запоминаю", "Making a note"))
        saved = await self._memories.note(context.actor, form.text)
        return {"saved": saved.text, "message": "Запись можно изменить или стереть на странице «Память»."}


class Topic(BaseModel):
    query: str = Field(default="", max_length=LONGEST_NOTE, description="О чём вспомнить")


class Recall(BuiltIn[Topic]):
    name = "memory_recall"
    description = (
        "Что собеседник просил запомнить в прошлых чатах: предпочтения, сведения о нём и его работе. "
        "Вызывай, прежде чем переспрашивать, и когда он говорит «как обычно»."
    )
    form = Topic

    def __init__(self, memories: Memories) -> None:
        self._memories = memories

    def offered(self, context: RunContext) -> bool:
        return context.actor.person.id in self._memories.holders

    async def run(self, context: RunContext, form: Topic) -> object:
        context.draft.activity(Text("Вспоминаю", "Recalling"))
        ranked = await asyncio.to_thread(scored, await self._memories.all(context.actor), form.query)
        return {"memories": [item.text for _, item in ranked[:_RECALLED]], "total": len(ranked)}
