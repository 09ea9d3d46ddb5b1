"""Data that leaves the app, and that the form does not declare."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from policycheck.checks.data_safety.duties import Duty, declare, duty
from policycheck.checks.data_safety.form import HANDLINGS, Form
from policycheck.checks.grading import with_doubt
from policycheck.checks.scan.case import Case, finding_id, receiver
from policycheck.checks.scan.inferred import inferences
from policycheck.checks.scan.remedies import ways_to_stop
from policycheck.checks.scan.sending.undisclosed import destination
from policycheck.model.app import Flow
from policycheck.model.findings import RANK, Disclosure, Finding, Grounds, Option, Remedy, Severity

UNDECLARED = "data-safety-undeclared"
REVIEW = "data-safety-review"

_EXEMPTIONS = {
    "collected": "the data is end-to-end encrypted, so that only sender and recipient can read it",
    "shared": "the data is fully anonymous, the law requires the transfer, or the user starts it "
    "or agrees to it after a prominent disclosure",
}


class _Shortfall(NamedTuple):
    """How the form falls short of one flow's duty."""

    severity: Severity
    fault: str
    """Completes "the Data safety form ..."."""
    reason: str
    duty: Duty
    flow: Flow


def find(case: Case, rows: Iterable[Disclosure], form: Form) -> Iterator[Finding]:
    reported = set()
    for row in rows:
        found = [s for flow in row.flows if (s := _shortfall(flow, form, case))]
        if found:
            reported.add((row.data_type, row.recipient))
            yield _finding(case, row, sorted(found, key=lambda s: -RANK[s.severity]), form)
    for flow in inferences(case.app, case.catalog):
        owed = duty(flow, case.catalog)
        if owed and not owed.declared(form) and (flow.data_type, flow.recipient) not in reported:
            yield _inference(case, flow, owed, form)


def _shortfall(flow: Flow, form: Form, case: Case) -> _Shortfall | None:
    owed = duty(flow, case.catalog)
    if not owed or not (judged := _judge(flow, owed, form)):
        return None
    severity, fault, reason = judged
    severity, doubt = with_doubt(severity, flow.confidence)
    reason = f"{reason} {doubt}".strip()
    if owed.maybe_shared and "collected" in owed.declared(form):
        owed = replace(owed, handlings=HANDLINGS)
    return _Shortfall(severity, fault, reason, owed, flow)


def _judge(flow: Flow, owed: Duty, form: Form) -> tuple[Severity, str, str] | None:
    """Return the severity, the form's fault and the reason; None where the form is enough."""
    name, declared = f"“{owed.row(form).name}”", owed.declared(form)
    ticked = any(map(form.declares, owed.types))
    if owed.doubtful:
        reason = f"Play has no data type for this. Depending on its use, it may count as {name}."
        return None if ticked else ("note", "may need to declare it", reason)
    if not ticked:
        reason = f"Play counts this as {' and '.join(owed.handlings)} data of the type {name}. "
        if form.denies_all:
            reason += "The form answers that the app collects and shares no user data."
        else:
            reason += "The form does not tick that type."
        return "strong", "does not declare it", reason
    if not declared:
        reason = f"The form ticks {name}, but does not say whether it is collected or shared."
        return "note", "leaves its handling open", reason
    if "collected" in owed.handlings and "collected" not in declared:
        reason = f"The form has {name} as shared only. Data sent off the device is also collected."
        is_own = flow.party == "first" and not flow.unverified and flow.channel == "network"
        return "strong" if is_own else "weak", "does not declare it as collected", reason
    if "shared" in declared or not ("shared" in owed.handlings or owed.maybe_shared):
        return None
    reason = f"The form has {name} as collected only. "
    if flow.channel == "other_app":
        reason += "Passing it to another company's app is sharing."
    elif owed.maybe_shared:
        reason += "This is sharing unless the recipient uses it only on the developer's behalf."
    else:
        reason += "An advertising company is not a service provider, so this is sharing."
        return "strong", "does not declare it as shared", reason
    return "note", "may need to declare it as shared", reason


def _finding(case: Case, row: Disclosure, found: list[_Shortfall], form: Form) -> Finding:
    """`found` has the worst first."""
    worst = found[0]
    flows = tuple(shortfall.flow for shortfall in found)
    row = row.model_copy(update={"flows": flows})
    options = [declare([shortfall.duty for shortfall in found], form)]
    if worst.severity == "note":
        check, summary = REVIEW, "Declare it in the form if Play's definitions apply."
    else:
        check, summary = UNDECLARED, "Declare it in the form, or stop sending it."
        options += [*ways_to_stop(case, row), _exemption(worst.duty, form)]
    return Finding(
        id=finding_id(check, row.data_type, receiver(row.party, row.recipient)),
        check=check,
        severity=worst.severity,
        title=f"The app sends {row.data_label} {destination(row)}, "
        f"and the Data safety form {worst.fault}",
        verdict=None if check == REVIEW else "denied" if form.denies_all else "omitted",
        data_type=row.data_type,
        party=row.party,
        recipient=row.recipient,
        confidence=worst.flow.confidence,
        evidence=Grounds(reason=worst.reason, flows=flows),
        remedy=Remedy(summary=summary, options=tuple(options)),
    )


def _exemption(owed: Duty, form: Form) -> Option:
    missing = next(h for h in owed.handlings if h not in owed.declared(form))
    text = f"Play does not count it as {missing} if {_EXEMPTIONS[missing]}."
    return Option(kind="review", text=f"{text} If so, accept this finding with that reason.")


def _inference(case: Case, flow: Flow, owed: Duty, form: Form) -> Finding:
    return Finding(
        id=finding_id(REVIEW, flow.data_type, receiver(flow.party, flow.recipient)),
        check=REVIEW,
        severity="note",
        title=f"{flow.recipient} derives {case.ontology.label(flow.data_type)}, "
        "and the Data safety form may need to declare it",
        data_type=flow.data_type,
        party=flow.party,
        recipient=flow.recipient,
        evidence=Grounds(
            reason="The app is not seen to send it. Play also asks for what is derived from "
            "collected data, such as a location from the IP address.",
            flows=(flow,),
        ),
        remedy=Remedy(
            summary="Declare it in the form, unless you have turned that off with the vendor.",
            options=(declare([owed], form),),
        ),
    )
