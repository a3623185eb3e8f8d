"""Real Russian word forms with Zipf's frequencies, so common words are in most passages."""

import random
from itertools import accumulate, islice

import pymorphy3

PASSAGES_IN_A_FILE = 20
WORDS_IN_A_PASSAGE = 60


class Prose:
    def __init__(self):
        forms = pymorphy3.MorphAnalyzer().dictionary.words.iterkeys
        beginnings = (first + second for first in "бвгдзклмнпрст" for second in "аеиоур")
        self._chance = random.Random(1)
        self._words = [word for each in beginnings for word in islice(forms(each), 0, 4000, 8)]
        self._chance.shuffle(self._words)
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def words(self, count):
        return " ".join(self._chance.choices(self._words, cum_weights=self._weights, k=count))

    def text(self, passages):
        numbers = (self._chance.randrange(10**5) for _ in range(passages))
        return "\n\n".join(f"{self.words(WORDS_IN_A_PASSAGE)} № ДП-{number}/27." for number in numbers)

    def fill(self, folder, passages):
        folder.mkdir()
        for n in range(passages // PASSAGES_IN_A_FILE):
            (folder / f"{n}.txt").write_text(self.text(PASSAGES_IN_A_FILE), encoding="utf-8")
        return folder
