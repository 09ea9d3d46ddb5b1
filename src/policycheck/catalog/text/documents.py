"""What tells a policy's text from the rest of a page, and English from other languages."""

import re
from collections import defaultdict
from typing import Literal

from policycheck.catalog.loader import Catalog, Rule

CueId = Literal[
    "title",
    "policy_title",
    "data",
    "practice",
    "recipients",
    "column",
    "topic",
    "furniture",
    "banner",
    "overlay",
    "consent_tool",
    "consent_button",
    "control",
    "notice",
    "section",
]
_CONDITION = re.compile(r"(?<!checking )\b(?:if|when|unless)\b[^,.]*")


class Cue(Rule):
    """An entry of `rules/documents/cues.yaml`. Patterns match whole words, in lower case."""

    id: CueId
    patterns: tuple[str, ...]


class Refusal(Rule):
    """An entry of `rules/documents/refusals.yaml`: a page that stands in for a policy."""

    id: str
    message: str
    patterns: tuple[str, ...]
    examples: tuple[str, ...]


class Language(Rule):
    """An entry of `rules/documents/languages.yaml`."""

    name: str
    words: str = ""
    """Its commonest words, between spaces. Those that English shares count for neither."""
    letters: str = ""
    """For a language with its own script, a character class without the brackets."""
    letters_per_word: int = 6


class DocumentRules:
    """Get one with `catalog.view(DocumentRules)`."""

    def __init__(self, catalog: Catalog) -> None:
        self.refusals = catalog.entries("documents/refusals", Refusal)
        self.languages = catalog.entries("documents/languages", Language)
        self._patterns: dict[str, list[str]] = defaultdict(list)
        self._compiled: dict[str, re.Pattern[str]] = {}
        for cue in catalog.entries("documents/cues", Cue):
            self._patterns[cue.id] += cue.patterns
        for refusal in self.refusals:
            self._patterns[refusal.id] += refusal.patterns

    def has(self, cue: CueId, text: str) -> bool:
        return self._pattern(cue).search(text.lower()) is not None

    def is_only(self, cue: CueId, text: str) -> bool:
        return self._pattern(cue).fullmatch(text.lower().strip(" .!»›>→↑")) is not None

    def is_statement(self, text: str) -> bool:
        """Whether the text says that something is done with data."""
        return self.has("data", text) and self.has("practice", text)

    def refusal(self, text: str) -> Refusal | None:
        """Return what a text's wording says the page is. "If access is denied" says nothing."""
        text = _CONDITION.sub("", text.lower())
        return next((r for r in self.refusals if self._pattern(r.id).search(text)), None)

    def _pattern(self, name: str) -> re.Pattern[str]:
        if name not in self._compiled:
            self._compiled[name] = re.compile(rf"\b(?:{'|'.join(self._patterns[name])})\b")
        return self._compiled[name]
