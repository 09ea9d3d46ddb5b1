"""Works out which scope each register stands for, so that its slots become plain variables."""

from dataclasses import dataclass, field

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import (
    NOTHING,
    Instruction,
    ScriptCode,
    UnreadableError,
    Variable,
)
from policycheck.flows.script.hermes.lowering import kinds

_MOST_ROUNDS = 40
_OF_SCOPES = frozenset((
    kinds.OUTER_SCOPE, kinds.SCOPE_ABOVE, kinds.NEW_SCOPE, kinds.CLOSURE_SCOPE, kinds.LOAD_SLOT,
    kinds.STORE_SLOT, kinds.FUNCTION, form.MOVE,
))  # fmt: skip


@dataclass(eq=False)
class Level:
    """A function, among those that made it."""

    around: "Level | None"
    scope: "Environment | None"
    """The one that it was made in."""


@dataclass(eq=False)
class Environment:
    owner: Level | None
    """The function that makes it. None for the bundle's own, which no module uses."""
    name: int = 0
    parent: "Environment | None" = None
    held: "dict[int, Environment | Level]" = field(default_factory=dict)
    """The slots that hold scopes, as in a state machine, or functions, which may be inlined."""


class Scopes:
    def __init__(self, code: ScriptCode, level: Level) -> None:
        self._level = level
        self._known: dict[int, Environment | Level] = {}
        waiting = [each for each in code.instructions if each.kind in _OF_SCOPES]
        for _ in range(_MOST_ROUNDS):
            left = [each for each in waiting if not self._settle(each)]
            if len(left) == len(waiting):
                break
            waiting = left

    def is_scope(self, register: int) -> bool:
        return isinstance(self._known.get(register), Environment)

    def level(self, function: int) -> Level:
        """That of the function in a register."""
        found = self._known.get(function)
        return found if isinstance(found, Level) else Level(self._level, None)

    def variable(self, register: int, slot: int) -> Variable:
        scope = self._known.get(register)
        level: Level | None = self._level
        depth = 0
        while level and isinstance(scope, Environment):
            if level is scope.owner:
                return Variable(depth, f"{scope.name}.{slot}")
            level, depth = level.around, depth + 1
        raise UnreadableError

    def _settle(self, instruction: Instruction) -> bool:
        kind, target, args, ref, _ = instruction
        operands = [self._known.get(register) for register in args]
        first = operands[0] if operands else None
        if args == (NOTHING,) and kind in (kinds.NEW_SCOPE, kinds.FUNCTION):
            first = Environment(None)
        found: Environment | Level | None = None
        if kind == form.MOVE:
            found = next(filter(None, operands), None)
        elif kind == kinds.OUTER_SCOPE:
            found = self._level.scope or Environment(None)
        elif isinstance(first, Level):
            found = first.scope if kind == kinds.CLOSURE_SCOPE else None
        elif first and kind == kinds.STORE_SLOT:
            return bool(operands[1] and first.held.setdefault(ref, operands[1]))
        elif first:
            found = self._from_scope(instruction, first)
        if found:
            self._known[target] = found
        return found is not None

    def _from_scope(
        self, instruction: Instruction, scope: Environment
    ) -> Environment | Level | None:
        if instruction.kind == kinds.NEW_SCOPE:
            return Environment(self._level, instruction.target, scope)
        if instruction.kind == kinds.FUNCTION:
            return Level(self._level, scope)
        if instruction.kind == kinds.LOAD_SLOT:
            return scope.held.get(instruction.ref)
        for _ in range(instruction.ref or 0):
            scope = scope.parent or Environment(None)
        return scope
