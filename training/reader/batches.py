"""Turns labelled policies into batches, with types and names swapped at random."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import torch

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.policy.extract.claims import GROUPS, HAS_RECIPIENTS, OUTPUTS
from policycheck.policy.extract.encoder.pairs import FEATURES, RELATIONS, Pairs
from policycheck.policy.extract.encoder.windows import BIT, Layout, Window, Word, pieces, spell
from policycheck.policy.extract.text.mentions import Mention
from policycheck.policy.extract.text.vocabulary import Sense, Vocabulary
from training.reader.answers import KINDS, Label
from training.reader.corpus import Labelled
from training.reader.frames import Frames, wordings

TYPES = tuple(load_catalog().view(Ontology).types)
VALUES = (*TYPES, "information", *KINDS.values())
IGNORED = -100
_BATCH = 1400
_SHORT = 12
_SHARE = 0.5
"""How much of the labelled text each epoch takes."""
_FRAMED = 1800
"""How many examples are made anew for each epoch."""
_CHUNK = 600
"""Links are learnt within runs of so many pieces."""
_HIDDEN = 0.18
"""How many of the vocabulary's phrases are shown as if it lacked them."""
_REWORDED = 0.6
"""How many of those give way to words that it does lack."""
_MENTION_MARKS = sum(BIT[m] for m in ("opens", "type", "information", "name", "kind", "anyone"))
_BLANKED = 0.03
_LAYOUT_MARKS = sum(BIT[m] for m in ("heading", "item", "cell"))
_WORD_MARKS = sum(bit for mark, bit in BIT.items() if mark.startswith("verb "))
_SYLLABLES = [
    a + b for a in "bcdfghklmnprstvwz" for b in ("a", "e", "i", "o", "u", "ar", "ex", "on")
]
_ENDINGS = ("", "", "", " Cloud", " Labs", " Health", " API", " Inc.", "ly", "base", ".io")


@dataclass
class Target:
    outputs: list[float]
    value: int
    sort: int
    """For words that the vocabulary lacks: 1 for data, 2 for a recipient. Else `IGNORED`."""
    links: list[tuple[Mention, list[bool], list[bool]]] = field(default_factory=list)


@dataclass
class Chunk:
    windows: list[Window]
    targets: dict[Mention, Target]
    skipped: set[int]


def _own_value(mention: Mention) -> str:
    if mention.form in ("type", "kind"):
        return mention.values[0]
    return "information" if mention.is_data else mention.form


def _was_not_shown(policy: Labelled, mention: Mention) -> bool:
    """The worksheets did not number words such as "deletion", so no label means nothing."""
    matches = policy.lines[mention.line].passage.matches
    implied = (mention.start, mention.end, Sense("information", "implied"))
    return len(policy.lines) >= _SHORT and implied in matches


def targets(policy: Labelled) -> dict[Mention, Target]:
    pairs = Pairs(policy.lines)
    linked = {other for x in policy.labels.values() for kind, other in x.links if kind == "to"}
    found = {}
    for line in policy.lines:
        for mention in line.mentions if line.index not in policy.skipped else ():
            if mention not in policy.labels and _was_not_shown(policy, mention):
                continue
            label = policy.labels.get(mention) or Label(mention)
            value = label.value.partition("+")[0] or _own_value(mention)
            said = label.codes | {name for name, codes in GROUPS.items() if label.codes & {*codes}}
            said |= {"r"} if mention in linked else set()
            said |= {"covers"} & {kind for kind, _ in label.links}
            said |= {"retyped"} if mention.known and value != _own_value(mention) else set()
            is_labelled = mention in policy.labels
            found[mention] = target = Target(
                [float(output in said) for output in OUTPUTS],
                VALUES.index(value) if is_labelled and value in VALUES else IGNORED,
                IGNORED if mention.known else 1 if value in (*TYPES, "information") else 2,
            )
            for is_data, wanted in ((False, said & HAS_RECIPIENTS), (True, "covers" in said)):
                for other in pairs.candidates(mention, is_data=is_data) if wanted else ():
                    truth = [(relation, other) in label.links for relation in RELATIONS]
                    target.links.append((other, pairs.features(mention, other), truth))
    return found


