"""Whether this process sends signed operations, and how long the gate waits for other systems."""

from datetime import timedelta

from pydantic import Field

from akcept_security.settings import Duration, Section


class GateSettings(Section):
    # False leaves sending to another process, so that this one needs no write credentials.
    execute: bool = True
    # For one read, preview or look-up.
    read_within: Duration = timedelta(seconds=30)
    # An operation with no reply after this long is unknown. A reply that comes later still counts.
    reply_within: Duration = timedelta(seconds=60)
    # The pause before the first look-up. It doubles each time, up to `look_up_every`.
    first_look_up: Duration = timedelta(seconds=1)
    look_up_every: Duration = timedelta(minutes=10)
    look_up_for: Duration = timedelta(days=30)
    # How many items of one batch are on their way at a time. With 1 they go strictly in order.
    batch_items_at_once: int = Field(default=4, ge=1, le=32)
