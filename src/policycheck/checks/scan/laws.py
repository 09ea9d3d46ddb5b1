"""The provisions that findings bear on, for each finding and summed up by law."""

from collections.abc import Iterable, Iterator, Sequence

from policycheck.catalog.checks import Law
from policycheck.checks.scan.case import Case
from policycheck.model.findings import Cited, Finding, LawSummary


def cite(findings: Iterable[Finding], case: Case) -> Iterator[Finding]:
    """Add the provisions that each finding bears on, and mark special categories."""
    law = case.catalog.view(Law)
    for f in findings:
        provisions = f.provisions or law.provisions(f.check, f.data_type, f.party, f.verdict)
        special = f.special or case.ontology.is_special(f.data_type or "")
        yield f.model_copy(update={"provisions": provisions, "special": special})


def by_law(findings: Sequence[Finding], case: Case, *, for_children: bool) -> Iterator[LawSummary]:
    """The laws and their sections come in the order of the rules. Notes do not count."""
    violations = [finding for finding in findings if finding.severity != "note"]
    provisions = case.catalog.view(Law).in_force(for_children=for_children)
    cited = {p: [f for f in violations if p in f.provisions] for p in provisions}
    for law in dict.fromkeys(provision.law for provision, found in cited.items() if found):
        sections = {p: found for p, found in cited.items() if found and p.law == law}
        severities = [*{f.id: f.severity for found in sections.values() for f in found}.values()]
        yield LawSummary(
            law=law,
            strong=severities.count("strong"),
            weak=severities.count("weak"),
            sections=tuple(
                Cited(provision=provision, findings=tuple(f.id for f in found))
                for provision, found in sections.items()
            ),
        )
