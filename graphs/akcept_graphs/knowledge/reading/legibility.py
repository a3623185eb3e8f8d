"""Tells words from what a wrong encoding or a broken font makes of them."""

import re
from itertools import islice

from akcept_graphs.knowledge.terms import is_russian

_SAMPLE = 3000
_SAMPLE_WORDS = 100
_EDGES = ".,;:!?()«»\"'“”„-–—*•…"
# No letter at all; or Russian read as Latin-1 (Äîãîâîð, Ð”Ð¾); or UTF-8 read as Windows-1251 (Р”РѕРі).
_WRONG_ENCODING = re.compile(
    "[\x00-\x08\x0e-\x1b\ufffd]|[\ue000-\uf8ff]{2}|[\u00c0-\u00ff]{4}|(?:[ÐÑ].){2}|(?:[РС][^а-яА-Я]){2}"
    r"|\?{3}|\(cid:\d|[а-я][\u2500-\u259f]|[\u2500-\u259f][а-яА-Я]"
    # A table's frame repeats its strokes.
    r"|(?:([\u2500-\u259f])(?!\1)){5}"
)
# A font without a character map turns Russian into ASCII such as `Lj_[h\Zgby`.
_WRONG_FONT = re.compile(r"[A-Za-z][\\^_`\[\]]|[\\^_`\[\]][A-Za-z]|^[b-df-hj-np-tv-xz]{4,}$|[a-z]Z")
# KOI8-R swaps the cases; an old Mac's code page puts signs in words; UTF-16 read backwards is ideographs.
_WRONG_PAGE = re.compile(
    "^[а-я][А-Я]{3}|[А-Я]Ј|^[ЂЃ‚ѓ†‡‰ЉЊЌЋЏђљњќћџ][а-я]{2}|[а-я]{2}Я$"
    "|[а-яА-Я][∙√■¤][а-яА-Я]|[а-я][ЁЄЇЎ]|[\u3400-\u4fff]"
)
_NO_PROSE = re.compile(r"[^\w\s.,:;%/|=+*()<>№\u2010-\u2015\u2500-\u259f-]")
_RUSSIAN_WORD = re.compile("[а-яё]{4,}", re.IGNORECASE)
_NEIGHBOURS_LETTERS = re.compile("[іїєґўәғқңөұүһҗ]")


def known_words(text: str) -> int:
    """How many of the first Russian-looking words are in the dictionary."""
    words = (found[0] for found in islice(_RUSSIAN_WORD.finditer(text), _SAMPLE_WORDS))
    return sum(is_russian(word) for word in words if word[1:].islower() or word.isupper())


def is_garbled(text: str, *, from_font: bool = False, guessed_encoding: bool = False) -> bool:
    """Plain text may hold code or jargon, so the stricter signs count only where the letters are in doubt."""
    middle = max(0, len(text) - _SAMPLE) // 2
    sample = text[middle : middle + _SAMPLE]
    words = [
        word for word in re.split("[ \t\r\n\u00a0\u2000]+", sample) if len(word) >= 4 and not word.isdigit()
    ]
    broken = sum(bool(_WRONG_ENCODING.search(word)) for word in words)
    if words and broken > 0.4 * len(words):
        return True
    if from_font and len(words) >= 3:
        odd = sum(bool(_WRONG_FONT.search(word) or _WRONG_ENCODING.search(word)) for word in words)
        if odd > 0.55 * len(words) or len(_NO_PROSE.findall(sample)) > 0.3 * len(sample):
            return True
    if guessed_encoding and sum(bool(_WRONG_PAGE.search(word)) for word in words) > 1 + 0.03 * len(words):
        return True
    if not (from_font or guessed_encoding) or len(_NEIGHBOURS_LETTERS.findall(sample)) > len(sample) / 200:
        return False
    russian = [word for word in (each.strip(_EDGES) for each in words) if _RUSSIAN_WORD.fullmatch(word)]
    return len(russian) >= max(8, len(words) // 3) and sum(map(is_russian, russian)) < 0.15 * len(russian)
