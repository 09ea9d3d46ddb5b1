"""Notes on items that a law asks a privacy notice to contain, and that were not found."""

from collections.abc import Iterable, Iterator

from policycheck.checks.scan.case import Case, finding_id
from policycheck.model.findings import Disclosure, Finding, Grounds, Remedy
from policycheck.model.prose import count

CHECK = "policy-notice"


def find(case: Case, rows: Iterable[Disclosure]) -> Iterator[Finding]:
    """One note for each law. An item may stand in a part that was not read, so a gap gives none."""
    explanation = case.policy.explanation
    if explanation is None or case.policy.gaps or not case.policy.sentences:
        return
    collects = (not p.denied and p.action in ("collect", "share") for p in case.policy.practices)
    if not any(row.route == "sent" for row in rows) and not any(collects):
        return  # Nobody is owed a notice where nothing is collected.
    missing = [notice for notice in explanation.notices if notice.sentence is None]
    for law in dict.fromkeys(notice.law for notice in missing):
        items = [f"{n.title} ({n.section})" for n in missing if n.law == law]
        yield Finding(
            id=finding_id(CHECK, law),
            check=CHECK,
            severity="note",
            title=f"The policy seems to lack {count(len(items), 'item')} that the {law} asks for",
            confidence="medium",
            evidence=Grounds(reason=f"No sentence was found for: {'; '.join(items)}."),
            remedy=Remedy(summary=f"If the {law} applies to the app, add what is missing."),
        )
