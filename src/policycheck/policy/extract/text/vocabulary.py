"""Every phrase of the rules, with what it can be."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from policycheck.catalog import Catalog
from policycheck.catalog.ontology import Ontology
from policycheck.catalog.recipients import Service
from policycheck.catalog.sdks import Sdks
from policycheck.catalog.text.phrases import DataPhrases, Words, expand
from policycheck.policy.recipients import short_name

_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_NO_PLURAL = re.compile(r"\b(?:you|how|what|when|whether)\b|(?:[^s]s|ed|data|information) *$")
_APOSTROPHE = re.compile(r"(?<=\w)('s)\b")


class Sense(NamedTuple):
    """One thing that a phrase can be."""

    tag: str
    value: str = ""
    detail: str = ""
    """The company behind a name, or the form of a verb."""


class Vocabulary:
    """Get one with `catalog.view(Vocabulary)`."""

    def __init__(self, catalog: Catalog) -> None:
        self.phrases: defaultdict[Sense, list[str]] = defaultdict(list)
        """Lower-case words with spaces between, by sense. Later senses of one tag win."""
        self._add_names(catalog.view(Sdks), catalog.entries("services", Service))
        for words in catalog.entries("language", Words):
            if words.tag == "verb":
                self._add_verbs(words)
            else:
                self.phrases[Sense(words.tag, words.value)] += _spelled(words.phrases)
        described = set()
        for entry in catalog.entries("phrases", DataPhrases):
            self._add_data(entry)
            described.add(entry.type)
        # A type from the user's own rules is known by its label until it is given phrases.
        for data_type in catalog.view(Ontology).types.values():
            if data_type.id not in described:
                self.phrases[Sense("data", data_type.id)] += _nouns([data_type.label])

    def _add_names(self, sdks: Sdks, services: Iterable[Service]) -> None:
        entries = sdks.by_name.values()
        names = [(service.name, service.company) for service in services]
        names += [(name, sdk.company) for sdk in entries for name in (*sdk.aliases, sdk.company)]
        names += ((sdk.name, sdk.company) for sdk in entries)
        by_phrase = {plain(name): (name, company) for name, company in names}
        for name, company in names:
            # "Adjust GmbH" is also "Adjust", but that word is a name only with its capital.
            if (short := plain(short_name(name))) not in by_phrase:
                by_phrase[short] = short_name(name), company
                self.phrases[Sense("common_name")].append(short)
        for phrase, (name, company) in by_phrase.items():
            self.phrases[Sense("name", name, company)] += {phrase, phrase.replace(" ", "")}

    def _add_verbs(self, words: Words) -> None:
        for template in words.phrases:
            for phrase in expand(template):
                verb, *rest = phrase.split()
                for form, word in conjugate(verb):
                    self.phrases[Sense("verb", words.value, form)].append(" ".join((word, *rest)))

    def _add_data(self, entry: DataPhrases) -> None:
        if entry.type is None:
            self.phrases[Sense("false")] += _nouns(entry.phrases)
            return
        self.phrases[Sense("data", " ".join((entry.type, *entry.also)))] += _nouns(entry.phrases)
        self.phrases[Sense("ambiguous", entry.type)] += _nouns(entry.ambiguous)
        self.phrases[Sense("modifier", entry.type)] += _spelled(entry.modifiers)
        self.phrases[Sense("qualifier", entry.type)] += _spelled(entry.qualifiers)


def plain(text: str) -> str:
    """Spell a phrase as the tokenizer will cut it."""
    text = text.lower()
    if "-" in text:
        text = _HYPHEN.sub(" ", text)
    if "'" in text:
        text = _APOSTROPHE.sub(r" \1", text)
    return text


def conjugate(verb: str) -> Iterator[tuple[str, str]]:
    """Yield (form, word). Forms that English lacks, such as "loged", match nothing."""
    base, *irregular = verb.split("/")
    yield "base", base
    yield "s", "has" if base == "have" else _with_s(base)
    for stem in (base[:-1],) if base[-1] == "e" and base[-2:] != "ee" else (base, base + base[-1]):
        yield "ing", stem + "ing"
        yield "past", stem + "ed"
    if base[-1] in "ye":
        yield "past", base[:-1] + ("ied" if base[-1] == "y" else "ed")
    yield from (("past", word) for word in irregular if word != base)


def _spelled(templates: Iterable[str]) -> list[str]:
    return [phrase for template in templates for phrase in expand(plain(template))]


def _nouns(templates: Iterable[str]) -> list[str]:
    """The phrases and their plurals. A clause, such as "how you sleep", has none."""
    phrases = _spelled(templates)
    nouns = (phrase.rstrip() for phrase in phrases if not _NO_PLURAL.search(phrase))
    return [*phrases, *map(_with_s, nouns)]


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "ch", "sh", "go")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeou":
        return word[:-1] + "ies"
    return word + "s"
