"""The practices of a policy and the data-type ontology as one graph.

Nodes have `kind` (`data` or `party`) and `label`. A data node is named by its type's id and has
`level` (`type`, `family` or `umbrella`). A party node has `party`.

Edges have `relation`: `covers` (the ontology), `includes` (the policy's own "such as") or
`practice`, which leads from a party to the data. A practice's edge has `choice` and
`retention_days` where the policy states them. Every attribute is a string, number or boolean.
"""

import networkx as nx

from policycheck.catalog import Catalog, load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.model.policy import PolicyContent, Practice

FIRST_PARTY = "party:first"
ANY_DATA = "information"
"""The node for unspecified information."""
LISTED = "listed information"
"""The node for "the information that we collect". It includes each type that the policy lists."""
CATCH_ALL = "personal"
CRASHES = "diagnostics.crashes"
"""The one type that also states a purpose, and that holds others: a report lists a device model."""


def practice_graph(report: PolicyContent, catalog: Catalog | None = None) -> "nx.MultiDiGraph[str]":
    """Return the graph from which verdicts are read."""
    ontology = (catalog or load_catalog()).view(Ontology)
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for entry in ontology.types.values():
        graph.add_node(entry.id, kind="data", label=entry.label, level=entry.kind)
    graph.add_node(ANY_DATA, kind="data", label="unspecified information", level="umbrella")
    graph.add_node(FIRST_PARTY, kind="party", label="we", party="first")
    for parent, child in ontology.graph.edges:
        graph.add_edge(parent, child, relation="covers")
    for edge in report.inclusions:
        parent, child = _data(graph, edge.parent), _data(graph, edge.data_type)
        graph.add_edge(parent, child, relation="includes", sentence=edge.sentence)
    if any(data_node(practice) == LISTED for practice in report.practices):
        graph.add_node(LISTED, kind="data", label="the listed information", level="umbrella")
        listed = {data_node(p): p.sentence for p in reversed(report.practices) if is_ours(p)}
        for node in sorted(listed.keys() - {ANY_DATA, LISTED, CATCH_ALL}):
            graph.add_edge(LISTED, _data(graph, node), relation="includes", sentence=listed[node])
    for index, practice in enumerate(report.practices):
        graph.add_edge(
            _party(graph, practice),
            _data(graph, data_node(practice)),
            relation="practice",
            practice=index,
            action=practice.action,
            denied=practice.denied,
            sentence=practice.sentence,
            purposes=", ".join(practice.purposes),
            **practice.model_dump(include={"choice", "retention_days"}, exclude_none=True),
        )
    return graph


def data_node(practice: Practice) -> str:
    """The node of the data that a practice is about."""
    if practice.refers and not practice.denied and practice.data_type == CATCH_ALL:
        return LISTED
    return ANY_DATA if practice.unspecified else practice.data_type


def affirms(practice: Practice) -> bool:
    """Whether it says that data leaves the device."""
    return not (practice.denied or practice.on_device or practice.action == "delete")


def is_ours(practice: Practice) -> bool:
    """Whether it says that the developer gets the data. What we share, we also collect."""
    is_handled = practice.party == "first" or practice.action == "share"
    return affirms(practice) and is_handled and not is_handover(practice)


def is_handover(practice: Practice) -> bool:
    """Whether it says that the user passes data on, to no company in particular."""
    is_directed = practice.basis == "user_directed" and practice.recipient_form != "name"
    return affirms(practice) and is_directed


def _data(graph: "nx.MultiDiGraph[str]", node: str) -> str:
    # A stored report may hold a type from a rules folder that is not in force now.
    if node not in graph:
        graph.add_node(node, kind="data", label=node, level="type")
    return node


def _party(graph: "nx.MultiDiGraph[str]", practice: Practice) -> str:
    if practice.party == "first":
        return FIRST_PARTY
    label = practice.recipient or "third parties"
    node = f"recipient:{label}"
    graph.add_node(node, kind="party", label=label, party="third")
    return node
