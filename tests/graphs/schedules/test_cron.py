from datetime import datetime, timedelta
from itertools import islice

import pytest

from akcept_graphs.schedules.cron import checked_cron, checked_zone, ticks
from akcept_security.errors import Invalid

FIVE_MINUTES = timedelta(minutes=5)


# Berlin skips from 02:00 to 03:00 on 29 March 2026, and has 02:00 to 03:00 twice on 25 October.
# Times are UTC.
@pytest.mark.parametrize(
    ("cron", "zone", "after", "expected"),
    [
        ("0 9 * * 1-5", "Europe/Moscow", "03-27 06:00", ["03-30 06:00", "03-31 06:00"]),
        ("0 9 LW * *", "Asia/Vladivostok", "01-01 00:00", ["01-29 23:00", "02-26 23:00"]),
        ("0 9 * * *", "Europe/Berlin", "03-28 00:00", ["03-28 08:00", "03-29 07:00"]),
        ("30 2 * * *", "Europe/Berlin", "03-28 12:00", ["03-29 01:00", "03-30 00:30"]),
        ("0,30 2,3 * * *", "Europe/Berlin", "03-28 12:00", ["03-29 01:00", "03-29 01:30", "03-30 00:00"]),
        ("30 2 * * *", "Europe/Berlin", "10-24 12:00", ["10-25 00:30", "10-26 01:30"]),
        ("30 2 * * *", "Europe/Berlin", "10-25 01:10", ["10-26 01:30"]),
        ("0 * * * *", "Europe/Berlin", "10-24 23:30", ["10-25 00:00", "10-25 01:00", "10-25 02:00"]),
    ],
)
def test_ticks_follow_the_local_clock_and_come_once(cron, zone, after, expected):
    found = islice(ticks(cron, zone, datetime.fromisoformat(f"2026-{after}Z")), len(expected))
    assert [f"{tick:%m-%d %H:%M}" for tick in found] == expected


def test_spacing_and_case_do_not_matter():
    assert checked_cron("\t*/5\u00a09  * *  mon-FRI\r\n", FIVE_MINUTES) == "*/5 9 * * mon-FRI"
    assert checked_zone(" europe/moscow ") == "Europe/Moscow"


@pytest.mark.parametrize(
    "cron",
    [
        "",
        "0 0 9 * * *",
        "60 9 * * *",
        "0 9 31 2 *",
        "0 9 * * пн",
        "0 9 * * 1–5",
        "0 9 * * ²L",
        "0 9 * * 5L/2",
        "1," * 300,
    ],
)
def test_what_is_not_cron_is_refused(cron):
    with pytest.raises(Invalid, match="invalid_cron"):
        checked_cron(cron, FIVE_MINUTES)


@pytest.mark.parametrize("cron", ["* * * * *", "0,2 9 1 1 *", "0,58 0,23 * * *"])
def test_ticks_too_close_together_are_refused(cron):
    with pytest.raises(Invalid, match="schedule_too_frequent"):
        checked_cron(cron, FIVE_MINUTES)


def test_a_long_cron_is_refused_with_its_limit():
    with pytest.raises(Invalid) as refusal:
        checked_cron("1," * 200 + "1 9 * * *", FIVE_MINUTES)
    assert "400 characters" in refusal.value.text.en
