"""What a graph knows about the run that it is in. It travels as LangGraph's `context` and is never saved."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import UUID

from langchain_core.messages import AIMessage, BaseMessage

from akcept_graphs.assistant.citations import CheckedDraft
from akcept_graphs.models.model import Model
from akcept_graphs.models.request import Toolset
from akcept_graphs.threads.draft import Draft
from akcept_graphs.threads.memo import Memo
from akcept_security.errors import Text
from akcept_security.gate.catalogue import GatedTool
from akcept_security.gate.contract import Refusal
from akcept_security.gate.gate import Gate
from akcept_security.gate.operation import Operation
from akcept_security.gate.policy.values import matches
from akcept_security.identity.actor import Actor
from akcept_security.masking.pseudonyms import Pseudonyms
from akcept_security.sealing.keys import DataKey

EVERY_TOOL: tuple[str, ...] = ("*",)
_LATIN = re.compile("[a-z]{2}")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def language_for(request: str) -> str:
    """The language for sentences that code writes: Russian, unless the person wrote in Latin letters."""
    return "en" if _LATIN.search(request) and not _CYRILLIC.search(request) else "ru"


@dataclass
class RunContext:
    actor: Actor
    thread_id: UUID
    run_id: UUID
    # The thread's key.
    key: DataKey
    gate: Gate
    draft: Draft
    memo: Memo
    usage: Counter[str] = field(default_factory=Counter)
    # What the runner has just read from the ledger, so that the resumed node need not read it again.
    delivered: Operation | None = None
    outcome_heard: bool = False
    # Patterns of the tools that this assistant may use, within what the policy grants the person.
    reach: tuple[str, ...] = EVERY_TOOL
    # Stored with the answer: the plan, the files written, structured output.
    marks: dict[str, Any] = field(default_factory=dict)
    model_name: str = ""
    model_calls: int = 0
    tool_calls: int = 0
    # When set, the turn ends with these words and the model is not asked for its own.
    last_word: Text | None = None
    # The gate has refused an operation that the model asked for.
    refused: bool = False
    # The collections that this assistant searches, by name or id. None: all that the person may read.
    collections: frozenset[str] | None = None
    cited: set[int] = field(default_factory=set)
    fruitless_searches: int = 0
    found_something: bool = False
    _masked: bool = field(default=False, init=False)

    @property
    def language(self) -> str:
        return language_for(self.memo.request)

    @cached_property
    def pseudonyms(self) -> Pseudonyms:
        return Pseudonyms.from_json(self.memo.pseudonyms)

    async def ask(
        self,
        model: Model,
        messages: Sequence[BaseMessage],
        *,
        tools: Toolset | None = None,
        aloud: bool = True,
        must_call: str | None = None,
        schema: Mapping[str, Any] | None = None,
    ) -> AIMessage:
        self._masked = self._masked or not model.settings.inside_contour
        checked = CheckedDraft(self.draft, self.memo, self.cited)
        reply = await model.complete(
            messages,
            tools=tools,
            session_id=str(self.thread_id),
            listener=checked if aloud else None,
            must_call=must_call,
            schema=schema,
            pseudonyms=self.pseudonyms if self._masked else None,
        )
        if aloud:
            checked.close()
            self.draft.settle()
        self.model_name = reply.response_metadata["model_name"]
        if reply.usage_metadata:
            self.usage["prompt_tokens"] += reply.usage_metadata["input_tokens"]
            self.usage["completion_tokens"] += reply.usage_metadata["output_tokens"]
        return reply

    def tools(self, within: tuple[str, ...] = EVERY_TOOL) -> Sequence[GatedTool]:
        granted = self.gate.tools_for(self.actor)
        if self.reach == within == EVERY_TOOL:
            return granted
        return [tool for tool in granted if matches(self.reach, tool.name) and matches(within, tool.name)]

    async def require_reach(self, name: str, within: tuple[str, ...] = EVERY_TOOL) -> None:
        """The gate knows the person's rights, but not how far an assistant narrows them."""
        tool = self.gate.catalogue.get(name)
        if tool and not (matches(self.reach, tool.name) and matches(within, tool.name)):
            refusal = Refusal(
                "not_granted", "Этому помощнику такой инструмент не дан.", "This assistant has no such tool."
            )
            async with self.gate.ledger.database.transaction() as tx:
                self.gate.proposals.audit_refusal(tx, self.actor.person.id, name, refusal, None)
            raise refusal

    async def read(self, name: str, arguments: object) -> Any:
        await self.require_reach(name)
        return await self.gate.read(self.actor, name, arguments, key=self.key)

    def citations(self) -> list[dict[str, object]]:
        """The retrieved passages that the answer, as it stands, refers to."""
        return [
            source.model_dump(mode="json")
            for source in self.memo.sources or ()
            if source.number in self.cited and f"[{source.number}]" in self.draft.text
        ]

    def closing_memo(self) -> Memo:
        if self._masked:
            self.memo.pseudonyms = self.pseudonyms.to_json()
        return self.memo
