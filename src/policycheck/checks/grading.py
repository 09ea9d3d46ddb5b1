"""How severe a verdict is, in a scan and in a chain alike."""

from collections.abc import Mapping
from typing import TypeVar

from policycheck.catalog.ontology import Ontology
from policycheck.model.base import Confidence, Verdict
from policycheck.model.findings import Finding, Severity
from policycheck.policy.recipients import Recipient

F = TypeVar("F", bound=Finding)


def grade(
    verdict: Verdict, data_type: str, recipient: Recipient | None, ontology: Ontology
) -> tuple[Severity, str]:
    """The severity of a verdict that is not clear, and why, where the verdict alone does not say.

    `recipient` is None for the developer.
    """
    if verdict in ("omitted", "denied"):
        return "strong", ""
    if recipient and not recipient.is_back_end and ontology.is_sensitive(data_type):
        return "strong", "Sensitive data that goes to another company needs a clear disclosure."
    return "weak", ""


def with_doubt(severity: Severity, confidence: Confidence) -> tuple[Severity, str]:
    """Doubtful evidence alone does not accuse an app. Says so where it lowers the severity."""
    if severity == "strong" and confidence == "low":
        return "weak", "The evidence has low confidence, so the finding is only weak."
    return severity, ""


def raised(finding: F, notes: Mapping[str, Severity]) -> F:
    """Give a note the severity that the configuration sets for its check."""
    if finding.severity != "note" or finding.check not in notes:
        return finding
    return finding.model_copy(update={"severity": notes[finding.check]})


def is_harmful(data_type: str, ontology: Ontology) -> bool:
    """Whether it is a sensitive type, or a password."""
    return data_type == "personal.password" or ontology.is_sensitive(data_type)
