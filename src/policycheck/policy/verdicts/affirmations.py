"""The practices that affirm a flow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from policycheck.model.policy import Practice
from policycheck.policy.graph import CATCH_ALL, CRASHES, data_node, is_handover, is_ours
from policycheck.policy.recipients import Fit
from policycheck.policy.verdicts.audience import Audience
from policycheck.policy.verdicts.terms import UNSPECIFIED, Terms

_WHO = "it does not say that this recipient, or its kind, gets the data"
_NAMED_BY_PURPOSE = {CRASHES: "crash_reporting", "financial.payment": "payment"}
_WHAT = "it does not say which data the recipient gets"


@dataclass(frozen=True)
class Support:
    """A practice that affirms the flow in question."""

    practice: Practice
    vague: str | None
    """Why it does so only vaguely."""
    fit: Fit = Fit.NONE
    """How it describes the recipient. `NONE` where it speaks of the developer."""
    is_specific: bool = False
    """It names the type or its family."""


def for_developer(terms: Terms, data_type: str, *, direct: bool) -> list[Support]:
    """What the user is said to pass on counts only for a `direct` flow, which meets no server."""
    return [
        Support(practice, vague, is_specific=not vague or not terms.is_broad(node))
        for node, vague in terms.covering(data_type).items()
        for practice in terms.about(node)
        if is_ours(practice) or (direct and is_handover(practice))
    ]


def for_recipient(
    terms: Terms, data_type: str, audience: Audience, ours: list[Support]
) -> list[Support]:
    """`ours` is what the policy affirms of the type for the developer."""
    support = [*_typed(terms, data_type, audience), *_untyped(terms, data_type, audience, ours)]
    purpose, target = _NAMED_BY_PURPOSE.get(data_type), audience.target
    if purpose and (target.serves([purpose]) or not target.kinds):
        stated = (p for p in audience.acknowledging if purpose in p.purposes)
        support += (Support(p, None, audience.gets(p), is_specific=True) for p in stated)
    if target.is_back_end:
        support += (replace(s, vague=s.vague if audience.acknowledging else _WHO) for s in ours)
    return support


def _typed(terms: Terms, data_type: str, audience: Audience) -> Iterator[Support]:
    for node, vague in terms.covering(data_type).items():
        if node == CATCH_ALL and data_type != CATCH_ALL:
            continue
        for practice in terms.about(node):
            if fit := audience.gets(practice):
                is_named = not terms.is_broad(node) or not (vague or node in UNSPECIFIED)
                yield Support(practice, _WHO if fit is Fit.ANYONE else vague, fit, is_named)


def _untyped(
    terms: Terms, data_type: str, audience: Audience, ours: list[Support]
) -> Iterator[Support]:
    """Unspecified information may be any that the developer has, or that any SDK sees."""
    is_expected = terms.ontology.is_routine(data_type) and audience.is_named
    if is_expected or any(support.is_specific for support in ours):
        for practice in (practice for node in UNSPECIFIED for practice in terms.about(node)):
            if fit := audience.gets(practice):
                yield Support(practice, _WHAT, fit)


def breadth(support: Support) -> str:
    """The node that a support is as broad as. Unspecified sharing is as broad as the catch-all."""
    node = data_node(support.practice)
    return CATCH_ALL if node in UNSPECIFIED else node
