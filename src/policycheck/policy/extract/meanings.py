"""The data that a mention stands for, through references and the policy's own terms."""

from collections.abc import Iterator
from typing import NamedTuple

from policycheck.catalog.ontology import Ontology
from policycheck.policy.extract.claims import AFFIRMING, Claim, Code
from policycheck.policy.extract.glossary import Glossary
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.graph import CATCH_ALL

_DEPTH = 3
"""How many times "it" is followed back to another "it"."""


class Meaning(NamedTuple):
    type: str | None
    """None for information at large."""
    affirmable: bool = True
    """False for words that say no more than the closed list which they introduce."""
    deniable: bool = True
    """False where only a part is meant: "data about your pets" is not all data."""
    is_by_definition: bool = False
    """The words are "personal information", and the policy's definition of that has the type."""


class Meanings:
    """The meanings of one policy's mentions."""

    def __init__(
        self, claims: dict[Mention, Claim], glossary: Glossary, ontology: Ontology
    ) -> None:
        self._claims, self._glossary, self._ontology = claims, glossary, ontology
        self._known: dict[tuple[Mention, int], tuple[Meaning, ...]] = {}

    def of(self, mention: Mention, depth: int = _DEPTH) -> tuple[Meaning, ...]:
        if (mention, depth) not in self._known:
            self._known[mention, depth] = tuple(dict.fromkeys(self._find(mention, depth)))
        return self._known[mention, depth]

    def _find(self, mention: Mention, depth: int) -> Iterator[Meaning]:
        claim = self._claims[mention]
        linked, members = claim.links.get("covers", []), self._glossary.members(mention)
        is_defined = not linked and mention.values == (CATCH_ALL,)
        for other in (linked or members) if depth else ():
            for meaning in self._through(other, depth - 1, alone=len(linked or members) == 1):
                yield meaning._replace(is_by_definition=True) if is_defined else meaning
        if mention.form == "type":
            yield from (self._named(mention, value, bool(members)) for value in mention.values)
        elif not (linked or members):
            is_whole = Code.NARROW not in claim.codes and mention.form != "pronoun"
            yield Meaning(None, is_whole, is_whole)

    def _through(self, other: Mention, depth: int, *, alone: bool) -> Iterator[Meaning]:
        """After "we ask for some personal data", "it" is not all personal data."""
        is_part = not alone or bool(self._claims[other].codes & AFFIRMING)
        for meaning in self.of(other, depth):
            if meaning.type in (None, CATCH_ALL) and is_part:
                yield Meaning(meaning.type, meaning.affirmable and alone, deniable=False)
            else:
                yield meaning

    def _named(self, mention: Mention, data_type: str, is_defined: bool) -> Meaning:
        kind = self._ontology.types[data_type].kind
        if kind == "type":
            return Meaning(data_type)
        if is_defined and kind == "family":
            return Meaning(data_type, False, False)  # '"Location Data" means your city.'
        is_narrow = Code.NARROW in self._claims[mention].codes
        is_closed = self._glossary.is_closed(
            mention, is_narrow=is_narrow, is_family=kind == "family"
        )
        return Meaning(data_type, not is_closed, not is_narrow)
