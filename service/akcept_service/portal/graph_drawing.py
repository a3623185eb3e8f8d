"""Places a graph's nodes in rows, top to bottom, for an SVG. No outside service or program draws it."""

from collections import defaultdict
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean

from akcept_graphs.workflows.outline import Edge, Node, Outline

HEIGHT = 44
_ROW = 92
_GAP = 28
_MARGIN = 12
_LETTER = 8.5
_LANE = 16

# A node's name, or the bend of an edge that passes through a row.
_Key = str | tuple[Edge, int]


@dataclass(frozen=True)
class Box:
    node: Node
    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    boxes: list[Box]
    # Each edge with its path.
    lines: list[tuple[Edge, str]]


def drawn(outline: Outline) -> Drawing:
    back = _back_edges(outline)
    forward = [edge for edge in outline.edges if edge not in back]
    depth = _depths(outline, forward)
    chains: dict[Edge, list[_Key]] = {
        edge: [
            edge.source,
            *((edge, row) for row in range(depth[edge.source] + 1, depth[edge.target])),
            edge.target,
        ]
        for edge in forward
    }
    rows: dict[int, list[_Key]] = defaultdict(list)
    above: dict[_Key, list[_Key]] = defaultdict(list)
    for node in outline.nodes:
        rows[depth[node.name]].append(node.name)
    for chain in chains.values():
        for upper, key in pairwise(chain):
            above[key].append(upper)
            if isinstance(key, tuple):
                rows[key[1]].append(key)

    inner = max(map(_row_width, rows.values()))
    middle: dict[_Key, float] = {}
    for row in sorted(rows):
        left = _MARGIN + (inner - _row_width(rows[row])) / 2
        # Each goes under what leads to it, so that few edges cross.
        for key in sorted(rows[row], key=lambda key: fmean([middle[each] for each in above[key]] or [0])):
            middle[key], left = left + _width(key) / 2, left + _width(key) + _GAP

    boxes = {
        node.name: Box(
            node, middle[node.name] - _width(node.name) / 2, _top(depth[node.name]), _width(node.name)
        )
        for node in outline.nodes
    }
    lines = [
        (edge, _down([middle[key] for key in chain], depth[edge.source])) for edge, chain in chains.items()
    ]
    lanes = (_MARGIN + inner + _LANE * number for number in range(1, len(back) + 1))
    lines += [
        (edge, _up(boxes[edge.source], boxes[edge.target], lane))
        for edge, lane in zip(back, lanes, strict=True)
    ]
    width = 2 * _MARGIN + inner + _LANE * len(back)
    return Drawing(width, _top(max(rows)) + HEIGHT + 2 * _MARGIN, list(boxes.values()), lines)


def _back_edges(outline: Outline) -> list[Edge]:
    """Those that close a loop, on a walk from the start."""
    leaving: dict[str, list[Edge]] = defaultdict(list)
    for edge in outline.edges:
        leaving[edge.source].append(edge)
    on_path: dict[str, bool] = {}
    back = []

    def walk(name: str) -> None:
        on_path[name] = True
        for edge in leaving[name]:
            if edge.target not in on_path:
                walk(edge.target)
            elif on_path[edge.target]:
                back.append(edge)
        on_path[name] = False

    for node in outline.nodes:
        if node.name not in on_path:
            walk(node.name)
    return back


def _depths(outline: Outline, forward: list[Edge]) -> dict[str, int]:
    sources: dict[str, list[str]] = {node.name: [] for node in outline.nodes}
    for edge in forward:
        sources[edge.target].append(edge.source)
    depth: dict[str, int] = {}
    for name in TopologicalSorter(sources).static_order():
        depth[name] = max((depth[source] + 1 for source in sources[name]), default=0)
    last = outline.nodes[-1].name
    depth[last] = max(row for name, row in depth.items() if name != last) + 1
    return depth


def _width(key: _Key) -> float:
    return max(124, _LETTER * len(key) + 28) if isinstance(key, str) else 0


def _row_width(keys: list[_Key]) -> float:
    return sum(_width(key) + _GAP for key in keys) - _GAP


def _top(row: int) -> float:
    return _MARGIN + row * _ROW


def _down(xs: list[float], first_row: int) -> str:
    path = f"M{xs[0]} {_top(first_row) + HEIGHT}"
    for row, (x, next_x) in enumerate(pairwise(xs), start=first_row + 1):
        between = _top(row) - (_ROW - HEIGHT) / 2
        path += f"V{_top(row - 1) + HEIGHT}C{x} {between} {next_x} {between - 8} {next_x} {_top(row) - 8}"
    return path + "v8"


def _up(source: Box, target: Box, lane: float) -> str:
    """Through the gaps between rows and down the side, so that it crosses no box."""
    start, end = source.x + source.width - 14, target.x + target.width - 14
    return f"M{start} {source.y + HEIGHT}v12H{lane}V{target.y - 18}H{end}v18"
