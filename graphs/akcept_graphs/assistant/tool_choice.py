"""Which few of many tools the model is offered: a long list costs tokens and makes it choose badly."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import Stemmer  # type: ignore[import-not-found]
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from akcept_security.gate.catalogue import GatedTool

# The newest request counts most, but «да, давай» is about the one before it.
_REQUEST_WEIGHTS = (1.0, 0.4, 0.15)
_MAX_REQUEST = 2000
# Stems miss pairs such as «продай» and «продажа», which their first letters catch.
_PREFIX_LENGTH = 5
_PREFIX_WEIGHT = 0.5
_WORD = re.compile(r"[A-ZА-ЯЁ]?[a-zа-яё]+|[A-ZА-ЯЁ]+(?![a-zа-яё])")
_RUSSIAN, _ENGLISH = Stemmer.Stemmer("russian"), Stemmer.Stemmer("english")


class ToolIndex:
    """BM25 over names, titles, descriptions, examples and labels. Build it once for each list of tools."""

    def __init__(self, tools: Sequence[GatedTool]) -> None:
        self._tools = tuple(tools)
        self._places = {tool.model_name: place for place, tool in enumerate(tools)}
        documents = [_document(tool) for tool in tools]
        average = sum(document.total() for document in documents) / max(1, len(documents))
        holders = Counter(term for document in documents for term in document)
        self._scores: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for place, document in enumerate(documents):
            damping = 1.2 * (0.5 + 0.5 * document.total() / (average or 1))
            for term, count in document.items():
                rarity = math.log(1 + (len(documents) - holders[term] + 0.5) / (holders[term] + 0.5))
                weight = _PREFIX_WEIGHT if term.endswith("*") else 1
                self._scores[term].append((place, weight * rarity * count / (count + damping)))

    def choose(self, messages: Sequence[BaseMessage], limit: int) -> tuple[GatedTool, ...]:
        """At most `limit` tools, in their first order, so that the same choice is the same prompt."""
        if len(self._tools) <= limit:
            return self._tools
        scores = [0.0] * len(self._tools)
        requests = (message for message in reversed(messages) if isinstance(message, HumanMessage))
        for request, weight in zip(requests, _REQUEST_WEIGHTS, strict=False):
            for term in set(_terms(request.text[:_MAX_REQUEST])):
                for place, score in self._scores.get(term, ()):
                    scores[place] += weight * score
        # Spare places go to the neighbours of the best match: an order is seldom placed without a quote.
        best = self._tools[scores.index(max(scores))].connector_name
        ranked = sorted(
            range(len(scores)), key=lambda at: (-scores[at], self._tools[at].connector_name != best)
        )
        in_use = list(dict.fromkeys(self._called(messages)))[: limit // 2]
        return tuple(self._tools[place] for place in sorted(list(dict.fromkeys(in_use + ranked))[:limit]))

    def _called(self, messages: Sequence[BaseMessage]) -> Iterator[int]:
        for message in reversed(messages):
            for call in message.tool_calls if isinstance(message, AIMessage) else ():
                if call["name"] in self._places:
                    yield self._places[call["name"]]


def _document(gated: GatedTool) -> Counter[str]:
    tool = gated.tool
    headings = " ".join([gated.name, *(tool.title or ()), *(text for each in tool.examples for text in each)])
    details = " ".join([tool.description, *(text for label in tool.labels.values() for text in label)])
    return Counter([*_terms(headings)] * 2 + [*_terms(details)])


def _terms(text: str) -> Iterator[str]:
    for word in _WORD.findall(text):
        if len(word) > 2:
            yield from _forms(word[:40].lower().replace("ё", "е"))


@lru_cache(maxsize=20_000)
def _forms(word: str) -> tuple[str, str]:
    return (_ENGLISH if word.isascii() else _RUSSIAN).stemWord(word), f"{word[:_PREFIX_LENGTH]}*"
