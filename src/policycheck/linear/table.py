"""Looks hashes up in bulk."""

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]
Indices = NDArray[np.intp]

_BUCKET_BITS = 19
_MIXER = np.uint64(0xD6E8FEB86659FD93)


class KeyTable:
    """Finds many hashes among known ones, several times as fast as a binary search."""

    def __init__(self, sorted_keys: Keys) -> None:
        self._keys = sorted_keys
        # The index of the only key in each bucket, or -1 if there are several.
        self._table = table = np.zeros(1 << _BUCKET_BITS, np.int32)
        buckets, indices = _bucket(sorted_keys), np.arange(len(sorted_keys))
        table[buckets] = indices
        table[buckets[table[buckets] != indices]] = -1

    def find(self, keys: Keys) -> tuple[Indices, NDArray[np.bool_]]:
        """Return each key's index, and whether it is known. An unknown key gets any index."""
        found = self._table.take(_bucket(keys)).astype(np.intp)
        crowded = np.flatnonzero(found < 0)
        places = np.searchsorted(self._keys, keys.take(crowded))
        found.put(crowded, np.minimum(places, len(self._keys) - 1))
        return found, self._keys.take(found) == keys


def _bucket(keys: Keys) -> Indices:
    return (keys * _MIXER >> np.uint64(64 - _BUCKET_BITS)).view(np.intp)
