"""What an app is about, and which of the addresses that it loads are sensitive."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from policycheck.catalog import Catalog, load_catalog
from policycheck.catalog.text.pages import LibraryText, SubjectRule
from policycheck.model.base import Confidence
from policycheck.model.pages import CATEGORIES, AppSubject, Page, PageClass
from policycheck.pages.classifier import Classifier
from policycheck.pages.inputs import Record
from policycheck.runtime.sites import without_credentials

_MOST_STRINGS = 2000
_LONGEST_STRING = 300
_SURE = 0.7
"""A label or string speaks for a category only from this probability on."""
_SURE_ALONE = 0.8
"""For a label that no string supports."""
_FEW_STRINGS = 60
"""Among more, some would speak of the subject if the label meant it."""
_LIKELY = 0.5
_ENOUGH_STRINGS = 3
_ENOUGH_SHARE = 0.08
"""A news or shopping app has a few strings on any subject."""
_FORMAT = re.compile(r"%[\d$.]*[a-z]|<[^>]*>|\w+://\S*")


def app_subject(
    label: str | None, strings: Iterable[str], catalog: Catalog | None = None
) -> AppSubject | None:
    """Return the app's sensitive subject, if it has one. Its label and each string get a vote."""
    catalog = catalog or load_catalog()
    label = _spaced(label or "")
    own = _own_strings(strings, label, catalog)
    ruled = (_by_rule(rule, label, own) for rule in catalog.entries("pages/subjects", SubjectRule))
    return next(filter(None, ruled), None) or _by_classifier(label, own, Classifier(None, catalog))


def sensitive_urls(urls: Iterable[str], catalog: Catalog | None = None) -> tuple[Page, ...]:
    """Return those that are more likely sensitive than not."""
    records = [Record(url) for url in sorted(set(map(without_credentials, urls)))]
    results = Classifier(None, catalog).classify_many(records)
    return tuple(
        Page(url=record.url, **dict(result))
        for record, result in zip(records, results, strict=True)
        if result.category != CATEGORIES[0] and result.probability >= _LIKELY
    )


def _spaced(label: str) -> str:
    """Read "DailyPrayerTimes" as three words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", label[:_LONGEST_STRING]).lower()


def _own_strings(strings: Iterable[str], label: str, catalog: Catalog) -> list[str]:
    rules = catalog.entries("pages/library_strings", LibraryText)
    foreign = _any_of(phrase for rule in rules for phrase in rule.holding)
    texts = sorted({text[:_LONGEST_STRING].lower().replace("’", "'") for text in strings})
    sample = texts[:: len(texts) // _MOST_STRINGS + 1]
    return [
        _FORMAT.sub(" ", text)
        for text in sample
        if not foreign.search(text) and text.replace(" ", "") != label.replace(" ", "")
    ]


def _any_of(phrases: Iterable[str], edge: str = "") -> re.Pattern[str]:
    longest_first = sorted(map(str.lower, phrases), key=lambda phrase: (-len(phrase), phrase))
    return re.compile(f"{edge}(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'}){edge}")


def _by_rule(rule: SubjectRule, label: str, strings: list[str]) -> AppSubject | None:
    if _any_of(rule.unless, r"\b").search(label):
        return None
    in_label = _any_of(rule.labels, r"\b").findall(label)
    in_strings = sorted(set(_any_of(rule.phrases, r"\b").findall("\n".join(strings))))
    if not in_label and len(in_strings) < _ENOUGH_STRINGS:
        return None
    return AppSubject(
        category=rule.category,
        about=rule.about,
        confidence="high" if in_label and in_strings else "medium",
        words=tuple(dict.fromkeys([*in_label, *in_strings]))[:5],
    )


def _by_classifier(label: str, strings: list[str], classifier: Classifier) -> AppSubject | None:
    named = classifier.classify(title=label)
    by_label = CATEGORIES.index(named.category) if named.probability >= _SURE else 0
    if by_label:  # Strings that only repeat the app's name are no second opinion.
        name = _any_of(named.words[:1], r"\b")
        strings = [name.sub(" ", text) for text in strings]
    votes: dict[int, list[str]] = {}
    for batch in classifier.batches([Record(title=text) for text in strings]):
        for row in np.flatnonzero((batch.categories > 0) & (batch.probability >= _SURE)).tolist():
            votes.setdefault(int(batch.categories[row]), []).append(batch.records[row].title)
    counts = Counter({category: len(texts) for category, texts in sorted(votes.items())})
    leader, count = next(iter(counts.most_common(1)), (0, 0))
    many = count >= max(_ENOUGH_STRINGS, _ENOUGH_SHARE * len(strings))
    category = by_label or (leader if many else 0)
    if not category:
        return None
    whole = classifier.classify(title=label, text=" ".join(votes.get(category, ())))
    result = whole if whole.category == CATEGORIES[category] else named
    if result.category != CATEGORIES[category]:
        return None
    confidence: Confidence = "medium"
    if by_label and counts[category] >= _ENOUGH_STRINGS:
        confidence = "high"
    elif not counts[category] and (named.probability < _SURE_ALONE or len(strings) > _FEW_STRINGS):
        confidence = "low"
    return _subject(result, confidence)


def _subject(result: PageClass, confidence: Confidence) -> AppSubject:
    about = result.category.replace("_", " ")
    return AppSubject(about=about, confidence=confidence, **dict(result))
