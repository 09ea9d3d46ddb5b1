"""Figures and words that the terminal and HTML views of a policy share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import shorten
from typing import Literal, NamedTuple

from policycheck.model.explanation import CATEGORIES, TOPICS, Explanation, Mark, Notice
from policycheck.model.prose import capital, count
from policycheck.policy import quoting
from policycheck.policy.report import PolicyReport

TOPIC_MEANINGS = {
    "information": "kinds of data",
    "collection": "how or when data is obtained",
    "sharing": "who else gets it",
    "permission": "consent and choices",
    "technology": "cookies, SDKs, sensors, encryption",
}
CATEGORY_MEANINGS = {
    "collection": "what is collected",
    "use": "what it is used for",
    "sharing": "who else gets it",
    "control": "choice, access, deletion",
    "retention": "how long it is kept",
    "security": "how it is protected",
    "audiences": "children, regions",
    "changes": "changes to the policy",
    "contact": "whom to ask",
}
CHOICES = {"consent": "Only if you agree", "opt_out": "You can opt out"}
_VAGUE, _VERY_VAGUE = 0.35, 0.55
_QUOTABLE = 1000


class Group(NamedTuple):
    """The sensitive sentences of one topic or category."""

    name: str
    meaning: str
    sentences: list[int]
    share: float


def groups(policy: PolicyReport, by: Literal["topics", "categories"]) -> list[Group]:
    """A sentence may be in several groups. Those in none come last, as "other"."""
    names, meanings = (
        (TOPICS, TOPIC_MEANINGS) if by == "topics" else (CATEGORIES, CATEGORY_MEANINGS)
    )
    members: dict[str, list[int]] = {name: [] for name in names}
    sensitive = [(i, s) for i, s in enumerate(policy.sentences) if s.sensitive]
    for index, sentence in sensitive:
        for name in getattr(sentence, by) or ("other",):
            members.setdefault(name, []).append(index)
    return [
        Group(name, meanings.get(name, "none of these"), found, len(found) / (len(sensitive) or 1))
        for name, found in members.items()
    ]


def options(found: Iterable[Group]) -> dict[str, str]:
    """The entries of a filter over these groups."""
    return {group.name: f"{capital(group.name)} ({len(group.sentences)})" for group in found}


def numbers(indices: Iterable[int]) -> str:
    """Sentences as a reader counts them: "3, 7-12"."""
    runs = groupby(enumerate(indices), lambda pair: pair[1] - pair[0])
    found = ([index + 1 for _, index in run] for _, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in found)


def risk_counts(policy: PolicyReport) -> dict[str, int]:
    counts = Counter[str](aspect.risk for aspect in policy.aspects)
    return {risk: counts[risk] for risk in ("high", "medium", "low")}


def saving(policy: PolicyReport, explanation: Explanation) -> str:
    """As "120 of 200 sentences (40% fewer) and 3,000 of 4,000 words (25% fewer)"."""
    short = explanation.short_version
    return " and ".join(
        f"{kept:,} of {count(total, noun)} ({1 - kept / total:.0%} fewer)"
        if kept < total
        else f"all {count(total, noun)}"
        for kept, total, noun in (
            (len(short.sentences), len(policy.sentences), "sentence"),
            (short.words, short.full_words, "word"),
        )
    )


def quotation(policy: PolicyReport, index: int, length: int | None = None) -> str:
    """A sentence with its lead-in or row, each part cut to about `length`."""
    parts = quoting.quotation(policy, index).split(" … ")
    if length and not policy.sentences[index].cell:
        parts = [shorten(part, length, placeholder=" …") for part in parts]
    return " … ".join(parts).replace("… …", "…")


def vagueness_tone(score: float) -> str:
    return "high" if score >= _VERY_VAGUE else "medium" if score >= _VAGUE else "low"


def vaguest(policy: PolicyReport, limit: int) -> list[int]:
    """The vaguest sensitive sentences that are short enough to quote, each wording once."""
    first: dict[str, int] = {}
    for index, sentence in enumerate(policy.sentences):
        quotable = sentence.kind != "heading" and len(sentence.text) <= _QUOTABLE
        if sentence.sensitive and sentence.vagueness >= _VAGUE and quotable:
            first.setdefault(sentence.text, index)
    return sorted(first.values(), key=lambda index: -policy.sentences[index].vagueness)[:limit]


def laws(explanation: Explanation) -> dict[str, list[Notice]]:
    by_law: dict[str, list[Notice]] = {}
    for notice in explanation.notices:
        by_law.setdefault(notice.law, []).append(notice)
    return by_law


def found(notices: list[Notice]) -> str:
    return f"{sum(notice.sentence is not None for notice in notices)} of {len(notices)}"


class MarkedText:
    """Cuts sentences at their marked words."""

    def __init__(self, policy: PolicyReport, marks: Iterable[Mark]) -> None:
        self._sentences = policy.sentences
        self._spans: dict[int, list[tuple[int, int, str]]] = {}
        for mark in marks:
            spans = self._spans.setdefault(mark.sentence, [])
            spans += ((start, end, mark.reason) for start, end in mark.spans)

    def pieces(self, index: int, only: str | None = None) -> Iterator[tuple[str, str | None]]:
        """The sentence's text in pieces, each with the reason why it is marked, or None."""
        text, done = self._sentences[index].text, 0
        for start, end, reason in sorted(self._spans.get(index, ())):
            if start >= done and only in (None, reason):
                yield text[done:start], None
                yield text[start:end], reason
                done = end
        yield text[done:], None
