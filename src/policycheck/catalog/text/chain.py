"""The words that the chain checks look for in policies and in names."""

import re
from collections import defaultdict
from typing import Annotated, Literal

from pydantic import AfterValidator

from policycheck.catalog.loader import Catalog, Rule

# From "only" on, they are accepted so that stored rules folders open. The reader needs none.
# fmt: off
CueName = Literal[
    "device", "product", "transfer", "keep", "delete", "negation", "on_device", "forever",
    "at_least", "no_copy", "request", "everything", "only", "open_ended", "outlives_request",
    "others", "aside", "special_copy", "legal", "pronoun", "granted",
]
# fmt: on


def _compiles(pattern: str) -> str:
    try:
        _whole_words(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


Pattern = Annotated[str, AfterValidator(_compiles)]


class CueRule(Rule):
    """An entry of `rules/chain/cues.yaml`."""

    id: CueName
    patterns: tuple[Pattern, ...]


class Trade(Rule):
    """An entry of `rules/chain/trades.yaml`."""

    id: str
    words: Pattern
    general: bool = False


class ChainRules:
    """Get one with `catalog.view(ChainRules)`."""

    def __init__(self, catalog: Catalog) -> None:
        patterns: dict[CueName, list[str]] = defaultdict(list)
        for entry in catalog.entries("chain/cues", CueRule):
            patterns[entry.id] += entry.patterns
        self.cues = {name: _whole_words("|".join(found)) for name, found in patterns.items()}
        trades = catalog.entries("chain/trades", Trade)
        self._trades = [(trade.id, _whole_words(trade.words)) for trade in trades]
        self.general_trades = frozenset(trade.id for trade in trades if trade.general)

    def has(self, cue: CueName, text: str) -> bool:
        return self.cues[cue].search(text) is not None

    def trades(self, text: str) -> frozenset[str]:
        return frozenset(name for name, words in self._trades if words.search(text))
