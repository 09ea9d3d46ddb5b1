"""The data types and which of them covers which."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, ValidationInfo

from policycheck.catalog.loader import Catalog, Rule, load_catalog
from policycheck.errors import suggestion

if TYPE_CHECKING:
    import networkx as nx


class DataType(Rule):
    """An entry of `rules/data_types.yaml`. The id's prefix is its parent."""

    id: str
    label: str
    """How a sentence names it: "precise location"."""
    kind: Literal["type", "family", "umbrella"] = "type"
    covers: tuple[str, ...] = ()
    """Further types beneath it, which the prefixes do not show."""
    special: bool = False
    """A special category under GDPR Article 9, as is all beneath it."""
    sensitivity: Literal["sensitive", "routine"] | None = None
    """It holds for all beneath it too. Any SDK may be expected to see a routine type."""
    apart: bool = False
    """Its parent's name does not cover it, as "your content" does not cover the address book."""
    narrowing: bool = False
    """A family whose only example is this type discloses its other members only vaguely."""


class Ontology:
    """Get one with `catalog.view(Ontology)`."""

    def __init__(self, catalog: Catalog) -> None:
        self.types = {entry.id: entry for entry in catalog.entries("data_types", DataType)}

    @cached_property
    def graph(self) -> "nx.DiGraph[str]":
        """Edges lead from each parent to what it covers."""
        import networkx as nx

        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self.types)
        for entry in self.types.values():
            if not entry.apart and (parent := entry.id.rpartition(".")[0]):
                graph.add_edge(parent, entry.id)
            graph.add_edges_from((entry.id, child) for child in entry.covers)
        return graph

    def label(self, data_type: str) -> str:
        return self.types[data_type].label

    def is_special(self, data_type: str) -> bool:
        return any(t.special and within(data_type, t.id) for t in self.types.values())

    def is_sensitive(self, data_type: str) -> bool:
        return self._sensitivity(data_type) == "sensitive"

    def is_routine(self, data_type: str) -> bool:
        return self._sensitivity(data_type) == "routine"

    def _sensitivity(self, data_type: str) -> str | None:
        entry, parent = self.types.get(data_type), data_type.rpartition(".")[0]
        if entry and entry.sensitivity:
            return entry.sensitivity
        return self._sensitivity(parent) if parent else None

    def check(self, data_type: str) -> str:
        """Return the id, or raise ValueError with the nearest known one."""
        if data_type not in self.types:
            hint = suggestion(data_type, list(self.types))
            raise ValueError(f"unknown data type {data_type!r}{hint}")
        return data_type


def within(data_type: str, parent: str) -> bool:
    """Whether the id is `parent` or has it as a prefix."""
    return data_type == parent or data_type.startswith(parent + ".")


def _known(data_type: str, info: ValidationInfo) -> str:
    catalog = info.context if isinstance(info.context, Catalog) else load_catalog()
    return catalog.view(Ontology).check(data_type)


DataTypeId = Annotated[str, AfterValidator(_known)]
"""A field of a rule that must hold a known data type."""
