"""The `schedules:` section."""

from datetime import timedelta

from pydantic import Field

from akcept_security.settings import Duration, Section


class ScheduleSettings(Section):
    # With 0, nobody can add one.
    per_person: int = Field(default=50, ge=0, le=500)
    min_interval: Duration = Field(default=timedelta(minutes=5), le=timedelta(days=1))
    # A tick that could not be fired on time is still fired this long after it.
    catch_up: Duration = Field(default=timedelta(hours=1), ge=timedelta(minutes=1), le=timedelta(days=7))
