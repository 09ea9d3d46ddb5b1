"""Decides whether a scan passed, and says so in words."""

from collections.abc import Sequence

from policycheck.model.base import Gap
from policycheck.model.findings import FailOn, Finding, Outcome
from policycheck.model.prose import count, listed

_TOLERATED = {
    "strong": "Only strong violations fail this check.",
    "never": "This check is set to report violations without failing.",
}


def outcome(findings: Sequence[Finding], gaps: Sequence[Gap], fail_on: FailOn) -> Outcome:
    if any(finding.fails(fail_on) for finding in findings):
        return "failed"
    return "passed" if all(gap.accepted for gap in gaps) else "incomplete"


def summary(findings: Sequence[Finding], gaps: Sequence[Gap], fail_on: FailOn) -> str:
    violations = [finding for finding in findings if finding.severity != "note"]
    current = [finding for finding in violations if finding.new and not finding.accepted]
    new = "new " if any(not finding.new for finding in violations) else ""
    counts = _counted(current, new)
    unread = any(not gap.accepted for gap in gaps)
    if not counts:
        qualifier = new or ("unaccepted " if violations else "")
        scope = " in the part that was read" if gaps else ""
        sentences = [f"No {qualifier}violation was found{scope}."]
    elif any(finding.fails(fail_on) for finding in current):
        sentences = [f"Found {listed(counts)}."]
    else:
        sentences = [f"Found {listed(counts)}.", _TOLERATED[fail_on]]
    sentences += _excused(violations)
    if unread:
        sentences.append("Part of the input was not read, so the app cannot pass.")
    return " ".join(sentences)


def _excused(violations: Sequence[Finding]) -> list[str]:
    """A pass beside a strong finding needs its reason."""
    excused = {
        "accepted in the configuration": [f for f in violations if f.accepted],
        "already in the baseline": [f for f in violations if not (f.new or f.accepted)],
    }
    return [
        f"{listed(_counted(found))} {'are' if found[1:] else 'is'} {why}."
        for why, found in excused.items()
        if found
    ]


def _counted(findings: Sequence[Finding], qualifier: str = "") -> list[str]:
    return [
        count(number, f"{qualifier}{severity} violation")
        for severity in ("strong", "weak")
        if (number := sum(finding.severity == severity for finding in findings))
    ]
