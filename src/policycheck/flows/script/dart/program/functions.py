"""Dart's functions, as the solver sees them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tree_sitter import Node

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import Function, Location, ScriptCode, UnreadableError
from policycheck.flows.script.dart.declared.declarations import Declaration, parameters_in
from policycheck.flows.script.dart.declared.syntax import parts
from policycheck.flows.script.dart.lowering import expressions, statements
from policycheck.flows.script.dart.lowering.state import BlockScope, Lowering

if TYPE_CHECKING:
    from policycheck.flows.script.dart.program.modules import Modules


class Synthetic(Function):
    """A function whose code is whatever `emit` adds."""

    def __init__(
        self,
        modules: "Modules",
        home: Declaration,
        emit: Callable[[Lowering], object],
        outer: BlockScope | None = None,
        at: int | None = None,
    ) -> None:
        self._modules, self._home, self._emit, self._outer = modules, home, emit, outer
        self._at = home.node.start_byte if at is None else at
        self.contexts = modules.contexts(home)

    def lower(self) -> ScriptCode:
        body = FunctionBody(self._modules, self._home.unit, self._home, self._outer)
        body.at = self._at
        try:
            self._emit(body)
        except (IndexError, ValueError, TypeError) as error:  # a tree of a shape that is not known
            raise UnreadableError from error
        return body.code()

    def locate(self, at: int) -> Location:
        unit = self._home.unit
        return Location(unit.path, unit.line(at), self._home.title.removesuffix(".new"))


class FunctionBody(Lowering):
    def expression(self, nodes: Sequence[Node]) -> int:
        return expressions.value(self, nodes)

    def statement(self, node: Node) -> None:
        statements.run(self, node)

    def inner(self, signature: Node, body: Node, more: Sequence[Node] = ()) -> int:
        def emit(lo: Lowering) -> None:
            statements.receive(lo, parameters_in(lo.unit, signature))
            statements.body(lo, [*parts(body), *more])

        return self.synthetic(emit)

    def synthetic(
        self, lower: Callable[[Lowering], object], home: Declaration | None = None
    ) -> int:
        if home:
            return self.value(form.CLOSURE, ref=Synthetic(self.modules, home, lower))
        made = Synthetic(self.modules, self.home, lower, self.scope, self.at)
        return self.value(form.CLOSURE, ref=made)
