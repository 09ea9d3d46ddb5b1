"""Which methods can run: rapid type analysis over the index's arrays."""

import re
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from policycheck.android.dex import DexIndex
from policycheck.android.dex.arrays import Ints, Mask
from policycheck.android.dex.index import CONSTRUCTOR, DAMAGE, PRIVATE, PROTECTED, PUBLIC, STATIC
from policycheck.android.dex.metadata import call_site_method, static_values
from policycheck.android.dex.references import VIRTUAL_CALLS
from policycheck.android.package import AppPackage
from policycheck.catalog.code.libraries import Libraries, Role
from policycheck.flows.dex.code.hierarchy import OBJECT_METHODS, Hierarchy

_IS_VIRTUAL = np.isin(np.arange(256), VIRTUAL_CALLS)
_JAVA_NAME = re.compile(r"[\w$]+(\.[\w$]+)*")
_APP_RESOURCES = 0x7F


class Reachability:
    """`methods` marks what can run; `instances`, the classes that are instantiated."""

    def __init__(
        self, app: AppPackage, index: DexIndex, hierarchy: Hierarchy, libraries: Libraries
    ) -> None:
        self._app, self._index = app, index
        self._hierarchy, self._libraries = hierarchy, libraries
        self.methods = np.zeros(len(index.method_keys), np.bool_)
        self.instances = np.zeros(len(index.type_names), np.bool_)
        self._live = self.instances.copy()
        self._loaded = self.instances.copy()
        self._called = np.zeros(index.selector_count, np.bool_)
        flags, has_code = index.method_flags, index.method_code > 0
        self._constructors = np.flatnonzero(
            has_code & (flags & (CONSTRUCTOR | STATIC) == CONSTRUCTOR)
        )
        self._initialisers = np.flatnonzero(
            has_code & (flags & CONSTRUCTOR > 0) & (flags & STATIC > 0)
        )
        self._virtual = has_code & (flags & (CONSTRUCTOR | STATIC | PRIVATE) == 0)
        self._waiting = np.flatnonzero(self._virtual)
        self._extended = ~index.class_defined
        self._extended[hierarchy.parent] = True
        self.callbacks = self._platform_callbacks()
        """Methods that the platform may call on an instance."""
        self._entries = self.callbacks.copy()
        self._undeclared = self._with_role("component") & ~self._with_role("reflected")

    def run(self, library: Mask, annotated: Ints, *, minified: bool) -> None:
        """Start from the manifest. Names in strings and layouts add further starting points."""
        manifest = self._app.manifest
        self._entries[annotated] = True
        declared = [manifest.application or "", *manifest.other_classes]
        self._undeclared[self._ids([*declared, *(c.name for c in manifest.components)])] = False
        self._undeclared[self._hierarchy.all_named(["android.content.BroadcastReceiver"])] = False
        names = declared + [c.name for c in manifest.components if c.enabled]
        for text in (*manifest.metadata, *manifest.metadata.values()):
            names += text.split(":")
        reflected = self._with_role("reflected") | self._with_role("exposed")
        if minified:
            reflected |= self._never_constructed() & ~self._with_role("component")
        self._reflect(np.array(self._ids(names) + np.flatnonzero(reflected).tolist(), int))
        seen = library
        while (fresh := np.flatnonzero(self.methods & ~seen)).size:
            seen = seen | self.methods
            self._follow_names(fresh)
            self._reflect(self._generated())

    def _generated(self) -> Ints:
        """The classes that a library finds by adding a suffix to the name of an object's class."""
        ids = self._index.type_ids
        return np.array([cls for cls, base in self._companions if self.instances[ids[base]]], int)

    @cached_property
    def _companions(self) -> list[tuple[int, str]]:
        ids, suffixes = self._index.type_ids, tuple(self._libraries.generated_suffixes)
        named = ((name, cls) for name, cls in ids.items() if name.endswith(suffixes))
        pairs = ((cls, name.removesuffix(each)) for name, cls in named for each in suffixes)
        return [(cls, base) for cls, base in pairs if ids.get(base, cls) != cls]

    def _ids(self, names: Iterable[str]) -> list[int]:
        ids = self._index.type_ids
        return [ids[name] for name in names if name in ids]

    def _with_role(self, role: Role) -> Mask:
        marked = np.zeros(len(self.instances), np.bool_)
        marked[self._hierarchy.named(self._libraries.with_role(role))] = True
        return self._hierarchy.spread(marked)

    def _platform_callbacks(self) -> Mask:
        """Without the platform's method tables, go by the class's supertypes and the name."""
        index = self._index
        platform = ~index.class_defined
        platform[self._ids(self._libraries.with_role("plain"))] = False
        platform[self._ids(["java.lang.Object"])] = False
        open_class = self._hierarchy.spread(platform) | self._with_role("exposed")
        # A superclass's method can implement the interface that a subclass declares.
        visible = self._virtual & (index.method_flags & (PUBLIC | PROTECTED) > 0)
        callbacks: Mask = visible & open_class[index.method_class]
        named = np.flatnonzero(callbacks & self._with_role("component")[index.method_class])
        fits = self._libraries.callback_names.fullmatch
        callbacks[[m for m in named.tolist() if not fits(index.method_name(m))]] = False
        for name in OBJECT_METHODS:
            methods = index.methods_named(name)
            self._called[index.method_selector[methods]] = True
        return callbacks

    def _never_constructed(self) -> Mask:
        """After shrinking, a constructor that nothing calls was kept for reflection."""
        index = self._index
        called = np.zeros(len(self.methods), np.bool_)
        called[index.calls.target] = True
        marked = np.zeros(len(self.instances), np.bool_)
        marked[index.method_class[self._constructors[~called[self._constructors]]]] = True
        return marked

    def _reflect(self, classes: Ints, methods: Iterable[int] = ()) -> None:
        """Let the platform instantiate these classes, and call these methods."""
        self._grow(np.concatenate((self._construct(classes), np.array([*methods], int))))

    def _construct(self, classes: Ints) -> Ints:
        index = self._index
        classes = classes[~self._undeclared[classes]]
        generated = [
            index.type_names[cls] + suffix
            for cls in np.unique(classes).tolist()
            for suffix in self._libraries.generated_suffixes
        ]
        chosen = np.zeros(len(self.instances), np.bool_)
        chosen[classes] = chosen[self._ids(generated)] = True
        self.instances |= chosen
        result: Ints = self._constructors[chosen[index.method_class[self._constructors]]]
        return result

    def _grow(self, frontier: Ints) -> None:
        index = self._index
        while True:
            self.methods[frontier] = True
            calls = index.calls.by_owner.many(frontier)
            targets = index.calls.target[calls]
            virtual = _IS_VIRTUAL[index.calls.opcode[calls]]
            dispatched = targets[virtual & self._extended[index.method_class[targets]]]
            self._called[index.method_selector[dispatched]] = True
            resolved = index.resolved_method[targets]
            # A method that only an interface of the class defines is found by its selector.
            self._called[index.method_selector[resolved[~index.method_defined[resolved]]]] = True
            self._entries[resolved[virtual]] = True
            self.instances[index.allocations.target[index.allocations.by_owner.many(frontier)]] = (
                True
            )
            self._loaded[index.method_class[frontier]] = True
            for accesses in (index.reads, index.writes):
                fields = accesses.target[accesses.by_owner.many(frontier)]
                self._loaded[index.field_class[fields]] = True
            constants = index.class_constants.target[index.class_constants.by_owner.many(frontier)]
            found = (resolved[~virtual], self._construct(constants), self._lambdas(frontier))
            marked = np.zeros(len(self.methods), np.bool_)
            marked[np.concatenate((*found, *self._woken()))] = True
            frontier = np.flatnonzero(marked & ~self.methods)
            if not len(frontier):
                return

    def _woken(self) -> tuple[Ints, Ints]:
        """Methods that need no direct call: those of live instances, and class initialisers."""
        index = self._index
        self._live = self._hierarchy.spread(self._live | self.instances, upward=True)
        waiting = self._waiting
        wanted = self._entries[waiting] | self._called[index.method_selector[waiting]]
        ready = wanted & self._live[index.method_class[waiting]]
        self._waiting = waiting[~ready]
        owners = index.method_class[self._initialisers]
        return waiting[ready], self._initialisers[self._loaded[owners] | self._live[owners]]

    def _lambdas(self, methods: Ints) -> Ints:
        index, sites = self._index, self._index.call_sites
        found = []
        for row in sites.by_owner.many(methods).tolist() if len(sites.owner) else ():
            unit = index.unit_of(index.method_class.item(sites.owner[row]))
            try:
                found.append(call_site_method(unit, sites.target.item(row)))
            except DAMAGE:
                continue  # The method becomes a gap if the analysis needs to decode it.
        return np.array([method for method in found if method is not None], int)

    def _follow_names(self, methods: Ints) -> None:
        """Follow the class and method names in these methods' strings and layouts."""
        index = self._index
        strings = np.unique(index.strings.target[index.strings.by_owner.many(methods)])
        names = [text for text in map(index.string, strings.tolist()) if _JAVA_NAME.fullmatch(text)]
        classes = self._ids(name for name in names if "." in name)
        self._reflect(np.array(classes, int), self._reflected_methods(methods))
        if self._unused_handlers():
            numbers = index.numbers.target[index.numbers.by_owner.many(methods)]
            self._follow_layouts(methods, numbers[numbers >> 24 == _APP_RESOURCES].tolist())

    def _reflected_methods(self, methods: Ints) -> list[int]:
        """Methods whose name stands in a method that looks methods up."""
        index = self._index
        lookups = index.methods_named("getMethod") + index.methods_named("getDeclaredMethod")
        callers = index.calls.owner[index.calls.by_target.many(np.array(lookups, int))]
        strings = index.strings.by_owner.many(np.intersect1d(callers, methods))
        names = map(index.string, np.unique(index.strings.target[strings]).tolist())
        named = [method for name in names for method in index.methods_named(name)]
        return [method for method in named if self._live[index.method_class[method]]]

    def _unused_handlers(self) -> list[int]:
        """Methods that only a layout's `onClick` could call."""
        index = self._index
        activities = np.zeros(len(self.instances), np.bool_)
        activities[self._hierarchy.all_named(["android.app.Activity"])] = True
        waiting = self._waiting[(activities & self._live)[index.method_class[self._waiting]]]
        view = (index.type_ids.get("android.view.View"),)
        return [method for method in waiting.tolist() if index.prototype(method)[0] == view]

    def _follow_layouts(self, methods: Ints, ids: list[int]) -> None:
        index = self._index
        resources = self._app.resources
        fields = np.unique(index.reads.target[index.reads.by_owner.many(methods)]).tolist()
        ids += filter(None, (resource_field(index, field) for field in fields))
        handlers = {n for i in set(ids) if (layout := resources.layout(i)) for n in layout.on_click}
        used = [m for m in self._unused_handlers() if index.method_name(m) in handlers]
        self._reflect(np.zeros(0, int), used)


def resource_field(index: DexIndex, field: int) -> int | None:
    """The id in a field of a generated `R.layout` class, which debug builds read at run time."""
    cls = index.field_class.item(field)
    if not index.type_names[cls].endswith("R$layout") or not index.class_defined[cls]:
        return None
    value = static_values(index, cls).get(field)
    return value if isinstance(value, int) else None
