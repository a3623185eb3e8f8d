"""The part of the card that is the same for everybody: each stored field, the sum, and the flags."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import orjson

from akcept_security.amounts import in_figures, in_words
from akcept_security.errors import Text
from akcept_security.gate.arguments import Path, leaves
from akcept_security.gate.contract import Money
from akcept_security.gate.lookalikes import Piece, expose, spelled_out
from akcept_security.gate.operation import REQUESTER, Operation, Revision
from akcept_security.identity.rights import role_label

_FIGURES = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")
_RUSSIAN_MARKS = str.maketrans(",.", "\u00a0,")


@dataclass(frozen=True)
class Field:
    path: str
    label: Text
    # None if an edit removed the field.
    pieces: list[Piece] | None
    changed: bool = False
    # What it was before the last edit, if that changed it. None if the edit added it.
    before: list[Piece] | None = None
    # The same two in the reader's language, where the value has a label or is a decimal number.
    worded: Text | None = None
    worded_before: Text | None = None

    @property
    def shown(self) -> str | None:
        return None if self.pieces is None else spelled_out(self.pieces)

    @property
    def shown_before(self) -> str | None:
        return None if self.before is None else spelled_out(self.before)


@dataclass(frozen=True)
class Flag:
    code: str
    text: Text


@dataclass(frozen=True)
class Sheet:
    fields: list[Field]
    # From the connector's preview, such as lots × size and the fee.
    lines: list[tuple[Text, Text]]
    money: Money | None
    flags: list[Flag]
    why: Text
    limits: list[Text]

    @property
    def amount(self) -> Text | None:
        return in_figures(self.money) if self.money else None

    @property
    def amount_in_words(self) -> Text | None:
        """Only on demand: it is slow, and no item of a batch shows it."""
        return in_words(self.money) if self.money else None


def place_label(place: str) -> Text:
    return Text("инициатор", "requester") if place == REQUESTER else role_label(place)


def exposed(text: Text) -> Text:
    """A connector's sentence may quote the arguments."""
    return Text(*(spelled_out(expose(sentence)) for sentence in text))


def sheet_of(revision: Revision) -> Sheet:
    fields = _fields(revision)
    return Sheet(
        fields=fields,
        lines=[(label, _line(value)) for label, value in revision.preview.lines],
        money=revision.amount,
        flags=_flags(revision, fields),
        why=_why(revision),
        limits=[limit.text for limit in revision.terms.remaining],
    )


def as_shown(operation: Operation) -> dict[str, Any]:
    """For the audit trail."""
    revision = operation.revision
    sheet = sheet_of(revision)
    figures, words = sheet.amount, sheet.amount_in_words
    card = {
        "title": operation.title.ru,
        "fields": [(each.label.ru, each.worded.ru if each.worded else each.shown) for each in sheet.fields],
        "lines": [(label.ru, value.ru) for label, value in sheet.lines],
        "amount": figures and figures.ru,
        "amount_in_words": words and words.ru,
        "flags": [flag.text.ru for flag in sheet.flags],
        "why": sheet.why.ru,
        "limits": [limit.ru for limit in sheet.limits],
    }
    return {
        "request": revision.request,
        "explanation": revision.explanation,
        "arguments": revision.arguments,
        "card": card,
    }


def _fields(revision: Revision) -> list[Field]:
    now = dict(leaves(revision.arguments))
    edited = revision.arguments_before_edit is not None
    before = dict(leaves(revision.arguments_before_edit)) if edited else now
    fields = []
    for path in {**now, **before}:
        pieces = _pieces(now[path]) if path in now else None
        earlier = (_pieces(before[path]) if path in before else None) if edited else pieces
        changed = pieces != earlier
        fields.append(
            Field(
                ".".join(map(str, path)),
                label_of(revision, path),
                pieces,
                changed,
                earlier if changed else None,
                worded(revision, path, now[path]) if path in now else None,
                worded(revision, path, before[path]) if changed and path in before else None,
            )
        )
    return fields


def _pieces(value: object) -> list[Piece]:
    return expose(_written(value))


def _written(value: object) -> str:
    return value if isinstance(value, str) else orjson.dumps(value).decode()


def worded(revision: Revision, path: Path, value: object) -> Text | None:
    """The value's label, or a decimal number with each of its digits and the reader's marks."""
    text = _written(value)
    if label := revision.labels.get(f"{_field_name(path)}={text}"):
        return label
    if ".".join(map(str, path)) in revision.decimals and _FIGURES.fullmatch(text):
        figures = f"{Decimal(text):,f}"
        return Text(figures.translate(_RUSSIAN_MARKS), figures)
    return None


def _field_name(path: Path) -> str:
    return ".".join(step for step in path if isinstance(step, str))


def label_of(revision: Revision, path: Path) -> Text:
    label = revision.labels.get(_field_name(path))
    if label is None:
        # The keys of a map are the model's text.
        dotted = ".".join(str(step + 1) if isinstance(step, int) else step for step in path)
        return exposed(Text(dotted, dotted))
    positions = "".join(f" ({step + 1})" for step in path if isinstance(step, int))
    return Text(label.ru + positions, label.en + positions)


def _line(value: str | Money | Text) -> Text:
    if isinstance(value, Money):
        return in_figures(value)
    return exposed(Text(value, value) if isinstance(value, str) else value)


def _flags(revision: Revision, fields: list[Field]) -> list[Flag]:
    kinds = {piece.kind for field in fields for piece in field.pieces or ()}
    kinds |= {piece.kind for piece in expose(" ".join(field.path for field in fields))}
    flags = []
    if revision.terms.new_payee:
        flags.append(Flag("new_payee", Text("Новый получатель.", "A new payee.")))
    if number := revision.repeats:
        text = Text(
            f"Возможен повтор: такая же операция № {number} недавно исполнена.",
            f"Possibly a repeat: the same operation, no. {number}, was executed recently.",
        )
        flags.append(Flag("twin", text))
    if "hidden" in kinds:
        text = Text("В полях есть невидимые символы.", "The fields hold invisible characters.")
        flags.append(Flag("hidden_characters", text))
    if "foreign" in kinds:
        text = Text("В одном слове смешаны разные алфавиты.", "A word mixes different alphabets.")
        flags.append(Flag("mixed_scripts", text))
    if revision.editor_id:
        flags.append(Flag("edited", Text("Операция исправлена после запроса.", "Edited after the request.")))
    return flags


def _why(revision: Revision) -> Text:
    terms = revision.terms
    if place := revision.batch:
        return Text(
            f"Позиция {place.position} пакета № {place.batch_number}. Подписывают пакет целиком.",
            f"Item {place.position} of batch no. {place.batch_number}, which is signed as a whole.",
        )
    ru, en = (", ".join(names) for names in zip(*map(place_label, terms.signers), strict=True))
    if terms.rule is None:
        return Text(f"По общему правилу подписывают: {ru}.", f"By the default rule it is signed by: {en}.")
    figures = in_figures(revision.amount) if revision.amount else None
    sum_ru, sum_en = (f" на {figures.ru}", f" of {figures.en}") if figures else ("", "")
    payee_ru, payee_en = (" новому получателю", " to a new payee") if terms.new_payee else ("", "")
    return Text(
        f"Операцию{sum_ru}{payee_ru} подписывают: {ru} (правило {terms.rule}, уровень {terms.tier}).",
        f"An operation{sum_en}{payee_en} is signed by: {en} (rule {terms.rule}, tier {terms.tier}).",
    )
