"""Where citations and search results lead."""

import re
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from markupsafe import Markup

from akcept_graphs.knowledge.terms import terms_of

_WORD = re.compile(r"(\w+)")
_EXCERPT_WORDS = 45


def citation_links(thread_id: UUID, message: Mapping[str, Any]) -> dict[int, str]:
    return {
        each["number"]: (
            f"/documents/{each['id']}?version={each['version']}&"
            if each["kind"] == "document"
            else f"/chat/{thread_id}/attachments/{each['id']}?"
        )
        + f"passage={each['passage']}#cited"
        for each in message.get("citations", ())
    }


def excerpt(text: str, question: str) -> Markup:
    """The stretch of a passage that has the most of the question's words, with those in bold."""
    wanted = {term.text for term in terms_of(question) if term.finds}
    # Words stand at the odd places.
    parts = _WORD.split(text.lstrip("# "))
    # Only words that begin alike are worth the dictionary's time.
    beginnings = {word[0] for word in _WORD.findall(question.lower())}
    alike = (n for n in range(1, len(parts), 2) if parts[n][0].lower() in beginnings)
    hits = [n for n in alike if any(term.text in wanted for term in terms_of(parts[n]))]
    span = 2 * _EXCERPT_WORDS
    best = max(hits, key=lambda first: sum(first <= n < first + span - 12 for n in hits), default=1)
    start = max(min(best - 12, len(parts) - span) | 1, 1)
    start = 0 if start == 1 else start
    shown = (
        Markup("<b>{}</b>").format(parts[n]) if n in hits else parts[n]
        for n in range(start, min(start + span + 1, len(parts)))
    )
    return Markup("{}{}{}").format(
        "…" * bool(start), Markup().join(shown), "…" * (start + span + 1 < len(parts))
    )
