import pytest

from akcept_graphs.knowledge.reading.formats import tables_of
from akcept_graphs.workflows import Table
from akcept_ops.demo.graphs.payment_register.checks import checked, faults_of
from akcept_ops.demo.graphs.payment_register.sheet import Unreadable, register_in
from tests.harness.registers import HEADER

ROW = ["ООО «Ромашка»", "0000123450", "40702810700000000001", "044525901", "1500,5", "За бумагу"]
PAYMENT = {
    "payee_name": "ООО «Ромашка»",
    "payee_inn": "0000123450",
    "account": "40702810700000000001",
    "bik": "044525901",
    "amount": "1500.50",
    "purpose": "За бумагу",
}


def read(*rows, hidden=(), sheet=""):
    """The payments, or what is wrong."""
    try:
        register = register_in([Table(sheet, list(rows), list(hidden))])
    except Unreadable as fault:
        return str(fault)
    found = [checked(row) for row in register.payments]
    faults = [f"{number}: {fault}" for number, fault in faults_of(found, register.totals)]
    return " ".join(faults) or [row.payment for row in found]


def with_cell(place, text):
    return [*ROW[:place], text, *ROW[place + 1 :]]


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Реестр № 5"],
            [],
            HEADER,
            list("123456"),
            ROW,
            [],
            ["Итого:", "", "", "", "1 500,50"],
            ["Бухгалтер", "Иванова"],
        ],
        [
            ["", "", "", "", "Сумма, руб.", "Назначение"],
            ["Наименование", "ИНН/КПП", "Р/с", "БИК банка"],
            with_cell(1, "0000123450 / 000001001"),
        ],
        [["№ счёта", "Сумма НДС", *HEADER[:2], "Счёт получателя", *HEADER[3:]], ["118", "250,08", *ROW]],
        [[cell.upper() + " " for cell in reversed(HEADER)], ROW[::-1]],
        [[*HEADER, "Валюта"], [*ROW, "руб."], [*HEADER, "Валюта"]],
        [HEADER, with_cell(2, '="40702 810 7 0000 0000001"')],
        [HEADER, with_cell(3, "44525901")],
        [HEADER, with_cell(3, "44 525 901,00")],
        [HEADER[::-1], ROW[::-1], ["", "1500,50", "", "", "", "Итого"]],
        [HEADER, with_cell(4, "1\u00a0500-50")],
    ],
)
def test_a_register_as_offices_keep_it_gives_the_same_payment(rows):
    assert read(*rows) == [PAYMENT]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([HEADER, with_cell(2, "4,07028E+19")], "2: Excel записал счёт"),
        ([HEADER, with_cell(2, "40702810400000000000")], "2: Excel записал счёт"),
        ([HEADER, with_cell(1, "123450")], "Excel убрал ноль"),
        ([HEADER, with_cell(3, "044525902")], "контрольный ключ"),
        ([HEADER, with_cell(4, "")], "2: Не заполнено: «Сумма»"),
        ([HEADER, with_cell(4, "-5")], "Не удалось прочитать сумму"),
        ([HEADER, with_cell(4, "1500,505")], "в целых копейках"),
        ([[*HEADER, "Валюта"], [*ROW, "USD"]], "только в рублях"),
        ([HEADER, ROW, ["Всего", "", "", "", "1500"]], "3: Итог не сходится"),
        ([HEADER, [*ROW, " счёт 5"]], "не взят в кавычки"),
        ([["Реестр, тыс. руб."], HEADER, ROW], "в тысячах"),
        ([[*HEADER[:4], "Сумма, тыс. руб.", HEADER[5]], ROW], "Не найдены столбцы: «Сумма»."),
        ([[*HEADER, "Сумма"], ROW], "Столбцы 5 и 7"),
        ([HEADER], "нет ни одного платежа"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(rows, cause):
    assert cause in read(*rows)


@pytest.mark.parametrize(("separator", "encoding"), [(";", "cp1251"), (", ", "utf-8-sig"), ("\t", "utf-16")])
def test_a_csv_is_read_however_it_was_saved(separator, encoding):
    text = "".join(separator.join(row) + "\r\n" for row in (HEADER, with_cell(4, "1500.50")))
    (table,) = tables_of("реестр.csv", text.encode(encoding), [])
    assert read(*table.rows) == [PAYMENT]


def test_a_hidden_payment_is_neither_paid_nor_passed_over():
    assert "Строка 3 скрыта" in read(HEADER, ROW, with_cell(4, "7"), hidden=[3], sheet="Лист1")
