"""What a client sends to `chat/completions`, and what of it Akcept takes."""

import re
from typing import Any, Literal

from pydantic import BaseModel, Field

from akcept_graphs.runs.told_history import Told
from akcept_security.errors import Invalid, Text
from akcept_service.compat.content import ROLES, Content, said_before, said_now
from akcept_service.compat.wording import refused

MAX_MESSAGES = 5000

# A front end's own errands quote the chat, orders and all. These are their default prompts: Open WebUI's for
# titles, tags, follow-ups, search queries and autocompletion, for emoji and for its tools, then LibreChat's.
_ERRAND = re.compile(
    r"### Task:\s+(?!\s|Respond to the user query)(?=.*<(chat_history|type)>)"
    r"|Your task is to reflect the speaker's likely facial expression"
    r"|Available Tools: "
    r"|(Provide|Write) a concise(, 5-word-or-less)? title for (the|this) conversation"
    r"|Please generate a concise, 5-word-or-less title"
    r"|Analyze this conversation and provide:\s+1\. The detected language",
    re.DOTALL,
)
_OWN_TOOLS = Text(
    "помощник вызывает только инструменты Akcept, и только на сервере.",
    "an assistant calls only Akcept's tools, and only on the server.",
)
_ONE_ANSWER = Text(
    "каждый вариант ответа мог бы создать свою операцию.", "each choice could make an operation."
)
_PROSE = Text("помощник отвечает обычным текстом.", "an assistant answers in plain text.")


class Message(BaseModel):
    role: Literal["user", "assistant", "system", "developer", "tool", "function"]
    content: Content = None


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class Completion(BaseModel):
    """Sampling settings and the client's own tools are passed over: front ends send them unasked."""

    model: str = Field(max_length=200)
    messages: list[Message] = Field(min_length=1, max_length=MAX_MESSAGES)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    user: str | None = Field(default=None, max_length=500)
    n: int | None = None
    tool_choice: str | dict[str, Any] | None = None
    function_call: str | dict[str, Any] | None = None
    response_format: dict[str, Any] | None = None

    def is_errand(self) -> bool:
        ends = (self.messages[0], self.messages[-1]) if len(self.messages) <= 2 else ()
        return any(_ERRAND.match(said_before(each.content).lstrip()) for each in ends)

    def told(self) -> list[Told]:
        """Tool messages and `tool_calls` are dropped: only Akcept knows what a tool has returned."""
        return _told(self.messages)

    def turn(self) -> tuple[list[Told], str]:
        """The history, and the person's new message."""
        if self.n not in (None, 1):
            raise refused("n > 1", _ONE_ANSWER)
        if any(choice not in (None, "auto", "none") for choice in (self.tool_choice, self.function_call)):
            raise refused("tool_choice", _OWN_TOOLS)
        if (self.response_format or {}).get("type", "text") != "text":
            raise refused("response_format", _PROSE)
        # A front end may put its own notes after the person's message.
        last = next((each for each in reversed(self.messages) if ROLES.get(each.role) != "note"), None)
        if last is None or last.role != "user":
            raise Invalid(
                "no_user_message",
                "Последним должно идти сообщение с ролью user. Результат инструмента клиент не задаёт.",
                "The last message must have the role user. Tool results are not taken from a client.",
            )
        return _told([each for each in self.messages if each is not last]), said_now(last.content)


def _told(messages: list[Message]) -> list[Told]:
    told = (Told(ROLES[each.role], said_before(each.content)) for each in messages if each.role in ROLES)
    return [each for each in told if each.text.strip()]
