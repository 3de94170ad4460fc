"""The game's shuffle. It is specified exactly, so that anyone can repeat it from a game's seed, in any language."""

import struct
from collections.abc import Iterable
from functools import partial
from hashlib import shake_256
from typing import Final

_BYTES_PER_NUMBER: Final = 8


def shuffled(names: Iterable[str], key: str) -> list[str]:
    """Sort the names, give each the next 64 bits of SHAKE-256 over `key`, and order them by those numbers."""
    ordered = sorted(names)
    digest = shake_256(key.encode()).digest(_BYTES_PER_NUMBER * len(ordered))
    # ">Q" is an unsigned number of 64 bits, with the highest byte first.
    numbers = struct.unpack(f">{len(ordered)}Q", digest)
    # `sort` asks for the key of each name once, from first to last, so this gives each name the next number. Shuffling
    # is a large part of a simulation's time, and this way runs no Python code for each card.
    ordered.sort(key=partial(next, iter(numbers)))
    return ordered
