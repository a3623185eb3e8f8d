"""A run's `input`: one new message from the person, and perhaps earlier ones as text."""

from dataclasses import dataclass
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, field_validator, model_validator

from akcept_graphs.runs.told_history import Told, bounded
from akcept_security.errors import Invalid
from akcept_service.compat.content import ROLES, Content, said_before, said_now
from akcept_service.compat.langgraph.forms import STATE_WRITE, Form
from akcept_service.compat.wording import refused


class _Message(BaseModel):
    role: str = Field(validation_alias=AliasChoices("role", "type"))
    content: Content = None
    id: str | None = Field(default=None, max_length=255)

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, given: Any) -> Any:
        match given:
            case str():
                return {"role": "user", "content": given}
            case [role, content]:
                return {"role": role, "content": content}
        return given


@dataclass(frozen=True)
class Said:
    text: str
    history: list[Told]
    # The client's own id for the message.
    id: str | None


class Input(Form):
    messages: list[_Message] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _refuse_the_rest(cls, given: Any) -> Any:
        # A customer's graph may call the person's words `request`, or take them bare.
        if isinstance(given, str):
            return {"messages": given}
        if not isinstance(given, dict):
            return given
        for name, value in given.items():
            if name not in ("messages", "request") and value not in (None, {}):
                raise refused(f"`input.{name[:40]}`", STATE_WRITE)
        return {"messages": given.get("messages") or given.get("request") or []}

    @field_validator("messages", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        return given if isinstance(given, list) else [given]

    def said(self) -> Said:
        if any(each.role == "remove" for each in self.messages):
            raise refused("`RemoveMessage`", STATE_WRITE)
        # agent-chat-ui invents a tool message for each call that has none. Only Akcept knows the results.
        messages = [each for each in self.messages if each.role in ROLES]
        if not messages or ROLES[messages[-1].role] != "user":
            raise Invalid(
                "no_user_message",
                "input.messages должен заканчиваться сообщением человека.",
                "input.messages must end with a message from the person.",
            )
        *earlier, last = messages
        told = (Told(ROLES[each.role], said_before(each.content)) for each in earlier)
        return Said(said_now(last.content), bounded([each for each in told if each.text.strip()]), last.id)
