"""Text fields that are views: from a layout, or made and labelled by code."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from policycheck.android.resources import Input
from policycheck.catalog.code.endpoints import Source
from policycheck.catalog.code.entries import Entries
from policycheck.catalog.code.naming import UNLABELLED, Naming
from policycheck.flows.dex.base import AppCode, function_of, view_id
from policycheck.flows.dex.code.functions import DexFunction
from policycheck.flows.dex.platform.keeping.stores import Stores
from policycheck.flows.dex.sources.by_rule import RuleSources
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.frames import Frame, Place
from policycheck.flows.engine.operations import Op, Value, operand_value
from policycheck.flows.engine.slices import CLOSE, literal
from policycheck.flows.readings import Reading


class Views(AppCode):
    def __init__(self, sources: RuleSources) -> None:
        super().__init__(sources.program, sources.cx)
        self._sources = sources

    def readings(self, place: Place, rule: Source) -> Iterator[Reading]:
        """A call reads a text field, which is the operand `by`."""

        def operand(call: Op) -> Value:
            return operand_value(call, rule.by)

        def find(frame: Frame, call: Op) -> list[str | None]:
            ids = self.cx.slices.nearest(frame, operand(call), self._known_view)
            origins = self.cx.values.origins(frame, operand(call)).places
            labelled = [self._labelled.get(_identity(*origin)) for origin in origins]
            typed: list[str | None] = [each for each in labelled if each not in (None, UNLABELLED)]
            return typed or [self._type_of(each, frame.top) for each in ids] or labelled

        for each, types in self.cx.slices.contexts(place, find, operand):
            for data_type in filter(None, dict.fromkeys(types)):
                yield self._sources.reading(each, data_type, rule)

    def preferences(self, stores: Stores) -> Iterator[Reading]:
        """The reads of preferences that the user types in."""
        names = self.program.index.type_names
        if any("EditTextPreference" in name or "PreferenceManager" in name for name in names):
            rule = Source.model_construct(input=True)
            for key in (key for key in self._fields if isinstance(key, str)):
                if data_type := self._type_of(key):
                    readers = (each for each in stores.readers("preferences") if key in each.names)
                    yield from (self._sources.reading(r.place, data_type, rule) for r in readers)

    def _known_view(self, token: object) -> int | None:
        resource = view_id(token)
        return resource if resource and not self.program.app.resources.layout(resource) else None

    @cached_property
    def _fields(self) -> dict[int | str, list[tuple[Input, str | None]]]:
        """The fields of all layouts with their types, by id or key."""
        forms: dict[int, list[Input]] = defaultdict(list)
        for field in self.program.app.resources.inputs():
            forms[field.layout].append(field)
        found = defaultdict(list)
        for form in forms.values():
            described = [(f.words, f.autofill_hints.split(","), f.input_type) for f in form]
            types = self.program.catalog.view(Naming).of_entries(described)
            for field, data_type in zip(form, types, strict=True):
                found[field.key or field.id].append((field, data_type))
        return found

    def _type_of(self, view: int | str, frame: Frame | None = None) -> str | None:
        """The type for a view's id. Where layouts reuse an id, the method's class must name one."""
        fields = self._fields.get(view, ())
        types = {data_type for _, data_type in fields}
        if len(types) > 1 and frame is not None:
            layouts = self._layouts_of(frame)
            types = {data_type for field, data_type in fields if field.layout in layouts}
        return types.pop() if len(types) == 1 else None

    def _layouts_of(self, frame: Frame) -> set[int]:
        index = self.program.index
        outer = index.type_ids.get(function_of(frame).owner.name.partition("$")[0])
        methods = index.methods_of(outer) if outer is not None else ()
        return {number for each in methods for number in index.numbers.made_by(each)}

    @cached_property
    def _labelled(self) -> dict[tuple[object, ...], str | None]:
        """The types of the fields that code describes, by the place where each is made or found."""
        described: dict[tuple[object, ...], dict[str, list[Any]]] = {}
        resources, slices = self.program.app.resources, self.cx.slices

        def label(constant: Any) -> Any:
            if resource := view_id(constant):
                return resources.string(resource)
            return constant if constant and isinstance(constant, str) else None

        def find(frame: Frame, call: Op) -> list[Any]:
            is_number = "number" in call.ref.parameters[0].roles and part == "input_types"
            read = int if is_number else label
            return slices.nearest(frame, call.args[1], read, CLOSE, of=literal)

        for place, part in self.calls(self.program.catalog.view(Entries).describing):
            for (frame, call), found in slices.contexts(
                place, find, lambda op: op.args[1], always=True
            ):
                for held, op in self._views(frame, call.args[0]):
                    parts = described.setdefault(_identity(held, op), defaultdict(list))
                    parts[part] += found
        forms = defaultdict(list)
        for key in described:
            forms[key[0]].append(key)
        types: dict[tuple[object, ...], str | None] = {}
        for keys in forms.values():
            form = (described[key] for key in keys)
            fields = [
                (p["labels"], p["autofill_hints"], max(p["input_types"], default=0)) for p in form
            ]
            found_types = self.program.catalog.view(Naming).of_entries(fields)
            types |= dict(zip(keys, found_types, strict=True))
        return types

    def _views(self, frame: Frame, value: Value) -> Iterator[Place]:
        """Where a view was made, also one that a helper hands to a lambda which sets it up."""
        values = self.cx.values
        for held, op in values.origins(frame, value).places:
            if op.kind == o.PARAMETER and op.ref and held.function.is_generic:
                for caller, call in self._invocations(function_of(held)):
                    yield from values.origins(caller, call.args[op.ref]).places
            else:
                yield held, op

    def _invocations(self, callback: DexFunction) -> Iterator[Place]:
        """The app's own calls of a lambda, each in the context that gives it that lambda."""
        program, values = self.program, self.cx.values
        sites = (s for f in callback.overridden for s in program.sites(program.index.calls, f.id))
        for place in self.cx.frames.places(sites):
            with self.cx.work.optional():
                contexts = [*self.cx.slices.contexts(place, values.targets, lambda op: op.args[0])]
            yield from (each for each, targets in contexts if targets == [callback])


def _identity(frame: Frame, op: Op) -> tuple[object, ...]:
    """One view, also where a helper makes it: the calls that lead to it, from the outermost."""
    return (*_identity(*frame.call), op.at) if frame.call else (frame.function, op.at)
