"""Finds what the first names of a chain stand for."""

from collections.abc import Sequence

from tree_sitter import Node

from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import NOTHING, Variable
from policycheck.flows.script.dart.declared.declarations import UNNAMED, Declaration
from policycheck.flows.script.dart.declared.names import GLOBAL, SCREEN, Foreign
from policycheck.flows.script.dart.lowering import calls, chains, members, objects
from policycheck.flows.script.dart.lowering.chains import Selector, follow, is_called
from policycheck.flows.script.dart.lowering.state import Arguments, Lowering

Meaning = Variable | Declaration | Foreign | None
"""None is a member that `this` has from a package's class."""


def resolve(lo: Lowering, steps: Sequence[Selector]) -> tuple[Meaning, Sequence[Selector]]:
    """Return the meaning, and the steps from its last name on."""
    name, owner = steps[0].name, lo.owner
    if variable := lo.local(name):
        return variable, steps
    if owner and (member := owner.members.get(name) or owner.members.get(f"{name}=")):
        return member, steps
    if steps[1:] and lo.names.is_prefix(lo.unit, name):
        steps, name = steps[1:], f"{name}.{steps[1].name}"
    found = lo.names.meaning(lo.unit, name)
    if isinstance(found, Foreign) and owner:
        if member := lo.names.member(owner, name):
            return member, steps
        if _is_inherited(lo, owner, name, found):
            return None, steps
    if isinstance(found, Declaration) and steps[1:] and steps[1].name in found.members:
        return found.members[steps[1].name], steps[1:]
    return found, steps


def _is_inherited(lo: Lowering, owner: Declaration, name: str, found: Foreign) -> bool:
    if not name[0].islower() or "." in name or not lo.names.has_foreign_base(owner):
        return False
    is_known = name in lo.dart.core or name in lo.dart.exports(GLOBAL) or found.package != GLOBAL
    return name in lo.dart.inherited or not is_known


def named(lo: Lowering, steps: Sequence[Selector]) -> int:
    found, steps = resolve(lo, steps)
    lo.at = steps[0].node.start_byte
    if found is None:
        return inherited(lo, steps)
    if isinstance(found, Foreign):
        return _foreign(lo, found, steps)
    if isinstance(found, Variable):
        return _variable(lo, lo.once(form.LOAD, ref=found), steps)
    if found.kind == "class":
        return _class(lo, found, steps[1:])
    if found.kind == "function" and is_called(steps, 0):
        return _function(lo, found, steps)
    if not found.is_static:
        return on_this(lo, steps)
    value = lo.load(found)
    if found.kind in ("getter", "setter"):
        value = lo.call(value, NOTHING, Arguments())
    return _variable(lo, lo.typed(value, found.type, found.unit), steps)


def inherited(lo: Lowering, steps: Sequence[Selector]) -> int:
    this = lo.this()
    return follow(lo, lo.union(this, lo.get(this, calls.BASE)), steps)


def on_this(lo: Lowering, steps: Sequence[Selector]) -> int:
    member = lo.names.member(lo.owner, steps[0].name) if lo.owner and steps else None
    if member is None or member.kind != "variable":
        return follow(lo, lo.this(), steps)
    value = members.read(lo, lo.this(), member.name)
    return _variable(lo, lo.typed(value, member.type, member.unit), steps)


def _variable(lo: Lowering, value: int, steps: Sequence[Selector]) -> int:
    if is_called(steps, 0) and not steps[1].node.named_child_count:
        found = chains.looked_up(lo, steps[0], Arguments())
        if found != NOTHING:
            return follow(lo, found, steps[2:])
    return follow(lo, value, steps[1:])


