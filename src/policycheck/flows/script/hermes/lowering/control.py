"""Lowers jumps, and what a branch says about the registers on each of its ways."""

from typing import Any

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import NOTHING, Instruction, ScriptCode, Variable
from policycheck.flows.script.code.registers import separated
from policycheck.flows.script.hermes.format.decoding import Decoded, Op
from policycheck.flows.script.hermes.format.tables import DamageError, Header, Tables
from policycheck.flows.script.hermes.lowering import generators, imports, switches

_SPARE = 16
_LARGEST_FRAME = 1 << 14
_MOST_STATES = 20_000_000
"""Registers times jumps."""
_TAG = "type"
"""One comparison of this field is taken for a `switch`: it tells a store's actions apart."""


class Control:
    """Each action has a method of its name, which takes its operands."""

    def __init__(
        self, tables: Tables, header: Header, decoded: Decoded, start: int, *, is_generator: bool
    ) -> None:
        if header.frame > _LARGEST_FRAME:
            raise DamageError
        self.tables, self.header, self._decoded, self._start = tables, header, decoded, start
        ops = self._ops = decoded.ops
        self.is_machine = is_generator and tables.version.has_machines
        self._pauses = (
            generators.of_machine(ops, tables) if self.is_machine else generators.of_generator(ops)
        )
        self._decided = self._pauses.decided | dict.fromkeys(imports.copies(ops), len(ops))
        """The instructions that only go on to another, or past the end."""
        found = switches.switches(ops)
        self._states = switches.state_switch(ops, found)
        self._tests = {
            index: (switch.name, test)
            for switch in found
            for index, test in switch.tests.items()
            if switch is not self._states and test.holder is not None
            if len(switch.tests) > 1 or test.label is None or switch.name == _TAG
        }
        self._instructions: list[Instruction] = []
        self._labels = [0] * (len(ops) + 1)
        """Where each instruction's operations start, and then some places between them."""
        self._index = self._at = self._temporaries = 0
        self._awaited = header.frame
        """The first register above the frame. The spare ones follow it."""

    def code(self) -> ScriptCode:
        """The operations, with a register for each value. Some are of this package's kinds."""
        for index, op in enumerate(self._ops):
            self._index, self._at = index, self._start + op.offset
            self._labels[index] = len(self._instructions)
            self._lower(op)
        labels = self._labels
        labels[len(self._ops)] = len(self._instructions)
        instructions, jumps = self._instructions, 0
        for at, each in enumerate(instructions):
            if each.kind == form.JUMP:
                instructions[at] = each._replace(ref=tuple(labels[label] for label in each.ref))
                jumps += len(each.ref)
        registers = self._awaited + 1 + _SPARE
        if jumps * registers > _MOST_STATES:
            raise DamageError
        tries = [(labels[a], labels[b], labels[c]) for a, b, c in self._decoded.tries]
        return separated(instructions, registers, tries)

    def states(self) -> dict[int, int]:
        """If Babel or TypeScript made it of an async function, the state of each place in it."""
        found = switches.states(self._ops, self._states) if self._states else {}
        return {self._start + offset: state for offset, state in found.items()}

    def _lower(self, op: Op) -> None:
        if (register := self._pauses.answers.get(self._index)) is not None:
            self.emit(form.LOAD, register, ref=_answer(self._index))
        if (following := self._decided.get(self._index)) is not None:
            self._goto(following)
        else:
            getattr(self, f"_{op.action}")(*op.operands)

    def emit(self, kind: int, target: int, *args: int, ref: Any = None) -> None:
        self._instructions.append(Instruction(kind, target, args, ref, self._at))

    def value(self, kind: int, *args: int, ref: Any = None) -> int:
        """Put a result into a spare register, which keeps it for the rest of one instruction."""
        self._temporaries += 1
        target = self._awaited + 1 + self._temporaries % _SPARE
        self.emit(kind, target, *args, ref=ref)
        return target

    def _nothing(self) -> None:
        pass

    def _end(self) -> None:
        self.emit(form.JUMP, NOTHING, ref=())

    def _goto(self, target: int) -> None:
        self.emit(form.JUMP, NOTHING, ref=(target,))

    def _branch(self, target: int) -> None:
        self.emit(form.JUMP, NOTHING, ref=(target, target))

    def _detour(self) -> int:
        """Branch around the operations that come next, up to `_rejoin`."""
        self._labels.append(0)
        self._branch(len(self._labels) - 1)
        return len(self._labels) - 1

    def _rejoin(self, detour: int, target: int) -> None:
        self._goto(target)
        self._labels[detour] = len(self._instructions)

    def _if_true(self, target: int, register: int) -> None:
        self._branch(target)
        self._forget(register)

    def _if_false(self, target: int, register: int) -> None:
        detour = self._detour()
        self._forget(register)
        self._rejoin(detour, target)

    def _forget(self, register: int) -> None:
        """What is false holds no data. So `a && b` gives only `b`, though `a` was copied for it."""
        first = self._index
        while first and self._ops[first - 1].action == "move":
            first -= 1
        origins: dict[int, int] = {}
        for _, (copy, source), _ in self._ops[first : self._index]:
            origins[copy] = origins.get(source, source)
        origin = origins.get(register, register)
        same = [copy for copy, source in origins.items() if source == origin]
        for each in dict.fromkeys((register, *same)):
            self.emit(form.MOVE, each)

    def _if_same(self, target: int, *_: int) -> None:
        if self._index in self._tests:
            detour = self._detour()
            self._narrow()
            self._rejoin(detour, target)
        else:
            self._branch(target)

    def _if_different(self, target: int, *_: int) -> None:
        self._branch(target)
        if self._index in self._tests:
            self._narrow()

    def _switch(self, _: int, default: int, cases: dict[int | str, int]) -> None:
        for label, target in cases.items():
            if target != default and self._index in self._tests:
                detour = self._detour()
                self._narrow(self.value(form.CONSTANT, ref=label))
                self._rejoin(detour, target)
            elif target != default:
                self._branch(target)
        self._goto(default)

    def _narrow(self, label: int = NOTHING) -> None:
        name, (holder, compared, _) = self._tests[self._index]
        if holder is not None:
            self.emit(
                form.NARROW, holder, holder, label if compared is None else compared, ref=name
            )

    def _suspend(self, _: int) -> None:
        """The `leave` that follows it jumps."""

    def _resume(self, target: int, is_stopped: int) -> None:
        self.emit(form.MOVE, is_stopped)
        self.emit(form.MOVE, target, self._awaited)

    def _leave(self, register: int) -> None:
        resumed = self._pauses.resumed_at.get(self._index)
        if self.is_machine:
            register = self.value(form.GET, register, ref="value")
        if resumed is None:
            self.emit(form.RETURN, NOTHING, register)
        elif self.is_machine:
            self.emit(form.STORE, NOTHING, register, ref=_answer(resumed))
        else:
            self.emit(form.MOVE, self._awaited, register)
            self._goto(resumed)
        self._end()


def _answer(resumed: int) -> Variable:
    return Variable(0, f"answer {resumed}")
