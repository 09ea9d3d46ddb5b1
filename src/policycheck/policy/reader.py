"""Reads a policy's document tree into sentences and practices."""

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology
from policycheck.model.document import Document
from policycheck.model.policy import Parties
from policycheck.policy.explain import annotate
from policycheck.policy.extract.corrections import correct
from policycheck.policy.extract.encoder.decisions import decide
from policycheck.policy.extract.encoder.scores import load_encoder
from policycheck.policy.extract.exceptions import with_exceptions
from policycheck.policy.extract.glossary import Glossary
from policycheck.policy.extract.local import LocalUse
from policycheck.policy.extract.meanings import Meanings
from policycheck.policy.extract.practices import Practices
from policycheck.policy.extract.text.lines import split
from policycheck.policy.recipients import Recipients
from policycheck.policy.report import PolicyReport
from policycheck.policy.verdicts import Verdicts
from policycheck.runtime.memory import collector_paused


def analyse(document: Document, catalog: Catalog, parties: Parties | None = None) -> PolicyReport:
    """Return what the policy says."""
    with collector_paused():
        return annotate(extract(document, catalog, parties), catalog)


def extract(document: Document, catalog: Catalog, parties: Parties | None = None) -> PolicyReport:
    """Return the sentences, practices and contradictions: all that verdicts need."""
    lines = split(document, catalog, parties)
    claims = decide(lines, load_encoder())
    correct(lines, claims)
    glossary, ontology = Glossary(lines, claims), catalog.view(Ontology)
    practices = Practices(lines, claims, Meanings(claims, glossary, ontology)).all()
    practices = LocalUse(lines, ontology, catalog.view(Recipients)).settled(practices)
    report = PolicyReport(
        sources=document.sources,
        sentences=tuple(line.sentence for line in lines),
        practices=with_exceptions(lines, practices),
        inclusions=glossary.inclusions(ontology),
        gaps=document.gaps,
    )
    if not any(practice.denied for practice in report.practices):
        return report
    return report.model_copy(update={"contradictions": Verdicts(report, catalog).contradictions()})
