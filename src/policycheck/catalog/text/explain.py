"""The rules that explain a policy: risk criteria, notice items, vague words and the like."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from policycheck.catalog.loader import Catalog, Rule
from policycheck.catalog.ontology import DataTypeId
from policycheck.model.base import RecipientKind
from policycheck.model.explanation import CATEGORIES, Risk
from policycheck.model.policy import Action

GAP = "..."
NUMBER = "NUMBER"
AT = "@"
_WORD = r"(?:[^\W_]++|@)"
_OPTION = rf"(?:{_WORD}(?: {_WORD})*+)?"
_PART = rf"(?:{_WORD}|\({_OPTION}(?:\|{_OPTION})++\))"
_PHRASE = re.compile(rf"{_PART}(?:(?: \.\.\.)? {_PART})*+")


def _phrase(text: str) -> str:
    if not _PHRASE.fullmatch(text):
        raise ValueError(f"{text!r} is no phrase: use words, (one|or another) and ... between them")
    return text


def _category(name: str) -> str:
    if name not in CATEGORIES:
        raise ValueError(f"unknown category {name!r}; choose from {', '.join(CATEGORIES)}")
    return name


Phrases = tuple[Annotated[str, AfterValidator(_phrase)], ...]
Category = Annotated[str, AfterValidator(_category)]


class Cue(Rule):
    """Picks out the sentences that meet every condition given."""

    words: Phrases = ()
    """The sentence has one of these."""
    beside: Phrases = ()
    """The sentence, its lead-in or its heading has one of these."""
    unless: Phrases = ()
    category: Category | None = None
    actions: tuple[Action, ...] = ()
    """The sentence states a practice with one of these actions."""
    data: tuple[DataTypeId, ...] = ()
    """That practice is about one of these types, or one beneath it."""
    recipients: tuple[RecipientKind, ...] = ()
    """That practice gives the data to one of these kinds of company, in the ordinary course."""
    implied: bool | None = None
    """Whether the sentence only takes that practice for granted."""
    names_recipient: bool | None = None
    """Whether the sentence names a company that gets data."""
    incidental: bool | None = None
    """Whether the sentence shares data only for the law, in a merger or in aggregate."""
    denied: bool | None = None
    """Whether `words` stand under a negation, and whether the practice is denied."""
    at_least: int = Field(1, ge=1)
    """The policy as a whole has so many of `words`."""
    risk: Risk | None = None

    @model_validator(mode="after")
    def _selects(self) -> Self:
        if not (self.words or self.category or self.actions):
            raise ValueError("give words, a category or actions")
        if (self.data or self.recipients) and not self.actions:
            raise ValueError("data and recipients need actions")
        return self


class Level(Rule):
    """One of an aspect's three criteria."""

    criterion: str
    meaning: str
    example: str
    """A policy that is rated so."""


class AspectRule(Rule):
    """An entry of `rules/explain/aspects.yaml`."""

    id: str
    title: str
    category: Category
    telling: Phrases = ()
    """Of the sentences that decide the level, the one shown has most of these phrases, and is most
    typical of `category`."""
    low: Level
    medium: Level
    high: Level
    silent: Risk
    silence: str
    """What silence means for the reader."""
    needs_data: bool = True
    """Silence is of low risk where the policy says that nothing is collected."""
    find: tuple[Cue, ...]
    """Which sentences are about the aspect."""
    unless: Phrases = ()
    """A sentence with one of these is not about the aspect, whatever `find` says."""
    rate: tuple[Cue, ...]
    """The first that one of those sentences meets gives the risk."""
    otherwise: Risk

    @model_validator(mode="after")
    def _rated(self) -> Self:
        if not all(cue.risk for cue in self.rate):
            raise ValueError("each entry of rate needs a risk")
        return self

    def level(self, risk: Risk) -> Level:
        return {"low": self.low, "medium": self.medium, "high": self.high}[risk]


class NoticeRule(Rule):
    """An entry of `rules/explain/notices.yaml`."""

    id: str
    title: str
    laws: dict[str, str]
    """The section of each law that asks for it."""
    category: Category
    find: tuple[Cue, ...]
    """The surest first."""
    example: str


class VagueRule(Rule):
    """An entry of `rules/explain/vagueness.yaml`."""

    kind: Literal["hedge", "quantity", "condition", "generalisation"]
    weight: float = Field(ge=0)
    """0 for phrases that only look vague. A word takes the weight of the last entry to match."""
    words: Phrases


class ChoiceRule(Rule):
    """An entry of `rules/explain/choices.yaml`."""

    kind: Literal["consent", "opt_out"]
    find: tuple[Cue, ...]
    signs: Phrases = ()
    """A practice's choice is listed where its sentence, lead-in or heading has one of these."""
    example: str


class FactRule(Rule):
    """An entry of `rules/explain/facts.yaml`: something that a check asks of a policy."""

    id: str
    category: Category
    """Of several sentences, the one that is most typical of this comes first."""
    find: tuple[Cue, ...]
    unless: Phrases = ()
    """A sentence with one of these does not count, whatever `find` says."""
    examples: tuple[str, ...] = ()
    near_misses: tuple[str, ...] = ()


class PurposeRule(Rule):
    """An entry of `rules/explain/purposes.yaml`."""

    words: Phrases


class ExplainRules:
    """Get one with `catalog.view(ExplainRules)`. A user's entry replaces ours of the same id."""

    def __init__(self, catalog: Catalog) -> None:
        self.aspects = {rule.id: rule for rule in catalog.entries("explain/aspects", AspectRule)}
        self.notices = {rule.id: rule for rule in catalog.entries("explain/notices", NoticeRule)}
        self.vagueness = catalog.entries("explain/vagueness", VagueRule)
        self.choices = catalog.entries("explain/choices", ChoiceRule)
        self.facts = {rule.id: rule for rule in catalog.entries("explain/facts", FactRule)}
        purposes = catalog.entries("explain/purposes", PurposeRule)
        self.purpose_openers = tuple(phrase for rule in purposes for phrase in rule.words)
