"""Reads and checks a chain file."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field, ValidationError

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology
from policycheck.config import Accept
from policycheck.config.file import (
    AcceptTable,
    Hosts,
    Location,
    Locations,
    Text,
    Texts,
    TomlTable,
    describe,
    read_toml,
)
from policycheck.config.typed_paths import typed_path
from policycheck.errors import InputError, suggestion
from policycheck.runtime.files import explained
from policycheck.runtime.sites import is_url

MAX_NODES = 100


@dataclass(frozen=True)
class NodeEntry:
    name: str
    company: str
    policy: tuple[str, ...]
    app: Path | None = None
    traffic: Path | None = None
    mapping: Path | None = None
    source: Path | None = None
    hosts: tuple[str, ...] = ()
    """Hosts at which this node takes data."""
    kind: str = ""
    """The company's line of business, in the user's words."""


@dataclass(frozen=True)
class Link:
    sender: str
    receiver: str
    data: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChainFile:
    path: Path
    nodes: tuple[NodeEntry, ...]
    links: tuple[Link, ...] = ()
    accept: tuple[Accept, ...] = ()

    @property
    def inputs(self) -> list[str | Path | None]:
        files = ((n.app, n.traffic, n.mapping, *n.policy) for n in self.nodes)
        return [self.path, *(file for group in files for file in group)]


class _Node(TomlTable):
    company: Text
    policy: Locations
    app: Location | None = None
    traffic: Location | None = None
    mapping: Location | None = None
    source: Location | None = None
    hosts: Hosts = ()
    kind: Text | None = None


class _Link(TomlTable):
    sender: Text = Field(alias="from")
    to: Text
    data: Texts = ()


class _Chain(TomlTable):
    nodes: dict[Text, _Node]
    links: tuple[_Link, ...] = ()
    accept: tuple[AcceptTable, ...] = ()


def read_chain(path: Path, catalog: Catalog) -> ChainFile:
    """Return the file's content, after checking that every file that it names exists."""
    document = read_toml(path)
    try:
        table = _Chain.model_validate(document)
        if not 0 < len(table.nodes) <= MAX_NODES:
            raise ValueError(f"a chain has 1 to {MAX_NODES} nodes, each under [nodes.NAME]")
        nodes = tuple(_node(name, node, path.parent) for name, node in table.nodes.items())
        links = _links(table, catalog.view(Ontology))
    except ValidationError as error:
        raise InputError(f"{path}: {describe(error)}") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    return ChainFile(path, nodes, links, tuple(one.entry() for one in table.accept))


def _node(name: str, table: _Node, folder: Path) -> NodeEntry:
    def locate(text: str) -> Path:
        path = folder / typed_path(text)
        try:
            with explained(path, "read"):
                path.stat()
        except InputError as error:
            raise ValueError(f"nodes.{name}: {error}") from error
        return path

    if not table.policy:
        raise ValueError(f"nodes.{name}.policy must not be empty")
    return NodeEntry(
        name=name,
        company=table.company,
        policy=tuple(one if is_url(one) else str(locate(one)) for one in table.policy),
        app=locate(table.app) if table.app else None,
        traffic=locate(table.traffic) if table.traffic else None,
        mapping=locate(table.mapping) if table.mapping else None,
        source=locate(table.source) if table.source else None,
        hosts=table.hosts,
        kind=table.kind or "",
    )


def _links(table: _Chain, ontology: Ontology) -> tuple[Link, ...]:
    """Several entries for one pair of nodes are one link."""
    names = list(table.nodes)
    data: dict[tuple[str, str], list[str]] = {}
    for number, link in enumerate(table.links, 1):
        try:
            for name in (link.sender, link.to):
                if name not in names:
                    hint = suggestion(name, names) or f"; the nodes are {', '.join(names)}"
                    raise ValueError(f"there is no node {name!r}{hint}")
            if link.sender == link.to:
                raise ValueError(f"it leads from {link.to!r} to itself")
            types = [ontology.check(one.lower()) for one in link.data]
        except ValueError as error:
            raise ValueError(f"links entry {number}: {error}") from error
        data.setdefault((link.sender, link.to), []).extend(types)
    return tuple(Link(*pair, tuple(dict.fromkeys(types))) for pair, types in data.items())
