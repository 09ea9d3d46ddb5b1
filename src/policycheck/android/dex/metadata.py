"""The variable-length parts of a DEX file, read on demand: lines, handlers, values, annotations."""

import struct

import numpy as np

from policycheck.android.dex.arrays import Ints, ranges
from policycheck.android.dex.index import DAMAGE, STATIC, DexIndex, DexUnit
from policycheck.android.dex.tables import NO_INDEX

Value = int | str | list["Value"] | None

_SIGNED = (0x00, 0x02, 0x04, 0x06)
_HANDLE, _STRING, _ARRAY, _ANNOTATION, _NULL, _BOOLEAN = 0x16, 0x17, 0x1C, 0x1D, 0x1E, 0x1F
_CALL_SITES, _METHOD_HANDLES = 0x0007, 0x0008
_FIRST_METHOD_HANDLE = 4
_RUNTIME_VISIBLE = 1
_ADVANCE_PC, _ADVANCE_LINE, _FIRST_SPECIAL = 1, 2, 10
# How many operands the other debug opcodes have.
_DEBUG_OPERANDS = {3: 3, 4: 4, 5: 1, 6: 1, 7: 0, 8: 0, 9: 1}


class _ValueReader:
    def __init__(self, unit: DexUnit, at: int) -> None:
        self.tables, self.data, self.at = unit.tables, unit.tables.data, at

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1]

    def leb(self, *, signed: bool = False) -> int:
        value = shift = 0
        while True:
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80 or shift > 28:
                return value - (1 << shift) if signed and byte & 0x40 else value

    def array(self) -> list[Value]:
        return [self.value() for _ in range(self.leb())]

    def annotation(self) -> list[Value]:
        """The values of an annotation's elements."""
        self.leb()
        return [(self.leb(), self.value())[1] for _ in range(self.leb())]

    def value(self) -> Value:
        """Whole numbers, strings, lists and method handle indices; None for the rest."""
        extra, kind = divmod(self.byte(), 32)
        if kind in (_ARRAY, _ANNOTATION):
            return self.array() if kind == _ARRAY else self.annotation()
        if kind in (_NULL, _BOOLEAN):
            return extra
        raw = self.data[self.at : self.at + extra + 1]
        self.at += extra + 1
        number = int.from_bytes(raw, "little", signed=kind in _SIGNED)
        if kind == _STRING:
            return self.tables.string(number)
        return number if kind in _SIGNED or kind == _HANDLE else None


def source_file(index: DexIndex, cls: int) -> str | None:
    tables = index.unit_of(cls).tables
    name = int(tables.classes["file"][index.class_row[cls]])
    return tables.string(name) if name != NO_INDEX and name < tables.string_count else None


def line_of(index: DexIndex, method: int, offset: int) -> int | None:
    """The source line of the instruction at a byte offset, if the build kept lines."""
    table = line_table(index, method, offset)
    return table[-1][1] if table and table[-1][1] > 0 else None


