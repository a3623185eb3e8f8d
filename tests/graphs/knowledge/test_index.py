"""The index in memory, whatever order documents come and go in."""

import hashlib
import random
from uuid import UUID

import numpy as np

from akcept_graphs.knowledge.index import Entry, Index, Segment
from akcept_graphs.knowledge.postings import STORED, Tokens, draft_postings
from akcept_graphs.knowledge.ranking import rank

TOKENS = Tokens(lambda term: hashlib.sha256(term).digest())


def scores(segments, circles, question):
    ranked = rank(segments, np.array(circles), TOKENS, question, 1000)
    return {(each.id, each.passage): round(each.score, 5) for each in ranked}


def test_merged_segments_score_as_a_fresh_index_of_the_readable_documents_does():
    chance, index, present = random.Random(3), Index(), {}
    for _ in range(150):
        id, added = UUID(int=chance.randrange(30)), []
        present.pop(id, None)
        if chance.random() < 0.7:
            texts = [
                " ".join(str(chance.randrange(20)) for _ in range(8)) for _ in range(chance.randint(1, 4))
            ]
            postings = np.frombuffer(TOKENS.keyed(*draft_postings(texts)), STORED)
            added = [present.setdefault(id, Entry(id, chance.choice([1, 2]), len(texts), postings))]

        index.update([id], added)

        readable = [entry for entry in present.values() if entry.circle == 1]
        expected = scores([Segment.of(readable)], [False, True], "3 7 11") if readable else {}
        assert scores(index.segments, [False, True, False], "3 7 11") == expected
    assert len(expected) > 5
