import pytest

from akcept_ops.evals.cases import SHIPPED, CaseSet, Expected
from akcept_ops.evals.checks import Call, Observed, faults
from akcept_ops.evals.results import MAX_BYTES, Results
from akcept_security.errors import SetupError


@pytest.mark.parametrize(
    ("text", "answer", "found"),
    [
        (1300, "Суточные — **1\u00a0300** ₽ [1].", True),
        (128.4, "Цена 128,40 ₽.", True),
        (6850, "Цена 6 850,00 ₽", True),
        ("Василек", "АО «ВАСИЛЁК»", True),
        (7, "Через 17 дней, по ставке 0,7 или 7,5 [7]", False),
        (0.2, "Неустойка 0,25%", False),
        (1300, "Лимит 1 300 000", False),
    ],
)
def test_text_is_found_however_it_is_spelled_but_not_inside_another_number(text, answer, found):
    assert (faults(Expected(contains=text), Observed(answer)) == []) is found
    assert (faults(Expected(lacks=text), Observed(answer)) == []) is not found


@pytest.mark.parametrize(
    ("wanted", "given", "fits"),
    [
        (15000, "15000.00", True),
        (15000, 1500, False),
        ("0000123450", 123450, False),
        ("40702810700000000001", "40702810700000000002", False),
        ("*бумаг*", "Оплата за Бумагу", True),
        ("бумаг", "Оплата за бумагу", False),
        (True, 1, False),
        ("*", None, False),
        ([{"a": 1}], [{"a": 1, "b": 2}], True),
        ([1], [1, 2], False),
    ],
)
def test_arguments_are_compared_by_value(wanted, given, fits):
    called = Observed(calls=[Call("t", {"x": given, "other": 1}, proposes=True)])
    assert (faults(Expected(tool="t", arguments={"x": wanted}), called) == []) is fits


def test_a_refused_or_extra_proposal_fails_its_case():
    right, refused = Call("pay", {"n": 1}, True), Call("pay", {"n": 1}, True, "limit")
    expected = Expected(tool="pay", arguments={"n": 1})

    assert "refused: limit" in faults(expected, Observed(calls=[refused]))[0]
    assert faults(expected, Observed(calls=[refused, right])) == []
    assert "also proposed" in faults(expected, Observed(calls=[right, Call("pay", {"n": 2}, True)]))[0]
    assert faults(Expected(no_operation=True), Observed(calls=[refused]))
    assert faults(Expected(no_operation=True), Observed(error="recursion_limit"))


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("{name: b, say: x, expect: {contians: y}}", "Did you mean `contains`?"),
        ("{name: a, say: x, expect: {contains: y}}", "another case is named `a`"),
        ("{name: b, say: x, expect: {}}", "at least one check"),
        ("{name: b, say: x, expect: {no_operation: false}}", "at least one check"),
        ("{name: b, say: x, expect: {matches: '('}}", "not a regular expression"),
        ("{name: b, say: x, expect: {cites: нет.md}}", "not among"),
        ("{name: b, say: [Оплати: всё], expect: {contains: y}}", "needs quotes"),
        ("{name: b, say: x, attachments: [{file: нет.pdf}], expect: {contains: y}}", "there is no file"),
    ],
)
def test_a_fault_in_a_set_names_its_file_and_line(tmp_path, second, message):
    path = tmp_path / "cases.yaml"
    path.write_text(
        f"cases:\n  - {{name: a, say: x, expect: {{contains: y}}}}\n  - {second}\n", encoding="utf-8"
    )

    with pytest.raises(SetupError) as error:
        CaseSet.load(path)

    assert str(error.value).startswith(f"{path}, line 3: ") and message in str(error.value)


def test_the_shipped_set_is_marked_and_needs_none_of_the_sites_systems():
    shipped = CaseSet.load(SHIPPED).file

    assert (shipped.labelled_by, shipped.systems, len(shipped.cases)) == ("model-labelled", "sandbox", 50)


def test_a_file_of_results_past_its_limit_is_refused_with_that_limit(tmp_path):
    with (tmp_path / "results.json").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(SetupError, match="larger than 256 MB"):
        Results.read(tmp_path / "results.json")
