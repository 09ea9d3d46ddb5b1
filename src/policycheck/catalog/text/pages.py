"""Rules for sensitive pages: sure signs, harmless wording, app subjects and directory keywords."""

import re
from typing import Annotated, Literal

from pydantic import Field

from policycheck.catalog.loader import Rule
from policycheck.model.pages import LearntCategory, PageCategory


class Technical(Rule):
    """An entry of `rules/pages/technical.yaml`: wording that only looks sensitive."""

    cue: Annotated[str, Field(min_length=1)]
    """The pattern is tried only where this text occurs."""
    field: Literal["url", "any"]
    pattern: re.Pattern[str]
    """The match is left out, or only its group `drop` if it has one."""
    example: str


Term = Annotated[str, Field(pattern=r"^[^\W_A-Z]+( [^\W_A-Z]+)*$")]
Site = Annotated[str, Field(pattern=r"^[a-z0-9-]+(\.[a-z0-9-]+)*$")]


class Signs(Rule):
    """An entry of `rules/pages/signs/`: what shows a category whatever else a page holds."""

    category: PageCategory
    terms: tuple[Term, ...] = ()
    """Whole words, in lower case, that have no other meaning."""
    in_addresses: tuple[Term, ...] = ()
    """Terms that count only there. In a text, the model weighs them better."""
    names: tuple[Term, ...] = ()
    """Words that show the subject of a whole site where they stand in its host's name."""
    sites: tuple[Site, ...] = ()
    """Domains, or their endings, that are wholly about the category, or about none of them."""


class SubjectRule(Rule):
    """An entry of `rules/pages/subjects.yaml`: a kind of app that the classifier cannot know."""

    about: str
    category: PageCategory
    labels: tuple[str, ...]
    """Whole words that show the subject when they stand in the app's label."""
    phrases: tuple[str, ...]
    """Whole words that show it when several stand in the app's strings."""
    unless: tuple[str, ...] = ()
    """Words of a label that rule the subject out."""


class LibraryText(Rule):
    """An entry of `rules/pages/library_strings.yaml`: strings that are not the app's own."""

    library: str
    holding: tuple[str, ...]
    """A string that holds one of these is left out."""


class Keywords(Rule):
    """An entry of `rules/pages/keywords.yaml`: what keywords of a directory's paths stand for."""

    category: LearntCategory | Literal["mixed"]
    """`mixed` leaves a path out, unless another keyword makes it sensitive."""
    keywords: tuple[str, ...]
    unless: tuple[str, ...] = ()
    """A path with one of these keywords too is left out."""
