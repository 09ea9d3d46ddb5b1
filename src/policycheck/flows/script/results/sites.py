"""Names places for people."""

from collections.abc import Iterable, Iterator

from policycheck.flows.script.code import form
from policycheck.flows.script.solver.state.values import Cell, Data, Place, Use, Value
from policycheck.model.base import Site

# These names of packages are ours, and say nothing to a reader.
_UNSPOKEN = ("global", "unknown", "value", "library", "online library", "helper", "html", "native")


def site_of(place: Place, api: str | None = None) -> Site:
    frame, instruction = place.in_app()
    function = frame.closure.function
    file, line, name = function.locate(instruction.at)
    if instruction.kind in (form.CALL, form.NEW):
        api = api or function.code.members.get(instruction.args[0], "call")
    elif instruction.kind == form.LOAD:
        api = api or str(instruction.ref.slot)
    api = api or ("return" if instruction.kind == form.RETURN else str(instruction.ref or "item"))
    return Site(
        method=name, offset=instruction.at, api=api.partition(form.UNIQUE)[0], file=file, line=line
    )


def source_site(data: Data) -> Site:
    if data.origin:
        return data.origin
    return site_of(data.place, "text field" if data.description else None)


def sink_site(use: Use) -> Site:
    package, path = use.callee.package, use.callee.path[-2:]
    names = path if package in _UNSPOKEN else (package, *path[-1:])
    return site_of(use.call.place, ".".join(names) or use.call.member)


def steps(trail: Iterable[tuple[Cell, Value]]) -> Iterator[Site]:
    """How data came into each object that holds it, and how the outermost came to its end."""
    for cell, value in trail:
        places, seen = [], {cell}
        while (edge := cell.values.get(value)) and edge.source not in seen:
            cell = edge.source
            seen.add(cell)
            places += [edge.place] if edge.place else []
        yield from map(site_of, reversed(places))
