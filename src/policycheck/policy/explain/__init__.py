"""Explains a policy: short version, topics, risk label, vagueness and completeness."""

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology
from policycheck.catalog.text.explain import ExplainRules
from policycheck.linear import Words
from policycheck.model.explanation import Explanation
from policycheck.policy.explain.classifier import Classified
from policycheck.policy.explain.completeness import notices
from policycheck.policy.explain.cues import SentencePicker
from policycheck.policy.explain.digest import choices, digest
from policycheck.policy.explain.facts import stating
from policycheck.policy.explain.label import risk_label
from policycheck.policy.explain.polarity import read_phrases
from policycheck.policy.explain.short import sensitive_by_practice, short_version
from policycheck.policy.explain.vagueness import VagueWords, by_category
from policycheck.policy.report import PolicyReport


def annotate(report: PolicyReport, catalog: Catalog) -> PolicyReport:
    """Add every explanation to a report that has its sentences and practices."""
    if not report.sentences:
        # A policy that could not be read is not a silent one, and gets no label.
        return report
    rules, ontology = catalog.view(ExplainRules), catalog.view(Ontology)
    words = Words([sentence.text for sentence in report.sentences])
    classified = Classified(words, [sentence.kind for sentence in report.sentences])
    finder = read_phrases(words, report, catalog)
    vague = VagueWords(words, finder, rules.vagueness)

    stated = sensitive_by_practice(report)
    topics, categories = classified.topics(), classified.categories()
    vagueness = vague.scores(classified.vagueness)
    sentences = tuple(
        sentence.model_copy(
            update={
                "sensitive": classified.sensitive[index] or index in stated,
                "topics": topics[index],
                "categories": categories[index],
                "vagueness": vagueness[index],
            }
        )
        for index, sentence in enumerate(report.sentences)
    )
    report = report.model_copy(update={"sentences": sentences})

    picker = SentencePicker(report, finder, classified.category_chances)
    report = report.model_copy(update={"aspects": risk_label(report, picker, rules)})
    offered = choices(report, picker, rules.choices, ontology)
    explanation = Explanation(
        short_version=short_version(report, offered),
        digest=digest(report, ontology, finder.first_offsets(rules.purpose_openers)),
        choices=offered,
        deciding_words=classified.deciding_words(topics, finder),
        vague_words=vague.marks(),
        vagueness=by_category(sentences),
        notices=notices(picker, rules),
        facts={name: stating(rule, picker) for name, rule in rules.facts.items()},
    )
    return report.model_copy(update={"explanation": explanation})
