"""Which of a policy's words for data cover a type."""

from collections.abc import Iterable
from functools import cached_property

import networkx as nx

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology, within
from policycheck.model.policy import PolicyContent, Practice
from policycheck.policy.graph import ANY_DATA, CATCH_ALL, LISTED, is_ours, practice_graph

UNSPECIFIED = (ANY_DATA, LISTED, CATCH_ALL)
"""The nodes that, said of a recipient, do not tell which data it gets."""
_ALSO_COVERED_BY = {"location.approximate": "location.precise"}
_MANY_PARAGRAPHS = 5


class Terms:
    """The data side of a policy's graph."""

    def __init__(self, report: PolicyContent, catalog: Catalog) -> None:
        self.ontology = catalog.view(Ontology)
        self._practices, self._sentences = report.practices, report.sentences
        self._graph = practice_graph(report, catalog)
        self._incoming: dict[str, list[Practice]] = {}
        self._ancestors: dict[str, frozenset[str]] = {}
        self._covering: dict[str, dict[str, str | None]] = {}

    def about(self, node: str) -> list[Practice]:
        """The practices about a data node, in the order of their sentences."""
        if node not in self._incoming:
            edges = self._graph.in_edges(node, data=True) if node in self._graph else ()
            indices = sorted(edge["practice"] for _, _, edge in edges if "practice" in edge)
            self._incoming[node] = [self._practices[index] for index in indices]
        return self._incoming[node]

    def above(self, node: str) -> frozenset[str]:
        """The ontology's parents of a node, at any distance, and unspecified information."""
        if node not in self._ancestors:
            known = node in self.ontology.types
            above = {ANY_DATA, *nx.ancestors(self.ontology.graph, node)} if known else set()
            self._ancestors[node] = frozenset(above)
        return self._ancestors[node]

    def is_broad(self, node: str) -> bool:
        """Whether it is an umbrella or all data, and not a type or a family."""
        return bool(self._graph.nodes[node]["level"] == "umbrella")

    def is_overstated(self, denial: Practice) -> bool:
        """Whether it denies all collection, or all sharing, in a policy that is full of it.

        Such a sentence is about one feature: "browsing the site needs no personal information".
        """
        is_general = denial.recipient_form in (None, "anyone") and not denial.limited
        if denial.data_type != CATCH_ALL or denial.residual or not is_general:
            return False
        return (self._collecting if denial.party == "first" else self._sharing) >= _MANY_PARAGRAPHS

    def covering(self, data_type: str) -> dict[str, str | None]:
        """Each node whose affirmation covers a type, and why it does so only vaguely."""
        if data_type not in self._covering:
            self._covering[data_type] = self._find_covering(data_type)
        return self._covering[data_type]

    def _find_covering(self, data_type: str) -> dict[str, str | None]:
        exact = sorted(one for one in self.ontology.types if within(one, data_type))
        if data_type in _ALSO_COVERED_BY:
            exact.append(_ALSO_COVERED_BY[data_type])
        covering: dict[str, str | None] = dict.fromkeys(exact)
        parents = sorted(self.above(data_type) - {ANY_DATA}, key=lambda one: (-len(one), one))
        covering |= {one: self._narrowed(one) for one in parents if not self.is_broad(one)}
        # What the policy itself lists under a term is disclosed wherever it uses that term.
        for node in [node for node, vague in covering.items() if not vague]:
            covering |= dict.fromkeys(self._including(node))
        for parent in parents:
            if parent != CATCH_ALL or self._catch_all_covers(data_type):
                covering.setdefault(
                    parent, f"it speaks only of {self.ontology.label(parent)} in general"
                )
        for node, vague in list(covering.items()):
            if LISTED in self._including(node) and covering.get(LISTED, "") is not None:
                covering[LISTED] = vague
        return covering

    def _including(self, node: str) -> list[str]:
        edges = self._graph.in_edges(node, data=True)
        return [parent for parent, _, edge in edges if edge["relation"] == "includes"]

    def _narrowed(self, family: str) -> str | None:
        """ "Health data, such as your steps" gives no warning of a glucose reading."""
        examples = [
            entry
            for entry in self.ontology.types.values()
            if within(entry.id, family) and family in self._including(entry.id)
        ]
        if not examples or not all(example.narrowing for example in examples):
            return None
        return f"its only examples of {self.ontology.label(family)} are {examples[0].label}"

    def _catch_all_covers(self, data_type: str) -> bool:
        return not (self.ontology.is_sensitive(data_type) or self._names_a_type)

    @cached_property
    def _collecting(self) -> int:
        """In how many paragraphs or lists the developer says that it collects a personal type."""
        personal = nx.descendants(self.ontology.graph, CATCH_ALL)
        ours = (p for p in self._practices if is_ours(p) and p.action == "collect")
        return self._paragraphs(p for p in ours if p.data_type in personal)

    @cached_property
    def _sharing(self) -> int:
        """In how many it says that it shares with partners. A list of its SDKs is not that."""
        shared = (p for p in self._practices if is_ours(p) and p.party == "third" and not p.basis)
        return self._paragraphs(p for p in shared if p.recipient and p.recipient_form != "name")

    def _paragraphs(self, practices: Iterable[Practice]) -> int:
        stated = (self._sentences[p.sentence] for p in practices if not p.implied)
        return len({s.block if s.kind == "paragraph" else (s.kind, s.parent) for s in stated})

    @cached_property
    def _names_a_type(self) -> bool:
        return any(is_ours(p) and not self.is_broad(p.data_type) for p in self._practices)
