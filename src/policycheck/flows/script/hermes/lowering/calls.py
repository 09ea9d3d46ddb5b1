"""Turns the calls that Hermes adds into what the text said: spreads, templates, `new`, `async`."""

from functools import reduce

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import NOTHING, Instruction, ScriptCode, Variable
from policycheck.flows.script.hermes.lowering import kinds
from policycheck.flows.script.hermes.lowering.objects import Objects

_SPREAD = 6
"""How many items of a list become arguments."""


class Calls(Objects):
    def __init__(self, code: ScriptCode) -> None:
        super().__init__(code)
        self._constructed = {x.args[1] for x in self.given if x.kind == kinds.CONSTRUCT}

    def builtin(self, instruction: Instruction) -> None:
        if not instruction.ref.startswith("#"):
            *holder, name = instruction.ref.split(".")
            if holder:
                self.emit(form.GET, instruction.target, self.load_global(holder[0]), ref=name)
            else:
                self.emit(form.LOAD, instruction.target, ref=Variable(form.GLOBAL, name))

    def call(self, instruction: Instruction) -> None:
        callee, this, *args = instruction.args
        maker = self.maker(callee)
        if maker.kind == kinds.BUILTIN and maker.ref.startswith("#"):
            self._private(maker.ref[1:], instruction.target, args)
        elif (
            maker.ref == "concat"
            and maker.args
            and self.maker(maker.args[0]).ref == "HermesInternal"
        ):
            parts = [each for each in args if self.constant(each) != ""]
            joined = reduce(lambda left, right: self.value(form.CONCAT, left, right), parts, this)
            self.emit(form.MOVE, instruction.target, joined)
        else:
            self.instructions.append(instruction)

    def _private(self, name: str, target: int, args: list[int]) -> None:
        first, second, third, *_ = *args, NOTHING, NOTHING, NOTHING
        match name:
            case "copyDataProperties" | "exportAll" | "silentSetPrototypeOf":
                self.effect(form.INHERIT, first, second, ref=name == "silentSetPrototypeOf" or None)
                self.emit(form.MOVE, target, first)
            case "arraySpread":
                self.effect(form.APPEND, first, self.value(form.ITEMS, second))
            case "copyRestArgs":
                start = self.constant(first)
                self.emit(form.REST, target, ref=start if isinstance(start, int) else 0)
            case "apply":
                kind = form.CALL if len(args) > 2 else form.NEW
                self.emit(kind, target, first, third, *self._spread(second))
            case "spawnAsync":
                self.emit(form.CALL, target, first, second, *self._spread(third))
            case "applyArguments" | "applyWithNewTarget":
                given = self.value(form.REST, ref=0) if name == "applyArguments" else second
                this = self.value(form.LOAD, ref=Variable(0, form.THIS))
                self._initialise(target, first, this, self._spread(given))
            case "getMethod":
                self.emit(form.GET, target, first, second)
            case "getTemplateObject":
                self.emit(form.ARRAY, target, *args[2:])
            case "exponentiationOperator":
                self.emit(form.COMPUTE, target, first, second)
            case "makeAsyncIterator" | "awaitAsyncGenerator":
                self.emit(form.MOVE, target, first)

    def _spread(self, items: int) -> list[int]:
        return [self.value(form.GET, items, ref=str(at)) for at in range(_SPREAD)]

    def instance(self, instruction: Instruction) -> None:
        """Only if the constructor was inlined. Otherwise its call makes the object."""
        if instruction.target not in self._constructed:
            prototype = self.value(form.GET, instruction.args[0], ref="prototype")
            self.emit(form.OBJECT, instruction.target, ref=())
            self.effect(form.INHERIT, instruction.target, prototype, ref=True)

    def construct(self, instruction: Instruction) -> None:
        callee, this, *args = instruction.args
        own = args.pop() if instruction.ref else NOTHING
        if self.maker(this).kind == kinds.INSTANCE:
            self.emit(form.NEW, instruction.target, callee, NOTHING, *args)
            self.emit(form.MOVE, this, instruction.target)
        elif this == own == NOTHING:
            self.emit(form.NEW, instruction.target, callee, NOTHING, *args)
        else:
            self._initialise(instruction.target, callee, own if this == NOTHING else this, args)

    def _initialise(self, target: int, constructor: int, this: int, args: list[int]) -> None:
        self.emit(form.MOVE, target, this, self.value(form.CALL, constructor, this, *args))

    def argument(self, instruction: Instruction) -> None:
        (key,) = instruction.args
        if isinstance(position := self.constant(key), int):
            self.emit(form.LOAD, instruction.target, ref=Variable(0, position))
        else:
            self.emit(form.GET, instruction.target, self.value(form.REST, ref=0), key)
