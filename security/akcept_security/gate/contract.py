"""What a connector offers to the gate. Nothing else calls a connector."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal
from uuid import UUID

from akcept_security.amounts import Money as Money
from akcept_security.errors import Problem, Text
from akcept_security.identity.actor import Level, Person

Arguments = dict[str, Any]


@dataclass(frozen=True)
class Tool:
    """One function of another system, with the level that an administrator gave it.

    Fields are named by dotted paths into the arguments, such as `payee.account`.
    """

    name: str
    level: Level
    description: str
    # JSON Schema of the arguments, without the idempotency key and the consent flags.
    schema: Mapping[str, Any]
    title: Text | None = None
    # What the card calls a field, such as `side`, or one value of it, such as `side=buy`.
    labels: Mapping[str, Text] = field(default_factory=dict)
    # Requests that a person might type to use it.
    examples: Sequence[Text] = ()
    # The argument that holds the sum. A preview's amount, such as lots × price + fee, takes its place.
    amount_field: str | None = None
    # The currency of the sum, unless the argument `currency_field` gives another.
    currency: str = "RUB"
    currency_field: str | None = None
    # Two operations that agree on these are twins. Empty means all arguments.
    business_fields: Sequence[str] = ()
    # True if the target acts on the requester's own account, so that two people's calls are never twins.
    personal: bool = False
    payee_fields: Sequence[str] = ()
    # Flags that only the requester's own tick may set, with the sentence beside the tick.
    consents: Mapping[str, Text] = field(default_factory=dict)
    # JSON of whatever else the settings add to a call, such as a fixed account. Signatures are bound to it.
    sent_with: Mapping[str, Any] = field(default_factory=dict)
    key_format: Literal["uuid", "hex", "digits"] = "uuid"
    key_length: int = 32
    deduplicates: bool = False
    can_look_up: bool = False
    # Whether the target promises that a key it cannot find will never be acted on.
    not_found_is_final: bool = False

    def key_from(self, digest: bytes) -> str:
        """An idempotency key that fits the target, made of 32 unguessable bytes."""
        if self.key_format == "uuid":
            return str(UUID(bytes=digest[:16], version=4))
        if self.key_format == "hex":
            return digest.hex()[: self.key_length]
        # It never starts with a zero, which a target that reads it as a number would drop.
        smallest = 10 ** (self.key_length - 1)
        return str(smallest + int.from_bytes(digest) % (9 * smallest))


@dataclass(frozen=True)
class Caller:
    """The people behind a call. The server supplies them; the model cannot."""

    requester: Person
    signers: Sequence[Person] = ()


@dataclass(frozen=True)
class Preview:
    """What the card shows beside the arguments."""

    summary: Text | None = None
    amount: Money | None = None
    lines: Sequence[tuple[Text, str | Money | Text]] = ()
    # The market price that the signers saw. The executor refuses to send once it has drifted.
    price: Decimal | None = None
    consents_needed: Sequence[str] = ()


@dataclass(frozen=True)
class Receipt:
    """The target has accepted the operation. While `final` is false, its status is followed by look-up."""

    status: Text
    reference: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    final: bool = True
    # False if the target accepted it and then cancelled or rejected it with no effect.
    effective: bool = True


class Refusal(Problem):
    """A definite no, with no effect: from a rule, from a check, or from the target itself."""


class Connector(ABC):
    """A customer's system. One call of `execute` sends at most one request: no retries, no redirects."""

    # The address that signatures are bound to.
    target: str
    # Tools that have a level but had to be left out of the last listing, each with the cause.
    faults: Mapping[str, str] = {}

    @abstractmethod
    async def tools(self) -> Sequence[Tool]:
        """The tools that have a level, as they are now. Raises while the system cannot be reached."""

    async def validate(self, tool: str, arguments: Arguments) -> Arguments:
        """Check arguments that already fit the schema and return their canonical form, or raise `Refusal`."""
        return arguments

    async def preview(self, tool: str, arguments: Arguments, caller: Caller) -> Preview:
        """Run the target's pre-trade checks, changing nothing. It is called again just before sending."""
        return Preview()

    @abstractmethod
    async def read(self, tool: str, arguments: Arguments, caller: Caller) -> Any:
        """Return JSON data. Anything raised but `Refusal` counts as a passing fault, and is retried."""

    @abstractmethod
    async def execute(self, tool: str, arguments: Arguments, key: str, caller: Caller) -> Receipt:
        """Send the signed arguments, with each ticked consent flag added as true.

        Raise `Refusal` only if there surely was no effect. Anything else raised makes the outcome unknown.
        """

    async def look_up(self, tool: str, arguments: Arguments, key: str, caller: Caller) -> Receipt | None:
        """What the target knows of this key, or None if it finds nothing. For tools with `can_look_up`."""
        raise NotImplementedError

    async def close(self) -> None:  # noqa: B027
        """Release connections."""
