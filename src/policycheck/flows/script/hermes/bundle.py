"""Finds Metro's modules in a file of Hermes bytecode."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache

from policycheck.catalog import Catalog
from policycheck.flows.script.bundles import metro
from policycheck.flows.script.code import form
from policycheck.flows.script.code.form import UnreadableError
from policycheck.flows.script.code.program import Program
from policycheck.flows.script.hermes.format.tables import DAMAGE, UnknownVersionError
from policycheck.flows.script.hermes.functions import Bytecode, HermesFunction
from policycheck.flows.script.hermes.lowering import kinds
from policycheck.flows.script.hermes.lowering.kinds import Made
from policycheck.flows.script.hermes.lowering.objects import fields
from policycheck.flows.script.hermes.lowering.rewriting import Rewriting
from policycheck.flows.script.hermes.lowering.scopes import Level
from policycheck.flows.script.source_maps import SourceMaps

_DEFINE, _REQUIRE = "__d", "__r"


def from_bytecode(
    name: str, data: bytes, catalog: Catalog, maps: SourceMaps | None = None
) -> Program:
    try:
        file = Bytecode(name, data, maps or SourceMaps())
        modules = _Modules(file)
    except UnknownVersionError as error:
        return _unread(f"It is Hermes bytecode of version {error}, which is not known.")
    except (UnreadableError, *DAMAGE):
        return _unread("Its Hermes bytecode is damaged.")
    program = metro.program(modules.defined, modules.entries, modules.holding, catalog)
    if not file.tables.is_intact():
        program.unread.append("Its Hermes bytecode was changed after it was compiled.")
    return program


def _unread(reason: str) -> Program:
    return Program("javascript", {}, [], unread=[reason])


class _Modules:
    """The file's first function calls `__d(function, key, needs)` for each, and then `__r(key)`."""

    def __init__(self, file: Bytecode) -> None:
        self._file = file
        self._code = code = Rewriting(file.actions(Made(file.tables.first_function)).code())
        self.defined: dict[Hashable, metro.Defined] = {}
        self.entries: list[Hashable] = []
        self._keys: dict[int, list[Hashable]] = {}
        for kind, _, args, _, _ in code.given:
            called = code.maker(args[0]).ref if kind == form.CALL else None
            if called == _DEFINE:
                self._define(*[*args[2:], *[form.NOTHING] * 4][:4])
            elif called == _REQUIRE and (key := code.constant(args[-1])) is not None:
                self.entries.append(key)
        self._roots = file.index.outermost(self._keys)
        self._using = cache(self._factories_using)

    def _define(self, function: int, number: int, needs: int, name: int) -> None:
        code = self._code
        factory, key, listed = code.maker(function), code.constant(number), code.maker(needs)
        if factory.kind != kinds.FUNCTION or key is None:
            raise UnreadableError
        needed = fields(listed.ref) if listed.kind == kinds.LITERAL else {}
        path = str(code.constant(name) or "")
        self._keys.setdefault(factory.ref.number, []).append(key)
        header = self._file.tables.header(factory.ref.number)
        self.defined[key] = metro.Defined(
            HermesFunction(self._file, factory.ref, Level(None, None), path or f"module {key}"),
            [needed.get(str(at)) for at in range(len(needed))],
            header.parameters - 1,
            path,
            header.is_strict,
        )

    def _factories_using(self, part: str) -> set[int]:
        return set(self._roots[self._file.index.functions_using(part)].tolist())

    def holding(self, parts: Sequence[str]) -> Iterable[Hashable]:
        found = self._using(parts[0])
        for part in parts[1:]:
            found = found and found & self._using(part)
        return [key for factory in sorted(found) for key in self._keys.get(factory, ())]
