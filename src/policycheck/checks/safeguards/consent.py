"""Data that the policy says goes only with consent, and that goes without it."""

from collections.abc import Iterable, Iterator, Sequence

from policycheck.catalog.ontology import within
from policycheck.catalog.sdks import Sdks
from policycheck.checks.grading import with_doubt
from policycheck.checks.scan.case import Case, finding_id, receiver
from policycheck.checks.scan.remedies import flag_entry
from policycheck.model.app import Flow
from policycheck.model.findings import Disclosure, Finding, Grounds, Option, Remedy, Severity
from policycheck.model.policy import Practice
from policycheck.model.prose import listed, short
from policycheck.policy.recipients import Fit, Recipients

CHECK = "consent"


def find(case: Case, rows: Sequence[Disclosure], *, before_consent: bool) -> Iterator[Finding]:
    """One finding for each recipient, since one gate settles all its data."""
    if not case.stating("only-with-consent"):
        return
    starts = {sdk.name: sdk.ungated_start for sdk in case.app.sdks}
    promised: dict[str, list[tuple[Disclosure, list[int]]]] = {}
    for row in rows:
        if sentences := list(_promises(case, row)):
            promised.setdefault(receiver(row.party, row.recipient), []).append((row, sentences))
    for name, found in promised.items():
        flows = [flow for row, _ in found for flow in row.flows]
        quoted = list(dict.fromkeys(index for _, sentences in found for index in sentences))
        seen = [flow for flow in flows if flow.evidence == "observed" and before_consent]
        # What needs a permission that Android asks the user for has a gate.
        own = [f for f in flows if f.evidence == "sdk" and case.ontology.is_routine(f.data_type)]
        if seen:
            fact = "the recording, made before consent, shows it"
            yield _finding(case, name, seen, quoted, "strong", fact)
        elif own and (start := starts.get(name)):
            fact = f"{start}, and nothing in the app holds it back"
            yield _finding(case, name, own, quoted, "weak", fact)


def _promises(case: Case, row: Disclosure) -> Iterator[int]:
    """The sentences that make this data's way to this recipient depend on consent.

    "We do not share personal information without your consent" is too general to count, unless
    it names the company.
    """
    recipients = case.catalog.view(Recipients)
    target = recipients.find(row.recipient, row.recipient_kind)
    for index in case.stating("only-with-consent"):
        practices = [p for p in case.policy.practices if p.sentence == index]
        types = {p.data_type for p in practices if not p.unspecified} - {"personal"}
        has_type = any(_covers(case, stated, row.data_type) for stated in types)
        is_unlimited = not types or has_type or any(map(case.ontology.is_routine, types))
        if row.party == "first":
            is_about = has_type and all(p.party == "first" for p in practices)
        elif not types and not _has_name(practices) and any(not p.unspecified for p in practices):
            is_about = False
        elif named := _addressed(practices):
            fits = (recipients.fit(target, practice) for practice in named)
            is_about = is_unlimited and max(fits) >= Fit.COMPANY
        else:
            is_of_kind = any(index in case.stating(f"about-{kind}") for kind in target.kinds)
            is_about = (is_of_kind and is_unlimited) or row.data_type in types
        if is_about:
            yield index


def _addressed(practices: Sequence[Practice]) -> list[Practice]:
    """Those that name a company, or else those that name a kind of company."""
    form = "name" if _has_name(practices) else "kind"
    return [p for p in practices if p.party == "third" and p.recipient_form == form]


def _has_name(practices: Sequence[Practice]) -> bool:
    return any(p.party == "third" and p.recipient_form == "name" for p in practices)


def _covers(case: Case, stated: str, data_type: str) -> bool:
    is_family = case.ontology.types[stated].kind == "family"
    return stated == data_type or (is_family and within(data_type, stated))


def _finding(
    case: Case, name: str, flows: Sequence[Flow], quoted: list[int], level: Severity, fact: str
) -> Finding:
    best = min(flows, key=lambda flow: ("high", "medium", "low").index(flow.confidence))
    severity, doubt = with_doubt(level, best.confidence)
    data = listed(case.ontology.label(flow.data_type) for flow in flows)
    to = best.recipient or best.host or "the developer"
    return Finding(
        id=finding_id(CHECK, name),
        check=CHECK,
        severity=severity,
        title=f"{to} gets data before the user has consented",
        data_type=best.data_type,
        party=best.party,
        recipient=best.recipient,
        confidence=best.confidence,
        evidence=Grounds(
            reason=f"The policy promises to wait for consent. {to} gets {data}: {fact}. "
            f"{doubt}".strip(),
            flows=tuple(flows),
            quotes=case.quotes(quoted[:2]),
        ),
        remedy=Remedy(
            summary="Wait for consent, or take the promise out of the policy.",
            options=tuple(_options(case, name)),
        ),
    )


def _options(case: Case, name: str) -> Iterable[Option]:
    sdk = case.catalog.view(Sdks).by_name.get(name)
    switches = (s for s in (sdk.opt_outs if sdk else ()) if s.reenabled_by and not s.stops)
    if switch := next(switches, None):
        text = (
            f"Keep {name} off with this flag in the manifest, and call "
            f"{short(switch.reenabled_by[0])} once the user has agreed:"
        )
        return [Option(kind="set_flag", text=text, snippet=flag_entry(switch))]
    what = f"start {name}" if sdk else "send the data"
    text = f"Ask first, with your own dialog or a consent platform, and only then {what}."
    return [Option(kind="review", text=text)]
