"""Strategy files: a scripted bot as JSON."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Final

from bots.normal.cards import money
from engine import CARDS, View
from engine.formats.json_node import Node
from engine.names import title

MAX_ENTRIES: Final = 200
MAX_NUMBER: Final = 10_000
UNBOUNDED: Final = MAX_NUMBER**2


@dataclass(frozen=True)
class Condition:
    """Holds while a measure of the game, taken for `card`, is from `lowest` to `highest`."""

    measure: Callable[[View, str], int]
    card: str
    lowest: int
    highest: int


@dataclass(frozen=True)
class Rule:
    card: str
    conditions: tuple[Condition, ...]

    @property
    def can_hold(self) -> bool:
        # Turns count from 1, and a card can be bought only while its pile has one.
        given = [Condition(_turn, self.card, 1, UNBOUNDED), Condition(_left, self.card, 1, UNBOUNDED)]
        return not any(
            (one.measure, one.card) == (other.measure, other.card) and one.lowest > other.highest
            for one, other in product([*given, *self.conditions], repeat=2)
        )


@dataclass(frozen=True)
class Strategy:
    """With a `play` of None, Actions are played as `normal` would."""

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
        """What is allowed, but hardly meant."""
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
        measure, names_cards, relation = _CONDITIONS[key.text()]
        limits = [(_card(name), limit) for name, limit in value.entries()] if names_cards else [(card, value)]
        conditions += [Condition(measure, subject, *_range(relation, limit)) for subject, limit in limits]
    return Rule(card, tuple(conditions))


def _range(relation: str, limit: Node) -> tuple[int, int]:
    number = limit.integer(0, MAX_NUMBER)
    return {"<": (0, number - 1), "<=": (0, number), ">=": (number, UNBOUNDED), ">": (number + 1, UNBOUNDED)}[relation]


def _left(view: View, card: str) -> int:
    return view.supply.get(card, 0)


def _owned(view: View, card: str) -> int:
    return view.me.owned.get(card, 0)


def _money(view: View, card: str) -> int:
    return money(view)


def _turn(view: View, card: str) -> int:
    return view.me.turns + 1


# Each condition's measure, whether it names cards (or else concerns the rule's own), and its relation.
_CONDITIONS: Final[Mapping[str, tuple[Callable[[View, str], int], bool, str]]] = {
    "supply_at_most": (_left, True, "<="),
    "supply_at_least": (_left, True, ">="),
    "own_fewer_than": (_owned, False, "<"),
    "own_at_least": (_owned, True, ">="),
    "own_at_most": (_owned, True, "<="),
    "money_over": (_money, False, ">"),
    "turn_at_least": (_turn, False, ">="),
    "turn_at_most": (_turn, False, "<="),
}
