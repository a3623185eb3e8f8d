"""The content of a client's message: a string, or a list of typed parts."""

from typing import Annotated, Any, Literal

from pydantic import Field

from akcept_graphs.models.values import storable
from akcept_security.errors import Text
from akcept_service.compat.wording import refused

Content = str | Annotated[list[str | dict[str, Any]], Field(fail_fast=True)] | None

# Under OpenAI's names and LangChain's. A message in any other role, such as a tool's, is dropped.
ROLES: dict[str, Literal["user", "assistant", "note"]] = {
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "system": "note",
    "developer": "note",
}
_ONLY_TEXT = Text(
    "здесь читается только текст. Приложите файл в портале или через /api/v1.",
    "only text is read here. Attach the file in the portal, or through /api/v1.",
)


def said_now(content: Content) -> str:
    """An answer that silently overlooked the person's picture or file would mislead them."""
    if isinstance(content, list) and any(_text_of(part) is None for part in content):
        raise refused("image, audio, file", _ONLY_TEXT)
    return _joined(content)


def said_before(content: Content) -> str:
    """One bad character or picture in the past must not block every later turn."""
    return storable(_joined(content))


def _joined(content: Content) -> str:
    return "\n".join(filter(None, map(_text_of, content))) if isinstance(content, list) else content or ""


def _text_of(part: str | dict[str, Any]) -> str | None:
    text = part if isinstance(part, str) else part.get("text") if part.get("type") == "text" else None
    return text if isinstance(text, str) else None
