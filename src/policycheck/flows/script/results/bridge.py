"""The scripts' side of a bridge to native code."""

from collections.abc import Sequence

from policycheck.flows.crossings import Crossing
from policycheck.flows.script.results import hosts
from policycheck.flows.script.solver.state.values import Data, Use
from policycheck.model.app import Flow


def names_of(use: Use) -> frozenset[str]:
    """The native function that a call may mean, or the event that it listens for."""
    call = use.call
    listens = "listener" in (call.member or "").lower() and 0 in call.args
    events = call.args[0].strings() if listens else ()
    return frozenset(
        filter(None, (*use.callee.path[-1:], call.member, *hosts.addresses(use), *events))
    )


def arriving(data: Data, answers: Sequence[Crossing]) -> list[Flow]:
    """The flows that native code ends in a call's answer, one for each data type."""
    if not (data.crossing and answers):
        return []
    names = names_of(data.crossing)
    fitting = (each.flow for each in reversed(answers) if not names.isdisjoint(each.names))
    return list({flow.data_type: flow for flow in fitting}.values())
