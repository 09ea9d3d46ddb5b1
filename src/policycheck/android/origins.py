"""Where a build's classes, fields, methods and instructions stood in the source, by its mapping."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache

from policycheck.android.dex import DexIndex
from policycheck.android.dex.metadata import line_table
from policycheck.android.mapping import MappedFrame, Mapping, Stack, written


class Origins:
    """Joins a mapping with the index. Members are looked up when they are first asked for."""

    def __init__(self, index: DexIndex, mapping: Mapping) -> None:
        self.index, self.mapping = index, mapping
        self._sizes = index.code_sizes
        self.class_names = [mapping.class_name(name) for name in index.type_names]
        """By class id. A class that others were merged into has one name of several."""
        self.method, self.spans = cache(self._method), cache(self._spans)
        self._whole_spans = cache(self._read_spans)

    def field(self, field: int) -> tuple[str, str]:
        """Return a field's class and name in the source."""
        cls, name = self.index.field_class.item(field), self.index.field_name(field)
        found = self.mapping.fields(self.index.type_names[cls]).get(name)
        return found or (self.class_names[cls], name)

    def stack(self, method: int, offset: int, *, synthetic: bool = False) -> Stack:
        """Return the frames of the source at an instruction, the innermost first."""
        starts, stacks = self._whole_spans(self.index.whole_method.item(method))
        at = bisect_right(starts, offset) - 1
        stack = stacks[at] if at >= 0 else []
        return stack if synthetic else written(stack)

    def line(self, method: int, offset: int) -> int | None:
        """Return the line that the mapping's ranges count an instruction at."""
        return next((line for at, line in reversed(self._lines(method)) if at <= offset), None)

    def name(self, method: int) -> str:
        """Return the name by which the source called or overrode a method."""
        name = self.declared(method).name.removesuffix("$bridge")
        return self.index.method_name(method) if "lambda$" in name else name

    def declared(self, method: int) -> MappedFrame:
        """Return a method's outermost frame, even if that is only a lambda's or a bridge."""
        spans = self._whole_spans(self.index.whole_method.item(method))[1]
        return spans[0][-1] if spans else self._unlined(method)

    def members(self, cls: str, name: str) -> list[int]:
        """Return the methods, and their cases, that have this class and name in the build."""
        index = self.index
        named = index.methods_named(name) if cls in index.type_ids else ()
        classes = index.method_class[named].tolist() if named else []
        return [m for m, each in zip(named, classes, strict=True) if index.type_names[each] == cls]

    def _method(self, method: int) -> MappedFrame:
        """Return the method of the source whose code this is, unless the compiler made it up."""
        frames = (frame for _, stack in self.spans(method) for frame in written(stack)[-1:])
        return next(frames, None) or self.declared(method)

    def _spans(self, method: int) -> list[tuple[int, Stack]]:
        """Return the offsets at which a method's stack changes, each with the stack from there."""
        starts, stacks = self._whole_spans(self.index.whole_method.item(method))
        if (part := self.index.part_of(method)) is None:
            return list(zip(starts, stacks, strict=True))
        # Cases may share their last instructions, so the one that a case starts with comes first.
        reached = sorted(part.spans, key=lambda span: span[1] <= part.start)
        found = (range(bisect_left(starts, at), bisect_left(starts, end)) for at, end in reached)
        numbers = [number for each in found for number in each]
        if not numbers and (before := bisect_right(starts, part.start)):
            numbers = [before - 1]
        return [(starts[number], stacks[number]) for number in numbers]

    def _read_spans(self, method: int) -> tuple[list[int], list[Stack]]:
        lined = [stack for stack in self._candidates(method) if stack[0].lines]
        ranges = sorted(
            (stack[0].lines.start, n) for n, stack in enumerate(lined) if stack[0].lines
        )
        starts: list[int] = []
        stacks: list[Stack] = []
        lines = self._lines(method) if lined else []
        if len({stack[-1][:3] for stack in lined}) > 1 and _overlap(lined):
            own = self._unlined(method)[:3]
            ranges = [(start, n) for start, n in ranges if lined[n][-1][:3] == own]
        for offset, line in lines:
            at = bisect_right(ranges, (line, len(lined))) - 1
            stack = lined[ranges[at][1]] if at >= 0 else None
            if stack and line in (stack[0].lines or ()) and (not stacks or stacks[-1] is not stack):
                starts.append(offset)
                stacks.append(stack)
        return starts, stacks

    def _lines(self, method: int) -> list[tuple[int, int]]:
        """Android 8 and later count code that has no lines by its offsets, and so does R8."""
        size = 2 * self._sizes.item(method)
        table = line_table(self.index, method, size) if size else []
        if table or not self.mapping.counts_offsets:
            return table
        return [(offset, offset // 2) for offset in range(0, size, 2)]

    def _candidates(self, method: int) -> list[Stack]:
        index = self.index
        cls = index.type_names[index.method_class.item(method)]
        return self.mapping.stacks(cls, index.method_name(method))

    def _unlined(self, method: int) -> MappedFrame:
        """With no lines to go by, the parameters choose among methods that got the same name."""
        index = self.index
        parameters = tuple(self.class_names[each] for each in index.prototype(method)[0])
        cls, name = self.class_names[index.method_class.item(method)], index.method_name(method)
        frames = [stack[-1] for stack in self._candidates(method)]
        if not index.method_code[method]:
            frames = [frame for frame in frames if not frame.lines]

        def likeness(frame: MappedFrame) -> tuple[bool, int, int]:
            shared = (Counter(frame.parameters) & Counter(parameters)).total()
            return frame.parameters == parameters, shared, -len(frame.parameters)

        best = max(frames, key=likeness, default=None)
        # The mapping leaves out a method that is unchanged.
        is_unlisted = best and best.name == name and len(best.parameters) < len(parameters) - 1
        return best if best and not is_unlisted else MappedFrame(cls, name, parameters)


def _overlap(stacks: list[Stack]) -> bool:
    """ProGuard keeps the lines, so that methods which got the same name may share some."""
    starts = [stack[0].lines.start for stack in stacks if stack[0].lines]
    return len(set(starts)) < len(starts)
