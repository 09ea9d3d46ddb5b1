"""Data that the form declares, and that the policy omits or denies."""

from collections.abc import Iterator

from policycheck.catalog.data_safety import PlayForm, PlayType
from policycheck.catalog.ontology import within
from policycheck.checks.data_safety.form import Form
from policycheck.checks.scan.case import Case, finding_id, receiver
from policycheck.checks.scan.remedies import policy_option
from policycheck.model.base import Party
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy, Severity
from policycheck.model.policy import Judgement

CHECK = "data-safety-policy"


def find(case: Case, form: Form) -> Iterator[Finding]:
    if not case.policy.sentences:
        return
    for play_type in case.catalog.view(PlayForm).types.values():
        if not play_type.policy or not form.declares(play_type):
            continue
        # Play's "collected" includes what SDKs collect, which a policy ascribes to third parties.
        first, third = _lack(case, play_type, "first"), _lack(case, play_type, "third")
        handlings = form.handlings(play_type)
        if first and third and handlings != {"shared"}:
            yield _finding(case, play_type, "first", first, "weak")
        elif third and "shared" in handlings:
            # Where the policy has the data and is only silent on sharing, nothing is omitted whole.
            is_weak = first or third.verdict == "denied"
            yield _finding(case, play_type, "third", third, "weak" if is_weak else "note")


def _lack(case: Case, play_type: PlayType, party: Party) -> Judgement | None:
    """Return how the policy fails the type; None where it covers any part of it, even vaguely."""
    beneath = [t for t in case.ontology.types if any(within(t, p) for p in play_type.policy)]
    if any(case.verdicts.judge(t, party).verdict not in ("omitted", "denied") for t in beneath):
        return None
    return case.verdicts.judge(play_type.policy[0], party)


def _finding(
    case: Case, play_type: PlayType, party: Party, judgement: Judgement, severity: Severity
) -> Finding:
    data_type = play_type.policy[0]
    handling = "collected" if party == "first" else "shared"
    denied = judgement.verdict == "denied"
    reason = f"The form declares “{play_type.label}” as {handling}. {judgement.reason}"
    if case.policy.gaps and not denied:
        reason += " Part of the policy was not read, and may disclose it."
    row = Disclosure(
        id=finding_id(CHECK, play_type.name, receiver(party, None)),
        data_type=data_type,
        data_label=case.ontology.label(data_type),
        party=party,
        recipient_label="",
        verdict=judgement.verdict,
        reason=reason,
        quotes=case.quotes(denying=judgement.denying),
    )
    untick = f"If it is not {handling}, correct “{play_type.label}” in the Data safety form."
    return Finding(
        id=row.id,
        check=CHECK,
        severity=severity,
        title=f"The Data safety form declares “{play_type.name}” as {handling}, "
        f"and the policy {'denies it' if denied else 'does not say so'}",
        verdict=judgement.verdict,
        data_type=data_type,
        party=party,
        evidence=Grounds(reason=reason, quotes=row.quotes),
        remedy=Remedy(
            summary="Make the policy and the form agree.",
            options=(policy_option(case, row), Option(kind="declare", text=untick)),
        ),
    )
