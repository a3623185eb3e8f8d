"""What every adapter says in the same way: links, operations as Markdown, and refusals."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import Request

from akcept_graphs.models.values import storable
from akcept_security.errors import Invalid, Text
from akcept_service.services import services_of

_MARKUP = re.compile(r"[\\`*_\[\]<>$~|]")
_OPEN = Text("Открыть операцию № {}", "Open operation no. {}")


def site_of(request: Request) -> str:
    return services_of(request).public_url or str(request.base_url).rstrip("/")


def operation_link(site: str, id: object) -> str:
    return f"{site}/operations/{id}"


def in_language(data: Mapping[str, Any], language: str) -> str:
    """The text of an event. Only what code has written comes in English too."""
    return str(data.get("text_en", data["text"]) if language == "en" else data["text"])


def as_markdown(message: Mapping[str, Any], site: str, language: str) -> str:
    """A message of the transcript for a client that draws Markdown."""
    text = in_language(message, language)
    if message["role"] != "operation":
        return text + additions(message)
    operation = message["operation"]
    label = _OPEN.in_language(language).format(operation["number"])
    return f"{_plain(text)}\n\n[{label}]({operation_link(site, operation['id'])})"


def additions(message: Mapping[str, Any]) -> str:
    """What the portal draws beside an answer: a question's options, and the sources that it cites."""
    if "question" not in message and "citations" not in message:
        return ""
    options = "\n".join(f"- {_plain(each)}" for each in message.get("question", {}).get("options", ()))
    sources = [f"\\[{each['number']}\\] {_plain(each['name'])}" for each in message.get("citations", ())]
    return "".join(f"\n\n{each}" for each in (options, *sources) if each)


def refused(what: str, why: Text) -> Invalid:
    what = storable(what)
    return Invalid(
        "not_supported", f"Akcept не принимает {what}: {why.ru}", f"Akcept does not take {what}: {why.en}"
    )


def _plain(text: str) -> str:
    """A payee's name must not become a second link beside the true one."""
    return _MARKUP.sub(r"\\\g<0>", text)
