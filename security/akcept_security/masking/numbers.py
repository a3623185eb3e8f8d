"""Finds people's numbers: passport, СНИЛС, ИНН, card, ОМС, account and phone.

A number is taken on its check digits, on a grouping that only it has, or on the word before it.
With such a word a failed check does not matter: a mistyped СНИЛС still points at somebody.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from akcept_security.identifiers import is_inn, is_snils, passes_luhn
from akcept_security.masking.findings import Finding, Kind

_GAP = r"(?:[^\S\n]|[-‐‑–—])"
_PHONE_GAP = r"(?:[^\S\n]|[-‐‑–—()]){0,3}+"
# Digits that touch Latin letters belong to a hash or a code, and those beside a decimal mark to a fraction.
_START = re.compile(
    r"[+(0-9](?<![0-9A-Za-z].)(?=(?:(?:[^\S\n]|[-‐‑–—().№]){0,3}+[0-9]){5})"
    r"|[+(0-9](?<=\\[nrt].)"
)
_END = r"(?![0-9A-Za-z]|\.[0-9]{1,2}(?![0-9]))"
_FRACTION = re.compile(r"(?<![0-9.])[0-9]{1,9}\.$")
_NOT_DIGIT = re.compile(r"[^0-9]")
_THOUSANDS = re.compile(r"\+?[0-9]{1,3}(?:\s[0-9]{3})+")
_CURRENCY = re.compile(
    r"(?:[.,][0-9]{2})?\s?(?:[₽$€]|руб|р\b|коп|тыс|млн|rub|usd|eur|долл|евро|юан|шт)", re.I
)
_CURRENCY_CODES = frozenset({"810", "643", "840", "978", "156", "398", "933", "826", "756", "392", "784"})
_LABEL = re.compile(
    r"(?P<PASSPORT>паспорт|пасп\.|passport|\bсери[яи]\b|удостоверени|doc\w{0,6}(?:number|num|no)\b)"
    r"|(?P<SNILS>снилс|snils|страхово\w{1,2} (?:номер|свидет)|пенсионн)"
    r"|(?P<INN>\bинн|inn(?![a-z])|tax_?id)"
    r"|(?P<OMS>\bомс|oms(?![a-z])|полис|\bенп)"
    r"|(?P<CARD>\bкарт|card|\bpan\b)"
    r"|(?P<ACCOUNT>\bсч[её]т|\b[рл]/сч?|account)"
    r"|(?P<PHONE>\bтел(?:ефон|\b)|\bмоб|\bсот(?:ов|\b)|phone|mobile|\btel\b|звони|whatsapp|ватсап|факс)"
    r"|(?P<MONEY>сумм|остат|баланс|цен[аеуы]\b|стоимост|итого|лимит|выручк|amount|balance|price|total|volume)"
    r"|(?P<OTHER>\b(?:бик|кпп|огрн|окпо|октмо|кбк|уин|заказ|договор|заявк|накладн|артикул|bi[ck]\b|kpp|ogrn)"
    r"|order|time|(?:\b|_)id\b)"
)
_LABEL_REACH = 64
_PASSPORT_ANYWHERE = re.compile("паспорт|passport", re.I)
_CELL_EDGE = re.compile(r'(?:[;,\t\n|]"?|\| )\Z')
_NUMBER_WORD = re.compile(
    r"(?:номер\w{0,2}|ном\.|\bн\.?|no?\.?|[#№]|num|number|паспорт\w{0,2}|[0-9]{2},)[\s:№]{0,4}$", re.I
)
_ISSUED = re.compile(r"[\s,(]{1,3}(?:выдан|паспорт)", re.I)
_SERIES = re.compile(
    rf"(?<![0-9])([0-9]{{2}}{_GAP}?[0-9]{{2}})[\s,;]{{0,3}}(?:номер\w{{0,2}}|ном\.|н\.?|no?\.?|#|\w{{0,12}}number)"
    r"[\s:№]{0,4}$",
    re.I,
)
_SERIES_AFTER = re.compile(
    rf"[\s,;]{{1,3}}\w{{0,12}}(?:сери[яи]|series)[\s:]{{1,3}}([0-9]{{2}}{_GAP}?[0-9]{{2}})\b", re.I
)


def is_money(text: str, start: int, end: int) -> bool:
    return _CURRENCY.match(text, end) is not None or _Place(text, start).label == "MONEY"


class _Place:
    """Where a number starts. It only moves forward, so no stretch of text is searched for labels twice."""

    def __init__(self, text: str, start: int = 0) -> None:
        self.text = text
        self.start = start
        self._searched = 0
        self._label: str | None = None
        self._label_end = 0

    @cached_property
    def about_passports(self) -> bool:
        return _PASSPORT_ANYWHERE.search(self.text) is not None

    @property
    def label(self) -> str | None:
        """The last word before the number that says what it is."""
        if self._searched < self.start:
            begin, self._searched = max(self._searched, self.start - _LABEL_REACH), self.start
            for match in _LABEL.finditer(self.text[begin : self.start].lower()):
                self._label, self._label_end = match.lastgroup, begin + match.end()
        distance = self.start - self._label_end
        if self._label == "PASSPORT":  # Its parts are often on lines of their own.
            return self._label if distance < _LABEL_REACH else None
        if distance > _LABEL_REACH // 2:
            return None
        between = self.text[self._label_end : self.start]
        spent = self._label in ("MONEY", "OTHER") and any(map(str.isdigit, between))
        return None if spent or "\n" in between.rstrip() else self._label


def _account(place: _Place, written: str, digits: str) -> Kind | None:
    if digits.startswith("30101"):  # A bank's correspondent account is as public as its БИК.
        return None
    likely = digits[0] in "034" and digits[5:8] in _CURRENCY_CODES
    return (
        "ACCOUNT"
        if likely or place.label == "ACCOUNT" or (written == digits and place.label != "OTHER")
        else None
    )


def _card(place: _Place, written: str, digits: str) -> Kind | None:
    if place.label in ("CARD", "OMS"):
        return "OMS" if place.label == "OMS" else "CARD"
    years = all(digits[at : at + 2] in ("19", "20") for at in range(0, 16, 4))
    if years or not passes_luhn(digits) or (place.label == "OTHER" and written == digits):
        return None
    return "CARD" if digits[0] in "23456" else "OMS"


def _odd_card(place: _Place, written: str, digits: str) -> Kind | None:
    """Longer or shorter than sixteen digits. ОГРН and ОГРНИП have such lengths too."""
    issued = digits[0] in "256" if len(digits) > 16 else len(digits) == 15 and digits[:2] in ("34", "37")
    if place.label == "CARD":
        return "CARD" if written == digits or passes_luhn(digits) else None
    if place.label == "ACCOUNT" and written == digits and len(digits) > 16:
        return "ACCOUNT"
    return "CARD" if issued and place.label is None and passes_luhn(digits) else None


def _inn(place: _Place, written: str, digits: str) -> Kind | None:
    if place.label == "INN":
        # A company's ИНН with a small number after it is not a person's.
        return None if is_inn(written[:10]) and not written[10].isdigit() else "INN"
    return "INN" if is_inn(digits) and place.label != "MONEY" else None


def _snils(place: _Place, written: str, digits: str) -> Kind | None:
    if place.label == "SNILS" or (written[3] == "-" and written[7] == "-"):
        return "SNILS"
    return "SNILS" if is_snils(digits) and place.label not in ("PHONE", "MONEY", "OTHER") else None


def _short(place: _Place, written: str, digits: str) -> Kind | None:
    """A spreadsheet drops a leading zero."""
    if place.label == "INN" and len(digits) == 11:
        return "INN"
    return "SNILS" if place.label == "SNILS" else None


def _passport(place: _Place, written: str, digits: str) -> Kind | None:
    if (
        len(digits) < 9
    ):  # Without its series it is as short as an amount, so the word must stand right before it.
        named = place.label == "PASSPORT" and _NUMBER_WORD.search(
            place.text, max(place.start - 20, 0), place.start
        )
        return "PASSPORT" if named else None
    if place.label == "PASSPORT" or _ISSUED.match(place.text, place.start + len(written)):
        return "PASSPORT"
    if len(digits) < 10 or place.label is not None:
        return None
    if written == digits:  # In a table the word is in the heading, far above.
        in_table = _CELL_EDGE.search(place.text, max(place.start - 2, 0), place.start)
        return "PASSPORT" if place.about_passports and in_table else None
    return "PASSPORT" if place.about_passports or "№" in written or not written[2].isdigit() else None


def _phone(place: _Place, written: str, digits: str) -> Kind | None:
    if place.label == "PHONE":
        return "PHONE"
    if _THOUSANDS.fullmatch(written):
        return None
    if written == digits and place.label in ("MONEY", "OTHER", "INN"):
        return None
    # The ИНН of newer Moscow companies and of foreign ones start as a mobile number does.
    company = written == digits and digits.startswith(("970", "971", "972", "973", "9909")) and is_inn(digits)
    return None if company else "PHONE"


def _local_phone(place: _Place, written: str, digits: str) -> Kind | None:
    if place.label != "PHONE" or _THOUSANDS.fullmatch(written) or re.match("[0-9]{4}-[01][0-9]-", written):
        return None
    return "PHONE" if len(digits) > 6 or "-" in written else None


type _Rule = Callable[[_Place, str, str], Kind | None]
_RULES: list[tuple[str, _Rule]] = [
    (rf"D(?:(?:{_GAP}|\.)?D){{19}}", _account),
    (rf"D{{4}}(?:{_GAP}{{0,3}}D{{4}}){{3}}{_GAP}?D{{2,3}}|D{{8}} D{{10}}", _odd_card),
    (rf"D{{4}}(?:(?:{_GAP}{{0,3}}|\.)D{{4}}){{3}}|D{{6}}{_GAP}D{{10}}|D{{8}}{_GAP}D{{8}}", _card),
    (rf"D{{13,21}}|D{{4}}{_GAP}D{{6}}{_GAP}D{{5}}", _odd_card),
    (rf"\+{_GAP}?7(?:{_PHONE_GAP}D){{10}}|\+[1-689](?:{_PHONE_GAP}D){{9,12}}", _phone),
    (rf"DD(?:{_GAP}?DD){{5}}|D{{3}}(?:{_GAP}D{{3}}){{3}}|D{{4}}{_GAP}D{{5}}{_GAP}?D{{3}}", _inn),
    (rf"D{{3}}(?:{_GAP}|\.)?D{{3}}(?:{_GAP}|\.)?D{{3}}(?:{_GAP}|\.)?DD", _snils),
    (r"D{9,11}", _short),
    (rf"DD{_GAP}?DD(?:{_GAP}|[№/]){{0,3}}D{{3}} ?D{{3}}|DD(?:{_GAP}|№){{0,3}}D{{7}}|D{{6,7}}", _passport),
    (rf"[78]{_PHONE_GAP}[346789](?:{_PHONE_GAP}D){{9}}|(?:\+?[78][. ])?[3489]DD\.DDD\.DD\.?DD", _phone),
    (rf"9DD(?:{_PHONE_GAP}D){{7}}|\([3489](?:DD|DDD|DDDD)\)(?:{_PHONE_GAP}D){{5,7}}", _phone),
    (rf"[348]DD{_GAP}DDD-DD-DD", _phone),
    (rf"\(?D(?:{_PHONE_GAP}D){{5,11}}", _local_phone),
]
_SHAPES = [(re.compile(f"(?:{shape.replace('D', '[0-9]')}){_END}"), rule) for shape, rule in _RULES]


def find_numbers(text: str) -> Iterator[Finding]:
    place, position = _Place(text), 0
    while start := _START.search(text, position):
        place.start, position = start.span()
        if not _in_fraction(text, place.start) and (finding := _number_at(place)):
            yield finding
            position = finding.end
            if finding.kind == "PASSPORT" and finding.end - finding.start < 8:
                yield from _series(text, finding)


def _in_fraction(text: str, start: int) -> bool:
    if text[start - 1 : start] != "." or not _FRACTION.search(text, max(start - 11, 0), start):
        return False
    # «1.89161234567» at the start of a line is the first item of a list.
    return re.search(r"(?:^|\n)[1-9][0-9]?\.$", text[max(start - 4, 0) : start]) is None


def _number_at(place: _Place) -> Finding | None:
    for shape, rule in _SHAPES:
        match = shape.match(place.text, place.start)
        if match is None:
            continue
        digits = _NOT_DIGIT.sub("", match[0])
        if len(digits) != 16 and len(digits) != 20 and _CURRENCY.match(place.text, match.end()):
            continue
        if kind := rule(place, match[0], digits):
            return Finding(*match.span(), kind)
    return None


def _series(text: str, number: Finding) -> Iterator[Finding]:
    """The series of «серия 45 10, номер 123456», which a form may want in a field of its own."""
    before = _SERIES.search(text, max(number.start - 40, 0), number.start)
    if series := before or _SERIES_AFTER.match(text, number.end):
        yield Finding(*series.span(1), "PASSPORT")
