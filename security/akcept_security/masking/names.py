"""Finds people's names, word by word, in any letter case.

Words that could belong to a name and stand side by side form a chain. A chain is a name when one of its words
is nearly always a name, or when its shape or the words around it say so. Capitals are evidence where the
writer uses them, and are never required.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from akcept_security.masking.findings import Finding, Kind
from akcept_security.masking.lexicon import ORDINARY, Lexicon, Likeness, Reading

# The n of an escaped line break, as in JSON quoted inside JSON, is not the first letter of the next word.
WORD = re.compile(
    r"[^\W\d_](?<!\\[nrt])[^\W\d_]{0,39}+(?:[-'’\u0301\u0306\u0308\u00ad][^\W\d_]{1,40}+){0,3}\u0306?"
)
_SPACE = re.compile(r"[^\S\n]{1,3}|_")
_AFTER_INITIAL = re.compile(r"\.[^\S\n]?")
_AFTER_LABEL = re.compile(r'[ \u00a0:=«"—–-]{1,4}')
_SENTENCE_BREAK = re.compile(r"[.!?…\n:«\"—•*|]")
_PARTICLES = frozenset("ван фон де дер ден да ди дю ла ле аль эль бен бин ибн".split())  # noqa: SIM905
_MONTH = re.compile(r"марта|мая|августа")
# Endings that slang and loan words lack, unlike -ов and -ин (тикетов, стейблкоин).
_SURELY_SURNAME = re.compile(r"(?:[оеё]в(?:а|у|ым|ой)|енко|швили|дзе|(?:чук|ян|берг|штейн)(?:а|у|ом)?)$")
_FILIAL = frozenset({"оглы", "кызы", "улы", "уулу"})
_THING = re.compile(
    r"ооо|[пзон]?ао|нко|ано|[фгм]+уп|тд|жк|тц|бц|ул|улиц[аыеу]|пр-т|проспект[аеу]?|площад[ьи]|переул(?:ок|ке)"
    r"|шоссе|метро|лот(?:а|ов)?"
)
_BRAND = re.compile(
    r"банк[аеу]?|(?:компани|акци|облигаци|корпораци|организаци|парти)[яиюй]|купи(?:ть)?|прода(?:й|ть)|фирм[аыеу]"
    r"|(?:магазин|журнал|завод|штат|район|сервис)[аеу]?|газет[аыеу]|агентств[оау]|групп[аыеу]"
)
_FIELD = re.compile(
    r"фио|фамили[яюи]|фамилией|отчество|зовут|surname|patronymic|fio|cardholder"
    r"|(?:first|last|middle|given|family|second|patronymic)[-_]?name"
)
_TITLE = re.compile(r"ип|г-н[ау]?|г-ж[аеиу]|(?:господин|гражданин)(?:а|у|ом)?|(?:госпож|гражданк)[аеиу]|имя")
_ADDRESSING = re.compile(
    r"(?:позвони|напиши|передай|переведи|перечисли|отправь|заплати|спроси|скажи|скинь|сообщи|верни)(?:те)?"
    r"|уважаем(?:ый|ая)|руб(?:лей|ля)?|у|от"
)
_GREETING = re.compile(r"уважаем\w\w|дорог(?:ой|ая)|привет|спасибо|день|утро|вечер")
_SPEECH = re.compile(
    r"(?:сказа|заяви|сообщи|отмети|добави|подчеркну|поясни|рассказа|написа|ответи|подписа|призна|объясни)ла?"
    r"|говорит|считает|утверждает|словам|мнению"
)


@dataclass(slots=True)
class _Word:
    start: int
    end: int
    text: str
    lower: str
    gap: str
    """What stands between the previous word and this one."""
    reading: Reading
    cased: bool
    """Its line mixes capitals and small letters, so their choice means something."""
    initial: bool = False

    @property
    def titled(self) -> bool:
        return self.text[0].isupper() and not self.text.isupper()

    @property
    def capitalised(self) -> bool:
        """It has a capital that the start of a sentence does not explain."""
        return self.titled and not _SENTENCE_BREAK.search(self.gap)


_EDGE = _Word(0, 0, " ", "", "\n", ORDINARY, cased=False)


def find_names(text: str, lexicon: Lexicon) -> Iterator[Finding]:
    words = [_EDGE, _EDGE, _EDGE, *_words(text, lexicon), _EDGE, _EDGE]
    index = 3
    while index < len(words) - 2:
        if not _opens(words[index], words[index - 1]):
            index += 1
            continue
        end = index + 1
        while _continues(words[end], words[end - 1], words[end + 1]):
            end += 1
        chain, before = words[index:end], words[index - 3 : index]
        yield from _findings(_name_in(chain, before, words[end]))
        index = end


def _words(text: str, lexicon: Lexicon) -> Iterator[_Word]:
    readings: dict[str, Reading] = {}
    line_end, cased, last = -1, False, 0
    for match in WORD.finditer(text):
        start, end = match.span()
        if start > line_end:
            line_end = text.find("\n", start) % (len(text) + 1)
            rest = text[start + 1 : line_end]
            cased = not (rest.islower() or rest.isupper())
        word = match[0]
        lower = word.lower()
        reading = readings.get(lower)
        if reading is None:
            reading = readings[lower] = lexicon.read(lower) if len(word) > 1 else ORDINARY
        if (
            reading.kind == "NAME"
            and _MONTH.fullmatch(lower)
            and text[max(start - 3, 0) : start].strip()[-1:].isdigit()
        ):
            reading = ORDINARY
        initial = len(word) == 1 and text[end : end + 1] == "." and not text[start - 1 : start].isdigit()
        yield _Word(start, end, word, lower, text[last:start] if last else "\n", reading, cased, initial)
        last = end


def _labelled(word: _Word, previous: _Word) -> bool:
    """It is the value of a field for a name, where even an ordinary word is one."""
    if not _AFTER_LABEL.fullmatch(word.gap) or (word.reading.grammar and word.text.islower()):
        return False
    if _FIELD.fullmatch(previous.lower):
        marked = word.titled or ":" in word.gap or word.reading.likeness is not Likeness.ORDINARY
        return marked and not _FIELD.fullmatch(word.lower) and word.lower not in ("null", "name", "имя")
    if _TITLE.fullmatch(previous.lower):
        return word.reading.likeness is not Likeness.PROPER and (
            word.titled or word.reading.likeness is Likeness.EITHER
        )
    return False


def _opens(word: _Word, previous: _Word) -> bool:
    likeness = word.reading.likeness
    if likeness is Likeness.NAME or word.initial:
        return True
    if likeness is Likeness.ORDINARY or likeness is Likeness.PROPER or word.reading.grammar:
        return word.text[0].isupper() or (":" in word.gap and _labelled(word, previous))
    return True


def _continues(word: _Word, previous: _Word, following: _Word) -> bool:
    if not (_AFTER_INITIAL if previous.initial else _SPACE).fullmatch(word.gap):
        return False
    if word.initial or word.lower in _FILIAL:
        return True
    if word.text.isascii() != previous.text.isascii():
        return False
    if word.lower in _PARTICLES and following.reading.likeness is not Likeness.ORDINARY:
        return word.lower != "да" or following.titled
    if word.reading.likeness is Likeness.NAME:
        return True
    if word.titled:
        return not word.reading.grammar or previous.reading.kind == "NAME" or previous.initial
    if word.reading.grammar or (previous.titled and word.cased):
        return False
    return word.reading.likeness in (Likeness.EITHER, Likeness.UNKNOWN) or (
        following.reading.kind == "PATRONYMIC"
    )


def _name_in(chain: list[_Word], before: list[_Word], after: _Word) -> list[_Word]:
    """The words of the chain that name somebody."""
    if _labelled(chain[0], before[-1]):
        return chain
    while chain and not _belongs(chain, before[-1]):
        before, chain = [*before[1:], chain[0]], chain[1:]
        if chain and _labelled(chain[0], before[-1]):
            return chain
        if len(chain) > 12:  # A heading or a list, not one name; this also keeps the work linear.
            return [word for word in chain if word.reading.likeness is Likeness.NAME or word.reading.shaped]
    while chain and _trails(chain):
        after = chain.pop()
    return chain if chain and _is_name(chain, before, after) else []


def _belongs(chain: list[_Word], previous: _Word) -> bool:
    """Whether the first word of the chain can be the first word of a name."""
    word, rest = chain[0], chain[1:3]
    full = any(other.initial or other.reading.kind == "PATRONYMIC" for other in rest)
    if word.initial:
        # A lone small letter with a full stop is nearly always an abbreviation: г. Пушкин, т. е.
        letters = "".join(other.lower for other in chain[:2] if other.initial)
        if letters in ("те", "тк", "тд", "тп", "тн", "ио") and not (word.cased and word.text.isupper()):
            return False
        if letters == "г" and rest and rest[0].reading.place:
            return False
        return word.text.isupper() or (not word.cased and len(letters) == 2)
    paired = bool(rest) and rest[0].reading.likeness is Likeness.NAME
    if not full and not paired and _names_a_thing(word, previous):
        return False
    reading = word.reading
    if reading.likeness is Likeness.NAME:
        return True
    if reading.grammar and (not word.capitalised or (rest and rest[0].reading.likeness is Likeness.ORDINARY)):
        return False
    if reading.likeness is Likeness.EITHER:
        return word.titled or not rest or not rest[0].titled
    if reading.likeness is Likeness.UNKNOWN:
        # Between an abbreviation and a name there is a change of case: глава ФСФР Иванов.
        return word.titled or not rest or not rest[0].titled
    # An ordinary word is a surname in «Заяц Иван Петрович» and «Заяц И. П.», but not in «Клиент Иван Петров».
    if not rest or reading.grammar or len(word.text) == 1 or _TITLE.fullmatch(word.lower):
        return False
    if _FIELD.fullmatch(word.lower) or _GREETING.fullmatch(word.lower):
        return False
    if full and all(other.initial or other.reading.kind != "SURNAME" for other in chain[1:4]):
        return word.capitalised or (word.titled and not reading.person) or reading.shaped
    return word.capitalised and reading.likeness is Likeness.ORDINARY and not word.text.isascii()


def _names_a_thing(word: _Word, previous: _Word) -> bool:
    """Companies, streets and towns are often named after somebody."""
    gap = word.gap.strip(" \u00a0")
    if previous.lower == "г" or previous.lower.startswith("город"):
        return word.reading.place and gap in ("", ".")
    if gap in ("«", '"', "“", "„"):
        return bool(_THING.fullmatch(previous.lower) or _BRAND.fullmatch(previous.lower))
    return bool(_THING.fullmatch(previous.lower)) and (not gap or (gap == "." and previous.lower == "ул"))


def _trails(chain: list[_Word]) -> bool:
    """Whether the last word of the chain only happens to stand after a name."""
    word = chain[-1]
    if len(chain) == 1:
        return word.initial
    previous = chain[-2]
    if word.initial:
        return not previous.initial and word.text.islower() and (word.cased or word.lower in "гтр")
    if word.reading.likeness is Likeness.PROPER:
        return previous.reading.kind != "NAME" and not previous.initial
    return word.reading.likeness is Likeness.ORDINARY and len(chain) > 3 and word.lower not in _FILIAL


def _is_name(chain: list[_Word], before: list[_Word], after: _Word) -> bool:
    words = [word for word in chain if not word.initial]
    doubtful = [word for word in words if word.reading.likeness in (Likeness.EITHER, Likeness.UNKNOWN)]
    if any(word.reading.likeness is Likeness.NAME for word in words):
        return True
    if not words:
        return False
    first, previous = words[0], before[-1]
    initials = len(chain) - len(words)
    if initials:
        if initials > 1:
            return any(word.titled or word.reading.shaped for word in words) or bool(doubtful)
        return any(word.titled or word.reading.shaped for word in doubtful)
    if not doubtful:
        return False
    if first.text.isascii():
        return len(doubtful) > 1 and not first.text.islower() and first.reading.kind != words[1].reading.kind
    if any(word.reading.kind == "PATRONYMIC" and word.reading.shaped for word in words):
        return True
    beside = _SPACE.fullmatch(first.gap) is not None
    if beside and _BRAND.fullmatch(previous.lower) and len(words) == 1:
        return False
    addressed = not first.gap.strip(" 0123456789") and bool(_ADDRESSING.fullmatch(previous.lower))
    introduced = beside and previous.reading.person
    quoted = bool((beside and _SPEECH.fullmatch(previous.lower)) or _SPEECH.fullmatch(after.lower))
    if first.titled:
        if len(words) > 1:
            return len(doubtful) > 1 or first in doubtful or introduced or quoted
        if first.reading.likeness is Likeness.EITHER:
            addressed = addressed and first.reading.kind == "NAME"
            return introduced or quoted or addressed or (first.capitalised and not first.reading.place)
        return first.reading.shaped or introduced or quoted
    quoted = quoted and not first.cased
    unknown = [word for word in words if word.reading.likeness is Likeness.UNKNOWN and len(word.text) > 3]
    if len(words) > 1:
        named = any(word.reading.kind == "NAME" for word in words)
        shaped = any(word.reading.shaped for word in words)
        office = not first.cased and any(word.reading.person for word in before)
        return (named and (shaped or (bool(unknown) and not first.cased))) or (
            bool(unknown) and (shaped or office or quoted)
        )
    if unknown:
        sure = bool(_SURELY_SURNAME.search(first.lower))
        return quoted or (first.reading.shaped and (introduced or addressed or sure))
    return (first.reading.shaped or first.reading.kind == "NAME") and (
        introduced or quoted or (addressed and previous.lower not in ("у", "от"))
    )


def _findings(name: list[_Word]) -> Iterator[Finding]:
    start = None
    for word, following in zip(name, [*name[1:], _EDGE], strict=False):
        if not word.initial:
            kind: Kind = "PATRONYMIC" if word.lower in _FILIAL else word.reading.kind
            yield Finding(word.start, word.end, kind)
            continue
        start = word.start if start is None else start
        if not following.initial:
            yield Finding(start, word.end + 1, "INITIALS")
            start = None
