"""The kinds of value in a policy file, read as administrators type them."""

import re
from datetime import date, timedelta
from decimal import Decimal
from fnmatch import fnmatchcase
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from akcept_security.amounts import Money, parse_amount
from akcept_security.errors import Invalid
from akcept_security.identity.actor import Person
from akcept_security.settings import Duration

REQUESTER = "requester"
NON_SIGNING_ROLES = frozenset({"admin", "auditor"})
MAX_SIGNERS = 8
MAX_PERIOD = timedelta(days=366)
DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_RUSSIAN_DAYS = ("пн", "вт", "ср", "чт", "пт", "сб", "вс")
_DASH = r"\s*[-–—]\s*"


def _several(value: object) -> object:
    if isinstance(value, str) and "," in value:
        raise ValueError("write several as a list: [one, another]")
    return value if isinstance(value, list | tuple | dict | None) else [value]


def _listed(value: object) -> object:
    # Lines with their dashes forgotten would run together into one value that matches nothing.
    if not isinstance(value, list | tuple):
        raise ValueError("write a list, even of one value: [one, another]")
    return value


def _text(value: object) -> object:
    if isinstance(value, int | float):
        return str(value).lower()
    return value.strip() if isinstance(value, str) else value


def _sum(value: object) -> Money:
    """The currency stays empty unless it was typed: the rule or limit around the sum supplies it."""
    if isinstance(value, Money):
        return value
    if not isinstance(value, str | int | float):
        raise ValueError("write an amount, such as 100000 or 1,5 млн")
    try:
        return parse_amount(str(value), currency="")
    except Invalid as error:
        raise ValueError(error.text.en) from None


def _count(value: object) -> int:
    typed = re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", "", str(value).strip())
    if not re.fullmatch(r"[1-9][0-9]{0,8}", typed):
        raise ValueError("write a whole number above zero, with no leading zero")
    return int(typed)


def _percent(value: object) -> Decimal:
    match = re.fullmatch(r"([0-9]{1,2}(?:[.,][0-9]{1,2})?)\s*%", str(value).strip())
    if not match:
        raise ValueError("write a percentage below 100 with its sign, such as 1% or 0.25%")
    return Decimal(match[1].replace(",", ".")) / 100


def _currency(code: str) -> str:
    if not re.fullmatch("[A-Za-z]{3}", code):
        raise ValueError("write a currency code of three Latin letters, such as RUB")
    return "RUB" if code.upper() == "RUR" else code.upper()


def _period(period: timedelta) -> timedelta:
    if period > MAX_PERIOD:
        raise ValueError(f"must be at most {MAX_PERIOD.days}d")
    return period


def _role(role: str) -> str:
    if not re.fullmatch(r"[\w.-]+", role):
        raise ValueError(f"`{role}` is not the name of a role. Write several as a list: [one, another]")
    return role.lower()


def _places(places: tuple[str, ...]) -> tuple[str, ...]:
    if not places:
        raise ValueError("name at least one signer: no amount skips the signature")
    if len(places) > MAX_SIGNERS:
        raise ValueError(f"name at most {MAX_SIGNERS} signers")
    if barred := NON_SIGNING_ROLES.intersection(places):
        raise ValueError(f"the role `{min(barred)}` gives no right to sign")
    if places.count(REQUESTER) > 1:
        raise ValueError("the requester can sign only once")
    return places


def _subject(subject: str) -> str:
    kind, colon, name = (part.strip() for part in subject.partition(":"))
    if not colon:
        return f"role:{_role(kind)}"
    if kind not in ("role", "group", "user") or not name:
        raise ValueError("write a role, group:NAME or user:NAME")
    return f"{kind}:{name.casefold()}"


def subjects_of(person: Person) -> set[str]:
    """Every way in which a `to` can name this person."""
    names = [
        f"user:{person.name}",
        *(f"role:{r}" for r in person.roles),
        *(f"group:{g}" for g in person.groups),
    ]
    return {name.casefold() for name in names}


def _pattern(pattern: str) -> str:
    if pattern != "*" and not re.fullmatch(r"[^.\s]+\.\S+", pattern):
        raise ValueError(f"write `{pattern}` as connector.tool, where * stands for any text")
    return pattern


def matches(patterns: tuple[str, ...], tool: str) -> bool:
    return any(fnmatchcase(tool, pattern) for pattern in patterns)


def _zone(name: object) -> ZoneInfo:
    if str(name) not in available_timezones() - {"localtime"}:
        raise ValueError("name a time zone, such as Europe/Moscow")
    return ZoneInfo(str(name))


def _minute(value: object) -> int:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?|24:00", str(value).strip())
    if not match:
        raise ValueError("write a time of day, such as 09:00 or 24:00")
    return int(match[1] or 24) * 60 + int(match[2] or 0)


def _weekdays(value: object) -> frozenset[int]:
    typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    days: set[int] = set()
    for part in typed.lower().split(","):
        ends = re.split(_DASH, part.strip(), maxsplit=1)
        if not all(end in DAYS + _RUSSIAN_DAYS for end in ends):
            raise ValueError("write days as mon-fri or [mon, wed, fri]")
        first, last = ((DAYS + _RUSSIAN_DAYS).index(end) % 7 for end in (ends[0], ends[-1]))
        days.update((first + step) % 7 for step in range((last - first) % 7 + 1))
    return frozenset(days)


def _day(value: object) -> date:
    day_first = re.fullmatch(r"([0-9]{2})\.([0-9]{2})\.([0-9]{4})", str(value))
    try:
        return date.fromisoformat("-".join(reversed(day_first.groups())) if day_first else str(value))
    except ValueError:
        raise ValueError("write a date as 2027-01-31 or 31.01.2027") from None


Several = BeforeValidator(_several)
Filled = Field(min_length=1)

Name = Annotated[str, Filled, BeforeValidator(_text)]
Names = Annotated[tuple[Name, ...], Filled, Several]
Entries = Annotated[tuple[Name, ...], Filled, BeforeValidator(_listed)]
Sum = Annotated[Money, PlainValidator(_sum)]
Count = Annotated[int, PlainValidator(_count)]
Percent = Annotated[Decimal, PlainValidator(_percent)]
Currency = Annotated[Name, AfterValidator(_currency)]
Period = Annotated[Duration, AfterValidator(_period)]
Roles = Annotated[tuple[Annotated[Name, AfterValidator(_role)], ...], Several]
Places = Annotated[Roles, AfterValidator(_places)]
Subjects = Annotated[tuple[Annotated[Name, AfterValidator(_subject)], ...], Filled, Several]
Patterns = Annotated[tuple[Annotated[Name, AfterValidator(_pattern)], ...], Filled, Several]
Zone = Annotated[ZoneInfo, PlainValidator(_zone)]
MinuteOfDay = Annotated[int, PlainValidator(_minute)]
Weekdays = Annotated[frozenset[int], PlainValidator(_weekdays)]
Days = Annotated[frozenset[Annotated[date, PlainValidator(_day)]], Several]
