"""What a Bluetooth device sends, by the UUIDs that the code names."""

import re
from functools import cached_property

from policycheck.catalog.code.devices import Devices, full_uuid
from policycheck.flows.script.dart.declared.libraries import Libraries
from policycheck.flows.script.solver.state.context import Context
from policycheck.flows.script.solver.state.values import Call, Cell, Data

_UUID = re.compile(rb"""['"]((?:0x)?[0-9a-f]{4}|[0-9a-f]{8}(?:-[0-9a-f-]{27})?)['"]""", re.I)


class Readings:
    """Code picks a characteristic by comparing UUIDs, so no value leads from one to its data."""

    def __init__(self, libraries: Libraries, devices: Devices) -> None:
        self._libraries, self._devices = libraries, devices

    @cached_property
    def _by_file(self) -> dict[str, list[str]]:
        return {unit.path: self._types(unit.text) for unit in self._libraries.of}

    def _types(self, text: bytes) -> list[str]:
        uuids = [full_uuid(match.decode()) for match in _UUID.findall(text)]
        tables = (self._devices.characteristics, self._devices.services)
        found = ([each for each in map(table.get, uuids) if each] for table in tables)
        return next(filter(None, found), [])

    def read(self, cx: Context, call: Call, *_: Cell) -> None:
        """`$reading()` has the types that its file names, or else those that any file does."""
        frame, instruction = call.place.in_app()
        here = self._by_file.get(frame.closure.function.locate(instruction.at).file)
        types = here or [each for found in self._by_file.values() for each in found]
        for data_type in dict.fromkeys(types) or [None]:
            cx.add(call.result, cx.parts.outside.new_data(Data(call.place, data_type)))
