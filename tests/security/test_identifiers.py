from functools import partial

import pytest

from akcept_security.identifiers import is_account, is_inn, is_snils, passes_luhn


@pytest.mark.parametrize(
    ("check", "good"),
    [
        (is_inn, "7707083893"),
        (is_inn, "500100732259"),
        (is_snils, "11223344595"),
        (passes_luhn, "4111111111111111"),
        (partial(is_account, bik="044525225"), "30101810400000000225"),
        (partial(is_account, bik="044525901"), "40702810700000000001"),
    ],
)
def test_a_number_passes_with_its_own_check_digit_and_in_no_other_form(check, good):
    assert [digit for digit in "0123456789" if check(good[:-1] + digit)] == [good[-1]]
    full_width = "".join(chr(0xFF10 + int(digit)) for digit in good)
    assert not any(map(check, ["", good[:5], f"{good}\n", f" {good}", full_width]))


def test_an_account_belongs_to_its_bank_unless_it_is_the_treasurys():
    assert not is_account("40702810700000000001", "044525225")
    assert is_account("03100643000000018500", "017003983")
