"""Correcting an operation: its arguments as a form, and the form as arguments."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import orjson
from fastapi import Request, Response

from akcept_security.amounts import parse_amount
from akcept_security.errors import Invalid, Text
from akcept_security.gate.arguments import BadField, Path, leaves
from akcept_security.gate.card import Action
from akcept_security.gate.contract import Arguments
from akcept_security.gate.operation import Operation, Revision
from akcept_security.gate.sheet import label_of, worded
from akcept_service.access import SignedIn
from akcept_service.portal.pages import Typed, go, if_refused, page, page_router
from akcept_service.portal.templating import N_
from akcept_service.services import Services, services_of

router = page_router()

_DECIMAL = re.compile(r"[0-9]+\.[0-9]+")


@dataclass(frozen=True)
class Entry:
    """One value of the arguments. An optional field that was left out is an entry with None."""

    revision: Revision
    path: Path
    value: Any
    schema: Mapping[str, Any]
    # The currency, if this is the operation's sum.
    currency: str | None

    @property
    def name(self) -> str:
        return "field." + ".".join(map(str, self.path))

    @property
    def label(self) -> Text:
        return label_of(self.revision, self.path)

    @property
    def text(self) -> str:
        return _written(self.value)

    @property
    def choices(self) -> Sequence[str]:
        flag = isinstance(self.value, bool) or self.schema.get("type") == "boolean"
        return [_written(choice) for choice in self.schema.get("enum", (True, False) if flag else ())]

    def names(self, choices: Sequence[str]) -> list[Text | str]:
        return [worded(self.revision, self.path, choice) or choice for choice in choices]

    def read(self, typed: str) -> Any:
        is_text = isinstance(self.value, str) or (self.value is None and self.schema.get("type") == "string")
        if not typed.strip():
            return "" if is_text and self.value is not None else None
        if self.currency or isinstance(self.value, float) or (is_text and _DECIMAL.fullmatch(self.text)):
            typed = self._figures(typed)
        if is_text:
            return typed
        try:
            return orjson.loads(re.sub(r"(?<=\d)\s(?=\d{3})", "", typed))
        except orjson.JSONDecodeError:
            return typed

    def _figures(self, typed: str) -> str:
        """People write 1 500,50 where a tool wants 1500.50."""
        try:
            money = parse_amount(typed, self.currency or "RUB")
        except Invalid as problem:
            if self.currency or problem.code == "ambiguous_amount":
                raise
            return typed
        if self.currency and money.currency != self.currency:
            raise Invalid(
                "other_currency",
                f"Валюта этой операции: {self.currency}. Укажите сумму в ней.",
                f"This operation is in {self.currency}. Give the sum in it.",
            )
        return f"{money.amount:f}"


@router.get("/operations/{id}/edit")
async def show_form(request: Request, actor: SignedIn, id: UUID) -> Response:
    services = services_of(request)
    card = await services.gate.card(actor, id)
    if Action.EDIT not in card.actions and request.method == "GET":
        return go(request, f"/operations/{id}")
    return await page(request, "operation_edit.html", card=card, entries=_entries(services, card.operation))


@router.post("/operations/{id}/edit")
@if_refused(show_form)
async def edit(
    request: Request, actor: SignedIn, id: UUID, digest: Typed = "", comment: Typed = ""
) -> Response:
    services, form = services_of(request), await request.form()
    operation = await services.gate.queue.get(actor, id)
    arguments = deepcopy(operation.arguments)
    for entry in _entries(services, operation):
        # What was not touched keeps its exact value, which a browser may not have sent back.
        typed = _lines(str(form.get(entry.name, entry.text)))
        if typed != _lines(entry.text):
            _put(arguments, entry.path, entry.read(typed))
    try:
        await services.gate.decisions.edit(actor, id, digest, arguments, comment)
    except BadField as bad:
        label, cause = label_of(operation.revision, bad.path), bad.cause
        raise Invalid(bad.code, f"Поле «{label.ru}»: {cause.ru}.", f"“{label.en}”: {cause.en}.") from None
    note = N_("Corrected. The operation must be signed anew.")
    return go(request, f"/operations/{id}", note)


def _entries(services: Services, operation: Operation) -> list[Entry]:
    gated = services.gate.catalogue.get(operation.tool)
    fields = gated.tool.schema.get("properties", {}) if gated else {}
    amount_field = gated and gated.tool.amount_field
    currency = operation.amount.currency if operation.amount else None
    left_out = {name: None for name in fields if name not in operation.arguments}
    return [
        Entry(
            operation.revision,
            path,
            value,
            schema if len(path) == 1 and isinstance(schema := fields.get(path[0]), Mapping) else {},
            currency if ".".join(map(str, path)) == amount_field else None,
        )
        for path, value in leaves(operation.arguments | left_out)
    ]


def _put(arguments: Arguments, path: Path, value: Any) -> None:
    holder: Any = arguments
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value


def _written(value: Any) -> str:
    return "" if value is None else value if isinstance(value, str) else orjson.dumps(value).decode()


def _lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)
