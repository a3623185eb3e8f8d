import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from akcept_graphs.assistant.tool_results import result_text


@pytest.mark.parametrize(
    ("result", "shown"),
    [
        ({"a": 1}, {"a": 1}),
        ([1], {"result": [1]}),
        (None, {"result": None}),
        (Decimal("1.50"), {"result": "1.50"}),
    ],
)
def test_a_small_result_is_one_whole_object(result, shown):
    assert json.loads(result_text(result)) == shown


def test_a_long_list_loses_whole_items_and_keeps_the_fields_beside_it():
    rows = [{"account": f"{number:020}", "sum": "1000.50"} for number in range(1000)]
    shown = json.loads(result_text({"rows": rows, "total": "1000500.00", "next": "page-2"}))
    kept = shown["partial"].pop("rows")
    assert kept == rows[: len(kept)]
    assert len(kept) > 100
    assert shown["partial"] == {"total": "1000500.00", "next": "page-2"}
    assert f"rows: элементов {len(kept)} из 1000" in shown["note"]


def test_what_is_not_json_is_said_to_be_so():
    assert json.loads(result_text("\ud800"))["error"] == "unreadable_result"


_TEXT = st.builds(str.__mul__, st.sampled_from(["я", '"', "\x01", "ab "]), st.integers(0, 1500))
_JSON = st.recursive(
    _TEXT | st.integers(-(2**63), 2**63),
    lambda inner: st.lists(inner) | st.dictionaries(_TEXT, inner),
    max_leaves=20,
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(_JSON)
def test_any_result_fits_and_is_either_whole_or_marked(result):
    text = result_text(result, 1000)
    assert len(text) <= 1000
    assert json.loads(text) in (result, {"result": result}) or json.loads(text)["truncated"]
