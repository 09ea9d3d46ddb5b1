"""Puts literals together again, and names the fields that are read and written."""

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import (
    GLOBAL,
    NOTHING,
    Instruction,
    ScriptCode,
    UnreadableError,
    Variable,
)
from policycheck.flows.script.hermes.lowering import kinds
from policycheck.flows.script.hermes.lowering.kinds import Literal
from policycheck.flows.script.hermes.lowering.rewriting import Rewriting

_WRITES = (form.SET, kinds.DEFINE, kinds.SET_SLOT)
_LONGEST_ARRAY = 1 << 16
_MOST_COPIES = 50


class Objects(Rewriting):
    """Hermes makes an object with its constants, and then writes each other field."""

    def __init__(self, code: ScriptCode) -> None:
        super().__init__(code)
        self._filled: dict[int, dict[str, int]] = {}
        """The register of each such field, by that of its literal."""
        self._last: dict[int, Instruction] = {}
        self._folded: set[int] = set()
        self._open: dict[int, set[str]] = {}
        self._positions: dict[int, int | None] = {}
        for each in self.given:
            if each.kind == kinds.LITERAL:
                self._filled[each.target], self._last[each.target] = {}, each
                self._open[each.target] = {key for key, x in fields(each.ref).items() if x is None}
            elif each.kind in _WRITES and each.args[0] in self._filled:
                self._fold(each)

    def _fold(self, write: Instruction) -> None:
        holder, key = write.args[0], self._key(write)
        name, filled = str(key), self._filled[holder]
        if self.maker(holder).ref.keys is None and not (
            isinstance(key, int) and 0 <= key < _LONGEST_ARRAY
        ):
            return
        is_declared = write.kind == kinds.DEFINE or name in self._open[holder]
        if key is not None and is_declared and name not in filled:
            filled[name], self._last[holder] = write.args[1], write
            self._folded.add(id(write))

    def _key(self, access: Instruction) -> str | int | None:
        if access.kind in (kinds.GET_SLOT, kinds.SET_SLOT):
            return self._keys(access.args[0])[int(access.ref)]
        key: str | int | None = access.ref
        return self.constant(access.args[-1]) if key is None else key

    def _keys(self, register: int) -> list[str | int | None]:
        queue = [register]
        for each in queue:
            kind, _, args, ref, _ = self.maker(each)
            if kind == kinds.LITERAL and ref.keys:
                return list(ref.keys)
            if kind in (form.MOVE, form.NARROW) and len(queue) < _MOST_COPIES:
                queue += args if kind == form.MOVE else args[:1]
        raise UnreadableError

    def literal(self, instruction: Instruction) -> None:
        if self._last[instruction.target] is instruction:
            self._make(instruction.target)

    def _make(self, target: int) -> None:
        literal = self.maker(target).ref
        registers: dict[str | int, int] = {}
        given = {}
        for name, value in fields(literal).items():
            if value is not None and value not in registers:
                registers[value] = self.value(form.CONSTANT, ref=value)
            given[name] = NOTHING if value is None else registers[value]
        given |= self._filled[target]
        if literal.keys is None:
            length = max(map(int, given), default=-1) + 1
            self.emit(form.ARRAY, target, *(given.get(str(at), NOTHING) for at in range(length)))
        else:
            self.emit(form.OBJECT, target, *given.values(), ref=tuple(given))

    def read(self, instruction: Instruction) -> None:
        target, holder, key = instruction.target, instruction.args[0], self._key(instruction)
        if key is None:
            self.emit(form.GET, target, holder, instruction.args[-1])
        elif self.maker(holder).kind == kinds.GLOBAL_OBJECT:
            self.emit(form.LOAD, target, ref=Variable(GLOBAL, str(key)))
        else:
            self.emit(form.GET, target, holder, ref=str(key))

    def write(self, instruction: Instruction) -> None:
        holder, value, *_ = instruction.args
        key, maker = self._key(instruction), self.maker(holder)
        if id(instruction) in self._folded:
            if self._last[holder] is instruction:
                self._make(holder)
        elif (
            key is None
            and instruction.kind == kinds.DEFINE
            and maker.kind == kinds.LITERAL
            and maker.ref.keys is None
        ):
            self.effect(form.APPEND, holder, value)
        elif key is None:
            self.effect(form.SET, holder, value, instruction.args[-1])
        elif maker.kind == kinds.GLOBAL_OBJECT:
            self.effect(form.STORE, value, ref=Variable(GLOBAL, str(key)))
        else:
            self.effect(form.SET, holder, value, ref=str(key))

    def accessor(self, instruction: Instruction) -> None:
        holder, function, key = instruction.args
        if function != NOTHING and (name := self.constant(key)) is not None:
            self.effect(form.ACCESSOR, holder, function, ref=str(name))
        elif function != NOTHING:
            self.effect(form.SET, holder, function, key)

    def iterator(self, instruction: Instruction) -> None:
        before = self._position(instruction.args[0]) if instruction.args else -1
        self._positions[instruction.target] = None if before is None else before + 1

    def next_item(self, instruction: Instruction) -> None:
        """A pattern such as `[value, setValue]` takes its items in a row, and a loop takes any."""
        iterator, source = instruction.args
        if (position := self._position(iterator)) is None:
            self.emit(form.ITEMS, instruction.target, source)
        else:
            self.emit(form.GET, instruction.target, source, ref=str(position))

    def _position(self, iterator: int) -> int | None:
        """None if it is reached from a later step too."""
        maker = self.maker(iterator)
        steps = [
            self._positions.get(x) for x in (maker.args if maker.kind == form.MOVE else [iterator])
        ]
        return None if None in steps else max(filter(None, steps), default=0)


def fields(literal: Literal) -> dict[str, str | int | None]:
    keys = range(len(literal.values)) if literal.keys is None else literal.keys
    return dict(zip(map(str, keys), literal.values, strict=True))
