"""The risk label: first an aspect's sentences, then its risk."""

from policycheck.catalog.text.explain import AspectRule, ExplainRules
from policycheck.model.explanation import Aspect
from policycheck.policy.explain.cues import SentencePicker
from policycheck.policy.report import PolicyReport

_NO_DATA = "The policy is silent on this, but it says that no personal data is collected."


def risk_label(
    report: PolicyReport, picker: SentencePicker, rules: ExplainRules
) -> tuple[Aspect, ...]:
    no_data = _collects_nothing(report)
    return tuple(_rate(rule, picker, no_data) for rule in rules.aspects.values())


def _rate(rule: AspectRule, picker: SentencePicker, no_data: bool) -> Aspect:
    about = picker.any_of(rule.find, rule.unless) & picker.statements
    if not about.any():
        risk, meaning = (
            ("low", _NO_DATA) if no_data and rule.needs_data else (rule.silent, rule.silence)
        )
        return Aspect(id=rule.id, risk=risk, sentence=None, title=rule.title, meaning=meaning)
    level, deciding = rule.otherwise, about
    for cue in rule.rate:
        if cue.risk and (found := about & picker.matching(cue)).any():
            level, deciding = cue.risk, found
            break
    return Aspect(
        id=rule.id,
        risk=level,
        sentence=picker.best(deciding, rule.category, rule.telling),
        title=rule.title,
        meaning=rule.level(level).meaning,
    )


def _collects_nothing(report: PolicyReport) -> bool:
    practices = report.practices
    return all(p.denied for p in practices) and any(
        (p.action, p.party, p.data_type) == ("collect", "first", "personal") for p in practices
    )
