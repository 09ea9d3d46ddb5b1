"""Lays out the practice graph: data on the left, and who handles it on the right.

A long policy has a thousand practices, so the overview joins data types into their groups and
recipients into their kinds. A view of one data type or sentence names each party.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.model.policy import Practice
from policycheck.model.prose import capital, count
from policycheck.policy.explain import names
from policycheck.report.content import wording
from policycheck.report.markup.diagram import DrawnLink, diagram

COMPANY = "The company"
STYLES = {
    "own": "the company collects, uses or keeps",
    "shared": "someone else gets it",
    "optional": "only with consent, or with an opt-out",
    "denied": "promised not to happen",
}
MOST_PARTIES = 24
_ROW = 46
_KINDS = {
    "advertising": "Advertising companies",
    "analytics": "Analytics companies",
    "attribution": "Analytics companies",
    "crash_reporting": "Analytics companies",
    "social": "Social networks",
    "payment": "Payment companies",
}
_BASES = {
    "legal": "Authorities",
    "merger": "A buyer of the company",
    "user_directed": "Those whom you choose",
}
_CHOICES = {"consent": "with consent", "opt_out": "with an opt-out"}


class Vertex(NamedTuple):
    key: str
    label: str
    note: str
    y: float
    sentence: int


class Edge(NamedTuple):
    data: int
    party: int
    style: str
    title: str
    sentence: int


class Drawing(NamedTuple):
    data: list[Vertex]
    parties: list[Vertex]
    edges: list[Edge]
    height: int
    left_out: int
    """Parties for which there was no room."""


Grouped = dict[str, list[Practice]]


def overview(practices: Sequence[Practice]) -> Drawing:
    """Draw what the policy affirms, by group of data and kind of recipient."""
    affirmed = [p for p in practices if not p.denied and p.action != "delete"]
    data, parties = grouped(affirmed, names.data_group), grouped(affirmed, party_kind)
    order = diagram({DrawnLink(names.data_group(p), party_kind(p), "note") for p in affirmed})
    return _draw(
        {key: data[key] for key in order.data},
        {key: parties[key] for key in sorted(order.recipients, key=lambda key: key != COMPANY)},
        _types_in_group,
        _members,
    )


def focus(practices: Sequence[Practice]) -> Drawing:
    """Draw a few practices in full."""
    data = dict(sorted(grouped(practices, names.data_id).items()))
    return _draw(data, by_party(practices), lambda _: "", describe)


def by_party(practices: Iterable[Practice]) -> Grouped:
    """The company first, then the others by how often they are named. Denials stand apart."""
    parties = grouped(practices, lambda p: party_name(p) + "\n" * p.denied)
    order = sorted(parties, key=lambda key: (parties[key][0].party != "first", -len(parties[key])))
    return {key: parties[key] for key in order}


def grouped(practices: Iterable[Practice], key: Callable[[Practice], str]) -> Grouped:
    result: Grouped = {}
    for practice in practices:
        result.setdefault(key(practice), []).append(practice)
    return result


def data_label(data_id: str) -> str:
    unspecified = data_id == names.UNSPECIFIED
    return "Unspecified information" if unspecified else capital(wording.data_label(data_id))


def party_name(practice: Practice) -> str:
    return COMPANY if practice.party == "first" else capital(names.recipient_name(practice))


def party_kind(practice: Practice) -> str:
    if practice.party == "first":
        return COMPANY
    if practice.basis in _BASES:
        return _BASES[practice.basis]
    if practice.recipient_kinds:
        return _KINDS.get(practice.recipient_kinds[0], "Service providers")
    if practice.recipient_form in ("name", "kind"):
        return "Other companies"
    return "Unnamed third parties"


def describe(practices: Sequence[Practice]) -> str:
    """As "collected, kept · with consent · 2 years · for analytics"."""
    verbs = _verbs(practices)
    if all(practice.denied for practice in practices):
        if any(practice.on_device for practice in practices):
            return "stays on the device"
        return "not " + " or ".join(verbs)
    purposes = Counter(
        purpose for practice in practices for purpose in names.purpose_names(practice)
    )
    chosen = {practice.choice for practice in practices}
    choices = " or ".join(words for choice, words in _CHOICES.items() if choice in chosen)
    days = sorted({p.retention_days for p in practices if p.retention_days})
    parts = [
        ", ".join(verbs),
        f"in part {choices}" if choices and None in chosen else choices,
        " to ".join(names.period(n) for n in dict.fromkeys(days[:1] + days[-1:])),
        "for " * bool(purposes) + ", ".join(purpose for purpose, _ in purposes.most_common()),
    ]
    return " · ".join(filter(None, parts))


def _verbs(practices: Sequence[Practice]) -> list[str]:
    actions = {practice.action for practice in practices}
    return [verb for action, verb in names.DONE.items() if action in actions]


def _members(practices: Sequence[Practice]) -> str:
    """What the company does, or who belongs to a kind of recipient."""
    if practices[0].party == "first":
        return ", ".join(_verbs(practices))
    counts = Counter(names.recipient_name(practice) for practice in practices)
    members = ", ".join(name for name, _ in counts.most_common())
    return "" if members.casefold() in party_kind(practices[0]).casefold() else members


def _types_in_group(practices: Sequence[Practice]) -> str:
    ontology = load_catalog().view(Ontology)
    types = Counter(names.data_name(p, ontology) for p in practices if "." in p.data_type)
    return ", ".join(name for name, _ in types.most_common())


def _draw(
    data: Grouped,
    all_parties: Grouped,
    data_note: Callable[[Sequence[Practice]], str],
    party_note: Callable[[Sequence[Practice]], str],
) -> Drawing:
    parties = dict(list(all_parties.items())[:MOST_PARTIES])
    height = _ROW * max(len(data), len(parties))
    places = {id(p): place for place, found in enumerate(data.values()) for p in found}
    left = _column(data, data_label, data_note, height)
    right = _column(parties, str.strip, party_note, height)
    edges = []
    for party, found in enumerate(parties.values()):
        by_data: dict[int, list[Practice]] = {}
        for practice in found:
            by_data.setdefault(places[id(practice)], []).append(practice)
        for place, same in by_data.items():
            title = f"{left[place].label} → {right[party].label}: {describe(same)}"
            title += f" ({count(len({p.sentence for p in same}), 'sentence')})"
            edges.append(Edge(place, party, _style(same), title, same[0].sentence))
    return Drawing(left, right, edges, height, len(all_parties) - len(parties))


def _column(
    members: Grouped,
    label: Callable[[str], str],
    note: Callable[[Sequence[Practice]], str],
    height: int,
) -> list[Vertex]:
    return [
        Vertex(
            key,
            label(key),
            note(found),
            round(height * (n + 0.5) / len(members)),
            found[0].sentence,
        )
        for n, (key, found) in enumerate(members.items())
    ]


def _style(practices: Sequence[Practice]) -> str:
    if practices[0].denied:
        return "denied"
    if all(practice.choice for practice in practices):
        return "optional"
    return "own" if practices[0].party == "first" else "shared"
