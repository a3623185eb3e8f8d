"""What clients send, and why some of it is refused."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from akcept_security.errors import Text
from akcept_service.compat.wording import refused

PREFIX = "/langgraph"
MAX_PAGE = 1000

Limit = Annotated[int, Field(ge=1, le=MAX_PAGE)]
Offset = Annotated[int, Field(ge=0, le=2**31)]

STATE_WRITE = Text(
    "запись в состояние могла бы подделать результат инструмента или изменить то, что подписывают люди. "
    "Отправьте сообщение.",
    "writing to the state could forge a tool's result, or change what people are signing. Send a message.",
)
_ROUTE = Text(
    "путь по графу выбирает сервер, иначе можно было бы обойти проверки перед операцией.",
    "the server decides the way through a graph, or the checks before an operation could be skipped.",
)
_CONFIG = Text(
    "модель, инструменты, права и пределы задаёт администратор, а не клиент.",
    "the administrator sets the model, the tools, the rights and the limits, and a client does not.",
)
_EGRESS = Text(
    "Akcept соединяется только с адресами из своих настроек и не отправляет переписку наружу.",
    "Akcept connects only to the hosts in its own settings, and sends conversations nowhere.",
)
_RETENTION = Text("сроки хранения задаёт администратор.", "the administrator sets how long things are kept.")
ABSENT = Text(
    "эта часть Agent Server API здесь не работает. Что работает, сказано в docs/adapters.md.",
    "that part of the Agent Server API is not served here. docs/adapters.md lists what is.",
)
_WHY = {
    **dict.fromkeys(("update", "supersteps"), STATE_WRITE),
    **dict.fromkeys(("goto", "graph", "interrupt_before", "interrupt_after"), _ROUTE),
    **dict.fromkeys(("config", "context", "durability", "checkpoint_during"), _CONFIG),
    **dict.fromkeys(("webhook", "langsmith_tracer", "feedback_keys"), _EGRESS),
    "ttl": _RETENTION,
}


class Form(BaseModel):
    """A field that is neither declared nor harmless is refused with a reason, unless it is empty."""

    model_config = ConfigDict(extra="ignore")

    # Fields that ask for what is done anyway, or only to leave something out of the reply.
    harmless: ClassVar[frozenset[str]] = frozenset({"select"})

    @model_validator(mode="before")
    @classmethod
    def _refuse_the_rest(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        for name, value in given.items():
            if name not in cls.model_fields and name not in cls.harmless and not _is_empty(value):
                raise refused(f"`{name[:40]}`", _WHY.get(name, ABSENT))
        return {name: value for name, value in given.items() if value is not None or cls.clears(name)}

    @classmethod
    def clears(cls, name: str) -> bool:
        """Whether a null in this field means something other than leaving the field out."""
        return False


class Search(Form):
    metadata: dict[str, Any] = {}
    limit: Limit = 10
    offset: Offset = 0

    def matches(self, body: Mapping[str, Any], *fields: str) -> bool:
        """Whether it has the metadata that is asked for, and the same in each of the fields that are set."""
        return self.metadata.items() <= body["metadata"].items() and all(
            getattr(self, name) in (None, body[name]) for name in fields
        )


def _is_empty(value: object) -> bool:
    inner = value.values() if isinstance(value, dict) else [value]
    return all(each in (None, "", [], {}) for each in inner)
