"""The index in a replica's memory: sorted postings and vectors, in a few segments that merge as they grow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING
from uuid import UUID

from akcept_graphs.knowledge.lazy_numpy import np
from akcept_graphs.knowledge.postings import PASSAGE_SHIFT, Postings, counts_in, passages_in

if TYPE_CHECKING:
    from numpy.typing import NDArray

type Vectors = NDArray[np.int8]
type Floats = NDArray[np.float32]
# The circle of a passage whose document is gone.
GONE = 0
# Merging copies a segment, so this bounds both the pause and the spare memory that it takes.
_FULL = 1 << 14


@dataclass(frozen=True)
class Entry:
    """A document to add. Documents that the same people may read share a `circle`."""

    id: UUID
    circle: int
    passages: int
    postings: Postings
    vectors: Vectors | None = None


class Segment:
    """Passages are numbered from 0 within it. Nothing changes in it but `circles`."""

    def __init__(
        self,
        ids: list[UUID],
        sizes: list[int],
        circles: NDArray[np.int32],
        postings: Postings,
        vectors: Vectors,
    ) -> None:
        self.ids = ids
        self.sizes = sizes
        self.starts = np.cumsum([0, *sizes])
        self.circles = circles
        self.postings = postings
        self.lengths = np.bincount(passages_in(postings), counts_in(postings), len(circles)).astype(
            np.float32
        )
        # A passage without a vector has a row of zeros.
        self.vectors = vectors
        self.norms = np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.float32, casting="unsafe"))

    def __len__(self) -> int:
        return len(self.circles)

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Segment:
        sizes = [entry.passages for entry in entries]
        offsets = np.cumsum([0, *sizes[:-1]], dtype=np.uint64) << PASSAGE_SHIFT
        postings = np.concatenate([each.postings + at for each, at in zip(entries, offsets, strict=True)])
        postings.sort()
        vectors = _stacked([each.vectors for each in entries], sizes)
        circles = np.repeat(np.array([entry.circle for entry in entries], np.int32), sizes)
        return cls([entry.id for entry in entries], sizes, circles, postings, vectors)

    @classmethod
    def merged(cls, parts: Sequence[Segment]) -> Segment:
        """Without the passages that are gone. The rest keep their order, and so ties keep theirs."""
        ids, sizes, postings = [], [], []
        taken = 0
        for part in parts:
            alive = part.circles != GONE
            for id, size, start in zip(part.ids, part.sizes, part.starts, strict=False):
                if alive[start]:
                    ids.append(id)
                    sizes.append(size)
            moved = (np.cumsum(alive) - 1 + taken - np.arange(len(part))) * (1 << PASSAGE_SHIFT)
            numbers = passages_in(part.postings)
            postings.append((part.postings.view(np.int64) + moved[numbers])[alive[numbers]])
            taken += int(alive.sum())
        joined = np.concatenate(postings).view(np.uint64)
        joined.sort(kind="stable")
        kept = [part.vectors[part.circles != GONE] for part in parts]
        circles = np.concatenate([part.circles[part.circles != GONE] for part in parts])
        return cls(ids, sizes, circles, joined, _stacked(kept, [len(each) for each in kept]))

    def place(self, number: int) -> tuple[UUID, int]:
        """The passage's document, and its number there."""
        position = int(np.searchsorted(self.starts, number, side="right")) - 1
        return self.ids[position], number - int(self.starts[position])


def _stacked(parts: Sequence[Vectors | None], sizes: Sequence[int]) -> Vectors:
    width = max((part.shape[1] for part in parts if part is not None), default=0)
    return np.concatenate(
        [
            part if part is not None and part.shape[1] == width else np.zeros((size, width), np.int8)
            for part, size in zip(parts, sizes, strict=True)
        ]
    )


class Index:
    """One writer at a time. A search takes `segments` once, and may use them from another thread."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._places: dict[UUID, tuple[Segment, int]] = {}

    def update(self, gone: Sequence[UUID], entries: Sequence[Entry]) -> None:
        for id in gone:
            if place := self._places.pop(id, None):
                segment, position = place
                segment.circles[segment.starts[position] : segment.starts[position + 1]] = GONE
        segments = [each for each in self.segments if each.circles.any()]
        for number, segment in enumerate(segments):
            if np.count_nonzero(segment.circles) < 0.7 * len(segment):
                segments[number] = self._placed(Segment.merged([segment]))
        if entries:
            segments.append(self._placed(Segment.of(entries)))
        # Like carrying in binary addition: each passage is copied a logarithmic number of times.
        while len(segments) > 1 and len(segments[-2]) <= min(
            2 * len(segments[-1]), _FULL - len(segments[-1])
        ):
            segments[-2:] = [self._placed(Segment.merged(segments[-2:]))]
        self.segments = segments

    def _placed(self, segment: Segment) -> Segment:
        self._places.update((id, (segment, position)) for position, id in enumerate(segment.ids))
        return segment
