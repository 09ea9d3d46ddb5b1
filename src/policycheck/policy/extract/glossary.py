"""A policy's own terms, and the types that it lists under an umbrella."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Literal

from policycheck.catalog.ontology import Ontology
from policycheck.model.policy import Inclusion
from policycheck.policy.extract.claims import AFFIRMING, Claim, Code
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.graph import CATCH_ALL, CRASHES

_SYNONYM = re.compile(r"\b(?:information|info|details)$")
_OPEN = re.compile(r"\b(?:such as|includ|like\b|e\.g|for (?:example|instance)|among|notably)")
_CLOSED = re.compile(r"[(:–—-]|\b(?:namely|specifically|limited|only|i\.e|consist|is\b|are\b)")
_OPENING_WORDS = 6
_NO_TITLES = frozenset({"the", "your", "our", "this", "these", "all", "any", "we", "such", "no"})
_MAX_MEMBERS = 40
_TITLE_WORDS = 3


class Glossary:
    """The definitions of one policy."""

    def __init__(self, lines: Sequence[Line], claims: dict[Mention, Claim]) -> None:
        self._lines, self._claims = lines, claims
        self._members: dict[str, list[Mention]] = {}
        for mention, claim in claims.items():
            if members := [m for m in claim.links.get("covers", ()) if self.defines(m)]:
                known = self._members.setdefault(self._key(mention), [])
                known += members[: _MAX_MEMBERS - len(known)]
        self._members.pop("data", None)

    def defines(self, mention: Mention) -> bool:
        return mention.form == "type" and Code.DEFINING in self._claims[mention].codes

    def members(self, mention: Mention) -> list[Mention]:
        """What a term was defined to mean."""
        return self._members.get(self._key(mention), []) if self._members else []

    def _key(self, mention: Mention) -> str:
        """One spelling for "Ride Data" and "ride information"."""
        words = self._lines[mention.line].passage.words
        title: list[str] = []
        if mention.form == "information":
            before = reversed(words[max(0, mention.start - _TITLE_WORDS) : mention.start])
            title += takewhile(lambda w: w[0].isupper() and w.lower() not in _NO_TITLES, before)
        text = " ".join([*reversed(title), *words[mention.start : mention.end]])
        return _SYNONYM.sub("data", text.lower())

    def examples(self, mention: Mention) -> list[Mention]:
        """The affirmed types that follow "such as", or that fill the list which it opens."""
        line = self._lines[mention.line]
        later = line.mentions_within(mention.end, mention.end + 3 * _MAX_MEMBERS)
        later = [other for other in later if other.form == "type"]
        if later and _opening(line, mention.end, later[0].start):
            found = later
        elif not later:
            found = [m for child in line.children[:_MAX_MEMBERS] for m in child.mentions]
            found = found if line.block.kind != "heading" else []
        else:
            found = []
        claims = (self._claims.get(other) for other in found[:_MAX_MEMBERS] if other.form == "type")
        return [claim.mention for claim in claims if claim and claim.codes & AFFIRMING]

    def is_closed(self, mention: Mention, *, is_narrow: bool, is_family: bool) -> bool:
        """Whether a parent means only what is listed after it: "location (city only)"."""
        examples, line = self.examples(mention), self._lines[mention.line]
        if not examples:
            return False
        first = examples[0]
        opening = _opening(
            line,
            mention.end,
            first.start if first.line == line.index else mention.end + _OPENING_WORDS,
        )
        after = line.passage.words[mention.end : examples[-1].end + _OPENING_WORDS]
        is_beneath = all(m.values[0].startswith(f"{mention.values[0]}.") for m in examples)
        return opening != "open" and (is_narrow or (is_family and is_beneath and "only" in after))

    def inclusions(self, ontology: Ontology) -> tuple[Inclusion, ...]:
        """Return the types that the policy lists under each parent."""
        edges: dict[tuple[str, str], int] = {}
        for parent, member in self._listed(ontology):
            for child in member.values:
                if child != parent and ontology.types[child].kind != "umbrella":
                    edges.setdefault((parent, child), member.line)
        return tuple(Inclusion(parent=p, data_type=c, sentence=s) for (p, c), s in edges.items())

    def _listed(self, ontology: Ontology) -> Iterator[tuple[str, Mention]]:
        for mention, claim in self._claims.items():
            if mention.form != "type" or len(mention.values) > 1:
                continue
            (parent,) = mention.values
            # Examples of "personal information" do not make every use of those words specific.
            if (ontology.types[parent].kind == "type" and parent != CRASHES) or parent == CATCH_ALL:
                continue
            members = [m for m in claim.links.get("covers", ()) if self.defines(m)]
            for member in members or (self.examples(mention) if claim.codes & AFFIRMING else ()):
                is_family = ontology.types[parent].kind == "family"
                if not is_family or all(value.startswith(parent) for value in member.values):
                    yield parent, member


def _opening(line: Line, start: int, stop: int) -> Literal["open", "closed"] | None:
    """How the words between a term and its first member introduce a list, if they do."""
    text = " ".join(line.passage.words[start : min(stop, start + _OPENING_WORDS)]).lower()
    return "open" if _OPEN.search(text) else "closed" if _CLOSED.search(text) else None
