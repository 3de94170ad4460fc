"""The specified shuffle, which anyone can repeat from a game's seed."""

import sys
from array import array
from collections.abc import Iterable
from functools import partial
from hashlib import shake_256


def shuffled(names: Iterable[str], key: str) -> list[str]:
    """Sort the names, give each 64 bits of SHAKE-256 over `key`, and order them by those numbers."""
    ordered = sorted(names)
    numbers = array("Q", shake_256(key.encode()).digest(8 * len(ordered)))
    if sys.byteorder == "little":
        numbers.byteswap()
    # `sort` asks for each name's key once, in order, and `next(numbers, name)` answers without a Python call.
    ordered.sort(key=partial(next, iter(numbers)))
    return ordered
