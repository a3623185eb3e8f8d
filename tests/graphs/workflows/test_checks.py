from pathlib import Path

import pytest
from pydantic import ValidationError

from akcept_graphs.assistant.settings import NamedAssistant
from akcept_graphs.workflows.checks import faults_in
from akcept_security.errors import SetupError
from tests.harness.graphs import example_assistants


async def test_the_check_finds_double_routes_and_graphs_that_do_not_load(new_services):
    names = ("twice_routed", "unsealed", "missing", "ORDER")
    odd = {
        name.lower(): {"graph": f"odd_graphs:{name}", "path": str(Path(__file__).parent)} for name in names
    }

    async with new_services({"assistants": example_assistants() | odd}, working=False) as services:
        found = [f"{each.assistant}: {each.text}" for each in faults_in(services.chat.assistants)]

    expected = [
        "missing: odd_graphs:missing cannot be loaded: AttributeError",
        "order: odd_graphs:ORDER cannot be loaded: it is a dict",
        "twice_routed: node `route` routes by Command and also has an edge to `route_unannounced`",
        "twice_routed: node `route_unannounced` routes by Command and also has an edge to `divide`",
        "unsealed: odd_graphs:unsealed cannot be loaded: the graph has a checkpointer of its own",
    ]
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected


async def test_a_misspelled_tool_stops_the_start(new_services):
    with pytest.raises(SetupError, match=r"assistants\.desk\.tools: `bank\.pay\*` matches no tool"):
        async with new_services({"assistants": {"desk": {"tools": "bank.pay*"}}}, working=False):
            pass


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"graph": "a:b", "prompt": "x"}, "`prompt` has no effect beside `graph`"),
        ({"shows": ["rows"]}, "`shows` has no effect without `graph`"),
        ({"collections": None}, "give `collections` a value"),
        ({"to": []}, "at least 1 item"),
        ({"tools": "bank"}, "write `bank` as connector.tool"),
    ],
)
def test_a_setting_that_would_do_nothing_or_too_much_is_refused(given, words):
    with pytest.raises(ValidationError, match=words):
        NamedAssistant.model_validate(given)


@pytest.mark.parametrize(
    ("assistant", "gated", "asking"),
    [
        ("default", ["tools"], []),
        ("agent", ["tools"], []),
        ("basket", ["purchase"], ["choose"]),
        ("one-order", ["place"], []),
        ("chatting", [], []),
    ],
)
async def test_the_outline_marks_the_nodes_that_can_propose_or_ask(employee, assistant, gated, asking):
    nodes = (await employee.json(f"/assistants/{assistant}/graph"))["nodes"]

    assert [node["name"] for node in nodes if node["gated"]] == gated
    assert [node["name"] for node in nodes if node["asks"]] == asking
