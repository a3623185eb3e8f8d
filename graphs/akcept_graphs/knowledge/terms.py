"""What a text is searched by. Documents and questions go through the same steps."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from akcept_security.masking.lexicon import morphology

_WORD = re.compile(r"[^\W\d_]+|\d+")
# ДП-2026/117, 152-ФЗ, 01.02.2026, А123ВС: found whole as well as by their parts.
_CODE = re.compile(r"(?<![^\W_])[^\W_]+(?:[-/._][^\W_]+)*")
_DIGIT = re.compile(r"\d")
_AMOUNT = re.compile(r"(?<![\w.,/-])(\d{1,3}(?: \d{3})+|\d+)(?:[.,](\d{1,6}))?(?![\d/]|[.,-]\d)")
_SPACED_ACCOUNT = re.compile(r"(?<!\d)\d{4,5}(?: ?\d){15,16}(?!\d)")
# 1C runs words together: ПолучательИНН.
_RUN_TOGETHER = re.compile(r"(?<=[а-я]{3})(?=[А-Я][а-яА-Я]{2})")
_UNSEEN = re.compile("[\u00ad\u0301\u200b-\u200f\u2060\ufeff]")
_DASH = re.compile("[\u2010-\u2015\u2212]")
_AS_CYRILLIC = str.maketrans("abcehkmoptxy", "авсенкмортху")
_GRAMMAR = frozenset({"PREP", "CONJ", "PRCL", "NPRO", "Apro", "Ques"})
_EMPTY_WORDS = frozenset(
    {"быть", "являться", "сколько"}
    | {"a", "an", "the", "of", "to", "in", "on", "for", "and", "or", "is", "are", "was", "what", "how"}
)
_LONGEST_WORD = 64
_STEMMING = threading.Lock()


class Term(NamedTuple):
    text: str
    weight: float = 1.0
    # A term that is too loose to find a passage only helps to rank those that were found.
    finds: bool = True


def terms_of(text: str) -> Iterator[Term]:
    text = unicodedata.normalize("NFKC", _UNSEEN.sub("", text.replace("№", " ")))
    text = _DASH.sub("-", _RUN_TOGETHER.sub(" ", text)).lower().replace("ё", "е")
    for word in _WORD.findall(text):
        yield from _word_terms(word[:_LONGEST_WORD])
    if _DIGIT.search(text):
        yield from _number_terms(text)


def is_russian(word: str) -> bool:
    return bool(morphology().word_is_known(word.lower()))


@lru_cache(maxsize=50_000)
def _word_terms(word: str) -> tuple[Term, ...]:
    if word.isdigit():
        return (Term(word.lstrip("0") or "0", 2.0),)
    russian = "а" <= word[-1] <= "я"
    lemma, known = word, False
    if russian:
        reading = morphology().parse(word)[0]
        if not _GRAMMAR.isdisjoint(reading.tag.grammemes):
            return ()
        lemma, known = reading.normal_form.replace("ё", "е"), reading.is_known
    if lemma in _EMPTY_WORDS:
        return ()
    with _STEMMING:
        stem: str = _stemmer("russian" if russian else "english").stemWord(lemma)
    # Beginnings join what a stemmer keeps apart: командировка and командировочный, Китай and китаец.
    terms = Term(stem), Term(f"{stem[:4]}*", finds=False)
    return (*terms, Term(f"{stem[:6]}*", 0.5)) if known and len(stem) >= 6 else terms


def _number_terms(text: str) -> Iterator[Term]:
    for code in _CODE.findall(text):
        if not code.isalpha() and not code.isdigit() and _DIGIT.search(code):
            # People type the letters of a number in whichever alphabet is switched on.
            yield Term(f"#{code[:_LONGEST_WORD].translate(_AS_CYRILLIC)}", 4.0)
    for whole, fraction in _AMOUNT.findall(text):
        if " " in whole:
            yield Term(whole.replace(" ", "")[:_LONGEST_WORD], 2.0)
        if fraction.strip("0"):
            yield Term(f"{whole.replace(' ', '')[:_LONGEST_WORD]},{fraction.rstrip('0')}", 2.0)
    for account in _SPACED_ACCOUNT.findall(text):
        if " " in account:
            yield Term(account.replace(" ", "").lstrip("0"), 2.0)


@cache
def _stemmer(language: str) -> Any:
    import Stemmer  # type: ignore[import-not-found]

    return Stemmer.Stemmer(language, 0)
