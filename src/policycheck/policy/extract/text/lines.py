"""Cuts a document's blocks into sentences, each with its place and its mentions."""

from bisect import bisect_left, insort
from dataclasses import dataclass, field
from functools import cached_property

from policycheck.catalog import Catalog
from policycheck.catalog.text.chain import ChainRules
from policycheck.model.document import Block, Document
from policycheck.model.policy import Parties, Sentence, TableCell
from policycheck.policy.extract.text.companies import Companies
from policycheck.policy.extract.text.mentions import Mention, find_mentions
from policycheck.policy.extract.text.patterns import mark_patterns
from policycheck.policy.extract.text.words import Passage, Splitter

_MAX_HEADINGS = 8
_SHORT = 12
"""A sentence of so few words may be a fragment that speaks of its neighbour: "Never shared."."""
_RECALLED = 2
"""How many sentences back "it" may point."""
_POINTING = frozenset({"this", "that", "these", "those", "such"})
_HANDLING = frozenset({"collect", "record", "share", "send", "stay", "leave"})


@dataclass(eq=False)
class Line:
    """A sentence while it is being read."""

    index: int
    sentence: Sentence
    block: Block
    passage: Passage
    mentions: list[Mention]
    parent: "Line | None" = None
    before: "Line | None" = None
    """The sentence before it in its block."""
    children: list["Line"] = field(default_factory=list)
    _places: dict[tuple[str, ...], list[range]] = field(default_factory=dict, init=False)

    @property
    def matters(self) -> bool:
        """Whether it can say anything about data. The encoder skips the rest."""
        if self.mentions or self.children or self.block.kind != "paragraph":
            return True
        return len(self.passage.words) <= _SHORT or any(
            (sense.tag == "verb" and sense.value in _HANDLING) or sense.tag == "local"
            for _, _, sense in self.passage.matches
        )

    @property
    def unit(self) -> tuple[int | None, int | None]:
        """Equal for the sentences of one paragraph, item or table row."""
        block = self.block
        return (None, self.sentence.block) if block.table is None else (block.table, block.row)

    @cached_property
    def false_friends(self) -> set[int]:
        """The words that the rules say name no data."""
        spans = (match[:2] for match in self.passage.matches if match[2].tag == "false")
        return {index for span in spans for index in range(*span)}

    def places(self, *senses: str) -> list[range]:
        """The words that have one of these senses, each given as "tag" or "tag value"."""
        if senses not in self._places:
            found = (
                range(start, end)
                for start, end, sense in self.passage.matches
                if sense.tag in senses or f"{sense.tag} {sense.value}" in senses
            )
            self._places[senses] = sorted(found, key=lambda words: words.start)
        return self._places[senses]

    def places_within(self, start: int, stop: int, *senses: str) -> list[range]:
        """Those that start among these words."""
        places = self.places(*senses)
        first, last = (bisect_left(places, at, key=lambda p: p.start) for at in (start, stop))
        return places[first:last]

    def mentions_within(self, start: int, stop: int) -> list[Mention]:
        """The mentions that start among these words."""
        first, last = (
            bisect_left(self.mentions, at, key=lambda m: m.start) for at in (start, stop)
        )
        return self.mentions[first:last]

    def add_information(self, words: range) -> Mention:
        """Take words that name no data for a mention of data at large."""
        mention = Mention(self.index, words.start, words.stop, "information")
        insort(self.mentions, mention, key=lambda m: m.start)
        return mention

    def is_pointed_at(self, mention: Mention) -> bool:
        """True of "this data" and "such companies"."""
        return mention.start > 0 and self.passage.words[mention.start - 1].lower() in _POINTING

    def ancestors(self) -> list["Line"]:
        """Its lead-ins and headings, the nearest first."""
        found: list[Line] = []
        line = self.parent
        while line is not None and len(found) < _MAX_HEADINGS:
            found.append(line)
            line = line.parent
        return found

    def written(self, mention: Mention) -> str:
        """A mention's words as the policy has them."""
        start, end = self.offsets(mention)
        return self.block.text[start:end]

    def offsets(self, mention: Mention) -> tuple[int, int]:
        """Where a mention starts and ends in its block."""
        return self.passage.spans[mention.start][0], self.passage.spans[mention.end - 1][1]


def split(document: Document, catalog: Catalog, parties: Parties | None = None) -> list[Line]:
    """Return the document's sentences in reading order."""
    splitter = catalog.view(Splitter)
    companies = Companies(document, parties or Parties())
    lines: list[Line] = []
    lead_ins: dict[int, int | None] = {}
    paths: dict[int, tuple[str, ...]] = {}
    for number, block in enumerate(document.blocks):
        parent = None if block.parent is None else lead_ins.get(block.parent)
        headings = () if block.parent is None else paths.get(block.parent, ())
        paths[number] = (
            (*headings, block.text)[-_MAX_HEADINGS:] if block.kind == "heading" else headings
        )
        lead_ins[number] = parent
        for passage in splitter.passages(block.text):
            companies.mark(passage)
            mark_patterns(passage, catalog.view(ChainRules))
            line_number, page = block.place(passage.offset)
            sentence = Sentence(
                text=passage.text,
                kind=block.kind,
                block=number,
                parent=parent,
                headings=headings,
                source=block.source,
                line=line_number,
                page=page,
                number=block.number,
                cell=TableCell.of(block),
            )
            after_data = any(m.is_data for line in lines[-_RECALLED:] for m in line.mentions)
            mentions = find_mentions(passage, len(lines), after_data=after_data)
            line = Line(len(lines), sentence, block, passage, mentions)
            if lines and lines[-1].block is block:
                line.before = lines[-1]
            if parent is not None:
                line.parent = lines[parent]
                line.parent.children.append(line)
            lead_ins[number] = len(lines)
            lines.append(line)
    return lines
