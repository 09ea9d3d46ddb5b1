"""An exception that a policy states once holds for each of its blanket denials."""

from collections.abc import Sequence

from policycheck.model.policy import Practice
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.graph import CATCH_ALL, affirms

_MOST = 40


def with_exceptions(lines: Sequence[Line], practices: Sequence[Practice]) -> tuple[Practice, ...]:
    """After "the only data that leaves is your city", "we share no data" is said of the rest."""
    affirming = {p.sentence for p in practices if affirms(p) and p.data_type != CATCH_ALL}
    stated = {p.sentence for p in practices if _is_blanket(p) and p.sentence in p.exceptions}
    excepting = [n for n in sorted(affirming) if n in stated or lines[n].places("cue scope.sole")]
    return tuple(
        p.model_copy(update={"exceptions": tuple(sorted({*p.exceptions, *excepting[:_MOST]}))})
        if excepting and _is_blanket(p)
        else p
        for p in practices
    )


def _is_blanket(practice: Practice) -> bool:
    is_general = practice.recipient_form in (None, "anyone") and practice.data_type == CATCH_ALL
    return practice.denied and is_general and practice.action in ("collect", "share")
