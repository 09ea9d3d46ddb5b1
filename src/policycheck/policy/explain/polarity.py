"""Which of a policy's words are denied, as the reader has it."""

import re
from collections import defaultdict

import numpy as np

from policycheck.catalog import Catalog
from policycheck.catalog.text.phrases import Words as WordRule
from policycheck.catalog.text.phrases import expand
from policycheck.linear import Words
from policycheck.policy.explain.phrases import Flags, PhraseFinder
from policycheck.policy.report import PolicyReport

_NEW_CLAUSE = "(but|however|although|we|can|may|please|then|if|only)"
_LEAD_IN_END = 2
"""The negation and its verb."""
_JUDGED = ("collect", "share", "retain", "delete")
"""Actions that are also classes of verb."""


def read_phrases(words: Words, report: PolicyReport, catalog: Catalog) -> PhraseFinder:
    """Return a finder that knows what is denied.

    A verb follows the reader's practices. Other wording, such as "cannot guarantee", is denied
    where it follows one of the reader's negations in its clause.
    """
    finder, wording = PhraseFinder(words), catalog.view(_wording)
    denied = finder.following(wording["negation"], until=[*wording["exception"], _NEW_CLAUSE])
    denied |= _under_a_denial(report, finder.words(wording["negation"])[1], words)[words.rows]
    restrained = _has_conditions(report)[words.rows]
    for action in _JUDGED:
        stated = np.zeros((2, len(report.sentences)), bool)
        for practice in report.practices:
            if practice.action == action:
                stated[int(practice.denied), practice.sentence] = True
        affirms, denies = stated[:, words.rows]
        is_judged = finder.words(wording[action])[0] & (affirms != denies)
        # "We do not share it without your consent" affirms a practice, but promises restraint.
        denied = np.where(is_judged, denies | (denied & restrained), denied)
    finder.deny(denied)
    return finder


def _under_a_denial(report: PolicyReport, negations: Flags, words: Words) -> Flags:
    """Which sentences open an item of a list such as "The app does not:"."""
    left = np.cumsum(words.counts)[words.rows] - np.arange(len(words.rows))
    sentences, ending = report.sentences, words.rows[negations & (left <= _LEAD_IN_END)]
    lead_ins = {index for index in ending.tolist() if sentences[index].text.endswith(":")}
    opening = [
        s.kind == "item" and s.parent in lead_ins and s.block != sentences[index - 1].block
        for index, s in enumerate(sentences)
    ]
    return np.array(opening, np.bool_)


def _has_conditions(report: PolicyReport) -> Flags:
    found = np.zeros(len(report.sentences), bool)
    found[[p.sentence for p in report.practices if p.choice or p.basis or p.exceptions]] = True
    return found


def _wording(catalog: Catalog) -> dict[str, list[str]]:
    """The phrases of `rules/language/` by tag, and its verbs by class, spelled for the finder."""
    found = defaultdict(list)
    for rule in catalog.entries("language", WordRule):
        key = rule.value if rule.tag == "verb" else rule.tag
        if key in (*_JUDGED, "negation", "exception"):
            for phrase in (phrase for template in rule.phrases for phrase in expand(template)):
                found[key].append(re.sub(r"/\w+", "", phrase).replace("n't", "t").replace("'", ""))
    return found
