"""The graph of the whole chain, and the ways that data takes through it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

from policycheck.catalog import Catalog
from policycheck.catalog.code.devices import UNTYPED
from policycheck.catalog.ontology import Ontology, within
from policycheck.checks.chain.links import CONFIDENCES
from policycheck.checks.chain.members import Member
from policycheck.model.app import Flow
from policycheck.model.base import Confidence
from policycheck.model.chain import Hop
from policycheck.policy.recipients import Recipient, Recipients

_START = -1


@dataclass(frozen=True)
class Route:
    """Hops that one type of data takes, one after another."""

    data_type: str
    hops: tuple[Hop, ...]

    @property
    def last(self) -> Hop:
        return self.hops[-1]

    @cached_property
    def path(self) -> tuple[str, ...]:
        return (self.hops[0].sender, *(hop.receiver for hop in self.hops))

    @property
    def flows(self) -> tuple[Flow, ...]:
        """The best flow of each hop that has one."""
        return tuple(hop.flows[0] for hop in self.hops if hop.flows)

    @property
    def confidence(self) -> Confidence:
        return max((hop.confidence for hop in self.hops), key=CONFIDENCES.index)


class Chain:
    """What every check is given."""

    def __init__(
        self, members: Mapping[str, Member], hops: Sequence[Hop], catalog: Catalog
    ) -> None:
        self.members, self.hops, self.catalog = members, hops, catalog
        self.ontology = catalog.view(Ontology)
        self.label = self.ontology.label
        self._graphs: dict[str, nx.DiGraph[int]] = {}

    def receiver(self, hop: Hop) -> Member | None:
        return None if hop.outside else self.members[hop.receiver]

    def addressee(self, hop: Hop) -> Recipient:
        """The company that gets the hop's data."""
        if receiver := self.receiver(hop):
            return receiver.addressee
        if hop.third_party:
            return self.catalog.view(Recipients).find(hop.flows[0].recipient, hop.recipient_kind)
        return self.members[hop.sender].addressee

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        """For each node and type, the shortest route from that node to every hop downstream."""
        types = sorted({hop.data_type for hop in self.hops} - {UNTYPED})
        return tuple(route for data_type in types for route in self._routes(data_type))

    def whole_route(self, number: int) -> Route:
        """The route through a hop, from as far upstream as the data comes."""
        hop = self.hops[number]
        paths = nx.single_target_shortest_path(self._graph(hop.data_type), number).values()
        routes = (Route(hop.data_type, tuple(self.hops[i] for i in path)) for path in paths)
        simple = (route for route in routes if len(set(route.path[:-1])) == len(route.hops))
        return max(simple, key=lambda route: (len(set(route.path)), -len(route.hops)))

    def stays_local(self, number: int) -> bool:
        """Whether the hop's data stays on the user's devices, and in one company's apps."""
        graph = self._graph(self.hops[number].data_type)
        onward = (self.hops[i] for i in (number, *nx.descendants(graph, number)))
        return all(hop.local and (hop.outside or not hop.third_party) for hop in onward)

    def _routes(self, data_type: str) -> Iterator[Route]:
        graph = self._graph(data_type)
        for name in self.members:
            first = [number for number in graph if self.hops[number].sender == name]
            if not first:
                continue
            for _, path in sorted(_shortest_paths(graph, first).items()):
                hops = tuple(self.hops[number] for number in path)
                # Otherwise the route is that of a broader type, and is found under it.
                if any(hop.data_type == data_type for hop in hops):
                    yield Route(data_type, hops)

    def _graph(self, data_type: str) -> "nx.DiGraph[int]":
        """The hops that can carry a type, by number, each joined to those that can follow it."""
        if data_type not in self._graphs:
            graph = self._graphs[data_type] = nx.DiGraph()
            leaving = defaultdict(list)
            for number, hop in enumerate(self.hops):
                if carries(hop.data_type, data_type):
                    graph.add_node(number)
                    leaving[hop.sender].append(number)
            graph.add_edges_from(
                (number, following)
                for number in list(graph)
                if not self.hops[number].outside
                for following in leaving[self.hops[number].receiver]
                if _passes_on(self.hops[number], self.hops[following])
            )
        return self._graphs[data_type]


def _shortest_paths(graph: "nx.DiGraph[int]", first: list[int]) -> dict[int, list[int]]:
    """From any of the first hops to each hop that can be reached."""
    graph.add_edges_from((_START, number) for number in first)
    paths = nx.single_source_shortest_path(graph, _START)
    graph.remove_node(_START)
    return {number: path[1:] for number, path in paths.items() if number != _START}


def carries(sent: str, data_type: str) -> bool:
    return within(data_type, sent) or (sent, data_type) == (
        "location.precise",
        "location.approximate",
    )


def comes_by(flow: Flow, hop: Hop) -> bool:
    """Whether a flow in the receiver may hold what the hop brought, and not the app's own data."""
    if not hop.addresses or flow.evidence == "observed":
        return flow.evidence != "sdk"
    return flow.inlet in hop.addresses


def _passes_on(arriving: Hop, leaving: Hop) -> bool:
    if leaving.declared or not leaving.flows:
        return True
    return any(comes_by(flow, arriving) for flow in leaving.flows)
