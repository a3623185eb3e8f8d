"""Names in FactRuEval-2016 news texts, as labelled by its organisers. `pytest -s` prints figures.

A mention is found only if every letter of every one of its parts is hidden. A hidden word is right
if it touches a labelled part. The rules were developed on the texts at even positions.
"""

import json
import os
from pathlib import Path

import pytest

from akcept_security.masking.findings import NAME_KINDS
from akcept_security.masking.masker import Masker

MASKER = Masker()
PORTIONS = {"development": slice(0, None, 2), "held-out": slice(1, None, 2), "whole": slice(None)}
LEAST_RECALL = {"as written": (str, 0.9), "lower": (str.lower, 0.8), "upper": (str.upper, 0.8)}


@pytest.mark.parametrize("case", LEAST_RECALL)
@pytest.mark.parametrize("portion", PORTIONS)
def test_most_mentions_of_people_are_hidden_and_little_else(portion, case):
    source = Path(os.environ["AKCEPT_OUTSIDE_DATA"], "names", "factrueval2016_persons.jsonl")
    documents = [json.loads(line) for line in source.read_bytes().splitlines()][PORTIONS[portion]]
    recase, least_recall = LEAST_RECALL[case]
    found, right = [], []
    for document in documents:
        text = recase(document["text"])
        assert len(text) == len(document["text"])
        words = [
            range(start, end) for start, end, kind in MASKER.find(text) if kind in {*NAME_KINDS, "INITIALS"}
        ]
        mentions = [
            {at for part in person["parts"] for at in range(part["start"], part["end"]) if text[at].isalpha()}
            for person in document["persons"]
        ]
        hidden, labelled = set().union(*words), set().union(*mentions)
        found += [mention <= hidden for mention in mentions]
        right += [not labelled.isdisjoint(word) for word in words]
    recall, precision = sum(found) / len(found), sum(right) / len(right)
    print(f"\n{portion}, {case}: {recall:.1%} of {len(found)} mentions, precision {precision:.1%}")
    assert recall >= least_recall
    assert precision >= 0.85
