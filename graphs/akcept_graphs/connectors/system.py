"""What a customer subclasses to write a connector in Python."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, WithJsonSchema

from akcept_graphs.connectors.link import Link
from akcept_security.errors import Text
from akcept_security.gate.contract import Caller, Preview, Receipt
from akcept_security.settings import Section

DECIMAL_TEXT = r"^-?[0-9]{1,18}(\.[0-9]{1,9})?$"
DECIMAL_SCHEMA: dict[str, Any] = {"type": ["string", "number"], "format": "decimal", "pattern": DECIMAL_TEXT}


def plain_decimal(value: Decimal) -> str:
    """No exponent, and at least two decimal places. 1.500 stays so, for the gate to refuse as ambiguous."""
    whole, _, fraction = f"{value:f}".partition(".")
    return f"{whole}.{fraction:0<2}"


# A positive sum or price: a `Decimal` in code, a decimal string everywhere else.
Amount = Annotated[
    Decimal,
    Field(gt=0, lt=10**18, decimal_places=9),
    PlainSerializer(plain_decimal, return_type=str),
    WithJsonSchema(DECIMAL_SCHEMA),
]


class Form(BaseModel):
    """The arguments of a tool."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


class Action[F: Form](ABC):
    """One tool. Its docstring is the description that the model reads; `Tool` explains the attributes."""

    name: ClassVar[str]
    form: type[F]
    title: ClassVar[Text | None] = None
    labels: ClassVar[Mapping[str, Text]] = {}
    examples: ClassVar[Sequence[Text]] = ()

    def __init__(self, link: Link) -> None:
        self.link = link

    async def validate(self, form: F) -> F:
        """Return the arguments in canonical form, or raise `Refusal`."""
        return form


class Query[F: Form](Action[F]):
    """A tool that changes nothing."""

    @abstractmethod
    async def read(self, form: F, caller: Caller) -> Any: ...


class Command[F: Form](Action[F]):
    """A tool that changes something, and so runs only once it is signed.

    Each name in `consents` is a `bool = False` field of the form, which the model never sees.
    """

    amount_field: ClassVar[str | None] = None
    currency: ClassVar[str] = "RUB"
    currency_field: ClassVar[str | None] = None
    business_fields: ClassVar[Sequence[str]] = ()
    personal: ClassVar[bool] = False
    payee_fields: ClassVar[Sequence[str]] = ()
    consents: ClassVar[Mapping[str, Text]] = {}
    key_format: ClassVar[Literal["uuid", "hex", "digits"]] = "uuid"
    key_length: ClassVar[int] = 32
    deduplicates: ClassVar[bool] = False
    not_found_is_final: ClassVar[bool] = False

    async def preview(self, form: F, caller: Caller) -> Preview:
        """Run checks that change nothing, and say what the card shows. It runs again just before sending."""
        return Preview()

    @abstractmethod
    async def execute(self, form: F, key: str, caller: Caller) -> Receipt:
        """Send one request. Raise `Refusal` only if it surely had no effect."""

    async def look_up(self, form: F, key: str, caller: Caller) -> Receipt | None:
        """Override this if the system can find an operation by its key."""
        raise NotImplementedError


class System(ABC):
    """The class that `class:` names in the settings. `Options` describes its `options:`."""

    Options: ClassVar[type[Section]] = Section

    def __init__(self, link: Link, options: Any) -> None:
        self.link = link
        self.options = options

    @abstractmethod
    def actions(self) -> Sequence[Action[Any]]: ...

    async def close(self) -> None:  # noqa: B027
        """Release whatever the class opened by itself."""
