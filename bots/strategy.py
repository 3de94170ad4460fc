"""Reads and checks strategy files, which describe a bot in JSON. docs/strategies.md has the format."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Final

from bots.normal.cards import money
from engine import CARDS, View
from engine.formats.json_node import Node
from engine.names import title

# The longest list, and the highest number, that a strategy file may have.
MAX_ENTRIES: Final = 200
MAX_NUMBER: Final = 10_000
# The upper end of a range that has none: more than any measure can reach.
UNBOUNDED: Final = MAX_NUMBER**2


@dataclass(frozen=True)
class Condition:
    """A condition of a rule. It holds while `measure(view, card)` is from `lowest` to `highest`."""

    measure: Callable[[View, str], int]
    card: str
    lowest: int
    highest: int


@dataclass(frozen=True)
class Rule:
    """One entry of the `buy` list: buy this card if all the conditions hold."""

    card: str
    conditions: tuple[Condition, ...]

    @property
    def can_hold(self) -> bool:
        """False if two conditions ask for ranges of the same measure that do not overlap."""
        # Two conditions go without saying: turns count from 1, and a card can be bought only while its pile has one.
        implied = [Condition(_turn, self.card, 1, UNBOUNDED), Condition(_left_in_supply, self.card, 1, UNBOUNDED)]
        return not any(
            (one.measure, one.card) == (other.measure, other.card) and one.lowest > other.highest
            for one, other in product([*implied, *self.conditions], repeat=2)
        )


@dataclass(frozen=True)
class Strategy:
    """A strategy file, checked. If `play` is None, Actions are played as `normal` would play them."""

    name: str
    buy: tuple[Rule, ...]
    play: tuple[str, ...] | None
    discard: tuple[str, ...]
    avoid_losing_buy: bool

    @property
    def kingdom(self) -> tuple[str, ...]:
        """The kingdom cards that it buys."""
        return tuple(sorted({rule.card for rule in self.buy if CARDS[rule.card].kingdom}))

    @property
    def warnings(self) -> tuple[str, ...]:
        """A message for each rule that can never be used. Such a rule is allowed, but is probably a mistake."""
        found = []
        for index, rule in enumerate(self.buy):
            if not rule.can_hold:
                found.append(f"buy.{index}.if: This can never hold, so the rule never buys {title(rule.card)}.")
            elif any(earlier == Rule(rule.card, ()) for earlier in self.buy[:index]):
                found.append(f"buy.{index}: This is never used, as an earlier rule always buys {title(rule.card)}.")
        return tuple(found)


def read_strategy(data: object, default_name: str = "strategy") -> Strategy:
    """Check a strategy file's JSON. A fault is an `InvalidInput` that names its place."""
    root = Node(data).only("name", "buy", "play", "discard", "avoid_losing_buy")
    play = root["play"].default([]).items(at_most=MAX_ENTRIES)
    for entry in play:
        if "action" not in CARDS[_card(entry)].types:
            entry.refuse("invalid", f"{title(_card(entry))} is no Action. Treasures are always played.")
    return Strategy(
        name=root["name"].default(default_name).text(),
        buy=tuple(_read_rule(rule) for rule in root["buy"].items(at_most=MAX_ENTRIES)),
        play=tuple(_card(entry) for entry in play) if root["play"].present else None,
        discard=tuple(_card(entry) for entry in root["discard"].default([]).items(at_most=MAX_ENTRIES)),
        avoid_losing_buy=root["avoid_losing_buy"].default(False).boolean(),
    )


def _card(node: Node) -> str:
    return node.name(CARDS, "card")


def _read_rule(rule: Node) -> Rule:
    card = _card(rule.only("card", "if")["card"])
    conditions = []
    for key, value in rule["if"].default({}).only(*_CONDITIONS).entries():
        measure, is_by_card, relation = _CONDITIONS[key.text()]
        # Such as {"province": 4} in the first case, and just 4 in the second.
        limits = [(_card(name), limit) for name, limit in value.entries()] if is_by_card else [(card, value)]
        conditions += [Condition(measure, subject, *_range(relation, limit)) for subject, limit in limits]
    return Rule(card, tuple(conditions))


def _range(relation: str, limit: Node) -> tuple[int, int]:
    number = limit.integer(0, MAX_NUMBER)
    return {"<": (0, number - 1), "<=": (0, number), ">=": (number, UNBOUNDED), ">": (number + 1, UNBOUNDED)}[relation]


def _left_in_supply(view: View, card: str) -> int:
    return view.supply.get(card, 0)


def _owned(view: View, card: str) -> int:
    return view.me.owned.get(card, 0)


def _money(view: View, card: str) -> int:
    return money(view)


def _turn(view: View, card: str) -> int:
    return view.me.turns + 1


# For each condition: what it measures, whether it takes a limit for each of several cards (or else one number), and how
# the measure must compare with the limit.
_CONDITIONS: Final[Mapping[str, tuple[Callable[[View, str], int], bool, str]]] = {
    "supply_at_most": (_left_in_supply, True, "<="),
    "supply_at_least": (_left_in_supply, True, ">="),
    "own_fewer_than": (_owned, False, "<"),
    "own_at_least": (_owned, True, ">="),
    "own_at_most": (_owned, True, "<="),
    "money_over": (_money, False, ">"),
    "turn_at_least": (_turn, False, ">="),
    "turn_at_most": (_turn, False, "<="),
}
