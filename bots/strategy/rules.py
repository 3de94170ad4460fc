"""`Strategy`, which is what a strategy file says, and the search for rules in it that can never be used."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor, inf
from typing import Final

from bots.strategy.terms import Chain, Measure, Number, Term
from engine import CARDS
from engine.names import title

# The longest list, and the highest number, that a strategy may have.
MAX_ENTRIES: Final = 200
MAX_NUMBER: Final = 10_000
# Room for a file that collects some hundreds of DominionSim's bots.
MAX_XML_CHARACTERS: Final = 2_000_000

# The lowest value of the measures for which that is not 0.
_LOWEST: Final = {"turn": 1, "score": -inf, "opponent_score": -inf}


@dataclass(frozen=True)
class Rule:
    """One entry of a list: buy, play, discard or trash this card if all the conditions hold."""

    card: str
    conditions: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Strategy:
    """A strategy file, checked. `play` and `trash` are None if the file leaves those choices to the bot."""

    name: str
    buy: tuple[Rule, ...]
    play: tuple[Rule, ...] | None = None
    discard: tuple[Rule, ...] = ()
    trash: tuple[Rule, ...] | None = None
    avoid_losing_buy: bool = False
    # Whether `bots.tactics` makes the choices that the file leaves open. Otherwise `bots.normal` does.
    uses_tactics: bool = False
    description: str = ""
    # Kingdom cards that it would like in the game, and whether it asks for Platinum and Colony.
    suggested: tuple[str, ...] = ()
    colonies: bool = False
    # A message for each part of the file that is not followed.
    ignored: tuple[str, ...] = ()

    @property
    def kingdom(self) -> tuple[str, ...]:
        """The kingdom cards that it buys."""
        return tuple(sorted({rule.card for rule in self.buy if CARDS[rule.card].kingdom}))

    @property
    def warnings(self) -> tuple[str, ...]:
        """A message for all that is allowed, but has no effect and so may be a mistake."""
        return (
            *self.ignored,
            *_unused("buy", self.buy, "buys"),
            *_unused("play", self.play or (), "plays"),
            *_unused("discard", self.discard, "discards"),
            *_unused("trash", self.trash or (), "trashes"),
        )


def _unused(field: str, rules: tuple[Rule, ...], verb: str) -> Iterator[str]:
    for index, rule in enumerate(rules):
        # A card can be bought only while its pile has one.
        implied = [Chain((Measure("supply", (rule.card,)), Number(1)), (">=",))] if field == "buy" else []
        if not _can_hold([*implied, *rule.conditions]):
            yield f"{field}.{index}.if: This can never hold, so the rule never {verb} {title(rule.card)}."
        elif Rule(rule.card) in rules[:index]:
            yield f"{field}.{index}: This is never used, as an earlier rule always {verb} {title(rule.card)}."


def _can_hold(conditions: list[Term]) -> bool:
    """False if the conditions that compare a measure with a number leave no whole number for one of the measures."""
    ranges: dict[Measure, tuple[float, float]] = {}
    for condition in conditions:
        match condition:
            case Chain((Measure() as measure, Number(limit)), (relation,)):
                lowest, highest = ranges.get(measure, (_LOWEST.get(measure.name, 0), inf))
                if relation in (">", ">=", "=="):
                    lowest = max(lowest, floor(limit) + 1 if relation == ">" else ceil(limit))
                if relation in ("<", "<=", "=="):
                    highest = min(highest, ceil(limit) - 1 if relation == "<" else floor(limit))
                ranges[measure] = lowest, highest
    return all(lowest <= highest for lowest, highest in ranges.values())
