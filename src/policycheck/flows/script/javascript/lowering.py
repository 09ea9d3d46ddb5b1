"""What the lowering of expressions and statements shares: names, scopes and patterns."""

from typing import TYPE_CHECKING

from tree_sitter import Node

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import GLOBAL, NOTHING, Builder, ScriptCode, Variable
from policycheck.flows.script.javascript.scopes import Foreign, Scope, ScriptText
from policycheck.flows.script.javascript.syntax import bare, key_of, parts, text_of

if TYPE_CHECKING:
    from policycheck.flows.script.javascript.functions import TextFunction

_NAMES = ("identifier", "shorthand_property_identifier_pattern")


class Lowering(Builder):
    def __init__(self, function: "TextFunction") -> None:
        super().__init__()
        self.function, self.source = function, function.source
        outer = function.scope
        self.scope = self.top = Scope(outer, outer.level + 1 if outer else 0)
        self._named: list[tuple[int, Scope]] = []
        self._slots = 0
        self.is_inert = False

    source: ScriptText

    def expression(self, node: Node | None, name: str | None = None) -> int:
        """The register with its value. `name` is what a function is being assigned to."""
        raise NotImplementedError

    def declare(self, name: str, scope: Scope) -> None:
        is_global = self.function.is_global and scope is self.top
        if name not in scope.names and not is_global:
            self._slots += 1
            scope.names[name] = f"{name} {self._slots}"

    def load(self, name: str) -> int:
        self._named.append((len(self.instructions), self.scope))
        return self.value(form.LOAD, ref=name)

    def store(self, name: str, value: int) -> None:
        if value != NOTHING:
            self._named.append((len(self.instructions), self.scope))
            self.effect(form.STORE, value, ref=name)

    def code(self) -> ScriptCode:
        """Names are looked up last, since they may be used before they are declared."""
        instructions = self.instructions
        for index, scope in self._named:
            kind, target, args, name, at = instructions[index]
            depth, slot = scope.find(name) or (GLOBAL, name)
            ref: object = Variable(depth, slot)  # type: ignore[arg-type]
            if isinstance(slot, Foreign):
                kind, ref = (form.EXTERNAL, slot) if kind == form.LOAD else (form.MOVE, None)
            instructions[index] = form.Instruction(kind, target, args, ref, at)
        return super().code()

    def either(self, *values: int) -> int:
        present = [value for value in values if value != NOTHING]
        return self.value(form.MOVE, *present) if len(present) > 1 else [*present, NOTHING][0]

    def get(self, holder: int, key: Node) -> int:
        if (name := key_of(key)) is not None:
            return self.value(form.GET, holder, ref=name)
        return self.value(form.GET, holder, self.expression(parts(key)[0]))

    def put(self, holder: int, key: Node, value: int) -> None:
        if (name := key_of(key)) is not None:
            self.effect(form.SET, holder, value, ref=name)
        else:
            self.effect(form.SET, holder, value, self.expression(parts(key)[0]))

    def assign(self, target: Node | None, value: int, scope: Scope | None = None) -> None:
        """Put a value into a name, a field or a pattern. With a scope, names are declared there."""
        if target is None:
            return
        kind, field = target.type, target.child_by_field_name
        if kind in _NAMES:
            if scope:
                self.declare(text_of(target), scope)
            self.store(text_of(target), value)
        elif kind == "member_expression" and (key := field("property")):
            holder = self.expression(field("object"))
            self.at = self.source.start + key.start_byte
            self.put(holder, key, value)
        elif kind == "subscript_expression":
            holder, index = self.expression(field("object")), self.expression(field("index"))
            self.effect(form.SET, holder, value, index)
        elif kind in ("assignment_pattern", "object_assignment_pattern"):
            self.assign(field("left"), self.either(value, self.expression(field("right"))), scope)
        elif kind == "object_pattern":
            for part in parts(target):
                self._take_field(part, value, scope)
        elif kind == "array_pattern":
            self._take_items(target, value, scope)
        elif kind == "parenthesized_expression":
            self.assign(bare(target) if parts(target) else None, value, scope)

    def _take_field(self, part: Node, value: int, scope: Scope | None) -> None:
        field = part.child_by_field_name
        if part.type == "rest_pattern":
            self.assign(parts(part)[0], value, scope)
        elif part.type == "pair_pattern" and (key := field("key")):
            self.assign(field("value"), self.get(value, key), scope)
        else:
            self.assign(part, self.get(value, field("left") or part), scope)

    def _take_items(self, pattern: Node, value: int, scope: Scope | None) -> None:
        position = 0
        for child in pattern.children:
            if child.type == ",":
                position += 1
            elif child.type == "rest_pattern":
                self.assign(parts(child)[0], value, scope)
            elif child.is_named and not child.is_extra:
                self.assign(child, self.value(form.GET, value, ref=position), scope)


def declared_names(pattern: Node | None) -> list[str]:
    """The names that a pattern binds."""
    if pattern is None:
        return []
    if pattern.type in _NAMES:
        return [text_of(pattern)]
    inner = pattern.child_by_field_name("value") or pattern.child_by_field_name("left")
    return [
        name for each in ([inner] if inner else parts(pattern)) for name in declared_names(each)
    ]
