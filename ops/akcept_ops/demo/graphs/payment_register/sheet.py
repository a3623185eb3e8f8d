"""Finds the payments in a sheet. What could be read in two ways is refused, with its cause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from akcept_graphs.workflows import Table

TITLES = {
    "payee_name": "Получатель",
    "payee_inn": "ИНН",
    "account": "Счёт",
    "bik": "БИК",
    "amount": "Сумма",
    "purpose": "Назначение платежа",
}
_WHOSE = "(получател[ья]|контрагента?|поставщика?)"
# For each column: the headings that surely name it, and those that do if none of the first is there.
_HEADINGS = {
    "payee_name": (f"(наименование |название |фио )?{_WHOSE}( платежа)?", "наименование|название|фио"),
    "payee_inn": (f"инн( кпп)? {_WHOSE}", "инн( кпп)?"),
    "account": (
        f"(номер )?(р с|р сч|расч\\w* счета?)( {_WHOSE})?|(номер )?счета? {_WHOSE}",
        "(номер )?счета?",
    ),
    "bik": (f"бик( банка)? {_WHOSE}", "бик( банка)?"),
    "amount": (
        "(сумма )?к оплате( (в )?руб\\w*)?|сумма платежа( (в )?руб\\w*)?",
        "сумма( с ндс)?( (в )?руб\\w*| rub)?",
    ),
    "purpose": ("назначение( платежа)?", "основание( платежа)?"),
    "currency": ("валюта платежа", "валюта"),
}
_HEADER_WITHIN = 50
_TOTAL = re.compile(r"(итого?|всего|общий итог|total)\b")
_DETAIL = re.compile(r"\d{8}|\dE\+", re.IGNORECASE)


class Unreadable(Exception):
    """The message is for the person."""


@dataclass
class Row:
    # As Excel numbers it.
    number: int
    cells: dict[str, str]


@dataclass
class Register:
    payments: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    # Rows with words and no details, such as signatures.
    other: list[int] = field(default_factory=list)


def register_in(tables: Sequence[Table]) -> Register:
    shown = [table for table in tables if len(table.hidden_rows) < len(table.rows)]
    headers = [(table, *_header(table.rows)) for table in shown]
    found = [each for each in headers if each[2].keys() >= TITLES.keys()]
    if len(found) > 1:
        raise Unreadable("Реестр есть на нескольких листах. Оставьте в файле один.")
    if not found:
        best = max((columns for _, _, columns in headers), key=len, default={})
        missing = ", ".join(f"«{title}»" for name, title in TITLES.items() if name not in best)
        raise Unreadable(f"Не найдены столбцы: {missing}. Проверьте заголовки; суммы нужны в рублях.")
    table, at, columns = found[0]
    if re.search(r"\b(тыс|млн)\w* руб", _words(" ".join(cell for row in table.rows[:at] for cell in row))):
        raise Unreadable("Судя по заголовку, суммы даны в тысячах или миллионах. Укажите их в рублях.")
    for name, places in columns.items():
        if len(places) > 1:
            listed = " и ".join(str(place + 1) for place in places)
            raise Unreadable(f"Столбцы {listed} оба похожи на «{TITLES.get(name, 'Валюта')}». Оставьте один.")
    return _rows_under(table, at, {name: places[0] for name, places in columns.items()})


def _header(rows: list[list[str]]) -> tuple[int, dict[str, list[int]]]:
    """The index of the header's last row, and the places of its columns. A header may take two rows."""
    best: tuple[int, dict[str, list[int]]] = 0, {}
    above: list[str] = []
    for at, row in enumerate(rows[:_HEADER_WITHIN]):
        words = [_words(cell) for cell in row]
        words += [""] * (len(above) - len(words))
        stacked = [own or (above[place] if place < len(above) else "") for place, own in enumerate(words)]
        for columns in _columns(words), _columns(stacked):
            if len(columns) > len(best[1]):
                best = at, columns
        above = words
    return best


def _columns(headings: list[str]) -> dict[str, list[int]]:
    columns = {}
    for name, patterns in _HEADINGS.items():
        for pattern in reversed(patterns):
            if places := [place for place, words in enumerate(headings) if re.fullmatch(pattern, words)]:
                columns[name] = places
    return columns


def _rows_under(table: Table, at: int, columns: dict[str, int]) -> Register:
    register, hidden = Register(), set(table.hidden_rows)
    width = max(len(row) for row in table.rows[max(at - 1, 0) : at + 1])
    for number, raw in enumerate(table.rows[at + 1 :], start=at + 2):
        tidy = [" ".join(cell.split()) for cell in raw]
        filled = [cell for cell in tidy if cell]
        row = Row(number, {name: tidy[place] if place < len(tidy) else "" for name, place in columns.items()})
        # Forms number their columns under the header, and repeat the header on each page.
        if filled == [str(n) for n in range(1, len(filled) + 1)] or raw == table.rows[at]:
            continue
        has_details = any(_DETAIL.search(cell.replace(" ", "")) for cell in filled)
        has_sum = any(sign.isdigit() for sign in row.cells["amount"])
        if has_sum and not any(map(str.isdigit, row.cells["bik"])) and _is_total(filled):
            register.totals.append(row)
        elif not (has_sum or (has_details and len(filled) > 2)):
            register.other.append(number)
        elif number in hidden:
            raise Unreadable(f"Строка {number} скрыта или отфильтрована. Покажите её или удалите.")
        elif not table.sheet and any(tidy[width:]):
            raise Unreadable(
                f"В строке {number} ячеек больше, чем столбцов: разделитель в тексте не взят в кавычки."
            )
        else:
            register.payments.append(row)
    if not register.payments:
        raise Unreadable("В реестре нет ни одного платежа.")
    return register


def _is_total(filled: list[str]) -> bool:
    return len(filled) == 1 or any(_TOTAL.match(_words(cell)) for cell in filled)


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell.casefold().replace("ё", "е")))
