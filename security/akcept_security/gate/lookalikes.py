"""Characters that make one text pass for another: invisible ones, and letters of another alphabet."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Literal

Kind = Literal["plain", "hidden", "foreign"]

_LETTER = r"[^\W\d_]"
# Any word but one that is all in the plain Latin or all in the Russian alphabet.
_ODD_WORD = re.compile(rf"(?<!{_LETTER})(?!(?:[A-Za-z]++|[А-яЁё]++)(?!{_LETTER})){_LETTER}{{2,}}")
_UNUSUAL = re.compile(r"[^ -~А-яЁё\n\u00a0\u202f]")
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cn", "Co", "Cs", "Zl", "Zp", "Zs"}
# Letters, marks and symbols by category, but drawn as nothing: fillers, joiners and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


@dataclass(frozen=True)
class Piece:
    """A run of text. A hidden character comes as its code, such as U+200B."""

    text: str
    kind: Kind = "plain"


def is_hidden(character: str) -> bool:
    return unicodedata.category(character) in _HIDDEN_CATEGORIES or bool(_BLANKS.match(character))


def without_hidden(text: str) -> str:
    return _UNUSUAL.sub(
        lambda found: "" if is_hidden(found[0]) and not found[0].isspace() else found[0], text
    )


def expose(text: str) -> list[Piece]:
    marked = {
        found.start(): Piece(f"U+{ord(found[0]):04X}", "hidden")
        for found in _UNUSUAL.finditer(text)
        if is_hidden(found[0])
    }
    for word in _ODD_WORD.finditer(text):
        alphabets = [unicodedata.name(letter, "?").split()[0] for letter in word[0]]
        if {"LATIN", "CYRILLIC"} & set(alphabets):
            ((usual, _),) = Counter(alphabets).most_common(1)
            for offset, alphabet in enumerate(alphabets):
                if alphabet != usual:
                    marked.setdefault(word.start() + offset, Piece(word[0][offset], "foreign"))
    if not marked:
        return [Piece(text)] if text else []
    pieces, start = [], 0
    for index in sorted(marked):
        pieces += [Piece(text[start:index]), marked[index]]
        start = index + 1
    return [piece for piece in (*pieces, Piece(text[start:])) if piece.text]


def spelled_out(pieces: list[Piece]) -> str:
    """For places that cannot highlight: `Ром⟨a⟩шка⟨U+200B⟩`."""
    return "".join(piece.text if piece.kind == "plain" else f"⟨{piece.text}⟩" for piece in pieces)
