"""A policy's views in HTML: as a page, as sections of a scan's page, and side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from policycheck.policy.explain import names
from policycheck.policy.report import PolicyReport
from policycheck.report.markup.document import documents
from policycheck.report.markup.page import page
from policycheck.report.policy import comparison, drawing, summary
from policycheck.report.policy.selection import VIEWS, PolicySelection, View, concerns

TITLES: dict[View, str] = {
    "label": "Risk label",
    "digest": "Digest",
    "graph": "Practice graph",
    "choices": "Choices",
    "short": "Short version",
    "topics": "Topics",
    "vagueness": "Vagueness",
    "completeness": "Completeness",
}
"""The section of view NAME has the id `policy-NAME`."""


class Focus(NamedTuple):
    """The drawing of one data type or sentence."""

    anchor: str
    name: str
    drawing: drawing.Drawing
    sentence: int | None = None


def view(policy: PolicyReport) -> str:
    return selected(PolicySelection(policy=policy))


def selected(selection: PolicySelection) -> str:
    policy = selection.policy
    return page(
        "policy/page.html.j2",
        policy=policy,
        titles={name: TITLES[name] for name in selection.views or VIEWS if policy.explanation},
        sections=_sections(selection),
        documents=documents(policy),
    )


def sections(policy: PolicyReport) -> Markup:
    """Every view, with its style and script, for a page that shows sentence N as `#sN`."""
    return _sections(PolicySelection(policy=policy))


def side_by_side(policies: Sequence[PolicyReport]) -> str:
    return page(
        "policy/comparison.html.j2",
        policies=policies,
        names=comparison.names(policies),
        sections=comparison.sections(policies),
        documents=[documents(policy) for policy in policies],
    )


def _sections(selection: PolicySelection) -> Markup:
    policy, explanation = selection.policy, selection.policy.explanation
    if explanation is None:
        return Markup()
    views = selection.views or VIEWS
    draw = drawing.focus if selection.focused else drawing.overview
    explorable = "graph" in views and not selection.focused
    kept = frozenset(explanation.short_version.sentences)
    filled = page(
        "policy/views.html.j2",
        policy=policy,
        explanation=explanation,
        views=views,
        titles=TITLES,
        summary=summary,
        styles=drawing.STYLES,
        drawing=draw(selection.practices()),
        focused=selection.focused,
        by_data=_by_data(policy) if explorable else [],
        by_sentence=_by_sentence(policy) if explorable else [],
        documents=documents(policy, kept),
        kept=kept,
        deciding=summary.MarkedText(policy, explanation.deciding_words),
        vague=summary.MarkedText(policy, explanation.vague_words),
    )
    return Markup(filled)


def _by_data(policy: PolicyReport) -> list[Focus]:
    stated = drawing.grouped(policy.practices, names.data_id)
    result = []
    for data_id in sorted({*stated, *map(names.data_group, policy.practices)}):
        practices = [p for same in stated.values() if concerns(same[0], data_id) for p in same]
        name = "\u2003" * data_id.count(".") + drawing.data_label(data_id)
        result.append(Focus(f"g-{data_id}", name, drawing.focus(practices)))
    return result


def _by_sentence(policy: PolicyReport) -> list[Focus]:
    result = []
    for practices in drawing.grouped(policy.practices, lambda p: str(p.sentence)).values():
        index = practices[0].sentence
        name = f"{index + 1}. {policy.sentences[index].text}"
        result.append(Focus(f"g{index}", name, drawing.focus(practices), index))
    return result
