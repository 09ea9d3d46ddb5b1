"""The order of findings: by the harm that they can do."""

from policycheck.catalog.ontology import Ontology
from policycheck.checks.grading import is_harmful
from policycheck.model.findings import RANK, Finding

_VERDICTS = ("denied", "omitted", "contradicted", "vague", "clear")


def by_harm(finding: Finding, ontology: Ontology) -> tuple[object, ...]:
    """What still counts comes first, by severity.

    Then a denial comes before an omission, sensitive data before routine, and a third party
    before the first. A broken promise counts as a denial.
    """
    data_type = finding.data_type or ""
    verdict = finding.verdict or ("denied" if finding.evidence.quotes else "omitted")
    return (
        finding.severity == "note",
        finding.accepted or not finding.new,
        -RANK[finding.severity],
        finding.severity != "note" and _VERDICTS.index(verdict),
        not (finding.special or is_harmful(data_type, ontology)),
        not data_type or ontology.is_routine(data_type),
        finding.party != "third",
        not finding.special,
        ("high", "medium", "low").index(finding.confidence),
        finding.id,
    )
