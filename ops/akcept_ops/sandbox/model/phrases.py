"""The figures and names that the stand-in's rules pick out of a Russian or English request."""

import re
from decimal import Decimal

_SECURITIES = {
    "SBER": "сбер|sber",
    "GAZP": "газпром|gazprom|gazp",
    "LKOH": "лукойл|lukoil|lkoh",
    "YDEX": "яндекс|yandex|ydex",
    "ROSN": "роснефт|rosneft|rosn",
    "MOEX": "мосбирж|московск\\w+ бирж|moscow exchange|moex",
}
_NUMBER = r"((?:\d{1,3}(?:[ \u00a0\u202f,]\d{3}(?!\d))+|\d{1,18})(?:[.,]\d{1,4})?)(?!\d)"
_SUM = rf"(?<![\w.]){_NUMBER}\s*(тыс\w*\.?|млн\.?|миллион\w*|thousand|million)?\s*"
_CURRENCY = r"(?:₽|руб\w*\.?|р\.|rub\w*|roubles?)"
# A pseudonym stands where the digits were when personal data is masked.
_DETAIL = r"[\s:№]*(\d[\d ]*\d|[\[<{][^\s,;]+[\]>}])"
_DETAILS = {
    "payee_inn": re.compile(rf"\b(?:инн|inn){_DETAIL}", re.I),
    "account": re.compile(rf"\b(?:сч[её]т|р/с|account){_DETAIL}", re.I),
    "bik": re.compile(rf"\b(?:бик|bik|bic){_DETAIL}", re.I),
}
_PURPOSE = re.compile(r"\b(?:(за|for)|назначение(?: платежа)?:?|purpose:?)\s+(.+)", re.I)
_LEGAL_FORM = re.compile(r"\b(?:ООО|ПАО|АО|ИП|LLC)\b")
_LATIN = dict(
    zip(
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        "a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,sch,,y,,e,yu,ya".split(","),  # noqa: SIM905
        strict=True,
    )
)


def side(text: str) -> str | None:
    match = re.search(r"\b(?:(купи(?:те|ть)?|buy)|прода(?:й|йте|ть)|sell)\b", text, re.I)
    return match and ("buy" if match[1] else "sell")


def ticker(text: str) -> str | None:
    known = next((code for code, name in _SECURITIES.items() if re.search(name, text, re.I)), None)
    written = re.search(r"\b[A-Z]{4,5}\b", text)
    return known or (written[0] if written else None)


def lots(text: str) -> int | None:
    if match := re.search(rf"{_NUMBER}\s*(?:лот|lot)", text, re.I):
        count = _number(match[1])
        return int(count) if count == int(count) else None
    return 1 if re.search(r"\b(?:лот|(?:a|one) lot)\b", text, re.I) else None


def price(text: str) -> str | None:
    match = re.search(rf"\b(?:по(?: цене)?|at)\s+{_NUMBER}", text, re.I)
    return match and str(_number(match[1]))


def payment(text: str) -> dict[str, str]:
    """Whichever fields of a payment the text gives."""
    found = {}
    for name, pattern in _DETAILS.items():
        # "За бумагу, счёт 17" names an invoice, not an account.
        if match := next((each for each in pattern.finditer(text) if len(each[1]) > 5), None):
            found[name] = match[1].replace(" ", "")
            text = text.replace(match[0], ",")
    if match := re.search(_SUM + _CURRENCY, text, re.I) or re.search(_SUM, text, re.I):
        scale = (match[2] or "").lower()
        factor = 1 if not scale else 1000 if scale[0] in "тt" else 1_000_000
        found["amount"] = f"{_number(match[1]) * factor:.2f}"
        text = text[: match.start()] + "," + text[match.end() :]
    if match := _PURPOSE.search(text):
        lead = {"за": "Оплата за ", "for": "Payment for "}.get((match[1] or "").lower(), "")
        found["purpose"] = lead + match[2].strip(" ,.")
        text = text[: match.start()]
    named = re.sub(r"(?i)^.*?\b(?:переведи|перечисли|оплати|заплати|pay|transfer)\w*|\bto\b", "", text)
    if name := next((part.strip() for part in named.split(",") if part.strip(" .\n")), ""):
        found["payee_name"] = name
    return found


def names(text: str, payee: str) -> bool:
    """Whether the text names this payee, in any grammatical case and either alphabet."""
    words = re.findall(r"\w{3,}", _LEGAL_FORM.sub("", payee))
    return bool(words) and _in_latin(words[0][:5]) in _in_latin(text)


def _in_latin(text: str) -> str:
    return "".join(_LATIN.get(letter, letter) for letter in text.lower())


def _number(written: str) -> Decimal:
    return Decimal(re.sub(r"\s|,(?=\d{3}(?!\d))", "", written).replace(",", "."))
