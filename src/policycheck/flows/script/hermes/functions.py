"""A function of Hermes bytecode."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from math import inf

import numpy as np

from policycheck.flows.script.code.form import Function, Location, ScriptCode, UnreadableError
from policycheck.flows.script.hermes.format.decoding import decode
from policycheck.flows.script.hermes.format.index import Index
from policycheck.flows.script.hermes.format.lines import lines_of
from policycheck.flows.script.hermes.format.tables import DAMAGE, Tables
from policycheck.flows.script.hermes.lowering.actions import Actions
from policycheck.flows.script.hermes.lowering.finishing import Finishing
from policycheck.flows.script.hermes.lowering.kinds import Made
from policycheck.flows.script.hermes.lowering.scopes import Level
from policycheck.flows.script.source_maps import SourceMaps

_MADE_UP = re.compile(r"(\?anon_\d+_)+|^_callee\d*\$?$|^_ref\d*$|^_temp\d*$|^_+|\$$")
_SHORTEST_NAME = 3
_MOST_REPEATS, _DEEPEST = 4, 100


class Bytecode:
    """A file. A place in it is an offset in all functions' code in a row, as in a source map."""

    def __init__(self, name: str, data: bytes, maps: SourceMaps) -> None:
        self.name, self.tables = name, Tables(data)
        self.index = Index(self.tables)
        self.sizes = self.tables.headers[:, 2]
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.source_map = maps.fitting(lambda each: each.fits_bytecode(self.starts.tolist()))
        self._left = _MOST_REPEATS * len(data)

    def actions(self, made: Made) -> Actions:
        """A function is lowered once for each place that makes it, so the total is limited."""
        header = self.tables.header(made.number)
        self._left -= header.size + 1
        if self._left < 0:
            raise UnreadableError
        decoded, start = decode(self.tables, header), int(self.starts[made.number])
        return Actions(self.tables, header, decoded, start, is_generator=made.is_generator)


class HermesFunction(Function):
    def __init__(
        self, file: Bytecode, made: Made, level: Level, around: str, makers: tuple[int, ...] = ()
    ) -> None:
        """Where it has no name that says anything, it bears that of the function around it."""
        self._file, self._made, self._level = file, made, level
        self._chain = (*makers, made.number)
        """The functions that made one another, down to this one."""
        self._header = file.tables.header(made.number)
        name = _MADE_UP.sub("", file.tables.strings[self._header.name])
        is_telling = len(name) >= _SHORTEST_NAME and name not in ("default", "value")
        self.name = name if is_telling else around
        self.size = file.index.size(made.number)

    def lower(self) -> ScriptCode:
        try:
            actions = self._file.actions(self._made)
            code = Finishing(actions.code(), self._level, self._within).finished()
            states = actions.states()
        except DAMAGE as error:
            raise UnreadableError from error
        if states:
            # The solver expects a state machine's states in their order.
            return ScriptCode(
                sorted(code.instructions, key=lambda x: states.get(x.at, -1)), code.registers
            )
        return code

    def _within(self, made: Made, level: Level) -> "HermesFunction | None":
        """A function that calls itself from a callback is inlined there, so that the callback
        makes itself. That is followed once."""
        chain = self._chain
        if len(chain) > _DEEPEST:
            raise UnreadableError
        if made.number in chain and len(set(chain)) < len(chain):
            return None
        return HermesFunction(self._file, made, level, self.name, chain)

    def words(self) -> Iterator[str]:
        return iter(self._file.index.strings_within(self._made.number))

    @cached_property
    def _lines(self) -> list[tuple[int, int]]:
        with suppress(*DAMAGE):
            return lines_of(self._file.tables, self._header)
        return []

    def locate(self, at: int) -> Location:
        file = self._file
        start = int(file.starts[self._made.number])
        if file.source_map and (found := file.source_map.locate(0, max(at, start), self.name)):
            return found
        known = bisect_right(self._lines, (max(at - start, 0), inf))
        line = self._lines[known - 1][1] if known else 0
        return Location(file.name, line if line > 0 else None, self.name)
