"""The texts that the app's own code holds, and the calls that it makes."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

import numpy as np

from policycheck.android.dex.arrays import Mask
from policycheck.android.dex.index import DAMAGE
from policycheck.android.dex.metadata import annotation_values
from policycheck.catalog.sdks import SdkRule, spellings
from policycheck.flows.dex.base import view_id
from policycheck.flows.dex.code.program import Program

Place = tuple[int, int]
"""A method's id, and an offset in its code."""


class OwnCode:
    def __init__(self, program: Program) -> None:
        self.program, self._index = program, program.index

    @cached_property
    def texts(self) -> list[str]:
        """Its constants, its methods' annotations, and the string resources that it loads."""
        constants = map(self._index.string, self.program.own_strings)
        resources = map(self.program.app.resources.string, sorted(self._resource_ids()))
        return list(filter(None, (*constants, *self._annotated(), *resources)))

    @cached_property
    def wording(self) -> list[str]:
        """Those texts, and the string resources that layouts may show."""
        return list(dict.fromkeys((*self.texts, *self.program.app.resources.strings())))

    @cached_property
    def callees(self) -> dict[int, str]:
        """By id: each method that it calls, as `package.Class.method` in the source."""
        index, mapped = self._index, self.program.mapped
        called = np.unique(index.calls.target[self._methods[index.calls.owner]]).tolist()
        if not mapped:
            return {method: index.method_title(method) for method in called}
        return {method: mapped.origins.method(method).title for method in called}

    def calls_into(self, sdk: SdkRule) -> set[str]:
        """The methods of an SDK that it calls."""
        return self._by_sdk.get(sdk.name, set())

    @cached_property
    def _by_sdk(self) -> dict[str, set[str]]:
        program = self.program
        found: dict[str, set[str]] = {}
        for method, title in self.callees.items():
            if sdk := program.sdk_of(method) or program.sdks.of_class(title.rpartition(".")[0]):
                found.setdefault(sdk.name, set()).add(title)
        return found

    def calls_of(self, call: str) -> list[Place]:
        """Where code that can run, and is no SDK's, makes a call. A mapping shows inlined ones."""
        program = self.program
        if mapped := program.mapped:
            # Each search reads the whole mapping, so classes that the app lacks are left out.
            titles = (t for t in spellings(call) if mapped.holds(t.rpartition(".")[0]))
            made = (each for title in titles for each in mapped.calls(title))
            places = [(m, at) for m, at, caller in made if not program.sdks.of_class(caller.cls)]
        else:
            methods = program.sdks.names.methods(spellings(call))
            places = [place for method in methods for place in self._index.calls.sites(method)]
        return [place for place in places if program.runs_outside_sdks[place[0]]]

    @cached_property
    def _methods(self) -> Mask:
        found: Mask = self.program.reachability.methods & ~self.program.owners.methods
        return found

    def _annotated(self) -> Iterator[str]:
        for method, places in self.program.annotations.items():
            for _, at in () if self.program.owners.methods[method] else places:
                with suppress(*DAMAGE):
                    values = annotation_values(self._index, method, at)
                    yield from (value for value in values if isinstance(value, str))

    def _resource_ids(self) -> set[int]:
        """A release build holds the ids themselves; a debug build reads them from `R.string`."""
        index = self._index
        ids: list[object] = list(index.numbers.target[self._methods[index.numbers.owner]].tolist())
        for field in np.unique(index.reads.target[self._methods[index.reads.owner]]).tolist():
            cls = index.field_class.item(field)
            if index.type_names[cls].endswith("R$string") and index.class_defined[cls]:
                ids.append(self.program.static_values(cls).get(field))
        return set(filter(None, map(view_id, ids)))
