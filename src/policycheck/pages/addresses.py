"""Finds the words in web addresses, where they often run together: "breastcancercare.org"."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from policycheck.linear import Words
from policycheck.linear.table import Indices, Keys, KeyTable

LONGEST_URL = 1000
"""Characters that are read. What follows is encoded data, not a name."""
_LONGEST_WORD = 16
_LONGEST_RUN = 48
_SHORTEST_RUN = 5
_UNKNOWN = 10_000
_SKIP = 90
"""The cost of a character that belongs to no word."""
_GIBBERISH = 39
"""A run that costs more for each character is an identifier, and its words are chance."""


@dataclass(frozen=True, eq=False)
class Dictionary:
    """The words that an address may be split into."""

    keys: Keys
    """Sorted hashes, as `Words` makes them."""
    costs: NDArray[np.uint8]
    """Ten times each word's negative log probability."""

    @cached_property
    def _table(self) -> KeyTable:
        return KeyTable(self.keys)

    def cost(self, keys: Keys) -> NDArray[np.int32]:
        found, known = self._table.find(keys)
        return np.where(known, self.costs.take(found), np.int32(_UNKNOWN))


def readable(url: str) -> str:
    """Return an address in lower case, without escapes, scheme and credentials."""
    url = url[:LONGEST_URL]
    scheme, separator, rest = url.partition("://")
    if separator and len(scheme) < 12:
        url = rest
    if "@" in url:
        host, slash, path = url.partition("/")
        url = host.rpartition("@")[2] + slash + path
    return (unquote(url) if "%" in url else url).lower()


class AddressWords(Words):
    """As `Words`, but each run of letters that is no word is split into its likeliest words."""

    def __init__(self, texts: Sequence[str], dictionary: Dictionary) -> None:
        super().__init__(texts)
        starts, ends = self._starts, self._ends
        sizes = ends - starts
        split = (sizes >= _SHORTEST_RUN) & (sizes <= _LONGEST_RUN)
        split[split] = dictionary.cost(self._hash(starts[split], ends[split])) == _UNKNOWN
        if not split.any():
            return
        runs = np.flatnonzero(split)
        runs = runs[np.argsort(-sizes[runs])]
        pieces = self._split(starts[runs], sizes[runs], dictionary)
        # The words don't overlap, so their starts and ends sort alike.
        self._set_words(
            np.sort(np.concatenate([starts[~split], *(start for start, _ in pieces)])),
            np.sort(np.concatenate([ends[~split], *(end for _, end in pieces)])),
        )

    def _split(
        self, starts: Indices, sizes: Indices, dictionary: Dictionary
    ) -> list[tuple[Indices, Indices]]:
        """Viterbi's search, over all runs in step. They come longest first."""
        longest = int(sizes[0])
        places = starts + np.arange(longest + 1)[:, None]
        sums, shifts = self._sums.take(places, mode="clip"), self._shifts.take(places, mode="clip")
        # A cell holds the cheapest reading that ends there, and in its low bits where the
        # reading's last word starts, so that one minimum finds both.
        best = np.zeros(places.shape, np.int32)
        ahead = np.zeros(places.shape, np.int32)
        reach = np.searchsorted(-sizes, -np.arange(longest + 1), "right").tolist()
        for end in range(1, longest + 1):
            first, count = max(end - _LONGEST_WORD, 0), reach[end]
            keys = (sums[end, :count] - sums[first:end, :count]) * shifts[first:end, :count]
            costs = dictionary.cost(keys)
            costs[-1] = _SKIP
            best[end, :count] = cheapest = (ahead[first:end, :count] + (costs << 8)).min(axis=0)
            ahead[end, :count] = cheapest & ~0xFF | end
        runs = np.arange(len(sizes))
        runs = runs[best[sizes, runs] >> 8 <= _GIBBERISH * sizes + _SKIP]
        ends, pieces = sizes[runs], []
        while len(runs):
            begins = best[ends, runs] & 0xFF
            word = ends - begins > 1
            pieces.append(((starts[runs] + begins)[word], (starts[runs] + ends)[word]))
            runs, ends = runs[begins > 0], begins[begins > 0]
        return pieces


def split_addresses(texts: Sequence[str], dictionary: Dictionary) -> list[str]:
    """Return each address as words with spaces between them, for training."""
    split = []
    for start in range(0, len(texts), 2000):
        words = AddressWords(texts[start : start + 2000], dictionary)
        spans = iter(words.spans.tolist())
        for text, count in zip(words.texts, words.counts.tolist(), strict=True):
            split.append(" ".join(text[begin:end] for begin, end in islice(spans, count)))
    return split
