"""The game's shuffle. It is specified exactly, so that anyone can repeat it from a game's seed, in any language."""

from collections.abc import Iterable
from functools import cache, partial
from hashlib import shake_256
from struct import Struct


def shuffled(names: Iterable[str], key: str) -> list[str]:
    """Sort the names, give each the next 64 bits of SHAKE-256 over `key`, and order them by those numbers."""
    ordered = sorted(names)
    layout = _layout_of_numbers(len(ordered))
    numbers = layout.unpack(shake_256(key.encode()).digest(layout.size))
    # `sort` asks for the key of each name once, from first to last, so this gives each name the next number. Shuffling
    # is a large part of a simulation's time, and this way runs no Python code for each card.
    ordered.sort(key=partial(next, iter(numbers)))
    return ordered


@cache
def _layout_of_numbers(count: int) -> Struct:
    """That many unsigned numbers of 64 bits, each with its highest byte first."""
    return Struct(f">{count}Q")
