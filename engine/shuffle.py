"""The specified shuffle, which anyone can repeat from a game's seed."""

from collections.abc import Iterable
from hashlib import shake_256
from struct import unpack


def shuffled(names: Iterable[str], key: str) -> list[str]:
    """Sort the names, give each 64 bits of SHAKE-256 over `key`, and order them by those numbers."""
    ordered = sorted(names)
    count = len(ordered)
    numbers = unpack(f">{count}Q", shake_256(key.encode()).digest(8 * count))
    return [ordered[index] for index in sorted(range(count), key=numbers.__getitem__)]
