"""The calls between the app and libraries that R8 replaced with code, as a mapping shows them."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from policycheck.android import mapping
from policycheck.android.owners.mapped import MappedNames
from policycheck.catalog.code.apis import Api, ApiTable
from policycheck.flows.dex.code.functions import DexFunction
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.body import Body
from policycheck.flows.engine.frames import Frame, Frames, Place
from policycheck.flows.engine.operations import CALLS, Op, Value

if TYPE_CHECKING:
    from policycheck.flows.dex.code.program import Program

T = TypeVar("T")

# Only what can throw is sure to have its own line.
_ACCESSES = {o.GET, o.PUT, o.GET_ITEM, o.PUT_ITEM, o.GET_STATIC, o.PUT_STATIC}
_PLACED = CALLS | _ACCESSES | {o.NEW, o.NEW_ARRAY, o.CAST}


class InlinedCall(NamedTuple):
    """The instructions that stand in place of one call."""

    frames: mapping.Stack
    """From the method that was called, inwards."""
    ops: list[Op]

    def inputs(self) -> Value:
        """The values that it takes from the code around it."""
        inside = set(self.ops)
        makers = (maker for op in self.ops for value in op.args for maker in value)
        return tuple(dict.fromkeys(maker for maker in makers if maker not in inside))

    def keys(self) -> Value:
        """The constants among the inputs. One in a static field may be read inside."""
        read = (op for op in self.ops if op.kind == o.GET_STATIC and not op.ref.is_library)
        return (*(op for op in self.inputs() if op.kind in (o.STRING, o.GET_STATIC)), *read)

    def results(self) -> list[Op]:
        """The values that the code around it takes."""
        inside = set(self.ops)
        return [op for op in self.ops if any(use not in inside for use, _ in op.uses)]

    def texts_made(self) -> list[Op]:
        """Its results, if it returns text or bytes that it has put together."""
        found = []
        for op in self.results():
            kind = op.ref.returns if op.kind in CALLS else op.ref
            if op.kind in (*CALLS, o.NEW_ARRAY) and kind.name == self.frames[0].returns:
                found += [op] if "text" in kind.roles and "number" not in kind.roles else []
        return found

    def as_call(self, operand: Value) -> Op:
        """An instruction in its place, for which a rule's `this` is this operand."""
        whole = Op(o.COMPUTE, None, self.ops[-1].at, self.ops[-1].offset)
        whole.args = [operand]
        return whole


class Override(NamedTuple):
    """A callback of the app's."""

    function: DexFunction
    """It, or the function that it was inlined into."""
    offsets: frozenset[int] | None = None
    """Where its instructions stand in the latter case."""

    def given(self, frame: Frame, number: int) -> list[Op]:
        """The values that it gets as a parameter. Once inlined, any input may be that one."""
        if self.offsets is None:
            places = self.function.places
            found = places[number + 1 : number + 2] if places else (number + 1,)
            return [op for op in frame.body.parameters if op.ref in found]
        ops = [op for op in frame.body.ops if op.offset in self.offsets]
        return [op for op in InlinedCall([], ops).inputs() if _may_be_given(frame, op)]


