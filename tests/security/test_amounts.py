from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from akcept_security.amounts import Money, in_figures, in_words, parse_amount
from akcept_security.errors import Invalid


@pytest.mark.parametrize(
    ("typed", "amount", "currency"),
    [
        *[(f"1{space}500,50 руб.", "1500.50", "RUB") for space in " \u00a0\u202f\u2009"],
        ("1500р", "1500", "RUB"),
        ("1500-50", "1500.50", "RUB"),
        ("1,5 млн", "1500000", "RUB"),
        ("15 тыс.", "15000", "RUB"),
        ("15 ТЫС. РУБ.", "15000", "RUB"),
        ("70 161 рубль 00 копеек", "70161", "RUB"),
        ("10 руб. 5 коп.", "10.05", "RUB"),
        ("83.23", "83.23", "RUB"),
        ("0.500", "0.5", "RUB"),
        ("1500.500", "1500.5", "RUB"),
        ("1,500,000", "1500000", "RUB"),
        ("1.500.000,25", "1500000.25", "RUB"),
        ("$1,500.25", "1500.25", "USD"),
        ("2 млрд долларов США", "2000000000", "USD"),
        ("100 KZT", "100", "KZT"),
        ("100KZT", "100", "KZT"),
        (" 7 евро ", "7", "EUR"),
    ],
)
def test_sums_are_read_as_typed(typed, amount, currency):
    assert parse_amount(typed) == Money(Decimal(amount), currency)


@pytest.mark.parametrize("typed", ["1.500", "1,500", "100,000 руб.", "1,234 млн"])
def test_an_ambiguous_sum_is_refused_with_spellings_that_are_read(typed):
    with pytest.raises(Invalid) as refused:
        parse_amount(typed)
    assert refused.value.code == "ambiguous_amount"
    large, small = refused.value.text.en.split("Write ")[1].removesuffix(".").split(" or ")
    assert parse_amount(large).amount == parse_amount(small).amount * 1000


@pytest.mark.parametrize(
    "typed",
    [
        *["", "-5", "010", "1e6", "NaN", "1_000", "0x10", "09:00", "1 50", "15 00 000", "1,5,0", "1.500.25"],
        *["10²", "100-200", "10-15 тыс", "5 попугаев", "$5 руб", "1,5 руб 20 коп", "5 USD 20 коп", "1" * 16],
        *["0.1234567891", "1" * 500, "١٢٣"],
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(Invalid, match="invalid_amount"):
        parse_amount(typed)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.decimals(0, 10**14, places=2), st.sampled_from(["RUB", "USD", "KZT"]))
def test_figures_read_back_in_both_languages(amount, currency):
    money = Money(abs(amount), currency)
    assert [parse_amount(text) for text in in_figures(money)] == [money, money]


@pytest.mark.parametrize(
    ("amount", "currency", "ru", "en"),
    [
        (
            "1500",
            "RUB",
            "Одна тысяча пятьсот рублей 00 копеек",
            "One thousand five hundred roubles 00 kopecks",
        ),
        ("21.01", "RUB", "Двадцать один рубль 01 копейка", "Twenty-one roubles 01 kopeck"),
        ("112.22", "USD", "Сто двенадцать долларов 22 цента", "One hundred and twelve dollars 22 cents"),
        ("2.005", "RUB", "Два и 005/1000 RUB", "Two and 005/1000 RUB"),
        ("3.5", "KZT", "Три и 50/100 KZT", "Three and 50/100 KZT"),
    ],
)
def test_sums_in_words_are_never_rounded(amount, currency, ru, en):
    assert in_words(Money(Decimal(amount), currency)) == (ru, en)
