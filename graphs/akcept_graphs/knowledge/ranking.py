"""BM25 and similarity of vectors, over the passages that one person may read and no others.

How rare a word is, and how long passages are, is counted among those passages alone. Otherwise a score would
tell what hidden documents contain.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from akcept_graphs.knowledge.index import Floats, Segment
from akcept_graphs.knowledge.lazy_numpy import np
from akcept_graphs.knowledge.postings import BELOW_TOKEN, TOKEN_SHIFT, Tokens, counts_in, passages_in
from akcept_graphs.knowledge.terms import terms_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

type Mask = NDArray[np.bool_]
_K1, _B = 1.2, 0.75
_MOST_TERMS = 150
_MEANING_SHARE = 0.5
# How far a passage must be from unrelated text towards the question itself, to be found by meaning alone.
_CLOSE_ENOUGH = 0.35
_ROWS_AT_ONCE = 256


class Meaning(NamedTuple):
    vector: Floats
    # Its similarity to texts on other matters. Models differ: some rate any two texts above 0.7.
    unrelated: float


@dataclass(frozen=True)
class Ranked:
    id: UUID
    passage: int
    score: float


def rank(
    segments: Sequence[Segment],
    circles: Mask,
    tokens: Tokens,
    question: str,
    limit: int,
    *,
    meaning: Meaning | None = None,
    least_match: float = 0,
) -> list[Ranked]:
    """`circles` says which are readable. `least_match` is the share of the question that a hit must have."""
    masks = [circles[segment.circles] for segment in segments]
    readable = [(segment, mask) for segment, mask in zip(segments, masks, strict=True) if mask.any()]
    if not readable:
        return []
    scores, found = _by_words(readable, tokens, question)
    found &= scores >= least_match
    if meaning:
        closeness = np.concatenate([_closeness(*each, meaning) for each in readable])
        found |= closeness >= _CLOSE_ENOUGH
        scores = (1 - _MEANING_SHARE) * scores + _MEANING_SHARE * closeness
    numbers = np.flatnonzero(found)
    if len(numbers) > limit:
        numbers = numbers[scores[numbers] >= np.partition(scores[numbers], -limit)[-limit]]
    starts = np.cumsum([0, *(len(segment) for segment, _ in readable)])
    ranked = []
    for number in numbers[np.argsort(-scores[numbers], kind="stable")][:limit]:
        at = int(np.searchsorted(starts, number, side="right")) - 1
        ranked.append(Ranked(*readable[at][0].place(int(number - starts[at])), float(scores[number])))
    return ranked


def _by_words(
    readable: Sequence[tuple[Segment, Mask]], tokens: Tokens, question: str
) -> tuple[NDArray[np.float64], Mask]:
    """A passage of average length that has each word of the question once scores 1."""
    visible = np.concatenate([mask for _, mask in readable])
    lengths = np.concatenate([segment.lengths for segment, _ in readable])
    total = int(visible.sum())
    damping = _K1 * (1 - _B + _B * lengths / max(float(lengths[visible].mean(dtype=np.float64)), 1))
    terms = list(dict.fromkeys(terms_of(question)))[:_MOST_TERMS]
    lowest = np.array([tokens.of(term.text) for term in terms], np.uint64) << TOKEN_SHIFT
    spans = [
        (segment.postings.searchsorted(lowest), segment.postings.searchsorted(lowest | BELOW_TOKEN, "right"))
        for segment, _ in readable
    ]
    starts = np.cumsum([0, *(len(segment) for segment, _ in readable[:-1])])
    scores, found, full = np.zeros(len(visible)), np.zeros(len(visible), np.bool_), 0.0
    for n, term in enumerate(terms):
        parts = [
            each[0].postings[low[n] : high[n]] for each, (low, high) in zip(readable, spans, strict=True)
        ]
        postings = np.concatenate(parts)
        numbers = passages_in(postings) + np.repeat(starts, [len(part) for part in parts])
        seen = visible[numbers]
        numbers, counts = numbers[seen], counts_in(postings[seen])
        # A word that is nowhere counts as the rarest one, or in a small base it would outweigh all the rest.
        holders = max(len(numbers), 1)
        weight = term.weight * np.log(1 + (max(total - holders, 0) + 0.5) / (holders + 0.5))
        scores[numbers] += weight * counts * (_K1 + 1) / (counts + damping[numbers])
        found[numbers] |= term.finds
        full += weight
    return scores / (full or 1), found


def _closeness(segment: Segment, visible: Mask, meaning: Meaning) -> Floats:
    """1 for the question's own meaning, 0 for that of unrelated text."""
    closeness = np.zeros(len(segment), np.float32)
    if segment.vectors.shape[1] == len(meaning.vector):
        wanted = np.flatnonzero(visible & (segment.norms > 0))
        # A few rows at a time stay in the processor's cache once they are widened to floats.
        for start in range(0, len(wanted), _ROWS_AT_ONCE):
            rows = wanted[start : start + _ROWS_AT_ONCE]
            cosines = segment.vectors[rows].astype(np.float32).dot(meaning.vector) / segment.norms[rows]
            closeness[rows] = (cosines - meaning.unrelated) / max(1 - meaning.unrelated, 0.01)
    return closeness.clip(0, 1)
