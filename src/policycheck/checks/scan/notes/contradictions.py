"""Notes on a policy that affirms what it also denies."""

from collections.abc import Iterable, Iterator

from policycheck.checks.scan.case import Case, finding_id
from policycheck.model.findings import Disclosure, Finding, Grounds, Remedy
from policycheck.model.policy import Contradiction
from policycheck.model.prose import listed

CHECK = "policy-contradiction"


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    """One note for each denial, however many types it clashes with."""
    reported = {(row.data_type, row.party) for row in rows if row.verdict == "contradicted"}
    by_denial: dict[int, list[Contradiction]] = {}
    for clash in case.policy.contradictions:
        if (clash.data_type, clash.party) not in reported:
            by_denial.setdefault(clash.denying, []).append(clash)
    for denial, clashes in by_denial.items():
        first = min(clashes, key=lambda clash: (clash.data_type, clash.party))
        labels = list(dict.fromkeys(case.ontology.label(clash.data_type) for clash in clashes))
        about = listed(labels if len(labels) < 4 else [*labels[:2], "other data"])
        affirming = dict.fromkeys(clash.affirming for clash in clashes)
        yield Finding(
            id=finding_id(CHECK, first.data_type, f"{first.party}-party"),
            check=CHECK,
            severity="note",
            title=f"The policy contradicts itself about {about}",
            confidence="medium",
            evidence=Grounds(
                reason=f"One sentence denies what the policy affirms for {listed(labels)}, "
                "with no exception stated.",
                quotes=case.quotes(affirming, [denial]),
            ),
            remedy=Remedy(summary="Remove the sentence that is untrue, or state the exception."),
        )