class Batches:
    def __init__(self, policies: list[Labelled], seed: int) -> None:
        self._policies = [(policy, targets(policy)) for policy in policies]
        self._random, self._frames = random.Random(seed), Frames(seed)
        ontology = load_catalog().view(Ontology)
        self._phrases: dict[str, list[list[str]]] = {}
        self._names: list[str] = []
        self._wordings = [(v, text) for v, texts in wordings(aside=False).items() for text in texts]
        for sense, phrases in load_catalog().view(Vocabulary).phrases.items():
            is_specific = sense.value in TYPES and ontology.types[sense.value].kind != "umbrella"
            if sense.tag in ("data", "ambiguous") and is_specific and phrases:
                self._phrases.setdefault(sense.value, []).append(sorted(phrases))
            elif sense.tag == "name":
                self._names.append(sense.value)

    def epoch(self) -> list[list[Chunk]]:
        chunks = []
        for policy, known in self._policies:
            is_short = len(policy.lines) < _SHORT
            made = self._chunks(policy, known, swaps=0.3 if is_short else 0.15)
            chunks += (one for one in made if self._random.random() < _SHARE)
        for example in self._frames.examples(_FRAMED):
            chunks += self._chunks(example, targets(example), swaps=0.1)
        self._random.shuffle(chunks)
        batches: list[list[Chunk]] = [[]]
        size = 0
        for chunk in chunks:
            if size >= _BATCH:
                batches.append([])
                size = 0
            batches[-1].append(chunk)
            size += sum(len(window.pieces) for window in chunk.windows)
        return batches

    def _chunks(
        self, policy: Labelled, known: dict[Mention, Target], swaps: float
    ) -> Iterator[Chunk]:
        known = dict(known)
        spelled = {line.index: spell(line) for line in policy.lines}
        for mention, target in known.items():
            if target.value != IGNORED:
                known[mention] = self._vary(mention, target, spelled[mention.line], swaps)
        for words in spelled.values():
            self._hide_verbs(words)
            self._blank_words(words)
        telling = {m.line for m, target in known.items() if any(target.outputs)}
        shown = [line for line in policy.lines if line.index not in policy.skipped]
        windows: list[Window] = []
        limit = self._random.randint(_CHUNK // 2, _CHUNK)
        for window in Layout(spelled, self._random.randint(120, 190)).windows(shown):
            says_nothing = telling.isdisjoint(line for line, _ in window.places)
            if not (says_nothing and len(shown) >= _SHORT and self._random.random() < 0.6):
                windows.append(window)
            if sum(len(one.pieces) for one in windows) >= limit:
                yield Chunk(windows, known, policy.skipped)
                windows, limit = [], _CHUNK
        if windows:
            yield Chunk(windows, known, policy.skipped)

    def _vary(self, mention: Mention, target: Target, words: list[Word], swaps: float) -> Target:
        """Swap a type or name for another, and sometimes act as if the vocabulary lacked it."""
        chance, value, sort = self._random.random, VALUES[target.value], target.sort
        is_name = value == "name"
        if target.outputs[-1] or not (is_name or value in self._phrases):
            return target
        span = slice(mention.start, mention.end)
        hides = chance() < _HIDDEN if mention.known else not (is_name and chance() < 0.3)
        is_new = hides and not is_name and chance() < _REWORDED
        if is_new or chance() < swaps:
            if is_new:
                value, text = self._random.choice(self._wordings)
            elif is_name:
                text = (
                    self._new_name()
                    if hides or chance() < 0.3
                    else self._random.choice(self._names)
                )
            elif chance() < 0.06 and not hides:
                text, value = (
                    self._new_name().split()[0] + self._random.choice(["", " level", " score"]),
                    None,
                )
            else:
                value = self._random.choice(list(self._phrases))
                text = self._random.choice(self._random.choice(self._phrases[value]))
            first, *rest = text.split()
            layout = words[mention.start].marks & _LAYOUT_MARKS
            spelled = [pieces(first), pieces(" ".join(rest), 10)]
            if mention.end - mention.start == 1:
                spelled = [spelled[0] + spelled[1]]
            spelled += [()] * (mention.end - mention.start - len(spelled))
            words[span] = [Word(one, layout) for one in spelled]
        mark = 0 if hides else BIT["name" if is_name else "type"]
        words[span] = [
            Word(word.pieces, word.marks & ~_MENTION_MARKS | mark) for word in words[span]
        ]
        if not hides:
            first = words[mention.start]
            words[mention.start] = Word(first.pieces, first.marks | BIT["opens"])
        sort = (2 if is_name else 1) if hides else IGNORED
        return Target(target.outputs, VALUES.index(value) if value else IGNORED, sort, target.links)

    def _new_name(self) -> str:
        syllables = self._random.choices(_SYLLABLES, k=self._random.randint(2, 3))
        return "".join(syllables) + self._random.choice(_ENDINGS)

    def _hide_verbs(self, words: list[Word]) -> None:
        """Teach that a verb's mark is enough, as it must be for a user's own verb."""
        for index, word in enumerate(words):
            if word.marks & _WORD_MARKS and not word.marks & _MENTION_MARKS:
                chance = self._random.random()
                if chance < 0.04:
                    words[index] = Word(pieces(self._new_name().split()[0]), word.marks)
                elif chance < 0.1:
                    words[index] = Word(word.pieces, word.marks & ~_WORD_MARKS)

    def _blank_words(self, words: list[Word]) -> None:
        """A few plain words go, so that a policy cannot be learnt by heart."""
        for index, word in enumerate(words):
            if not word.marks & ~_LAYOUT_MARKS and self._random.random() < _BLANKED:
                words[index] = Word(pieces("[MASK]"), word.marks)


def tensors(batch: list[Chunk]) -> dict:
    """One batch as the inputs and targets of the network."""
    windows = [window for chunk in batch for window in chunk.windows]
    ids, marks = map(np.concatenate, zip(*(window.arrays() for window in windows), strict=True))
    sorts = np.full(len(ids), IGNORED)
    pooling, found, links = [], [], []
    offset = 0
    for chunk in batch:
        places: dict[tuple[int, int], range] = {}
        for window in chunk.windows:
            for key, place in window.places.items():
                places[key] = range(place.start + offset, place.stop + offset)
                sorts[place.start + offset : place.stop + offset] = 0
            offset += len(window.pieces)
        rows = {}
        for mention, target in chunk.targets.items():
            words = ((mention.line, index) for index in range(mention.start, mention.end))
            if inside := [at for word in words for at in places.get(word, ())]:
                rows[mention] = len(found)
                found.append(target)
                pooling.append(np.bincount(inside, minlength=len(ids)) / len(inside))
                sorts[inside] = target.sort
        for mention, row in rows.items():
            links += ((row, rows[o], f, t) for o, f, t in chunk.targets[mention].links if o in rows)

    def column(rows: list, width: int) -> torch.Tensor:
        return torch.from_numpy(np.array(rows, np.float32).reshape(-1, width))

    return {
        "inputs": (
            torch.from_numpy(ids),
            torch.from_numpy(marks),
            [len(w.pieces) for w in windows],
        ),
        "sorts": torch.from_numpy(sorts),
        "pooling": column(pooling, len(ids)),
        "outputs": column([target.outputs for target in found], len(OUTPUTS)),
        "values": torch.tensor([target.value for target in found], dtype=torch.long),
        "ends": column([link[:2] for link in links], 2).long(),
        "features": column([link[2] for link in links], FEATURES),
        "relations": column([link[3] for link in links], len(RELATIONS)),
    }
