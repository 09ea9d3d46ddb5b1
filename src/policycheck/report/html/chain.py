"""The page for a chain, and the layout of its picture.

The nodes stand in one column, so that the picture fits a phone and a sheet of paper however long
the chain is. A box has a line for each link that leaves it, and each arrow runs in a lane beside
the column. So no label can cover another, and no arrow crosses a box.
"""

from collections import defaultdict
from itertools import count
from textwrap import shorten
from typing import NamedTuple

import networkx as nx

from policycheck.model.chain import ChainReport, Hop
from policycheck.report.content import chain, wording
from policycheck.report.markup.diagram import TONES
from policycheck.report.markup.page import page

WIDTH = 250
_LINE, _LINK, _GAP, _LANE, _MARGIN = 17, 24, 16, 16, 4
_NAME_LENGTH, _LABEL_LENGTH = 26, 30

Place = tuple[str, bool]
"""A name, and whether it lies outside the chain."""
Pair = tuple[Place, Place]


class Box(NamedTuple):
    y: int
    height: int
    lines: tuple[str, ...]
    style: str
    title: str


class Arrow(NamedTuple):
    path: str
    y: int
    label: str
    tone: str
    title: str
    anchor: str
    """Its worst finding, or else its first row in the table."""


class Picture(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    arrows: list[Arrow]


def view(report: ChainReport) -> str:
    return page("chain.html.j2", report=report, picture=picture(report), width=WIDTH, chain=chain)


def picture(report: ChainReport) -> Picture:
    pairs: dict[Pair, list[Hop]] = defaultdict(list)
    for hop in report.hops:
        pairs[(hop.sender, False), (hop.receiver, hop.outside)].append(hop)
    boxes: list[Box] = []
    starts: dict[Pair, int] = {}
    ends: dict[Pair, int] = {}
    y = _MARGIN
    for place in _order([(node.name, False) for node in report.nodes], list(pairs)):
        lines, style, title = _caption(report, place)
        arriving, leaving = ([pair for pair in pairs if pair[end] == place] for end in (1, 0))
        head = max(_LINE * len(lines) + 12, 12 * (len(arriving) + 1))
        ends |= {pair: y + head * n // (len(arriving) + 1) for n, pair in enumerate(arriving, 1)}
        starts |= {pair: y + head + _LINK * n + 8 for n, pair in enumerate(leaving)}
        boxes.append(Box(y, head + _LINK * len(leaving), lines, style, title))
        y += boxes[-1].height + _GAP
    lanes = _lanes({pair: sorted((starts[pair], ends[pair])) for pair in pairs})
    return Picture(
        width=WIDTH + _LANE * (max(lanes.values(), default=0) + 2) + 2 * _MARGIN,
        height=y - _GAP + _MARGIN,
        boxes=boxes,
        arrows=[
            _arrow(report, pairs[pair], starts[pair], ends[pair], lanes[pair]) for pair in pairs
        ],
    )


def _order(nodes: list[Place], edges: list[Pair]) -> list[Place]:
    """Senders before their receivers, as far as cycles allow, and outsiders close to them."""
    graph: nx.DiGraph[Place] = nx.DiGraph()
    graph.add_nodes_from(nodes)
    for start, end in edges:
        if end not in graph or not nx.has_path(graph, end, start):
            graph.add_edge(start, end)
    return list(nx.lexicographical_topological_sort(graph, key=lambda place: not place[1]))


def _lanes(spans: dict[Pair, list[int]]) -> dict[Pair, int]:
    """Short arrows take the inner lanes, and arrows that do not meet share one."""
    lanes: dict[Pair, int] = {}
    for pair in sorted(spans, key=lambda pair: spans[pair][1] - spans[pair][0]):
        top, bottom = spans[pair]
        taken = {
            n for other, n in lanes.items() if spans[other][0] <= bottom and top <= spans[other][1]
        }
        lanes[pair] = next(lane for lane in count() if lane not in taken)
    return lanes


def _caption(report: ChainReport, place: Place) -> tuple[tuple[str, ...], str, str]:
    """A box's lines, style and title."""
    name, outside = place
    if outside:
        return (_cut(name, _NAME_LENGTH), "not in the chain"), "outside", name
    node = next(node for node in report.nodes if node.name == name)
    lines = _cut(name, _NAME_LENGTH), _cut(node.company, _LABEL_LENGTH), chain.evidence(node)
    return lines, "read" if node.code_read else "unread", f"{name} ({node.company})"


def _arrow(report: ChainReport, hops: list[Hop], start: int, end: int, lane: int) -> Arrow:
    data = [wording.data_label(hop.data_type, report.labels) for hop in hops]
    label = _cut(data[0], _LABEL_LENGTH) + (f" +{len(data) - 1}" if data[1:] else "")
    tones = (
        hop.severity
        or ("note" if chain.sender_verdict(hop) in ("not judged", "unverified") else "clear")
        for hop in hops
    )
    numbers = [number for hop in hops for number, _ in chain.findings(report, hop)]
    return Arrow(
        path=f"M{WIDTH} {start}H{WIDTH + _LANE * (lane + 2)}V{end}H{WIDTH + 3}",
        y=start,
        label=label,
        tone=max(tones, key=TONES.index),
        title=f"{hops[0].sender} → {hops[0].receiver}: {', '.join(data)}",
        anchor=f"f{min(numbers)}" if numbers else f"h{report.hops.index(hops[0]) + 1}",
    )


def _cut(name: str, length: int) -> str:
    words = shorten(name, length, placeholder="…")
    return words if words != "…" else f"{name[: length - 1]}…"
