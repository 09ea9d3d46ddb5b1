"""The one-page digest, and the user's choices: both read from the practices."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from textwrap import shorten

import numpy as np

from policycheck.catalog.ontology import Ontology
from policycheck.catalog.text.explain import ChoiceRule
from policycheck.model.explanation import Choice, DigestRow, Statement
from policycheck.model.policy import Practice, Sentence
from policycheck.policy.explain.cues import SentencePicker
from policycheck.policy.explain.names import (
    ANYONE,
    DONE,
    UNSPECIFIED,
    data_group,
    data_name,
    likeness,
    period,
    purpose_names,
    recipient_name,
)
from policycheck.policy.explain.promises import is_promise
from policycheck.policy.report import PolicyReport

_CLAUSE = re.compile(r"[^.,;:(]{1,200}")
_PURPOSE_LENGTH = 70


def digest(
    report: PolicyReport, ontology: Ontology, purpose_offsets: Mapping[int, int]
) -> tuple[DigestRow, ...]:
    """Return a row for each group of data, in the ontology's order.

    `purpose_offsets` says where a sentence starts to give a purpose in its own words.
    """

    def own_words(practice: Practice) -> list[str]:
        text = report.sentences[practice.sentence].text
        clause = _CLAUSE.match(text, purpose_offsets.get(practice.sentence, len(text)))
        return [shorten(clause[0], _PURPOSE_LENGTH, placeholder=" …")] if clause else []

    groups: dict[str, list[Practice]] = {name: [] for name in (*ontology.types, UNSPECIFIED)}
    # A sentence that states a practice is a better source than one that takes it for granted.
    for practice in sorted(report.practices, key=lambda practice: practice.implied):
        groups.setdefault(data_group(practice), []).append(practice)
    rows = (_row(g, found, report, ontology, own_words) for g, found in groups.items() if found)
    return tuple(r for r in rows if r.data or r.denials or r.retention)


def _row(
    group: str,
    practices: list[Practice],
    report: PolicyReport,
    ontology: Ontology,
    own_words: Callable[[Practice], list[str]],
) -> DigestRow:
    affirmed = [practice for practice in practices if not practice.denied]
    handled = [practice for practice in affirmed if practice.action != "delete"]
    # "Location: location, precise location" says no more than its last words.
    specific = [practice for practice in handled if "." in practice.data_type] or handled
    collected_first = sorted(specific, key=lambda practice: practice.action != "collect")
    passed_on = [practice for practice in handled if practice.party == "third"]
    recipients = _statements(passed_on, lambda p: [recipient_name(p)])
    companies = {likeness(recipient_name(p)) for p in passed_on if _to_a_company(p)}
    days = {p.retention_days: p.sentence for p in reversed(affirmed) if p.retention_days}
    timed = tuple(Statement(text=period(n), sentence=days[n]) for n in sorted(days))
    open_ended = [
        practice
        for practice in affirmed
        if practice.action == "retain"
        and "retention" in report.sentences[practice.sentence].categories
    ]
    return DigestRow(
        group=group,
        label=ontology.label(group) if group in ontology.types else "unspecified information",
        data=_statements(collected_first, lambda p: [data_name(p, ontology)]),
        purposes=_statements(handled, purpose_names) or _statements(handled, own_words),
        recipients=tuple(sorted(recipients, key=lambda one: likeness(one.text) not in companies)),
        retention=timed or _statements(open_ended, lambda _: ["no fixed period"]),
        denials=_statements(
            (p for p in practices if is_promise(p, report.practices, ontology)),
            lambda p: [_denial(p, ontology) + _purposes(p)],
        ),
    )


def _to_a_company(practice: Practice) -> bool:
    """Every policy lists authorities and "third parties", so those come last."""
    return not practice.basis and recipient_name(practice).casefold() != ANYONE


def _statements(
    practices: Iterable[Practice], say: Callable[[Practice], Iterable[str]]
) -> tuple[Statement, ...]:
    """Each distinct text with its first sentence, the most repeated first."""
    first: dict[str, Statement] = {}
    repeats: Counter[str] = Counter()
    for practice in practices:
        for text in say(practice):
            key = likeness(text)
            repeats[key] += 1
            if key not in first:
                first[key] = Statement(text=text, sentence=practice.sentence)
    return tuple(first[key] for key, _ in repeats.most_common())


def _denial(practice: Practice, ontology: Ontology) -> str:
    data = data_name(practice, ontology)
    if practice.on_device:
        return f"{data} only on the device"
    denied = "no information" if practice.unspecified else f"{data} not"
    if practice.party == "third":
        named = practice.recipient and practice.recipient_form != "anyone"
        return f"{denied} shared with {recipient_name(practice)}" if named else f"{denied} shared"
    return f"{denied} {DONE[practice.action]}"


def _purposes(denial: Practice) -> str:
    """ "Not shared for advertising" promises less than "not shared"."""
    return (
        f" for {' or '.join(purpose_names(denial))}" if denial.limited and denial.purposes else ""
    )


def choices(
    report: PolicyReport, picker: SentencePicker, rules: Sequence[ChoiceRule], ontology: Ontology
) -> tuple[Choice, ...]:
    """Return the choices: first those put in plain words, and of those first any that name data.

    The items of a list make one choice.
    """
    worded = {
        index: rule.kind
        for rule in reversed(rules)
        for index in np.flatnonzero(picker.any_of(rule.find) & picker.statements).tolist()
    }
    # The reader's view alone would list sentences in which a user finds no choice.
    shows_it = {rule.kind: np.zeros(len(report.sentences), bool) for rule in rules}
    for rule in rules:
        shows_it[rule.kind] |= picker.beside(rule.signs)
    kinds = {
        p.sentence: p.choice
        for p in report.practices
        if p.choice and p.action != "delete" and shows_it[p.choice][p.sentence]
    } | worded
    offers = _offers(report.sentences, kinds)
    governed: dict[int, list[Practice]] = {offer: [] for offer in offers.values()}
    for practice in report.practices:
        if practice.sentence in offers and not practice.denied:
            governed[offers[practice.sentence]].append(practice)
    found = []
    for index, practices in governed.items():
        data = dict.fromkeys(data_name(p, ontology) for p in practices if not p.unspecified)
        recipients = dict.fromkeys(recipient_name(p) for p in practices if p.party == "third")
        found.append(
            Choice(kind=kinds[index], sentence=index, data=(*data,), recipients=(*recipients,))
        )
    return tuple(sorted(found, key=lambda c: (c.sentence not in worded, not c.data)))


def _offers(sentences: Sequence[Sentence], kinds: Mapping[int, str]) -> dict[int, int]:
    """For each sentence that offers a choice, the first that offers the same one."""
    offers: dict[int, int] = {}
    first: dict[str, int] = {}
    for index in sorted(kinds):
        sentence = sentences[index]
        if sentence.parent in offers and kinds[sentence.parent] == kinds[index]:
            offers[index] = offers[sentence.parent]
        else:
            offers[index] = first.setdefault(sentence.text, index)
    return offers
