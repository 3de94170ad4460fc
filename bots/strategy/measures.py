"""What a condition can count, and the `Situation` in which it is counted."""

from collections.abc import Callable, Mapping
from typing import Final

from engine import CARDS, View
from engine.core.card import POINT_TOKENS
from engine.core.scoring import points_by_card
from engine.flow.between_turns import END_PILES
from engine.view import SeatView

_TREASURE_COINS: Final = {card.id: card.coins for card in CARDS.values()}
_FIXED_COINS: Final = {card.id: card.bonus.coins for card in CARDS.values()}


class Situation:
    """The game as a condition sees it: a seat's view, with the changes that the bot is thinking of.

    A bot that picks several cards to trash asks about each as if the earlier ones were gone. With a `budget`, it is
    choosing what to buy with that many coins.
    """

    __slots__ = ("budget", "buys_used", "left_hand", "owned", "view")

    def __init__(self, view: View, budget: int | None = None) -> None:
        self.view = view
        self.budget = budget
        self.owned: Mapping[str, int] = view.me.owned
        self.left_hand: tuple[str, ...] = ()
        self.buys_used = 0

    def change_owned(self, card: str, by: int) -> None:
        owned = dict(self.owned)
        owned[card] = owned.get(card, 0) + by
        self.owned = owned

    @property
    def is_own_turn(self) -> bool:
        return self.view.active == self.view.seat

    @property
    def opponents(self) -> list[SeatView]:
        return [seat for seat in self.view.seats if seat.number != self.view.seat]


Cards = tuple[str, ...]


def total_money(owned: Mapping[str, int]) -> int:
    """The coins of these Treasures, and those that these Actions always give."""
    return sum([_FIXED_COINS[card] * copies for card, copies in owned.items()])


def gains_to_end(view: View) -> int:
    """The fewest gains that would end the game."""
    fewest = sum(sorted(view.supply.values())[: view.piles_to_end])
    for pile in END_PILES:
        fewest = min(fewest, view.supply.get(pile, fewest))
    return fewest


def _copies(counts: Mapping[str, int], cards: Cards) -> int:
    total = 0
    for card in cards:
        total += counts.get(card, 0)
    return total


def _among(pile: list[str] | Cards, cards: Cards) -> int:
    return len([card for card in pile if card in cards])


def _own(now: Situation, cards: Cards) -> int:
    return _copies(now.owned, cards)


def _supply(now: Situation, cards: Cards) -> int:
    return now.view.supply.get(cards[0], 0)


def _money(now: Situation, cards: Cards) -> int:
    return sum([_TREASURE_COINS[card] * copies for card, copies in now.owned.items()])


def _on_mats(now: Situation, cards: Cards) -> int:
    return sum([_among(mat or [], cards) for mat in now.view.me.mats.values()])


def _money_on_mat(now: Situation, cards: Cards) -> int:
    return sum([_FIXED_COINS[card] for card in now.view.me.mats["native_village"] or []])


def _coins(now: Situation, cards: Cards) -> int:
    if now.budget is not None:
        return now.budget
    return now.view.coins if now.is_own_turn else 0


def _action_phase(now: Situation, cards: Cards) -> int:
    # The engine leaves the Action phase only with the first Treasure or buy, but choosing a buy is never part of it.
    return int(now.budget is None and now.is_own_turn and now.view.phase == "action")


def _score(now: Situation, cards: Cards) -> int:
    return sum(points_by_card(now.owned).values()) + now.view.me.tokens[POINT_TOKENS]


# The measures that count a card or a group of cards. `supply` counts only a card.
OF_CARDS: Final[Mapping[str, Callable[[Situation, Cards], int]]] = {
    "own": _own,
    "supply": _supply,
    "hand": lambda now, cards: _among(now.view.hand, cards) - _among(now.left_hand, cards),
    "in_play": lambda now, cards: _among(now.view.me.in_play, cards),
    "on_mats": _on_mats,
    "opponent": lambda now, cards: max([_copies(seat.owned, cards) for seat in now.opponents]),
    "all_opponents": lambda now, cards: sum([_copies(seat.owned, cards) for seat in now.opponents]),
}
MEASURES: Final[Mapping[str, Callable[[Situation, Cards], int]]] = {
    **OF_CARDS,
    "deck_size": lambda now, _: sum(now.owned.values()),
    "opponent_deck_size": lambda now, _: max([sum(seat.owned.values()) for seat in now.opponents]),
    "draw_pile": lambda now, _: now.view.me.deck_count,
    "money": _money,
    "total_money": lambda now, _: total_money(now.owned),
    "money_on_mat": _money_on_mat,
    "coins": _coins,
    "buys": lambda now, _: now.view.buys - now.buys_used if now.is_own_turn else 0,
    "actions": lambda now, _: now.view.actions if now.is_own_turn else 0,
    "turn": lambda now, _: now.view.me.turns + 1,
    "action_phase": _action_phase,
    "score": _score,
    "opponent_score": lambda now, _: max([seat.score for seat in now.opponents]),
    "gains_to_end": lambda now, _: gains_to_end(now.view),
    "empty_piles": lambda now, _: list(now.view.supply.values()).count(0),
    "smallest_pile": lambda now, _: min([left for left in now.view.supply.values() if left], default=0),
}
