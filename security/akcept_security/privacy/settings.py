"""The `erasure:` and `retention:` sections."""

from datetime import timedelta
from typing import Self

from pydantic import Field, model_validator

from akcept_security.settings import Duration, Section

# The longest window that a policy may give the twin check.
_SHORTEST_FOR_OPERATIONS = timedelta(days=366)
_LONGEST = timedelta(days=36500)


class ErasureSettings(Section):
    """What the act says about the company."""

    operator: str = Field(default="", max_length=500)
    operator_address: str = Field(default="", max_length=500)
    system: str = Field(default="Акцепт", min_length=1, max_length=500)


class RetentionSettings(Section):
    """None keeps a thing for ever. By default only working copies, traces and counters are deleted."""

    threads: Duration | None = None
    operations: Duration | None = None
    acts: Duration | None = None
    events: Duration | None = timedelta(days=30)
    runs: Duration | None = timedelta(days=30)
    traces: Duration | None = timedelta(days=30)
    checkpoints: Duration | None = timedelta(days=1)
    usage: Duration | None = timedelta(days=400)
    every: Duration = timedelta(minutes=1)

    @model_validator(mode="after")
    def _periods_fit_together(self) -> Self:
        for name, period in self:
            if period and period > _LONGEST:
                raise ValueError(f"`{name}` must be at most 36500d; write null to keep things for ever")
        if self.operations and self.operations < _SHORTEST_FOR_OPERATIONS:
            raise ValueError(
                "`operations` must be at least 366d: the check for repeats may look back that far"
            )
        if self.events and (self.runs is None or self.runs > self.events):
            raise ValueError(
                "`events` must be kept as long as `runs`: a repeated request replays its run's events"
            )
        if self.checkpoints and self.runs and self.runs < self.checkpoints:
            raise ValueError(
                "`runs` must be kept as long as `checkpoints`: pruning finds threads by their runs"
            )
        return self
