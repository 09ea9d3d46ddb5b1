"""Sets policies side by side, as rows of a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from policycheck.model.explanation import Explanation
from policycheck.model.prose import capital
from policycheck.policy.report import PolicyReport
from policycheck.report.content import wording
from policycheck.report.policy import summary


class Comparison(NamedTuple):
    text: str
    tone: str | None = None
    sentence: int | None = None


Column = dict[str, Comparison]
Section = dict[str, list[Comparison]]


def names(policies: Sequence[PolicyReport]) -> list[str]:
    """Name each policy by its file, with the folders where the files' names are alike."""
    short = [wording.policy_name(policy) for policy in policies]
    if len(set(short)) == len(short):
        return short
    return [", ".join(source.location for source in policy.sources) for policy in policies]


def sections(policies: Sequence[PolicyReport]) -> dict[str, Section]:
    """Return each section's rows, with a cell for each policy."""
    result = {}
    absent = [
        Comparison("not mentioned" if policy.explanation else "not read") for policy in policies
    ]
    for title, column in _SECTIONS.items():
        columns = [column(p, p.explanation) if p.explanation else {} for p in policies]
        rows = dict.fromkeys(name for one in columns for name in one)
        if rows:
            result[title] = {
                capital(name): [c.get(name, gap) for c, gap in zip(columns, absent, strict=True)]
                for name in rows
            }
    return result


def _label(policy: PolicyReport, _: Explanation) -> Column:
    return {
        a.title or a.id: Comparison(a.risk + ", silent" * (a.sentence is None), a.risk, a.sentence)
        for a in policy.aspects
    }


def _data(_: PolicyReport, explanation: Explanation) -> Column:
    column = {}
    for row in explanation.digest:
        if row.recipients:
            column[row.label] = Comparison("shared", None, row.recipients[0].sentence)
        elif row.data:
            column[row.label] = Comparison("collected", None, row.data[0].sentence)
        elif row.denials:
            column[row.label] = Comparison(row.denials[0].text, None, row.denials[0].sentence)
    return column


def _vagueness(_: PolicyReport, explanation: Explanation) -> Column:
    return {
        one.category: Comparison("not mentioned")
        if one.score is None
        else Comparison(f"{one.score:.2f}", summary.vagueness_tone(one.score), one.sentences[0])
        for one in explanation.vagueness
    }


def _completeness(_: PolicyReport, explanation: Explanation) -> Column:
    laws = summary.laws(explanation)
    return {f"{law} items found": Comparison(summary.found(items)) for law, items in laws.items()}


def _length(_: PolicyReport, explanation: Explanation) -> Column:
    short = explanation.short_version
    return {
        "words": Comparison(f"{short.full_words:,}"),
        "words in the short version": Comparison(f"{short.words:,}"),
        "choices offered": Comparison(str(len(explanation.choices))),
    }


_SECTIONS: dict[str, Callable[[PolicyReport, Explanation], Column]] = {
    "Risk label": _label,
    "Data": _data,
    "Vagueness, from 0 to 1": _vagueness,
    "Completeness": _completeness,
    "Size": _length,
}
