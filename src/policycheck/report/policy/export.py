"""The practice graph as a file: GraphML, node-link JSON or SVG."""

import json
from typing import TYPE_CHECKING

from policycheck.report.policy.selection import PolicySelection
from policycheck.report.text import plain

if TYPE_CHECKING:
    import networkx as nx

_DETAILS = {"choice", "retention_days", "basis"}


def graphml(selection: PolicySelection) -> str:
    import networkx as nx

    lines = nx.generate_graphml(_graph(selection), named_key_ids=True)
    return "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *lines, ""])


def node_link(selection: PolicySelection) -> str:
    """What `networkx.node_link_graph(data, edges="edges")` reads."""
    graph = _graph(selection)
    data = {
        "directed": True,
        "multigraph": True,
        "graph": {},
        "nodes": [{"id": node, **values} for node, values in graph.nodes(data=True)],
        "edges": [
            {"source": source, "target": target, "key": key, **values}
            for source, target, key, values in graph.edges(keys=True, data=True)
        ],
    }
    return json.dumps(data, indent=2) + "\n"


def svg(selection: PolicySelection) -> str:
    from policycheck.report.markup.page import page
    from policycheck.report.policy import drawing

    draw = drawing.focus if selection.focused else drawing.overview
    return page("policy/graph.svg.j2", drawing=draw(selection.practices()), styles=drawing.STYLES)


def _graph(selection: PolicySelection) -> "nx.MultiDiGraph[str]":
    """The policy's graph, or the selected part, with what a reader needs who lacks the report."""
    import networkx as nx

    policy, whole = selection.policy, selection.policy.graph()
    edges = [
        (source, target, values)
        for source, target, values in whole.edges(data=True)
        if "practice" not in values or selection.holds(policy.practices[values["practice"]])
    ]
    stated = {node for *ends, values in edges if "practice" in values for node in ends}
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for node, values in whole.nodes(data=True):
        if node in stated or not selection.focused:
            graph.add_node(plain(node), **{**values, "label": plain(values["label"])})
    for key, (source, target, values) in enumerate(edges):
        if "practice" in values:
            practice = policy.practices[values["practice"]]
            values |= practice.model_dump(include=_DETAILS, exclude_none=True)
        if "sentence" in values:
            values["text"] = plain(policy.sentences[values["sentence"]].text)
        if plain(source) in graph and plain(target) in graph:
            graph.add_edge(plain(source), plain(target), key, **values)
    return graph
