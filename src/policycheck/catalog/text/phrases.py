"""The words with which policies name data, parties and what they do."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, model_validator

from policycheck.catalog.loader import Rule
from policycheck.catalog.ontology import DataTypeId
from policycheck.model.base import RecipientKind

MAX_EXPANSIONS = 5000
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


def expand(template: str) -> Iterator[str]:
    """Yield the phrases of a template: "(first|last) name" is two."""
    return map("".join, product(*_choices(template)))


def _choices(template: str) -> list[list[str]]:
    parts = _CHOICE.split(template)
    return [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]


def _checked(template: str) -> str:
    if all(any(not choice.strip() for choice in part) for part in _choices(template)):
        raise ValueError(f"{template!r} can stand for no words at all")
    if "|" in template and len(template) > 1:
        if "|" in _CHOICE.sub("", template):
            raise ValueError(f"{template!r}: write each choice as (a|b), with none inside another")
        if prod(map(len, _choices(template))) > MAX_EXPANSIONS:
            raise ValueError(f"{template!r} stands for over {MAX_EXPANSIONS} phrases; split it")
    return template


Template = Annotated[str, AfterValidator(_checked)]


class DataPhrases(Rule):
    """An entry of `rules/phrases/`: how policies name one data type."""

    type: DataTypeId | None
    """Null for false friends, which name no data."""
    also: tuple[DataTypeId, ...] = ()
    """Further types that each of `phrases` names."""
    phrases: tuple[Template, ...] = ()
    ambiguous: tuple[Template, ...] = ()
    """Have other meanings too, so they yield to any longer phrase."""
    modifiers: tuple[Template, ...] = ()
    """Name the type before a word such as "data"."""
    qualifiers: tuple[Template, ...] = ()
    """Narrow the type's family to it."""


# fmt: off
WordClass = Literal[
    "verb", "we", "recipient", "company", "trade", "service", "common_name", "information",
    "anaphor", "negation", "exception", "example", "local", "cue",
]
RetiredClass = Literal[
    "determiner", "demonstrative", "that", "your", "our", "possessive", "pronoun", "relative",
    "modal", "be", "have", "no", "adverb", "to", "preposition", "without", "subordinator",
    "instead", "conjunction", "but", "comma", "semicolon", "colon", "open", "close", "compound",
    "action", "adjective", "noun", "you",
]
"""Users' rules folders may hold these parts of speech. The encoder needs none of them."""
VERB_CLASSES = (
    "collect", "record", "read", "lack", "need", "use", "process", "apply", "retain", "save",
    "share", "sell", "send", "pass", "give", "enter", "travel", "stay", "leave", "delete",
    "include", "define", "allow", "want", "prevent", "manage", "other",
)
# fmt: on


_KINDS = (*get_args(RecipientKind), "other")
_VALUES: dict[str, tuple[str, ...]] = {
    "trade": _KINDS,
    "recipient": (*_KINDS, "anyone", "nobody", "users", "authority", "successor"),
    "verb": VERB_CLASSES,
}


class Words(Rule):
    """An entry of `rules/language/`: phrases that play one part in a sentence."""

    tag: WordClass | RetiredClass
    value: str = ""
    phrases: tuple[Template, ...]

    @model_validator(mode="after")
    def _known_value(self) -> Self:
        allowed = _VALUES.get(self.tag)
        if allowed and self.value not in allowed:
            raise ValueError(f"the value of a {self.tag} is one of: {', '.join(allowed)}")
        return self
