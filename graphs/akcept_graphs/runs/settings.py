"""The `limits:` section."""

from datetime import timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field

from akcept_security.settings import Duration, Section

Positive = Annotated[int, Field(gt=0, lt=2**31)]
Tokens = Annotated[int, Field(gt=0, lt=2**62)]


class LimitSettings(Section):
    messages_per_minute: Positive = 60
    tokens_per_day: Tokens | None = None
    group_tokens_per_day: dict[str, Tokens] = Field(default_factory=dict)
    # Where a budget's day begins.
    time_zone: ZoneInfo = ZoneInfo("Europe/Moscow")
    message_characters: Positive = 32_000
    waiting_messages: Positive = 20
    runs_per_process: Positive = 2000
    run_deadline: Duration = timedelta(minutes=15)
