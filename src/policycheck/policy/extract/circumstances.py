"""What the cue phrases of `rules/language/` add to a claim: purposes, choices and periods."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from policycheck.policy.extract.periods import retention_days
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.graph import CRASHES

Period = tuple[int | None, Literal["at_least", "indefinite"] | None]

_REACH = 60
"""How many words, and how many neighbouring sentences, a cue may lie from its mention."""
_BREAKS = frozenset({",", ";", "and", "or", "but", "while"})
_CLAUSE_BREAKS = frozenset({";", "but", "however", "although", "whereas"})


class Circumstances:
    """The cues of one policy."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._cues: dict[int, list[tuple[int, str]]] = {}
        self._together: defaultdict[object, list[Line]] = defaultdict(list)
        for line in lines:
            self._together[line.unit].append(line)

    def cues(self, line: Line, words: range | None = None) -> list[str]:
        """The cues in a sentence, or among some of its words. `local` and verbs count too."""
        if line.index not in self._cues:
            # "Your advertising ID" states no purpose, though "crash reports" does.
            types = (m for m in line.mentions if m.form == "type" and CRASHES not in m.values)
            named = {index for m in types for index in range(m.start, m.end)}
            self._cues[line.index] = sorted(
                (start, f"{sense.tag} {sense.value}".removeprefix("cue ").strip())
                for start, _, sense in line.passage.matches
                if sense.tag in ("cue", "local", "verb") and start not in named
            )
        found, words = self._cues[line.index], range(2 * _REACH) if words is None else words
        start, stop = (bisect_left(found, (at, "")) for at in (words.start, words.stop))
        return [cue for _, cue in found[start:stop]]

    def near(self, mention: Mention) -> list[str]:
        """The cues in a mention's clause."""
        line = self._lines[mention.line]
        return self.cues(line, _clause(line, mention))

    def choice(self, mention: Mention, *, is_likely: bool) -> Literal["consent", "opt_out"] | None:
        """`is_likely`: the encoder sees consent, so a cue in the lead-in or the row counts too."""
        line, cues = self._lines[mention.line], self.near(mention)
        around = [line, *self._beside(line), *line.ancestors()[:1]] if is_likely else []
        if "choice.consent" in cues or any("choice.consent" in self.cues(x) for x in around):
            return "consent"
        return "opt_out" if "choice.opt_out" in cues else None

    def is_stored(self, mention: Mention) -> bool:
        """Whether the verb nearest to a mention, in its clause, is one of storing."""
        line = self._lines[mention.line]
        clause = _clause(line, mention)
        before = reversed(self.cues(line, range(clause.start, mention.start)))
        cues = (*before, *self.cues(line, range(mention.end, clause.stop)))
        return next((c for c in cues if c.startswith("verb ")), "") in ("verb retain", "verb save")

    def purposes(self, data: Mention | None, recipient: Mention | None) -> tuple[str, ...]:
        """Those of the nearest place that states any, starting at the recipient's own words."""
        for cues in self._places(data, recipient):
            if found := [cue.partition(".")[2] for cue in cues if cue.startswith("purpose.")]:
                return tuple(dict.fromkeys(found))
        return ()

    def _places(self, data: Mention | None, recipient: Mention | None) -> Iterable[list[str]]:
        mentions = [mention for mention in (recipient, data) if mention is not None]
        first = self._lines[mentions[0].line]
        if recipient is not None:
            later = first.mentions_within(recipient.end, recipient.end + _REACH)
            stop = next((m.start for m in later if m.form == "name"), recipient.end + _REACH)
            if recipient.form == "name" or first.block.kind != "paragraph":
                yield self.cues(first, range(recipient.end, stop))
        yield from map(self.near, mentions)
        for mention in mentions:
            line = self._lines[mention.line]
            yield [cue for other in self._beside(line) for cue in self.cues(other)]
        if first.parent is not None:
            yield self.cues(first.parent)

    def _beside(self, line: Line) -> list[Line]:
        """The rest of a row or item, and the list beneath, less what names another company."""
        others = self._together[line.unit][:_REACH] if line.block.kind != "paragraph" else []
        return [
            other
            for other in (*others, *line.children[:_REACH])
            if other is not line and all(m.form != "name" for m in other.mentions[:_REACH])
        ]

    def period(self, mention: Mention, *, is_stated: bool) -> Period:
        """How long the data is kept. `is_stated`: the mention's own sentence speaks of that."""
        line = self._lines[mention.line]
        places = [(line, words) for words in _pieces(line, mention)] if is_stated else []
        if is_stated or line.block.table is not None:
            others = [*self._beside(line), *([line.parent] if is_stated and line.parent else [])]
            is_free = line.block.table is not None
            places += (
                (other, range(min(_REACH, len(other.passage.words))))
                for other in others
                if is_free or other is line.parent or all(m.form != "type" for m in other.mentions)
            )
        for other, words in places:
            if (period := self._period_in(other, words)) != (None, None):
                return period
        return None, None

    def _period_in(self, line: Line, words: range) -> Period:
        cues, days = self.cues(line, words), _days(line, words)
        if days is not None:
            return days, "at_least" if "period.at_least" in cues else None
        is_endless = "period.indefinite" in cues and "period.until" not in cues
        return None, "indefinite" if is_endless else None


def _clause(line: Line, mention: Mention) -> range:
    words = line.passage.words
    start, stop = max(0, mention.start - _REACH), min(len(words), mention.end + _REACH)
    breaks = [index for index in range(start, stop) if words[index].lower() in _CLAUSE_BREAKS]
    start = max((index for index in breaks if index < mention.start), default=start)
    return range(start, min((index for index in breaks if index >= mention.end), default=stop))


def _pieces(line: Line, mention: Mention) -> list[range]:
    """In "X for 30 days and Y for 7 years", a mention's own words; then its whole clause."""
    clause = _clause(line, mention)
    later = [m for m in line.mentions_within(mention.end, clause.stop) if m.is_data]
    for other in later:
        words = range(mention.end, other.start)
        if not _BREAKS.isdisjoint(line.passage.words[words.start : words.stop]) and _days(
            line, words
        ):
            return [words]
    return [range(mention.end, clause.stop), clause]


def _days(line: Line, words: range) -> int | None:
    return retention_days(" ".join(line.passage.words[words.start : words.stop]))
