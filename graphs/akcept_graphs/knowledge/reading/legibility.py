"""Tells words from what a wrong encoding or a broken font makes of them."""

import re
from itertools import islice

from akcept_graphs.knowledge.terms import is_russian

_SAMPLE = 3000
_SAMPLE_WORDS = 1000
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
# What other code pages become in Windows-1251. KOI8-R swaps the cases. DOS, ISO and Mac put signs and
# Serbian letters into words, and Mac turns «я», «ё», № and a closing quote into capitals.
_WRONG_PAGE = re.compile(
    r"\b[а-я][А-Я]{3}|[ЂЃЉЊЌЋЏђѓљњќћџЈјЅѕ¤¦¬‚]|[†‡€‰‹›™”§©®][а-яА-Я]|(?<!\w)’[а-яА-Я]|[а-я][ЁЄЇЎҐ]"
    r"|[„‘][а-я]|[а-я]Я|[а-я][ЮИ]\b|\b[а-я]+Ю|\bЬ|\u00ad\u00a0"
)
# Mac's capitals are these signs too, but a real text may have one just before a word.
_AFTER_A_SIGN = re.compile("(?<![а-яa-z])[…“•–—]([а-я]+)")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
# 1C runs words together: ДатаНачала. Almost any two letters are some abbreviation, so few of those count.
_WORD = re.compile(r"[А-ЯЁ][а-яё]{2,}|\b(?:[а-яё]{2,}|[А-ЯЁ][а-яё]\b)|[А-ЯЁ]{3,}\b")
_NO_PROSE = re.compile(r"[^\w\s.,:;%/|=+*()<>№\u2010-\u2015\u2500-\u259f-]")
_RUSSIAN_WORD = re.compile("[а-яё]{4,}", re.IGNORECASE)
_NEIGHBOURS_LETTERS = re.compile("[іїєґўәғқңөұүһҗ]")


def is_plausible_1251(text: str) -> bool:
    """Almost any bytes decode as Windows-1251, so only the words can show that it is the right code page."""
    # Each piece once, or a column that repeats an abbreviation would outweigh the rest of its table.
    pieces = {found[0] for found in islice(_NOT_ASCII.finditer(text), _SAMPLE_WORDS)}
    sample = " ".join(pieces).replace("\u00ad", "")
    odd = sum(bool(_WRONG_PAGE.search(piece)) for piece in pieces)
    odd += sum(not is_russian(word) for word in _AFTER_A_SIGN.findall(sample))
    if odd > 0.03 * len(pieces):
        return False
    known = sum(len(word) for word in _WORD.findall(sample) if is_russian(word))
    # The dictionary cannot judge Ukrainian and Belarusian, which are rich in this letter.
    is_neighbours = sample.count("і") > 1 + 0.01 * len(sample)
    return is_neighbours or known >= 0.4 * sum(map(str.isalpha, sample))


def is_garbled(text: str, *, from_font: bool = False) -> bool:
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
    if not from_font or len(_NEIGHBOURS_LETTERS.findall(sample)) > len(sample) / 200:
        return False
    russian = [word for word in (each.strip(_EDGES) for each in words) if _RUSSIAN_WORD.fullmatch(word)]
    return len(russian) >= max(8, len(words) // 3) and sum(map(is_russian, russian)) < 0.15 * len(russian)
