"""Cron expressions in a time zone. Changes of the clocks are treated as Debian's cron treats them."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import pairwise, takewhile
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from akcept_security.errors import Invalid
from akcept_security.gate.policy.terms import in_units

MAX_CRON_CHARACTERS = 400
_SOME_DAY = datetime(2001, 1, 1, tzinfo=UTC)


def ticks(cron: str, zone: str, after: datetime) -> Iterator[datetime]:
    """In UTC, each later than the one before."""
    for local in CronSim(cron, after.astimezone(ZoneInfo(zone))):
        # Asked during an hour that the clocks repeat, the library names a time in its first, past, round.
        if (tick := local.astimezone(UTC)) > after:
            after = tick
            yield tick


@cache
def zone_names() -> dict[str, str]:
    return {name.casefold(): name for name in sorted(available_timezones() - {"localtime"})}


def checked_zone(name: str) -> str:
    if found := zone_names().get(name.strip().casefold()):
        return found
    raise Invalid(
        "invalid_time_zone",
        "Такого часового пояса нет. Укажите, например, Europe/Moscow или Asia/Yekaterinburg.",
        "There is no such time zone. Give one like Europe/Moscow or Asia/Yekaterinburg.",
    )


def checked_cron(typed: str, min_interval: timedelta) -> str:
    fields = typed.split()
    if len(typed) > MAX_CRON_CHARACTERS:
        raise Invalid(
            "invalid_cron",
            f"Выражение cron длиннее {MAX_CRON_CHARACTERS} знаков.",
            f"The cron expression is longer than {MAX_CRON_CHARACTERS} characters.",
        )
    if len(fields) != 5:
        raise _unreadable()
    cron = " ".join(fields)
    try:
        CronSim(cron, _SOME_DAY)
    except CronSimError:
        raise _unreadable() from None
    daily = ticks(f"{fields[0]} {fields[1]} * * *", "UTC", _SOME_DAY)
    two_days = takewhile(lambda tick: tick <= _SOME_DAY + timedelta(days=2), daily)
    if any(second - first < min_interval for first, second in pairwise(two_days)):
        least = in_units(min_interval)
        raise Invalid(
            "schedule_too_frequent",
            f"Между запусками должно быть не меньше {least.ru.rstrip('.')}.",
            f"Firings must be at least {least.en} apart.",
        )
    return cron


def _unreadable() -> Invalid:
    return Invalid(
        "invalid_cron",
        "В выражении cron пять полей: минута (0–59), час (0–23), число, месяц и день недели (0–7). "
        "Например, «0 9 * * 1-5» — по будням в 9:00.",
        "A cron expression has five fields: minute (0–59), hour (0–23), day, month and weekday (0–7). "
        "For example, '0 9 * * 1-5' is weekdays at 9:00.",
    )
