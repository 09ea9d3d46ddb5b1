"""Runs the solver over one program of scripts."""

from collections.abc import Sequence
from dataclasses import dataclass

from policycheck.catalog import Catalog
from policycheck.catalog.code.devices import Devices
from policycheck.catalog.recipients import Owner
from policycheck.flows.crossings import Crossing
from policycheck.flows.script.code.program import Program
from policycheck.flows.script.results import bridge, sites, unread
from policycheck.flows.script.results.devices import name_readings
from policycheck.flows.script.results.fields import name_fields
from policycheck.flows.script.results.flows import Flows
from policycheck.flows.script.solver.solver import solve
from policycheck.flows.script.solver.state.context import ScriptLimits
from policycheck.model.app import Flow
from policycheck.model.base import Gap, Site


@dataclass(frozen=True)
class ScriptTrace:
    flows: list[Flow]
    gaps: list[Gap]
    """Data that was lost."""
    started: dict[str, Site]
    """The SDKs that the scripts call, and where."""
    unread: list[str]
    """Why the framework's gap stays, in sentences. Empty if all the app's scripts were read."""
    taken: frozenset[str] = frozenset()
    """The types of the data from native code that a script was seen to take."""


class Tracing:
    """A solved program. Its result waits for what native code does."""

    def __init__(
        self,
        program: Program,
        catalog: Catalog,
        owner: Owner,
        devices: Devices,
        limits: ScriptLimits = ScriptLimits(),  # noqa: B008 (frozen)
    ) -> None:
        self._cx, is_finished = solve(program, catalog, limits)
        name_fields(self._cx)
        name_readings(self._cx, devices)
        self.flows = Flows(self._cx, owner)
        is_finished &= self.flows.is_finished
        self._unread = [*program.unread, *unread.reasons(self._cx, is_finished)]

    def result(
        self, served: frozenset[str] = frozenset(), answers: Sequence[Crossing] = ()
    ) -> ScriptTrace:
        cx, flows = self._cx, self.flows
        flows.find(served, answers)
        starts = {use.rule.sdk: use for use in reversed(cx.uses) if use.rule.sdk}
        started = {name: sites.sink_site(use) for name, use in starts.items()}
        taken = frozenset(x.data_type for data in cx.data for x in bridge.arriving(data, answers))
        return ScriptTrace(
            [*flows.traced(), *flows.accesses()], flows.lost(), started, self._unread, taken
        )


def trace(
    program: Program,
    catalog: Catalog,
    owner: Owner = Owner(),  # noqa: B008 (frozen)
    limits: ScriptLimits = ScriptLimits(),  # noqa: B008 (frozen)
) -> ScriptTrace:
    """Trace scripts by themselves, without an app around them."""
    return Tracing(program, catalog, owner, catalog.view(Devices), limits).result()
