"""What the steps share that turn this package's kinds of operation into the solver's."""

from typing import Any

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import (
    GLOBAL,
    NOTHING,
    Builder,
    Instruction,
    ScriptCode,
    Variable,
)

_UNKNOWN = Instruction(-1, NOTHING, (), None, 0)
_PURE = frozenset((
    form.CONSTANT, form.MOVE, form.REST, form.OBJECT, form.ARRAY, form.KEYS, form.ITEMS,
    form.COMPUTE, form.CONCAT, form.NARROW,
))  # fmt: skip


class Rewriting(Builder):
    """Registers keep their numbers, which give the order of calls. New ones come after them."""

    def __init__(self, code: ScriptCode) -> None:
        super().__init__()
        self.given, self.registers = code.instructions, code.registers
        self._makers = {each.target: each for each in code.instructions if each.target != NOTHING}

    def maker(self, register: int) -> Instruction:
        return self._makers.get(register, _UNKNOWN)

    def constant(self, register: int) -> str | int | None:
        maker = self.maker(register)
        return maker.ref if maker.kind == form.CONSTANT else None

    def emit(self, kind: int, target: int, *args: int, ref: Any = None) -> None:
        self.instructions.append(Instruction(kind, target, args, ref, self.at))

    def load_global(self, name: str) -> int:
        return self.value(form.LOAD, ref=Variable(GLOBAL, name))

    def code(self) -> ScriptCode:
        """Without the values that nothing uses, since small functions get more frames."""
        used = {
            register for each in self.instructions if not _is_pure(each) for register in each.args
        }
        operands = {each.target: each.args for each in self.instructions if _is_pure(each)}
        queue = list(used)
        for register in queue:
            added = [each for each in operands.get(register, ()) if each not in used]
            used.update(added)
            queue += added
        kept = [each for each in self.instructions if each.target in used or not _is_pure(each)]
        return ScriptCode(kept, self.registers)


def _is_pure(instruction: Instruction) -> bool:
    return instruction.kind in _PURE or instruction.kind == form.LOAD
