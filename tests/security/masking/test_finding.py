"""What is hidden and what is left alone. Every name and number here is made up."""

import re

import pytest

from akcept_security.masking.masker import Masker
from akcept_security.masking.pseudonyms import Pseudonyms

MASKER = Masker()


def marked(text: str) -> str:
    for finding in reversed(MASKER.find(text)):
        text = f"{text[: finding.start]}<{text[finding.start : finding.end]}>{text[finding.end :]}"
    return text


NAMES = [
    "Переведи 500 рублей <Иванову> <Ивану> <Петровичу>",
    "скинь отчёт <маше> <кузнецовой> до пятницы",
    "Получатель: <Шевченко> <О.В.>",
    "Согласовано с <А. С.> <Петровой>",
    "Оплати счёт ИП <Мороз>",
    "ФИО: <Борщ> <Вера>",
    "Клиент <Мамедов> <Эльдар> <Рашид> <оглы> ждёт",
    "Позвони <Анне-Марии> <Римской-Корсаковой>",
    "Премию получит <Абдулхакимова> <Гульчехра>",
    "Директор <Джон> <Маккормик> подписал договор",
    "Оформи отпуск <Семёну> <Королёву> с 5 марта",
    "Позвони <Вере> завтра",
    "Переведи 500 <Саше>, а <Максим> подождёт",
    "Уважаемый <Иван> <Петрович>!",
    "<Роман> <Волков> уволился",
]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("expected", NAMES)
def test_names_are_found_in_any_case(expected, case):
    assert marked(case(re.sub("[<>]", "", expected))) == case(expected)


@pytest.mark.parametrize(
    "expected",
    [
        "Заявление от <Заяц> <Ольги> <Сергеевны>",
        "Ждём на улице. <Сидоров> опаздывает, с 2026 г. <Орлова> тоже",
        "Держатель <IVAN> <PETROV>",
        "Send it to <Sergey> <Smirnov>, please",
        "<Хамид> <Карзай> прибыл.\n<Карзай> молчал.",
        "<Андреи\u0306> <Ивано\u0301в> пришёл",
        "<Сидоров>\u00a0<Пётр>;отдел кадров\r\n<Орлова>\t<Нина>",
        "ООО Ромашка, директор <Сидоров>",
        "договор_<Сидоров>_<Пётр>.pdf",
    ],
)
def test_names_are_found_as_people_type_them(expected):
    assert marked(re.sub("[<>]", "", expected)) == expected


NUMBERS = {
    "PASSPORT": [
        "паспорт <45 10 123456>",
        "паспорт РФ <4510 №123456>, выдан ОВД",
        "Паспорт: серия <4510> номер <123456>",
        "серия <45 10>, номер <123456>",
        "паспорт номер <123456> серия <4510>",
        "паспорт <4510123456>, переведи 150000",
        "<4510 123456> выдан 01.02.2015",
        "мои данные <45 10 123456>",
        "загранпаспорт <75 1234567>",
    ],
    "SNILS": [
        "<112-233-445 95>",
        "<112-233-445-95>",
        "<112 233 445 95>",
        "вот <11223344595>",
        "СНИЛС <11223344500>",
        "снилс:<112 233 445 00>",
    ],
    "INN": ["<500100732259>", "ИНН <5001 0073 2259>", "ИНН<500100732250>", "инн <50 01 007322 59>"],
    "CARD": [
        "<2200 1234 5678 9019>",
        "<4111-1111-1111-1111>",
        "на <4111111111111111> 500 рублей",
        "карта <4276 0000 1111 2223> 100",
        "переведи 1000 <4111\u00a01111\u00a01111\u00a01111>",
    ],
    "OMS": ["полис ОМС <7758 4108 7100 0123>", "омс <775841 0871000123>"],
    "ACCOUNT": ["р/с <40817810099910004312>", "<40702 810 2 0000 0000001>", "<40817.810.0.9991.0004312>"],
    "PHONE": [
        "<8 (916) 123-45-67>",
        "<+7 916 123 45 67>",
        "<+7(916)1234567>, <89161234568> <9161234569>",
        "<8-916-123-45-67>.",
        "<916 123-45-67>",
        "<(495) 123-45-67>",
        "тел. <123-45-67>",
        "<+375 29 123-45-67>",
        "<8.916.123.45.67>",
        "по номеру <79161234567> 500 руб",
        "1.<89161234567>",
        "(<89161234567>)",
    ],
    "EMAIL": ["<ivan.petrov+bank@mail.example.ru>.", "почта:<иван@почта.рф>, спасибо", "(<A_B@EXAMPLE.COM>)"],
}