def line_table(index: DexIndex, method: int, last: int) -> list[tuple[int, int]]:
    """Each byte offset up to `last` at which a line starts, with that line."""
    unit = index.unit_of(int(index.method_class[method]))
    reader = _ValueReader(unit, int(unit.tables.words[index.method_code[method] // 4 + 2]))
    if not reader.at:
        return []
    found, address = [], 0
    try:
        line = reader.leb()
        for _ in range(reader.leb()):
            reader.leb()
        while opcode := reader.byte():
            if opcode >= _FIRST_SPECIAL:
                units, lines = divmod(opcode - _FIRST_SPECIAL, 15)
                address, line = address + units, line + lines - 4
                if address * 2 > last:
                    break
                found.append((address * 2, line))
            elif opcode == _ADVANCE_PC:
                address += reader.leb()
            elif opcode == _ADVANCE_LINE:
                line += reader.leb(signed=True)
            else:
                for _ in range(_DEBUG_OPERANDS[opcode]):
                    reader.leb()
    except DAMAGE:
        return []  # Android runs code whose debug information is damaged.
    return found


def try_blocks(unit: DexUnit, code: int) -> list[tuple[int, int, list[int]]]:
    """Each protected range of a code item with its handlers, all as byte offsets."""
    count, _, size = struct.unpack_from("<HII", unit.tables.data, code + 6)
    first = code + 16 + (size + size % 2) * 2
    blocks = []
    for number in range(count):
        start, length, place = struct.unpack_from("<IHH", unit.tables.data, first + number * 8)
        reader = _ValueReader(unit, first + count * 8 + place)
        typed = reader.leb(signed=True)
        handlers = [(reader.leb(), reader.leb())[1] * 2 for _ in range(abs(typed))]
        if typed <= 0:
            handlers.append(reader.leb() * 2)
        blocks.append((start * 2, (start + length) * 2, handlers))
    return blocks


def static_values(index: DexIndex, cls: int) -> dict[int, Value]:
    """The values that a class's static fields start with. Fields not listed start at zero."""
    unit = index.unit_of(cls)
    row = unit.tables.classes[index.class_row[cls]]
    if not row["values"]:
        return {}
    tables = unit.tables
    own = tables.fields["owner"][tables.defined_fields] == row["type"]
    fields = unit.fields[tables.defined_fields[own & (tables.field_flags & STATIC > 0)]]
    return dict(zip(fields.tolist(), _ValueReader(unit, int(row["values"])).array(), strict=False))


def method_annotations(index: DexIndex) -> tuple[Ints, Ints, Ints]:
    """Method, annotation type and file offset of each annotation that is visible at run time."""
    found = [np.zeros((3, 0), np.int64)]
    for unit in index.units:
        tables, words = unit.tables, unit.tables.words
        lists = tables.classes["annotations"][tables.classes["annotations"] > 0] // 4
        lists = lists.astype(np.int64)
        counts = tables.bounded(words[lists + 2])
        entries = ranges(lists + 4 + 2 * words[lists + 1].astype(np.int64), counts, 2)
        sets = words[entries + 1].astype(np.int64) // 4
        counts = tables.bounded(words[sets])
        items = words[ranges(sets + 1, counts)].astype(np.int64)
        visible = tables.bytes[items] == _RUNTIME_VISIBLE
        methods = unit.methods[np.repeat(words[entries], counts)[visible]]
        starts = items[visible] + 1
        found.append(np.stack((methods, unit.types[tables.ulebs(starts)[0]], starts)))
    methods, types, offsets = np.concatenate(found, axis=1)
    return methods, types, offsets


def field_annotations(index: DexIndex) -> dict[int, str]:
    """By field id: the text in an annotation that is visible at run time, such as a JSON name."""
    found = {}
    for unit in index.units:
        words, lists = unit.tables.words, unit.tables.classes["annotations"].astype(np.int64) // 4
        lists = lists[lists > 0]
        for entry in ranges(lists + 4, unit.tables.bounded(words[lists + 1]), 2).tolist():
            if text := _annotated_text(unit, words.item(entry + 1)):
                found[unit.fields.item(words[entry])] = text
    return found


def parameter_annotations(index: DexIndex, method: int) -> dict[int, str]:
    """By the number of a method's parameter: the text in its annotation."""
    cls = index.method_class.item(method)
    unit = index.unit_of(cls)
    words, start = unit.tables.words, int(unit.tables.classes["annotations"][index.class_row[cls]])
    fields, methods, count = words[start // 4 + 1 : start // 4 + 4].tolist() if start else (0, 0, 0)
    first = start // 4 + 4 + 2 * (fields + methods)
    for number, listed in words[first : first + 2 * count].reshape(-1, 2).tolist():
        if unit.methods[number] == method:
            sets = words[listed // 4 + 1 :][: words[listed // 4]].tolist()
            texts = ((n, _annotated_text(unit, at)) for n, at in enumerate(sets) if at)
            return {n: text for n, text in texts if text}
    return {}


def _annotated_text(unit: DexUnit, annotations: int) -> str | None:
    words = unit.tables.words
    for item in words[annotations // 4 + 1 :][: words[annotations // 4]].tolist():
        values = (
            _ValueReader(unit, item + 1).annotation()
            if unit.tables.data[item] == _RUNTIME_VISIBLE
            else ()
        )
        if text := next((value for value in values if isinstance(value, str)), None):
            return text
    return None


def annotation_values(index: DexIndex, method: int, offset: int) -> list[Value]:
    return _ValueReader(index.unit_of(int(index.method_class[method])), offset).annotation()


def call_site_method(unit: DexUnit, call_site: int) -> int | None:
    """The method that implements an `invoke-custom` lambda; None for other call sites."""
    data, start = unit.tables.data, unit.tables.map_offset
    (count,) = struct.unpack_from("<I", data, start)
    entries = struct.iter_unpack("<H6xI", data[start + 4 : start + 4 + 12 * count])
    sections: dict[int, int] = dict(entries)
    (place,) = struct.unpack_from("<I", data, sections.get(_CALL_SITES, len(data)) + 4 * call_site)
    # A lambda's bootstrap arguments: factory, name, type, erased type, implementation, type.
    arguments = _ValueReader(unit, place).array()
    handle = arguments[4] if len(arguments) > 5 else None
    if not isinstance(handle, int) or _METHOD_HANDLES not in sections:
        return None
    kind, member = struct.unpack_from("<H2xH", data, sections[_METHOD_HANDLES] + 8 * handle)
    return int(unit.methods[member]) if kind >= _FIRST_METHOD_HANDLE else None
