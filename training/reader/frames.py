"""Makes examples from the frames in `framing/`, so that rare constructions are met often.

A frame is Markdown in which `(a|b)` is a choice, `$NAME` a choice from `framing/words.yaml`, and
`{words#id:answer}` a mention with its codes and links. Words joined by `+` become a list.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from policycheck.catalog import load_catalog
from policycheck.policy.extract.text.lines import Line
from policycheck.policy.extract.text.mentions import Mention
from training.reader.answers import Answers, Label, mention_at
from training.reader.corpus import Labelled, attach
from training.reader.worksheet import Sheet, digest

FRAMES = Path(__file__).parent / "framing"
_CHOICE = re.compile(r"\(([^()]*)\)")
_MENTION = re.compile(r"\{([^{}#:=]+)(?:=([\w+]+))?(?:#(\w))?(?::([^{}]*))?\}")
_PLAIN = str.maketrans("‹›¦", "()|")
"""Frames write these for the signs that would otherwise make a choice."""
_SET_ASIDE = 5


def wordings(*, aside: bool) -> dict[str, list[str]]:
    """Names for each type that the vocabulary lacks: those to train on, or those set aside."""
    listed = yaml.safe_load((FRAMES / "wordings.yaml").read_text())
    return {
        value: [text for text in texts if (int(digest(text), 16) % _SET_ASIDE == 0) == aside]
        for value, texts in listed.items()
    }


class Frames:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._words = yaml.safe_load((FRAMES / "words.yaml").read_text())
        files = [path.read_text() for path in sorted(FRAMES.glob("*.txt"))]
        lines = (line for text in files for line in text.splitlines())
        self._frames = [line.replace("¶", "\n") for line in lines if line and line[:2] != "//"]

    def examples(self, count: int) -> Iterator[Labelled]:
        """Each has one to three frames, which teaches that neighbours may be unrelated."""
        for _ in range(count):
            frames = self._random.choices(self._frames, k=self._random.choice((1, 2, 2, 3)))
            if self._random.random() < 0.3:
                frames.insert(self._random.randint(0, 1), "$PLAIN")
            text = self._expand("(|||## $TITLE\n\n)")
            for number, frame in enumerate(frames):
                part = self._expand(frame)
                part = _MENTION.sub(lambda match, n=number: self._listed(match, n), part)
                apart = "\n" in part or "\n" in text or self._random.random() < 0.4
                text += ("\n\n" if apart else " ") + part
            yield _labelled(re.sub(r"(?<=\S) +", " ", text).replace(" .", ".").replace(" ,", ","))

    def _expand(self, text: str) -> str:
        while "$" in text:
            text = re.sub(r"\$([A-Z]+)", lambda m: self._random.choice(self._words[m[1]]), text)
        while "(" in text:
            text = _CHOICE.sub(lambda m: self._random.choice(m[1].split("|")), text)
        return text.translate(_PLAIN)

    def _listed(self, match: re.Match[str], number: int) -> str:
        """Spell a list out, and make its ids unique among the frames."""
        value = f"={match[2]}" if match[2] else ""
        name = f"#{chr(ord(match[3]) + 256 * number + 0x4E00)}" if match[3] else ""
        answer = re.sub(
            r"(?<=[<>,])\w", lambda m: chr(ord(m[0]) + 256 * number + 0x4E00), match[4] or ""
        )
        *first, last = (
            f"{{{words.strip()}{value}{name}:{answer}}}" for words in match[1].split("+")
        )
        return (
            f"{', '.join(first)} {self._random.choice(('and', 'and', 'or'))} {last}"
            if first
            else last
        )


def _labelled(marked: str) -> Labelled:
    marked = re.sub(
        r"(^|[.?] |\n|# |- )(\{?)([a-z])", lambda m: m[1] + m[2] + m[3].upper(), marked.strip()
    )
    sheet = Sheet(_MENTION.sub(r"\1", marked).encode(), "frame.md", Counter())
    answers = Answers(sheet.lines, load_catalog())
    found = []
    for match in _MENTION.finditer(marked):
        earlier = _MENTION.sub(r"\1", marked[: match.start()]).count(match[1])
        found.append((match, _find(sheet.lines, match[1], earlier)))
    for match, mention in found:
        label = answers.labels.setdefault(mention, Label(mention))
        if match[2] or not mention.known:
            answers.retype(label, match[2] or "company")
    for match, mention in found:
        for codes, links in re.findall(r"(?=\S)([A-Za-z]*)(\S*)", match[4]):
            answers.labels[mention].codes |= set(codes)
            for arrow, names in re.findall(r"([<>])([^<>]+)", links):
                relation = "covers" if arrow == "<" else "not_to" if "S" in codes else "to"
                others = (other for named, other in found if named[3] and named[3] in names)
                answers.labels[mention].links |= {(relation, other) for other in others}
    row = sheet.record(answers, {}) | {"aside": False}
    return attach(row, Sheet(_MENTION.sub(r"\1", marked).encode(), "frame.md", Counter()).lines)


def _find(lines: list[Line], words: str, earlier: int) -> Mention:
    """The mention at the words' next place after so many earlier ones."""
    places = ((x, m) for x in lines for m in re.finditer(re.escape(words), x.passage.text))
    line, match = list(places)[earlier]
    start, end = (line.passage.offset + offset for offset in match.span())
    mention = mention_at(line, start, end, is_data=None)
    assert mention is not None
    return mention