class InlinedCode:
    def __init__(self, program: "Program", names: MappedNames) -> None:
        self._program, self._names, self._origins = program, names, names.origins
        self._by_op = cache(self._group)

    def at(self, place: Place) -> InlinedCall | None:
        """The call of a library that an instruction in the app's own code is part of."""
        frame, op = place
        function = cast(DexFunction, frame.function)
        frames = self._names.inlined(self._origins.stack(function.id, op.offset))
        call = self._by_op(function, frame.body).get(op) if frames else None
        return call and call._replace(frames=frames)

    def calls_in(self, function: DexFunction, body: Body) -> list[InlinedCall]:
        return list({call.ops[0]: call for call in self._by_op(function, body).values()}.values())

    def rules(self, frame: mapping.MappedFrame, table: ApiTable[T]) -> list[T]:
        classes = self._program.hierarchy.names_for(frame.cls)
        return list(table.find(classes, frame.name, frame.parameters))

    def calls_matching(
        self, table: ApiTable[T]
    ) -> Iterator[tuple[DexFunction, mapping.MappedFrame, T]]:
        """Each function of the app's, with an inlined method in it that a rule fits."""
        for called, methods in self._boundaries[0].items():
            for rule in self.rules(called, table)[:1]:
                yield from ((self._program.function(method), called, rule) for method in methods)

    def allocations(self, frames: Frames, classes: Iterable[str]) -> Iterator[tuple[Place, str]]:
        """Where the app makes objects of these classes, which R8 may have merged into others."""
        program, names = self._program, set(classes)
        kinds = map(program.type, program.hierarchy.named(names))
        makers = [function for kind in kinds for function, _ in kind.allocations]
        table = ApiTable([(tuple(Api(name, "<init>", None) for name in names), None)])
        makers += (function for function, _, _ in self.calls_matching(table))
        for frame in map(frames.root, dict.fromkeys(makers)):
            for made in (op for op in frame.body.ops if op.kind == o.NEW):
                constructor = o.constructor_of(made)
                call = self.at((frame, constructor)) if constructor else None
                inlined = (
                    [each.cls for each in call.frames if each.name == "<init>"] if call else []
                )
                if (name := next(iter(inlined), made.ref.name)) in names:
                    yield (frame, made), name

    def overrides_matching(self, table: ApiTable[T]) -> Iterator[tuple[Override, T]]:
        """Each callback that a rule fits, and that was inlined or has lost its interface."""
        members = set(table.members)
        for callback, methods in self._boundaries[1].items():
            rules = self._callback_rules(callback, table) if callback.name in members else []
            for function in map(self._program.function, methods) if rules else ():
                if function.name == callback.name:
                    yield Override(function), rules[0]
                elif function.code:
                    offsets = function.code.offsets
                    inside = (at for at in offsets if self._is_in(function, at, callback))
                    yield Override(function, frozenset(inside)), rules[0]

    def _is_in(self, function: DexFunction, offset: int, callback: mapping.MappedFrame) -> bool:
        stack = self._origins.stack(function.id, offset, synthetic=True)
        return any(frame[:3] == callback[:3] for frame in stack)

    def _callback_rules(self, callback: mapping.MappedFrame, table: ApiTable[T]) -> list[T]:
        """R8 drops an interface with one implementation. Its library shows in the parameters."""
        packages = {name.rpartition(".")[0] for name in callback.parameters}
        lost = (name for name in table.classes if not self._program.hierarchy.named([name]))
        classes = [name for name in lost if name.rpartition(".")[0] in packages]
        return self.rules(callback, table) or list(table.find(classes, *callback[1:3]))

    @cached_property
    def _boundaries(
        self,
    ) -> tuple[dict[mapping.MappedFrame, list[int]], dict[mapping.MappedFrame, list[int]]]:
        """Who holds each library method that was inlined, and each of the app's outermost."""
        called: dict[mapping.MappedFrame, list[int]] = {}
        callbacks: dict[mapping.MappedFrame, list[int]] = {}
        for method in self._program.own_methods():
            stacks = [stack for _, stack in self._origins.spans(method)]
            inner = (f for s in stacks for f in self._names.inlined(mapping.written(s))[:1])
            own = ([f for f in stack if self._names.is_own(f.cls)] for stack in stacks)
            outer = (frame for frames in own for frame in frames[-2:])
            for found, frames in ((called, inner), (callbacks, outer)):
                for each in dict.fromkeys(frame[:3] for frame in frames):
                    found.setdefault(mapping.MappedFrame(*each), []).append(method)
        return called, callbacks

    def _group(self, function: DexFunction, body: Body) -> dict[Op, InlinedCall]:
        """The instructions of a call are those of one method that one line of the app's called."""
        calls: dict[object, InlinedCall] = {}
        found = {}
        for op in (op for op in body.ops if op.kind in _PLACED):
            stack = self._origins.stack(function.id, op.offset)
            if frames := self._names.inlined(stack):
                callers = tuple((*each[:3], each.first) for each in stack[len(frames) :])
                found[op] = calls.setdefault((frames[0][:3], callers), InlinedCall(frames[:1], []))
                found[op].ops.append(op)
        return found


def _may_be_given(frame: Frame, op: Op) -> bool:
    """Whether a value is neither a constant nor the object that a callback runs on."""
    if op.kind == o.PARAMETER:
        return (op,) != frame.receiver
    if op.kind == o.GET:
        return bool(op.ref.type.is_library and op.args[0] != frame.receiver)
    return op.kind in CALLS or op.kind in (o.NEW, o.CAST, o.GET_ITEM)
