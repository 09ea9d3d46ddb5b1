"""Lays out the picture of data going to recipients."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

TONES = ("plain", "clear", "note", "weak", "strong")
"""From best to worst."""


class DrawnLink(NamedTuple):
    data: str
    recipient: str
    tone: str


class Curve(NamedTuple):
    left: int
    right: int
    tone: str
    path: str
    """SVG path data in a box of 100 by 100."""


class Diagram(NamedTuple):
    data: list[str]
    recipients: list[str]
    curves: list[Curve]


def diagram(links: Iterable[DrawnLink]) -> Diagram:
    """Draw one curve for each pair, in its worst tone, with worse curves on top."""
    ordered = sorted(links, key=lambda link: (TONES.index(link.tone), link))
    tones = {(link.data, link.recipient): link.tone for link in ordered}
    data = sorted({name for name, _ in tones})
    recipients = sorted({name for _, name in tones})
    # Moving each node to the mean place of its neighbours removes most crossings.
    for _ in range(3):
        data = _beside(recipients, tones)
        recipients = _beside(data, [(recipient, name) for name, recipient in tones])
    curves = []
    for name, recipient in sorted(tones, key=lambda pair: TONES.index(tones[pair])):
        left, right = data.index(name), recipients.index(recipient)
        start, end = _height(left, len(data)), _height(right, len(recipients))
        path = f"M0 {start}C50 {start} 50 {end} 100 {end}"
        curves.append(Curve(left, right, tones[name, recipient], path))
    return Diagram(data, recipients, curves)


def _beside(fixed: list[str], pairs: Iterable[tuple[str, str]]) -> list[str]:
    places = {name: place for place, name in enumerate(fixed)}
    neighbours: dict[str, list[int]] = {}
    for name, other in pairs:
        neighbours.setdefault(name, []).append(places[other])
    return sorted(neighbours, key=lambda name: (fmean(neighbours[name]), name))


def _height(place: int, total: int) -> float:
    return round(100 * (place + 0.5) / total, 2)
