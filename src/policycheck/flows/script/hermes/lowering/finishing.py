"""Turns each operation of this package's kinds into the solver's."""

from collections.abc import Callable
from functools import cached_property

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import GLOBAL, Function, Instruction, ScriptCode, Variable
from policycheck.flows.script.hermes.lowering import kinds
from policycheck.flows.script.hermes.lowering.calls import Calls
from policycheck.flows.script.hermes.lowering.kinds import Made
from policycheck.flows.script.hermes.lowering.scopes import Level, Scopes


class Finishing(Calls):
    def __init__(
        self, code: ScriptCode, level: Level, within: Callable[[Made, Level], Function | None]
    ) -> None:
        super().__init__(code)
        self._scopes, self._within = Scopes(code, level), within

    @cached_property
    def _kept(self) -> dict[Variable, str]:
        """The name of the field whose value a variable is given."""
        stores = (each for each in self.given if each.kind == kinds.STORE_SLOT)
        return {
            self._scopes.variable(each.args[0], each.ref): read.ref
            for each in stores
            if (read := self.maker(each.args[1])).kind == form.GET and isinstance(read.ref, str)
        }

    def finished(self) -> ScriptCode:
        for instruction in self.given:
            self.at = instruction.at
            if self._scopes.is_scope(instruction.target):
                continue
            if step := _STEPS.get(instruction.kind):
                step(self, instruction)
            elif instruction.kind < kinds.LITERAL:
                self.instructions.append(instruction)
        return self.code()

    def global_object(self, instruction: Instruction) -> None:
        self.emit(form.LOAD, instruction.target, ref=Variable(GLOBAL, "globalThis"))

    def load(self, instruction: Instruction) -> None:
        variable = self._scopes.variable(instruction.args[0], instruction.ref)
        self.emit(form.LOAD, instruction.target, ref=variable)

    def store(self, instruction: Instruction) -> None:
        scope, value = instruction.args
        if value != form.NOTHING and not self._scopes.is_scope(value):
            self.effect(form.STORE, value, ref=self._scopes.variable(scope, instruction.ref))

    def method_call(self, instruction: Instruction) -> None:
        """In `list.push(await item)`, a state machine keeps the method in its scope meanwhile."""
        callee, this, *args = instruction.args
        kind, _, scope, slot, _ = self.maker(callee)
        if kind == kinds.LOAD_SLOT and this != form.NOTHING:
            kept = self._kept.get(self._scopes.variable(scope[0], slot))
            callee = self.value(form.GET, this, ref=kept) if kept else callee
        self.call(instruction._replace(args=(callee, this, *args)))

    def function(self, instruction: Instruction) -> None:
        if function := self._within(instruction.ref, self._scopes.level(instruction.target)):
            self.emit(form.CLOSURE, instruction.target, ref=function)


_STEPS: dict[int, Callable[[Finishing, Instruction], None]] = {
    kinds.LITERAL: Finishing.literal,
    form.GET: Finishing.read,
    kinds.GET_SLOT: Finishing.read,
    form.SET: Finishing.write,
    kinds.SET_SLOT: Finishing.write,
    kinds.DEFINE: Finishing.write,
    form.ACCESSOR: Finishing.accessor,
    kinds.ITERATOR: Finishing.iterator,
    kinds.NEXT_ITEM: Finishing.next_item,
    kinds.BUILTIN: Finishing.builtin,
    form.CALL: Finishing.method_call,
    kinds.INSTANCE: Finishing.instance,
    kinds.CONSTRUCT: Finishing.construct,
    kinds.ARGUMENT: Finishing.argument,
    kinds.GLOBAL_OBJECT: Finishing.global_object,
    kinds.LOAD_SLOT: Finishing.load,
    kinds.STORE_SLOT: Finishing.store,
    kinds.FUNCTION: Finishing.function,
}
