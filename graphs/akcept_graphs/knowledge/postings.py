"""A posting says that a token occurs in a passage. It is one 64-bit number, so an index is a sorted array.

From the top: 40 bits of token, 20 of the passage's number, 4 of how often it occurs there.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from akcept_graphs.knowledge.lazy_numpy import np
from akcept_graphs.knowledge.terms import terms_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

type Postings = NDArray[np.uint64]
STORED = "<u8"
TOKEN_SHIFT = 24
PASSAGE_SHIFT = 4
MOST_PASSAGES = 1 << 20
BELOW_TOKEN = (1 << TOKEN_SHIFT) - 1
_MOST_OFTEN = 15


def passages_in(postings: Postings) -> NDArray[np.int64]:
    return ((postings & BELOW_TOKEN) >> PASSAGE_SHIFT).astype(np.int64)


def counts_in(postings: Postings) -> NDArray[np.float32]:
    return (postings & _MOST_OFTEN).astype(np.float32)


def draft_postings(texts: Iterable[str]) -> tuple[list[str], bytes]:
    """For a reader, which holds no key: the terms, and postings with a term's place where its token goes."""
    places: dict[str, int] = {}
    packed = bytearray()
    for passage, text in enumerate(texts):
        low = passage << PASSAGE_SHIFT
        row = [
            places.setdefault(term.text, len(places)) << TOKEN_SHIFT | low | min(count, _MOST_OFTEN)
            for term, count in Counter(terms_of(text)).items()
        ]
        packed += np.array(row, STORED).tobytes()
    return list(places), bytes(packed)


class Tokens:
    """Turns terms into keyed tokens. `mac` is a keyed hash of bytes."""

    def __init__(self, mac: Callable[[bytes], bytes]) -> None:
        self.of = lru_cache(maxsize=50_000)(lambda term: int.from_bytes(mac(term.encode())[:5]))

    def keyed(self, terms: list[str], draft: bytes) -> bytes:
        tokens = np.array([self.of(term) for term in terms], np.uint64)
        postings = np.frombuffer(draft, STORED)
        keyed = tokens[postings >> TOKEN_SHIFT] << TOKEN_SHIFT | postings & BELOW_TOKEN
        return bytes(keyed.astype(STORED).tobytes())
