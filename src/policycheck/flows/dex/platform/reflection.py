"""Methods and fields that are looked up by a constant name."""

from collections.abc import Iterator
from functools import cached_property

from policycheck.catalog.code.apis import Api, ApiTable
from policycheck.flows.dex.base import AppCode
from policycheck.flows.dex.code.fields import DexField
from policycheck.flows.dex.code.functions import DexFunction
from policycheck.flows.engine import operations as o
from policycheck.flows.engine import paths
from policycheck.flows.engine.frames import Place
from policycheck.flows.engine.graph import Step
from policycheck.flows.engine.paths import Path
from policycheck.flows.engine.program import Function
from policycheck.flows.engine.steps import heap

_TARGET, _ARGUMENTS = 1, 2
_CONSTRUCTS = ApiTable([((Api("java.lang.reflect.Constructor", "newInstance", None),), True)])
_COMMON_NAMES = ("getId", "getText", "getAddress", "getNumber", "getDevice", "getQuery", "read")


class Reflection(AppCode):
    def call(self, step: Step, place: Place, position: int, path: Path, kind: str) -> None:
        """The data is an operand of `Method.invoke`, `newInstance` or a `Field`'s accessor."""
        if kind == "constructor":
            if position and not self.cx.slices.strings(place[0], place[1].args[0]):
                step.cut(place, "reflection")
            return
        if kind == "field":
            self._access(step, place, position, path)
            return
        functions = self._functions(place)
        for function in functions:
            callee = self.cx.frames.root(function)
            if position == _TARGET:
                step.write(callee, callee.receiver, path, -1, -1)
            elif position == _ARGUMENTS:
                for number, parameter in enumerate(callee.body.parameters[len(callee.receiver) :]):
                    step.add(callee, parameter, paths.item(path, [number]))
        if not functions and position == _ARGUMENTS:
            # A method of the platform's, unless its name was worked out at run time.
            if self.cx.slices.strings(place[0], place[1].args[0]):
                step.add(*place, paths.item(path))
            else:
                step.cut(place, "reflection")

    def _access(self, step: Step, place: Place, position: int, path: Path) -> None:
        frame, call = place
        fields = self._fields(place)
        if position == _TARGET:
            head = paths.head_field(path)
            if head is None or head in fields or not fields:
                step.add(frame, call, path if head is None else path[1:])
        elif position == _ARGUMENTS:
            for field in fields:
                step.write(frame, call.args[_TARGET], paths.inside(field, path), call.at)
                if all(op.kind == o.NUMBER for op in call.args[_TARGET]):
                    heap.publish(self.cx, step, field, path)

    def _names(self, place: Place) -> list[str]:
        """The constants that go into a Method or Field object."""
        return self.cx.slices.names(place[0], place[1].args[0])

    def _functions(self, place: Place) -> list[DexFunction]:
        program, names = self.program, self._names(place)
        named = (program.function(m) for name in names for m in program.index.methods_named(name))
        own = [function for function in named if function.has_code and not function.is_library]
        return [function for function in own if self._fits(function.owner.id, names)] or own

    def _fields(self, place: Place) -> list[DexField]:
        program, names = self.program, self._names(place)
        named = (program.field(f) for name in names for f in program.index.fields_named(name))
        own = [field for field in named if not field.is_library]
        return [field for field in own if self._fits(field.owner.id, names)] or own

    def _fits(self, cls: int, names: list[str]) -> bool:
        ids = self.program.index.type_ids
        return any(self.program.hierarchy.may_be(cls, ids[name]) for name in names if name in ids)

    @cached_property
    def _invocations(self) -> dict[int, list[int]]:
        """The offsets of `Method.invoke` calls, by method."""
        models = (m for m in self.program.libraries.all_models if m.reflects == "method")
        found: dict[int, list[int]] = {}
        for (function, offset), _ in self.program.calls_matching(
            ApiTable((model.api, model) for model in models)
        ):
            found.setdefault(function.id, []).append(offset)
        return found

    def calls_of_api(self, api: Api) -> Iterator[Place]:
        """The reflective calls of a platform method, unless they name another class."""
        if api.member == "<init>":
            yield from self._constructions(api.cls)
        for place in self._calls_named(api.member):
            # Classes of the language stand for parameters' types.
            classes = [n for n in self._names(place) if "." in n and not n.startswith("java.")]
            if api.cls in classes or (not classes and api.member not in _COMMON_NAMES):
                yield place

    def _constructions(self, cls: str) -> Iterator[Place]:
        program, index = self.program, self.program.index
        constants = (
            (index.strings, index.string_id(cls)),
            (index.class_constants, index.type_ids.get(cls)),
        )
        if any(at is not None and program.sites(table, at) for table, at in constants):
            yield from (place for place, _ in self.calls(_CONSTRUCTS) if cls in self._names(place))

    def _calls_named(self, name: str) -> Iterator[Place]:
        """The reflective calls of methods with this name."""
        program, index = self.program, self.program.index
        if (string := index.string_id(name)) is None:
            return
        for holder in dict.fromkeys(each.id for each, _ in program.sites(index.strings, string)):
            callees = (index.resolved_method.item(callee) for callee in index.calls.made_by(holder))
            neighbours = index.methods_of(index.method_class[holder])
            for method in dict.fromkeys((holder, *callees, *neighbours)):
                sites = ((program.function(method), at) for at in self._invocations.get(method, ()))
                places = self.cx.frames.places(sites)
                yield from (place for place in places if name in self._names(place))

    def calls_of(self, function: Function) -> Iterator[Place]:
        return (p for p in self._calls_named(function.name) if function in self._functions(p))
