"""What the OpenCorpora dictionary says about one word, whatever its case."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any

from akcept_security.masking.findings import Kind


class Likeness(Enum):
    NAME = "nearly always a name: Иван, Шевченко"
    EITHER = "a name or something else: Вера, Мороз"
    UNKNOWN = "not in the dictionary: a rare name, a brand or a slip"
    PROPER = "a place or an organisation"
    ORDINARY = "an ordinary word"


@dataclass(frozen=True, slots=True)
class Reading:
    likeness: Likeness
    kind: Kind = "SURNAME"
    shaped: bool = False
    """It ends as surnames or patronymics do."""
    person: bool = False
    """A noun for somebody, which a name often follows: директор, клиентка."""
    grammar: bool = False
    """A preposition, pronoun, verb or the like, which is not a surname even beside a first name."""
    place: bool = False


ORDINARY = Reading(Likeness.ORDINARY)
_PERSON = Reading(Likeness.ORDINARY, person=True)
_GRAMMAR = Reading(Likeness.ORDINARY, grammar=True)
_NAME_TAGS: dict[str, Kind] = {"Name": "NAME", "Surn": "SURNAME", "Patr": "PATRONYMIC"}
_GRAMMAR_TAGS = frozenset({"PREP", "CONJ", "PRCL", "NPRO", "Apro", "VERB", "INFN", "ADVB", "PRED", "NUMR"})
_MARKS = re.compile("[\u0301\u00ad'’]")
_PATRONYMIC = re.compile(r"..(?:[ое]вич(?:а|у|ем|е)?|(?:[ое]в|ич)н(?:а|ы|е|у|ой))$")
_SURNAME = re.compile(
    r"...(?:(?:ов|ев|ёв|[иы]н)(?:а|у|ым|ой)?|енко|[сц]к(?:ий|ого|ому|им|ая|ой|ую|и)|швили|дзе"
    r"|(?:[чщн]ук|[юя]к|ян|янц|ич|ман|берг|штейн|сон)(?:а|у|ом|ем)?)$"
)
_LATIN_SURNAME = re.compile(r"..(?:[oe]va?|enko|vich|[oe]vna|sk(?:y|iy|ii|aya|aia))$")
_LATIN = re.compile(r"shch|[zkcs]h|ts|[yi][aue]$|y[aue]|(?<=[aeiy])[yi]$|y$|[a-z]")
_CYRILLIC = dict(
    zip("abcdefghijklmnopqrstuvwxyz", [*"абкдефгхийклмнопкрстувв", "кс", *"ыз"], strict=True),
    shch="щ", zh="ж", kh="х", ch="ч", sh="ш", ts="ц", ya="я", yu="ю", ye="е", ia="ия", iu="ю", ie="ие",
)  # fmt: skip


def _in_cyrillic(word: str) -> str:
    def letter(match: re.Match[str]) -> str:
        if match[0] in "yi" and match.end() == len(word):
            return "й" if word[-2] in "aeiy" else "ий"
        return _CYRILLIC[match[0]]

    return _LATIN.sub(letter, word)


def stem(word: str) -> str:
    """What the cases of a name have in common: Иванов, ИВАНОВУ and Ивановой share one stem."""
    word = word.lower().replace("ё", "е")
    short = word.removesuffix("го").rstrip("аеиоуыэюяйьм")
    return short if len(short) > 2 else word


@cache
def morphology() -> Any:
    """The dictionary is large and read-only, so masking and search share one."""
    import pymorphy3  # type: ignore[import-untyped]

    return pymorphy3.MorphAnalyzer()


class Lexicon:
    """Keeps no word that it was asked about: a look-up takes microseconds, so nothing is cached."""

    def read(self, word: str) -> Reading:
        """`word` is in lower case."""
        if word.isascii():
            return self._read_latin(word)
        if not word.isalpha():
            word = _MARKS.sub("", unicodedata.normalize("NFC", word))
        reading = self._look_up(word)
        if reading.likeness is Likeness.UNKNOWN and "-" in word:
            return self._read_compound(word)
        return reading

    def _look_up(self, word: str) -> Reading:
        analyzer = morphology()
        dictionary = analyzer.dictionary
        # The bare dictionary answers several times faster than `parse`, which only names need.
        tags = [
            dictionary.build_tag_info(*form).grammemes
            for forms in dictionary.words.similar_item_values(word, analyzer.char_substitutes)
            for form in forms
        ]
        if not tags:
            if _PATRONYMIC.search(word):
                return Reading(Likeness.UNKNOWN, "PATRONYMIC", shaped=True)
            return Reading(Likeness.UNKNOWN, shaped=bool(_SURNAME.search(word)))
        every = frozenset().union(*tags)
        if not every.isdisjoint(_NAME_TAGS):
            return self._weigh(word, every)
        if "Geox" in every or "Orgn" in every or "Trad" in every:
            return Reading(Likeness.PROPER, place="Geox" in every)
        if not every.isdisjoint(_GRAMMAR_TAGS):
            return _GRAMMAR
        if any("NOUN" in tag and "anim" in tag and "sing" in tag for tag in tags):
            return _PERSON
        return Reading(Likeness.ORDINARY, shaped=True) if _SURNAME.search(word) else ORDINARY

    def _weigh(self, word: str, every: frozenset[str]) -> Reading:
        shares: dict[Kind, float] = {"NAME": 0.0, "SURNAME": 0.0, "PATRONYMIC": 0.0}
        other = 0.0
        parses = morphology().parse(word)
        # For a word that the corpus never met all readings score alike, and a surname that does not decline
        # would outvote the ordinary word with its twelve cases.
        unranked = parses[0].score == parses[-1].score
        for parse in parses:
            grammemes = parse.tag.grammemes
            kind = next((kind for tag, kind in _NAME_TAGS.items() if tag in grammemes), None)
            if kind and ("sing" in grammemes or (kind == "SURNAME" and _SURNAME.search(word[:-1]))):
                shares[kind] += parse.score
            elif not kind and "Poss" not in grammemes:
                other += parse.score
        kind = max(shares, key=shares.__getitem__)
        share = sum(shares.values())
        if not share:
            return ORDINARY
        shaped = kind != "NAME" and bool(_SURNAME.search(word))
        grammar = not parses[0].tag.grammemes.isdisjoint(_GRAMMAR_TAGS)
        # The corpus is rich in news, where Мороз is more often a man than the weather.
        thing = kind == "SURNAME" and "inan" in every and "Geox" not in every
        likely = not other or (share >= other and not grammar and (shaped or not (unranked or thing)))
        likeness = Likeness.NAME if likely and len(word) > 2 else Likeness.EITHER
        return Reading(likeness, kind, shaped, grammar=grammar and bool(other), place="Geox" in every)

    def _read_compound(self, word: str) -> Reading:
        parts = [self._look_up(part) for part in word.split("-")]
        if any(part.grammar for part in parts[1:]):
            return _GRAMMAR
        if parts[-1].person and parts[0].likeness is not Likeness.NAME:
            return _PERSON
        for likeness in (Likeness.NAME, Likeness.UNKNOWN, Likeness.EITHER):
            for part in parts:
                if part.likeness is likeness:
                    ordinary = parts[-1].likeness in (Likeness.ORDINARY, Likeness.PROPER)
                    return Reading(Likeness.EITHER) if ordinary else part
        return ORDINARY

    def _read_latin(self, word: str) -> Reading:
        """Russian names as cards and passports spell them. Other Latin words are tickers, keys and brands."""
        if len(word) < 4:
            return _GRAMMAR
        reading = self._look_up(_in_cyrillic(word))
        shaped = bool(_LATIN_SURNAME.search(word))
        if reading.likeness is Likeness.NAME:
            return reading if shaped else Reading(Likeness.EITHER, reading.kind)
        return Reading(Likeness.EITHER, shaped=True) if shaped else _GRAMMAR
