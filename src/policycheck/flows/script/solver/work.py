"""Says where the work of a solution has gone."""

from collections import Counter
from collections.abc import Iterable

from policycheck.flows.script.code.program import Spot
from policycheck.flows.script.solver.state.values import Frame


def work_in(frames: Iterable[Frame]) -> Counter[Spot]:
    """Roughly, by the values in each register. A model's work counts for the call that ran it."""
    work: Counter[Spot] = Counter()
    for frame in frames:
        held = [4 + len(cell.order) if cell else 4 for cell in frame.registers]
        function = frame.closure.function
        if function.is_model and frame.call:
            place = frame.call.place.in_app()
            work[place.frame.outermost().closure.function, place.instruction.at] += sum(held)
        elif held:
            module = frame.outermost().closure.function
            for each in function.code.instructions:
                work[module, each.at] += held[each.target]
    return work
