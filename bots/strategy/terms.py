"""The parts that a condition is made of. They are plain data, and every one of them stands for a number."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Number:
    value: float


@dataclass(frozen=True)
class Measure:
    """Something that is counted in the game. `name` is one of `measures.MEASURES`, which may count these `cards`."""

    name: str
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Chain:
    """Terms with an operator between each two, such as `a + b - c`, `a < b <= c` or `a and b`.

    The operators are all of one kind: arithmetic, which is done from left to right, comparisons, `and`, or `or`.
    """

    terms: tuple["Term", ...]
    operators: tuple[str, ...]


@dataclass(frozen=True)
class Not:
    term: "Term"


Term: TypeAlias = Number | Measure | Chain | Not
