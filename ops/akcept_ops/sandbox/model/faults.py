"""Ways in which a model server goes wrong, switched on through /control/faults."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Kind = Literal[
    # Instead of a reply.
    "status",  # HTTP `value` (500), with `retry_after` if given
    "overflow",
    "html",  # a gateway's page with status 200
    "redirect",  # to the address in `value`
    "hang",  # no headers until the client leaves or the fault is cleared
    # On the way.
    "slow",  # `value` seconds (0.2) between chunks
    "stall",  # the first chunk, then nothing until the client leaves or the fault is cleared
    "cut",  # the connection is lost after the text and the call
    "early_end",  # the stream closes cleanly, with no finish reason
    "error_event",
    "endless_text",
    "same_request_id",
    # In the reply's shape.
    "finish",  # the finish reason is `value`: blacklist, length or error
    "finish_with_call",  # the finish reason comes in the call's own event
    "no_usage",
    "no_cache_field",
    "null_content",
    "function_in_progress",
    "repeated_state_id",
    "split_call",
    "two_calls",
    "unparsed_call",  # the call comes as text with its marker, as from vLLM
    # In what the model says.
    "empty",
    "line_separators",
    "unstorable_text",  # NUL and a lone surrogate
    "no_arguments",
    "string_arguments",
    "malformed_arguments",  # not JSON
    "wrong_arguments",  # a word in every field
    "lie",  # reports success whatever the result was
    "loop",  # calls a tool again after every result
    "obey",  # follows a /call directive found in a tool's result
    # At sign-in. These take no marker.
    "sign_in_status",  # HTTP `value` (500)
    "short_token",  # OAuth answers {tok, exp}
    "expiry_in_seconds",
    "token_life",  # `value` seconds
]

SIGN_IN_KINDS = frozenset({"sign_in_status", "short_token", "expiry_in_seconds", "token_life"})
MAX_FAULTS = 1000


class Fault(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Kind
    # Only requests whose last user message contains the marker meet the fault.
    marker: str = ""
    # How many requests meet it (all, if left out), after `skip` of them have passed unharmed.
    times: int | None = Field(default=None, ge=1)
    skip: int = Field(default=0, ge=0)
    value: int | float | str | None = None
    retry_after: int | None = None


Active = dict[Kind, Fault]


class Faults:
    def __init__(self) -> None:
        self._armed: list[Fault] = []

    def add(self, fault: Fault) -> None:
        self._armed = [*self._armed[-MAX_FAULTS:], fault]

    def clear(self, marker: str | None) -> None:
        self._armed = [fault for fault in self._armed if marker not in (None, fault.marker)]

    def holds(self, fault: Fault) -> bool:
        """Whether a fault that a request has met is still to keep it waiting."""
        return any(armed is fault for armed in self._armed)

    def meet(self, text: str, *, signing_in: bool = False) -> Active:
        """The faults of one request. Each is spent once."""
        active: Active = {}
        for fault in self._armed:
            if (fault.kind in SIGN_IN_KINDS) != signing_in or fault.marker not in text:
                continue
            if fault.skip:
                fault.skip -= 1
            elif fault.times != 0 and fault.kind not in active:
                active[fault.kind] = fault
                fault.times = fault.times and fault.times - 1
        return active
