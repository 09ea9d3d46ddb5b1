"""Marks the wording that users describe with regular expressions, in `chain/cues.yaml`."""

from policycheck.catalog.text.chain import ChainRules, CueName
from policycheck.policy.extract.text.vocabulary import Sense
from policycheck.policy.extract.text.words import Passage

_SENSES: dict[CueName, Sense] = {
    "keep": Sense("verb", "retain", "base"),
    "delete": Sense("verb", "delete", "base"),
    "transfer": Sense("verb", "share", "base"),
    "negation": Sense("negation"),
    "on_device": Sense("local"),
    "request": Sense("cue", "keeping.request"),
    "no_copy": Sense("cue", "keeping.no_copy"),
    "everything": Sense("cue", "keeping.everything"),
    "forever": Sense("cue", "period.indefinite"),
    "at_least": Sense("cue", "period.at_least"),
}


def mark_patterns(passage: Passage, rules: ChainRules) -> None:
    for name, pattern in rules.cues.items():
        if name in _SENSES:
            for start, end in passage.words_matching(pattern):
                passage.matches.append((start, end, _SENSES[name]))
