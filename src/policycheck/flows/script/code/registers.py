"""Gives each value a register of its own, in code that uses one register for many."""

from collections.abc import Sequence

from policycheck.flows.engine import operations as o
from policycheck.flows.engine import program
from policycheck.flows.engine.body import Body
from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import NOTHING, Instruction, ScriptCode

Try = tuple[int, int, int]
"""The first instruction that is protected, the one after the last, and the handler."""


def separated(
    instructions: Sequence[Instruction], registers: int, tries: Sequence[Try] = ()
) -> ScriptCode:
    """Rewrite code so that an operand holds only the values that can reach it.

    A JUMP's `ref` lists the indices of the instructions that it goes to. With several, it may also
    go on to the next; with none, it ends a path, as `throw` does. An empty MOVE clears its target.
    """
    shape = program.Function()
    shape.parameters, shape.is_static = (), True
    steps = [_step(index, each) for index, each in enumerate(instructions)]
    steps.append((o.RETURN, NOTHING, (), None))
    handlers = [(start, end, [handler]) for start, end, handler in tries]
    shape.code = o.Code(registers, (), list(range(len(steps))), steps, handlers)
    result: list[Instruction] = []
    joined: dict[o.Value, int] = {}

    def register(value: o.Value, at: int) -> int:
        makers = tuple(op for op in value if instructions[op.at][:3:2] != (form.MOVE, ()))
        if len(makers) <= 1:
            return makers[0].at if makers else NOTHING
        if makers not in joined:
            joined[makers] = len(steps) + len(joined)
            sources = tuple(op.at for op in makers)
            result.append(Instruction(form.MOVE, joined[makers], sources, None, at))
        return joined[makers]

    for op in Body(shape).ops:
        if op.kind == o.COMPUTE:
            kind, target, _, ref, at = instructions[op.at]
            if kind != form.MOVE or op.args:
                args = tuple(register(value, at) for value in op.args)
                result.append(Instruction(kind, op.at if target >= 0 else NOTHING, args, ref, at))
    return ScriptCode(result, len(steps) + len(joined))


def _step(index: int, instruction: Instruction) -> o.Instruction:
    """The engine finds which writes reach which reads. It needs only moves and jumps told apart."""
    kind, target, args, ref, _ = instruction
    if kind == form.MOVE and len(args) == 1 and target >= 0:
        return o.MOVE, target, args, None
    if kind != form.JUMP:
        return o.COMPUTE, target, args, None
    if len(ref) == 1:
        return o.GOTO, NOTHING, (), ref[0] - index
    distances = dict(enumerate(each - index for each in ref))
    return (o.SWITCH if ref else o.RETURN), NOTHING, (), distances
