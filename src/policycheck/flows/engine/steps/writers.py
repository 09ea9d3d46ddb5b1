"""A renamed serialiser shows only by the JSON writer that it is given, or was made with."""

from collections.abc import Iterator

from policycheck.flows.engine import operations as o
from policycheck.flows.engine.operations import Op, Value, first_parameter
from policycheck.flows.engine.program import Function, Type, declared_type


def serialising_to(call: Op, position: int) -> Value:
    """The writer to which a call writes this operand, if any."""
    called: Function = call.ref
    if "writer" in called.owner.roles:
        return ()
    for at, declared in enumerate(called.parameters, first_parameter(call)):
        # Of a merged class, only the object that is made says what it is.
        made = () if declared.roles else _made(call.args[at])
        if _is_writer(declared) or any(_is_writer(op.ref) for op in made):
            return () if at == position else call.args[at]
    if called.is_renamed and call.kind == o.VIRTUAL and declared_type(call, position).is_erased:
        return tuple(op for op in _parts(call.args[0]) if _is_writer(op.ref))
    return ()


def _is_writer(kind: Type) -> bool:
    return kind.is_renamed and "writer" in kind.roles


def _made(value: Value) -> list[Op]:
    return [op for op in o.uncast(value) if op.kind == o.NEW]


def _parts(value: Value) -> Iterator[Op]:
    """The new objects from which the same function makes a new object."""
    queue = _made(value)
    for made in queue:
        constructor = o.constructor_of(made)
        given = _made(sum(constructor.args[1:], ())) if constructor else ()
        for op in (op for op in given if op not in queue):
            queue.append(op)
            yield op
