"""Every private name that Akcept takes from the model libraries. Their versions are pinned for this file."""

from collections.abc import Callable
from typing import Any

from langchain_core.messages import BaseMessage

from akcept_security.importing import deferred_models

type MessageWriter = Callable[[BaseMessage], dict[str, Any]]


def gigachat_writer() -> MessageWriter:
    with deferred_models():
        from langchain_gigachat.chat_models.gigachat import _convert_message_to_dict

    return lambda message: _convert_message_to_dict(message).model_dump(exclude_none=True, by_alias=True)


def openai_writer() -> MessageWriter:
    with deferred_models():
        from langchain_openai.chat_models.base import _convert_message_to_dict

    return _convert_message_to_dict
