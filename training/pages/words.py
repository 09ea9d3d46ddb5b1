"""Lists the texts for `encode.py`: every word that gets a weight, and the teacher's sentences.

python -m training.pages.words DATA TEXTS.txt
"""

import argparse
import math
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from policycheck.linear import Words
from policycheck.linear.table import Keys
from policycheck.model.pages import LEARNT
from policycheck.pages.addresses import Dictionary, readable
from policycheck.pages.weights import URL_FEATURES
from training.pages import corpus

LONGEST = 22


def keys(words: list[str]) -> Keys:
    return Words(words).occurrences(URL_FEATURES).keys


def described(data: Path) -> list[dict[str, str]]:
    names = ("huffpost", "ukcat")
    return [row for name in names for row in corpus.load(data, name, "train", mixed=True)]


@cache
def counts(data: Path) -> tuple[Counter[str], Counter[str]]:
    """How many texts hold each word, and how many sites' addresses do."""
    in_texts: Counter[str] = Counter()
    for row in described(data):
        in_texts.update(set(corpus.WORD.findall(f"{row['title']} {row['description']}".lower())))
    for category in LEARNT:
        ours = " ".join(corpus.terms(category) + corpus.written(category)).lower()
        in_texts.update(dict.fromkeys(corpus.WORD.findall(ours), 5))
    rows = corpus.load(data, "dmoz-urls", "train", mixed=True)
    pairs = {(w, row["group"]) for row in rows for w in corpus.WORD.findall(readable(row["url"]))}
    return in_texts, Counter(word for word, _ in pairs)


def dictionary(data: Path, words: list[str], common: set[str]) -> Dictionary:
    """Names that sites have run together, such as "catcare", are left out, so that they split."""
    in_texts, in_urls = counts(data)
    real = {word for word in words if word in common or in_texts[word] > 1}
    parts = {word for word in real if len(word) > 2 and in_texts[word] + in_urls[word] > 4}

    def is_compound(word: str) -> bool:
        cuts = (cut for cut in range(3, len(word) - 2) if word[:cut] in parts)
        return any(word[cut:] in parts or is_compound(word[cut:]) for cut in cuts)

    kept = [word for word in words if len(word) > 1 and (word in real or not is_compound(word))]
    seen = [in_texts[word] + in_urls[word] + 1 + 2 * (word in common) for word in kept]
    costs = np.array([10 * (13.5 - math.log(count)) for count in seen]).astype(np.uint8)
    order = keys(kept).argsort()
    return Dictionary(keys(kept)[order], costs[order])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("texts", type=Path)
    args = parser.parse_args()
    in_texts, in_urls = counts(args.data)
    words = {*in_texts, *(word for word, sites in in_urls.items() if sites > 1)}
    texts = {word for word in words if len(word) <= LONGEST}
    texts |= set(map(corpus.teacher_text, described(args.data)))
    args.texts.write_text("\n".join(sorted(texts)), "utf-8")


if __name__ == "__main__":
    main()
