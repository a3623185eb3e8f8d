"""Sums of money: read as people type them, and written in figures and in words."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from akcept_security.errors import Invalid, Text

MAX_TYPED_LENGTH = 100
MAX_WHOLE_DIGITS = 15
MAX_FRACTION_DIGITS = 9


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str = "RUB"


_CURRENCY_NAMES = {
    "RUB": r"₽|р|руб|рубл(?:ь|я|ей)|rub|rur|ro?ubles?",
    "USD": r"\$|долл|доллар(?:а|ов)?(?: сша)?|usd|dollars?",
    "EUR": r"€|евро|eur|euros?",
    "CNY": r"юан(?:ь|я|ей)|cny|yuan",
}
_SCALE_NAMES = {
    3: r"тыс|тысяч[аиу]?|k|thousand",
    6: r"млн|миллион(?:а|ов)?|mln|million",
    9: r"млрд|миллиард(?:а|ов)?|bn|billion",
}
_CURRENCY = "|".join([*_CURRENCY_NAMES.values(), "(?-i:[A-Z]{3})"])
_TYPED = re.compile(
    rf"""(?:(?P<before>{_CURRENCY.replace(" ", "[ ]")})[ ]?)?
    (?P<number>[0-9](?:[0-9 .,'=-]*[0-9])?)
    (?:[ ]?(?P<scale>{"|".join(_SCALE_NAMES.values())})\.?)?
    (?:[ ]?(?P<after>{_CURRENCY.replace(" ", "[ ]")})\.?
       (?:[ ]?(?P<kopecks>[0-9]{{1,2}})[ ]?(?:к|коп|копе(?:йка|йки|ек))\.?)?)?""",
    re.VERBOSE | re.IGNORECASE,
)
_WHOLE = r"(?P<whole>0|[1-9][0-9]*|[1-9][0-9]{0,2}(?P<gap>[ ',.])[0-9]{3}(?:(?P=gap)[0-9]{3})*)"
# The mark before the fraction differs from the one between thousands. Accountants write 1500-50.
_NUMBER = re.compile(rf"{_WHOLE}(?:(?!(?P=gap))(?:[.,](?P<fraction>[0-9]+)|[-=](?P<cents>[0-9]{{2}})))?")
_AMBIGUOUS = re.compile(r"([1-9][0-9]{0,2})[.,]([0-9]{3})")


def parse_amount(text: str, currency: str = "RUB") -> Money:
    """Read `1 500,50 руб.`, `1500-50` or `1,5 млн`. `currency` is for a text that names none.

    Raises `Invalid` with the code `ambiguous_amount` or `invalid_amount`. Zero is read; a minus is not.
    """
    if len(text) > MAX_TYPED_LENGTH:
        raise _invalid(f"длиннее {MAX_TYPED_LENGTH} знаков", f"longer than {MAX_TYPED_LENGTH} characters")
    # Spaces of any width become plain ones. NFKC would do it too, but would also turn 10² into 102.
    typed = " ".join(unicodedata.normalize("NFC", text).split())
    match = _TYPED.fullmatch(typed)
    if not match:
        raise _unreadable(typed)
    named = {_currency(name) for name in (match["before"], match["after"]) if name}
    if len(named) > 1:
        raise _invalid(f"в «{typed}» две валюты", f"'{typed}' names two currencies")
    amount = _number(match["number"], typed)
    if match["scale"]:
        if re.search("[-=]", match["number"]):
            raise _unreadable(typed)
        amount = amount.scaleb(next(n for n, names in _SCALE_NAMES.items() if _is(names, match["scale"])))
        amount = Decimal(int(amount)) if amount == int(amount) else amount
    if match["kopecks"]:
        if amount != int(amount) or named != {"RUB"}:
            raise _unreadable(typed)
        amount += Decimal(match["kopecks"]).scaleb(-2)
    if amount >= 10**MAX_WHOLE_DIGITS:
        raise _invalid(f"больше {MAX_WHOLE_DIGITS} цифр", f"more than {MAX_WHOLE_DIGITS} digits")
    return Money(amount, named.pop() if named else currency)


def _number(figures: str, typed: str) -> Decimal:
    if unsure := _AMBIGUOUS.fullmatch(figures):
        whole, rest = unsure.groups()
        # Any number of decimals but three is unambiguous.
        decimals = rest[:-1] if rest.endswith("0") else f"{rest}0"
        large, small = whole + rest, f"{whole}.{decimals}"
        raise Invalid(
            "ambiguous_amount",
            f"Сумму «{typed}» можно понять двояко. Напишите {large} или {small.replace('.', ',')}.",
            f"The amount '{typed}' is ambiguous. Write {large} or {small}.",
        )
    match = _NUMBER.fullmatch(figures)
    if not match:
        raise _unreadable(typed)
    fraction = match["fraction"] or match["cents"] or ""
    if len(fraction) > MAX_FRACTION_DIGITS:
        raise _invalid(
            f"больше {MAX_FRACTION_DIGITS} знаков после запятой", f"more than {MAX_FRACTION_DIGITS} decimals"
        )
    return Decimal(f"{re.sub('[^0-9]', '', match['whole'])}.{fraction}")


def _is(names: str, word: str) -> bool:
    return re.fullmatch(names, word, re.IGNORECASE) is not None


def _currency(word: str) -> str:
    return next((code for code, names in _CURRENCY_NAMES.items() if _is(names, word)), word)


def _invalid(ru: str, en: str) -> Invalid:
    return Invalid("invalid_amount", f"Не удалось прочитать сумму: {ru}.", f"Cannot read the amount: {en}.")


def _unreadable(typed: str) -> Invalid:
    return _invalid(
        f"«{typed}». Напишите, например, 1500,50 или 1,5 млн руб",
        f"'{typed}'. Write it like 1500.50, 1 500,50 or 1.5 million RUB, with no sign or leading zero",
    )


def in_figures(money: Money) -> Text:
    """`1 500,50 ₽` and `1,500.50 RUB`. Nothing is rounded."""
    whole, _, fraction = f"{money.amount:,f}".partition(".")
    fraction = fraction.rstrip("0").ljust(2, "0")
    sign = "₽" if money.currency == "RUB" else money.currency
    spaced = whole.replace(",", "\u00a0")
    return Text(f"{spaced},{fraction}\u00a0{sign}", f"{whole}.{fraction}\u00a0{money.currency}")


# Russian forms for 1, 2 and 5, then English for 1 and many.
_UNITS = {
    "RUB": ("рубль рубля рублей rouble roubles", "копейка копейки копеек kopeck kopecks"),
    "USD": ("доллар доллара долларов dollar dollars", "цент цента центов cent cents"),
    "EUR": ("евро евро евро euro euros", "цент цента центов cent cents"),
    "CNY": ("юань юаня юаней yuan yuan", "фэнь фэня фэней fen fen"),
}


def in_words(money: Money) -> Text:
    """As on a payment order: «Одна тысяча пятьсот рублей 50 копеек». Nothing is rounded."""
    from num2words import num2words  # type: ignore[import-untyped]

    whole = int(abs(money.amount))
    fraction = f"{money.amount:f}".partition(".")[2].rstrip("0").ljust(2, "0")
    ru, en = num2words(whole, lang="ru"), num2words(whole, lang="en").replace(",", "")
    if money.amount < 0:
        ru, en = f"минус {ru}", f"minus {en}"
    if money.currency in _UNITS and len(fraction) == 2:
        major, minor = map(_form, _UNITS[money.currency], (whole, int(fraction)), strict=True)
        ru, en = f"{ru} {major.ru} {fraction} {minor.ru}", f"{en} {major.en} {fraction} {minor.en}"
    else:
        rest = f"{fraction}/1{'0' * len(fraction)} {money.currency}"
        ru, en = f"{ru} и {rest}", f"{en} and {rest}"
    return Text(ru[0].upper() + ru[1:], en[0].upper() + en[1:])


def _form(forms: str, count: int) -> Text:
    one, few, many, single, plural = forms.split()
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    return Text(one if last == 1 else few if 2 <= last <= 4 else many, single if count == 1 else plural)
