"""Jinja, with the reader's language and formats. Templates are in English; `locales` translates them."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape
from starlette.datastructures import FormData

from akcept_security.gate.arguments import leaves
from akcept_security.gate.lookalikes import expose, spelled_out
from akcept_security.gate.sheet import exposed, place_label
from akcept_service.portal.citations import citation_links, excerpt
from akcept_service.portal.icons import icon
from akcept_service.portal.reader import Reader

_FORMATS = ("say", "when", "relative", "day", "duration", "number", "percent")


def N_(message: str) -> str:
    """Marks a sentence for the catalogue. A template translates it when it is shown."""
    return message


def read_catalogue(language: str) -> dict[str, str]:
    from babel.messages.pofile import read_po

    catalogue: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / "locales" / language).glob("*.po")):
        with path.open("rb") as file:
            catalogue |= {str(each.id): str(each.string) for each in read_po(file) if each.id and each.string}
    return catalogue


@dataclass(frozen=True)
class Visit:
    """What every template and macro may use without being handed it."""

    reader: Reader
    csrf: str
    # What was typed into a form that was refused.
    typed: FormData


class Templates:
    """Made for the first page and not at the start, to which its libraries would add a tenth of a second."""

    def __init__(self, assets: str) -> None:
        from jinja2 import Environment, PackageLoader, StrictUndefined

        from akcept_service.portal.markdown import render_markdown

        self.russian = read_catalogue("ru")
        self._visit: ContextVar[Visit] = ContextVar("visit")
        self._jinja = jinja = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            finalize=self._format("say"),
        )
        jinja.filters |= {name: self._format(name) for name in _FORMATS}
        jinja.filters |= {"markdown": render_markdown, "exposed": exposed, "place": place_label}
        jinja.filters["spelled"] = lambda text: spelled_out(expose(text))
        jinja.globals |= {
            "_": self._translate,
            "assets": assets,
            "icon": icon,
            "citation_links": citation_links,
            "excerpt": excerpt,
            "zip": zip,
            "leaves": leaves,
            "now": lambda: datetime.now(UTC),
            "csrf": self._csrf_field,
            "typed": lambda name, default="": self._visit.get().typed.get(name, default),
            "ticked": lambda name, value: value in self._visit.get().typed.getlist(name),
        }

    def render(self, name: str, visit: Visit, context: Mapping[str, Any]) -> str:
        token = self._visit.set(visit)
        try:
            return self._jinja.get_template(name).render(context)
        finally:
            self._visit.reset(token)

    def _format(self, name: str) -> Callable[..., Any]:
        from jinja2 import pass_context

        method = getattr(Reader, name)
        # Jinja works out a plain filter of a constant once, which would be for the first reader only.
        return pass_context(lambda _, *given, **named: method(self._visit.get().reader, *given, **named))

    def _translate(self, message: str, /, **values: object) -> Markup:
        reader = self._visit.get().reader
        sentence = escape(self.russian.get(message, message) if reader.language == "ru" else message)
        return sentence % {name: reader.say(value) for name, value in values.items()} if values else sentence

    def _csrf_field(self) -> Markup:
        return Markup('<input type="hidden" name="csrf" value="{}">').format(self._visit.get().csrf)
