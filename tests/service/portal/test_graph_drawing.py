import random
from itertools import combinations

import pytest

from akcept_graphs.workflows.outline import Edge, Node, Outline
from akcept_service.portal.graph_drawing import HEIGHT, drawn


@pytest.mark.parametrize("seed", range(20))
def test_any_graph_is_drawn_whole_and_no_box_covers_another(seed):
    chance = random.Random(seed)
    names = ["__start__", *("n" * chance.randint(1, 30) + str(n) for n in range(seed + 1)), "__end__"]
    edges = [Edge(chance.choice(names[:-1]), chance.choice(names[1:])) for _ in range(2 * seed)]
    edges = list(dict.fromkeys(edges))

    drawing = drawn(Outline([Node(name) for name in names], edges))

    assert [box.node.name for box in drawing.boxes] == names
    assert {edge for edge, _ in drawing.lines} == set(edges)
    for box in drawing.boxes:
        assert 0 <= box.x <= drawing.width - box.width
        assert 0 <= box.y <= drawing.height - HEIGHT
    for a, b in combinations(drawing.boxes, 2):
        assert a.y != b.y or a.x + a.width < b.x or b.x + b.width < a.x
