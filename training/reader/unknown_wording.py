"""Measures how well the encoder finds data by words that the vocabulary lacks."""

from collections import Counter
from collections.abc import Sequence

from policycheck.catalog import load_catalog
from policycheck.policy.documents import parse
from policycheck.policy.extract.claims import AFFIRMING
from policycheck.policy.extract.encoder.decisions import decide
from policycheck.policy.extract.encoder.scores import load_encoder
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.reader import extract
from training.reader.corpus import Labelled
from training.reader.frames import wordings

_EVERY = 3
_SENTENCES = (
    "To run the service we need to collect your {}.",
    "The following is uploaded to our servers:\n\n- your language\n- your {}",
    "Your {} may be disclosed to analytics providers.",
)


def report(policies: Sequence[Labelled]) -> None:
    hidden: Counter[str] = Counter()
    for policy in policies:
        hidden.update(_with_phrases_hidden(policy))
    print("phrases hidden from the vocabulary, in real policies:", dict(sorted(hidden.items())))
    outcomes = Counter(
        _outcome(value, _types_read(sentence.format(text)))
        for value, texts in wordings(aside=True).items()
        for text in texts
        for sentence in _SENTENCES
    )
    print("wordings never trained on, in written sentences:", dict(sorted(outcomes.items())))


def _with_phrases_hidden(policy: Labelled) -> list[str]:
    """Hide one in three of the phrases whose type is labelled as affirmed."""
    listed = wordings(aside=False)
    hidden = [
        mention
        for mention, label in policy.labels.items()
        if mention.known and label.codes & AFFIRMING and not label.value
        if len(mention.values) == 1 and mention.values[0] in listed
    ][::_EVERY]
    for line in policy.lines:
        line.mentions = [m for m in line.mentions if m.known and m not in hidden]
    claims = decide(policy.lines, load_encoder()).values()
    found = [c.mention for c in claims if not c.mention.known and c.codes & AFFIRMING]
    outcomes = [
        _outcome(
            one.values[0], {v for other in found if _overlap(one, other) for v in other.values}
        )
        for one in hidden
    ]
    labelled = [mention for mention, label in policy.labels.items() if label.codes]
    return outcomes + [
        "found where no label is"
        for mention in found
        if mention.form == "type" and mention.line not in policy.skipped
        if not any(_overlap(mention, other) for other in labelled)
    ]


def _overlap(one: Mention, other: Mention) -> bool:
    return one.line == other.line and one.start < other.end and other.start < one.end


def _types_read(text: str) -> set[str]:
    practices = extract(parse(text.encode(), "policy.md"), load_catalog()).practices
    return {p.data_type for p in practices if not (p.denied or p.unspecified)}


def _outcome(wanted: str, found: set[str]) -> str:
    return "right" if wanted in found else "wrong type" if found else "missed"