@pytest.mark.parametrize(("kind", "expected"), [(kind, text) for kind in NUMBERS for text in NUMBERS[kind]])
def test_numbers_and_addresses_are_found_as_people_type_them(kind, expected):
    text = re.sub("[<>]", "", expected)
    assert marked(text) == expected
    assert {finding.kind for finding in MASKER.find(text)} == {kind}


BUSINESS = [
    "Купи 10 лотов Сбера",
    "ФИО;Должность;Телефон\nФамилия\tОтдел",
    "Купи 10 лотов Сбера По Рынку, 5 лотов Астры и продай Распадскую",
    "Паспорт изделия потерян, нужно 150000 на новый",
    "Продай 5 лотов SBER и 3 лота GAZP по 283.15",
    "Купи акции Лукойла, Яндекса, Магнита, Полюса и Норникеля",
    "Сколько стоит Газпром? А Роснефть, Татнефть, Новатэк, Аэрофлот, Северсталь?",
    "Переведи 1 500,50 руб. ООО Ромашка, ИНН 7707083893, КПП 773601001, БИК 044525225",
    "Оплати счёт № 123456 от 15.03.2026 в ООО «Ромашка» на 9 161 234 567 рублей",
    "ИНН/КПП 7707083893/773601001, ОГРН 1027700132195, к/с 30101810400000000225",
    "Заплати ООО «Виктория» и АО Светлана, офис на ул. Гагарина, г. Владимир",
    "Выручка 89161234567 руб., сумма 9000000000, остаток 79 161 234 567",
    "Отчёты за 2021 2022 2023 2024 годы, срок 8 марта, 1 мая или 30 августа 2026-08-30 12:30:45",
    "Заказ 9161234567, курс 0.89161234567, id 550e8400-e29b-41d4-a716-446655440000",
    "Пополни телефон на 150000 и карту на 2 500 000",
    "привет, как дела? скинь плиз отчет по тикетам, дедлайн горит",
    "ок спс, щас гляну дашборд и отпишусь, логин не пашет, админ молчит",
    "есть надежда, что завтра мороз спадет, а вера в рынок вернется",
    "нужно закрыть пару инвойсов и фьючерсов, биткоин и стейблкоин не трогай",
    "Покажи портфель. Какой баланс? Отмени заявку. Подтверждаю. Спасибо!",
    "Сколько дней отпуска положено по Трудовому кодексу в Москве, т. е. в главном офисе?",
    "Buy 10 lots of Sberbank, then check the margin and the admin login. Mark it as done.",
    "Переведи деньги в Тинькофф или Альфа-Банк, купи ОФЗ 26238 и Озон",
    "ACCOUNT_TYPES и CARD_LIMIT, phone_1",
]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("text", BUSINESS)
def test_business_requests_and_small_talk_pass_unchanged(text, case):
    assert marked(case(text)) == case(text)


def test_keys_say_what_the_values_of_json_are():
    personal = {
        "lastName": "Борщ",
        "passport": {"series": "4510", "number": 654321},
        "snils": "11223344500",
        "phones": [4951234567, 79161234567.0],
        "Сидоров Пётр": "+7 916 000-11-22",
    }
    business = {
        "inn": "7707083893",
        "amount": 9161234560,
        "createdAt": 1767225600,
        "paid": True,
        "note": None,
    }
    table = Pseudonyms()
    (masked,) = MASKER.mask_all([{"client": personal, "payment": business}], table)
    assert masked["payment"] == business
    assert not re.search("[0-9а-я]", str(masked["client"]))
    assert table.restore_json(masked) == {"client": personal, "payment": business}


def test_a_column_of_passports_is_found_by_its_heading():
    rows = "".join(f"отдел продаж;{number}\n" for number in ["4510 123456"] * 5 + ["4511654321"])
    assert not re.search("[0-9]", MASKER.redact(f"Отдел;Паспорт\n{rows}"))