def _function(lo: Lowering, function: Declaration, steps: Sequence[Selector]) -> int:
    near = lo.shown
    args = calls.arguments(lo, steps[1].node)
    given = Arguments(args.positional, args.named | {objects.NEAR: near})
    if function.is_static:
        result = lo.call(lo.load(function), NOTHING, given)
    else:
        result = members.invoke(lo, lo.this(), function.name, given)
    calls.note_own(lo, args)
    return follow(lo, lo.union(result, chains.looked_up(lo, steps[0], args)), steps[2:])


def _class(lo: Lowering, own: Declaration, steps: Sequence[Selector]) -> int:
    if not steps:
        return NOTHING
    name, steps = (steps[0].name, steps[1:]) if steps[0].kind == "name" else (UNNAMED, steps)
    maker = objects.maker_of(own, name)
    if name == "values" and not maker:
        constants = (lo.load(each) for each in own.members.values() if each.kind == "constant")
        return follow(lo, lo.value(form.ARRAY, *constants), steps)
    if not steps or steps[0].kind != "call":
        makers = [maker] if maker else []
        return members.forwarding(lo, makers, lambda x, args: objects.construct(x, own, name, args))
    near = lo.shown
    args = calls.arguments(lo, steps[0].node)
    lo.shown = near
    made = objects.construct(lo, own, name, args)
    calls.note_own(lo, args)
    return follow(lo, made, steps[1:])


def _foreign(lo: Lowering, name: Foreign, steps: Sequence[Selector]) -> int:
    step = steps[0]
    if not is_called(steps, 0):
        # `Builder<Model>.reactive(...)` has its type argument before the constructor's name.
        rest = [each._replace(type_name=each.type_name or step.type_name) for each in steps[1:2]]
        return follow(lo, lo.foreign(name), [*rest, *steps[2:]])
    near, target = lo.shown, lo.target
    is_drawn = name.package == SCREEN or step.name in lo.dart.drawn
    args = calls.arguments(lo, steps[1].node, for_package=True, is_drawn=is_drawn)
    if step.name in lo.dart.texts:
        value = calls.show(lo, args)
    elif (value := chains.looked_up(lo, step, args)) == NOTHING:
        value = _call_foreign(lo, name, step, steps[1].node, args, (near, target))
    return follow(lo, value, steps[2:])


def _call_foreign(
    lo: Lowering,
    name: Foreign,
    step: Selector,
    node: Node,
    args: Arguments,
    around: tuple[int, str | None],
) -> int:
    near, target = around
    is_field = step.name in lo.dart.fields
    if is_field or ("controller" in args.named and step.name[0].isupper()):
        shown, lo.shown = lo.shown, near
        field = Foreign(GLOBAL, ("text field" if is_field else "<controlled>",))
        lo.call(lo.foreign(field), NOTHING, calls.as_field(lo, node, args))
        lo.shown = NOTHING if is_field or name.package != SCREEN else shown
    if is_field:
        return NOTHING
    if name.package == SCREEN:
        return members.escape(lo, args)
    if step.name in lo.dart.named and target:
        args.named["$name"] = lo.constant(target)
    args = calls.with_type(lo, step.name, step.type_name, args)
    return lo.call(lo.foreign(name), NOTHING, args)


def assign(lo: Lowering, steps: Sequence[Selector], value: int) -> None:
    found, rest = resolve(lo, steps)
    if rest[1:]:
        chains.store(lo, named(lo, steps[:-1]), steps[-1], value)
    elif isinstance(found, Variable):
        lo.effect(form.STORE, value, ref=found)
    elif found is None or (isinstance(found, Declaration) and not found.is_static):
        chains.store(lo, lo.this(), rest[0], value)
    elif isinstance(found, Declaration) and found.kind == "variable":
        lo.effect(form.STORE, value, ref=Variable(form.GLOBAL, lo.modules.module(found)))
    elif isinstance(found, Declaration):
        home = (
            found.owner.members if found.owner else lo.names.libraries.of[found.unit].declarations
        )
        lo.call(lo.load(home.get(f"{found.name}=", found)), NOTHING, Arguments([value]))
