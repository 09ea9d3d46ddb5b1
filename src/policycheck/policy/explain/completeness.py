"""Which of the items that the GDPR and the CCPA ask for a policy contains."""

from policycheck.catalog.text.explain import ExplainRules, NoticeRule
from policycheck.model.explanation import Notice
from policycheck.policy.explain.cues import SentencePicker


def notices(picker: SentencePicker, rules: ExplainRules) -> tuple[Notice, ...]:
    """Return one entry for each item of each law, law by law."""
    by_law: dict[str, list[Notice]] = {}
    for rule in rules.notices.values():
        sentence = _find(rule, picker)
        for law, section in rule.laws.items():
            notice = Notice(
                id=rule.id, law=law, section=section, title=rule.title, sentence=sentence
            )
            by_law.setdefault(law, []).append(notice)
    return tuple(notice for items in by_law.values() for notice in items)


def _find(rule: NoticeRule, picker: SentencePicker) -> int | None:
    for cue in rule.find:
        if (found := picker.matching(cue)).any():
            return picker.best(found, rule.category)
    return None
